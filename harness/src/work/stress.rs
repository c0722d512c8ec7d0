//! Tries input after input until one fails, then makes that one small.

use super::advice::Advice;
use super::schedule::{Budget, Event, Next, Schedule};
use super::supply::{Input, Supply};
use super::{Progress, Reruns, Worker};
use crate::base::{bail, in_parallel, Error, Result};
use crate::judge::{digest, Caveat, Judgement, Question, Submission, Verdict};
use std::collections::{BTreeSet, HashSet};
use std::ops::ControlFlow::{Break, Continue};
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// A model's inputs start tiny, so a failure of so few words is as good as any later one.
const READABLE_WORDS: usize = 40;
/// An answer may rightly be empty, but not so many in a row.
const PROBED_ANSWERS: usize = 20;

pub struct Search<'a> {
    pub worker: Worker<'a>,
    pub submission: &'a Submission,
    pub supply: &'a Supply<'a>,
    pub(super) schedule: Schedule,
}

pub enum Finding {
    Passed(Pass),
    Failed(Box<Counterexample>),
}

pub struct Pass {
    pub inputs: usize,
    pub distinct: usize,
    pub time: Duration,
    pub caveats: BTreeSet<Caveat>,
}

pub struct Counterexample {
    pub round: usize,
    /// The words of the first failing input.
    pub first_words: usize,
    pub failure: Failure,
    pub shrinking: Shrinking,
}

pub struct Failure {
    pub input: Input,
    pub answer: Option<String>,
    pub judgement: Judgement,
    pub advice: Option<Advice>,
    /// How long it took to answer and to judge.
    pub(super) cost: Duration,
}

#[derive(Clone, Copy)]
pub enum Shrinking {
    Finished,
    OutOfTime,
    NoValidator,
    TooLarge,
    Unsteady(Reruns),
}

/// What one round leaves behind.
struct Trial {
    digest: u64,
    has_answer: bool,
    caveats: Vec<Caveat>,
    found: Option<Box<Counterexample>>,
}

pub fn words(text: &str) -> usize {
    text.split_ascii_whitespace().count()
}

impl<'a> Search<'a> {
    pub fn new(
        worker: Worker<'a>,
        submission: &'a Submission,
        supply: &'a Supply,
        budget: Budget,
    ) -> Self {
        let (is_program_slow, is_kit_slow) =
            (submission.program.starts_slowly(), supply.starts_slowly());
        let schedule =
            Schedule { budget, fixed_rounds: supply.fixed_rounds(), is_program_slow, is_kit_slow };
        Search { worker, submission, supply, schedule }
    }

    /// The earliest failing round comes first, so the number of jobs does not matter.
    pub fn run(&self) -> Result<Finding> {
        let start = Instant::now();
        let supplied =
            if self.supply.is_endless() { usize::MAX } else { self.supply.fixed_rounds() };
        let rounds = match self.schedule.budget {
            Budget::Rounds(rounds) => rounds.min(supplied),
            Budget::Time(_) => supplied,
        };
        let trials = in_parallel(self.worker.judge.jobs, rounds, |round| {
            (self.worker.progress)(Progress::Passed { inputs: round });
            let trial = self.trial(round, self.supply.input(round)?)?;
            let is_found = trial.found.as_ref().is_some_and(|found| !found.failure.is_minor());
            let next =
                self.schedule.after(Event::Passed { inputs: round + 1, time: start.elapsed() });
            Ok::<_, Error>(if is_found || next != Next::Search {
                Break(trial)
            } else {
                Continue(trial)
            })
        })?;
        if !trials.iter().any(|trial| trial.has_answer) {
            self.insist_on_an_answer(trials.len()..supplied)?;
        }

        let distinct = HashSet::<u64>::from_iter(trials.iter().map(|trial| trial.digest)).len();
        let caveats = trials.iter().flat_map(|trial| trial.caveats.clone()).collect();
        let pass = Pass { inputs: trials.len(), distinct, time: start.elapsed(), caveats };
        let failures = trials.into_iter().filter_map(|trial| trial.found);
        let Some(first) = failures.min_by_key(|found| found.failure.is_minor()) else {
            return Ok(Finding::Passed(pass));
        };
        let mut found = self.smallest_nearby(first, rounds);
        self.doubt_the_kit(&found.failure)?;
        // A TLE has had its second run.
        let reruns = match found.failure.judgement.verdict {
            Verdict::TimeLimit => None,
            _ => Some(self.worker.rerun(self.submission, found.failure.question())?),
        };
        found.shrinking = match reruns.filter(|reruns| reruns.passed > 0) {
            Some(reruns) => Shrinking::Unsteady(reruns),
            None => self.shrink(&mut found.failure, start.elapsed())?,
        };
        self.doubt_the_kit(&found.failure)?;
        Ok(Finding::Failed(found))
    }

