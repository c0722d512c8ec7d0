//! From a run of a submission to its verdict.

use super::checked::run_checked;
use super::globals::billed_bytes;
use super::rules::{
    ending_of, plausible_output_bytes, rule, verdict_of, Ruling, RunFacts, OUTPUT_MARGIN,
};
use super::submission::{Comparator, LastTiming, Submission, OVERTIME};
use super::{caps, compare, Difference, Inspection, Judge, Question, SlowCalls};
use crate::base::limits::Limits;
use crate::base::{bail, Error, Result};
use crate::os::{Ending, Resource, Run};
use std::time::Duration;

/// What Java prints when the machine cannot give it the memory to start or to grow.
const STARVED_SIGNS: [&str; 2] =
    ["Error occurred during initialization of VM", "insufficient memory for the Java Runtime"];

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
    /// What the run would take on the judge.
    pub time: Duration,
    pub memory: u64,
    pub calls: SlowCalls,
    /// The verdict rests on a count or a declaration, which is the same on any computer.
    pub is_estimated: bool,
    pub difference: Option<Difference>,
    pub checker_says: Option<String>,
    pub inspection: Inspection,
    /// This TLE was not confirmed by a second run with the machine to itself, because the program
    /// had already failed such a run on another input.
    pub is_provisional: bool,
    /// It passed, but in a time that proves little.
    pub is_near_the_limit: bool,
    pub is_compared: bool,
    /// The output is long, and this system keeps no count of writes.
    pub are_writes_uncounted: bool,
    /// The checker crashed, so the verdict means nothing.
    pub checker_fault: Option<Error>,
}

/// A reason to doubt a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Caveat {
    WroteStderr,
    LineBreaks,
    ChecksUnfinished,
    LeftAFile,
    WritesUncounted,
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
        let file = self.run.has_left_a_file.then_some(Caveat::LeftAFile);
        let writes = self.are_writes_uncounted.then_some(Caveat::WritesUncounted);
        [stderr, line_breaks, checks, file, writes].into_iter().flatten().filter(|_| self.passed())
    }
}

/// What a comparator makes of an output.
pub struct Assessment {
    pub verdict: Verdict,
    pub difference: Option<Difference>,
    pub checker_says: Option<String>,
    pub checker_fault: Option<Error>,
}

impl Assessment {
    pub(super) fn of(verdict: Verdict) -> Self {
        Assessment { verdict, difference: None, checker_says: None, checker_fault: None }
    }
}

pub fn run_and_judge(
    judge: &Judge,
    submission: &Submission,
    question: Question,
) -> Result<Judgement> {
    let mut judgement = judge_once(judge, submission, question)?;
    for _ in 0..question.mode.reruns {
        if judgement.passed() {
            judgement = judge_once(judge, submission, question)?;
        }
    }
    Ok(judgement)
}

/// Other jobs slow a program down, so a TLE is run again with the machine to itself.
fn judge_once(judge: &Judge, submission: &Submission, question: Question) -> Result<Judgement> {
    let limit = submission.limits.time;
    let last_timing = || submission.last_timing.lock().unwrap();
    let time =
        if *last_timing() == LastTiming::Late { submission.deadline(question.mode) } else { limit };
    let mut run = run_submission(judge, submission, question, time, judge.machine.read())?;
    let mut is_provisional = false;
    if run.ending.failure() == Some(Verdict::TimeLimit) {
        let alone = judge.machine.write();
        is_provisional = *last_timing() == LastTiming::Slow;
        if !is_provisional {
            let factor = if run.ending == Ending::Exceeded(Resource::Time) { OVERTIME } else { 1 };
            run = run_submission(judge, submission, question, limit * factor, &alone)?;
            *last_timing() = match run.ending.failure() {
                Some(Verdict::TimeLimit) => LastTiming::Slow,
                _ if run.usage.cpu > limit => LastTiming::Late,
                _ => LastTiming::InTime,
            };
        }
    }
    Ok(Judgement { is_provisional, ..decide(judge, submission, question, run)? })
}

/// Runs the program just once, and stops it after `time`.
pub fn judge_within(
    judge: &Judge,
    submission: &Submission,
    question: Question,
    time: Duration,
) -> Result<Judgement> {
    let run = run_submission(judge, submission, question, time, judge.machine.read())?;
    decide(judge, submission, question, run)
}

