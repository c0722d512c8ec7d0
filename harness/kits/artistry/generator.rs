//! Few different numbers make large groups, and many make the most pairs of groups.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let size = 2 * random.size(1, [2, 4, 14]) + 1;
    // More numbers on a large picture take accepted programs far longer than Codetree's own data.
    let most = if size > 19 { 7..=10 } else { 1..=10 };
    let numbers =
        if random.is_longest() { most } else { random.pick(&[1..=2, 1..=3, 8..=10, most]) };
    let mut picture = random.grid(size, size, 100, numbers);
    if !random.is_longest() && random.percent(20) {
        let (background, share) = (random.within(1..=10), random.pick(&[70, 90, 100]));
        picture.values_mut().filter(|_| random.percent(share)).for_each(|cell| *cell = background);
    }
    line([size]) + &grid_lines(&picture)
}
