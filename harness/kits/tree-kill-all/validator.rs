#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [size, ..] = input.line([("n", 5..=20), ("m", 1..=1000), ("k", 1..=20), ("c", 1..=10)])?;
    input.grid(size, size, -1..=100).map(drop)
}
