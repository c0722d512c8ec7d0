//! Title: 마법사 상어와 파이어볼 (Fireballs)
//! Judge: https://acmicpc.net/problem/20056
//! Limits: 1 s, 512 MB
//!
//! Submit this file at https://acmicpc.net/submit/20056 as Rust 2021.
//!
//! A merge needs only sums, so the fireballs that land on a cell are added up in its `Pile`. The
//! next move sends each pile on to a second grid, as the one fireball that it is or as four pieces.
//!
//! After N moves a fireball is back where it was. So veterans, which have flown N moves without a
//! meeting, will never meet one another. They rest in a `Timetable`, and only the others are moved.
//!
//! Cost: O(K · N²) time at worst, and N³ bits. Tested on golden files and against a model that
//! moves every fireball by itself.

use std::io::{self, Read};
use std::mem;
use std::ops::RangeInclusive;
use std::process::ExitCode;

/// Keeps the grids and the timetable within the memory limit.
const MAX_SIDE: u32 = 1000;
/// This many masses or speeds of this size add up within a `u32`.
const MAX_VALUE: u32 = u16::MAX as u32;
/// In a set of directions, bit d stands for direction d.
const EVEN_DIRECTIONS: u8 = 0b0101_0101;
const ODD_DIRECTIONS: u8 = 0b1010_1010;

struct Input {
    side: u16,
    moves: u32,
    fireballs: Vec<Fireball>,
}

struct Fireball {
    cell: Vector,
    mass: u16,
    speed: u16,
    direction: u8,
}

/// A cell, or a step of so many rows down and columns right.
#[derive(Clone, Copy, Default)]
struct Vector {
    row: u16,
    column: u16,
}

/// The fireballs that have landed on one cell, before they merge.
#[derive(Clone, Copy, Default)]
struct Pile {
    count: u16,
    /// The set of their directions.
    directions: u8,
    /// This and `speed` are sums.
    mass: u32,
    speed: u32,
    /// This and the next field matter only in a pile of one.
    step: Vector,
    was_alone_at_last_review: bool,
}

struct Grid {
    side: u16,
    piles: Vec<Pile>,
    /// One bit for each pile that is not empty. Late in a run, few are.
    occupied: Vec<u64>,
}

/// Where the veterans are in each of the N phases, which repeat for ever.
struct Timetable {
    /// Each with its cell in phase 0.
    veterans: Vec<(Vector, Pile)>,
    /// For each phase, one bit for each cell that a veteran is on.
    booked: Vec<Vec<u64>>,
}

fn main() -> ExitCode {
    match read_stdin().and_then(|bytes| parse(&bytes)) {
        Ok(input) => {
            println!("{}", solve(&input));
            ExitCode::SUCCESS
        }
        Err(cause) => {
            eprintln!("bad input: {cause}");
            ExitCode::FAILURE
        }
    }
}

fn parse(mut bytes: &[u8]) -> Result<Input, String> {
    let rest = &mut bytes;
    let side = read(rest, "the grid size N", 1..=MAX_SIDE)?;
    let count = read(rest, "the fireball count M", 0..=MAX_VALUE)?;
    let moves = read(rest, "the move count K", 0..=u32::MAX)?;
    let mut fireballs = Vec::with_capacity(count as usize);
    for _ in 0..count {
        let row = read(rest, "a row", 1..=side)? as u16 - 1;
        let column = read(rest, "a column", 1..=side)? as u16 - 1;
        fireballs.push(Fireball {
            cell: Vector { row, column },
            mass: read(rest, "a mass", 0..=MAX_VALUE)? as u16,
            speed: read(rest, "a speed", 0..=MAX_VALUE)? as u16,
            direction: read(rest, "a direction", 0..=7)? as u8,
        });
    }
    Ok(Input { side: side as u16, moves, fireballs })
}

