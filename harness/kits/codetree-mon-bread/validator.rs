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
    let [size, count] = input.line([("n", 2..=15), ("m", 1..=30)])?;
    let town = input.grid(size, size, 0..=1)?;
    require(holding(&town, 1).len() >= count as usize, "there are fewer camps than people")?;
    let stores: Vec<Cell> = (0..count).map(|_| input.cell(size)).collect::<Check<_>>()?;
    require(are_distinct(&stores), "two people want one store")?;
    require(stores.iter().all(|store| town[store] == 0), "a store is on a camp")?;
    Ok(reference::solve(input.text).map(drop)?)
}
