//! Only a heap of 100 or more sends sand to every cell of the pattern.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let size = 2 * random.size(1, [2, 4, 249]) + 1;
    let share = if random.is_at_the_bounds() { 100 } else { random.pick(&[15, 50, 100]) };
    let amounts =
        if random.is_longest() { 1000..=1000 } else { random.pick(&[1..=30, 90..=200, 1..=1000]) };
    let mut sand = random.grid(size, size, share, amounts);
    sand.insert((size / 2 + 1, size / 2 + 1), 0);
    line([size]) + &grid_lines(&sand)
}
