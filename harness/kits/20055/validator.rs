#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [length, most_worn] = input.line([("N", 2..=100), ("K", 1..=200)])?;
    require(most_worn <= 2 * length, "K is above 2N")?;
    input.list("a durability", 2 * length, 1..=1000).map(drop)
}
