//! Strict reading for the validators of Samsung's problems, and random numbers for their
//! generators.
#![allow(dead_code)]

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

pub type Check<T = ()> = Result<T, String>;
pub type Bounds = RangeInclusive<i32>;
/// A row and a column, counted from 1.
pub type Cell = (i32, i32);
pub type Grid = BTreeMap<Cell, i32>;

/// A generator that needs more tries than this for one legal input is broken.
const MAX_DRAWS: usize = 100_000;
/// Each `--seed` of the harness starts so many seeds after the one before it.
const SEEDS_PER_SEARCH: u64 = 100_003;

/// Takes an input only as the judge lays it out: single spaces, and a newline after every line.
pub struct Reader<'a> {
    pub text: &'a str,
    rest: &'a str,
}

/// Exits with 1, and says why, if the input on stdin is illegal.
pub fn validate(check: fn(&mut Reader) -> Check) {
    let text = std::io::read_to_string(std::io::stdin()).unwrap_or_default();
    if let Err(reason) = read_all(&text, check) {
        eprintln!("{reason}");
        std::process::exit(1);
    }
}

fn read_all(text: &str, check: fn(&mut Reader) -> Check) -> Check {
    let mut reader = Reader { text, rest: text };
    check(&mut reader)?;
    require(reader.rest.is_empty(), "the input goes on after its last line")
}

pub fn require(holds: bool, otherwise: &str) -> Check {
    holds.then_some(()).ok_or_else(|| otherwise.into())
}

pub fn are_distinct<T: Ord>(items: &[T]) -> bool {
    BTreeSet::from_iter(items).len() == items.len()
}

impl<'a> Reader<'a> {
    pub fn text_line(&mut self) -> Check<&'a str> {
        let (line, rest) = self.rest.split_once('\n').ok_or("the input ends too early")?;
        self.rest = rest;
        Ok(line)
    }

    /// One line, with a name and bounds for each of its numbers.
    pub fn line<const N: usize>(&mut self, fields: [(&str, Bounds); N]) -> Check<[i32; N]> {
        Ok(self.numbers(&fields)?.try_into().unwrap())
    }

    /// So many lines that have the same fields.
    pub fn lines<const N: usize>(
        &mut self,
        count: i32,
        fields: [(&str, Bounds); N],
    ) -> Check<Vec<[i32; N]>> {
        (0..count).map(|_| self.line(fields.clone())).collect()
    }

    pub fn list(&mut self, name: &str, count: i32, bounds: Bounds) -> Check<Vec<i32>> {
        self.numbers(&vec![(name, bounds); count as usize])
    }

    pub fn cell(&mut self, size: i32) -> Check<Cell> {
        self.line([("the row", 1..=size), ("the column", 1..=size)]).map(Cell::from)
    }

    pub fn grid(&mut self, height: i32, width: i32, bounds: Bounds) -> Check<Grid> {
        let mut values = Vec::new();
        for _ in 0..height {
            values.extend(self.list("a cell", width, bounds.clone())?);
        }
        Ok(cells(height, width).zip(values).collect())
    }

    fn numbers(&mut self, fields: &[(&str, Bounds)]) -> Check<Vec<i32>> {
        let before = &self.text[..self.text.len() - self.rest.len()];
        let refusal = |cause: String| format!("line {}: {cause}", before.lines().count() + 1);
        let line = self.text_line()?;
        let words = if line.is_empty() { Vec::new() } else { line.split(' ').collect() };
        if words.len() != fields.len() {
            return Err(refusal(format!("expected {} numbers, one space apart", fields.len())));
        }
        let number = |(word, (name, bounds)): (&str, &(&str, Bounds))| match word.parse::<i32>() {
            Ok(number) if bounds.contains(&number) && number.to_string() == word => Ok(number),
            _ => {
                let (low, high) = (bounds.start(), bounds.end());
                Err(refusal(format!("{name} is {word:?}, but must be from {low} to {high}")))
            }
        };
        words.into_iter().zip(fields).map(number).collect()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Scale {
    Tiny,
    Medium,
    /// Every size is at its bound.
    Largest,
    /// Like `Largest`, and laid out to keep a program busy.
    Longest,
}

/// SplitMix64, with the scale of the input that is being drawn.
pub struct Random {
    state: u64,
    pub scale: Scale,
}

/// Prints the first legal input that the seed in the first argument draws.
pub fn generate(draw: fn(&mut Random) -> String, check: fn(&mut Reader) -> Check) {
    let seed: u64 = std::env::args().nth(1).and_then(|seed| seed.parse().ok()).unwrap_or(1);
    // `src/problem/shipped.rs` lists the same seeds, so that `--no-bounds` can leave them out.
    let scale = match (seed % SEEDS_PER_SEARCH % 200, seed % 3) {
        (19 | 119, _) => Scale::Largest,
        (20, _) => Scale::Longest,
        (_, 0) => Scale::Medium,
        _ => Scale::Tiny,
    };
    let mut random = Random { state: seed << 32, scale };
    for _ in 0..MAX_DRAWS {
        let text = draw(&mut random);
        if read_all(&text, check).is_ok() {
            return print!("{text}");
        }
    }
    panic!("no draw was legal");
}

impl Random {
    pub fn within(&mut self, bounds: Bounds) -> i32 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ (self.state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        let choices = (bounds.end() - bounds.start() + 1) as u64;
        bounds.start() + ((mixed ^ (mixed >> 31)) % choices) as i32
    }

    /// From the least, up to what the input's scale allows.
    pub fn size(&mut self, least: i32, [tiny, medium, bound]: [i32; 3]) -> i32 {
        match self.scale {
            Scale::Tiny => self.within(least..=tiny.min(bound)),
            Scale::Medium => self.within(least..=medium.min(bound)),
            Scale::Largest | Scale::Longest => bound,
        }
    }

    pub fn is_at_the_bounds(&self) -> bool {
        matches!(self.scale, Scale::Largest | Scale::Longest)
    }

    pub fn is_longest(&self) -> bool {
        self.scale == Scale::Longest
    }

    pub fn percent(&mut self, chance: i32) -> bool {
        self.within(0..=99) < chance
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.within(0..=items.len() as i32 - 1) as usize].clone()
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items = Vec::from_iter(items);
        for last in 1..items.len() {
            items.swap(last, self.within(0..=last as i32) as usize);
        }
        items
    }

    /// So many of its cells in a hundred hold a value within the bounds, and the others 0.
    pub fn grid(&mut self, height: i32, width: i32, share: i32, bounds: Bounds) -> Grid {
        let mut value = || if self.percent(share) { self.within(bounds.clone()) } else { 0 };
        cells(height, width).map(|cell| (cell, value())).collect()
    }

    /// One line of so many numbers.
    pub fn list(&mut self, count: i32, bounds: Bounds) -> String {
        line((0..count).map(|_| self.within(bounds.clone())))
    }

    /// Sets so many cells in a hundred to the value.
    pub fn sprinkle(&mut self, grid: &mut Grid, share: i32, value: i32) {
        for cell in grid.values_mut() {
            if self.percent(share) {
                *cell = value;
            }
        }
    }

    /// Puts values within the bounds on so many cells that hold 0, or on all that there are.
    pub fn place(&mut self, grid: &mut Grid, count: i32, bounds: Bounds) {
        for cell in self.shuffled(holding(grid, 0)).into_iter().take(count as usize) {
            grid.insert(cell, self.within(bounds.clone()));
        }
    }

    /// Distinct cells of a square, which are set to 0.
    pub fn cleared(&mut self, grid: &mut Grid, count: i32) -> Vec<Cell> {
        let mut chosen = self.shuffled(grid.keys().copied());
        chosen.truncate(count as usize);
        grid.extend(chosen.iter().map(|&cell| (cell, 0)));
        chosen
    }
}

