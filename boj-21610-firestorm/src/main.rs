//! Title: 마법사 상어와 파이어스톰 (Firestorm)
//! Judge: https://acmicpc.net/problem/20058
//! Limits: 1 s, 512 MB
//! Variant: glacier
//!
//! Submit this file at https://acmicpc.net/submit/20058 as Rust 2021. The 21610 in the folder's
//! name is a different problem.
//!
//! The grid is held as bit planes: plane p has bit p of every cell, one `u64` per row, so each
//! operation handles a whole row. The top plane says which cells have ice; see `to_planes`.
//!
//! The one way to move ice is to send every block's quadrants one place round, unturned:
//!
//! ```text
//!     A B      C A
//!     C D  ->  D B
//! ```
//!
//! At level L that is the glacier rule. At all levels from 1 to L, it is Firestorm's 90° turn.
//!
//! Cost: O(Q · N · 2^N) word operations per plane. Tested on golden files and against a
//! cell-by-cell model.

use std::io::{self, Read};
use std::ops::RangeInclusive;
use std::process::ExitCode;
use std::str::SplitWhitespace as Words;

/// Judges pass no arguments: to paste the glacier rule, change this to `Rule::Glacier`.
const DEFAULT_RULE: Rule = Rule::Firestorm;

/// A row must fit in a `u64`.
const MAX_LEVEL: u32 = 6;
const MAX_SIDE: usize = 1 << MAX_LEVEL;
/// Rows melt in batches that fit in registers. Most batches have nothing to melt.
const BATCH: usize = 8;

/// Bit c of row r belongs to the cell (r, c).
///
/// A smaller grid is one block of a 64×64 that has no other ice. That is safe: no ice is the same
/// as no neighbour, and moves at levels above the grid's carry its block off whole, to a place
/// that is again aligned with every smaller block.
type Plane = [u64; MAX_SIDE];

struct Input {
    side: usize,
    /// Row by row.
    amounts: Vec<u32>,
    levels: Vec<u32>,
}

#[derive(Clone, Copy)]
enum Rule {
    Firestorm,
    Glacier,
}

#[derive(Clone, Copy)]
enum Way {
    Clockwise,
    Anticlockwise,
}

fn main() -> ExitCode {
    let glacier = std::env::args_os().any(|argument| argument == "--glacier");
    match read_input() {
        Ok(input) => {
            let (total, lump) = solve(&input, if glacier { Rule::Glacier } else { DEFAULT_RULE });
            println!("{total}\n{lump}");
            ExitCode::SUCCESS
        }
        Err(cause) => {
            eprintln!("bad input: {cause}");
            ExitCode::FAILURE
        }
    }
}

fn read_input() -> Result<Input, String> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    let text = String::from_utf8_lossy(&bytes);
    let words = &mut text.trim_start_matches('\u{feff}').split_whitespace();

    let grid_level = read(words, "N", 0..=MAX_LEVEL)?;
    let steps = read(words, "Q", 0..=u32::MAX)?;
    let side = 1 << grid_level;
    let mut input = Input { side, amounts: Vec::with_capacity(side * side), levels: Vec::new() };
    for _ in 0..side * side {
        input.amounts.push(read(words, "an amount of ice", 0..=u32::MAX)?);
    }
    for _ in 0..steps {
        input.levels.push(read(words, "a level", 0..=grid_level)?);
    }
    Ok(input)
}

/// Returns the total ice, and the cells of the largest lump.
fn solve(input: &Input, rule: Rule) -> (u64, u32) {
    let mut planes = to_planes(input);
    for &level in &input.levels {
        rotate(&mut planes, rule, level);
        melt(&mut planes);
    }
    (total_ice(&planes), largest_lump(*icy_cells(&planes)))
}

/// If the largest amount has b bits, a cell stores its amount plus 2^b - 1, in b + 1 planes. The
/// top bit is then set exactly when there is ice. With b = 3, amount 1 is 1000 and amount 0 is 0111.
fn to_planes(Input { side, amounts, .. }: &Input) -> Vec<Plane> {
    let largest = amounts.iter().copied().max().unwrap_or(0);
    let bits = (u32::BITS - largest.leading_zeros()) as usize;
    let bias = (1 << bits) - 1;
    let mut planes = vec![[0; MAX_SIDE]; bits + 1];
    for (row, amounts) in amounts.chunks(*side).enumerate() {
        for (bit, plane) in planes.iter_mut().enumerate() {
            let bit_of = |amount: u32| ((u64::from(amount) + bias) >> bit) & 1;
            plane[row] = amounts.iter().rfold(0, |later, &amount| 2 * later + bit_of(amount));
        }
    }
    planes
}

fn icy_cells(planes: &[Plane]) -> &Plane {
    &planes[planes.len() - 1]
}

