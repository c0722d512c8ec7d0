//! On a small board the marbles block each other. Walls on a larger one make ways of about ten tilts.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let [height, width] = [(); 2].map(|()| random.size(3, [7, 10, 10]));
    let share = if random.is_at_the_bounds() { 15 } else { random.pick(&[0, 15, 25, 30]) };
    let mut walls = random.grid(height, width, share, 1..=1);
    for cell in cells(height, width) {
        if is_on_the_rim(cell, height, width) {
            walls.insert(cell, 1);
        }
    }
    for thing in 2..=4 {
        random.place(&mut walls, 1, thing..=thing);
    }
    let mut text = line([height, width]);
    for (&(_, column), &thing) in &walls {
        text.push(['.', '#', 'O', 'R', 'B'][thing as usize]);
        if column == width {
            text.push('\n');
        }
    }
    text
}
