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
    let [size, count, _] = input.line([("n", 2..=20), ("m", 1..=30), ("k", 1..=500)])?;
    let guns = input.grid(size, size, 0..=100_000)?;
    let (mut starts, mut strengths) = (Vec::new(), Vec::new());
    for _ in 0..count {
        let [row, column, _, strength] =
            input.line([("x", 1..=size), ("y", 1..=size), ("d", 0..=3), ("s", 1..=100)])?;
        require(guns[&(row, column)] == 0, "a player starts on a gun")?;
        starts.push((row, column));
        strengths.push(strength);
    }
    require(are_distinct(&starts), "two players start on one cell")?;
    require(are_distinct(&strengths), "two players have the same strength")?;
    Ok(reference::solve(input.text).map(drop)?)
}
