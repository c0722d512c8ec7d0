//! Finds the readings under which a program's boards equal ours on the inputs that it gets right.
//!
//! Take a program for 3190 that marks the snake with 2, and prints its board once a second:
//!
//! ```text
//!            ours, step 1    its print 1      ours, step 2    its print 2
//! run 1      . S .           0 2 0            . . S           0 0 2
//! run 2      S S .           2 2 0            . S S           0 2 2
//! ```
//!
//! Every reading is tried. "From step 1, at the end of each step" pairs the boards as above. Their
//! cells differ, but each 0 lies beside a `.` and each 2 beside an `S`, which gives the marks. With
//! those, the reading explains both runs and the board changes in them, so it is confirmed.
//! "From the start" pairs print 1 with step 0, and no marks can make those equal.

use super::board::Grid;
use super::phase::Legend;
use super::printed::{Cut, Printed};
use super::reading::{Marks, Moment, Reading, TracedRun};
use std::cmp::Reverse;

const MAX_BOARDS_AT_A_TIME: usize = 3;
/// Of a longer run, only the start is learnt from.
const MAX_COMPARED: usize = 12;
const LEAST_EXPLAINED_RUNS: usize = 2;

/// A confirmed reading.
pub(super) struct Fit<'a> {
    pub reading: Reading<'a>,
    pub marks: Marks<'a>,
    /// Every run that it explains lacks the last print, as when a loop ends with `break`.
    pub lacks_the_last_print: bool,
    explained_runs: usize,
}

/// One right run under one reading.
struct Pairs<'a> {
    /// Each of our boards beside the program's.
    grids: Vec<(Grid<'a>, Grid<'a>)>,
    has_fewer_prints: bool,
}

/// For each board that the program prints in a step, the readings that do best and equally well.
pub(super) fn confirmed_readings<'a>(runs: &[TracedRun<'a>]) -> Vec<Vec<Fit<'a>>> {
    let all_ours = Vec::from_iter(runs.iter().flat_map(|run| run.ours.iter().copied()));
    let mut fits = Vec::new();
    for legend in Legend::all_in(&all_ours) {
        let mut seen = Vec::new();
        for cut in Cut::all() {
            let boards =
                Vec::from_iter(runs.iter().map(|run| cut.boards(run.prints, &run.ours, legend)));
            if boards.iter().all(Vec::is_empty) || seen.contains(&boards) {
                continue;
            }
            for reading in readings_of(legend, cut, runs) {
                let mut paired = Vec::new();
                for (run, printed) in runs.iter().zip(&boards) {
                    paired.push(Pairs::of(reading, run, printed));
                }
                fits.extend(confirmed_fits(reading, &paired));
            }
            seen.push(boards);
        }
    }
    best_for_each_board(fits)
}

