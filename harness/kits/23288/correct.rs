//! 23288 주사위 굴리기 2 (Rolling a Die 2)
//!
//! A die starts in the top left cell heading east, with 1 on top, 2 to the north and 3 to the east.
//! In each move it rolls one cell, turning back first if there is no cell ahead. It scores that
//! cell's number, times the size of the connected area of equal numbers round it. Then it turns
//! clockwise if its bottom face is greater than the cell's number, and anticlockwise if it is
//! less. Print the score.

use std::cmp::Ordering;

/// Clockwise from east.
const STEPS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const WAYS: [&str; 4] = ["east", "south", "west", "north"];

type Cell = (usize, usize);

/// Opposite faces add up to 7, so three faces tell all.
#[derive(Clone, Copy)]
struct Die {
    top: usize,
    north: usize,
    east: usize,
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (height, width, moves) = (next(), next(), next());
    let map: Vec<Vec<usize>> = (0..height).map(|_| (0..width).map(|_| next()).collect()).collect();

    trace(|| format!("step 0, at the start\nthe map:\n{}", rows(&map)));

    let mut die = Die { top: 1, north: 2, east: 3 };
    let mut cell = (0, 0);
    let mut heading = 0;
    let mut score = 0;
    for step in 1..=moves {
        trace(|| format!("step {step}, after rolling"));
        if beside(&map, cell, heading).is_none() {
            trace(|| "there is no cell ahead, so it turns back".into());
            heading = (heading + 2) % 4;
        }
        cell = beside(&map, cell, heading).unwrap();
        die = rolled(die, heading);
        let number = map[cell.0][cell.1];
        let area = area_size(&map, cell);
        score += number * area;
        trace(|| {
            format!(
                "on ({}, {}) it scores {number} × {area}, which makes {score}",
                cell.0 + 1,
                cell.1 + 1
            )
        });
        heading = match (7 - die.top).cmp(&number) {
            Ordering::Greater => (heading + 1) % 4,
            Ordering::Less => (heading + 3) % 4,
            Ordering::Equal => heading,
        };
        trace(|| picture(die));
        trace(|| format!("its bottom face is {}, so it heads {} next", 7 - die.top, WAYS[heading]));
    }
    println!("{score}");
}

fn beside(map: &[Vec<usize>], (row, column): Cell, heading: usize) -> Option<Cell> {
    let row = row.checked_add_signed(STEPS[heading].0)?;
    let column = column.checked_add_signed(STEPS[heading].1)?;
    (row < map.len() && column < map[0].len()).then_some((row, column))
}

fn rolled(die: Die, heading: usize) -> Die {
    match heading {
        0 => Die { east: die.top, top: 7 - die.east, ..die },
        1 => Die { top: die.north, north: 7 - die.top, ..die },
        2 => Die { top: die.east, east: 7 - die.top, ..die },
        _ => Die { north: die.top, top: 7 - die.north, ..die },
    }
}

fn area_size(map: &[Vec<usize>], start: Cell) -> usize {
    let mut is_counted = vec![vec![false; map[0].len()]; map.len()];
    let mut pending = vec![start];
    let mut size = 0;
    while let Some((row, column)) = pending.pop() {
        if map[row][column] == map[start.0][start.1] && !is_counted[row][column] {
            is_counted[row][column] = true;
            size += 1;
            pending.extend((0..4).filter_map(|heading| beside(map, (row, column), heading)));
        }
    }
    size
}

/// The die is unfolded as in the statement, with its top in the middle and its bottom last.
fn picture(Die { top, north, east }: Die) -> String {
    let net = [[0, north, 0], [7 - east, top, east], [0, 7 - north, 0], [0, 7 - top, 0]];
    format!("the die, unfolded (its top is in the middle, and its bottom last):\n{}", rows(net))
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
