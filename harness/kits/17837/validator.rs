//! The statement lets a piece start on any colour.

#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [size, count] = input.line([("N", 4..=12), ("K", 4..=10)])?;
    input.grid(size, size, 0..=2)?;
    let mut places = Vec::new();
    for [row, column, _] in input
        .lines(count, [("the row", 1..=size), ("the column", 1..=size), ("the direction", 1..=4)])?
    {
        places.push((row, column));
    }
    require(are_distinct(&places), "two pieces start on one cell")
}
