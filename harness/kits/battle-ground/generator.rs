//! A crowded grid has many fights, and guns as weak as the players make ties.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let size = if random.is_longest() { 9 } else { random.size(2, [3, 6, 20]) };
    let count = random.size(1, [5, 12, 30]).min(size * size);
    let rounds = random.size(1, [5, 30, 500]);
    let (share, powers) = (random.pick(&[30, 70, 100]), random.pick(&[1..=3, 1..=9, 1..=100_000]));
    let mut guns = random.grid(size, size, share, powers);
    let starts = random.cleared(&mut guns, count);
    let strongest = random.pick(&[count, count + 3, 100]);
    let mut text = line([size, count, rounds]) + &grid_lines(&guns);
    for ((row, column), strength) in starts.into_iter().zip(random.shuffled(1..=strongest)) {
        text += &line([row, column, random.within(0..=3), strength]);
    }
    text
}
