//! The first fish mostly faces into the sea, since otherwise the shark goes home at once.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let mut words = Vec::new();
    for number in random.shuffled(1..=16) {
        words.extend([number, random.within(1..=8)]);
    }
    if random.is_at_the_bounds() || random.percent(90) {
        words[1] = random.within(5..=7);
    }
    words.chunks(8).map(|row| line(row.to_vec())).collect()
}
