//! Tries input after input until one fails, then makes that one small.

use super::advice::Advice;
use super::schedule::{patience, Budget, Event, Next, Schedule};
use super::supply::{Input, Supply};
use super::{Progress, Reruns, Worker};
use crate::base::{bail, in_parallel, Error, Result};
use crate::judge::{digest, Caveat, Example, Judgement, Submission, Verdict};
use crate::shrink::Shrinker;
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
    schedule: Schedule,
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
    pub origin: String,
    /// The words of the first failing input.
    pub first_words: usize,
    pub failure: Failure,
    pub shrinking: Shrinking,
}

pub struct Failure {
    pub example: Example,
    pub judgement: Judgement,
    pub advice: Option<Advice>,
    /// How long it took to answer and to judge.
    cost: Duration,
}

#[derive(Clone, Copy)]
pub enum Shrinking {
    Finished,
    OutOfTime,
    NoValidator,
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
        found.shrinking = self.shrink(&mut found.failure, start.elapsed())?;
        Ok(Finding::Failed(found))
    }

    fn trial(&self, round: usize, input: Input) -> Result<Trial> {
        let input = self.supply.validated(input)?;
        let (digest, first_words, origin) =
            (digest(&input.text), words(&input.text), input.origin.clone());
        let failure = self.judge(input, Duration::MAX)?;
        let has_answer = !failure.example.answer.trim().is_empty();
        let caveats = failure.judgement.caveats().collect();
        let shrinking = Shrinking::NoValidator;
        let found = Counterexample { round, origin, first_words, failure, shrinking };
        let found = (!found.failure.judgement.passed()).then(|| found.into());
        Ok(Trial { digest, has_answer, caveats, found })
    }

    /// Neither the reference nor the program gets more time than `patience`.
    fn judge(&self, input: Input, patience: Duration) -> Result<Failure> {
        let start = Instant::now();
        let example = Example { answer: self.supply.answer(&input, patience)?, input: input.text };
        let judgement = self.worker.judge.judge_within(self.submission, &example, patience)?;
        let advice = self.worker.advice(self.submission, &example, &judgement);
        let cost = start.elapsed().max(judgement.run.usage.cpu);
        Ok(Failure { example, judgement, advice, cost })
    }

    /// Two programs that both write to a file would otherwise agree on everything.
    fn insist_on_an_answer(&self, rounds: std::ops::Range<usize>) -> Result<()> {
        let Some(reference) = &self.supply.reference else { return Ok(()) };
        for round in rounds.take(PROBED_ANSWERS) {
            let input = self.supply.validated(self.supply.input(round)?)?;
            if !self.supply.answer(&input, Duration::MAX)?.trim().is_empty() {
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
        let rank_of = |found: &Counterexample| rank(&found.failure.example.input, found.round);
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

    /// Keeps the verdict the same, and ends on an input that fails whenever it is run.
    fn shrink(&self, failure: &mut Failure, searched: Duration) -> Result<Shrinking> {
        let reruns = self.worker.rerun(self.submission, &failure.example)?;
        if reruns.passed > 0 {
            return Ok(Shrinking::Unsteady(reruns));
        } else if !self.supply.can_shrink(&failure.example.input) {
            return Ok(Shrinking::NoValidator);
        }
        let (start, cost) = (Instant::now(), Mutex::new(failure.cost));
        let is_over_time_limit = failure.judgement.verdict == Verdict::TimeLimit;
        let may_go_on = &|candidates| {
            let time = start.elapsed();
            self.schedule.after(Event::Shrank { candidates, time, searched, is_over_time_limit })
                == Next::Shrink
        };
        let fails = &|text: &str| {
            let input = Input { text: text.into(), origin: String::new() };
            let patience = patience(*cost.lock().unwrap());
            let smaller = self.supply.is_legal(text).then(|| self.judge(input, patience))?.ok()?;
            let is_alike = smaller.judgement.verdict == failure.judgement.verdict;
            (is_alike && smaller.is_minor() <= failure.is_minor()).then_some(smaller)
        };
        let own_steps = &|text: &str| {
            let scenario = self.supply.model.and_then(|model| model.parse(text).ok());
            scenario.map_or(Vec::new(), |scenario| scenario.simplifications())
        };
        let mut history = Vec::new();
        let shrinker = Shrinker { jobs: self.worker.judge.jobs, may_go_on, own_steps, fails };
        let is_finished = shrinker.shrink(failure.example.input.clone(), &mut |smaller| {
            let length = words(&smaller.example.input);
            (self.worker.progress)(Progress::Shrinking { words: length });
            *cost.lock().unwrap() = smaller.cost;
            // Only one input of each length is worth going back to.
            if history.last().is_some_and(|last: &Failure| words(&last.example.input) == length) {
                history.pop();
            }
            history.push(smaller);
        });
        while let Some(smaller) = history.pop() {
            if self.worker.rerun(self.submission, &smaller.example)?.passed == 0 {
                *failure = smaller;
                break;
            }
        }
        Ok(if is_finished { Shrinking::Finished } else { Shrinking::OutOfTime })
    }
}

impl Failure {
    /// The judge may well let this one pass, so any other failure is of more use.
    fn is_minor(&self) -> bool {
        self.advice == Some(Advice::LoneCell)
    }
}
