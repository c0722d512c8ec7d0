//! What `trace` prints: the steps themselves, or where a program's boards leave them.

use super::say;
use super::terminal::Style;
use super::text::*;
use super::verdict::ending;
use crate::base::limits::MIB;
use crate::base::text::last_words;
use crate::judge::Verdict;
use crate::os::{Ending, Resource, Run};
use crate::steps::{
    cell_at, pieces, Board, Departure, Finding, Grid, Marks, Phase, Piece, MAX_BYTES,
};
use crate::target::Target;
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
fn drawings<'a>(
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

/// All that a program's run shows, beside its boards.
pub struct Traced<'a> {
    pub target: &'a Target,
    pub phases: &'a [Phase<'a>],
    pub marks: &'a Marks<'a>,
    pub last_step: usize,
    /// Our own steps end early, in that step.
    pub is_cut_off: bool,
    pub run: &'a Run,
    /// The expected answer, if the program did not print it.
    pub missed_answer: Option<&'a str>,
}

impl Traced<'_> {
    pub fn print(&self, finding: &Finding) {
        let (summary, mut lines) = self.describe(finding);
        let marks =
            self.marks.0.iter().map(|(ours, theirs)| format!("your {theirs} for our {ours}"));
        if !self.marks.0.is_empty() {
            lines.push(safe_line(format!("taking {}", Vec::from_iter(marks).join(", "))));
        }
        lines.extend(self.how_it_ended());
        say(format!("{:7}  {summary}", safe_line(&self.target.problem.operand)).trim_start());
        if !lines.is_empty() {
            say(indent(&lines.join("\n")));
        }
    }

    /// The first line, and the others.
    fn describe(&self, finding: &Finding) -> (String, Vec<String>) {
        match finding {
            Finding::NothingToCompare => {
                ("these steps have no board to compare with yours".into(), Vec::new())
            }
            Finding::NoBoard(phase, board) => {
                ("your program printed no board".into(), self.how_to_print(phase, *board))
            }
            Finding::Right { boards, until, beyond } => {
                let are = if *boards == 1 { "is" } else { "are" };
                let right =
                    Style::Good.paint(format!("your {} {are} right", count(*boards, "board")));
                let mut lines = Vec::new();
                if self.is_cut_off {
                    lines.push(format!(
                        "{},\nso nothing later was compared",
                        too_long(self.last_step)
                    ));
                } else if *beyond > 0 {
                    lines.push(format!(
                        "it printed {beyond} more, but step {} is the last",
                        self.last_step
                    ));
                } else if until.step < self.last_step {
                    lines.push(format!("the last step is {}", self.last_step));
                    lines.extend(self.missed_answer.and_then(|_| self.step_after(until)));
                }
                (format!("{right}, up to {}", safe_line(until.heading)), lines)
            }
            Finding::Wrong { number, departure } => {
                let mut lines = self.side_by_side(departure, "yours");
                lines.extend(departure.right_until.map(|phase| {
                    format!("your boards were right until {}", safe_line(phase.heading))
                }));
                let cells = count(
                    self.marks.differences(&departure.expected, &departure.yours).count(),
                    "cell",
                );
                let fault = Style::Bad.paint(format!("your {} board differs", ordinal(*number)));
                (format!("{}: {fault} in {cells}", safe_line(departure.phase.heading)), lines)
            }
            Finding::Search { missing: Some(departure), .. } if self.missed_answer.is_some() => {
                let mut lines = self.side_by_side(departure, "your nearest");
                lines.push("this is one best play, and another may be as good".into());
                let fault = Style::Bad.paint("none of your boards is this one");
                (format!("{}: {fault}", safe_line(departure.phase.heading)), lines)
            }
            Finding::Search { boards, missing: Some(_) } => {
                let line = format!(
                    "ours is not among your {}, so they were not compared",
                    count(*boards, "board")
                );
                ("your answer is right, by another play".into(), vec![line])
            }
            Finding::Search { boards, missing: None } => (
                format!(
                    "our best play is among your {}, so they are right that far",
                    count(*boards, "board")
                ),
                Vec::new(),
            ),
        }
    }

    /// A program that stops too early has no wrong board. It goes wrong in the step that it lacks.
    fn step_after(&self, until: &Phase) -> Option<String> {
        let next = self.phases.iter().find(|phase| phase.step > until.step)?.step;
        let step = Vec::from_iter(drawings(self.phases, move |phase| phase.step == next));
        let shown = clipped(&step.join("\n"), SHOWN_ROWS, LINE_COLUMNS - 5);
        Some(format!("none of your boards is of the next step:\n{}", indent(&shown)))
    }

    fn how_to_print(&self, phase: &Phase, board: Board) -> Vec<String> {
        let shown = clipped(&with_changes(board, board), SHOWN_ROWS, LINE_COLUMNS - 5);
        let mut lines = vec![
            format!("print this one in every step; here it is in {}:", safe_line(phase.heading)),
            indent(&shown),
        ];
        if let Some(language) = self.target.language() {
            let code = language.print_a_board.replace("HEIGHT", &board.height.to_string());
            lines.push(labelled(
                "this would print it",
                &code.replace("WIDTH", &board.width.to_string()),
            ));
        }
        if self.missed_answer.is_some() {
            lines.push("if it has such a print, it stopped before that step".into());
        }
        lines
    }

    fn how_it_ended(&self) -> Option<String> {
        let Traced { run, target, .. } = self;
        match run.ending.failure() {
            None => self.missed_answer.map(|answer| block("the answer should be", answer, 4)),
            Some(Verdict::RuntimeError) => {
                let words = last_words(&run.stderr);
                let told = words.lines().skip_while(|line| !line.contains(char::is_alphabetic));
                let told = safe_text(Vec::from_iter(told).join("\n"));
                Some(
                    format!("then it crashed: {}\n{}", run.ending, indent(&told)).trim_end().into(),
                )
            }
            Some(_) if run.ending == Ending::Exceeded(Resource::Output) => {
                Some(format!("it was stopped after printing {} MiB", MAX_BYTES / MIB))
            }
            Some(_) => Some(format!("it was stopped: {}", ending(run, target.limits()))),
        }
    }

    /// A star marks each cell that differs. The phase's sentences follow.
    fn side_by_side(&self, departure: &Departure, label: &str) -> Vec<String> {
        let Departure { expected, yours, phase, .. } = departure;
        let differences = Vec::from_iter(self.marks.differences(expected, yours));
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
        let mut lines = vec![line("expected".into(), label.into())];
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
}

/// Up to so many places round one, out of `0..length`.
fn window(around: usize, size: usize, length: usize) -> Range<usize> {
    let start = around.saturating_sub(size / 2).min(length.saturating_sub(size));
    start..length.min(start + size)
}

fn ordinal(number: usize) -> String {
    let ending = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{}{ending}", grouped(number as i64))
}

#[test]
fn a_window_stays_on_the_board() {
    assert_eq!([0, 10, 49].map(|around| window(around, 6, 50)), [0..6, 7..13, 44..50]);
    assert_eq!(window(2, 6, 3), 0..3);
    assert_eq!([1, 12, 23, 1002].map(ordinal), ["1st", "12th", "23rd", "1,002nd"]);
}
