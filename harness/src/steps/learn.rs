//! Finds the readings under which a program's boards equal ours on the inputs that it gets right.

use super::board::Grid;
use super::phase::Legend;
use super::printed::{Cut, Printed};
use super::reading::{Marks, Moment, Reading, TracedRun};
use std::cmp::Reverse;

const MAX_BOARDS_AT_A_TIME: usize = 3;
/// Of a longer run, only the start is learnt from.
const MAX_COMPARED: usize = 12;

/// A reading, and how well it does on the right runs.
pub(super) struct Fit<'a> {
    pub reading: Reading<'a>,
    pub marks: Marks<'a>,
    pub is_confirmed: bool,
    explained_runs: usize,
    /// This tells the readings apart where none explains a whole run.
    equal_cells: usize,
}

/// Our boards beside the program's. A program may print once more or less than we do, as at the top
/// of its loop. Any other count leaves it empty.
type Pairs<'a> = Vec<(Grid<'a>, Grid<'a>)>;

/// For each board that the program prints in a step, the readings that do best and equally well.
/// Where none is confirmed there is just one, with no marks.
pub(super) fn readings<'a>(run: &TracedRun<'a>, right_runs: &[TracedRun<'a>]) -> Vec<Vec<Fit<'a>>> {
    let mut plain = Vec::new();
    let mut confirmed = Vec::new();
    for legend in Legend::all_in(&run.ours) {
        let mut seen = Vec::new();
        for cut in Cut::all() {
            let boards_of = |run: &TracedRun<'a>| cut.boards(run.prints, &run.ours, legend);
            let boards = Vec::from_iter(right_runs.iter().chain([run]).map(boards_of));
            if boards.iter().all(Vec::is_empty) || seen.contains(&boards) {
                continue;
            }
            for reading in readings_of(legend, cut, right_runs.iter().chain([run])) {
                let runs = Vec::from_iter(
                    right_runs.iter().zip(&boards).map(|(run, all)| pairs(reading, run, all)),
                );
                confirmed.extend(confirmed_fits(reading, &runs));
                let is_in_time = |(run, all): &(&TracedRun<'a>, &Vec<_>)| {
                    reading.pick(all).len() == reading.ours(run).len()
                };
                let in_time =
                    right_runs.iter().chain([run]).zip(&boards).filter(is_in_time).count();
                let has_a_print = !reading.pick(&boards[right_runs.len()]).is_empty();
                let is_needed = has_a_print && confirmed.is_empty();
                plain.extend(is_needed.then(|| (fit(reading, Marks::default(), &runs), in_time)));
            }
            seen.push(boards);
        }
    }
    if !confirmed.is_empty() {
        return best_for_each_board(confirmed);
    }
    let rank =
        |(fit, in_time): &(Fit, usize)| Reverse((fit.explained_runs, *in_time, fit.equal_cells));
    Vec::from_iter(plain.into_iter().min_by_key(rank).map(|(fit, _)| vec![fit]))
}

/// The plainest comes first.
fn readings_of<'a: 'b, 'b>(
    legend: Legend<'a>,
    cut: Cut,
    runs: impl Iterator<Item = &'b TracedRun<'a>>,
) -> Vec<Reading<'a>> {
    let mut moments = vec![Moment::EndOfAStep];
    for board in runs
        .flat_map(|run| &run.ours)
        .filter(|board| board.legend == legend && board.phase.step > 0)
    {
        let moment = Moment::After(board.phase.rule());
        moments.extend(Some(moment).filter(|moment| !moments.contains(moment)));
    }
    moments.push(Moment::EveryPhase);
    let mut readings = Vec::new();
    for boards_at_a_time in 1..=MAX_BOARDS_AT_A_TIME {
        for place in 0..boards_at_a_time {
            for counts_repeats_once in [false, true] {
                for &moment in &moments {
                    readings.extend([false, true].map(|begins_at_the_start| Reading {
                        legend,
                        moment,
                        begins_at_the_start,
                        counts_repeats_once,
                        cut,
                        boards_at_a_time,
                        place,
                    }));
                }
            }
        }
    }
    readings
}

