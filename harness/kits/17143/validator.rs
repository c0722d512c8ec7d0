#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [height, width, count] = input.line([("R", 2..=100), ("C", 2..=100), ("M", 0..=10_000)])?;
    let fields =
        [("r", 1..=height), ("c", 1..=width), ("s", 0..=1000), ("d", 1..=4), ("z", 1..=10_000)];
    let (mut places, mut sizes) = (Vec::new(), Vec::new());
    for [row, column, _, _, size] in input.lines(count, fields)? {
        places.push((row, column));
        sizes.push(size);
    }
    require(are_distinct(&places), "two sharks start on one cell")?;
    require(are_distinct(&sizes), "two sharks have the same size")
}
