#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [size, count, _] = input.line([("N", 1..=10), ("M", 1..=100), ("K", 1..=1000)])?;
    input.grid(size, size, 1..=100)?;
    let mut places = Vec::new();
    for [row, column, _] in input.lines(count, [("x", 1..=size), ("y", 1..=size), ("z", 1..=10)])? {
        places.push((row, column));
    }
    require(are_distinct(&places), "two trees start on one cell")
}
