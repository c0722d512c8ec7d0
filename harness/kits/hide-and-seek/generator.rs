//! The seeker turns round after 24 turns on the smallest grid, so many games are that long. Where
//! trees cover most cells, runners live to see it.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let size = 2 * random.size(2, [2, 4, 49]) + 1;
    let count = random.size(1, [6, 24, size * size - 1]);
    let is_long = random.percent(40);
    let tree_count = if random.is_longest() {
        1
    } else if is_long && random.percent(60) {
        size * size - random.within(2..=8)
    } else {
        random.size(1, [3, 10, size * size / 2])
    };
    let turns = if is_long {
        random.size(24, [100, 100, 100]).max(random.pick(&[0, 100]))
    } else {
        random.size(1, [5, 60, 100])
    };
    let mut text = line([size, count, tree_count, turns]);
    let starts =
        random.shuffled(cells(size, size).filter(|&cell| cell != (size / 2 + 1, size / 2 + 1)));
    for &(row, column) in &starts[..count as usize] {
        text += &line([row, column, random.within(1..=2)]);
    }
    text + &cell_lines(&random.shuffled(cells(size, size))[..tree_count as usize])
}
