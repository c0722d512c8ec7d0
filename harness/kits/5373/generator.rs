//! A sticker that a move misplaces shows only if later moves bring it to the top.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let tests = random.size(1, [2, 3, 100]);
    let mut text = line([tests]);
    for _ in 0..tests {
        let count = random.size(1, [8, 40, 1000]);
        let mut moves = Vec::new();
        for _ in 0..count {
            let face = random.pick(&['U', 'D', 'F', 'B', 'L', 'R']);
            moves.push(format!("{face}{}", random.pick(&['+', '-'])));
        }
        text += &format!("{count}\n{}\n", moves.join(" "));
    }
    text
}
