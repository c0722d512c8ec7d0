//! The long jobs. They return plain data, and report their progress through a callback.

pub mod advice;
pub mod bench;
pub mod schedule;
pub mod stress;
pub mod suite;
pub mod supply;
mod target;

pub use target::Target;

use crate::base::{Error, Result};
use crate::judge::{Alarm, Example, Inspection, Judge, Submission};
use crate::problem::Problem;
use std::time::{Duration, Instant};

const MAX_RERUNS: usize = 8;
/// No further rerun starts after this long.
const RERUN_TIME: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub struct Worker<'a> {
    pub judge: &'a Judge,
    pub target: &'a Target,
    pub progress: fn(Progress),
}

pub enum Progress<'a> {
    Compiling,
    Building { part: &'a str, number: usize, of: usize },
    GoingOn,
    Checking,
    Precompiling,
    Done,
    Case { number: usize, of: usize },
    Passed { inputs: usize },
    Shrinking { words: usize },
    Timing { case: &'a std::ffi::OsStr },
}

/// Why the work on a problem ended early.
pub enum Stop {
    Fault(Error),
    CompileError { problem: Box<Problem>, messages: String, advice: Option<advice::Advice> },
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Stop::Fault(error)
    }
}

/// How a failing input fared when it was run again.
#[derive(Clone, Copy)]
pub struct Reruns {
    pub passed: usize,
    pub total: usize,
}

impl Worker<'_> {
    /// Runs a failing input with checks on, unless every input already is.
    pub fn diagnose(self, submission: &Submission, input: &str) -> Result<Option<Alarm>> {
        if submission.checked.is_some() {
            return Ok(None);
        }
        (self.progress)(Progress::Checking);
        let Some(checked) = self.judge.checked(&submission.program, submission.limits)? else {
            return Ok(None);
        };
        let Inspection::Fired(alarm) = self.judge.inspect(&checked, input, submission.limits)?
        else {
            return Ok(None);
        };
        Ok(Some(alarm))
    }

    fn rerun(self, submission: &Submission, example: &Example) -> Result<Reruns> {
        let (start, mut reruns) = (Instant::now(), Reruns { passed: 0, total: 0 });
        while reruns.total == 0 || (reruns.total < MAX_RERUNS && start.elapsed() < RERUN_TIME) {
            reruns.passed += usize::from(self.judge.judge(submission, example)?.passed());
            reruns.total += 1;
        }
        Ok(reruns)
    }
}
