#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [count, _] = input.line([("N", 4..=100), ("K", 0..=10)])?;
    require(count % 4 == 0, "N is no multiple of 4")?;
    input.list("the number of fish", count, 1..=10_000).map(drop)
}
