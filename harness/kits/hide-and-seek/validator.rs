#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [size, count, tree_count, _] =
        input.line([("n", 5..=99), ("m", 1..=9801), ("h", 1..=9801), ("k", 1..=100)])?;
    require(size % 2 == 1, "n is even")?;
    let mut starts = vec![(size / 2 + 1, size / 2 + 1)];
    for _ in 0..count {
        let [row, column, _] = input.line([("x", 1..=size), ("y", 1..=size), ("d", 1..=2)])?;
        starts.push((row, column));
    }
    require(are_distinct(&starts), "a runner starts on another, or on the centre")?;
    let trees: Vec<Cell> = (0..tree_count).map(|_| input.cell(size)).collect::<Check<_>>()?;
    require(are_distinct(&trees), "two trees share a cell")
}
