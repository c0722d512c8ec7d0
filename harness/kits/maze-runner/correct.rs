//! maze-runner 메이즈 러너 (Maze Runner)
//!
//! A maze has walls of strength 1 to 9, people and an exit. In each of K seconds:
//!
//! 1. Each person moves to a side neighbour that has no wall and is nearer to the exit, preferring
//!    up or down. One who reaches the exit leaves, and the game ends when all have.
//! 2. The smallest square that holds the exit and a person turns 90° clockwise, the first in reading
//!    order on a tie. Each wall in it loses 1.
//!
//! Print how many moves were made, and then the exit's cell. People and the exit turn with the
//! square, so one function maps every cell, and nothing but walls is kept on the grid.

/// Up, down, left and right.
const WAYS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

type Cell = (usize, usize);

#[derive(Clone, Copy)]
struct Square {
    corner: Cell,
    side: usize,
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (size, count, seconds) = (next(), next(), next());
    let mut walls: Vec<Vec<usize>> =
        (0..size).map(|_| (0..size).map(|_| next()).collect()).collect();
    let mut people = Vec::from_iter((0..count).map(|_| (next() - 1, next() - 1)));
    let mut exit = (next() - 1, next() - 1);
    trace(|| format!("step 0, at the start\n{}", picture(&walls, &people)));

    let mut moves = 0;
    for second in 1..=seconds {
        trace(|| format!("step {second}, after moving"));
        for person in &mut people {
            let is_better = |&cell: &Cell| {
                walls[cell.0][cell.1] == 0 && apart(cell, exit) < apart(*person, exit)
            };
            match neighbours(*person, size).find(is_better) {
                Some(cell) => {
                    let fate = if cell == exit { ", and is out" } else { "" };
                    trace(|| {
                        format!("somebody goes from {} to {}{fate}", place(*person), place(cell))
                    });
                    (*person, moves) = (cell, moves + 1);
                }
                None => trace(|| format!("walls hold somebody at {}", place(*person))),
            }
        }
        people.retain(|&person| person != exit);
        trace(|| picture(&walls, &people));
        let Some(square) = smallest_square(size, &people, exit) else {
            trace(|| "everybody is out".into());
            break;
        };
        let before = walls.clone();
        for cell in cells(size).filter(|&cell| square.holds(cell)) {
            let (row, column) = square.turned(cell);
            walls[row][column] = before[cell.0][cell.1].saturating_sub(1);
        }
        people.iter_mut().for_each(|person| *person = square.turned(*person));
        exit = square.turned(exit);
        trace(|| format!("step {second}, after turning\n{}", picture(&walls, &people)));
        trace(|| {
            format!(
                "the square of side {} from {} turns, and the exit goes to {}",
                square.side,
                place(square.corner),
                place(exit)
            )
        });
    }
    println!("{moves}\n{} {}", exit.0 + 1, exit.1 + 1);
}

fn smallest_square(size: usize, people: &[Cell], exit: Cell) -> Option<Square> {
    let mut squares = (2..=size)
        .flat_map(|side| cells(size + 1 - side).map(move |corner| Square { corner, side }));
    squares.find(|square| square.holds(exit) && people.iter().any(|&person| square.holds(person)))
}

impl Square {
    fn holds(self, (row, column): Cell) -> bool {
        let (top, left) = self.corner;
        (top..top + self.side).contains(&row) && (left..left + self.side).contains(&column)
    }

    fn turned(self, (row, column): Cell) -> Cell {
        let (top, left) = self.corner;
        match self.holds((row, column)) {
            true => (top + column - left, left + self.side - 1 - (row - top)),
            false => (row, column),
        }
    }
}

fn picture(walls: &[Vec<usize>], people: &[Cell]) -> String {
    format!(
        "the strength of each wall:\n{}the number of people on each cell:\n{}",
        rows(walls),
        counts(walls.len(), people.iter().copied())
    )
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

fn apart(one: Cell, other: Cell) -> usize {
    one.0.abs_diff(other.0) + one.1.abs_diff(other.1)
}

fn counts(size: usize, places: impl IntoIterator<Item = Cell>) -> String {
    let mut counts = vec![vec![0; size]; size];
    places.into_iter().for_each(|(row, column)| counts[row][column] += 1);
    rows(counts)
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
