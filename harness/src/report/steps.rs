//! Draws steps, and two boards side by side.

use super::say;
use super::terminal::Style;
use super::text::*;
use crate::base::limits::MIB;
use crate::steps::{cell_at, pieces, Board, Departure, Grid, Phase, Piece, MAX_BYTES};
use std::ops::Range;

/// Of a larger board, only the part round its first difference is shown.
const SHOWN_ROWS: usize = 20;
const GAP: &str = "  ";

pub fn draw(phases: &[Phase], first_step: usize, answer: &str) {
    for drawing in drawings(phases, first_step) {
        say(drawing + "\n");
    }
    say(format!("{}\n{}", Style::Heading.paint("answer"), safe_text(answer.trim_end())));
}

/// One for each phase from the first step on. The earlier phases only show what has changed since.
pub(super) fn drawings(phases: &[Phase], first_step: usize) -> Vec<String> {
    let mut drawings = Vec::new();
    // By their place within a phase.
    let mut earlier: Vec<Board> = Vec::new();
    for phase in phases.iter().filter(|phase| phase.step + 1 >= first_step) {
        let mut lines = vec![Style::Heading.paint(safe_line(phase.heading))];
        let mut place = 0;
        for piece in pieces(phase.body) {
            match piece {
                Piece::Sentence(line) => lines.push(safe_line(line)),
                Piece::Board(board) => {
                    if place == earlier.len() {
                        earlier.push(board);
                    }
                    lines.push(with_changes(board, std::mem::replace(&mut earlier[place], board)));
                    place += 1;
                }
            }
        }
        if phase.step >= first_step {
            drawings.push(lines.join("\n"));
        }
    }
    drawings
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
    let mut lines = Vec::new();
    for (row, cells) in cells.iter().enumerate() {
        let mut words = Vec::new();
        for (column, &cell) in cells.iter().enumerate() {
            let padded = format!("{:>columns$}", safe_line(cell));
            let is_changed = cell != cell_at(&old, row, column);
            words.push(if is_changed { Style::Changed.paint(padded) } else { padded });
        }
        lines.push(words.join(" "));
    }
    lines.join("\n")
}

fn widest(grid: &Grid) -> usize {
    grid.iter().flatten().map(|cell| cell.chars().count()).max().unwrap_or(1)
}

/// A star marks each cell that differs.
pub(super) fn side_by_side(departure: &Departure) -> Vec<String> {
    let Departure { landmark, yours, cells: differences, .. } = departure;
    let expected = &landmark.board.cells();
    let (first_row, first_column) = differences.first().copied().unwrap_or_default();
    let cell_width = widest(expected).max(widest(yours));
    let column_width = cell_width + "* ".len();
    let fitting = ((LINE_COLUMNS - 2 - GAP.len()) / 2 / column_width).max(1);
    let (height, full_width) =
        (expected.len().max(yours.len()), expected[0].len().max(yours[0].len()));
    let rows = window(first_row, SHOWN_ROWS, height);
    let columns = window(first_column, fitting, full_width);

    let left_width = (columns.len() * column_width).max("expected".len());
    let mut lines = vec![format!("{:left_width$}{GAP}yours", "expected")];
    for row in rows.clone() {
        let [mut left, mut right] = [String::new(), String::new()];
        for column in columns.clone() {
            let differs = differences.binary_search(&(row, column)).is_ok();
            for (half, grid) in [(&mut left, expected), (&mut right, yours)] {
                let cell = grid.get(row).and_then(|cells| cells.get(column)).unwrap_or(&"");
                let padded = format!("{:>cell_width$}", safe_line(cell));
                *half +=
                    &if differs { Style::Changed.paint(padded + "*") + " " } else { padded + "  " };
            }
        }
        let padding = " ".repeat(left_width.saturating_sub(width(&left)));
        lines.push(format!("{left}{padding}{GAP}{right}").trim_end().to_owned());
    }
    if rows.len() < height || columns.len() < full_width {
        lines.push(format!(
            "these are rows {} to {} and columns {} to {}",
            rows.start + 1,
            rows.end,
            columns.start + 1,
            columns.end
        ));
    }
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
