//! Many accepted programs take two things for granted, so they are required too: the cube keeps
//! off the floor's edge, and obstacles stand at its corners. They also differ on whether one anomaly
//! stops another, so no two may meet.

#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [size, side, count] = input.line([("N", 5..=20), ("M", 2..=10), ("F", 1..=10)])?;
    let floor = input.grid(size, size, 0..=4)?;
    let cube = holding(&floor, 3);
    let &(top, left) = cube.first().ok_or("there is no cube")?;
    let square = cells(side, side).map(|(row, column)| (top + row - 1, left + column - 1));
    require(square.eq(cube.clone()), "the cube is no square of side M")?;
    require(top.min(left) > 1 && top.max(left) + side <= size, "the cube is at the floor's edge")?;
    require(
        holding(&floor, 4).len() == 1 && holding(&floor, 2).is_empty(),
        "the floor needs one 4, and no 2",
    )?;
    require(corners((top, left), side).iter().all(|cell| floor[cell] == 1), "a corner is open")?;
    let mut openings = Vec::new();
    for ring in ring((top, left), side) {
        let cells = input.grid(side, side, 0..=1)?;
        for (column, cell) in (1..).zip(ring).filter(|(_, cell)| floor[cell] != 1) {
            require(floor[&cell] == 0 && cells[&(side, column)] == 0, "the way down is not empty")?;
            openings.push(cell);
        }
    }
    require(openings.len() == 1, "not exactly one cell beside the cube is open")?;
    require(holding(&input.grid(side, side, 0..=2)?, 2).len() == 1, "the top needs one machine")?;
    let mut reached = Vec::new();
    for _ in 0..count {
        let [row, column, way, _] = input.line([
            ("r", 0..=size - 1),
            ("c", 0..=size - 1),
            ("d", 0..=3),
            ("v", 1..=1000),
        ])?;
        require(floor[&(row + 1, column + 1)] == 0, "an anomaly does not start on empty floor")?;
        let (down, right) = [(0, 1), (0, -1), (1, 0), (-1, 0)][way as usize];
        let line = (0..).map(|steps| (row + 1 + steps * down, column + 1 + steps * right));
        reached.extend(line.take_while(|cell| floor.get(cell) == Some(&0)));
    }
    require(are_distinct(&reached), "two anomalies meet")
}

pub fn corners((top, left): Cell, side: i32) -> [Cell; 4] {
    [(top - 1, left - 1), (top - 1, left + side), (top + side, left - 1), (top + side, left + side)]
}

/// The floor cells below the columns of the east, west, south and north face.
pub fn ring((top, left): Cell, side: i32) -> [Vec<Cell>; 4] {
    let along = |cell: &dyn Fn(i32) -> Cell| (0..side).map(cell).collect();
    [
        along(&|column| (top + side - 1 - column, left + side)),
        along(&|column| (top + column, left - 1)),
        along(&|column| (top + side, left + column)),
        along(&|column| (top - 1, left + side - 1 - column)),
    ]
}
