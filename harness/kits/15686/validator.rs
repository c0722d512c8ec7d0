#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [size, kept] = input.line([("N", 2..=50), ("M", 1..=13)])?;
    let city = input.grid(size, size, 0..=2)?;
    require((1..=2 * size).contains(&count_of(&city, 1..=1)), "there must be 1 to 2N houses")?;
    require((kept..=13).contains(&count_of(&city, 2..=2)), "there must be M to 13 shops")
}
