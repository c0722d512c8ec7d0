//! 14500 테트로미노 (Tetromino)
//!
//! One tetromino is laid on an N × M sheet of numbers. It may be turned and flipped. Print the
//! largest sum of the four numbers that it covers.

use std::collections::BTreeSet;

/// Rows and columns from the top left corner of the box round it.
type Shape = [(usize, usize); 4];

const TETROMINOES: [(char, Shape); 5] = [
    ('I', [(0, 0), (0, 1), (0, 2), (0, 3)]),
    ('O', [(0, 0), (0, 1), (1, 0), (1, 1)]),
    ('L', [(0, 0), (1, 0), (2, 0), (2, 1)]),
    ('S', [(0, 0), (1, 0), (1, 1), (2, 1)]),
    ('T', [(0, 0), (0, 1), (0, 2), (1, 1)]),
];

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (height, width) = (next(), next());
    let sheet: Vec<Vec<usize>> =
        (0..height).map(|_| (0..width).map(|_| next()).collect()).collect();
    trace(|| format!("step 0, before the best place of each tetromino\n{}", picture(&sheet)));

    let mut largest = 0;
    for (step, (name, shape)) in (1..).zip(TETROMINOES) {
        let places = orientations(shape).into_iter().map(|shape| best_place(&sheet, shape));
        let (sum, cells) = places.max().unwrap();
        trace(|| format!("step {step}, the best {name}"));
        trace(|| {
            format!("it covers {:?} for {sum}", cells.map(|(row, column)| (row + 1, column + 1)))
        });
        largest = largest.max(sum);
    }
    println!("{largest}");
}

/// Two flips in turn, top to bottom and over the diagonal, pass through all eight.
fn orientations(mut shape: Shape) -> BTreeSet<Shape> {
    let mut all = BTreeSet::new();
    for flip in 0..8 {
        let bottom = shape.iter().map(|&(row, _)| row).max().unwrap();
        shape = shape.map(
            |(row, column)| if flip % 2 == 0 { (bottom - row, column) } else { (column, row) },
        );
        shape.sort();
        all.insert(shape);
    }
    all
}

/// The largest sum, and the cells that give it.
fn best_place(sheet: &[Vec<usize>], shape: Shape) -> (usize, Shape) {
    let bottom = shape.iter().map(|&(row, _)| row).max().unwrap();
    let right = shape.iter().map(|&(_, column)| column).max().unwrap();
    let mut best = (0, shape);
    for top in 0..sheet.len() - bottom {
        for left in 0..sheet[0].len() - right {
            let sum = shape.iter().map(|&(row, column)| sheet[top + row][left + column]).sum();
            if sum > best.0 {
                best = (sum, shape.map(|(row, column)| (top + row, left + column)));
            }
        }
    }
    best
}

/// Prints on stderr under `--trace`.
fn trace(text: impl FnOnce() -> String) {
    static IS_ON: std::sync::OnceLock<bool> = std::sync::OnceLock::new();
    if *IS_ON.get_or_init(|| std::env::args().any(|word| word == "--trace")) {
        eprintln!("{}", text());
    }
}

fn picture(board: impl IntoIterator<Item = impl std::fmt::Debug>) -> String {
    let rows: String = board.into_iter().map(|row| format!("{row:?}\n")).collect();
    format!("the number on each cell:\n{rows}")
}
