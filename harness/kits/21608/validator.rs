#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [size] = input.line([("N", 3..=20)])?;
    let mut pupils = Vec::new();
    for _ in 0..size * size {
        let numbers = input.list("a pupil", 5, 1..=size * size)?;
        require(are_distinct(&numbers), "a line has a pupil twice")?;
        pupils.push(numbers[0]);
    }
    require(are_distinct(&pupils), "a pupil has two lines")
}
