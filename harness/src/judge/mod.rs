//! Compiles a program, runs it under limits and compares its output. It knows no problem.

mod build;
mod cache;
mod checked;
mod compare;
mod helper;
mod language;
mod precompile;
mod program;
mod toolchain;

pub use build::Build;
pub use cache::{digest, Cache};
pub use checked::{Alarm, Checked, Inspection};
pub use compare::{compare, Difference, Mismatch};
pub use helper::{Helper, Role};
pub use language::{Language, JAVA, LANGUAGES, PYTHON, RUST};
pub use program::{Program, Source};

use crate::base::limits::{Limits, MIB};
use crate::base::{About, Result};
use crate::os::{Caps, Ending, Resource, Run, Runner};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::Mutex;
use std::time::Duration;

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
    pub check: Check,
    /// With this, every input is also run with checks on.
    pub checked: Option<Checked>,
}

/// How an output is told right from wrong.
pub enum Check {
    Text {
        tolerance: Option<f64>,
    },
    Checker(Helper),
    /// There is no answer, so only the way that the run ends counts.
    Nothing,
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
    pub checker_says: Option<String>,
    pub inspection: Inspection,
}

/// A reason to doubt a pass.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Caveat {
    WroteStderr,
    LineBreaks,
    ChecksUnfinished,
}

impl Judgement {
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    pub fn caveats(&self) -> impl Iterator<Item = Caveat> + '_ {
        let stderr = (!self.run.stderr.is_empty()).then_some(Caveat::WroteStderr);
        let line_breaks = self.difference.as_ref().map(|_| Caveat::LineBreaks);
        let checks =
            matches!(self.inspection, Inspection::Unfinished).then_some(Caveat::ChecksUnfinished);
        [stderr, line_breaks, checks].into_iter().flatten().filter(|_| self.passed())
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
    wanted_header: Mutex<Option<build::Recipe>>,
    has_built_a_kit: AtomicBool,
}

impl Judge {
    pub fn new(cache: Cache, rustc: Option<PathBuf>, jobs: usize) -> Self {
        Judge { cache, rustc, jobs, ..Judge::default() }
    }

    pub fn run(&self, program: &Program, input: &str, limits: Limits, output: u64) -> Result<Run> {
        self.run_with(program, &[], input, limits, output)
    }

    /// Writes the named files first, and gives the program their paths as arguments.
    fn run_with(
        &self,
        program: &Program,
        files: &[(&str, &[u8])],
        input: &str,
        limits: Limits,
        output: u64,
    ) -> Result<Run> {
        let memory = limits.memory_mib * MIB;
        let caps = Caps { time: limits.time, memory, stack: memory, output };
        let run = self.with_runner(|runner, folder| {
            let mut launch = program.launch.clone();
            for (name, content) in files {
                std::fs::write(folder.join(name), content).in_file(folder)?;
                launch.command.push(folder.join(name).into());
            }
            runner.run(launch, folder, input, caps)
        })?;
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
        self.judge_within(submission, example, Duration::MAX)
    }

    /// Stops the program after `patience`, if that comes before its time limit.
    pub fn judge_within(
        &self,
        submission: &Submission,
        example: &Example,
        patience: Duration,
    ) -> Result<Judgement> {
        let Submission { program, limits, check, checked } = submission;
        let plausible_size = match check {
            Check::Text { .. } => 2 * example.answer.len() as u64 + 64 * 1024,
            // The right output may be far longer than any that we know.
            Check::Checker(_) => 2 * example.answer.len() as u64 + 16 * MIB,
            Check::Nothing => FREE_OUTPUT_LIMIT - 16 * MIB,
        };
        let mut run =
            self.run(program, &example.input, limits.within(patience), plausible_size + 16 * MIB)?;
        // An endless printer that flushes each line runs out of time before it fills the limit.
        let is_flood = run.stdout.len() as u64 > plausible_size;
        if is_flood && run.ending.failure() == Some(Verdict::TimeLimit) {
            run.ending = Ending::Exceeded(Resource::Output);
        }

        let (mut difference, mut checker_says) = (None, None);
        let mut verdict = match (run.ending.failure(), check) {
            (Some(verdict), _) => verdict,
            (None, Check::Nothing) => Verdict::Accepted,
            (None, Check::Checker(checker)) => {
                let (verdict, message) = checker.check(self, example, &run.stdout)?;
                checker_says = Some(message);
                verdict
            }
            (None, Check::Text { tolerance }) => {
                difference = compare(example.answer.as_bytes(), &run.stdout, *tolerance);
                match difference.as_ref().map(|difference| difference.mismatch) {
                    None | Some(Mismatch::LineBreaks) => Verdict::Accepted,
                    Some(Mismatch::Whitespace) => Verdict::PresentationError,
                    Some(Mismatch::Token(_)) => Verdict::WrongAnswer,
                }
            }
        };
        let mut inspection = Inspection::Clean;
        if let Some(checked) =
            checked.as_ref().filter(|_| verdict == Verdict::Accepted || verdict.may_have_a_line())
        {
            inspection = self.inspect(checked, &example.input, *limits)?;
        }
        if let (Verdict::Accepted, Inspection::Fired(_)) = (verdict, &inspection) {
            (verdict, difference, checker_says) = (Verdict::RuntimeError, None, None);
        }
        Ok(Judgement { verdict, run, difference, checker_says, inspection })
    }
}

impl Verdict {
    /// Whether a checked build could name a line that is to blame.
    pub fn may_have_a_line(self) -> bool {
        matches!(self, Verdict::WrongAnswer | Verdict::RuntimeError)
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
