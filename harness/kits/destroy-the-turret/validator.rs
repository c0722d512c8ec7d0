#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [height, width, _] = input.line([("N", 4..=10), ("M", 4..=10), ("K", 1..=1000)])?;
    let powers = input.grid(height, width, 0..=5000)?;
    require(
        powers.values().filter(|&&power| power > 0).count() >= 2,
        "fewer than two turrets stand",
    )
}