fn solve(&Input { side, moves, ref fireballs }: &Input) -> u32 {
    if moves == 0 {
        return fireballs.iter().map(|fireball| u32::from(fireball.mass)).sum();
    }
    // The first move has no merge before it, and the last merge has no move after it.
    let (mut grid, mut next) = (Grid::new(side), Grid::new(side));
    for &Fireball { cell, mass, speed, direction } in fireballs {
        let (mass, speed) = (u32::from(mass), u32::from(speed));
        grid.fly(cell, Pile::single(mass, speed, direction, &steps(side, speed)));
    }
    let mut timetable = Timetable::new(side);
    for phase in (0..side).cycle().take(moves as usize - 1) {
        if phase == 0 {
            if grid.piles.iter().all(|pile| pile.count == 0 || pile.is_veteran()) {
                break;
            }
            review(&mut grid, &mut timetable);
        }
        merge_and_fly(&mut grid, &mut next);
        mem::swap(&mut grid, &mut next);
        timetable.wake_if_met(&mut grid, (phase + 1) % side);
    }
    let piles = grid.piles.iter().chain(timetable.veterans.iter().map(|(_, pile)| pile));
    piles.map(|pile| if pile.count == 1 { pile.mass } else { 4 * (pile.mass / 5) }).sum()
}

/// Empties `grid` into `next`.
fn merge_and_fly(grid: &mut Grid, next: &mut Grid) {
    let side = grid.side;
    grid.drain(|cell, pile| {
        if pile.count == 1 {
            next.fly(cell, pile);
        } else if pile.mass >= 5 {
            let (mass, speed) = (pile.mass / 5, pile.speed / u32::from(pile.count));
            let all_even = pile.directions & ODD_DIRECTIONS == 0;
            let all_odd = pile.directions & EVEN_DIRECTIONS == 0;
            let steps = steps(side, speed);
            // Two loops over constants compile to faster code than one over a chosen array.
            if all_even || all_odd {
                for direction in [0, 2, 4, 6] {
                    next.fly(cell, Pile::single(mass, speed, direction, &steps));
                }
            } else {
                for direction in [1, 3, 5, 7] {
                    next.fly(cell, Pile::single(mass, speed, direction, &steps));
                }
            }
        }
    });
}

/// Comes every N moves: it sends the veterans to rest, and notes who may be one next time.
fn review(grid: &mut Grid, timetable: &mut Timetable) {
    for (index, pile) in grid.piles.iter_mut().enumerate() {
        if pile.is_veteran() {
            timetable.book(Vector::of(index, grid.side), mem::take(pile), grid.side);
        }
        pile.was_alone_at_last_review = true;
    }
}

/// One move's step in each of the eight directions.
fn steps(side: u16, speed: u32) -> [Vector; 8] {
    // Going s cells up is going N - s % N cells down, so no step is negative or above N.
    let ahead = speed as u16 % side;
    let back = side - ahead;
    let rows = [back, back, 0, ahead, ahead, ahead, 0, back];
    let columns = [0, ahead, ahead, ahead, 0, back, back, back];
    std::array::from_fn(|direction| Vector { row: rows[direction], column: columns[direction] })
}

impl Pile {
    /// At a review: it was alone N moves ago too, and a merge since would have cleared the note.
    fn is_veteran(&self) -> bool {
        self.count == 1 && self.was_alone_at_last_review
    }

    fn single(mass: u32, speed: u32, direction: u8, steps: &[Vector; 8]) -> Self {
        let (directions, step) = (1 << direction, steps[usize::from(direction)]);
        Pile { count: 1, directions, mass, speed, step, was_alone_at_last_review: false }
    }
}

impl Vector {
    fn plus(self, step: Vector, side: u16) -> Vector {
        // A step is at most N, so one subtraction does the work of a slow division. Where none is
        // needed it wraps round to a huge number, which `min` passes over.
        let wrap = |at: u16| at.min(at.wrapping_sub(side));
        Vector { row: wrap(self.row + step.row), column: wrap(self.column + step.column) }
    }

    fn of(index: usize, side: u16) -> Vector {
        let (index, side) = (index as u32, u32::from(side));
        Vector { row: (index / side) as u16, column: (index % side) as u16 }
    }

