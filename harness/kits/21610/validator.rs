#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [size, commands] = input.line([("N", 2..=50), ("M", 1..=100)])?;
    input.grid(size, size, 0..=100)?;
    input.lines(commands, [("d", 1..=8), ("s", 1..=50)]).map(drop)
}
