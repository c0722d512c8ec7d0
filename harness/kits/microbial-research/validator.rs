//! The corners' bounds are inferred from accepted programs.

#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [size, experiments] = input.line([("N", 2..=15), ("Q", 1..=50)])?;
    for _ in 0..experiments {
        let [top, left, bottom, right] =
            input.line(["r1", "c1", "r2", "c2"].map(|name| (name, 0..=size)))?;
        require(top < bottom && left < right, "a rectangle is empty")?;
    }
    Ok(())
}
