//! In a small class everybody has liked neighbours. In a larger one, most seats tie at none.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let size = random.size(3, [3, 5, 20]);
    let mut text = String::new();
    for pupil in random.shuffled(1..=size * size) {
        let mut others = random.shuffled(1..=size * size);
        others.retain(|&other| other != pupil);
        text += &line([pupil, others[0], others[1], others[2], others[3]]);
    }
    line([size]) + &text
}
