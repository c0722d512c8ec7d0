#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let fish = [("a fish", 1..=16), ("a direction", 1..=8)];
    let fields: [_; 8] = std::array::from_fn(|index| fish[index % 2].clone());
    let mut numbers = Vec::new();
    for row in input.lines(4, fields)? {
        numbers.extend(row.into_iter().step_by(2));
    }
    require(are_distinct(&numbers), "two fish have one number")
}
