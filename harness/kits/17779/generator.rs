//! A few crowded cells among nearly empty ones pull the best diamond to the edges.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let size = random.size(5, [6, 9, 20]);
    let people = random.pick(&[1..=2, 1..=9, 1..=100]);
    let mut city = random.grid(size, size, 100, people);
    let (crowded, crowd) = (random.pick(&[0, 0, 15, 30]), random.pick(&[9, 100]));
    random.sprinkle(&mut city, crowded, crowd);
    line([size]) + &grid_lines(&city)
}
