#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [size, woken] = input.line([("N", 4..=50), ("M", 1..=10)])?;
    let lab = input.grid(size, size, 0..=2)?;
    require((woken..=10).contains(&count_of(&lab, 2..=2)), "there must be M to 10 viruses")
}
