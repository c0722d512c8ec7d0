#[path = "../helper.rs"]
pub mod helper;
#[allow(dead_code)]
#[path = "correct.rs"]
mod reference;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [size, least, most] = input.line([("N", 1..=50), ("L", 1..=100), ("R", 1..=100)])?;
    require(least <= most, "L is above R")?;
    input.grid(size, size, 0..=100)?;
    require(reference::days_of_moving(input.text) <= 2000, "people move on more than 2,000 days")
}
