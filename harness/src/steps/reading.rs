//! A reading says which of a program's prints stands for which of our boards.

use super::board::{cell_at, places, Grid};
use super::phase::{Landmark, Legend};
use super::printed::{Cut, Printed};
use super::view::Prints;
use std::collections::BTreeMap;

/// With more, any board could pass for any other.
const MAX_MARKS: usize = 8;

/// Our boards and a program's prints, on one input.
pub struct TracedRun<'a> {
    pub ours: Vec<Landmark<'a>>,
    pub prints: &'a Prints,
}

#[derive(Clone, Copy)]
pub(super) struct Reading<'a> {
    pub legend: Legend<'a>,
    pub moment: Moment<'a>,
    /// Otherwise the prints begin after step 1.
    pub begins_at_the_start: bool,
    pub counts_repeats_once: bool,
    pub cut: Cut,
    /// The program prints so many boards of this shape at a time, and this is one of them.
    pub boards_at_a_time: usize,
    pub place: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Moment<'a> {
    EndOfAStep,
    After(&'a str),
    EveryPhase,
}

/// What each of a few cells stands for on the other side. Either the program's are read as ours,
/// such as 1 to 4 for the snake, or ours as the program's, where it shows less than we do.
#[derive(Clone, Default)]
pub struct Marks<'a> {
    are_of_our_cells: bool,
    /// For every cell that was seen, also where it stands for itself.
    meanings: BTreeMap<&'a str, &'a str>,
}

impl<'a> Reading<'a> {
    pub fn ours(&self, run: &TracedRun<'a>) -> Vec<Landmark<'a>> {
        let all = Vec::from_iter(run.ours.iter().filter(|board| board.legend == self.legend));
        let mut ours = Vec::new();
        for (index, &&landmark) in all.iter().enumerate() {
            let phase = landmark.phase;
            let is_printed = match self.moment {
                _ if phase.step == 0 => self.begins_at_the_start,
                Moment::EndOfAStep => {
                    all.get(index + 1).is_none_or(|next| next.phase.step > phase.step)
                }
                Moment::After(rule) => phase.rule() == rule,
                Moment::EveryPhase => true,
            };
            if is_printed {
                ours.push(landmark);
            }
        }
        if self.counts_repeats_once {
            ours.dedup_by_key(|landmark| landmark.board.text);
        }
        ours
    }

    pub fn theirs(&self, run: &TracedRun<'a>) -> Vec<Printed<'a>> {
        self.pick(&self.cut.boards(run.prints, &run.ours, self.legend))
    }

    /// Takes this reading's boards from all that its cut gives.
    pub fn pick(&self, all: &[Printed<'a>]) -> Vec<Printed<'a>> {
        let mut theirs =
            Vec::from_iter(all.iter().copied().skip(self.place).step_by(self.boards_at_a_time));
        if self.counts_repeats_once {
            theirs.dedup_by(|next, last| next.repeats(last));
        }
        theirs
    }
}

impl<'a> Marks<'a> {
    /// Each cell stands for what it most often lies beside. The pairs are ours and the program's.
    pub(super) fn learnt(pairs: &[&(Grid<'a>, Grid<'a>)], are_of_our_cells: bool) -> Option<Self> {
        let mut counts = BTreeMap::<&str, BTreeMap<&str, usize>>::new();
        let mut marks = Marks { are_of_our_cells, ..Marks::default() };
        for (ours, theirs) in pairs {
            for (row, column) in places(ours, theirs) {
                let (cell, meaning) =
                    marks.sides(cell_at(ours, row, column), cell_at(theirs, row, column));
                *counts.entry(cell).or_default().entry(meaning).or_default() += 1;
            }
        }
        for (cell, meanings) in counts {
            let commonest =
                meanings.into_iter().max_by_key(|&(meaning, count)| (count, meaning == cell));
            marks.meanings.extend(commonest.map(|(meaning, _)| (cell, meaning)));
        }
        (1..=MAX_MARKS).contains(&marks.listed().len()).then_some(marks)
    }

    /// Each of our cells with another that the program has for it.
    pub(super) fn listed(&self) -> Vec<(&'a str, &'a str)> {
        let others = self.meanings.iter().filter(|(cell, meaning)| cell != meaning);
        others.map(|(cell, meaning)| self.sides(cell, meaning)).collect()
    }

    /// The marks that a reader could not guess. A sign, or a number for each piece, is plain to see.
    pub fn worth_telling(&self) -> Vec<(&'a str, &'a str)> {
        let mut telling = Vec::new();
        for (&cell, &meaning) in &self.meanings {
            let is_only_a_sign = cell.trim_start_matches('-') == meaning.trim_start_matches('-');
            let is_one_of_several =
                self.meanings.values().filter(|&&other| other == meaning).count() > 1;
            if !is_only_a_sign && !is_one_of_several {
                telling.push(self.sides(cell, meaning));
            }
        }
        telling
    }

    pub(super) fn differences(&self, ours: &Grid<'a>, theirs: &Grid<'a>) -> Vec<(usize, usize)> {
        let differs = |&(row, column): &(usize, usize)| {
            let (cell, other) =
                self.sides(cell_at(ours, row, column), cell_at(theirs, row, column));
            self.meanings.get(cell).unwrap_or(&cell) != &other
        };
        places(ours, theirs).filter(differs).collect()
    }

    /// Where some cells are marks, one that was never seen may be a mark too.
    pub(super) fn know(&self, ours: &'a str, theirs: &'a str) -> bool {
        self.meanings.is_empty() || self.meanings.contains_key(self.sides(ours, theirs).0)
    }

    /// The cell that may be a mark comes first.
    fn sides(&self, ours: &'a str, theirs: &'a str) -> (&'a str, &'a str) {
        if self.are_of_our_cells {
            (ours, theirs)
        } else {
            (theirs, ours)
        }
    }
}
