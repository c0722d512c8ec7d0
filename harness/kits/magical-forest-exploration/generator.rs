//! A small forest fills soon. Golems that come down close together pile up and roll.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let [height, width] = [(); 2].map(|()| random.size(5, [8, 14, 70]));
    let count = random.size(1, [8, 40, 1000]);
    let first =
        if random.percent(70) || random.is_longest() { 2 } else { random.within(2..=width - 1) };
    let last = if first == 2 { width - 1 } else { (first + 2).min(width - 1) };
    let mut text = line([height, width, count]);
    for _ in 0..count {
        text += &line([random.within(first..=last), random.within(0..=3)]);
    }
    text
}
