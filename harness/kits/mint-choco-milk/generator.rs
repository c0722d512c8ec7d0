//! Little faith makes ties, and zeal that just equals a pupil's faith.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let (size, days) = (random.size(2, [4, 7, 50]), random.size(1, [4, 15, 30]));
    let foods =
        if random.is_longest() { "TCM" } else { random.pick(&["TCM", "TCM", "TTTTCM", "CM"]) };
    let foods = Vec::from_iter(foods.chars());
    let mut text = line([size, days]);
    for _ in 0..size {
        text.extend((0..size).map(|_| random.pick(&foods)).chain(['\n']));
    }
    let faith = random.pick(&[1..=3, 1..=9, 1..=100, 97..=100]);
    text + &grid_lines(&random.grid(size, size, 100, faith))
}
