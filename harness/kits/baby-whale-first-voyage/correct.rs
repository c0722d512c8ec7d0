//! baby-whale-first-voyage 아기 고래의 첫 항해 (The Baby Whale's First Voyage)
//!
//! A whale faces up (1), down, left or right (4) in a sea with reefs (1). Until it has been on every
//! cell of the sea:
//!
//! 1. It moves to a new cell beside it if it can: ahead, or else to its left, its right or behind.
//! 2. Otherwise it swims to the nearest new cell, the first in reading order on a tie, by a shortest
//!    way that prefers left, down, right and up. It ends up facing the way of its last move.
//!
//! Print each cell as it is first reached, the start included. The way matters only for its last
//! move, and is read from a second search, which starts at the goal.

const REEF: usize = 1;
const VISITED: usize = 2;
/// Left, down, right and up.
const WAYS: [(isize, isize); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];
const NAMES: [&str; 4] = ["left", "down", "right", "up"];

type Cell = (usize, usize);
type Sea = Vec<Vec<usize>>;

#[derive(Clone, Copy)]
struct Whale {
    cell: Cell,
    facing: usize,
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let size = next();
    let start = Whale { cell: (next() - 1, next() - 1), facing: [3, 1, 0, 2][next() - 1] };
    let mut sea: Sea = (0..size).map(|_| (0..size).map(|_| next()).collect()).collect();
    let (mut whale, mut step) = (Some(start), 0);
    let mut voyage = String::new();
    while let Some(now @ Whale { cell, facing }) = whale {
        sea[cell.0][cell.1] = VISITED;
        voyage += &format!("{} {}\n", cell.0 + 1, cell.1 + 1);
        trace(|| {
            format!("step {step}, {}", if step == 0 { "at the start" } else { "after moving" })
        });
        trace(|| {
            format!(
                "the sea (1 is a reef, and 2 visited):\n{}the whale is at {}, facing {}",
                rows(&sea),
                place(cell),
                NAMES[facing]
            )
        });
        whale = explore(&sea, now).or_else(|| swim(&sea, now));
        step += 1;
    }
    print!("{voyage}");
}

/// The ways go anticlockwise, so one more is a turn to the left.
fn explore(sea: &Sea, whale: Whale) -> Option<Whale> {
    [0, 1, 3, 2].into_iter().find_map(|turn| {
        let facing = (whale.facing + turn) % 4;
        let cell = beside(whale.cell, WAYS[facing], sea.len())?;
        (sea[cell.0][cell.1] == 0).then_some(Whale { cell, facing })
    })
}

fn swim(sea: &Sea, mut whale: Whale) -> Option<Whale> {
    let from = |start| distances(sea.len(), start, |(row, column)| sea[row][column] != REEF);
    let from_here = from(whale.cell);
    let new = cells(sea.len()).filter(|&(row, column)| sea[row][column] == 0);
    let (length, goal) = new.filter_map(|cell| Some((from_here[cell.0][cell.1]?, cell))).min()?;
    trace(|| format!("no cell beside it is new, so it will swim {length} to {}", place(goal)));
    let to_the_goal = from(goal);
    for left in (0..length).rev() {
        whale = (0..4).find_map(|facing| {
            let cell = beside(whale.cell, WAYS[facing], sea.len())?;
            (to_the_goal[cell.0][cell.1] == Some(left)).then_some(Whale { cell, facing })
        })?;
    }
    Some(whale)
}

/// The fewest steps from the start to each cell, through open cells only.
fn distances(size: usize, start: Cell, is_open: impl Fn(Cell) -> bool) -> Vec<Vec<Option<usize>>> {
    let mut distances = vec![vec![None; size]; size];
    distances[start.0][start.1] = Some(0);
    let mut queue = std::collections::VecDeque::from([(start, 0)]);
    while let Some((cell, steps)) = queue.pop_front() {
        for (row, column) in neighbours(cell, size) {
            if distances[row][column].is_none() && is_open((row, column)) {
                distances[row][column] = Some(steps + 1);
                queue.push_back(((row, column), steps + 1));
            }
        }
    }
    distances
}

fn neighbours(cell: Cell, size: usize) -> impl Iterator<Item = Cell> {
    WAYS.into_iter().filter_map(move |way| beside(cell, way, size))
}

fn beside((row, column): Cell, (down, right): (isize, isize), size: usize) -> Option<Cell> {
    let cell = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
    (cell.0 < size && cell.1 < size).then_some(cell)
}

fn cells(size: usize) -> impl Iterator<Item = Cell> {
    (0..size).flat_map(move |row| (0..size).map(move |column| (row, column)))
}

fn place((row, column): Cell) -> String {
    format!("({}, {})", row + 1, column + 1)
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
