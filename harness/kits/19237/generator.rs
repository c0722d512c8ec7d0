//! Sharks meet only on cells with no scent, so short-lived scents end the game soonest.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let size = random.size(2, [4, 6, 20]);
    // With more than this, some shark would nearly always start shut in.
    let count = random.size(2, [4, 10, 60]).min(size * size / 2);
    let lifetime = if random.is_longest() { 20 } else { random.size(1, [4, 12, 1000]) };
    let mut sea = filled(size, size, 0);
    for number in 1..=count {
        random.place(&mut sea, 1, number..=number);
    }
    let mut text = line([size, count, lifetime]) + &grid_lines(&sea) + &random.list(count, 1..=4);
    for _ in 0..4 * count {
        text += &line(random.shuffled(1..=4));
    }
    text
}
