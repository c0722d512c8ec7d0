//! The rules do not say what a turn does when its left side has emptied the truck, and some accepted
//! programs crash there. So M is even.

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
    let [size, count] = input.line([("N", 2..=50), ("M", 2..=100)])?;
    require(count % 2 == 0, "M is odd")?;
    let mut numbers = Vec::new();
    for _ in 0..count {
        let [number, _, width, left] =
            input.line([("k", 1..=100), ("h", 1..=size), ("w", 1..=size), ("c", 1..=size)])?;
        require(left + width - 1 <= size, "a parcel sticks out on the right")?;
        numbers.push(number);
    }
    require(are_distinct(&numbers), "two parcels have one number")?;
    Ok(reference::solve(input.text).map(drop)?)
}
