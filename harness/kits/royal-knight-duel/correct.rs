//! royal-knight-duel 왕실의 기사 대결 (Duel of the Royal Knights)
//!
//! A board has traps (1) and walls (2), and a wall all round it. Each knight is a rectangle with
//! some health. An order moves one knight a cell up (0), right, down or left (3):
//!
//! 1. It pushes every knight in its way, and those push on. If any of them would meet a wall, none
//!    moves. An order to a knight that has gone does nothing.
//! 2. Each pushed knight then loses one health for each trap under it, and goes at 0. The ordered
//!    knight loses nothing.
//!
//! Print the damage that the surviving knights have taken. A push may fork and join again, so all
//! who would move are gathered, once each, before any does.

const TRAP: usize = 1;
const WALL: usize = 2;
/// Up, right, down and left.
const WAYS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

type Cell = (usize, usize);

struct Knight {
    corner: Cell,
    height: usize,
    width: usize,
    health: usize,
    damage: usize,
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (size, count, orders) = (next(), next(), next());
    let board: Vec<Vec<usize>> = (0..size).map(|_| (0..size).map(|_| next()).collect()).collect();
    let mut knights = Vec::from_iter((0..count).map(|_| Knight {
        corner: (next() - 1, next() - 1),
        height: next(),
        width: next(),
        health: next(),
        damage: 0,
    }));
    trace(|| format!("step 0, at the start\n{}", picture(&knights, size)));

    for step in 1..=orders {
        let (ordered, way) = (next() - 1, WAYS[next()]);
        trace(|| format!("step {step}, after the order to knight {}", ordered + 1));
        for index in movers(&board, &knights, ordered, way) {
            let knight = &mut knights[index];
            knight.corner = beside(knight.corner, way, size).unwrap();
            if index != ordered {
                let traps =
                    knight.cells().filter(|&(row, column)| board[row][column] == TRAP).count();
                knight.damage += traps;
                let fate = if knight.is_alive() { "" } else { ", and goes" };
                trace(|| {
                    format!(
                        "knight {} is pushed to {}, loses {traps}{fate}",
                        index + 1,
                        place(knight.corner)
                    )
                });
            } else {
                trace(|| format!("it moves to {}, and loses nothing", place(knight.corner)));
            }
        }
        trace(|| picture(&knights, size));
    }
    println!(
        "{}",
        knights
            .iter()
            .filter(|knight| knight.is_alive())
            .map(|knight| knight.damage)
            .sum::<usize>()
    );
}

fn movers(
    board: &[Vec<usize>],
    knights: &[Knight],
    ordered: usize,
    way: (isize, isize),
) -> Vec<usize> {
    if !knights[ordered].is_alive() {
        trace(|| "that knight has gone".into());
        return Vec::new();
    }
    let numbers = numbers(knights, board.len());
    let (mut movers, mut pending) = (vec![ordered], vec![ordered]);
    while let Some(index) = pending.pop() {
        for cell in knights[index].cells() {
            let ahead = beside(cell, way, board.len()).filter(|cell| board[cell.0][cell.1] != WALL);
            let Some((row, column)) = ahead else {
                trace(|| format!("a wall stops knight {}, so nobody moves", index + 1));
                return Vec::new();
            };
            if let Some(other) =
                numbers[row][column].checked_sub(1).filter(|other| !movers.contains(other))
            {
                movers.push(other);
                pending.push(other);
            }
        }
    }
    movers
}

impl Knight {
    fn is_alive(&self) -> bool {
        self.damage < self.health
    }

    fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        let (top, left) = self.corner;
        (top..top + self.height)
            .flat_map(move |row| (left..left + self.width).map(move |column| (row, column)))
    }
}

fn numbers(knights: &[Knight], size: usize) -> Vec<Vec<usize>> {
    let mut numbers = vec![vec![0; size]; size];
    for (number, knight) in (1..).zip(knights).filter(|(_, knight)| knight.is_alive()) {
        knight.cells().for_each(|(row, column)| numbers[row][column] = number);
    }
    numbers
}

fn picture(knights: &[Knight], size: usize) -> String {
    format!("the knight on each cell:\n{}", rows(numbers(knights, size)))
}

fn beside((row, column): Cell, (down, right): (isize, isize), size: usize) -> Option<Cell> {
    let cell = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
    (cell.0 < size && cell.1 < size).then_some(cell)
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