    fn trial(&self, round: usize, input: Input) -> Result<Trial> {
        let start = Instant::now();
        let mut failure = self.judge(self.supply.validated(input)?, None)?;
        failure.cost = failure.cost.max(start.elapsed());
        let (digest, first_words) = (digest(&failure.input.text), words(&failure.input.text));
        let has_answer = failure.answer.as_ref().is_some_and(|own| !own.trim().is_empty());
        let caveats = failure.judgement.caveats().collect();
        let found =
            Counterexample { round, first_words, failure, shrinking: Shrinking::NoValidator };
        let found = (!found.failure.judgement.passed()).then(|| found.into());
        Ok(Trial { digest, has_answer, caveats, found })
    }

    /// With `patience`, neither the reference nor the program gets more time than that.
    pub(super) fn judge(&self, input: Input, patience: Option<Duration>) -> Result<Failure> {
        let (start, worker, submission) = (Instant::now(), self.worker, self.submission);
        let answer = self.supply.answer(&input, patience.unwrap_or(Duration::MAX))?;
        let question = Question { input: &input.text, answer: answer.as_deref() };
        let judgement = match patience {
            Some(time) => {
                worker.judge.judge_within(submission, question, time.min(submission.limits.time))
            }
            None => worker.judge.judge(submission, question),
        }?;
        let advice = worker.advice(submission, question, &judgement);
        let cost = start.elapsed().max(judgement.run.usage.cpu);
        Ok(Failure { input, answer, judgement, advice, cost })
    }

    /// Two programs that both write to a file would otherwise agree on everything.
    fn insist_on_an_answer(&self, rounds: std::ops::Range<usize>) -> Result<()> {
        let Some(reference) = &self.supply.reference else { return Ok(()) };
        for round in rounds.take(PROBED_ANSWERS) {
            let input = self.supply.validated(self.supply.input(round)?)?;
            if self.supply.answer(&input, Duration::MAX)?.is_some_and(|own| !own.trim().is_empty())
            {
                return Ok(());
            }
        }
        let hint = "does it write to a file?";
        bail!("{reference} never printed anything, so nothing was compared; {hint}")
    }

    /// Goes on briefly, judging only the inputs that would be an improvement.
    fn smallest_nearby(&self, first: Box<Counterexample>, rounds: usize) -> Box<Counterexample> {
        let is_models =
            self.supply.generators.is_empty() && first.round >= self.supply.fixed_rounds();
        if (self.supply.is_first_given && first.round == 0)
            || (is_models && first.first_words <= READABLE_WORDS)
            || first.failure.is_minor()
        {
            return first;
        }
        (self.worker.progress)(Progress::GoingOn);
        let (start, next, first_words) = (Instant::now(), first.round + 1, first.first_words);
        let rank = |text: &str, round| (words(text), text.trim_end().len(), round);
        let rank_of = |found: &Counterexample| rank(&found.failure.input.text, found.round);
        let best = Mutex::new(first);
        // A failure is in hand, so a fault of the kit only ends this.
        let _ = in_parallel(self.worker.judge.jobs, rounds - next, |inputs| {
            let event = Event::LookedFurther { inputs, time: start.elapsed() };
            if self.schedule.after(event) != Next::LookFurther {
                return Ok::<_, Error>(Break(()));
            }
            let (round, input) = (next + inputs, self.supply.input(next + inputs)?);
            if rank(&input.text, round) < rank_of(&best.lock().unwrap()) {
                let found = self.trial(round, input)?.found.filter(|own| !own.failure.is_minor());
                let mut best = best.lock().unwrap();
                if let Some(found) = found.filter(|found| rank_of(found) < rank_of(&best)) {
                    *best = Counterexample { first_words, ..*found }.into();
                }
            }
            Ok(Continue(()))
        });
        best.into_inner().unwrap()
    }
}

impl Failure {
    pub fn question(&self) -> Question<'_> {
        Question { input: &self.input.text, answer: self.answer.as_deref() }
    }

    /// The judge may well let this one pass, so any other failure is of more use.
    pub(super) fn is_minor(&self) -> bool {
        self.advice == Some(Advice::LoneCell)
    }
}
