//! Splits the steps into their phases.

use super::board::{boards, pieces, Board, Piece};

/// One rule of one step, as in `step 3, after the purifier`, with what is written below that.
#[derive(Clone, Copy)]
pub struct Phase<'a> {
    pub step: usize,
    pub heading: &'a str,
    pub body: &'a str,
}

/// One of our boards, by which a program's can be placed.
#[derive(Clone, Copy)]
pub(super) struct Landmark<'a> {
    pub phase: Phase<'a>,
    pub board: Board<'a>,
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
    pub fn name(&self) -> &'a str {
        self.heading.split_once([',', ':']).map_or("", |(_, name)| name)
    }

    pub fn is_of_a_best_play(&self) -> bool {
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
    /// A board of one column cannot be told from other numbers that a program prints.
    pub fn all(phases: &[Phase<'a>]) -> Vec<Self> {
        let of_phase =
            |&phase: &Phase<'a>| boards(phase.body).map(move |board| Landmark { phase, board });
        phases.iter().flat_map(of_phase).filter(|landmark| landmark.board.width > 1).collect()
    }

    /// The first board of the last phase of step 1, which is what a turn ends with.
    pub fn main_board(all: &[Self]) -> Option<Self> {
        let last =
            all.iter().take_while(|landmark| landmark.phase.step <= 1).last().or(all.first())?;
        all.iter().copied().find(|landmark| std::ptr::eq(landmark.phase.body, last.phase.body))
    }
}
