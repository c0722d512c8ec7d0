//! Few kinds of piece make ties between turns, and long chains.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let (turns, count) = (random.size(1, [2, 10, 10]), random.size(10, [25, 90, 300]));
    let kinds = random.within(4..=7);
    let mut site = random.grid(5, 5, 100, 1..=kinds);
    while let Some(cell) = cells(5, 5).find(|&cell| lump(&site, cell).len() >= 3) {
        site.insert(cell, random.within(1..=7));
    }
    line([turns, count]) + &grid_lines(&site) + &grid_lines(&random.grid(1, count, 100, 1..=kinds))
}
