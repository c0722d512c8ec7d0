#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [height, width, _] = input.line([("N", 2..=20), ("M", 2..=20), ("K", 1..=1000)])?;
    input.grid(height, width, 1..=9).map(drop)
}
