#[path = "../helper.rs"]
pub mod helper;
#[allow(dead_code)]
#[path = "correct.rs"]
mod reference;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [count] = input.line([("N", 1..=20)])?;
    for curve in
        input.lines(count, [("x", 0..=100), ("y", 0..=100), ("d", 0..=3), ("g", 0..=10)])?
    {
        require(stays_inside(curve), "a curve leaves the grid")?;
    }
    Ok(())
}

pub fn stays_inside([mut x, mut y, first, generation]: [i32; 4]) -> bool {
    for way in reference::segments(first as usize, generation as usize) {
        x += reference::STEPS[way].0 as i32;
        y += reference::STEPS[way].1 as i32;
        if x.min(y) < 0 || x.max(y) > 100 {
            return false;
        }
    }
    true
}
