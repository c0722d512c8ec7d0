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
    let [size, spells] = input.line([("N", 3..=49), ("M", 1..=100)])?;
    require(size % 2 == 1, "N is even")?;
    let grid = input.grid(size, size, 0..=3)?;
    require(grid[&(size / 2 + 1, size / 2 + 1)] == 0, "there is a bead on the centre")?;
    let beads = Vec::from_iter(spiral(size).iter().map(|cell| grid[cell]));
    for two in beads.windows(2) {
        require(two[0] != 0 || two[1] == 0, "a bead comes after a gap")?;
    }
    for four in beads.windows(4) {
        require(four[0] == 0 || four != [four[0]; 4], "four beads in a row are equal")?;
    }
    input.lines(spells, [("d", 1..=4), ("s", 1..=size / 2)]).map(drop)
}

pub fn spiral(size: i32) -> Vec<Cell> {
    let centre = size / 2 + 1;
    let offsets = reference::spiral(size as usize);
    offsets.into_iter().map(|(down, right)| (centre + down, centre + right)).collect()
}
