//! Title: 마법사 상어와 파이어볼 (Fireballs)
//! Judge: https://acmicpc.net/problem/20056
//! Limits: 1 s, 512 MB
//!
//! Submit this file at https://acmicpc.net/submit/20056 as Rust 2021.
//!
//! Three things keep a move cheap:
//!
//! - A merge needs only sums, so a cell holds a running `Pile`, and there is no list of fireballs.
//!   A move empties each pile of one grid and launches its loner, or its four pieces, at another.
//! - Going s cells up is going N - s % N cells down. So every step is at most N down and N right,
//!   and wrapping is one subtraction, not a division.
//! - Every meeting loses mass, and after N moves a fireball is back where it was. If N moves in a
//!   row lose nothing, no later move does.
//!
//! Cost: O(K · N²) time at worst, O(N²) memory. Tested on golden files and against a model that
//! moves every fireball by itself.

use std::io::{self, Read};
use std::mem;
use std::ops::RangeInclusive;
use std::process::ExitCode;

/// Keeps the grids within the memory limit.
const MAX_SIDE: u32 = 1000;
/// This many masses or speeds of this size add up within a `u32`.
const MAX_VALUE: u32 = u16::MAX as u32;

/// A cell, or a step of so many rows down and columns right.
#[derive(Clone, Copy, Default)]
struct Vector {
    row: u16,
    column: u16,
}

/// The sums over the fireballs on one cell. A fireball is a pile of one.
#[derive(Clone, Copy, Default)]
struct Pile {
    count: u16,
    diagonals: u16,
    mass: u32,
    speed: u32,
    /// Of the last to land, so it matters only in a pile of one.
    step: Vector,
}

/// The fireballs after a move, before they merge.
struct Grid {
    side: u16,
    piles: Vec<Pile>,
    /// The first `occupied_count` are the cells whose piles are not empty.
    occupied: Vec<Vector>,
    occupied_count: usize,
}

fn main() -> ExitCode {
    match solve() {
        Ok(mass) => {
            println!("{mass}");
            ExitCode::SUCCESS
        }
        Err(cause) => {
            eprintln!("bad input: {cause}");
            ExitCode::FAILURE
        }
    }
}

fn solve() -> Result<u32, String> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    let text = String::from_utf8_lossy(&bytes);
    let words = &mut text.trim_start_matches('\u{feff}').split_whitespace();

    let side = read(words, "the grid size N", 1..=MAX_SIDE)?;
    let count = read(words, "the fireball count M", 0..=MAX_VALUE)?;
    let moves = read(words, "the move count K", 0..=u32::MAX)?;
    let mut grid = Grid::new(side as u16);
    let mut total_mass = 0;
    for _ in 0..count {
        let row = read(words, "a row", 1..=side)? as u16 - 1;
        let column = read(words, "a column", 1..=side)? as u16 - 1;
        let mass = read(words, "a mass", 0..=MAX_VALUE)?;
        let speed = read(words, "a speed", 0..=MAX_VALUE)?;
        let direction = read(words, "a direction", 0..=7)? as usize;
        let fireball = Pile {
            count: 1,
            diagonals: direction as u16 % 2,
            mass,
            speed,
            step: steps(grid.side, speed)[direction],
        };
        grid.launch(Vector { row, column }, fireball);
        total_mass += mass;
    }
    Ok(total_mass - lost_mass(grid, moves))
}

fn lost_mass(mut grid: Grid, moves: u32) -> u32 {
    let mut next = Grid::new(grid.side);
    let (mut lost, mut quiet_moves) = (0, 0);
    for _ in 0..moves {
        let lost_now = merge_and_launch(&mut grid, &mut next);
        mem::swap(&mut grid, &mut next);
        lost += lost_now;
        quiet_moves = if lost_now == 0 { quiet_moves + 1 } else { 0 };
        if quiet_moves == grid.side {
            break;
        }
    }
    lost
}

/// Empties `grid` into `next`, and returns the mass that merging lost.
fn merge_and_launch(grid: &mut Grid, next: &mut Grid) -> u32 {
    let mut lost = 0;
    for &cell in &grid.occupied[..mem::take(&mut grid.occupied_count)] {
        let pile = mem::take(&mut grid.piles[index(cell, grid.side)]);
        if pile.count == 1 {
            next.launch(cell, pile);
            continue;
        }
        let mass = pile.mass / 5;
        lost += pile.mass - 4 * mass;
        if mass == 0 {
            continue;
        }
        let speed = pile.speed / u32::from(pile.count);
        let is_mixed = (1..pile.count).contains(&pile.diagonals);
        let steps = steps(grid.side, speed);
        for quarter in 0..4 {
            let piece = Pile {
                count: 1,
                diagonals: u16::from(is_mixed),
                mass,
                speed,
                step: steps[2 * quarter + usize::from(is_mixed)],
            };
            next.launch(cell, piece);
        }
    }
    lost
}

impl Grid {
    fn new(side: u16) -> Self {
        let cells = usize::from(side).pow(2);
        Grid {
            side,
            piles: vec![Pile::default(); cells],
            occupied: vec![Vector::default(); cells + 1],
            occupied_count: 0,
        }
    }

    /// Moves a fireball one step, onto the pile that is there.
    fn launch(&mut self, from: Vector, fireball: Pile) {
        // Inside the grid the subtraction overflows to a huge number, which `min` ignores.
        let wrap = |at: u16| at.min(at.wrapping_sub(self.side));
        let cell = Vector {
            row: wrap(from.row + fireball.step.row),
            column: wrap(from.column + fireball.step.column),
        };
        let pile = &mut self.piles[index(cell, self.side)];
        // Meetings are unpredictable, so writing always and counting sometimes beats an `if`.
        self.occupied[self.occupied_count] = cell;
        self.occupied_count += usize::from(pile.count == 0);
        pile.count += 1;
        pile.diagonals += fireball.diagonals;
        pile.mass += fireball.mass;
        pile.speed += fireball.speed;
        pile.step = fireball.step;
    }
}

fn index(cell: Vector, side: u16) -> usize {
    usize::from(cell.row) * usize::from(side) + usize::from(cell.column)
}

/// One move's step in each of the eight directions.
fn steps(side: u16, speed: u32) -> [Vector; 8] {
    let ahead = speed as u16 % side;
    let back = side - ahead;
    let rows = [back, back, 0, ahead, ahead, ahead, 0, back];
    let columns = [0, ahead, ahead, ahead, 0, back, back, back];
    std::array::from_fn(|direction| Vector { row: rows[direction], column: columns[direction] })
}

fn read<'a>(
    words: &mut impl Iterator<Item = &'a str>,
    what: &str,
    range: RangeInclusive<u32>,
) -> Result<u32, String> {
    let word = words.next().ok_or_else(|| format!("expected {what}, but the input ended"))?;
    let number = word.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("expected {what} in {range:?}, found {word:?}"))
}
