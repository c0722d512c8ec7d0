#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [rooms] = input.line([("N", 1..=1_000_000)])?;
    input.list("the number of candidates", rooms, 1..=1_000_000)?;
    input.line([("B", 1..=1_000_000), ("C", 1..=1_000_000)]).map(drop)
}
