#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [size] = input.line([("N", 2..=100)])?;
    let [count] = input.line([("K", 0..=100)])?;
    let apples = input.lines(count, [("the row", 1..=size), ("the column", 1..=size)])?;
    require(are_distinct(&apples), "two apples share a cell")?;
    require(!apples.contains(&[1, 1]), "an apple lies on the snake's first cell")?;
    let [turns] = input.line([("L", 1..=100)])?;
    let mut last_second = 0;
    for _ in 0..turns {
        let (word, side) = input.text_line()?.split_once(' ').unwrap_or_default();
        let second: i32 = word.parse().unwrap_or(0);
        require(
            second.to_string() == word && ["L", "D"].contains(&side),
            "a turn must be a number, one space, and L or D",
        )?;
        require(
            last_second < second && second <= 10_000,
            "X must rise from turn to turn, from 1 to 10,000",
        )?;
        last_second = second;
    }
    Ok(())
}
