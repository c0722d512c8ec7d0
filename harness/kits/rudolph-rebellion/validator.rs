#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [size, _, count, rudolphs_force, santas_force] = input.line([
        ("N", 3..=50),
        ("M", 1..=1000),
        ("P", 1..=30),
        ("C", 1..=50),
        ("D", 1..=50),
    ])?;
    require(rudolphs_force.max(santas_force) <= size, "C or D is above N")?;
    let (mut starts, mut numbers) = (vec![input.cell(size)?], Vec::new());
    for _ in 0..count {
        let [number, row, column] = input.line([
            ("the Santa's number", 1..=count),
            ("the row", 1..=size),
            ("the column", 1..=size),
        ])?;
        numbers.push(number);
        starts.push((row, column));
    }
    require(are_distinct(&numbers), "two Santas have one number")?;
    require(are_distinct(&starts), "two start on one cell")
}
