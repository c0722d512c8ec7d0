//! No bounds are stated, so N stays inside the arrays of accepted programs.

#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [size, row, column, _] =
        input.line([("N", 2..=50), ("r", 1..=50), ("c", 1..=50), ("d", 1..=4)])?;
    let sea = input.grid(size, size, 0..=1)?;
    require(sea.get(&(row, column)) == Some(&0), "the whale does not start on the sea")?;
    require(lump(&sea, (row, column)).len() == holding(&sea, 0).len(), "the sea is not connected")
}
