#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [height, width] = input.line([("N", 3..=8), ("M", 3..=8)])?;
    let lab = input.grid(height, width, 0..=2)?;
    require((2..=10).contains(&count_of(&lab, 2..=2)), "there must be 2 to 10 viruses")?;
    require(count_of(&lab, 0..=0) >= 3, "there are fewer than 3 empty cells")
}