/// The plainest comes first.
fn readings_of<'a>(legend: Legend<'a>, cut: Cut, runs: &[TracedRun<'a>]) -> Vec<Reading<'a>> {
    let mut moments = vec![Moment::EndOfAStep];
    for board in runs.iter().flat_map(|run| &run.ours) {
        let moment = Moment::After(board.phase.rule());
        if board.legend == legend && board.phase.step > 0 && !moments.contains(&moment) {
            moments.push(moment);
        }
    }
    moments.push(Moment::EveryPhase);
    let mut readings = Vec::new();
    for boards_at_a_time in 1..=MAX_BOARDS_AT_A_TIME {
        for place in 0..boards_at_a_time {
            for counts_repeats_once in [false, true] {
                for &moment in &moments {
                    for begins_at_the_start in [false, true] {
                        readings.push(Reading {
                            legend,
                            moment,
                            begins_at_the_start,
                            counts_repeats_once,
                            cut,
                            boards_at_a_time,
                            place,
                        });
                    }
                }
            }
        }
    }
    readings
}

impl<'a> Pairs<'a> {
    /// A program may print once more or less than we do, as at the top of its loop. Any other
    /// count gives no pairs.
    fn of(reading: Reading<'a>, run: &TracedRun<'a>, printed: &[Printed<'a>]) -> Self {
        let (ours, theirs) = (reading.ours(run), reading.pick(printed));
        let mut grids = Vec::new();
        if ours.len().abs_diff(theirs.len()) <= 1 {
            for (ours, theirs) in ours.iter().zip(&theirs).take(MAX_COMPARED) {
                grids.push((ours.board.cells(), theirs.cells()));
            }
        }
        Pairs { grids, has_fewer_prints: theirs.len() < ours.len() }
    }

    fn are_explained_by(&self, marks: &Marks<'a>) -> bool {
        !self.grids.is_empty()
            && self.grids.iter().all(|(ours, theirs)| marks.differences(ours, theirs).is_empty())
    }

    fn have_a_change(&self) -> bool {
        self.grids.windows(2).any(|two| two[0].0 != two[1].0 && two[0].1 != two[1].1)
    }
}

/// With no marks, or with those that the runs suggest.
fn confirmed_fits<'a>(reading: Reading<'a>, runs: &[Pairs<'a>]) -> Vec<Fit<'a>> {
    if 2 * runs.iter().filter(|run| !run.grids.is_empty()).count() < runs.len() {
        return Vec::new();
    }
    let all_pairs = Vec::from_iter(runs.iter().flat_map(|run| &run.grids));
    let mut choices = vec![Marks::default()];
    for are_of_our_cells in [false, true] {
        choices.extend(Marks::learnt(&all_pairs, are_of_our_cells));
    }
    choices.into_iter().filter_map(|marks| confirmed(reading, marks, runs)).collect()
}

/// Any reading fits a board that never changes, so the runs in which it does must agree as well.
fn confirmed<'a>(reading: Reading<'a>, marks: Marks<'a>, runs: &[Pairs<'a>]) -> Option<Fit<'a>> {
    let explained = Vec::from_iter(runs.iter().filter(|run| run.are_explained_by(&marks)));
    let changing = runs.iter().filter(|run| run.have_a_change()).count();
    let explained_and_changing = explained.iter().filter(|run| run.have_a_change()).count();
    if explained.len() < runs.len().div_ceil(2).max(LEAST_EXPLAINED_RUNS)
        || explained_and_changing < changing.div_ceil(2).max(1)
    {
        return None;
    }
    let lacks_the_last_print = explained.iter().all(|run| run.has_fewer_prints);
    Some(Fit { reading, marks, lacks_the_last_print, explained_runs: explained.len() })
}

impl Fit<'_> {
    /// The best is the least.
    fn rank(&self) -> impl Ord {
        let Reading { boards_at_a_time, counts_repeats_once, .. } = self.reading;
        (
            Reverse(self.explained_runs),
            boards_at_a_time,
            self.marks.listed().len(),
            counts_repeats_once,
        )
    }

    /// A printed board is one place among the prints, and one part of its cells.
    fn reads_the_same_prints_as(&self, other: &Fit) -> bool {
        self.reading.place == other.reading.place && self.reading.cut.view == other.reading.cut.view
    }

    /// With other marks, one printed board may stand for two of ours.
    fn means_the_same_as(&self, other: &Fit) -> bool {
        self.reads_the_same_prints_as(other)
            && (self.reading.legend == other.reading.legend
                || self.marks.listed() == other.marks.listed())
    }
}

fn best_for_each_board(mut fits: Vec<Fit>) -> Vec<Vec<Fit>> {
    fits.sort_by_key(Fit::rank);
    let mut boards: Vec<Vec<Fit>> = Vec::new();
    for fit in fits {
        let is_outdone = boards.iter().any(|best| {
            best[0].reading.boards_at_a_time != fit.reading.boards_at_a_time
                || (best[0].reads_the_same_prints_as(&fit)
                    && best[0].explained_runs > fit.explained_runs)
        });
        if is_outdone {
            continue;
        }
        match boards.iter_mut().find(|best| best[0].means_the_same_as(&fit)) {
            Some(best) if best[0].rank() == fit.rank() => best.push(fit),
            Some(_) => {}
            None => boards.push(vec![fit]),
        }
    }
    boards
}
