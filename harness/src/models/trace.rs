//! A simulation's pictures, and where they go.

use std::fmt::Display;

#[derive(Default)]
pub struct Picture(pub Vec<Piece>);

pub struct Piece {
    pub text: String,
    pub stands_out: bool,
}

impl Picture {
    pub fn add(&mut self, text: impl Display) -> &mut Self {
        self.mark(false, text)
    }

    pub fn mark(&mut self, stands_out: bool, text: impl Display) -> &mut Self {
        self.0.push(Piece { text: text.to_string(), stands_out });
        self
    }
}

#[derive(Clone, Copy)]
pub struct Trace {
    /// Takes each picture with its heading.
    pub show: Option<fn(&str, Picture)>,
    /// Step 0 is the start.
    pub only_step: Option<usize>,
}

impl Trace {
    pub const OFF: Self = Trace { show: None, only_step: None };

    /// Draws the picture only if it will be shown.
    pub fn phase(self, step: usize, phase: impl Display, picture: impl FnOnce() -> Picture) {
        if self.only_step.is_none_or(|only| only == step) {
            self.section(format_args!("step {step}, {phase}"), picture);
        }
    }

    /// A picture that belongs to no step.
    pub fn section(self, heading: impl Display, picture: impl FnOnce() -> Picture) {
        if let Some(show) = self.show {
            show(&heading.to_string(), picture());
        }
    }
}
