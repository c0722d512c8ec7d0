//! Compiles a program, runs it under limits and compares its output. It knows no problem.

mod build;
mod compare;
mod language;

pub use build::{Build, Program};
pub use compare::{compare, Difference, Mismatch};
pub use language::{Language, RUST};

use crate::base::limits::{Limits, MIB};
use crate::base::Result;
use crate::os::{Caps, Ending, Resource, Run, Runner};
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Mutex;

/// For a run that has no answer to size the limit by.
pub const FREE_OUTPUT_LIMIT: u64 = 128 * MIB;

#[derive(Clone)]
pub struct Example {
    pub input: String,
    pub answer: String,
}

/// A program with what it is held to.
pub struct Submission {
    pub program: Program,
    pub limits: Limits,
    pub tolerance: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    PresentationError,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

pub struct Judgement {
    pub verdict: Verdict,
    pub run: Run,
    pub difference: Option<Difference>,
}

#[derive(Default)]
pub struct Judge {
    /// Holds the builds, and the programs' working folders.
    pub cache: PathBuf,
    pub jobs: usize,
    rustc: Option<PathBuf>,
    /// By language. Asking for a version takes longer than a dozen cases.
    compilers: Mutex<HashMap<&'static str, Result<build::Compiler>>>,
    idle_runners: Mutex<Vec<Runner>>,
}

impl Judge {
    pub fn new(cache: PathBuf, rustc: Option<PathBuf>, jobs: usize) -> Self {
        Judge { cache, rustc, jobs, ..Judge::default() }
    }

    pub fn run(&self, program: &Program, input: &str, limits: Limits, output: u64) -> Result<Run> {
        let memory = limits.memory_mib * MIB;
        let caps = Caps { time: limits.time, memory, stack: memory, output };
        let idle = self.idle_runners.lock().unwrap().pop();
        let mut runner = idle.map_or_else(|| Runner::start(&self.cache), Ok)?;
        let run = runner.run(program.command.clone(), input, caps)?;
        self.idle_runners.lock().unwrap().push(runner);
        Ok(run)
    }

    pub fn judge(&self, submission: &Submission, example: &Example) -> Result<Judgement> {
        let Submission { program, limits, tolerance } = submission;
        let plausible_size = 2 * example.answer.len() as u64 + 64 * 1024;
        let mut run = self.run(program, &example.input, *limits, plausible_size + 16 * MIB)?;
        // An endless printer that flushes each line runs out of time before it fills the limit.
        let is_flood = run.stdout.len() as u64 > plausible_size;
        if is_flood && run.ending.failure() == Some(Verdict::TimeLimit) {
            run.ending = Ending::Exceeded(Resource::Output);
        }

        let mut difference = None;
        let verdict = run.ending.failure().unwrap_or_else(|| {
            difference = compare(example.answer.as_bytes(), &run.stdout, *tolerance);
            match difference.as_ref().map(|difference| difference.mismatch) {
                None => Verdict::Accepted,
                Some(Mismatch::Whitespace) => Verdict::PresentationError,
                Some(Mismatch::Token(_)) => Verdict::WrongAnswer,
            }
        });
        Ok(Judgement { verdict, run, difference })
    }
}

impl Ending {
    /// The verdict that this ending earns whatever was printed.
    pub fn failure(self) -> Option<Verdict> {
        match self {
            Ending::Exited(0) => None,
            Ending::Exited(_) | Ending::Crashed(_) => Some(Verdict::RuntimeError),
            Ending::Exceeded(Resource::Time | Resource::Sleep) => Some(Verdict::TimeLimit),
            Ending::Exceeded(Resource::Memory) => Some(Verdict::MemoryLimit),
            Ending::Exceeded(Resource::Output) => Some(Verdict::OutputLimit),
        }
    }
}
