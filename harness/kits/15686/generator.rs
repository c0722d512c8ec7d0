//! Few shops stay open, so the choice matters. Keeping 6 of 13 gives the most choices.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let size = random.size(2, [5, 8, 50]);
    let (shops, houses) = (random.size(1, [5, 8, 13]), random.size(1, [6, 16, 2 * size]));
    let kept = match random.scale {
        Scale::Largest => shops,
        Scale::Longest => 6,
        Scale::Tiny | Scale::Medium => random.within(1..=shops),
    };
    let mut city = filled(size, size, 0);
    random.place(&mut city, shops, 2..=2);
    random.place(&mut city, houses, 1..=1);
    line([size, kept]) + &grid_lines(&city)
}
