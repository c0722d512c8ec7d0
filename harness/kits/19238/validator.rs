#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [size, count, _] =
        input.line([("N", 2..=20), ("M", 1..=400), ("the fuel", 1..=500_000)])?;
    let map = input.grid(size, size, 0..=1)?;
    require(map[&input.cell(size)?] == 0, "the taxi starts in a wall")?;
    let mut starts = Vec::new();
    let fields = ["the row", "the column", "the goal's row", "the goal's column"]
        .map(|name| (name, 1..=size));
    for [row, column, goal_row, goal_column] in input.lines(count, fields)? {
        let (start, goal) = ((row, column), (goal_row, goal_column));
        require(map[&start] == 0 && map[&goal] == 0, "a start or a goal is in a wall")?;
        require(start != goal, "a passenger starts on their goal")?;
        starts.push(start);
    }
    require(are_distinct(&starts), "two passengers start on one cell")
}
