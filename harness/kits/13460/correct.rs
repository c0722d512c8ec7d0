//! 13460 구슬 탈출 2 (Marble Escape 2)
//!
//! A board has walls (#), a hole (O), and a red and a blue marble. A tilt rolls both marbles until
//! they stop, and they never share a cell. The red one must fall into the hole, and the blue one
//! must not, even in the same tilt. Print the fewest tilts that do it, or -1 if ten do not.

use std::collections::{HashSet, VecDeque};

const MAX_TILTS: usize = 10;
const WAYS: [&str; 4] = ["up", "down", "left", "right"];

/// Cells are numbered row by row. A marble that has fallen in is on the hole's cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Marbles {
    red: usize,
    blue: usize,
}

struct Board {
    cells: Vec<u8>,
    width: usize,
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let lines: Vec<&str> = text.split_whitespace().skip(2).collect();
    let mut board = Board { cells: lines.concat().into_bytes(), width: lines[0].len() };
    let mut marbles = Marbles { red: board.take(b'R'), blue: board.take(b'B') };
    trace(|| format!("step 0, at the start of one best play\n{}", board.picture(marbles)));

    let Some(tilts) = fewest_tilts(&board, marbles) else {
        trace(|| "no ten tilts get the red marble out and keep the blue one in".into());
        return println!("-1");
    };
    for (step, &way) in (1..).zip(&tilts) {
        marbles = board.tilted(marbles, way);
        trace(|| format!("step {step}, after tilting {}\n{}", WAYS[way], board.picture(marbles)));
        trace(|| {
            let [red, blue] = [marbles.red, marbles.blue].map(|cell| place(cell, board.width));
            let deed = if board.cells[marbles.red] == b'O' { "falls in" } else { "stops" };
            format!("red {deed} at {red}, and blue stops at {blue}")
        });
    }
    println!("{}", tilts.len());
}

/// A breadth-first search over the places of the two marbles.
fn fewest_tilts(board: &Board, start: Marbles) -> Option<Vec<usize>> {
    let mut seen = HashSet::from([start]);
    let mut queue = VecDeque::from([(start, Vec::new())]);
    while let Some((marbles, tilts)) = queue.pop_front() {
        if board.cells[marbles.red] == b'O' {
            return Some(tilts);
        }
        for way in (0..4).filter(|_| tilts.len() < MAX_TILTS) {
            let after = board.tilted(marbles, way);
            if board.cells[after.blue] != b'O' && seen.insert(after) {
                queue.push_back((after, [&tilts[..], &[way]].concat()));
            }
        }
    }
    None
}

impl Board {
    fn take(&mut self, marble: u8) -> usize {
        let cell = self.cells.iter().position(|&symbol| symbol == marble).unwrap();
        self.cells[cell] = b'.';
        cell
    }

    /// The red marble rolls twice, since the blue one may have been in its way.
    fn tilted(&self, Marbles { red, blue }: Marbles, way: usize) -> Marbles {
        let red = self.rolled(red, blue, way);
        let blue = self.rolled(blue, red, way);
        Marbles { red: self.rolled(red, blue, way), blue }
    }

    fn rolled(&self, mut cell: usize, other: usize, way: usize) -> usize {
        while self.cells[cell] != b'O' {
            let ahead = [cell - self.width, cell + self.width, cell - 1, cell + 1][way];
            if self.cells[ahead] == b'#' || (ahead == other && self.cells[ahead] != b'O') {
                break;
            }
            cell = ahead;
        }
        cell
    }

    fn picture(&self, Marbles { red, blue }: Marbles) -> String {
        let mut cells: Vec<char> = self.cells.iter().map(|&symbol| symbol.into()).collect();
        cells[blue] = 'B';
        if cells[red] != 'O' {
            cells[red] = 'R';
        }
        format!(
            "the marbles (R and B), the walls (#) and the hole (O):\n{}",
            rows(cells.chunks(self.width))
        )
    }
}

/// Cells are numbered row by row, and shown as the statement counts them.
fn place(cell: usize, width: usize) -> String {
    format!("({}, {})", cell / width + 1, cell % width + 1)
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