fn run_submission<Turn>(
    judge: &Judge,
    submission: &Submission,
    question: Question,
    time: Duration,
    _turn: Turn,
) -> Result<Run> {
    let Submission { program, limits, .. } = submission;
    let plausible_bytes = plausible_output_bytes(question);
    let caps = caps(Limits { time, ..*limits }, plausible_bytes + OUTPUT_MARGIN);
    let mut run = judge.run_with(program, &[], question.input, caps)?;
    run.ending = ending_of(&run, submission.deadline(question.mode), plausible_bytes);
    if run.ending == Ending::Exited(1) {
        let start = String::from_utf8_lossy(&run.stdout[..run.stdout.len().min(1000)]);
        if let Some(sign) = STARVED_SIGNS.iter().find(|sign| start.contains(*sign)) {
            bail!("Java says \"{sign}\"; free some memory, or give --jobs 1");
        }
    }
    Ok(run)
}

pub(super) fn decide(
    judge: &Judge,
    submission: &Submission,
    question: Question,
    run: Run,
) -> Result<Judgement> {
    let Submission { program, limits, .. } = submission;
    let is_charged = submission.has_estimates && !question.mode.is_uncharged;
    let charged_language = if is_charged { program.language() } else { None };
    let calls = SlowCalls::of(&run, charged_language);
    let mut assessment = match run.ending.failure() {
        Some(verdict) => Assessment::of(verdict),
        None => assess(judge, question, &run.stdout)?,
    };
    let has_other_line_breaks =
        assessment.verdict == Verdict::Accepted && assessment.difference.is_some();
    if has_other_line_breaks && submission.minds_line_breaks {
        assessment.verdict = Verdict::PresentationError;
    }
    let declared_bytes = match assessment.verdict {
        _ if !submission.has_estimates => 0,
        Verdict::Accepted => billed_bytes(judge, submission, question.input, run.usage.memory)?,
        _ => program.declared_bytes,
    };
    let facts = RunFacts {
        ending: run.ending,
        usage: run.usage,
        output: assessment.verdict,
        calls,
        declared_bytes,
        limits: *limits,
        deadline: submission.deadline(question.mode),
        has_a_check_fired: false,
    };
    let unchecked = rule(facts).verdict;
    let mut inspection = Inspection::Clean;
    let is_worth_checks = unchecked == Verdict::Accepted || unchecked.is_worth_a_checked_run();
    if is_worth_checks && (submission.checks_all || question.mode.is_checked) {
        if let Some(checked) = submission.checked(judge)? {
            inspection = run_checked(judge, checked, question.input, *limits)?;
        }
    }
    let has_a_check_fired = matches!(inspection, Inspection::Fired(_));
    let Ruling { verdict, time, memory, is_estimated, is_near_the_limit } =
        rule(RunFacts { has_a_check_fired, ..facts });
    // What was said of the output explains no other verdict.
    let Assessment { difference, checker_says, checker_fault, .. } =
        if verdict == assessment.verdict { assessment } else { Assessment::of(verdict) };
    Ok(Judgement {
        time,
        memory,
        calls,
        is_estimated,
        is_near_the_limit,
        are_writes_uncounted: SlowCalls::may_be_uncounted(&run, charged_language, limits.time),
        is_compared: question.answer.is_some()
            && !matches!(question.comparator, Comparator::Nothing),
        verdict,
        run,
        difference,
        checker_says,
        checker_fault,
        inspection,
        is_provisional: false,
    })
}

pub fn assess(judge: &Judge, question: Question, output: &[u8]) -> Result<Assessment> {
    let difference = match (question.answer, question.comparator) {
        (None, _) | (_, Comparator::Nothing) => None,
        (Some(answer), Comparator::Text { tolerance }) => {
            compare(answer.as_bytes(), output, *tolerance)
        }
        (Some(answer), Comparator::Checker(checker)) => {
            return checker.assess(judge, question.input, output, answer)
        }
    };
    let verdict = verdict_of(difference.as_ref().map(|difference| difference.mismatch));
    Ok(Assessment { difference, ..Assessment::of(verdict) })
}

impl Verdict {
    /// Whether it is about what was printed, and not about how the run ended.
    pub fn is_about_the_output(self) -> bool {
        matches!(self, Verdict::WrongAnswer | Verdict::PresentationError | Verdict::Partial)
    }

    /// Whether a checked build could name a line that is to blame.
    pub fn is_worth_a_checked_run(self) -> bool {
        matches!(self, Verdict::WrongAnswer | Verdict::RuntimeError)
    }
}