fn pairs<'a>(reading: Reading<'a>, run: &TracedRun<'a>, all: &[Printed<'a>]) -> Pairs<'a> {
    let (ours, theirs) = (reading.ours(run), reading.pick(all));
    let count = if ours.len().abs_diff(theirs.len()) <= 1 { MAX_COMPARED } else { 0 };
    ours.iter()
        .zip(&theirs)
        .take(count)
        .map(|(ours, theirs)| (ours.board.cells(), theirs.cells()))
        .collect()
}

/// With no marks, or with those that the runs suggest.
fn confirmed_fits<'a>(reading: Reading<'a>, runs: &[Pairs<'a>]) -> Vec<Fit<'a>> {
    if 2 * runs.iter().filter(|run| !run.is_empty()).count() < runs.len() {
        return Vec::new();
    }
    let all_pairs = Vec::from_iter(runs.iter().flatten());
    let learnt =
        [false, true].into_iter().filter_map(|are_ours| Marks::learnt(&all_pairs, are_ours));
    let fits = [Marks::default()].into_iter().chain(learnt).map(|marks| fit(reading, marks, runs));
    fits.filter(|fit| fit.is_confirmed).collect()
}

/// Any reading fits a board that never changes, so the runs in which it does must agree as well.
fn fit<'a>(reading: Reading<'a>, marks: Marks<'a>, runs: &[Pairs<'a>]) -> Fit<'a> {
    let is_explained = |run: &&Pairs<'a>| {
        !run.is_empty()
            && run.iter().all(|(ours, theirs)| marks.differences(ours, theirs).is_empty())
    };
    let changes =
        |run: &&Pairs| run.windows(2).any(|two| two[0].0 != two[1].0 && two[0].1 != two[1].1);
    let explained_runs = runs.iter().filter(is_explained).count();
    let changing = runs.iter().filter(changes);
    let is_confirmed = explained_runs >= runs.len().div_ceil(2).max(2)
        && changing.clone().filter(is_explained).count() >= changing.count().div_ceil(2).max(1);
    let cells = runs
        .iter()
        .flatten()
        .flat_map(|(ours, theirs)| ours.iter().flatten().zip(theirs.iter().flatten()));
    let equal_cells = cells.filter(|(ours, theirs)| ours == theirs && **ours != "0").count();
    Fit { reading, marks, is_confirmed, explained_runs, equal_cells }
}

fn best_for_each_board(mut fits: Vec<Fit>) -> Vec<Vec<Fit>> {
    let rank = |fit: &Fit| {
        let Reading { boards_at_a_time, counts_repeats_once, .. } = fit.reading;
        (
            Reverse(fit.explained_runs),
            boards_at_a_time,
            fit.marks.listed().len(),
            counts_repeats_once,
        )
    };
    fits.sort_by_key(rank);
    // A board is one place among the prints, and one part of its cells.
    let board = |fit: &Fit| (fit.reading.place, fit.reading.cut.view);
    let boards_at_a_time = fits[0].reading.boards_at_a_time;
    let mut boards: Vec<Vec<Fit>> = Vec::new();
    for fit in fits.into_iter().filter(|fit| fit.reading.boards_at_a_time == boards_at_a_time) {
        // With other marks, one board may stand for two of ours, but only if both fit equally well.
        let is_outdone = |best: &Vec<Fit>| {
            board(&best[0]) == board(&fit) && best[0].explained_runs > fit.explained_runs
        };
        if boards.iter().any(is_outdone) {
            continue;
        }
        let is_the_same = |best: &&mut Vec<Fit>| {
            board(&best[0]) == board(&fit)
                && (best[0].reading.legend == fit.reading.legend
                    || best[0].marks.listed() == fit.marks.listed())
        };
        match boards.iter_mut().find(is_the_same) {
            Some(best) if rank(&best[0]) == rank(&fit) => best.push(fit),
            Some(_) => {}
            None => boards.push(vec![fit]),
        }
    }
    boards
}
