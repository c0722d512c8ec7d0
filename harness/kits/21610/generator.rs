//! Nearly dry baskets decide the copying and the new clouds. Full ones make the most clouds.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let (size, commands) = (random.size(2, [4, 7, 50]), random.size(1, [4, 15, 100]));
    let water =
        if random.is_longest() { 100..=100 } else { random.pick(&[0..=1, 0..=2, 0..=5, 0..=100]) };
    let farthest = random.pick(&[1, size, 50]);
    let mut text = line([size, commands]) + &grid_lines(&random.grid(size, size, 100, water));
    for _ in 0..commands {
        text += &line([random.within(1..=8), random.within(1..=farthest)]);
    }
    text
}
