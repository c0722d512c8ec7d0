//! Several colours make small groups that tie, and rainbow blocks join them.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let size = random.size(1, [5, 8, 20]);
    let colours = if random.percent(50) { 5 } else { random.size(1, [5, 5, 5]) };
    let rainbows = if random.is_longest() { 0 } else { random.pick(&[0, 10, 20, 35]) };
    let mut grid = random.grid(size, size, 100 - rainbows, 1..=colours);
    let black = if random.is_longest() { 0 } else { random.pick(&[0, 10, 25, 40]) };
    random.sprinkle(&mut grid, black, -1);
    line([size, colours]) + &grid_lines(&grid)
}
