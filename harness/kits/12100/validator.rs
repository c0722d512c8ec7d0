#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [size] = input.line([("N", 1..=20)])?;
    let board = input.grid(size, size, 0..=1024)?;
    for &block in board.values() {
        require(
            block == 0 || (block > 1 && block.count_ones() == 1),
            "a block is not one of 2, 4, 8 and so on",
        )?;
    }
    require(count_of(&board, 2..=1024) > 0, "there is no block")
}
