//! 20058 마법사 상어와 파이어스톰 (Firestorm) and 회전하는 빙하 (Glacier), which differ in one rule.

use super::{board, edits, Model, Reader, Rng, Scale, Scenario, Trace};
use crate::base::limits::Limits;
use crate::base::Result;
use crate::judge::Difference;
use crate::shrink::{lower, Reduction};
use std::fmt::{self, Display};

pub const FIRESTORM: Model = Model {
    name: "20058",
    title: "마법사 상어와 파이어스톰 (Firestorm)",
    rules: "\
A grid of 2^N × 2^N cells holds ice. For each level L:

1. Every block of 2^L × 2^L cells turns 90° clockwise.
2. All at once, each cell with ice and fewer than three icy side neighbours loses 1.

Print the total ice, and then the number of cells in the largest lump, or 0 if there
is no ice.",
    limits: Limits::new(1, 512),
    is_lone_cell,
    read: |reader| Ok(Box::new(read(Rule::Firestorm, reader)?)),
    generate: |rng, scale| Box::new(generate(Rule::Firestorm, rng, scale)),
};

pub const GLACIER: Model = Model {
    name: "glacier",
    title: "회전하는 빙하 (Glacier)",
    rules: "\
A grid of 2^N × 2^N cells holds ice. For each level L:

1. In every block of 2^L × 2^L cells, the four quarters move one place clockwise. They
   do not turn.
2. All at once, each cell with ice and fewer than three icy side neighbours loses 1.

Print the total ice, and then the number of cells in the largest lump, or 0 if there
is no ice.",
    limits: FIRESTORM.limits,
    is_lone_cell,
    read: |reader| Ok(Box::new(read(Rule::Glacier, reader)?)),
    generate: |rng, scale| Box::new(generate(Rule::Glacier, rng, scale)),
};

const MIN_LEVEL: usize = 2;
const MAX_LEVEL: usize = 6;
const MAX_STEPS: usize = 1000;
const MAX_AMOUNT: usize = 100;

#[derive(Clone, Copy)]
enum Rule {
    Firestorm,
    Glacier,
}

#[derive(Clone)]
struct Grid {
    side: usize,
    /// Row by row.
    amounts: Vec<usize>,
}

#[derive(Clone)]
struct Ice {
    rule: Rule,
    grid: Grid,
    levels: Vec<usize>,
}

fn read(rule: Rule, reader: &mut Reader) -> Result<Ice> {
    let top_level = reader.number("N", MIN_LEVEL..=MAX_LEVEL)?;
    let steps = reader.number("Q", 1..=MAX_STEPS)?;
    let side = 1 << top_level;
    let amounts = (0..side * side).map(|_| reader.number("an amount of ice", 0..=MAX_AMOUNT));
    let grid = Grid { side, amounts: amounts.collect::<Result<_>>()? };
    let levels = (0..steps).map(|_| reader.number("a level", 0..=top_level));
    Ok(Ice { rule, grid, levels: levels.collect::<Result<_>>()? })
}

fn is_lone_cell(answer: &[u8], output: &[u8]) -> bool {
    let [expected, actual] = [answer, output].map(|text| Vec::from_iter(Difference::tokens(text)));
    matches!((&expected[..], &actual[..]), ([total, b"1"], [own_total, b"0"]) if total == own_total)
}

impl Display for Ice {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{} {}", self.grid.top_level(), self.levels.len())?;
        let rows = self.grid.amounts.chunks(self.grid.side);
        for line in rows.chain([&self.levels[..]]) {
            for (index, number) in line.iter().enumerate() {
                write!(out, "{}{number}", if index == 0 { "" } else { " " })?;
            }
            writeln!(out)?;
        }
        Ok(())
    }
}