fn rotate(planes: &mut [Plane], rule: Rule, level: u32) {
    // Clockwise at levels 1 to L, and anticlockwise at those above L, differ by a turn of the whole
    // grid. That changes neither the melting nor the answer, so we take the fewer moves.
    let (levels, way) = match rule {
        Rule::Glacier => (level..=level, Way::Clockwise),
        Rule::Firestorm if level <= MAX_LEVEL / 2 => (1..=level, Way::Clockwise),
        Rule::Firestorm => (level + 1..=MAX_LEVEL, Way::Anticlockwise),
    };
    // A constant size lets the compiler unroll and vectorise each level's loop.
    for level in levels {
        match level {
            1 => move_quadrants::<1>(planes, way),
            2 => move_quadrants::<2>(planes, way),
            3 => move_quadrants::<4>(planes, way),
            4 => move_quadrants::<8>(planes, way),
            5 => move_quadrants::<16>(planes, way),
            6 => move_quadrants::<32>(planes, way),
            _ => {}
        }
    }
}

/// Moves the quadrants of every block, where a quadrant is `HALF` cells wide.
fn move_quadrants<const HALF: usize>(planes: &mut [Plane], way: Way) {
    // The columns of the left quadrants: ...01010101, ...00110011, ...00001111 and so on.
    let left = u64::MAX / ((1 << HALF) + 1);
    for plane in planes {
        for band in plane.chunks_exact_mut(2 * HALF) {
            let (upper, lower) = band.split_at_mut(HALF);
            for (top, bottom) in upper.iter_mut().zip(lower) {
                let (a, b) = (*top & left, (*top >> HALF) & left);
                let (c, d) = (*bottom & left, (*bottom >> HALF) & left);
                (*top, *bottom) = match way {
                    Way::Clockwise => (c | (a << HALF), d | (b << HALF)),
                    Way::Anticlockwise => (b | (d << HALF), a | (c << HALF)),
                };
            }
        }
    }
}

fn melt(planes: &mut [Plane]) {
    // A copy, so that all cells melt at once, with an empty row above and below.
    let mut icy = [0; MAX_SIDE + 2];
    icy[1..=MAX_SIDE].copy_from_slice(icy_cells(planes));
    for first in (0..MAX_SIDE).step_by(BATCH) {
        let mut borrows: [u64; BATCH] = std::array::from_fn(|offset| {
            let row = first + offset;
            exposed_cells(icy[row], icy[row + 1], icy[row + 2])
        });
        if borrows.iter().fold(0, |any, borrow| any | borrow) == 0 {
            continue;
        }
        // Subtract 1 as on paper, from the lowest plane up. A borrow flips a bit, and goes on to
        // the next plane if that bit was 0, which is to say that it is now 1.
        for plane in planes.iter_mut() {
            for (bits, borrow) in plane[first..].iter_mut().zip(&mut borrows) {
                *bits ^= *borrow;
                *borrow &= *bits;
            }
        }
    }
}

/// The icy cells of a row that have fewer than three icy neighbours.
fn exposed_cells(above: u64, row: u64, below: u64) -> u64 {
    let (left, right) = (row << 1, row >> 1);
    let sheltered = (above & below & (left | right)) | (left & right & (above | below));
    row & !sheltered
}

/// Below its top bit, an icy cell stores its amount less one.
fn total_ice(planes: &[Plane]) -> u64 {
    let icy = icy_cells(planes);
    let count_icy = |plane: &Plane| -> u64 {
        let rows = plane.iter().zip(icy).map(|(bits, icy)| bits & icy);
        rows.map(|bits| u64::from(bits.count_ones())).sum()
    };
    let lower_bits = (0..planes.len() - 1).map(|bit| count_icy(&planes[bit]) << bit);
    lower_bits.sum::<u64>() + count_icy(icy)
}

fn largest_lump(mut unvisited: Plane) -> u32 {
    let mut largest = 0;
    for row in 0..MAX_SIDE {
        while unvisited[row] != 0 {
            let cell = 1 << unvisited[row].trailing_zeros();
            largest = largest.max(take_lump(&mut unvisited, row, cell));
        }
    }
    largest
}

/// Removes and counts all that is connected to the `reached` cells of a row.
fn take_lump(unvisited: &mut Plane, row: usize, reached: u64) -> u32 {
    let icy = unvisited.get(row).copied().unwrap_or(0);
    let (mut taken, mut wider) = (0, reached & icy);
    while wider != taken {
        taken = wider;
        wider = (taken | (taken << 1) | (taken >> 1)) & icy;
    }
    if taken == 0 {
        return 0;
    }
    unvisited[row] -= taken;
    taken.count_ones()
        + take_lump(unvisited, row.wrapping_sub(1), taken)
        + take_lump(unvisited, row + 1, taken)
}

fn read(words: &mut Words, what: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
    let word = words.next().ok_or_else(|| format!("expected {what}, but the input ended"))?;
    let number = word.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("expected {what} in {range:?}, found {word:?}"))
}
