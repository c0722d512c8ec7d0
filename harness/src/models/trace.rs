//! A simulation's steps, written in the same form as a reference's.

use std::fmt::Display;
use std::ops::Range;

pub struct Trace {
    pub text: String,
    /// The steps that are wanted. Step 0 is the start.
    steps: Range<usize>,
    /// No phase is added to a text that is longer than this.
    max_bytes: usize,
}

impl Trace {
    pub const fn off() -> Self {
        Trace { text: String::new(), steps: 0..0, max_bytes: 0 }
    }

    pub fn from(first_step: usize, max_bytes: usize) -> Self {
        Trace { text: String::new(), steps: first_step..usize::MAX, max_bytes }
    }

    /// Draws the picture only if it is wanted.
    pub fn phase(&mut self, step: usize, name: impl Display, picture: impl FnOnce() -> String) {
        if self.steps.contains(&step) && self.text.len() <= self.max_bytes {
            self.text += &format!("step {step}, {name}\n{}\n", picture());
        }
    }
}

/// A board whose cells come row by row.
pub fn board(cells: impl IntoIterator<Item = impl Display>, width: usize) -> String {
    let ends = (1..).map(|cell| if cell % width == 0 { "\n" } else { " " });
    String::from_iter(cells.into_iter().zip(ends).map(|(cell, end)| format!("{cell}{end}")))
}
