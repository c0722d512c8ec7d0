//! Finds the boards among a program's prints. Our own boards say which shapes to look for, since
//! prints may follow each other with no line between, and arrays are often larger than their board.

use super::board::{boards, places, Board, Grid};
use super::phase::Landmark;
use std::collections::BTreeSet;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Shape {
    height: usize,
    width: usize,
}

/// One board that a program printed.
#[derive(Clone, Copy)]
pub(super) struct Printed<'a> {
    board: Board<'a>,
    /// The shape of ours that it stands for. A board that grows has none.
    shape: Option<Shape>,
}

/// A program's stream, with each row of a nested list on a line of its own, and no label before it.
pub fn prints_of(stream: &[u8]) -> String {
    let text = String::from_utf8_lossy(stream).replace("], [", "]\n[").replace("],[", "]\n[");
    let rows = text.lines().map(|line| line.find('[').map_or(line, |start| &line[start..]));
    rows.flat_map(|row| [row, "\n"]).collect()
}

pub(super) fn boards_in<'a>(prints: &'a str, ours: &[Landmark]) -> Vec<Printed<'a>> {
    let shapes = BTreeSet::from_iter(ours.iter().map(|landmark| Shape::of(landmark.board)));
    let grows = is_growing(ours);
    let cut = |run| if grows { cut_growing(run, ours) } else { cut_to_a_shape(run, &shapes) };
    boards(prints).flat_map(cut).collect()
}

/// Whether the board that the steps begin with changes its shape from one step to the next.
fn is_growing(ours: &[Landmark]) -> bool {
    let steps = ours.chunk_by(|one, next| one.phase.step == next.phase.step);
    let mut shapes = steps.map(|step| Shape::of(step[0].board));
    let first = shapes.next();
    shapes.any(|shape| Some(shape) != first)
}

fn cut_to_a_shape<'a>(mut run: Board<'a>, shapes: &BTreeSet<Shape>) -> Vec<Printed<'a>> {
    let fitting = shapes.iter().filter_map(|&shape| Some((shape, shape.rows_of_one_print(run)?)));
    let best =
        fitting.max_by_key(|&(shape, rows)| (shape.width == run.width, run.height % rows == 0));
    let mut printed = Vec::new();
    while let Some((shape, rows)) = best.filter(|&(_, rows)| rows <= run.height) {
        let (board, rest) = run.split_at(rows);
        let one = Printed { board, shape: Some(shape) };
        printed.extend((shape == Shape::of(board) || !one.crops().is_empty()).then_some(one));
        run = rest;
    }
    printed
}

/// Where two prints touch, only a match with one of ours shows where the first ends.
fn cut_growing<'a>(mut run: Board<'a>, ours: &[Landmark]) -> Vec<Printed<'a>> {
    let mut printed = Vec::new();
    while run.height > 1 && run.width > 1 {
        let starts_it = |board: &Board| {
            board.width == run.width
                && board.height <= run.height
                && board.cells() == run.split_at(board.height).0.cells()
        };
        let heights =
            ours.iter().map(|landmark| landmark.board).filter(starts_it).map(|board| board.height);
        let (board, rest) = run.split_at(heights.max().unwrap_or(run.height));
        // Rows of zeros are the unused part of the array above them.
        if printed.is_empty() || board.cells().concat().iter().any(|&cell| cell != "0") {
            printed.push(Printed { board, shape: None });
        }
        run = rest;
    }
    printed
}

impl Shape {
    fn of(board: Board) -> Self {
        Shape { height: board.height, width: board.width }
    }

    /// How many of the run's rows are one print of this shape, margins included.
    fn rows_of_one_print(self, run: Board) -> Option<usize> {
        let margin = run.width.checked_sub(self.width).filter(|_| run.height >= self.height)?;
        if margin == 0 {
            return Some(self.height);
        }
        let mut likely = [self.height + margin, self.height, run.height].into_iter();
        // Any longer list would pass for one row with a margin.
        likely.find(|rows| run.height % rows == 0).filter(|_| self.height > 1)
    }
}

impl<'a> Printed<'a> {
    pub fn may_be(&self, ours: Board) -> bool {
        self.shape.is_none_or(|shape| shape == Shape::of(ours))
    }

    /// Its cells without a margin of one value. A program may count from 0 or from 1, so there may
    /// be several ways to take that margin off.
    pub fn crops(&self) -> Vec<Grid<'a>> {
        let grid = self.board.cells();
        let Some(shape) = self.shape.filter(|&shape| shape != Shape::of(self.board)) else {
            return vec![grid];
        };
        let inside = |(top, left): (usize, usize)| {
            let (rows, columns) = (top..top + shape.height, left..left + shape.width);

            let margin = places(&grid, &grid)
                .filter(|(row, column)| !rows.contains(row) || !columns.contains(column));
            let values = BTreeSet::from_iter(margin.map(|(row, column)| grid[row][column]));
            let rows = grid.get(rows).filter(|_| values.len() == 1)?;
            Some(rows.iter().map(|row| row[columns.clone()].to_vec()).collect())
        };
        [(1, 1), (0, 0), (0, 1)].into_iter().filter_map(inside).collect()
    }
}
