//! From a run of a submission to its verdict.

use super::{
    compare, Checked, Difference, Helper, Inspection, Judge, Mismatch, Program, Question,
    FREE_OUTPUT_LIMIT,
};
use crate::base::limits::{Limits, MIB};
use crate::base::{bail, Result};
use crate::os::{Ending, Resource, Run};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

/// A program that still runs after this many times its limit has not just been unlucky.
pub const OVERTIME: u32 = 2;
/// What Java prints when the machine cannot give it the memory to start or to grow.
const STARVED_SIGNS: [&str; 2] =
    ["Error occurred during initialization of VM", "insufficient memory for the Java Runtime"];

/// A program with what it is held to.
pub struct Submission {
    pub program: Program,
    pub limits: Limits,
    pub check: Check,
    /// With this, every input is also run with checks on.
    pub checked: Option<Checked>,
    /// It has run out of time with the machine to itself, so later TLEs need no second run.
    pub is_known_slow: AtomicBool,
}

/// How an output is told right from wrong.
pub enum Check {
    Text { tolerance: Option<f64> },
    Checker(Helper),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    PresentationError,
    WrongAnswer,
    /// A checker gave a score instead of accepting.
    Partial,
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
    /// It is a TLE that was not run again, since one on another input was.
    pub is_provisional: bool,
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

/// What a check makes of an output.
pub struct Assessment {
    pub verdict: Verdict,
    pub difference: Option<Difference>,
    pub checker_says: Option<String>,
}

impl Judge {
    /// Other jobs slow a program down, so a TLE is run again with the machine to itself.
    pub fn judge(&self, submission: &Submission, question: Question) -> Result<Judgement> {
        let (limit, is_known_slow) = (submission.limits.time, &submission.is_known_slow);
        let mut run = self.attempt(submission, question, limit, self.machine.read())?;
        let mut is_provisional = false;
        if run.ending.failure() == Some(Verdict::TimeLimit) {
            let alone = self.machine.write();
            is_provisional = is_known_slow.load(Relaxed);
            if !is_provisional {
                let factor =
                    if run.ending == Ending::Exceeded(Resource::Time) { OVERTIME } else { 1 };
                run = self.attempt(submission, question, limit * factor, &alone)?;
                is_known_slow.store(run.ending.failure() == Some(Verdict::TimeLimit), Relaxed);
            }
        }
        Ok(Judgement { is_provisional, ..self.decide(submission, question, run)? })
    }

    /// Runs the program just once, and stops it after `time`.
    pub fn judge_within(
        &self,
        submission: &Submission,
        question: Question,
        time: Duration,
    ) -> Result<Judgement> {
        let run = self.attempt(submission, question, time, self.machine.read())?;
        self.decide(submission, question, run)
    }

    fn attempt<Turn>(
        &self,
        submission: &Submission,
        question: Question,
        time: Duration,
        _turn: Turn,
    ) -> Result<Run> {
        let Submission { program, limits, check, .. } = submission;
        let plausible_size = match (question.answer, check) {
            (None, _) => FREE_OUTPUT_LIMIT - 16 * MIB,
            (Some(answer), Check::Text { .. }) => 2 * answer.len() as u64 + 64 * 1024,
            // The right output may be far longer than any that we know.
            (Some(answer), Check::Checker(_)) => 2 * answer.len() as u64 + 16 * MIB,
        };
        let (allowed, output) = (Limits { time, ..*limits }, plausible_size + 16 * MIB);
        let mut run = self.run_with(program, &[], question.input, allowed, output)?;
        if run.usage.cpu > limits.time && !matches!(run.ending, Ending::Exceeded(_)) {
            run.ending = Ending::Exceeded(Resource::Time);
        }
        // An endless printer that flushes each line runs out of time before it fills the limit.
        let is_flood = run.stdout.len() as u64 > plausible_size;
        if is_flood && run.ending.failure() == Some(Verdict::TimeLimit) {
            run.ending = Ending::Exceeded(Resource::Output);
        }
        if run.ending == Ending::Exited(1) {
            let start = String::from_utf8_lossy(&run.stdout[..run.stdout.len().min(1000)]);
            if let Some(sign) = STARVED_SIGNS.iter().find(|sign| start.contains(*sign)) {
                bail!("Java says \"{sign}\"; free some memory, or give --jobs 1");
            }
        }
        Ok(run)
    }

    fn decide(&self, submission: &Submission, question: Question, run: Run) -> Result<Judgement> {
        let Submission { limits, check, checked, .. } = submission;
        let Assessment { mut verdict, mut difference, mut checker_says } =
            match run.ending.failure() {
                Some(verdict) => Assessment { verdict, difference: None, checker_says: None },
                None => self.assess(check, question, &run.stdout)?,
            };
        let mut inspection = Inspection::Clean;
        let is_worth_checks = verdict == Verdict::Accepted || verdict.may_have_a_line();
        if let Some(checked) = checked.as_ref().filter(|_| is_worth_checks) {
            inspection = self.inspect(checked, question.input, *limits)?;
        }
        if let (Verdict::Accepted, Inspection::Fired(_)) = (verdict, &inspection) {
            (verdict, difference, checker_says) = (Verdict::RuntimeError, None, None);
        }
        Ok(Judgement { verdict, run, difference, checker_says, inspection, is_provisional: false })
    }

    pub fn assess(&self, check: &Check, question: Question, output: &[u8]) -> Result<Assessment> {
        let difference = match (question.answer, check) {
            (None, _) => None,
            (Some(answer), Check::Text { tolerance }) => {
                compare(answer.as_bytes(), output, *tolerance)
            }
            (Some(answer), Check::Checker(checker)) => {
                return checker.check(self, question.input, output, answer)
            }
        };
        let verdict = match difference.as_ref().map(|difference| difference.mismatch) {
            None | Some(Mismatch::LineBreaks) => Verdict::Accepted,
            Some(Mismatch::Whitespace) => Verdict::PresentationError,
            Some(Mismatch::Token(_)) => Verdict::WrongAnswer,
        };
        Ok(Assessment { verdict, difference, checker_says: None })
    }
}

impl Verdict {
    /// Whether it is about what was printed, and not about how the run ended.
    pub fn is_about_the_output(self) -> bool {
        matches!(self, Verdict::WrongAnswer | Verdict::PresentationError | Verdict::Partial)
    }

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