impl Scenario for Ice {
    fn simulate(&self, trace: &mut Trace) -> String {
        let mut grid = self.grid.clone();
        trace.phase(0, "at the start", || grid.draw());
        for (step, &level) in (1..).zip(&self.levels) {
            let rotated = grid.rotated(self.rule, level);
            trace.phase(step, format_args!("after rotating at level {level}"), || rotated.draw());
            grid = rotated.melted();
            trace.phase(step, "after melting", || {
                let melted =
                    rotated.amounts.iter().sum::<usize>() - grid.amounts.iter().sum::<usize>();
                format!(
                    "{}each cell with fewer than three icy neighbours loses 1, which melts {melted} in all",
                    grid.draw()
                )
            });
        }
        let lump = grid.largest_lump();
        trace.phase(self.levels.len(), "at the end", || grid.draw_lump(&lump));
        format!("{}\n{}\n", grid.amounts.iter().sum::<usize>(), lump.len())
    }

    fn simplifications(&self) -> Vec<Reduction<'static>> {
        let half = self.grid.side / 2;
        let corners = [0, half, half / 2].map(|top| [0, half, half / 2].map(|left| (top, left)));
        vec![
            edits(self, lower(self.levels.len(), 1), |input, kept| {
                input.skip(input.levels.len() - kept)
            }),
            edits(self, corners.concat(), |input, (top, left)| {
                input.halve(0, |row, column| (top + row, left + column));
            }),
            edits(self, [0, 1], |input, offset| {
                input.halve(1, |row, column| (2 * row + offset, 2 * column + offset));
            }),
        ]
    }
}

impl Grid {
    fn new(side: usize, mut amount: impl FnMut(usize, usize) -> usize) -> Self {
        let mut amounts = Vec::with_capacity(side * side);
        for row in 0..side {
            amounts.extend((0..side).map(|column| amount(row, column)));
        }
        Grid { side, amounts }
    }

    fn top_level(&self) -> usize {
        self.side.ilog2() as usize
    }

    /// There is no ice outside the grid.
    fn at(&self, row: usize, column: usize) -> usize {
        let is_inside = row < self.side && column < self.side;
        if is_inside {
            self.amounts[row * self.side + column]
        } else {
            0
        }
    }

    fn rotated(&self, rule: Rule, level: usize) -> Self {
        let block = 1 << level;
        let half = block / 2;
        Grid::new(self.side, |row, column| {
            // Within its block, where the ice that arrives at (r, c) comes from.
            let r = row % block;
            let c = column % block;
            let (from_r, from_c) = match (rule, r < half, c < half) {
                (Rule::Firestorm, ..) => (block - 1 - c, r),
                (Rule::Glacier, true, true) => (r + half, c),
                (Rule::Glacier, true, false) => (r, c - half),
                (Rule::Glacier, false, false) => (r - half, c),
                (Rule::Glacier, false, true) => (r, c + half),
            };
            self.at(row - r + from_r, column - c + from_c)
        })
    }

    fn melted(&self) -> Self {
        Grid::new(self.side, |row, column| {
            let neighbours = neighbours(row, column).into_iter();
            let icy_neighbours = neighbours.filter(|&(r, c)| self.at(r, c) > 0).count();
            match self.at(row, column) {
                amount if amount > 0 && icy_neighbours < 3 => amount - 1,
                amount => amount,
            }
        })
    }

    fn largest_lump(&self) -> Vec<(usize, usize)> {
        let mut unvisited = self.clone();
        let mut largest = Vec::new();
        for start in 0..self.amounts.len() {
            let mut lump = Vec::new();
            let mut pending = vec![(start / self.side, start % self.side)];
            while let Some((row, column)) = pending.pop() {
                if unvisited.at(row, column) > 0 {
                    unvisited.amounts[row * self.side + column] = 0;
                    lump.push((row, column));
                    pending.extend(neighbours(row, column));
                }
            }
            if lump.len() > largest.len() {
                largest = lump;
            }
        }
        largest
    }

    fn draw(&self) -> String {
        format!("the ice on each cell:\n{}", board(&self.amounts, self.side))
    }

