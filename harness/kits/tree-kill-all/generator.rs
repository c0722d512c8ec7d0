//! Few trees on a cell make ties, and a short-lived poison lets the forest come back.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let size = random.size(5, [5, 8, 20]);
    let years = random.size(1, [5, 25, 1000]);
    let reach = if random.percent(70) { random.size(1, [3, 5, 20]) } else { random.within(1..=20) };
    let reach = if random.is_longest() { 1 } else { reach };
    let lifetime = if random.is_longest() { 1 } else { random.size(1, [3, 10, 10]) };
    let share = if random.is_longest() { 100 } else { random.pick(&[10, 25, 50, 90]) };
    let amounts = random.pick(&[1..=2, 1..=9, 1..=100]);
    let mut forest = random.grid(size, size, share, amounts);
    // An open forest of the largest size is far harder than Codetree's own data.
    let walls = if size == 20 { 25 } else { random.pick(&[0, 10, 30]) };
    random.sprinkle(&mut forest, walls, -1);
    line([size, years, reach, lifetime]) + &grid_lines(&forest)
}
