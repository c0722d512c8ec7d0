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
//! 4. `compare` then goes by position: print k beside step k. It names a step only where no
//!    skipped print could explain the difference.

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
pub use phase::{is_a_best_play, phases, Landmark, Legend, Phase};
pub use reading::{Marks, TracedRun};
pub use source::{steps_of, Steps, MAX_BYTES};
pub use view::Prints;

use learn::{confirmed_readings, Fit};
use printed::Cut;

/// What a program's prints show, under the readings that its right runs confirm.
#[derive(Default)]
pub struct Findings<'a> {
    /// Which of our boards the program prints.
    pub printed: Vec<Legend<'a>>,
    pub are_on_stdout: bool,
    pub first: Option<Finding<'a>>,
}

pub enum Finding<'a> {
    Differs(Box<Departure<'a>>),
    /// The print with this number, from 1, is not the board that is due but one of a later phase.
    Skipped {
        print: usize,
        later: Phase<'a>,
    },
}

/// One of our boards, beside the program's that should have been the same.
pub struct Departure<'a> {
    pub landmark: Landmark<'a>,
    /// The phase of the last board that the program printed right.
    pub right_until: Option<Phase<'a>>,
    pub marks: Marks<'a>,
    pub yours: Grid<'a>,
    /// The row and column of each cell that differs.
    pub cells: Vec<(usize, usize)>,
}

pub fn compare<'a>(run: &TracedRun<'a>, right_runs: &[TracedRun<'a>]) -> Findings<'a> {
    let mut findings = Findings::default();
    let mut for_each_board = Vec::new();
    for fits in confirmed_readings(right_runs) {
        findings.printed.extend(fits.iter().map(|fit| fit.reading.legend));
        findings.are_on_stdout |= fits[0].reading.cut.view.is_of_stdout();
        // Of readings that the right runs cannot tell apart, the kindest one counts.
        let by_reading = fits.into_iter().map(|fit| first_finding(run, fit));
        for_each_board.extend(by_reading.min_by_key(|finding| std::cmp::Reverse(step_of(finding))));
    }
    findings.first = for_each_board.into_iter().min_by_key(step_of).flatten();
    findings
}

fn step_of(finding: &Option<Finding>) -> usize {
    match finding {
        Some(Finding::Differs(departure)) => departure.landmark.phase.step,
        Some(Finding::Skipped { later, .. }) => later.step,
        None => usize::MAX,
    }
}

fn first_finding<'a>(run: &TracedRun<'a>, fit: Fit<'a>) -> Option<Finding<'a>> {
    let Fit { reading, marks, lacks_the_last_print, .. } = fit;
    let (ours, theirs) = (reading.ours(run), reading.theirs(run));
    for (index, (&landmark, printed)) in ours.iter().zip(&theirs).enumerate() {
        let (expected, yours) = (landmark.board.cells(), printed.cells());
        let cells = marks.differences(&expected, &yours);
        if cells.is_empty() {
            continue;
        }
        for later in &ours[index + 1..] {
            if marks.differences(&later.board.cells(), &yours).is_empty() {
                return Some(Finding::Skipped { print: index + 1, later: later.phase });
            }
        }
        // With a print missing, this one may be a wrong board of some later step.
        let may_have_skipped = theirs.len() + usize::from(lacks_the_last_print) < ours.len();
        let has_a_known_cell = cells.iter().any(|&(row, column)| {
            marks.know(cell_at(&expected, row, column), cell_at(&yours, row, column))
        });
        if may_have_skipped || !has_a_known_cell {
            return None;
        }
        let right_until = ours[..index].last().map(|last| last.phase);
        let departure = Departure { landmark, right_until, marks, yours, cells };
        return Some(Finding::Differs(departure.into()));
    }
    None
}

/// The most boards of one of our shapes that can be found in these prints.
pub fn count_boards(run: &TracedRun) -> usize {
    let mut most = 0;
    for legend in Legend::all_in(&run.ours) {
        for cut in Cut::plain() {
            most = most.max(cut.boards(run.prints, &run.ours, legend).len());
        }
    }
    most
}
