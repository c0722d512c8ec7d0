//! Finds the boards among a program's prints. Our own board says which shape to look for, since
//! prints may follow each other with no line between, and arrays are often larger than their board.

use super::board::{boards, Board, Grid};
use super::phase::{Landmark, Legend};
use super::view::{Prints, View};

/// The rows above a board and the columns to its left. A program may count from 1, and keep a few
/// rows for what has yet to enter.
const MARGINS: [(usize, usize); 8] =
    [(0, 0), (1, 1), (0, 1), (2, 0), (3, 0), (2, 1), (3, 1), (4, 1)];

/// One way to find boards of one shape.
#[derive(Clone, Copy)]
pub(super) struct Cut {
    pub view: View,
    margin: (usize, usize),
}

/// One board that a program printed, with the part of it that counts.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Printed<'a> {
    board: Board<'a>,
    margin: (usize, usize),
    height: usize,
    width: usize,
}

impl Cut {
    /// The plainest comes first.
    pub fn all() -> impl Iterator<Item = Cut> {
        View::all().flat_map(|view| MARGINS.map(|margin| Cut { view, margin }))
    }

    /// Those that take each cell as it stands, and from the top left corner.
    pub fn plain() -> impl Iterator<Item = Cut> {
        View::all().take(2).map(|view| Cut { view, margin: MARGINS[0] })
    }

    pub fn boards<'a>(
        self,
        prints: &'a Prints,
        ours: &[Landmark],
        legend: Legend,
    ) -> Vec<Printed<'a>> {
        let mut shapes = ours
            .iter()
            .filter(|ours| ours.legend == legend)
            .map(|ours| (ours.board.height, ours.board.width));
        let Some((height, width)) = shapes.next() else { return Vec::new() };
        let grows = shapes.any(|shape| shape != (height, width));
        let (top, left) = self.margin;
        let mut printed = Vec::new();
        for mut run in boards(prints.seen_as(self.view)) {
            // Only a line between them shows where such a board ends.
            let (height, width) = match grows {
                true if run.height > top + 1 && run.width > left + 1 => {
                    (run.height - top, run.width - left)
                }
                true => continue,
                false => (height, width),
            };
            // Any longer list would pass for one row with a margin.
            let Some(spare) = run
                .width
                .checked_sub(width)
                .filter(|&spare| spare >= left && (height > 1 || spare == left))
            else {
                continue;
            };
            let likely =
                [height + spare, height + top + spare - left, height + top, run.width, run.height];
            let fits = |rows: &usize| *rows >= height + top && run.height % rows == 0;
            let Some(rows) = likely.into_iter().find(fits) else { continue };
            while run.height > 0 {
                let (board, rest) = run.split_at(rows);
                printed.push(Printed { board, margin: self.margin, height, width });
                run = rest;
            }
        }
        printed
    }
}

impl<'a> Printed<'a> {
    /// Only a margin makes it worth reading the cells for this.
    pub fn repeats(&self, last: &Self) -> bool {
        let has_a_margin = (self.board.height, self.board.width) != (self.height, self.width);
        self == last || (has_a_margin && self.cells() == last.cells())
    }

    pub fn cells(&self) -> Grid<'a> {
        let (top, left) = self.margin;
        let rows = self.board.cells().into_iter().skip(top).take(self.height);
        rows.map(|row| row[left..left + self.width].to_vec()).collect()
    }
}
