//! 17837 새로운 게임 2 (New Game 2)
//!
//! In each turn the pieces move in order, each carrying all that lie on it, and land on top of
//! what is there. On a red cell, those that arrive are turned upside down. A piece that faces a
//! blue cell or the edge turns round, and then moves unless it faces another. The game ends the
//! moment that four pieces share a cell. Print that turn, or -1 if it is not within 1,000.

const MAX_TURNS: usize = 1000;
const RED: usize = 1;
const BLUE: usize = 2;
/// Right, left, up and down, as the input numbers them. Opposite ways differ in their last bit.
const STEPS: [(isize, isize); 4] = [(0, 1), (0, -1), (-1, 0), (1, 0)];

type Cell = (usize, usize);

struct Piece {
    cell: Cell,
    facing: usize,
}

struct Game {
    colours: Vec<Vec<usize>>,
    pieces: Vec<Piece>,
    /// The pieces on each cell, from the bottom up.
    stacks: Vec<Vec<Vec<usize>>>,
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (size, count) = (next(), next());
    let colours = (0..size).map(|_| (0..size).map(|_| next()).collect()).collect();
    let mut game = Game { colours, pieces: Vec::new(), stacks: vec![vec![Vec::new(); size]; size] };
    for piece in 0..count {
        let (row, column) = (next() - 1, next() - 1);
        game.pieces.push(Piece { cell: (row, column), facing: next() - 1 });
        game.stacks[row][column].push(piece);
    }

    trace(|| format!("step 0, at the start\n{}", game.picture()));

    for turn in 1..=MAX_TURNS {
        for piece in 0..count {
            trace(|| format!("step {turn}, after piece {}", piece + 1));
            game.play(piece);
            trace(|| game.picture());
            if game.stack_under(piece).len() >= 4 {
                trace(|| "four or more pieces share that cell, so the game ends".into());
                return println!("{turn}");
            }
        }
    }
    trace(|| "1,000 turns have passed".into());
    println!("-1");
}

impl Game {
    fn play(&mut self, piece: usize) {
        if self.cell_ahead(piece).is_none() {
            trace(|| "it faces a blue cell or the edge, so it turns round".into());
            self.pieces[piece].facing ^= 1;
        }
        let Some((row, column)) = self.cell_ahead(piece) else {
            return trace(|| "it faces another, so it stays".into());
        };
        let stack = self.stack_under(piece);
        let level = stack.iter().position(|&other| other == piece).unwrap();
        let mut carried = stack.split_off(level);
        if self.colours[row][column] == RED {
            trace(|| "it lands on red, so those that arrive are turned upside down".into());
            carried.reverse();
        }
        for other in carried {
            self.pieces[other].cell = (row, column);
            self.stacks[row][column].push(other);
        }
        let numbers = self.stacks[row][column].iter().map(|piece| piece + 1);
        trace(|| {
            format!(
                "({}, {}) now has {:?}, from the bottom up",
                row + 1,
                column + 1,
                Vec::from_iter(numbers)
            )
        });
    }

    /// There is none where the piece faces a blue cell or the edge.
    fn cell_ahead(&self, piece: usize) -> Option<Cell> {
        let Piece { cell, facing } = self.pieces[piece];
        let row = cell.0.checked_add_signed(STEPS[facing].0)?;
        let column = cell.1.checked_add_signed(STEPS[facing].1)?;
        (*self.colours.get(row)?.get(column)? != BLUE).then_some((row, column))
    }

    fn picture(&self) -> String {
        let heights = self.stacks.iter().map(|row| Vec::from_iter(row.iter().map(Vec::len)));
        format!("the number of pieces on each cell:\n{}", rows(heights))
    }

    fn stack_under(&mut self, piece: usize) -> &mut Vec<usize> {
        let (row, column) = self.pieces[piece].cell;
        &mut self.stacks[row][column]
    }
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
