//! Compiles a program, runs it under limits and compares its output.
//! This module knows no problem and prints nothing.

mod compare;
mod compile;
mod os;
mod runner;
pub mod supervisor;
mod wire;

pub use compare::{compare, Difference, Mismatch};
pub use compile::{Build, Language, Program};
pub use os::signal_name;
pub use runner::{Run, Runner, KEPT_STDERR};
pub use wire::{Ending, Resource, Usage};

use crate::error::Result;
use std::ops::ControlFlow::{self, Break, Continue};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::OnceLock;
use std::time::Duration;

pub const MIB: u64 = 1 << 20;
/// For a run that has no answer to size the limit by.
pub const FREE_OUTPUT_LIMIT: u64 = 128 * MIB;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    pub time: Duration,
    pub memory_mib: u64,
}

/// What a program is held to.
#[derive(Clone, Copy)]
pub struct Rules {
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

pub struct Judge {
    /// Holds the builds, and the programs' working folders.
    pub cache: PathBuf,
    rustc: Option<PathBuf>,
    jobs: usize,
    /// By language. Asking for a version takes longer than a dozen cases.
    compilers: [OnceLock<Result<compile::Compiler>>; 4],
}

impl Judge {
    pub fn new(cache: PathBuf, rustc: Option<PathBuf>, jobs: usize) -> Self {
        Judge { cache, rustc, jobs, compilers: Default::default() }
    }

    pub fn runner(&self) -> Result<Runner> {
        Runner::start(&self.cache)
    }

    /// Works through the indices below `count`, and returns what one job would have returned:
    /// the results in order, up to the first break or error.
    pub fn in_parallel<T: Send>(
        &self,
        count: usize,
        work: impl Fn(&mut Runner, usize) -> Result<ControlFlow<T, T>> + Sync,
    ) -> Result<Vec<T>> {
        let next = AtomicUsize::new(0);
        let take_index = |index| (index < count).then(|| index + 1);
        let worker = |mut runner: Runner| {
            let mut flows = Vec::new();
            while let Ok(index) = next.fetch_update(Relaxed, Relaxed, take_index) {
                let flow = work(&mut runner, index);
                if !matches!(flow, Ok(Continue(_))) {
                    next.store(count, Relaxed);
                }
                flows.push((index, flow));
            }
            flows
        };
        let runners = (0..self.jobs.min(count)).map(|_| self.runner());
        let runners: Vec<Runner> = runners.collect::<Result<_>>()?;
        let mut flows: Vec<_> = std::thread::scope(|scope| {
            let start = |runner| scope.spawn(|| worker(runner));
            let threads: Vec<_> = runners.into_iter().map(start).collect();
            threads.into_iter().flat_map(|thread| thread.join().expect("a job panicked")).collect()
        });

        flows.sort_by_key(|&(index, _)| index);
        let mut results = Vec::new();
        for (_, flow) in flows {
            match flow? {
                Continue(result) => results.push(result),
                Break(last) => {
                    results.push(last);
                    break;
                }
            }
        }
        Ok(results)
    }
}

impl Runner {
    pub fn judge(
        &mut self,
        program: &Program,
        rules: Rules,
        input: &str,
        answer: &str,
    ) -> Result<Judgement> {
        let plausible_size = 2 * answer.len() as u64 + 64 * 1024;
        let mut run = self.run(program, input, rules.limits, plausible_size + 16 * MIB)?;
        // An endless printer that flushes each line runs out of time before it fills the limit.
        let is_flood = run.stdout.len() as u64 > plausible_size;
        if is_flood && run.ending.failure() == Some(Verdict::TimeLimit) {
            run.ending = Ending::Exceeded(Resource::Output);
        }

        let mut difference = None;
        let verdict = run.ending.failure().unwrap_or_else(|| {
            difference = compare(answer.as_bytes(), &run.stdout, rules.tolerance);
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
            Ending::Exited(_) | Ending::Signalled(_) => Some(Verdict::RuntimeError),
            Ending::Exceeded(Resource::Time | Resource::Sleep) => Some(Verdict::TimeLimit),
            Ending::Exceeded(Resource::Memory) => Some(Verdict::MemoryLimit),
            Ending::Exceeded(Resource::Output) => Some(Verdict::OutputLimit),
        }
    }
}
