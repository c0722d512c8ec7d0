//! The long jobs. They return plain data, and report their progress through a callback.

pub mod advice;
pub mod bench;
mod bounds;
mod doubt;
pub mod finding;
mod memory;
pub mod schedule;
mod shrinking;
pub mod stress;
pub mod suite;
pub mod supply;
mod target;

pub use target::Target;

use crate::base::{Error, Result};
use crate::judge::{Alarm, Inspection, Judge, Question, Submission, Verdict};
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
    Remembered,
    Surveying,
    Bounds { is_large: bool, number: usize, of: usize },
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
    pub fn diagnose(
        self,
        submission: &Submission,
        input: &str,
        verdict: Verdict,
    ) -> Result<Option<Alarm>> {
        if submission.checked.is_some() {
            return Ok(None);
        }
        (self.progress)(Progress::Checking);
        let Some(checked) = self.judge.checked(&submission.program, submission.limits)? else {
            return Ok(None);
        };
        // A slow program would be slow again; a check that fires does so early.
        let share = if verdict.may_have_a_line() { 1 } else { 10 };
        let limits = submission.limits.within(submission.limits.time / share);
        let Inspection::Fired(alarm) = self.judge.inspect(&checked, input, limits)? else {
            return Ok(None);
        };
        Ok(Some(alarm))
    }

    fn rerun(self, submission: &Submission, question: Question) -> Result<Reruns> {
        let mut reruns = Reruns { passed: 0, total: 0 };
        for _ in repeats() {
            reruns.passed += usize::from(self.judge.judge(submission, question)?.passed());
            reruns.total += 1;
        }
        Ok(reruns)
    }
}

/// Counts the times that something is run again: at least once, and more while that is quick.
fn repeats() -> impl Iterator<Item = usize> {
    let start = Instant::now();
    (0..MAX_RERUNS).take_while(move |&done| done == 0 || start.elapsed() < RERUN_TIME)
}
