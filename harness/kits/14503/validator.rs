#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [height, width] = input.line([("N", 3..=50), ("M", 3..=50)])?;
    let [row, column, _] =
        input.line([("r", 0..=height - 1), ("c", 0..=width - 1), ("d", 0..=3)])?;
    let room = input.grid(height, width, 0..=1)?;
    for cell in holding(&room, 0) {
        require(!is_on_the_rim(cell, height, width), "the rim is not all walls")?;
    }
    require(room[&(row + 1, column + 1)] == 0, "the robot starts in a wall")
}
