#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [count] = input.line([("N", 4..=20)])?;
    require(count % 2 == 0, "N is odd")?;
    for ((row, column), strength) in input.grid(count, count, 0..=100)? {
        require((strength == 0) == (row == column), "S must be 0 on the diagonal, and only there")?;
    }
    Ok(())
}
