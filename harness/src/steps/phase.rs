//! Splits the steps into their phases.

use super::board::{pieces, Board, Piece};

/// One rule of one step, as in `step 3, after the purifier`, with what is written below that.
#[derive(Clone, Copy)]
pub struct Phase<'a> {
    pub step: usize,
    pub heading: &'a str,
    pub body: &'a str,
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
            phases.push(Phase { step, heading: line.trim(), body: "" });
            body_start = end;
        } else if let Some(phase) = phases.last_mut() {
            phase.body = &text[body_start..end];
        }
    }
    phases
}

fn step_in(line: &str) -> Option<usize> {
    let (word, rest) = line.trim().split_once(' ')?;
    let number = rest.split([',', ':']).next().filter(|_| word.eq_ignore_ascii_case("step"))?;
    number.trim().parse().ok()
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

    fn is_of_a_best_play(&self) -> bool {
        self.name().split(' ').any(|word| word == "best")
    }

    /// A line that ends in a colon only introduces a board, and is left out.
    pub fn sentences(&self) -> impl Iterator<Item = &'a str> {
        pieces(self.body).filter_map(|piece| match piece {
            Piece::Sentence(line) if !line.ends_with(':') => Some(line),
            _ => None,
        })
    }
}

impl<'a> Landmark<'a> {
    /// The boards that a program's can be compared with. A best play has none, since a program that
    /// searches prints in an order of its own. One column cannot be told from other numbers.
    pub fn all(phases: &[Phase<'a>]) -> Vec<Self> {
        let mut all = Vec::new();
        for &phase in phases {
            let (mut stated, mut place) = (None, 0);
            for piece in pieces(phase.body) {
                match piece {
                    Piece::Sentence(line) => stated = line.strip_suffix(':').map(Legend::Stated),
                    Piece::Board(board) => {
                        let legend = stated.take().unwrap_or(Legend::Unstated(place));
                        all.extend((board.width > 1).then_some(Landmark { phase, legend, board }));
                        place += 1;
                    }
                }
            }
        }
        let has_later_boards = all.last().is_some_and(|last| last.phase.step > 0);
        if has_later_boards && !phases[0].is_of_a_best_play() {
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
            legends.extend(Some(board.legend).filter(|legend| !legends.contains(legend)));
        }
        legends
    }
}
