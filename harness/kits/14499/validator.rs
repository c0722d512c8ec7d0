#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [height, width, row, column, commands] = input.line([
        ("N", 1..=20),
        ("M", 1..=20),
        ("x", 0..=19),
        ("y", 0..=19),
        ("K", 1..=1000),
    ])?;
    let map = input.grid(height, width, 0..=9)?;
    require(
        map.get(&(row + 1, column + 1)) == Some(&0),
        "the die does not start on a cell with 0",
    )?;
    input.list("a command", commands, 1..=4).map(drop)
}