    fn index(self, side: u16) -> usize {
        usize::from(self.row) * usize::from(side) + usize::from(self.column)
    }
}

impl Grid {
    fn new(side: u16) -> Self {
        let cells = usize::from(side).pow(2);
        Grid { side, piles: vec![Pile::default(); cells], occupied: vec![0; cells.div_ceil(64)] }
    }

    /// Takes each pile off the grid in turn, going by the lowest bit that is still set.
    fn drain(&mut self, mut visit: impl FnMut(Vector, Pile)) {
        for (word, bits) in self.occupied.iter_mut().enumerate() {
            let mut bits = mem::take(bits);
            while bits != 0 {
                let index = 64 * word + bits.trailing_zeros() as usize;
                visit(Vector::of(index, self.side), mem::take(&mut self.piles[index]));
                bits &= bits - 1;
            }
        }
    }

    fn fly(&mut self, from: Vector, fireball: Pile) {
        self.land(from.plus(fireball.step, self.side), fireball);
    }

    fn land(&mut self, cell: Vector, arrival: Pile) {
        let index = cell.index(self.side);
        let pile = &mut self.piles[index];
        pile.count += arrival.count;
        pile.directions |= arrival.directions;
        pile.mass += arrival.mass;
        pile.speed += arrival.speed;
        pile.step = arrival.step;
        pile.was_alone_at_last_review = arrival.was_alone_at_last_review;
        self.occupied[index / 64] |= 1 << (index % 64);
    }
}

impl Timetable {
    fn new(side: u16) -> Self {
        let no_cells = vec![0; usize::from(side).pow(2).div_ceil(64)];
        Timetable { veterans: Vec::new(), booked: vec![no_cells; usize::from(side)] }
    }

    fn book(&mut self, mut cell: Vector, veteran: Pile, side: u16) {
        self.veterans.push((cell, veteran));
        for cells in &mut self.booked {
            let index = cell.index(side);
            cells[index / 64] |= 1 << (index % 64);
            cell = cell.plus(veteran.step, side);
        }
    }

    /// If anything has landed where a veteran is, all the veterans return to the grid.
    fn wake_if_met(&mut self, grid: &mut Grid, phase: u16) {
        let side = grid.side;
        if self.booked[usize::from(phase)].iter().zip(&grid.occupied).any(|(a, b)| a & b != 0) {
            for (start, veteran) in mem::replace(self, Timetable::new(side)).veterans {
                let cell = (0..phase).fold(start, |cell, _| cell.plus(veteran.step, side));
                grid.land(cell, veteran);
            }
        }
    }
}

/// Bytes are read faster than text, so a BOM and Unicode's spaces are made plain spaces first.
fn read_stdin() -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    if !bytes.is_ascii() {
        let is_space = |character: char| character.is_whitespace() || character == '\u{feff}';
        bytes = String::from_utf8_lossy(&bytes).replace(is_space, " ").into_bytes();
    }
    Ok(bytes)
}

/// Takes the next number off the front of `rest`.
fn read(rest: &mut &[u8], what: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
    while let [0..=b' ', after @ ..] = rest {
        *rest = after;
    }
    let word = *rest;
    if let [b'+', b'0'..=b'9', ..] = word {
        *rest = &word[1..];
    }
    let mut number = 0_u64;
    while let [digit @ b'0'..=b'9', after @ ..] = rest {
        (number, *rest) = ((10 * number + u64::from(digit - b'0')).min(1 << 32), after);
    }
    let is_whole_word = !word.is_empty() && matches!(rest, [] | [0..=b' ', ..]);
    let number =
        u32::try_from(number).ok().filter(|number| is_whole_word && range.contains(number));
    number.ok_or_else(|| match String::from_utf8_lossy(word).split_whitespace().next() {
        Some(word) => format!("expected {what} in {range:?}, found {word:?}"),
        None => format!("expected {what}, but the input ended"),
    })
}
