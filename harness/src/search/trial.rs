//! The one function that decides an input, whichever feed it came from.
//!
//! It never asks which feed that was, only whether the answer is given and who stands behind the
//! input.

use super::input::Input;
use crate::advice::Failure;
use crate::base::limits::{Limits, MIB};
use crate::base::{Error, Result};
use crate::judge::{Judgement, Verdict};
use crate::os::{Resource, Usage};
use std::time::Duration;

/// A short wait for the reference is its own time limit, but no less and no more than this.
const LEAST_SHORT_WAIT: Duration = Duration::from_secs(1);
const MOST_SHORT_WAIT: Duration = Duration::from_secs(3);
/// So much of an output is kept. Its first difference is known by then.
const KEPT_OUTPUT_BYTES: usize = 1 << 20;

/// Runs the programs that a trial needs. `Err` is a fault of the machine, or of a build.
pub trait Executor: Sync {
    /// Says why the input is illegal, if it is. A legal one is laid out as the judge would.
    fn lay_out_or_refuse(&self, input: &mut Input) -> Result<Option<String>>;
    /// Stops the reference after `wait`.
    fn answer(&self, input: &Input, wait: Duration) -> Result<Reply>;
    /// What a submission in the reference's language could use without failing.
    fn reference_limits(&self, input: &Input) -> Result<Limits>;
    /// With a `wait`, the program runs just once and is stopped after that long.
    fn run(&self, input: &Input, wait: Option<Duration>) -> Result<Judgement>;
    fn looks_ahead(&self) -> bool {
        false
    }

    /// Hears which inputs are about to come, and may run the small ones all at once.
    fn look_ahead(&self, _inputs: &[&Input]) -> Result<()> {
        Ok(())
    }

    /// Gives a reason not to trust the expected answer, if there is one.
    fn doubt(&self, failure: &Attempt, depth: Depth) -> Result<Option<Error>>;
}

pub enum Reply {
    /// A model's answer has no usage.
    Answer(String, Option<Usage>),
    /// Nothing gives answers.
    Nothing,
    OverLimit(Resource, Error),
    Crashed(Error),
}

/// How hard the kit is questioned before the program is blamed.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    Quick,
    Thorough,
}

/// How long a trial waits for the reference and the program.
#[derive(Clone, Copy)]
pub enum Patience {
    /// The reference may be a brute force, and gets a generous limit.
    Full,
    /// The input may be far too large for the reference.
    Short,
    /// The reference was over this limit on many such inputs, so it is not asked again.
    NoReference(Resource),
    /// The user wants to see one run, so it is not repeated, and all its output is kept.
    OneRun,
    /// While a failure shrinks, a run that takes far longer than that failure is probably stuck.
    Shrinking { reference: Duration, program: Duration },
}

/// The program's run on one input.
pub struct Attempt {
    pub input: Input,
    pub judgement: Judgement,
    pub source: AnswerSource,
    /// The program was over a limit that the reference strains as well. The harness made the
    /// input up, so it may be harder than any that the judge has.
    pub is_excused: bool,
}

#[derive(Clone, Copy)]
pub enum AnswerSource {
    Given,
    Model,
    Reference(Usage),
    /// There is no answer, since the reference needs too much for this input.
    ReferenceOverLimit(Resource),
    Nothing,
}

/// An input on which the kit is at fault, with the program's output if it ran.
pub struct KitFault {
    pub fault: Error,
    pub input: Input,
    pub output: Option<Vec<u8>>,
}

pub enum Trial {
    /// The program passed, failed or is excused, as the attempt tells.
    Judged(Box<Attempt>),
    Unusable(Box<KitFault>),
    /// Nobody vouched for the input, and it is illegal or can show nothing. This says which.
    Skipped(String),
}

