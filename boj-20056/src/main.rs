//! Title: 마법사 상어와 파이어볼 (Fireballs)
//! Judge: https://acmicpc.net/problem/20056
//! Limits: 1 s, 512 MB
//!
//! Submit this file at https://acmicpc.net/submit/20056 as Rust 2021.
//!
//! A merge needs only sums, so each cell is a `Pile` that adds up whatever lands on it, and a
//! fireball is a pile of one. A move empties one grid of piles into another: a pile of one flies
//! on, and a larger one flies off as four pieces.
//!
//! Cost: O(K · N²) time at worst. Tested on golden files and against a ball-by-ball model.

use std::io::{self, Read};
use std::mem;
use std::ops::RangeInclusive;
use std::process::ExitCode;
use std::str::SplitWhitespace as Words;

/// This many masses or speeds of this size add up within a `u32`.
const MAX_VALUE: u32 = u16::MAX as u32;
/// For each direction, from 0 (up) clockwise to 7.
const ROW_STEPS: [i32; 8] = [-1, -1, 0, 1, 1, 1, 0, -1];
const COLUMN_STEPS: [i32; 8] = [0, 1, 1, 1, 0, -1, -1, -1];

/// Sums over the fireballs on one cell. In a pile of one they are that fireball's own values.
#[derive(Clone, Copy, Default)]
struct Pile {
    count: u32,
    mass: u32,
    speed: u32,
    /// Bit d is set if one of them heads in direction d.
    directions: u8,
}

#[derive(Clone, Copy, Default)]
struct Cell {
    row: u32,
    column: u32,
}

/// Fireballs that have landed, and have not merged yet.
struct Grid {
    side: u32,
    piles: Vec<Pile>,
    /// The first `listed` of these are the cells that have a pile.
    occupied: Vec<Cell>,
    listed: usize,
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

    let side = read(words, "the grid size N", 1..=1000)?;
    let count = read(words, "the fireball count M", 0..=MAX_VALUE)?;
    let moves = read(words, "the move count K", 0..=u32::MAX)?;
    let mut grid = Grid::new(side);
    for _ in 0..count {
        let row = read(words, "a row", 1..=side)? - 1;
        let column = read(words, "a column", 1..=side)? - 1;
        let mass = read(words, "a mass", 0..=MAX_VALUE)?;
        let speed = read(words, "a speed", 0..=MAX_VALUE)?;
        let direction = read(words, "a direction", 0..=7)?;
        // No merge comes before the first move, so it is made right away.
        grid.fly(Cell { row, column }, mass, speed, direction);
    }
    Ok(match moves {
        0 => grid.piles.iter().map(|pile| pile.mass).sum(),
        _ => simulate(grid, moves - 1).piles.iter().map(Pile::mass_after_merging).sum(),
    })
}

fn simulate(mut grid: Grid, moves: u32) -> Grid {
    let mut next = Grid::new(grid.side);
    let mut quiet_moves = 0;
    for _ in 0..moves {
        quiet_moves += 1;
        for &cell in &grid.occupied[..mem::take(&mut grid.listed)] {
            let pile = mem::take(&mut grid.piles[(cell.row * grid.side + cell.column) as usize]);
            if pile.count == 1 {
                next.fly(cell, pile.mass, pile.speed, pile.directions.trailing_zeros());
            } else {
                pile.split(cell, &mut next);
                quiet_moves = 0;
            }
        }
        mem::swap(&mut grid, &mut next);
        // After N moves a fireball is back where it was, so N without a meeting repeat for ever.
        if quiet_moves == grid.side {
            break;
        }
    }
    grid
}

impl Pile {
    /// Sends off four pieces, unless they have no mass and vanish.
    fn split(self, cell: Cell, next: &mut Grid) {
        if self.piece_mass() > 0 {
            let mean_speed = self.speed / self.count;
            for direction in self.piece_directions() {
                next.fly(cell, self.piece_mass(), mean_speed, direction);
            }
        }
    }

    fn piece_mass(&self) -> u32 {
        self.mass / 5
    }

    fn piece_directions(&self) -> [u32; 4] {
        let all_even = self.directions & 0b1010_1010 == 0;
        let all_odd = self.directions & 0b0101_0101 == 0;
        match all_even || all_odd {
            true => [0, 2, 4, 6],
            false => [1, 3, 5, 7],
        }
    }

    fn mass_after_merging(&self) -> u32 {
        match self.count {
            1 => self.mass,
            _ => 4 * self.piece_mass(),
        }
    }
}

impl Grid {
    fn new(side: u32) -> Self {
        let piles = vec![Pile::default(); (side * side) as usize];
        Grid { side, occupied: vec![Cell::default(); piles.len() + 1], listed: 0, piles }
    }

    /// Moves one fireball, and adds it to the pile that it lands on. The edges wrap round.
    fn fly(&mut self, from: Cell, mass: u32, speed: u32, direction: u32) {
        // On joined edges a step of -1 is one of N - 1, so no remainder is negative.
        let travel = |at, step| (at + self.side.wrapping_add_signed(step) * speed) % self.side;
        let row = travel(from.row, ROW_STEPS[direction as usize]);
        let column = travel(from.column, COLUMN_STEPS[direction as usize]);
        let pile = &mut self.piles[(row * self.side + column) as usize];
        // Always writing is faster than an `if` that the processor cannot predict.
        self.occupied[self.listed] = Cell { row, column };
        self.listed += usize::from(pile.count == 0);
        pile.count += 1;
        pile.mass += mass;
        pile.speed += speed;
        pile.directions |= 1 << direction;
    }
}

fn read(words: &mut Words, what: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
    let word = words.next().ok_or_else(|| format!("expected {what}, but the input ended"))?;
    let number = word.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("expected {what} in {range:?}, found {word:?}"))
}
