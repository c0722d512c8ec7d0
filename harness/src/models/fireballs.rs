//! 20056 마법사 상어와 파이어볼 (Fireballs).

use super::{edits, Model, Picture, Reader, Rng, Scale, Scenario, Trace};
use crate::base::limits::Limits;
use crate::base::Result;
use crate::shrink::{chunks, lower, Step};
use std::collections::HashSet;
use std::fmt::{self, Display};

pub const MODEL: Model = Model {
    name: "20056",
    title: "마법사 상어와 파이어볼 (Fireballs)",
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
const COMPASS: [&str; 8] = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
/// Shrinking fireballs one by one is worth while only when few are left.
const MAX_REAIMED: usize = 16;
/// A wider grid would not fit a terminal.
const MAX_DRAWN_SIDE: usize = 20;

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
    fn steps(&self) -> usize {
        self.moves
    }

    fn simulate(&self, trace: Trace) -> String {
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
                    picture.add(explain_merge(group));
                }
                picture
            });
            balls = after;
        }
        format!("{}\n", total_mass(&balls))
    }

    fn simplifications(&self) -> Vec<Step<'static>> {
        let fewer_moves = (1..self.moves.min(4)).chain(lower(self.moves, 1));
        let smaller_sides = |kept_move| (MIN_SIDE..self.side).map(move |side| (side, kept_move));
        let mut steps = vec![
            edits(self, fewer_moves, |input, moves| input.skip(input.moves - moves)),
            // Fewer but heavier fireballs may still overflow a sum.
            edits(self, chunks(self.balls.len()).take(64), |input, chunk| {
                input.balls.drain(chunk);
                input.balls.iter_mut().for_each(|ball| ball.mass = MAX_MASS);
            }),
            // So may fewer but faster ones, which extra laps leave on their paths.
            edits(self, chunks(self.balls.len()).take(64), |input, chunk| {
                input.balls.drain(chunk);
                let laps = |speed| (MAX_SPEED - speed) / input.side * input.side;
                input.balls.iter_mut().for_each(|ball| ball.speed += laps(ball.speed));
            }),
            // The whole picture moves by one cell.
            edits(self, 0..8, |input, direction| {
                for ball in &mut input.balls {
                    ball.cell = Fireball { speed: 1, direction, ..*ball }.cell_after(1, input.side);
                }
            }),
        ];
        for kept_move in [0, 1, self.moves] {
            steps.push(edits(self, smaller_sides(kept_move), |input, (side, kept_move)| {
                input.resize(side, kept_move)
            }));
        }
        for (index, ball) in self.balls.iter().enumerate().take(MAX_REAIMED) {
            let variants =
                ball.simplifications(self.side).into_iter().map(|variant| (index, variant));
            steps.push(edits(self, variants, |input, (index, variant)| {
                input.balls[index] = variant
            }));
        }
        steps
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

fn explain_merge(group: &[Fireball]) -> String {
    let Merge { mass, speed, parity, directions: [a, b, c, d] } = Merge::of(group);
    let list = |value: fn(&Fireball) -> usize, between| {
        Vec::from_iter(group.iter().map(|ball| value(ball).to_string())).join(between)
    };
    let (Cell { row, column }, count) = (group[0].cell, group.len());
    let text =
        format!("\n {count} merged at row {}, column {}, rounding down:", row + 1, column + 1);
    let text = format!("{text}\n   mass ({}) / 5 = {mass}", list(|ball| ball.mass, " + "));
    if mass == 0 {
        return text + ", so they vanish";
    }
    let (speeds, directions) = (list(|ball| ball.speed, " + "), list(|ball| ball.direction, ", "));
    format!("{text}\n   speed ({speeds}) / {count} = {speed}\n   directions {directions} are {parity}, so {a}, {b}, {c}, {d}")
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

    /// Slower or plainer, but started so as to land where this one does, which keeps a meeting.
    fn simplifications(self, side: usize) -> Vec<Self> {
        let laps = (self.speed - 1) / side;
        let same_path = lower(laps, 0).map(|fewer| self.speed - (laps - fewer) * side);
        let speeds = same_path.chain(lower(self.speed, 1)).map(|speed| Fireball { speed, ..self });
        let directions = (0..self.direction).map(|direction| Fireball { direction, ..self });
        let aim = |variant: Self| variant.aimed_at(self.cell_after(1, side), 1, side);
        speeds.chain(directions).map(aim).collect()
    }
}

