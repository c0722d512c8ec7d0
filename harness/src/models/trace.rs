//! Where a simulation's pictures go.

use crate::terminal::{say, Style};
use std::fmt::Display;

#[derive(Clone, Copy, PartialEq)]
pub enum Trace {
    Off,
    AllSteps,
    /// Step 0 is the start.
    OneStep(usize),
}

impl Trace {
    /// Draws the picture only if it will be shown.
    pub fn phase(self, step: usize, phase: impl Display, picture: impl FnOnce() -> String) {
        if self == Trace::AllSteps || self == Trace::OneStep(step) {
            self.section(&format!("step {step}, {phase}"), picture);
        }
    }

    /// A picture that belongs to no step.
    pub fn section(self, heading: &str, picture: impl FnOnce() -> String) {
        if self != Trace::Off {
            say(Style::Heading.paint(heading));
            say(format!("{}\n", picture().trim_end()));
        }
    }
}
