//! escape-unknown-space 미지의 공간 탈출 (Escape from the Unknown Space)
//!
//! A cube (3) of side M stands on a floor with obstacles (1) and an exit (4). Its east, west, south
//! and north faces are given as seen from outside, and then its top, with the time machine (2).
//! Just one floor cell beside the cube is open. In each turn:
//!
//! 1. If the turn is a multiple of its v, each anomaly spreads one cell east (0), west, south or
//!    north (3), but only onto empty floor.
//! 2. The machine moves one cell, over the cube's edges too, but onto no obstacle or anomaly.
//!
//! Print the fewest turns to the exit, or -1. Each cell gets a place in space, so that no table of
//! edges is needed. Waiting never helps, so one search does it.

use std::collections::{HashMap, VecDeque};

const MACHINE: usize = 2;
const CUBE: usize = 3;
const EXIT: usize = 4;
/// Right, left, down and up.
const WAYS: [(isize, isize); 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];

type Cell = (usize, usize);
/// The centre of a cell: how far south, east and up it is, in half cells.
type Point = [isize; 3];

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (size, side, count) = (next(), next(), next());
    let floor: Vec<Vec<usize>> = (0..size).map(|_| (0..size).map(|_| next()).collect()).collect();
    let corner = cells(size).find(|&(row, column)| floor[row][column] == CUBE).unwrap();
    trace(|| {
        format!("step 0, at the start of one best way\nthe floor (1 is an obstacle, 3 the cube and 4 the exit):\n{}", rows(&floor))
    });

    // Each open cell, with the turn from which it is closed.
    let mut open: HashMap<Point, usize> = HashMap::new();
    let is_open = |&(row, column): &Cell| [0, EXIT].contains(&floor[row][column]);
    open.extend(cells(size).filter(is_open).map(|cell| (on_the_floor(cell), usize::MAX)));
    let mut start = Point::default();
    for (face, cell) in (0..5).flat_map(|face| cells(side).map(move |cell| (face, cell))) {
        let (point, kind) = (on_the_cube(corner, side, face, cell), next());
        open.extend((kind == 0).then_some((point, usize::MAX)));
        if kind == MACHINE {
            start = point;
        }
    }
    for _ in 0..count {
        let (origin, way, period) = ((next(), next()), WAYS[next()], next());
        let onwards =
            |&cell: &Cell| beside(cell, way, size).filter(|next| floor[next.0][next.1] == 0);
        for (spreads, cell) in std::iter::successors(Some(origin), onwards).enumerate() {
            open.entry(on_the_floor(cell)).and_modify(|turn| *turn = (*turn).min(spreads * period));
        }
    }

    let arrivals = arrivals(&open, start);
    let turn_at = |point| arrivals.get(&point).map_or(-1, |&turn| turn as isize);
    let board = |size, turn: &dyn Fn(Cell) -> isize| {
        rows(Vec::from_iter(cells(size).map(turn)).chunks(size))
    };
    trace(|| "step 1, on the cube".into());
    for (face, name) in ["east", "west", "south", "north", "top"].into_iter().enumerate() {
        let turns = || board(side, &|cell| turn_at(on_the_cube(corner, side, face, cell)));
        trace(|| {
            format!(
                "the turn in which it reaches each cell of the {name} face (-1 is never):\n{}",
                turns()
            )
        });
    }
    let on_the_way_down = cells(size).filter(|&cell| turn_at(on_the_floor(cell)) > 0);
    trace(|| match on_the_way_down.min_by_key(|&cell| turn_at(on_the_floor(cell))) {
        Some(cell) => format!("it steps down on {cell:?} in turn {}", turn_at(on_the_floor(cell))),
        None => "it never gets down to the floor".into(),
    });
    let closing = |cell| open.get(&on_the_floor(cell)).map_or(-1, |&turn| turn as isize);
    trace(|| {
        format!(
            "step 2, on the floor\nthe turn in which an anomaly comes (-1 is never):\n{}",
            board(size, &closing)
        )
    });
    trace(|| {
        format!(
            "the turn in which the machine comes (-1 is never):\n{}",
            board(size, &|cell| turn_at(on_the_floor(cell)))
        )
    });
    let exit = cells(size).find(|&(row, column)| floor[row][column] == EXIT).unwrap();
    for cell in cells(size).filter(|&cell| closing(cell) > 0) {
        let before = WAYS.into_iter().filter_map(|way| beside(cell, way, size));
        let soonest =
            before.map(|other| turn_at(on_the_floor(other))).filter(|&turn| turn > 0).min();
        match soonest {
            Some(turn) if turn + 1 >= closing(cell) => trace(|| {
                format!(
                    "an anomaly takes {cell:?} in turn {}, and the machine would come in {}",
                    closing(cell),
                    turn + 1
                )
            }),
            _ => {}
        }
    }
    trace(|| match turn_at(on_the_floor(exit)) {
        -1 => format!("it never reaches the exit at {exit:?}"),
        turn => format!("it reaches the exit at {exit:?} in turn {turn}"),
    });
    println!("{}", turn_at(on_the_floor(exit)));
}

fn on_the_floor((row, column): Cell) -> Point {
    [2 * row as isize + 1, 2 * column as isize + 1, 0]
}

fn on_the_cube(corner: Cell, side: usize, face: usize, (row, column): Cell) -> Point {
    let (far, down, right) = (2 * side as isize, 2 * row as isize + 1, 2 * column as isize + 1);
    let [south, east, up] = match face {
        0 => [far - right, far, far - down],
        1 => [right, 0, far - down],
        2 => [far, right, far - down],
        3 => [0, far - right, far - down],
        _ => [down, right, far],
    };
    [2 * corner.0 as isize + south, 2 * corner.1 as isize + east, up]
}

/// Two cells touch if their centres are two half cells apart, in a plane or round an edge.
fn arrivals(open: &HashMap<Point, usize>, start: Point) -> HashMap<Point, usize> {
    let offsets = (0..125).map(|index| [index / 25 - 2, index / 5 % 5 - 2, index % 5 - 2]);
    let moves = Vec::from_iter(
        offsets.filter(|offset: &Point| offset.iter().map(|part| part.abs()).sum::<isize>() == 2),
    );
    let mut arrivals = HashMap::from([(start, 0)]);
    let mut queue = VecDeque::from([start]);
    while let Some(point) = queue.pop_front() {
        let turn = arrivals[&point] + 1;
        for next in moves.iter().map(|offset| [0, 1, 2].map(|axis| point[axis] + offset[axis])) {
            match open.get(&next).filter(|_| !arrivals.contains_key(&next)) {
                Some(&closing) if turn < closing => {
                    arrivals.insert(next, turn);
                    queue.push_back(next);
                }
                _ => {}
            }
        }
    }
    arrivals
}

fn beside((row, column): Cell, (down, right): (isize, isize), size: usize) -> Option<Cell> {
    let cell = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
    (cell.0 < size && cell.1 < size).then_some(cell)
}

fn cells(size: usize) -> impl Iterator<Item = Cell> {
    (0..size).flat_map(move |row| (0..size).map(move |column| (row, column)))
}

/// Prints on stderr under `--trace`.
fn trace(text: impl FnOnce() -> String) {
    static IS_ON: std::sync::OnceLock<bool> = std::sync::OnceLock::new();
    if *IS_ON.get_or_init(|| std::env::args().any(|word| word == "--trace")) {
        eprintln!("{}", text());
    }
}

fn rows(board: impl IntoIterator<Item = impl std::fmt::Debug>) -> String {
    board.into_iter().map(|row| format!("{row:?}\n")).collect()
}
