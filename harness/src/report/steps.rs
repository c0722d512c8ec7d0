//! Draws steps, and two boards side by side.

use super::say;
use super::terminal::Style;
use super::text::*;
use crate::base::limits::MIB;
use crate::steps::{cell_at, pieces, Board, Departure, Grid, Phase, Piece, MAX_BYTES};
use std::ops::Range;

const SHOWN_SENTENCES: usize = 12;
/// Of a larger board, only the part round its first difference is shown.
const SHOWN_ROWS: usize = 20;
const GAP: &str = "  ";

pub fn draw(phases: &[Phase], is_wanted: impl Fn(&Phase) -> bool, answer: &str) {
    drawings(phases, is_wanted).for_each(|drawing| say(drawing + "\n"));
    say(format!("{}\n{}", Style::Heading.paint("answer"), safe_text(answer.trim_end())));
}

/// One for each phase that is wanted. The others only show what has changed since.
pub(super) fn drawings<'a>(
    phases: &'a [Phase],
    is_wanted: impl Fn(&Phase) -> bool + 'a,
) -> impl Iterator<Item = String> + 'a {
    // By their place within a phase.
    let mut earlier: Vec<Board> = Vec::new();
    phases.iter().filter_map(move |phase| {
        let mut lines = vec![Style::Heading.paint(safe_line(phase.heading))];
        let mut place = 0;
        for piece in pieces(phase.body) {
            match piece {
                Piece::Sentence(line) => lines.push(safe_line(line)),
                Piece::Board(board) => {
                    if place == earlier.len() {
                        earlier.push(board);
                    }
                    let before = std::mem::replace(&mut earlier[place], board);
                    lines.extend(is_wanted(phase).then(|| with_changes(board, before)));
                    place += 1;
                }
            }
        }
        is_wanted(phase).then(|| lines.join("\n"))
    })
}

pub fn too_long(last_step: usize) -> String {
    let mib = MAX_BYTES / MIB;
    format!(
        "the steps are too long to follow: they pass {mib} MiB in step {}",
        grouped(last_step as i64)
    )
}

fn with_changes(board: Board, before: Board) -> String {
    let (cells, old) = (board.cells(), before.cells());
    let columns = widest(&cells);
    let line = |(row, cells): (usize, &Vec<&str>)| {
        let cell = |(column, &cell): (usize, &&str)| {
            let padded = format!("{:>columns$}", safe_line(cell));
            if cell == cell_at(&old, row, column) {
                padded
            } else {
                Style::Changed.paint(padded)
            }
        };
        Vec::from_iter(cells.iter().enumerate().map(cell)).join(" ")
    };
    Vec::from_iter(cells.iter().enumerate().map(line)).join("\n")
}

fn widest(grid: &Grid) -> usize {
    grid.iter().flatten().map(|cell| cell.chars().count()).max().unwrap_or(1)
}

/// A star marks each cell that differs. The phase's sentences follow.
pub(super) fn side_by_side(departure: &Departure) -> Vec<String> {
    let Departure { expected, yours, phase, cells: differences } = departure;
    let (first_row, first_column) = differences.first().copied().unwrap_or_default();
    let cell_width = widest(expected).max(widest(yours));
    let column_width = cell_width + "* ".len();
    let fitting = ((LINE_COLUMNS - 2 - GAP.len()) / 2 / column_width).max(1);
    let (height, full_width) =
        (expected.len().max(yours.len()), expected[0].len().max(yours[0].len()));
    let rows = window(first_row, SHOWN_ROWS, height);
    let columns = window(first_column, fitting, full_width);

    let half = |grid: &Grid, row: usize| {
        let cell = |column: usize| {
            let cell = grid.get(row).and_then(|cells| cells.get(column)).unwrap_or(&"");
            let padded = format!("{:>cell_width$}", safe_line(cell));
            match differences.binary_search(&(row, column)) {
                Ok(_) => Style::Changed.paint(padded + "*") + " ",
                Err(_) => padded + "  ",
            }
        };
        String::from_iter(columns.clone().map(cell))
    };
    let left_width = (columns.len() * column_width).max("expected".len());
    let line = |left: String, right: String| {
        let padding = " ".repeat(left_width.saturating_sub(width(&left)));
        format!("{left}{padding}{GAP}{right}").trim_end().to_owned()
    };
    let mut lines = vec![line("expected".into(), "yours".into())];
    lines.extend(rows.clone().map(|row| line(half(expected, row), half(yours, row))));
    if rows.len() < height || columns.len() < full_width {
        lines.push(format!(
            "these are rows {} to {} and columns {} to {}",
            rows.start + 1,
            rows.end,
            columns.start + 1,
            columns.end
        ));
    }
    let sentences = Vec::from_iter(phase.sentences()).join("\n");
    lines.extend(safe_text(excerpt(&sentences, SHOWN_SENTENCES)).lines().map(String::from));
    lines
}

/// Up to so many places round one, out of `0..length`.
fn window(around: usize, size: usize, length: usize) -> Range<usize> {
    let start = around.saturating_sub(size / 2).min(length.saturating_sub(size));
    start..length.min(start + size)
}

#[test]
fn a_window_stays_on_the_board() {
    assert_eq!([0, 10, 49].map(|around| window(around, 6, 50)), [0..6, 7..13, 44..50]);
    assert_eq!(window(2, 6, 3), 0..3);
}
