#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [days] = input.line([("N", 1..=15)])?;
    input.lines(days, [("T", 1..=5), ("P", 1..=1000)]).map(drop)
}
