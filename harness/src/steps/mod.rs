//! A problem's steps, and the first of them at which a program goes wrong.
//!
//! A reference or a model writes the steps as text:
//!
//! ```text
//! step 1, after the purifier          a heading starts a phase
//! [0, 0, 4]                           lines of equally many cells are a board
//! [-1, 0, 9]
//! the upper loop swallows 6           any other line is a sentence
//! ```
//!
//! 1. `source` gets that text, and `phase` splits it at the headings.
//! 2. `board` finds the boards in a text. It reads a program's prints too.
//! 3. `printed` cuts those prints to the shapes of our boards.
//! 4. `follow` looks for each of the program's boards among ours, and `marks` lets the program have
//!    its own mark for an empty cell. `best_play` does the reverse for a program that searches.

mod best_play;
mod board;
mod follow;
mod marks;
mod phase;
mod printed;
mod source;
#[cfg(test)]
mod tests;

pub use board::{cell_at, pieces, Board, Grid, Piece};
pub use marks::Marks;
pub use phase::{phases, Phase};
pub use printed::prints_of;
pub use source::{steps_of, MAX_BYTES};

use phase::Landmark;

/// What a program's boards come to.
pub enum Finding<'a> {
    /// The steps have no board that could be told from other numbers.
    NothingToCompare,
    /// The program printed none. This is the one to print.
    NoBoard(Phase<'a>, Board<'a>),
    Right {
        boards: usize,
        until: Phase<'a>,
        /// How many more it printed after our last step.
        beyond: usize,
    },
    Wrong {
        /// Its place among the program's boards, from 1.
        number: usize,
        departure: Departure<'a>,
    },
    /// The steps are one best play, and the program's boards are those of its search.
    Search {
        boards: usize,
        /// The first step of that play which is not among them.
        missing: Option<Departure<'a>>,
    },
}

/// One of our boards, beside the program's that should have been the same.
pub struct Departure<'a> {
    pub phase: Phase<'a>,
    pub expected: Grid<'a>,
    pub yours: Grid<'a>,
    pub right_until: Option<Phase<'a>>,
}

/// Each of the program's streams has been through `prints_of`. The first that has a board counts.
pub fn compare<'a>(phases: &[Phase<'a>], streams: &'a [String]) -> (Finding<'a>, Marks<'a>) {
    let ours = Landmark::all(phases);
    let Some(example) = Landmark::main_board(&ours) else {
        return (Finding::NothingToCompare, Marks::default());
    };
    let mut in_each = streams.iter().map(|prints| printed::boards_in(prints, &ours));
    match in_each.find(|boards| !boards.is_empty()) {
        None => (Finding::NoBoard(example.phase, example.board), Marks::default()),
        Some(theirs) if phases[0].is_of_a_best_play() => {
            (best_play::look_for_the_play(&ours, &theirs), Marks::default())
        }
        Some(theirs) => follow::follow(&ours, &theirs),
    }
}
