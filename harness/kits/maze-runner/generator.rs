//! Strong walls keep people in for long, and weak ones open new ways as they turn.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let size = random.size(4, [5, 8, 10]);
    let (count, seconds) = (random.size(1, [4, 10, 10]), random.size(1, [5, 40, 100]));
    let (share, strengths) = match random.is_longest() {
        true => (100, 9..=9),
        false => (random.pick(&[0, 20, 50, 90]), random.pick(&[1..=2, 1..=9])),
    };
    let mut walls = random.grid(size, size, share, strengths);
    let mut places = random.cleared(&mut walls, count + 1);
    if count > 1 && random.percent(10) {
        places[0] = places[1];
    }
    line([size, count, seconds]) + &grid_lines(&walls) + &cell_lines(&places)
}
