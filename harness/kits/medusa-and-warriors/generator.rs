//! Many warriors hide each other. The longest road winds through every other row.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    // On a larger town that road takes accepted programs far longer than Codetree's own data does.
    let size = if random.is_longest() { 36 } else { random.size(4, [5, 9, 50]) };
    let count = if random.percent(3) { 0 } else { random.size(1, [7, 30, 300]) };
    let walls = random.pick(&[0, 15, 30]);
    let mut town = random.grid(size, size, walls, 1..=1);
    let mut ends = random.cleared(&mut town, 2);
    if random.is_longest() {
        let is_a_wall =
            |(row, column): Cell| row % 2 == 0 && column != if row % 4 == 2 { size } else { 1 };
        town = cells(size, size).map(|cell| (cell, is_a_wall(cell).into())).collect();
        ends = vec![(1, 1), (size - 1, 1)];
    }
    let others = Vec::from_iter(cells(size, size).filter(|&cell| cell != ends[0]));
    let warriors = Vec::from_iter((0..count).map(|_| random.pick(&others)));
    let from_0 =
        |cells: &[Cell]| line(cells.iter().flat_map(|&(row, column)| [row - 1, column - 1]));
    line([size, count]) + &from_0(&ends) + &from_0(&warriors) + &grid_lines(&town)
}