impl Fireballs {
    /// Starts from the state after some moves, as nearly as a legal input can.
    fn skip(&mut self, moves: usize) {
        self.balls = self.after(moves);
        self.moves -= moves;
        for ball in &mut self.balls {
            ball.mass = ball.mass.min(MAX_MASS);
        }
        // Of the pieces that share a cell, the one to keep is the one about to meet something.
        let landings = moved(self.side, self.balls.clone());
        let company = |cell| landings.iter().filter(|other| other.cell == cell).count();
        self.balls.sort_by_cached_key(|ball| company(ball.cell_after(1, self.side)) == 1);
        self.keep_one_per_cell();
    }

    /// Changes the grid, keeping together the fireballs whose paths cross at `kept_move`.
    fn resize(&mut self, side: usize, kept_move: usize) {
        for ball in &mut self.balls {
            *ball = ball.aimed_at(ball.cell_after(kept_move, self.side), kept_move, side);
        }
        self.side = side;
        self.keep_one_per_cell();
    }

    fn after(&self, moves: usize) -> Vec<Fireball> {
        let step = |balls, _| merged(&moved(self.side, balls));
        (0..moves).fold(self.balls.clone(), step)
    }

    fn keep_one_per_cell(&mut self) {
        let mut taken = HashSet::new();
        self.balls.retain(|ball| taken.insert(ball.cell));
    }
}

fn generate(rng: &mut Rng, scale: Scale) -> Fireballs {
    let side = match scale {
        Scale::Tiny => rng.within(MIN_SIDE..=6),
        Scale::Largest => rng.pick(&[MAX_SIDE - 1, MAX_SIDE, MAX_SIDE]),
        _ if rng.percent(50) => rng.within(MIN_SIDE..=9),
        _ => rng.often_an_end(MIN_SIDE..=MAX_SIDE),
    };
    let count = match scale {
        _ if rng.percent(1) => 0,
        Scale::Tiny => rng.within(1..=4),
        Scale::Short => rng.within(2..=7),
        Scale::Medium => rng.often_an_end(8..=(side * side).min(100)),
        Scale::Largest => rng.often_an_end(200..=side * side),
    };
    let moves = match (scale, rng.within(0..=9)) {
        (Scale::Tiny, _) | (_, 0..=3) => rng.within(1..=4),
        (_, 4..=6) => rng.within(1..=3 * side),
        _ => rng.often_an_end(3 * side..=MAX_MOVES),
    };

    let (masses, speeds) = (rng.band(1..=MAX_MASS), rng.band(1..=MAX_SPEED));
    let mut cells: Vec<Cell> = all_cells(side).collect();
    rng.shuffle(&mut cells);
    let scatter = cells[..count].iter().map(|&cell| Fireball {
        cell,
        mass: rng.within(masses.clone()),
        speed: rng.within(speeds.clone()),
        direction: rng.within(0..=7),
    });
    let mut input = Fireballs { side, moves, balls: scatter.collect() };
    match (scale, rng.within(0..=9)) {
        (_, 0) => {}
        (_, 1) => input.form_convoy(rng),
        (_, 2 | 3) => input.form_pile_up(rng, cells[0]),
        (Scale::Medium | Scale::Largest, 4) => input.form_funnel(rng),
        (Scale::Short, 4) if rng.percent(40) => input.form_long_run(rng),
        (Scale::Largest, _) => {}
        _ => input.force_meetings(rng),
    }
    input.keep_one_per_cell();
    rng.shuffle(&mut input.balls);
    input
}

