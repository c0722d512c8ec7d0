//! The one function that decides an input, whichever feed it came from.

use super::input::{Input, Origin};
use crate::base::limits::{Limits, MIB};
use crate::base::{Error, Result};
use crate::judge::{Judgement, Objection, Question, Verdict};
use crate::os::Usage;
use std::time::Duration;

/// On a made-up input the reference gets its own deadline, but no less and no more than this.
const LEAST_PATIENCE: Duration = Duration::from_secs(1);
const MOST_PATIENCE: Duration = Duration::from_secs(3);
/// So much of a wrong output is kept. Its first difference is known by then.
const KEPT_OUTPUT_BYTES: usize = 1 << 16;

/// All that a trial asks of the outside. `Err` is always a fault of the machine.
pub trait Jury: Sync {
    /// Lays the input out as the judge would, unless it is illegal.
    fn objection(&self, input: &mut Input) -> Result<Option<Objection>>;
    fn answer(&self, input: &Input, patience: Duration) -> Result<Reply>;
    /// What a program in the reference's language may use before it fails.
    fn allowance(&self) -> Limits;
    /// With a `patience`, the program runs just once and is stopped after that long.
    fn run(&self, question: Question, patience: Option<Duration>) -> Result<Judgement>;
    /// A reason not to trust the expected answer.
    fn doubt(&self, failure: &Attempt) -> Result<Option<Error>>;
}

pub enum Reply {
    /// A model's answer has no usage.
    Answer(String, Option<Usage>),
    /// Nothing gives answers.
    Nothing,
    TooSlow(Error),
    Crashed(Error),
}

/// The program's run on one input.
pub struct Attempt {
    pub input: Input,
    pub judgement: Judgement,
    /// What the reference needed for the answer.
    pub reference: Option<Usage>,
}

/// An input on which the kit is at fault, with the program's output if it ran.
pub struct Doubt {
    pub fault: Error,
    pub input: Input,
    pub output: Option<Vec<u8>>,
}

pub enum Trial {
    Passed(Box<Attempt>),
    Failed(Box<Attempt>),
    Unusable(Box<Doubt>),
    /// A made-up input that is too much for the reference, so that it can show nothing.
    LeftOut,
    /// A made-up input that is illegal, or a TLE for which one on another input stands.
    Skipped,
}

/// A candidate that takes far longer than the failure that it came from is probably stuck.
#[derive(Clone, Copy)]
pub struct Patience {
    pub reference: Duration,
    pub program: Duration,
}

pub fn trial(jury: &dyn Jury, mut input: Input, patience: Option<Patience>) -> Result<Trial> {
    let is_made_up = input.is_made_up();
    let unusable =
        |fault, input, output| Ok(Trial::Unusable(Doubt { fault, input, output }.into()));
    if !matches!(input.origin, Origin::Case | Origin::Remembered { .. }) {
        match jury.objection(&mut input)? {
            Some(_) if is_made_up => return Ok(Trial::Skipped),
            Some(objection) => return unusable(Error(objection.reason), input, None),
            None => {}
        }
    }

    let (allowance, mut reference) = (jury.allowance(), None);
    if input.answer.is_none() {
        let usual = if is_made_up {
            allowance.time.clamp(LEAST_PATIENCE, MOST_PATIENCE)
        } else {
            Duration::MAX
        };
        match jury.answer(&input, patience.map_or(usual, |own| own.reference))? {
            Reply::Answer(answer, usage) => (input.answer, reference) = (Some(answer), usage),
            Reply::Nothing => {}
            Reply::TooSlow(_) if is_made_up => return Ok(Trial::LeftOut),
            Reply::TooSlow(fault) | Reply::Crashed(fault) => return unusable(fault, input, None),
        }
    }

    // On a made-up input, a limit means something only if the reference is well within it.
    let is_tight = is_made_up
        && reference.is_some_and(|usage| {
            usage.cpu > allowance.time / 2 || usage.memory > allowance.memory_mib * MIB / 4 * 3
        });
    let once = patience.map(|own| own.program).or(is_tight.then_some(Duration::MAX));
    let mut judgement = jury.run(input.question(), once)?;
    judgement.run.stdout.truncate(KEPT_OUTPUT_BYTES);
    judgement.run.stdout.shrink_to_fit();
    let attempt = Box::new(Attempt { input, judgement, reference });
    let fault = match attempt.judgement.verdict {
        Verdict::Accepted => return Ok(Trial::Passed(attempt)),
        Verdict::TimeLimit if attempt.judgement.is_provisional => return Ok(Trial::Skipped),
        Verdict::TimeLimit | Verdict::MemoryLimit if is_tight => return Ok(Trial::LeftOut),
        Verdict::OutputLimit if is_made_up && attempt.input.answer.is_none() => {
            return Ok(Trial::LeftOut)
        }
        _ if attempt.judgement.checker_fault.is_some() => attempt.judgement.checker_fault.clone(),
        _ => jury.doubt(&attempt)?,
    };
    match fault {
        Some(fault) => unusable(fault, attempt.input, Some(attempt.judgement.run.stdout)),
        None => Ok(Trial::Failed(attempt)),
    }
}
