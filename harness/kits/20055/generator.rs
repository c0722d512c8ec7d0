//! Cells that wear out early make robots queue.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let length = random.size(2, [6, 10, 100]);
    let most_worn = random.size(1, [12, 20, 2 * length]);
    let durability = match random.scale {
        Scale::Longest => 1000..=1000,
        Scale::Largest => 1..=1000,
        Scale::Tiny | Scale::Medium => random.pick(&[1..=2, 1..=4, 1..=9, 1..=30]),
    };
    line([length, most_worn]) + &random.list(2 * length, durability)
}
