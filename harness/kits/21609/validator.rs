#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [size, colours] = input.line([("N", 1..=20), ("M", 1..=5)])?;
    input.grid(size, size, -1..=colours).map(drop)
}
