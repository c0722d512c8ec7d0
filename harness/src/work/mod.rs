//! The long jobs. They return plain data, and report their progress through a callback.

pub mod bench;
pub mod helper;
pub mod stress;
pub mod suite;

use crate::base::Error;
use crate::judge::Judge;
use crate::problem::Problem;

#[derive(Clone, Copy)]
pub struct Worker<'a> {
    pub judge: &'a Judge,
    pub progress: fn(Progress),
}

pub enum Progress<'a> {
    Compiling,
    Case { number: usize, of: usize },
    Passed { inputs: usize },
    Shrinking { words: usize },
    Timing { case: &'a std::ffi::OsStr },
}

/// Why the work on a problem ended early.
pub enum Stop {
    Fault(Error),
    CompileError { problem: Box<Problem>, messages: String },
    Helper(Box<helper::Trouble>),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Stop::Fault(error)
    }
}
