#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [size, count] = input.line([("N", 4..=50), ("M", 0..=300)])?;
    let mut cells = |count| -> Check<Vec<Cell>> {
        let numbers = input.list("a row or a column", 2 * count, 0..=size - 1)?;
        Ok(numbers.chunks(2).map(|two| (two[0] + 1, two[1] + 1)).collect())
    };
    let (ends, warriors) = (cells(2)?, cells(count)?);
    let town = input.grid(size, size, 0..=1)?;
    require(are_distinct(&ends), "her home is the park")?;
    require(ends.iter().all(|cell| town[cell] == 0), "her home or the park is off the road")?;
    require(!warriors.contains(&ends[0]), "a warrior starts at her home")
}
