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
    let [count, _] = input.line([("M", 1..=10), ("S", 1..=100)])?;
    input.lines(count, [("fx", 1..=4), ("fy", 1..=4), ("d", 1..=8)])?;
    input.cell(4)?;
    require(has_few_enough_fish(input.text), "there come to be more than 1,000,000 fish")
}

pub fn has_few_enough_fish(text: &str) -> bool {
    reference::fish_at_the_end(text) <= 1_000_000
}
