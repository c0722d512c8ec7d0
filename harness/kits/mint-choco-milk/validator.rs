//! No lower bounds were found. These are ones that every accepted program takes.

#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [size, _] = input.line([("N", 2..=50), ("T", 1..=30)])?;
    for _ in 0..size {
        let foods = input.text_line()?;
        let is_a_row =
            foods.len() == size as usize && foods.chars().all(|food| "TCM".contains(food));
        require(is_a_row, "a row is not N of the letters T, C and M")?;
    }
    input.grid(size, size, 1..=100).map(drop)
}
