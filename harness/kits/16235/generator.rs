//! Scarce food kills trees, and ages below 5 let them seed. The richest field keeps the most alive.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let size = random.size(1, [3, 5, 10]);
    let (count, years) = (random.size(1, [4, 12, size * size]), random.size(1, [10, 30, 1000]));
    let food =
        if random.is_longest() { 100..=100 } else { random.pick(&[1..=3, 1..=6, 3..=12, 1..=100]) };
    let oldest = random.pick(&[5, 5, 10]);
    let mut text = line([size, count, years]) + &grid_lines(&random.grid(size, size, 100, food));
    for &(row, column) in &random.shuffled(cells(size, size))[..count as usize] {
        text += &line([row, column, random.within(1..=oldest)]);
    }
    text
}