/// Ways to rearrange scattered fireballs so that they reach the rare rules.
impl Fireballs {
    /// Aims each fireball at an earlier one or at a piece of one: soon, late or on the last move.
    fn force_meetings(&mut self, rng: &mut Rng) {
        let unaimed = self.balls.split_off(self.balls.len().min(1));
        for mut ball in unaimed {
            let any_move = rng.within(1..=self.moves);
            let choices = [1, 1, 2, 3, self.side - 1, any_move, self.moves];
            let when = rng.pick(&choices).min(self.moves);
            // Each aim costs a simulation.
            if self.balls.len() < 10 {
                let targets = moved(self.side, self.after(when - 1));
                if !targets.is_empty() {
                    ball = ball.aimed_at(rng.pick(&targets).cell, when, self.side);
                }
            }
            self.balls.push(ball);
        }
    }

    /// As many as can land on one cell in the first move.
    fn form_pile_up(&mut self, rng: &mut Rng, target: Cell) {
        for ball in &mut self.balls {
            ball.speed = rng.within(ball.speed.saturating_sub(self.side).max(1)..=ball.speed);
            *ball = ball.aimed_at(target, 1, self.side);
        }
    }

    /// On a large odd grid, heavy pieces meet every N moves, up to and on the very last.
    fn form_long_run(&mut self, rng: &mut Rng) {
        self.side = rng.pick(&[MAX_SIDE - 3, MAX_SIDE - 1]);
        self.moves = rng.often_an_end(100..=MAX_MOVES);
        let target = Cell { row: 0, column: 0 };
        for ball in &mut self.balls {
            ball.mass = MAX_MASS;
            *ball = ball.aimed_at(target, self.moves, self.side);
        }
    }

    /// All fly alike and never meet, except perhaps for one stray.
    fn form_convoy(&mut self, rng: &mut Rng) {
        let (speed, direction) = (rng.often_an_end(1..=MAX_SPEED), rng.within(0..=7));
        for ball in self.balls.iter_mut().skip(rng.within(0..=1)) {
            (ball.speed, ball.direction) = (speed, direction);
        }
    }

    /// Each column piles up on the top row, and each pile then sends a piece to the first cell.
    /// This makes the heaviest fireballs that we know how to make.
    fn form_funnel(&mut self, rng: &mut Rng) {
        let (side, masses) = (self.side, rng.band(1..=MAX_MASS));
        // Without the extra laps, a column's speeds are 1 to N. Each lap adds 1 to their mean.
        let mean_speed = side.div_ceil(2);
        let northwards = |cell: Cell| {
            let takes_a_lap = cell.row < (cell.column + side - mean_speed) % side;
            let laps = usize::from(takes_a_lap) + usize::from(cell.row == 0);
            let (mass, speed) = (rng.within(masses.clone()), cell.row + laps * side);
            Fireball { cell, mass, speed, direction: 0 }
        };
        self.balls = all_cells(side).map(northwards).collect();
    }
}

fn all_cells(side: usize) -> impl Iterator<Item = Cell> {
    (0..side).flat_map(move |row| (0..side).map(move |column| Cell { row, column }))
}

/// A map if the grid is small, then a list. Cells that hold several fireballs stand out.
fn draw(side: usize, balls: &[Fireball]) -> Picture {
    let mut balls = balls.to_vec();
    balls.sort_by_key(|ball| (ball.cell, ball.direction, ball.mass, ball.speed));
    let mut picture = Picture::default();
    if side <= MAX_DRAWN_SIDE {
        for cell in all_cells(side) {
            let here: Vec<_> = balls.iter().filter(|ball| ball.cell == cell).collect();
            match here[..] {
                [] => picture.add("   ."),
                [alone] => picture.add(format!("{:>4}", COMPASS[alone.direction])),
                _ => picture.mark(true, format!("{:>4}", format!("x{}", here.len()))),
            };
            if cell.column + 1 == side {
                picture.add('\n');
            }
        }
    }
    picture.add(" row col   mass speed direction\n");
    for group in balls.chunk_by(|a, b| a.cell == b.cell) {
        for Fireball { cell, mass, speed, direction } in group {
            let (row, column, name) = (cell.row + 1, cell.column + 1, COMPASS[*direction]);
            let line = format!("{row:4}{column:4}{mass:7}{speed:6} {direction} {name}");
            picture.mark(group.len() > 1, line).add('\n');
        }
    }
    picture.add(format!(" total mass {}", total_mass(&balls)));
    picture
}
