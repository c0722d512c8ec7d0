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
    let [size, count, _] = input.line([("N", 2..=30), ("K", 1..=50), ("L", 1..=50)])?;
    let room = input.grid(size, size, -1..=100)?;
    let robots: Vec<Cell> = (0..count).map(|_| input.cell(size)).collect::<Check<_>>()?;
    require(are_distinct(&robots), "two robots start on one cell")?;
    require(robots.iter().all(|robot| room[robot] == 0), "a robot does not start on a clean cell")?;
    Ok(reference::solve(input.text).map(drop)?)
}
