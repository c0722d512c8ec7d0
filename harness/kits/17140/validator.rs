#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    input.line([("r", 1..=100), ("c", 1..=100), ("k", 1..=100)])?;
    input.grid(3, 3, 1..=100).map(drop)
}
