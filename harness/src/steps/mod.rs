//! A problem's steps, and the first of them at which a program goes wrong.
//!
//! A reference or a model writes the steps as text:
//!
//! ```text
//! step 1, after the purifier          a heading starts a phase
//! the dust on each cell:              a legend says what the next board holds
//! [0, 0, 4]                           lines of equally many cells are a board
//! [-1, 0, 9]
//! the upper loop swallows 6           any other line is a sentence
//! ```
//!
//! 1. `source` gets that text, `phase` splits it at the headings, and `board` finds the boards.
//! 2. `view` and `printed` find the boards among a program's prints, in each way that is possible.
//! 3. A `reading` says which of those stands for which of ours. A counterexample is too small to
//!    show that, so `learn` finds it from runs that had the right answer.
//! 4. `compare` then goes by position: print k beside step k, and never beside another step.

mod board;
mod learn;
mod phase;
mod printed;
mod reading;
mod source;
#[cfg(test)]
mod tests;
mod view;

pub use board::{cell_at, pieces, Board, Grid, Piece};
pub use phase::{phases, Landmark, Legend, Phase};
pub use reading::{Marks, TracedRun};
pub use source::{steps_of, Steps, MAX_BYTES};
pub use view::Prints;

use learn::{readings, Fit};

/// What one of a program's boards comes to, from print to print.
pub struct Comparison<'a> {
    pub legend: Legend<'a>,
    pub marks: Marks<'a>,
    /// Runs with the right answer bear out that the board means what we take it to.
    pub is_confirmed: bool,
    /// The last of our boards that the program's equals.
    pub right_until: Option<Landmark<'a>>,
    pub departure: Option<Departure<'a>>,
    /// The first change of our board that comes after the program's last print.
    pub unprinted: Option<Phase<'a>>,
}

/// One of our boards, beside the program's that should have been the same.
pub struct Departure<'a> {
    pub phase: Phase<'a>,
    pub expected: Grid<'a>,
    pub yours: Grid<'a>,
    /// The row and column of each cell that differs.
    pub cells: Vec<(usize, usize)>,
}

/// One for each board that the program prints in a step, the earliest to differ first.
pub fn compare<'a>(run: &TracedRun<'a>, right_runs: &[TracedRun<'a>]) -> Vec<Comparison<'a>> {
    // Of readings that the right runs cannot tell apart, the kindest one counts.
    let kindest = |fits: Vec<Fit<'a>>| {
        let comparisons = fits.into_iter().map(|fit| compare_by(run, fit));
        comparisons.min_by_key(|comparison| std::cmp::Reverse(comparison.first_wrong_step()))
    };
    let mut comparisons = Vec::from_iter(readings(run, right_runs).into_iter().filter_map(kindest));
    comparisons.sort_by_key(Comparison::first_wrong_step);
    comparisons
}

impl Comparison<'_> {
    fn first_wrong_step(&self) -> usize {
        self.departure.as_ref().map_or(usize::MAX, |departure| departure.phase.step)
    }
}

fn compare_by<'a>(run: &TracedRun<'a>, fit: Fit<'a>) -> Comparison<'a> {
    let Fit { reading, marks, mut is_confirmed, .. } = fit;
    let (ours, theirs) = (reading.ours(run), reading.theirs(run));
    let departure =
        ours.iter().zip(&theirs).enumerate().find_map(|(index, (landmark, printed))| {
            let (expected, yours) = (landmark.board.cells(), printed.cells());
            let cells = marks.differences(&expected, &yours);
            (!cells.is_empty())
                .then_some((index, Departure { phase: landmark.phase, expected, yours, cells }))
        });
    let agreed = departure.as_ref().map_or(ours.len().min(theirs.len()), |(index, _)| *index);
    let right_until = ours[..agreed].last().copied();
    if let Some((_, Departure { phase, expected, yours, cells })) = &departure {
        let is_known = |&(row, column): &(usize, usize)| {
            marks.know(cell_at(expected, row, column), cell_at(yours, row, column))
        };
        // Where repeats count once, the program may have gone wrong in a step that changed nothing.
        let follows_a_gap = reading.counts_repeats_once
            && right_until.is_some_and(|last| last.phase.step + 1 < phase.step);
        is_confirmed &= cells.iter().any(is_known) && !follows_a_gap;
    }
    let is_a_change =
        |later: &&Landmark| right_until.is_none_or(|last| last.board.text != later.board.text);
    Comparison {
        legend: reading.legend,
        marks,
        is_confirmed,
        right_until,
        departure: departure.map(|(_, departure)| departure),
        unprinted: ours[agreed..].iter().find(is_a_change).map(|landmark| landmark.phase),
    }
}
