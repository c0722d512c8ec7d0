//! Reefs make dead ends, and each of those needs a search. What the whale cannot reach is reef too.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let size = random.size(2, [5, 9, 50]);
    let reefs = if random.is_longest() { 30 } else { random.pick(&[0, 15, 25, 35]) };
    let mut sea = random.grid(size, size, reefs, 1..=1);
    let start = random.cleared(&mut sea, 1)[0];
    let reached = lump(&sea, start);
    sea.iter_mut().for_each(|(cell, kind)| *kind = (!reached.contains(cell)).into());
    line([size, start.0, start.1, random.within(1..=4)]) + &grid_lines(&sea)
}
