#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [height, width] = input.line([("N", 1..=8), ("M", 1..=8)])?;
    let office = input.grid(height, width, 0..=6)?;
    require(count_of(&office, 1..=5) <= 8, "there are more than 8 cameras")
}
