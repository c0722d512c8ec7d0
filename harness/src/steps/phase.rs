//! Splits the steps into their phases.

use super::board::{pieces, Board, Piece};

/// One rule of one step, as in `step 3, after the purifier`, with what is written below that.
#[derive(Clone, Copy)]
pub struct Phase<'a> {
    pub step: usize,
    pub heading: &'a str,
    pub body: &'a str,
    /// The first heading has the word `best`. A program that searches prints in an order of its own.
    pub is_of_a_best_play: bool,
}

/// One of our boards.
#[derive(Clone, Copy)]
pub struct Landmark<'a> {
    pub phase: Phase<'a>,
    pub legend: Legend<'a>,
    pub board: Board<'a>,
}

/// Which of a phase's boards is meant.
#[derive(Clone, Copy, PartialEq)]
pub enum Legend<'a> {
    /// What its cells hold, as the line above it says.
    Stated(&'a str),
    /// A kit need not say. Its boards are then told apart by their places.
    Unstated(usize),
}

/// What comes before the first heading belongs to no phase.
pub fn phases(text: &str) -> Vec<Phase<'_>> {
    let mut phases: Vec<Phase> = Vec::new();
    let (mut body_start, mut end) = (0, 0);
    for line in text.split_inclusive('\n') {
        end += line.len();
        if let Some(step) = step_in(line) {
            let is_of_a_best_play = match phases.first() {
                Some(first) => first.is_of_a_best_play,
                None => line.split([' ', ',', ':', '\n']).any(|word| word == "best"),
            };
            phases.push(Phase { step, heading: line.trim(), body: "", is_of_a_best_play });
            body_start = end;
        } else if let Some(phase) = phases.last_mut() {
            phase.body = &text[body_start..end];
        }
    }
    phases
}

pub fn is_a_best_play(phases: &[Phase]) -> bool {
    phases.first().is_some_and(|first| first.is_of_a_best_play)
}

fn step_in(line: &str) -> Option<usize> {
    let (word, rest) = line.trim().split_once(' ')?;
    if !word.eq_ignore_ascii_case("step") {
        return None;
    }
    rest.split([',', ':']).next()?.trim().parse().ok()
}

impl<'a> Phase<'a> {
    /// The heading without its step.
    fn name(&self) -> &'a str {
        self.heading.split_once([',', ':']).map_or("", |(_, name)| name)
    }

    /// The name without what changes from step to step, which starts at its first number.
    pub(super) fn rule(&self) -> &'a str {
        self.name().split(|letter: char| letter.is_ascii_digit()).next().unwrap_or_default()
    }

    /// Without the legends, and without the lines of a picture, whose parts stand far apart.
    pub fn sentences(&self) -> Vec<&'a str> {
        let mut sentences: Vec<&str> = Vec::new();
        for piece in pieces(self.body) {
            match piece {
                Piece::Sentence(line) if line.trim().contains("  ") || line.is_empty() => {}
                Piece::Sentence(line) => sentences.push(line),
                Piece::Board(_) if sentences.last().is_some_and(|last| last.ends_with(':')) => {
                    sentences.pop();
                }
                Piece::Board(_) => {}
            }
        }
        sentences
    }
}

impl<'a> Landmark<'a> {
    /// The boards that a program's can be compared with. A best play has none. One column cannot
    /// be told from other numbers.
    pub fn all(phases: &[Phase<'a>]) -> Vec<Self> {
        let mut all = Vec::new();
        for &phase in phases {
            let (mut stated, mut place) = (None, 0);
            for piece in pieces(phase.body) {
                match piece {
                    Piece::Sentence(line) => stated = line.strip_suffix(':').map(Legend::Stated),
                    Piece::Board(board) => {
                        let legend = stated.take().unwrap_or(Legend::Unstated(place));
                        if board.width > 1 {
                            all.push(Landmark { phase, legend, board });
                        }
                        place += 1;
                    }
                }
            }
        }
        let has_later_boards = all.last().is_some_and(|last| last.phase.step > 0);
        if has_later_boards && !is_a_best_play(phases) {
            all
        } else {
            Vec::new()
        }
    }
}

impl<'a> Legend<'a> {
    /// Those of the boards that come after the start, in their order.
    pub fn all_in(boards: &[Landmark<'a>]) -> Vec<Self> {
        let mut legends = Vec::new();
        for board in boards.iter().filter(|board| board.phase.step > 0) {
            if !legends.contains(&board.legend) {
                legends.push(board.legend);
            }
        }
        legends
    }
}
