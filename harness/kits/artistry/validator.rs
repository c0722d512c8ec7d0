#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [size] = input.line([("n", 3..=29)])?;
    require(size % 2 == 1, "n is even")?;
    input.grid(size, size, 1..=10).map(drop)
}
