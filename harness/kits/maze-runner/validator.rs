#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [size, count, _] = input.line([("N", 4..=10), ("M", 1..=10), ("K", 1..=100)])?;
    let walls = input.grid(size, size, 0..=9)?;
    let people: Vec<Cell> = (0..count).map(|_| input.cell(size)).collect::<Check<_>>()?;
    let exit = input.cell(size)?;
    require(
        people.iter().chain([&exit]).all(|cell| walls[cell] == 0),
        "somebody or the exit is in a wall",
    )?;
    require(!people.contains(&exit), "somebody starts on the exit")
}