pub fn trial(executor: &dyn Executor, mut input: Input, patience: Patience) -> Result<Trial> {
    let mut source = AnswerSource::Given;
    if input.answer.is_none() {
        match executor.lay_out_or_refuse(&mut input)? {
            Some(reason) if input.is_vouched => return Ok(unusable(Error(reason), input, None)),
            Some(reason) => return Ok(Trial::Skipped(reason)),
            None => {}
        }
        source = match ask_for_the_answer(executor, &input, patience)? {
            Reply::Answer(answer, usage) => {
                input.answer = Some(answer);
                usage.map_or(AnswerSource::Model, AnswerSource::Reference)
            }
            Reply::Nothing => AnswerSource::Nothing,
            Reply::OverLimit(resource, _) => AnswerSource::ReferenceOverLimit(resource),
            Reply::Crashed(fault) => return Ok(unusable(fault, input, None)),
        };
    }

    let excuses =
        if input.is_made_up { strained_limits(executor, &input, source)? } else { Vec::new() };
    let (wait, depth) = match patience {
        Patience::Shrinking { program, .. } => (Some(program), Depth::Quick),
        Patience::OneRun => (Some(Duration::MAX), Depth::Thorough),
        // A TLE that would be excused is not worth a second run.
        _ if excuses.contains(&Verdict::TimeLimit) => (Some(Duration::MAX), Depth::Thorough),
        _ => (None, Depth::Thorough),
    };
    let mut judgement = executor.run(&input, wait)?;
    if !matches!(patience, Patience::OneRun) {
        judgement.run.stdout.truncate(KEPT_OUTPUT_BYTES);
        judgement.run.stdout.shrink_to_fit();
    }

    let is_excused = excuses.contains(&judgement.verdict) && !judgement.is_estimated;
    let attempt = Box::new(Attempt { input, judgement, source, is_excused });
    let Attempt { input, judgement, .. } = &*attempt;
    let fault = match judgement.verdict {
        _ if !attempt.is_failure() => return Ok(Trial::Judged(attempt)),
        // With no answer to go by, the right output may be just as long.
        Verdict::OutputLimit if input.is_made_up && input.answer.is_none() => {
            return Ok(Trial::Skipped(
                "the output is too long, and nothing gives the answer".into(),
            ))
        }
        _ if judgement.checker_fault.is_some() => judgement.checker_fault.clone(),
        _ => executor.doubt(&attempt, depth)?,
    };
    Ok(match fault {
        Some(fault) => unusable(fault, attempt.input, Some(attempt.judgement.run.stdout)),
        None => Trial::Judged(attempt),
    })
}

fn unusable(fault: Error, input: Input, output: Option<Vec<u8>>) -> Trial {
    Trial::Unusable(Box::new(KitFault { fault, input, output }))
}

fn ask_for_the_answer(executor: &dyn Executor, input: &Input, patience: Patience) -> Result<Reply> {
    let wait = match patience {
        Patience::Full | Patience::OneRun => Duration::MAX,
        Patience::Short => {
            executor.reference_limits(input)?.time.clamp(LEAST_SHORT_WAIT, MOST_SHORT_WAIT)
        }
        Patience::Shrinking { reference, .. } => reference,
        Patience::NoReference(resource) => {
            return Ok(Reply::OverLimit(resource, Error("the reference was not asked".into())))
        }
    };
    executor.answer(input, wait)
}

/// The limits that the reference itself is near or over on this input. A slow reference says
/// nothing about memory, and a large one nothing about time.
fn strained_limits(
    executor: &dyn Executor,
    input: &Input,
    source: AnswerSource,
) -> Result<Vec<Verdict>> {
    let mut strained = Vec::new();
    match source {
        AnswerSource::Reference(usage) => {
            let limits = executor.reference_limits(input)?;
            if usage.cpu > limits.time / 2 {
                strained.push(Verdict::TimeLimit);
            }
            if usage.memory > limits.memory_mib * MIB / 4 * 3 {
                strained.push(Verdict::MemoryLimit);
            }
        }
        AnswerSource::ReferenceOverLimit(Resource::Memory) => strained.push(Verdict::MemoryLimit),
        AnswerSource::ReferenceOverLimit(_) => strained.push(Verdict::TimeLimit),
        AnswerSource::Given | AnswerSource::Model | AnswerSource::Nothing => {}
    }
    Ok(strained)
}

impl Patience {
    /// The reference gets as long as it had when the input first failed, so that the input cannot
    /// pass now for want of an answer.
    pub fn for_remembered(input: &Input) -> Self {
        match input.record().is_some_and(|record| record.was_too_hard) {
            true => Patience::Short,
            false => Patience::Full,
        }
    }
}

impl Attempt {
    /// Many passes are in memory at once. Of most texts it is enough to know whether they were
    /// empty.
    pub fn drop_long_texts_of_a_pass(&mut self) {
        let Attempt { input, judgement, .. } = self;
        if !judgement.passed() {
            return;
        }
        if !judgement.is_near_the_limit {
            input.text = String::new();
            judgement.run.stdout = Vec::new();
        }
        input.answer = input.answer.as_ref().map(|answer| answer.trim().chars().take(1).collect());
        judgement.run.stderr = judgement.run.stderr.iter().take(1).copied().collect();
    }

    pub fn as_failure(&self) -> Failure<'_> {
        let Attempt { input, judgement, .. } = self;
        let answer = input.answer.as_deref();
        Failure { input: &input.text, answer, judgement, plan_run: input.plan_run() }
    }

    pub fn is_failure(&self) -> bool {
        !self.judgement.passed() && !self.is_excused
    }

    pub fn reference_usage(&self) -> Option<Usage> {
        let AnswerSource::Reference(usage) = self.source else { return None };
        Some(usage)
    }

    pub fn is_too_hard_to_compare(&self) -> bool {
        self.is_excused || (self.judgement.passed() && self.was_too_hard_for_the_reference())
    }

    pub fn was_too_hard_for_the_reference(&self) -> bool {
        matches!(self.source, AnswerSource::ReferenceOverLimit(_))
    }
}
