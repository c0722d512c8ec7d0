//! Lets a program mark an empty cell, a wall or a shark in its own way, if it keeps to that.

use super::board::{cell_at, places, Grid};
use super::phase::Landmark;
use std::collections::{BTreeMap, BTreeSet};

/// Boards with no more different cells than this hold kinds of thing, and no amounts.
const MAX_KINDS: usize = 3;

/// The program's mark for each of ours that it writes in another way.
#[derive(Clone, Default)]
pub struct Marks<'a>(pub BTreeMap<&'a str, &'a str>);

/// Every cell that our boards have.
pub(super) struct Alphabet<'a>(BTreeSet<&'a str>);

impl<'a> Marks<'a> {
    fn theirs_for(&self, ours: &'a str) -> &'a str {
        self.0.get(ours).unwrap_or(&ours)
    }

    /// The rows and columns of the cells that differ.
    pub fn differences<'b>(
        &'b self,
        ours: &'b Grid<'a>,
        theirs: &'b Grid<'a>,
    ) -> impl Iterator<Item = (usize, usize)> + use<'a, 'b> {
        places(ours, theirs).filter(|&(row, column)| {
            self.theirs_for(cell_at(ours, row, column)) != cell_at(theirs, row, column)
        })
    }

    /// How many cells differ.
    pub(super) fn distance(&self, ours: &Grid<'a>, theirs: &Grid<'a>) -> usize {
        self.differences(ours, theirs).count()
    }

    /// These marks with more, if that makes the two boards the same.
    pub(super) fn extended(
        &self,
        ours: &Grid<'a>,
        theirs: &Grid<'a>,
        alphabet: &Alphabet,
    ) -> Option<Self> {
        let mut marks = self.clone();
        for (row, column) in self.differences(ours, theirs) {
            let (ours, theirs) = (cell_at(ours, row, column), cell_at(theirs, row, column));
            if alphabet.allows(ours, theirs) {
                marks.0.entry(ours).or_insert(theirs);
            }
        }
        (marks.distance(ours, theirs) == 0).then_some(marks)
    }
}

impl<'a> Alphabet<'a> {
    pub fn of(ours: &[Landmark<'a>]) -> Self {
        let mut cells = BTreeSet::new();
        ours.iter().for_each(|landmark| cells.extend(landmark.board.cells().concat()));
        Alphabet(cells)
    }

    pub fn has(&self, cell: &str) -> bool {
        self.0.contains(cell)
    }

    /// An amount is never taken for another, since that is just what a mistake looks like.
    fn allows(&self, ours: &str, theirs: &str) -> bool {
        let is_an_amount = |cell: &str| cell.parse::<i64>().is_ok_and(|number| number > 0);
        let is_new = !self.has(theirs);
        match is_an_amount(ours) {
            true => is_new && self.0.len() <= MAX_KINDS,
            false => is_new || !is_an_amount(theirs),
        }
    }
}
