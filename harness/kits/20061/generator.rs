//! Blocks of two tiles fill rows soon, often two at once, and leave gaps below them.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let count = random.size(1, [12, 50, 10_000]);
    let kinds = random.pick(&[1..=3, 1..=3, 2..=3, 2..=2, 3..=3]);
    let mut text = line([count]);
    for _ in 0..count {
        let kind = random.within(kinds.clone());
        let row = random.within(0..=if kind == 3 { 2 } else { 3 });
        let column = random.within(0..=if kind == 2 { 2 } else { 3 });
        text += &line([kind, row, column]);
    }
    text
}
