//! Compiles a program, runs it under limits and compares its output. It knows no problem.

mod build;
mod cache;
mod compare;
mod language;
mod program;
mod toolchain;

pub use build::Build;
pub use cache::Cache;
pub use compare::{compare, Difference, Mismatch};
pub use language::{Language, JAVA, PYTHON, RUST};
pub use program::{Program, Source};

use crate::base::limits::{Limits, MIB};
use crate::base::Result;
use crate::os::{Caps, Ending, Resource, Run, Runner};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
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

/// A reason to doubt a pass.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Caveat {
    WroteStderr,
    LineBreaks,
}

impl Judgement {
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    pub fn caveats(&self) -> impl Iterator<Item = Caveat> + '_ {
        let stderr = (!self.run.stderr.is_empty()).then_some(Caveat::WroteStderr);
        let line_breaks = self.difference.as_ref().map(|_| Caveat::LineBreaks);
        stderr.into_iter().chain(line_breaks).filter(|_| self.passed())
    }
}

#[derive(Default)]
pub struct Judge {
    pub cache: Cache,
    pub jobs: usize,
    rustc: Option<PathBuf>,
    /// By tool. Asking for a version takes longer than a dozen cases.
    toolchains: Mutex<HashMap<&'static str, Result<toolchain::Toolchain>>>,
    idle_runners: Mutex<Vec<Runner>>,
}

impl Judge {
    pub fn new(cache: Cache, rustc: Option<PathBuf>, jobs: usize) -> Self {
        Judge { cache, rustc, jobs, ..Judge::default() }
    }

    pub fn run(&self, program: &Program, input: &str, limits: Limits, output: u64) -> Result<Run> {
        let memory = limits.memory_mib * MIB;
        let caps = Caps { time: limits.time, memory, stack: memory, output };
        let launch = program.launch.clone();
        let run = self.with_runner(|runner, folder| runner.run(launch, folder, input, caps))?;
        Ok(Run { stderr: program.with_own_name(run.stderr), ..run })
    }

    /// Lends an idle runner, with an empty folder to work in.
    fn with_runner<T>(&self, work: impl FnOnce(&mut Runner, &Path) -> Result<T>) -> Result<T> {
        let idle = self.idle_runners.lock().unwrap().pop();
        let mut runner = idle.map_or_else(|| Runner::start(&self.cache.folder()?), Ok)?;
        let folder = runner.empty_folder()?;
        let result = work(&mut runner, &folder)?;
        self.idle_runners.lock().unwrap().push(runner);
        Ok(result)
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
                None | Some(Mismatch::LineBreaks) => Verdict::Accepted,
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
