//! A program that searches for a best play prints the boards of every play that it tries, so none
//! of them is wrong for not being ours. Instead, the steps of our play are looked for among them.

use super::board::Grid;
use super::marks::{Alphabet, Marks};
use super::phase::Landmark;
use super::printed::Printed;
use super::{Departure, Finding};

pub(super) fn look_for_the_play<'a>(ours: &[Landmark<'a>], theirs: &[Printed<'a>]) -> Finding<'a> {
    let alphabet = Alphabet::of(ours);
    let steps = ours.chunk_by(|one, next| one.phase.step == next.phase.step);
    let mut right_until = None;
    for step in steps.filter(|step| step[0].phase.step > 0) {
        let grids = Vec::from_iter(step.iter().map(|landmark| (landmark, landmark.board.cells())));
        let distance = |expected: &Grid<'a>, yours: &Grid<'a>| {
            // Among so many boards, some wrong one would fit if two of our marks could be merged.
            let marks = Marks::default().extended(expected, yours, &alphabet);
            let marks = marks.filter(|marks| !marks.0.values().any(|mark| alphabet.has(mark)));
            marks.unwrap_or_default().distance(expected, yours)
        };
        let pairs = grids.iter().flat_map(|(landmark, expected)| {
            let fitting = theirs.iter().filter(|printed| printed.may_be(landmark.board));
            fitting
                .flat_map(Printed::crops)
                .map(move |yours| (distance(expected, &yours), landmark.phase, expected, yours))
        });
        match pairs.min_by_key(|&(distance, ..)| distance) {
            Some((0, phase, ..)) => right_until = Some(phase),
            Some((_, phase, expected, yours)) => {
                let missing = Departure { phase, expected: expected.clone(), yours, right_until };
                return Finding::Search { boards: theirs.len(), missing: Some(missing) };
            }
            None => {}
        }
    }
    match right_until {
        Some(_) => Finding::Search { boards: theirs.len(), missing: None },
        None => Finding::NothingToCompare,
    }
}
