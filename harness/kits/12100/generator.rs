//! Few kinds of block make many merges, so that the order of merging and the fifth move matter.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let size = random.size(1, [4, 6, 20]);
    let share = if random.is_longest() { 100 } else { random.pick(&[30, 60, 90, 100]) };
    let exponents = random.pick(&[1..=1, 1..=2, 1..=3, 1..=5, 1..=10, 8..=10]);
    let mut board = random.grid(size, size, share, exponents);
    for block in board.values_mut() {
        if *block > 0 {
            *block = 1 << *block;
        }
    }
    line([size]) + &grid_lines(&board)
}