pub fn cells(height: i32, width: i32) -> impl Iterator<Item = Cell> {
    (1..=height).flat_map(move |row| (1..=width).map(move |column| (row, column)))
}

pub fn filled(height: i32, width: i32, value: i32) -> Grid {
    cells(height, width).map(|cell| (cell, value)).collect()
}

/// One corridor of 0 winds through a square of walls, along every other row, from the top left.
pub fn maze(size: i32, wall: i32) -> Grid {
    let mut grid = filled(size, size, 0);
    for (row, column) in cells(size, size) {
        let gap = if row % 4 == 2 { size } else { 1 };
        if row % 2 == 0 && column != gap {
            grid.insert((row, column), wall);
        }
    }
    grid
}

pub fn is_on_the_rim((row, column): Cell, height: i32, width: i32) -> bool {
    row == 1 || row == height || column == 1 || column == width
}

pub fn neighbours((row, column): Cell) -> [Cell; 4] {
    [(row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)]
}

/// The cells that are joined to the start by their sides, and hold the same.
pub fn lump(grid: &Grid, start: Cell) -> BTreeSet<Cell> {
    let (mut lump, mut pending) = (BTreeSet::new(), vec![start]);
    while let Some(cell) = pending.pop() {
        if grid.get(&cell) == grid.get(&start) && lump.insert(cell) {
            pending.extend(neighbours(cell));
        }
    }
    lump
}

/// The cells that hold this value.
pub fn holding(grid: &Grid, value: i32) -> Vec<Cell> {
    grid.keys().copied().filter(|cell| grid[cell] == value).collect()
}

/// How many cells hold a value within the bounds.
pub fn count_of(grid: &Grid, bounds: Bounds) -> i32 {
    grid.values().filter(|value| bounds.contains(value)).count() as i32
}

pub fn line(numbers: impl IntoIterator<Item = i32>) -> String {
    Vec::from_iter(numbers.into_iter().map(|number| number.to_string())).join(" ") + "\n"
}

pub fn grid_lines(grid: &Grid) -> String {
    let width = grid.keys().last().map_or(1, |&(_, column)| column as usize);
    Vec::from_iter(grid.values().copied()).chunks(width).map(|row| line(row.to_vec())).collect()
}

pub fn cell_lines(cells: &[Cell]) -> String {
    cells.iter().map(|&(row, column)| line([row, column])).collect()
}
