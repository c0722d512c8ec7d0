#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [size] = input.line([("N", 3..=499)])?;
    require(size % 2 == 1, "N is even")?;
    let sand = input.grid(size, size, 0..=1000)?;
    require(sand[&(size / 2 + 1, size / 2 + 1)] == 0, "there is sand on the centre")
}
