#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [size, length] = input.line([("N", 2..=100), ("L", 1..=100)])?;
    require(length <= size, "L is above N")?;
    input.grid(size, size, 1..=10).map(drop)
}
