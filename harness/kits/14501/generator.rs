//! Short consultations give the most choices, and long ones end on the last day or just after it.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let days = random.size(1, [6, 15, 15]);
    let longest = if random.is_longest() { 1 } else { random.pick(&[2, 3, 5]) };
    let best_pay = random.pick(&[3, 9, 1000]);
    let mut text = line([days]);
    for _ in 0..days {
        text += &line([random.within(1..=longest), random.within(1..=best_pay)]);
    }
    text
}
