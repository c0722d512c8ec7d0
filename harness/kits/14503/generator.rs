//! A few walls make the robot back up and stop early. In an empty room it cleans over 1,000 cells.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let [height, width] = [(); 2].map(|()| random.size(3, [7, 12, 50]));
    let walls = if random.is_longest() { 0 } else { random.pick(&[0, 5, 15, 30]) };
    let mut room = random.grid(height, width, walls, 1..=1);
    for cell in cells(height, width) {
        if is_on_the_rim(cell, height, width) {
            room.insert(cell, 1);
        }
    }
    let [row, column] = [height, width].map(|size| random.within(1..=size - 2));
    let start = if random.is_longest() { [25, 25, 0] } else { [row, column, random.within(0..=3)] };
    line([height, width]) + &line(start) + &grid_lines(&room)
}
