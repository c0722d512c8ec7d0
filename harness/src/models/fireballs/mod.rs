//! 20056 마법사 상어와 파이어볼 (Fireballs).

mod generate;
mod picture;
mod simplify;

use super::{board, edits, Model, Reader, Rng, Scale, Scenario, Trace};
use crate::base::limits::Limits;
use crate::base::Result;
use crate::shrink::Reduction;
use generate::generate;
use picture::{draw, explain_merge};
use std::collections::HashSet;
use std::fmt::{self, Display};

pub const MODEL: Model = Model {
    name: "20056",
    title: "마법사 상어와 파이어볼 (Fireballs)",
    rules: "\
An N × N grid wraps round at its edges. In each of K moves:

1. Every fireball goes s cells in its direction d: 0 is up, and then clockwise to 7.
2. Two or more on one cell become four on that cell. Each gets a fifth of their mass,
   and their average speed, both rounded down. A mass of 0 vanishes.
3. The four get the directions 0, 2, 4 and 6 if the old ones were all odd or all even,
   and otherwise 1, 3, 5 and 7.

Print the total mass.",
    limits: Limits::new(1, 512),
    is_lone_cell: |_, _| false,
    read: |reader| Ok(Box::new(read(reader)?)),
    generate: |rng, scale| Box::new(generate(rng, scale)),
};

const MIN_SIDE: usize = 4;
const MAX_SIDE: usize = 50;
const MAX_MOVES: usize = 1000;
const MAX_MASS: usize = 1000;
const MAX_SPEED: usize = 1000;
const ROW_STEPS: [isize; 8] = [-1, -1, 0, 1, 1, 1, 0, -1];
const COLUMN_STEPS: [isize; 8] = [0, 1, 1, 1, 0, -1, -1, -1];

/// Both from 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Cell {
    row: usize,
    column: usize,
}

#[derive(Clone, Copy, PartialEq)]
struct Fireball {
    cell: Cell,
    mass: usize,
    speed: usize,
    direction: usize,
}

#[derive(Clone)]
struct Fireballs {
    side: usize,
    moves: usize,
    balls: Vec<Fireball>,
}

fn read(reader: &mut Reader) -> Result<Fireballs> {
    let side = reader.number("N", MIN_SIDE..=MAX_SIDE)?;
    let count = reader.number("M", 0..=side * side)?;
    let moves = reader.number("K", 1..=MAX_MOVES)?;
    let mut taken = HashSet::new();
    let mut balls = Vec::new();
    for _ in 0..count {
        let row = reader.number("the row r", 1..=side)?;
        let column = reader.number("the column c", 1..=side)?;
        if !taken.insert((row, column)) {
            let cause =
                format!("a second fireball is at {row} {column}, but cells must be distinct");
            return Err(reader.refuse(cause));
        }
        balls.push(Fireball {
            cell: Cell { row: row - 1, column: column - 1 },
            mass: reader.number("the mass m", 1..=MAX_MASS)?,
            speed: reader.number("the speed s", 1..=MAX_SPEED)?,
            direction: reader.number("the direction d", 0..=7)?,
        });
    }
    Ok(Fireballs { side, moves, balls })
}

impl Display for Fireballs {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{} {} {}", self.side, self.balls.len(), self.moves)?;
        for Fireball { cell, mass, speed, direction } in &self.balls {
            let (row, column) = (cell.row + 1, cell.column + 1);
            writeln!(out, "{row} {column} {mass} {speed} {direction}")?;
        }
        Ok(())
    }
}

impl Scenario for Fireballs {
    fn simulate(&self, trace: &mut Trace) -> String {
        let mut balls = self.balls.clone();
        trace.phase(0, "at the start", || draw(self.side, &balls));
        for step in 1..=self.moves {
            balls = moved(self.side, balls);
            trace.phase(step, "after moving", || draw(self.side, &balls));
            let after = merged(&balls);
            trace.phase(step, "after merging", || {
                let mut picture = draw(self.side, &after);
                for group in balls.chunk_by(|a, b| a.cell == b.cell).filter(|group| group.len() > 1)
                {
                    picture += &explain_merge(group);
                }
                picture
            });
            balls = after;
        }
        format!("{}\n", total_mass(&balls))
    }

    fn simplifications(&self) -> Vec<Reduction<'static>> {
        self.reductions()
    }
}

/// Sorted by cell.
fn moved(side: usize, mut balls: Vec<Fireball>) -> Vec<Fireball> {
    for ball in &mut balls {
        ball.cell = ball.cell_after(1, side);
    }
    balls.sort_by_key(|ball| ball.cell);
    balls
}

fn merged(sorted_balls: &[Fireball]) -> Vec<Fireball> {
    let mut after = Vec::new();
    for group in sorted_balls.chunk_by(|a, b| a.cell == b.cell) {
        if let [alone] = group {
            after.push(*alone);
            continue;
        }
        let Merge { mass, speed, directions, .. } = Merge::of(group);
        if mass > 0 {
            let cell = group[0].cell;
            after.extend(directions.map(|direction| Fireball { cell, mass, speed, direction }));
        }
    }
    after
}

/// What the pieces of several fireballs are like.
struct Merge {
    mass: usize,
    speed: usize,
    parity: &'static str,
    directions: [usize; 4],
}

impl Merge {
    fn of(group: &[Fireball]) -> Self {
        let speed = group.iter().map(|ball| ball.speed).sum::<usize>() / group.len();
        let (parity, directions) = match group.iter().filter(|ball| ball.direction % 2 == 1).count()
        {
            0 => ("all even", [0, 2, 4, 6]),
            odd if odd == group.len() => ("all odd", [0, 2, 4, 6]),
            _ => ("odd and even", [1, 3, 5, 7]),
        };
        Merge { mass: total_mass(group) / 5, speed, parity, directions }
    }
}

fn total_mass(balls: &[Fireball]) -> usize {
    balls.iter().map(|ball| ball.mass).sum()
}

impl Fireball {
    fn cell_after(self, moves: usize, side: usize) -> Cell {
        let travel = |start: usize, step: isize| {
            let distance = (moves * self.speed) as isize;
            (start as isize + step * distance).rem_euclid(side as isize) as usize
        };
        Cell {
            row: travel(self.cell.row, ROW_STEPS[self.direction]),
            column: travel(self.cell.column, COLUMN_STEPS[self.direction]),
        }
    }

    /// The same fireball, started where it must be to reach `target` after so many moves.
    fn aimed_at(self, target: Cell, moves: usize, side: usize) -> Self {
        let direction = (self.direction + 4) % 8;
        let backwards = Fireball { cell: target, direction, ..self };
        Fireball { cell: backwards.cell_after(moves, side), ..self }
    }
}

impl Fireballs {
    fn after(&self, moves: usize) -> Vec<Fireball> {
        let step = |balls, _| merged(&moved(self.side, balls));
        (0..moves).fold(self.balls.clone(), step)
    }

    fn keep_one_per_cell(&mut self) {
        let mut taken = HashSet::new();
        self.balls.retain(|ball| taken.insert(ball.cell));
    }
}

fn all_cells(side: usize) -> impl Iterator<Item = Cell> {
    (0..side).flat_map(move |row| (0..side).map(move |column| Cell { row, column }))
}
