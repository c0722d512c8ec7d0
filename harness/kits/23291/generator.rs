//! Differences of 5 or more make fish move, and a small K lets an error grow for many tidyings.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let count = 4 * random.size(1, [4, 10, 25]);
    let tolerance = if random.is_longest() { 0 } else { random.size(0, [10, 10, 10]) };
    let fullest =
        if random.is_at_the_bounds() { 10_000 } else { random.pick(&[9, 30, 100, 10_000]) };
    line([count, tolerance]) + &random.list(count, 1..=fullest)
}
