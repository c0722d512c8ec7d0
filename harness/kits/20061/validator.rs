#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [count] = input.line([("N", 1..=10_000)])?;
    for [kind, row, column] in input.lines(count, [("t", 1..=3), ("x", 0..=3), ("y", 0..=3)])? {
        require(
            (kind, column) != (2, 3) && (kind, row) != (3, 3),
            "a block sticks out of the red board",
        )?;
    }
    Ok(())
}
