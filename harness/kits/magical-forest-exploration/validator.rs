#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [_, width, count] = input.line([("R", 5..=70), ("C", 5..=70), ("K", 1..=1000)])?;
    (0..count).try_for_each(|_| input.line([("c", 2..=width - 1), ("d", 0..=3)]).map(drop))
}
