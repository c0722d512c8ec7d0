//! Numbers near the die's own make it turn both ways. One number alone makes the largest area.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let [height, width] = [(); 2].map(|()| random.size(2, [4, 7, 20]));
    let moves = random.size(1, [10, 60, 1000]);
    let numbers =
        if random.is_longest() { 9..=9 } else { random.pick(&[1..=3, 3..=4, 1..=6, 1..=9]) };
    line([height, width, moves]) + &grid_lines(&random.grid(height, width, 100, numbers))
}
