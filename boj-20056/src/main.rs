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
    mass: u32,
    speed: u32,
    direction: usize,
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
    directions: u8,
    mass: u32,
    speed: u32,
    /// The last two fields matter only in a pile of one.
    step: Vector,
    was_alone_at_last_review: bool,
}

struct Grid {
    side: u16,
    piles: Vec<Pile>,
    /// The first `occupied_count` are the cells whose piles are not empty.
    occupied: Vec<Vector>,
    occupied_count: usize,
}

/// Where the veterans are in each of the N phases, which repeat for ever.
struct Timetable {
    /// Each with its cell in phase 0.
    veterans: Vec<(Vector, Pile)>,
    /// One bit for each phase and cell.
    booked: Vec<u64>,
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
            mass: read(rest, "a mass", 0..=MAX_VALUE)?,
            speed: read(rest, "a speed", 0..=MAX_VALUE)?,
            direction: read(rest, "a direction", 0..=7)? as usize,
        });
    }
    Ok(Input { side: side as u16, moves, fireballs })
}

fn solve(&Input { side, moves, ref fireballs }: &Input) -> u32 {
    if moves == 0 {
        return fireballs.iter().map(|fireball| fireball.mass).sum();
    }
    // The first move has no merge before it, and the last merge has no move after it.
    let (mut grid, mut next) = (Grid::new(side), Grid::new(side));
    for &Fireball { cell, mass, speed, direction } in fireballs {
        grid.fly(cell, Pile::single(side, mass, speed, direction));
    }
    let mut timetable = Timetable::new(side);
    for phase in (0..side).cycle().take(moves as usize - 1) {
        if phase == 0 && review(&mut grid, &mut timetable) == Review::AllAreVeterans {
            break;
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
    for &cell in &grid.occupied[..mem::take(&mut grid.occupied_count)] {
        let pile = mem::take(&mut grid.piles[cell.index(grid.side)]);
        if pile.count == 1 {
            next.fly(cell, pile);
        } else if pile.mass >= 5 {
            let (mass, speed) = (pile.mass / 5, pile.speed / u32::from(pile.count));
            let all_even = pile.directions & ODD_DIRECTIONS == 0;
            let all_odd = pile.directions & EVEN_DIRECTIONS == 0;
            let first = if all_even || all_odd { 0 } else { 1 };
            for quarter in 0..4 {
                next.fly(cell, Pile::single(grid.side, mass, speed, first + 2 * quarter));
            }
        }
    }
}

#[derive(PartialEq)]
enum Review {
    AllAreVeterans,
    SomeMayMeet,
}

/// Comes every N moves. A fireball that was alone at the last review, and has not been merged
/// since, is a veteran and leaves the grid.
fn review(grid: &mut Grid, timetable: &mut Timetable) -> Review {
    let is_veteran = |pile: &Pile| pile.count == 1 && pile.was_alone_at_last_review;
    let cells = grid.occupied[..grid.occupied_count].to_vec();
    if cells.iter().all(|cell| is_veteran(&grid.piles[cell.index(grid.side)])) {
        return Review::AllAreVeterans;
    }
    grid.occupied_count = 0;
    for cell in cells {
        let pile = mem::take(&mut grid.piles[cell.index(grid.side)]);
        if is_veteran(&pile) {
            timetable.book(cell, pile, grid.side);
        } else {
            grid.land(cell, Pile { was_alone_at_last_review: true, ..pile });
        }
    }
    Review::SomeMayMeet
}

impl Pile {
    fn single(side: u16, mass: u32, speed: u32, direction: usize) -> Self {
        // Going s cells up is going N - s % N cells down, so no step is negative or above N.
        let ahead = speed as u16 % side;
        let back = side - ahead;
        let step = Vector {
            row: [back, back, 0, ahead, ahead, ahead, 0, back][direction],
            column: [0, ahead, ahead, ahead, 0, back, back, back][direction],
        };
        Pile { count: 1, directions: 1 << direction, mass, speed, step, ..Pile::default() }
    }
}

impl Vector {
    fn plus(self, step: Vector, side: u16) -> Vector {
        // A step is at most N, so one subtraction does the work of a slow division. Where none is
        // needed it wraps round to a huge number, which `min` passes over.
        let wrap = |at: u16| at.min(at.wrapping_sub(side));
        Vector { row: wrap(self.row + step.row), column: wrap(self.column + step.column) }
    }

    fn index(self, side: u16) -> usize {
        usize::from(self.row) * usize::from(side) + usize::from(self.column)
    }
}

impl Grid {
    fn new(side: u16) -> Self {
        let cells = usize::from(side).pow(2);
        let (piles, occupied) = (vec![Pile::default(); cells], vec![Vector::default(); cells + 1]);
        Grid { side, piles, occupied, occupied_count: 0 }
    }

    fn fly(&mut self, from: Vector, fireball: Pile) {
        self.land(from.plus(fireball.step, self.side), fireball);
    }

    fn land(&mut self, cell: Vector, arrival: Pile) {
        let pile = &mut self.piles[cell.index(self.side)];
        // The processor cannot predict meetings, so always writing the cell, and counting it only
        // if it is new, is faster than an `if`.
        self.occupied[self.occupied_count] = cell;
        self.occupied_count += usize::from(pile.count == 0);
        *pile = Pile {
            count: pile.count + arrival.count,
            directions: pile.directions | arrival.directions,
            mass: pile.mass + arrival.mass,
            speed: pile.speed + arrival.speed,
            ..arrival
        };
    }
}

impl Timetable {
    fn new(side: u16) -> Self {
        Timetable { veterans: Vec::new(), booked: vec![0; usize::from(side).pow(3).div_ceil(64)] }
    }

    fn slot(phase: u16, cell: Vector, side: u16) -> usize {
        cell.index(side) * usize::from(side) + usize::from(phase)
    }

    fn book(&mut self, mut cell: Vector, veteran: Pile, side: u16) {
        self.veterans.push((cell, veteran));
        for phase in 0..side {
            let slot = Self::slot(phase, cell, side);
            self.booked[slot / 64] |= 1 << (slot % 64);
            cell = cell.plus(veteran.step, side);
        }
    }

    /// If anything has landed where a veteran is, all the veterans return to the grid.
    fn wake_if_met(&mut self, grid: &mut Grid, phase: u16) {
        let side = grid.side;
        let is_booked = |&cell: &Vector| {
            let slot = Self::slot(phase, cell, side);
            (self.booked[slot / 64] >> (slot % 64)) & 1 == 1
        };
        if !self.veterans.is_empty() && grid.occupied[..grid.occupied_count].iter().any(is_booked) {
            for (start, veteran) in mem::replace(self, Timetable::new(side)).veterans {
                let cell = (0..phase).fold(start, |cell, _| cell.plus(veteran.step, side));
                grid.land(cell, veteran);
            }
        }
    }
}

/// Bytes split faster than text, so a BOM and Unicode's spaces are made plain spaces first.
fn read_stdin() -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    if !bytes.is_ascii() {
        let is_space = |character: char| character.is_whitespace() || character == '\u{feff}';
        bytes = String::from_utf8_lossy(&bytes).replace(is_space, " ").into_bytes();
    }
    Ok(bytes)
}

/// Takes the next word off the front of `rest`.
fn read(rest: &mut &[u8], what: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
    let Some(start) = rest.iter().position(|&byte| byte > b' ') else {
        return Err(format!("expected {what}, but the input ended"));
    };
    let length = rest[start..].iter().take_while(|&&byte| byte > b' ').count();
    let word;
    (word, *rest) = rest[start..].split_at(length);
    parse_number(word).filter(|number| range.contains(number)).ok_or_else(|| {
        format!("expected {what} in {range:?}, found {:?}", String::from_utf8_lossy(word))
    })
}

fn parse_number(word: &[u8]) -> Option<u32> {
    let digits = word.strip_prefix(b"+").filter(|rest| !rest.is_empty()).unwrap_or(word);
    digits.iter().try_fold(0_u32, |number, &digit| {
        number.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)?)
    })
}
