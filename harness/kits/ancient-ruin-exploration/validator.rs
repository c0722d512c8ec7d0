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
    let [_, count] = input.line([("K", 1..=10), ("M", 10..=300)])?;
    input.grid(5, 5, 1..=7)?;
    input.list("a number on the wall", count, 1..=7)?;
    Ok(reference::solve(input.text).map(drop)?)
}
