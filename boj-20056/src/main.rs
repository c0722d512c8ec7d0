//! Title: 마법사 상어와 파이어볼 (Fireballs)
//! Judge: https://acmicpc.net/problem/20056
//! Limits: 1 s, 512 MB
//!
//! Submit this file at https://acmicpc.net/submit/20056 as Rust 2021.
//!
//! Three things keep a move cheap:
//!
//! - A merge needs only sums, so a cell holds a running `Pile`, not a list of fireballs.
//! - Going s cells up is going N - s % N cells down, so every step is at most N down and N right.
//!   Number the cells row * 2N + column. A step is then one addition, which lands in one of four
//!   copies of the grid, and a table leads back to the first copy. Moving never divides.
//! - After N moves a fireball is back where it was. If N moves in a row bring no meeting, no
//!   later move does, and the mass is final.
//!
//! Cost: O(K · N²) time at worst, O(N²) memory. Tested on golden files and against a model that
//! keeps a list per cell.

use std::io::{self, Read};
use std::mem;
use std::ops::RangeInclusive;
use std::process::ExitCode;

/// Keeps the tables within the memory limit.
const MAX_SIDE: u32 = 1000;
/// This many masses or speeds of this size add up within a `u32`.
const MAX_VALUE: u32 = u16::MAX as u32;

#[derive(Clone, Copy)]
struct Fireball {
    cell: u32,
    step: u32,
    mass: u32,
    speed: u16,
    is_diagonal: bool,
}

/// The sums over the fireballs that landed on one cell.
#[derive(Clone, Copy, Default)]
struct Pile {
    count: u32,
    diagonals: u32,
    mass: u32,
    speed: u32,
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
    io::stdin()
        .read_to_end(&mut bytes)
        .map_err(|error| error.to_string())?;
    let text = String::from_utf8_lossy(&bytes);
    let words = &mut text.trim_start_matches('\u{feff}').split_whitespace();

    let side = read(words, "the grid size N", 1..=MAX_SIDE)?;
    let count = read(words, "the fireball count M", 0..=MAX_VALUE)?;
    let moves = read(words, "the move count K", 0..=u32::MAX)?;
    let mut fireballs = Vec::with_capacity(2 * count as usize);
    for _ in 0..count {
        let row = read(words, "a row", 1..=side)? - 1;
        let column = read(words, "a column", 1..=side)? - 1;
        let mass = read(words, "a mass", 0..=MAX_VALUE)?;
        let speed = read(words, "a speed", 0..=MAX_VALUE)?;
        let direction = read(words, "a direction", 0..=7)?;
        fireballs.push(Fireball {
            cell: row * 2 * side + column,
            step: steps(side, speed)[direction as usize],
            mass,
            speed: speed as u16,
            is_diagonal: direction % 2 == 1,
        });
    }

    simulate(&mut fireballs, side, moves);
    Ok(fireballs.iter().map(|fireball| fireball.mass).sum())
}

fn simulate(fireballs: &mut Vec<Fireball>, side: u32, moves: u32) {
    let wrap = wrap_table(side);
    let mut piles = vec![Pile::default(); wrap.len() / 2];
    let mut meeting_cells = vec![0; piles.len()];
    let mut quiet_moves = 0;
    for _ in 0..moves {
        let meetings = fly(fireballs, &wrap, &mut piles, &mut meeting_cells);
        keep_loners(fireballs, &mut piles);
        for &cell in &meeting_cells[..meetings] {
            split(mem::take(&mut piles[cell as usize]), cell, side, fireballs);
        }
        quiet_moves = if meetings == 0 { quiet_moves + 1 } else { 0 };
        if quiet_moves == side {
            break;
        }
    }
}

/// For each cell of the 2N × 2N grid, its twin in the top left N × N.
fn wrap_table(side: u32) -> Vec<u32> {
    let mut wrap = Vec::new();
    for row in 0..2 * side {
        let first = row % side * 2 * side;
        wrap.extend((first..first + side).chain(first..first + side));
    }
    wrap
}

/// What one move adds to a cell's number, for each direction.
fn steps(side: u32, speed: u32) -> [u32; 8] {
    let east = speed % side;
    let west = side - east;
    let (south, north) = (east * 2 * side, west * 2 * side);
    [
        north,
        north + east,
        east,
        south + east,
        south,
        south + west,
        west,
        north + west,
    ]
}

/// Moves every fireball onto a pile, lists the cells where several meet, and returns their count.
fn fly(fireballs: &mut [Fireball], wrap: &[u32], piles: &mut [Pile], met: &mut [u32]) -> usize {
    let mut meetings = 0;
    for fireball in fireballs {
        fireball.cell = wrap[(fireball.cell + fireball.step) as usize];
        let pile = &mut piles[fireball.cell as usize];
        pile.count += 1;
        pile.diagonals += u32::from(fireball.is_diagonal);
        pile.mass += fireball.mass;
        pile.speed += u32::from(fireball.speed);
        // Meetings are unpredictable, so writing always and counting sometimes beats an `if`.
        met[meetings] = fireball.cell;
        meetings += usize::from(pile.count == 2);
    }
    meetings
}

/// Drops the fireballs that met, again without an `if`, and clears the piles of the others.
fn keep_loners(fireballs: &mut Vec<Fireball>, piles: &mut [Pile]) {
    let mut kept = 0;
    for index in 0..fireballs.len() {
        let fireball = fireballs[index];
        fireballs[kept] = fireball;
        kept += usize::from(piles[fireball.cell as usize].count == 1);
    }
    fireballs.truncate(kept);
    for fireball in fireballs {
        piles[fireball.cell as usize] = Pile::default();
    }
}

fn split(pile: Pile, cell: u32, side: u32, fireballs: &mut Vec<Fireball>) {
    let mass = pile.mass / 5;
    if mass == 0 {
        return;
    }
    let speed = pile.speed / pile.count;
    let is_mixed = (1..pile.count).contains(&pile.diagonals);
    let steps = steps(side, speed);
    fireballs.extend((0..4).map(|piece| Fireball {
        cell,
        step: steps[2 * piece + usize::from(is_mixed)],
        mass,
        speed: speed as u16,
        is_diagonal: is_mixed,
    }));
}

fn read<'a>(
    words: &mut impl Iterator<Item = &'a str>,
    what: &str,
    range: RangeInclusive<u32>,
) -> Result<u32, String> {
    let word = words
        .next()
        .ok_or_else(|| format!("expected {what}, but the input ended"))?;
    let number = word.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("expected {what} in {range:?}, found {word:?}"))
}
