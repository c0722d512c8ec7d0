#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [discs, places, commands] = input.line([("N", 2..=50), ("M", 2..=50), ("T", 1..=50)])?;
    input.grid(discs, places, 1..=1000)?;
    input.lines(commands, [("x", 2..=discs), ("d", 0..=1), ("k", 1..=places - 1)]).map(drop)
}
