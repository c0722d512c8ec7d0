#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [size] = input.line([("N", 2..=20)])?;
    let sea = input.grid(size, size, 0..=9)?;
    require(count_of(&sea, 7..=8) == 0, "a cell holds 7 or 8")?;
    require(count_of(&sea, 9..=9) == 1, "there must be exactly one shark")
}
