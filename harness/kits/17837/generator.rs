//! Most random games never end. Many pieces on a small board with few blue cells do.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let size = random.size(4, [4, 6, 12]);
    let count = random.size(4, [9, 10, 10]);
    let (red, blue) = (random.pick(&[0, 25, 50]), random.pick(&[0, 10, 20]));
    let mut colours = random.grid(size, size, red, 1..=1);
    random.sprinkle(&mut colours, blue, 2);
    let mut text = line([size, count]) + &grid_lines(&colours);
    for &(row, column) in &random.shuffled(cells(size, size))[..count as usize] {
        text += &line([row, column, random.within(1..=4)]);
    }
    text
}
