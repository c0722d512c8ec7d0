//! Many viruses lie in each other's way. Waking 5 of 10 gives the most choices, and a maze with
//! all of them at one end takes over 1,200 seconds to fill.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let size = random.size(4, [5, 8, 50]);
    if random.is_longest() {
        let mut lab = maze(size, 1);
        lab.extend(cells(1, 10).map(|cell| (cell, 2)));
        return line([size, 2]) + &grid_lines(&lab);
    }
    let walls = if random.is_at_the_bounds() { 3 } else { random.pick(&[0, 15, 30, 80]) };
    let mut lab = random.grid(size, size, walls, 1..=1);
    let viruses = random.size(1, [6, 10, 10]);
    random.place(&mut lab, viruses, 2..=2);
    let woken = if random.is_at_the_bounds() { 5 } else { random.within(1..=viruses) };
    line([size, woken]) + &grid_lines(&lab)
}
