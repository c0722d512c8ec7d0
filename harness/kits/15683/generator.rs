//! A few cameras share rows with walls and each other. Eight that watch three ways take longest.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let [height, width] = [(); 2].map(|()| random.size(1, [4, 6, 8]));
    let walls = if random.is_longest() { 0 } else { random.pick(&[0, 10, 25]) };
    let mut office = random.grid(height, width, walls, 6..=6);
    let cameras = random.size(0, [3, 5, 8]);
    let kinds = if random.is_longest() { 4..=4 } else { random.pick(&[1..=5, 1..=3]) };
    random.place(&mut office, cameras, kinds);
    line([height, width]) + &grid_lines(&office)
}