    fn draw_lump(&self, lump: &[(usize, usize)]) -> String {
        let mut symbols =
            Vec::from_iter(self.amounts.iter().map(|&amount| if amount == 0 { '.' } else { 'o' }));
        lump.iter().for_each(|(row, column)| symbols[row * self.side + column] = '#');
        let picture = board(symbols, self.side);
        format!("the largest lump (# is in it, and o is other ice):\n{picture}the size of the largest lump is {}", lump.len())
    }
}

/// Above row 0 and left of column 0 wrap to far outside any grid.
fn neighbours(row: usize, column: usize) -> [(usize, usize); 4] {
    let above = row.wrapping_sub(1);
    let left = column.wrapping_sub(1);
    [(above, column), (row + 1, column), (row, left), (row, column + 1)]
}

impl Ice {
    /// Starts from the state after some steps.
    fn skip(&mut self, steps: usize) {
        for level in self.levels.drain(..steps) {
            self.grid = self.grid.rotated(self.rule, level).melted();
        }
    }

    /// Keeps a quarter of the cells, those that `source` names.
    fn halve(&mut self, levels_lost: usize, source: impl Fn(usize, usize) -> (usize, usize)) {
        self.grid = Grid::new(self.grid.side / 2, |row, column| {
            let (row, column) = source(row, column);
            self.grid.at(row, column)
        });
        for level in &mut self.levels {
            *level = level.saturating_sub(levels_lost).min(self.grid.top_level());
        }
    }
}

fn generate(rule: Rule, rng: &mut Rng, scale: Scale) -> Ice {
    let top_level = match scale {
        Scale::Tiny => MIN_LEVEL,
        Scale::Short => rng.pick(&[2, 2, 2, 3]),
        Scale::Medium => rng.within(3..=MAX_LEVEL),
        Scale::Largest => rng.pick(&[5, 6, 6, 6]),
    };
    let steps = match (scale, rng.within(0..=9)) {
        (Scale::Largest, 0..=5) => rng.pick(&[100, 300, MAX_STEPS, MAX_STEPS]),
        (Scale::Tiny, _) | (_, 0..=3) => rng.within(1..=3),
        (Scale::Medium, 9) if top_level <= 4 => rng.often_an_end(100..=MAX_STEPS),
        (_, 8 | 9) => rng.within(20..=110),
        _ => rng.within(2..=22),
    };
    let grid = generate_grid(rng, 1 << top_level, steps);
    let favourite = rng.often_an_end(0..=top_level);
    let loyalty = rng.pick(&[0, 0, 60, 100]);
    let level = |_| {
        if rng.percent(loyalty) {
            favourite
        } else {
            rng.within(0..=top_level)
        }
    };
    Ice { rule, grid, levels: (0..steps).map(level).collect() }
}

/// The answer shows where ice went only through its gaps, so most grids have some.
fn generate_grid(rng: &mut Rng, side: usize, steps: usize) -> Grid {
    let amounts = match rng.within(0..=2) {
        // Nearly melted by the end.
        0 => 1..=(steps + 1).min(MAX_AMOUNT),
        _ => rng.band(1..=MAX_AMOUNT),
    };
    let holes = rng.pick(&[0, 0, 0, 2, 5, 10, 10, 20, 30, 45, 70, 90]);
    let shape = rng.within(0..=11);
    let width = rng.within(1..=side / 2);
    let (top, left) = (rng.within(0..=side - 1), rng.within(0..=side - 1));
    Grid::new(side, |row, column| {
        let is_land = match shape {
            // Squares that touch only at their corners.
            0 => (row / width + column / width) % 2 == 0,
            // Four islands of different sizes.
            1 | 2 => row != top && column != left,
            // One winding lump.
            3 => row % 2 == 0 || column == if row % 4 == 1 { side - 1 } else { 0 },
            // One island, perhaps on an edge.
            4 => row.abs_diff(top) <= width && column.abs_diff(left) <= width,
            _ => true,
        };
        if is_land && !rng.percent(holes) {
            rng.within(amounts.clone())
        } else {
            0
        }
    })
}
