#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [size, count, _] = input.line([("N", 2..=20), ("M", 2..=400), ("k", 1..=1000)])?;
    let sea = input.grid(size, size, 0..=count)?;
    for number in 1..=count {
        let [cell] = holding(&sea, number)[..] else {
            return Err(format!("shark {number} is not on exactly one cell"));
        };
        let can_move = neighbours(cell).iter().any(|other| sea.get(other) == Some(&0));
        require(can_move, "a shark starts with no empty cell beside it")?;
    }
    input.list("a direction", count, 1..=4)?;
    for _ in 0..4 * count {
        require(
            are_distinct(&input.list("a direction", 4, 1..=4)?),
            "a preference has a direction twice",
        )?;
    }
    Ok(())
}
