//! No bounds are stated. The sizes stay inside the arrays of accepted programs, and the bounds on P
//! are our own. Nothing starts on coral, on the last cell or on anything else.

#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [size, count, volcano_count] = input.line([("N", 3..=20), ("M", 1..=10), ("K", 1..=10)])?;
    let sea = input.grid(size, size, 0..=1)?;
    let mut places = vec![(size, size)];
    for _ in 0..count {
        let [row, column] = input.line([("r", 0..=size - 1), ("c", 0..=size - 1)])?;
        places.push((row + 1, column + 1));
    }
    for _ in 0..volcano_count {
        let [row, column, _] =
            input.line([("r", 0..=size - 1), ("c", 0..=size - 1), ("P", 10..=1000)])?;
        places.push((row + 1, column + 1));
    }
    require(are_distinct(&places), "two things start on one cell, or one on the last")?;
    require(
        places.iter().all(|cell| sea[cell] == 0),
        "something starts on coral, or the last cell is",
    )
}
