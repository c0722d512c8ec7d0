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
    pub rustc: Option<PathBuf>,
    pub jobs: usize,
}

impl Judge {
    pub fn runner(&self) -> Result<Runner> {
        Runner::start(&self.cache)
    }

    /// Hands out the indices below `count` in order, and returns the results in that order.
    /// After a break or an error no new index is started, and every lower one still finishes.
    pub fn in_parallel<T: Send>(
        &self,
        count: usize,
        work: impl Fn(&mut Runner, usize) -> Result<ControlFlow<T, T>> + Sync,
    ) -> Result<Vec<T>> {
        let next = AtomicUsize::new(0);
        let take_index = |index| (index < count).then(|| index + 1);
        let worker = || {
            let mut runner = self.runner()?;
            let mut results = Vec::new();
            while let Ok(index) = next.fetch_update(Relaxed, Relaxed, take_index) {
                let flow = work(&mut runner, index);
                if !matches!(flow, Ok(Continue(_))) {
                    next.store(count, Relaxed);
                }
                let (Continue(result) | Break(result)) = flow?;
                results.push((index, result));
            }
            Ok(results)
        };
        let mut results = std::thread::scope(|scope| {
            let threads = 0..self.jobs.min(count);
            let workers: Vec<_> = threads.map(|_| scope.spawn(worker)).collect();
            let mut results = Vec::new();
            for worker in workers {
                results.extend(worker.join().expect("a worker thread panicked")?);
            }
            Ok(results)
        })?;
        results.sort_by_key(|&(index, _)| index);
        Ok(results.into_iter().map(|(_, result)| result).collect())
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
        Ok(Judgement {
            verdict,
            run,
            difference,
        })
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
