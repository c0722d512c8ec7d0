//! Finds a program's first wrong board.
//!
//! People print once a turn, or only after one phase, so the program's boards lead and ours follow.
//! Each is looked for among ours, from the step of the one before. The first that is not there is
//! wrong, and is shown beside the nearest of ours that could have come next.

use super::board::Grid;
use super::marks::{Alphabet, Marks};
use super::phase::Landmark;
use super::printed::Printed;
use super::{Departure, Finding};
use std::cmp::Reverse;
use std::ops::Range;

/// Each try of other marks goes through all the boards again.
const MAX_TRIED_MARKS: usize = 4;

/// How far a program's boards go along ours.
#[derive(Clone, Copy, Default)]
struct Walk {
    /// How many of its boards were found.
    found: usize,
    /// The index of the furthest of ours that was found.
    furthest: Option<usize>,
    /// How many of its boards since then were ones that it had reached already.
    repeats: usize,
    /// It has printed two different boards of one step.
    prints_within_steps: bool,
}

struct Follower<'a, 'b> {
    ours: &'b [Landmark<'a>],
    theirs: &'b [Printed<'a>],
}

pub(super) fn follow<'a>(
    ours: &[Landmark<'a>],
    theirs: &[Printed<'a>],
) -> (Finding<'a>, Marks<'a>) {
    let follower = Follower { ours, theirs };
    let mut marks = Marks::default();
    let mut walk = follower.walk(&marks);
    if walk.found < theirs.len() {
        let alphabet = Alphabet::of(ours);
        while let Some(better) = follower.with_more_marks(walk, &marks, &alphabet) {
            (walk, marks) = better;
        }
    }
    let right_until = walk.furthest.map(|index| ours[index].phase);
    let finding = match (follower.nearest(walk, &marks), right_until) {
        (Some((landmark, yours)), _) => {
            let expected = landmark.board.cells();
            let departure = Departure { phase: landmark.phase, expected, yours, right_until };
            Finding::Wrong { number: walk.found + 1, departure }
        }
        (None, Some(until)) => {
            Finding::Right { boards: walk.found, until, beyond: theirs.len() - walk.found }
        }
        (None, None) => Finding::NothingToCompare,
    };
    (finding, marks)
}

impl<'a> Follower<'a, '_> {
    fn walk(&self, marks: &Marks<'a>) -> Walk {
        let mut walk = Walk::default();
        for printed in self.theirs {
            let crops = printed.crops();
            let is_it = |&index: &usize| {
                let board = self.ours[index].board;
                printed.may_be(board) && {
                    let cells = board.cells();
                    crops.iter().any(|crop| marks.distance(&cells, crop) == 0)
                }
            };
            let step = walk.furthest.map_or(0..0, |furthest| self.step_of(furthest));
            let Some(index) = (step.start..self.ours.len()).find(is_it) else { break };
            walk.found += 1;
            if Some(index) > walk.furthest {
                walk.prints_within_steps |= step.contains(&index);
                (walk.furthest, walk.repeats) = (Some(index), 0);
            } else {
                walk.repeats += 1;
            }
        }
        walk
    }

    /// The indices of the boards that share a step with this one.
    fn step_of(&self, index: usize) -> Range<usize> {
        let step = self.ours[index].phase.step;
        let is_of_it = |landmark: &&Landmark| landmark.phase.step == step;
        let before = self.ours[..index].iter().rev().take_while(is_of_it).count();
        index - before..index + self.ours[index..].iter().take_while(is_of_it).count()
    }

    /// The boards that could have come next: those up to the first step that changes the last one.
    fn could_come_next(&self, walk: Walk) -> Range<usize> {
        let Some(furthest) = walk.furthest else {
            // A program that prints just once does so at the end as likely as anywhere.
            let early = self.ours.iter().take_while(|landmark| landmark.phase.step <= 1).count();
            return 0..if self.theirs.len() == 1 || early == 0 { self.ours.len() } else { early };
        };
        let last = self.ours[furthest].board.cells();
        let mut step = self.step_of(furthest);
        while step.end < self.ours.len() {
            step = self.step_of(step.end);
            if self.ours[step.clone()].iter().all(|landmark| landmark.board.cells() != last) {
                break;
            }
        }
        furthest + 1..step.end
    }

    /// Marks that explain the first board that was not found, and hold for all before it.
    fn with_more_marks(
        &self,
        walk: Walk,
        marks: &Marks<'a>,
        alphabet: &Alphabet,
    ) -> Option<(Walk, Marks<'a>)> {
        let more = self.pairs(walk).filter_map(|(landmark, yours)| {
            marks.extended(&landmark.board.cells(), &yours, alphabet)
        });
        let walks = more.take(MAX_TRIED_MARKS).map(|marks| (self.walk(&marks), marks));
        walks
            .filter(|(further, _)| further.found > walk.found)
            .min_by_key(|(further, _)| Reverse(further.found))
    }

    /// The first board that was not found, beside each of ours that it could stand for.
    fn pairs(&self, walk: Walk) -> impl Iterator<Item = (Landmark<'a>, Grid<'a>)> + '_ {
        self.theirs.get(walk.found).into_iter().flat_map(move |printed| {
            let ours = self.ours[self.could_come_next(walk)]
                .iter()
                .filter(|landmark| printed.may_be(landmark.board));
            ours.flat_map(|&landmark| {
                printed.crops().into_iter().map(move |yours| (landmark, yours))
            })
        })
    }

    /// There is none if every board was found, or if the program goes on after our last step.
    fn nearest(&self, walk: Walk, marks: &Marks<'a>) -> Option<(Landmark<'a>, Grid<'a>)> {
        let last = walk.furthest.map(|index| self.ours[index].phase);
        let last_step = last.map_or(0, |phase| phase.step);
        let final_step = self.ours[self.ours.len() - 1].phase.step;
        // With few boards found, only their number shows whether there is one for each step.
        let prints_once_a_step =
            !walk.prints_within_steps && (last_step != 1 || self.theirs.len() <= final_step + 1);
        let is_of_a_done_step =
            |landmark: &Landmark| prints_once_a_step && landmark.phase.step <= last_step;
        let pairs =
            self.pairs(walk).filter(|(landmark, _)| last.is_none() || !is_of_a_done_step(landmark));
        pairs.min_by_key(|(landmark, yours)| {
            (
                is_of_a_done_step(landmark),
                marks.distance(&landmark.board.cells(), yours),
                landmark.phase.step.abs_diff(last_step + 1 + walk.repeats)
                    * usize::from(prints_once_a_step),
                last.is_some_and(|last| last.name() != landmark.phase.name()),
            )
        })
    }
}
