#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [height, width, _] = input.line([("R", 2..=20), ("C", 2..=20), ("K", 1..=1000)])?;
    let room = input.grid(height, width, 0..=5)?;
    require(count_of(&room, 1..=4) > 0, "there is no heater")?;
    require(count_of(&room, 5..=5) > 0, "there is no cell to check")?;
    let [count] = input.line([("W", 0..=height * width)])?;
    let walls = input.lines(count, [("x", 1..=height), ("y", 1..=width), ("t", 0..=1)])?;
    require(are_distinct(&walls), "a wall is given twice")?;
    for &wall in &walls {
        require(is_inside(wall, height, width), "a wall lies on the rim")?;
    }
    for (&cell, &kind) in &room {
        if let Some(wall) = wall_before(cell, kind) {
            require(is_inside(wall, height, width), "a heater blows out of the room")?;
            require(!walls.contains(&wall), "a wall stands just before a heater")?;
        }
    }
    Ok(())
}

/// The wall that would stop the wind of this cell's heater at once, if it has a heater.
pub fn wall_before((row, column): Cell, kind: i32) -> Option<[i32; 3]> {
    match kind {
        1 => Some([row, column, 1]),
        2 => Some([row, column - 1, 1]),
        3 => Some([row, column, 0]),
        4 => Some([row + 1, column, 0]),
        _ => None,
    }
}

/// A wall of kind 0 lies above its cell, and one of kind 1 to its right.
pub fn is_inside([row, column, kind]: [i32; 3], height: i32, width: i32) -> bool {
    if kind == 0 {
        (2..=height).contains(&row)
    } else {
        (1..width).contains(&column)
    }
}
