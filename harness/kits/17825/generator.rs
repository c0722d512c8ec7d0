//! Throws of 5 lead to the short cuts, where pieces get in each other's way.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    if random.is_at_the_bounds() {
        return random.list(10, if random.is_longest() { 1..=2 } else { 5..=5 });
    }
    let fives = random.pick(&[0, 20, 50]);
    line((0..10).map(|_| if random.percent(fives) { 5 } else { random.within(1..=5) }))
}
