#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [height, width] = input.line([("N", 4..=500), ("M", 4..=500)])?;
    input.grid(height, width, 1..=1000).map(drop)
}
