#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [height, width, _] = input.line([("R", 6..=50), ("C", 6..=50), ("T", 1..=1000)])?;
    let room = input.grid(height, width, -1..=1000)?;
    let [(upper, 1), (lower, 1)] = holding(&room, -1)[..] else {
        return Err("the purifier must be two cells of the first column".into());
    };
    require(lower == upper + 1, "the purifier's cells do not touch")?;
    require(
        upper > 2 && lower < height - 1,
        "the purifier is within two rows of the top or the bottom",
    )
}
