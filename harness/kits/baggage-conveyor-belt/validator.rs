//! No bounds on t and w were found, so those are our own. With them every bag is loaded within 200
//! turns, which one solver's program relies on.

#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [size] = input.line([("N", 2..=8)])?;
    let grid = input.grid(size, size, 0..=9)?;
    require(count_of(&grid, 5..=8) == 0, "a cell is not a wall, a rail or a loading place")?;
    for (&cell, kind) in &grid {
        if (1..=4).contains(kind) {
            require(
                leads_to_a_loading_place(&grid, cell),
                "a rail does not lead to a loading place",
            )?;
        }
    }
    let [count] = input.line([("B", 1..=30)])?;
    let mut entries = Vec::new();
    for [turn, row, column, _] in
        input.lines(count, [("t", 1..=100), ("r", 1..=size), ("c", 1..=size), ("w", 1..=100)])?
    {
        require((1..=4).contains(&grid[&(row, column)]), "a bag does not enter on a rail")?;
        entries.push((turn, row, column));
    }
    require(are_distinct(&entries), "two bags are due on one cell in one turn")
}

fn leads_to_a_loading_place(grid: &Grid, mut cell: Cell) -> bool {
    for _ in 0..grid.len() {
        match grid.get(&cell) {
            Some(9) => return true,
            Some(&rail @ 1..=4) => cell = after(cell, rail),
            _ => return false,
        }
    }
    false
}

/// The rails from 1 to 4 lead down, left, up and right.
pub fn after(cell: Cell, rail: i32) -> Cell {
    neighbours(cell)[(rail as usize + 1) % 4]
}
