//! Few different numbers are soon all erased. With more, they move towards their average.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let [discs, places] = [(); 2].map(|()| random.size(2, [4, 8, 50]));
    let commands = random.size(1, [4, 15, 50]);
    let numbers = if random.is_longest() {
        1..=1000
    } else {
        random.pick(&[1..=2, 1..=5, 1..=9, 1..=30, 990..=1000])
    };
    let mut text =
        line([discs, places, commands]) + &grid_lines(&random.grid(discs, places, 100, numbers));
    for _ in 0..commands {
        let multiple = if random.percent(40) { 2 } else { random.within(2..=discs) };
        text += &line([multiple, random.within(0..=1), random.within(1..=places - 1)]);
    }
    text
}
