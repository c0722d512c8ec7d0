//! The loop. It takes feed after feed, and hands each input to the trial.

use super::input::Input;
use super::progress::{InputKind, Progress};
use super::tally::Tally;
use super::trial::{trial, AnswerSource, Attempt, Executor, KitFault, Patience, Trial};
use crate::base::{in_parallel, Error, Result};
use crate::bounds::PlanRun;
use crate::judge::digest;
use crate::os::{was_interrupted, Resource};
use std::collections::HashMap;
use std::ops::ControlFlow::{Break, Continue};
use std::ops::Range;
use std::sync::Mutex;
use std::time::Duration;

/// Finding that the reference is too slow is slow itself. So a feed stops asking it after this
/// many times, if it has answered no more inputs than that, and after the second number in any
/// case.
const FEW_TOO_SLOW: usize = 4;
const MANY_TOO_SLOW: usize = 16;
/// Each excused run takes twice the time limit, so a feed ends after this many.
const MAX_EXCUSED: usize = 2;

/// Once the program has spent so long on one kind of input, its starts aside, the rest is left out.
const TIME_PER_KIND: Duration = Duration::from_secs(15);
const MAX_LOOKED_AHEAD: usize = 2000;

/// Yields inputs by their index, and judges nothing.
pub struct Feed<'a> {
    pub kind: InputKind,
    pub indices: Range<usize>,
    /// How many inputs there are of this kind in all.
    pub total: usize,
    /// How many inputs may be in memory at once.
    pub at_once: usize,
    pub input: &'a (dyn Fn(usize) -> Result<Option<Input>> + Sync),
}

/// Why a search did not come to the end of its list.
pub enum Halt {
    /// The position is the input's place in the list, from 1.
    Failed {
        failure: Box<Attempt>,
        position: usize,
    },
    Unusable(Box<KitFault>),
    Interrupted,
    Fault(Error),
}

/// It ends at the first failure, and does not run an input twice.
pub struct Search<'a> {
    executor: &'a dyn Executor,
    jobs: usize,
    progress: fn(Progress),
    pub tally: Tally,
    /// How many inputs have been taken from the feeds.
    position: usize,
    /// Where in the list each input first stood.
    first_positions: Mutex<HashMap<u64, usize>>,
    /// The inputs that passed, each with whether its answer was compared.
    passed: HashMap<u64, bool>,
    /// A failure against a blank answer, which counts once the reference has printed anything.
    failure_on_a_blank: Option<Halt>,
    /// What a run's start may take. There is none where the user has asked for a number of inputs.
    pub startup: Option<Duration>,
    spent: Mutex<HashMap<InputKind, Duration>>,
}

/// What became of one index of a feed.
enum FeedItem {
    Nothing,
    /// The same input came earlier in the list.
    Repeated {
        key: u64,
        plan_run: Option<Box<PlanRun>>,
    },
    Judged {
        key: u64,
        trial: Trial,
    },
}

/// What the jobs have seen of one feed so far.
#[derive(Default)]
struct FeedCounts {
    answered: usize,
    /// The limit that the reference was over, for each input that was too hard for it.
    too_hard: Vec<Resource>,
    excused: usize,
}

impl<'a> Feed<'a> {
    pub fn new(
        kind: InputKind,
        total: usize,
        input: &'a (dyn Fn(usize) -> Result<Option<Input>> + Sync),
    ) -> Self {
        Feed { kind, indices: 0..total, total, at_once: usize::MAX, input }
    }
}

impl Halt {
    /// The input that the program or the kit is blamed for.
    pub fn input(&self) -> Option<&Input> {
        match self {
            Halt::Failed { failure, .. } => Some(&failure.input),
            Halt::Unusable(kit_fault) => Some(&kit_fault.input),
            Halt::Interrupted | Halt::Fault(_) => None,
        }
    }
}

impl From<Error> for Halt {
    fn from(fault: Error) -> Self {
        Halt::Fault(fault)
    }
}

impl<'a> Search<'a> {
    pub fn new(executor: &'a dyn Executor, jobs: usize, progress: fn(Progress)) -> Self {
        Search {
            executor,
            jobs,
            progress,
            tally: Tally::default(),
            position: 0,
            first_positions: Mutex::default(),
            passed: HashMap::new(),
            failure_on_a_blank: None,
            startup: None,
            spent: Mutex::default(),
        }
    }

    /// Returns the indices of the inputs that were too hard to be compared. The earliest failure
    /// wins, so the number of jobs does not change it.
    pub fn take(&mut self, feed: Feed) -> Result<Vec<usize>, Halt> {
        let early = self.look_ahead(&feed)?;
        let counts = Mutex::default();
        let items = in_parallel(self.jobs.min(feed.at_once), feed.indices.len(), |offset| {
            if was_interrupted() || self.is_out_of_time(feed.kind) {
                return Ok::<_, Error>(Break(FeedItem::Nothing));
            }
            let input = match early.get(offset) {
                Some(input) => input.clone(),
                None => (feed.input)(feed.indices.start + offset)?,
            };
            let item = self.try_one(&feed, offset, input, &counts)?;
            Ok(if self.ends_the_feed(&item, &counts) { Break(item) } else { Continue(item) })
        })?;

        self.tally.has_fewer_inputs |= self.is_out_of_time(feed.kind);
        let untried = feed.indices.start + items.len()..feed.indices.end;
        let mut too_hard = Vec::new();
        for (index, item) in feed.indices.zip(items) {
            self.position += 1;
            match item {
                FeedItem::Nothing => {}
                FeedItem::Repeated { key, plan_run } => {
                    if let Some((plan_run, &is_compared)) = plan_run.zip(self.passed.get(&key)) {
                        self.tally.reach(&plan_run, is_compared);
                    }
                }
                FeedItem::Judged { key, trial } => {
                    if matches!(&trial, Trial::Judged(attempt) if attempt.is_too_hard_to_compare())
                    {
                        too_hard.push(index);
                    }
                    self.record(feed.kind, key, trial)?;
                }
            }
        }
        too_hard.extend(untried);
        match self.failure_on_a_blank.take_if(|_| self.tally.has_an_answer) {
            Some(failure) => Err(failure),
            None if was_interrupted() => Err(Halt::Interrupted),
            None => Ok(too_hard),
        }
    }

    /// Whether every answer that was compared was blank.
    pub fn has_only_blank_answers(&self) -> bool {
        !self.tally.has_an_answer && (self.tally.compared > 0 || self.failure_on_a_blank.is_some())
    }

    fn is_out_of_time(&self, kind: InputKind) -> bool {
        // What is stored is always tried.
        kind >= InputKind::Generated
            && self.spent.lock().unwrap().get(&kind) >= Some(&TIME_PER_KIND)
    }

    /// Where the executor can run many small inputs at once, makes the feed's first ones for it.
    fn look_ahead(&self, feed: &Feed) -> Result<Vec<Option<Input>>> {
        let is_generated = matches!(feed.kind, InputKind::Generated | InputKind::FromTheValidator);
        if !is_generated || self.is_out_of_time(feed.kind) || !self.executor.looks_ahead() {
            return Ok(Vec::new());
        }
        let count = feed.indices.len().min(MAX_LOOKED_AHEAD);
        let input = |offset| (feed.input)(feed.indices.start + offset).map(Continue);
        // A fault is reported when its input's turn comes, since a failure may come first.
        let inputs = in_parallel(self.jobs, count, input).unwrap_or_default();
        self.executor.look_ahead(&Vec::from_iter(inputs.iter().flatten()))?;
        Ok(inputs)
    }

    fn try_one(
        &self,
        feed: &Feed,
        offset: usize,
        input: Option<Input>,
        counts: &Mutex<FeedCounts>,
    ) -> Result<FeedItem> {
        let index = feed.indices.start + offset;
        (self.progress)(Progress::Trying { kind: feed.kind, number: index + 1, of: feed.total });
        let Some(input) = input else { return Ok(FeedItem::Nothing) };
        // Slow runs at the bounds must not use up the time of the small inputs among them.
        let kind = kind_of(&input, feed.kind);
        if kind != feed.kind && self.is_out_of_time(kind) {
            return Ok(FeedItem::Nothing);
        }
        // A remembered input may be set aside or go unanswered, so it stands in for no other.
        let is_remembered = feed.kind == InputKind::Remembered;
        let key = digest((&input.text, &input.answer, input.mode, is_remembered));
        if !self.is_first_at(self.position + offset, key) {
            return Ok(FeedItem::Repeated {
                key,
                plan_run: input.plan_run().cloned().map(Box::new),
            });
        }
        let patience = counts.lock().unwrap().patience(feed.kind, &input);
        let mut trial = trial(self.executor, input, patience)?;
        counts.lock().unwrap().add(&trial);
        if let Trial::Judged(attempt) = &mut trial {
            attempt.drop_long_texts_of_a_pass();
            let spent =
                self.startup.map(|startup| attempt.judgement.run.usage.cpu.saturating_sub(startup));
            *self.spent.lock().unwrap().entry(kind).or_default() += spent.unwrap_or_default();
        }
        Ok(FeedItem::Judged { key, trial })
    }

    fn is_first_at(&self, position: usize, key: u64) -> bool {
        let mut first_positions = self.first_positions.lock().unwrap();
        let first = first_positions.entry(key).or_insert(position);
        *first = position.min(*first);
        *first == position
    }

    fn ends_the_feed(&self, item: &FeedItem, counts: &Mutex<FeedCounts>) -> bool {
        match item {
            FeedItem::Judged { trial: Trial::Unusable(_), .. } => true,
            FeedItem::Judged { trial: Trial::Judged(attempt), .. } => match attempt.is_excused {
                true => counts.lock().unwrap().excused >= MAX_EXCUSED,
                false => {
                    attempt.is_failure()
                        && !attempt.judgement.is_provisional
                        && !self.is_against_a_blank_answer(attempt)
                }
            },
            _ => false,
        }
    }

    fn record(&mut self, kind: InputKind, key: u64, trial: Trial) -> Result<(), Halt> {
        match trial {
            Trial::Skipped(_) => self.tally.set_aside += usize::from(kind == InputKind::Remembered),
            Trial::Unusable(kit_fault) => return Err(Halt::Unusable(kit_fault)),
            Trial::Judged(pass) if pass.judgement.passed() => {
                if self.passed.insert(key, pass.judgement.is_compared).is_none() {
                    self.tally.add_pass(kind_of(&pass.input, kind), *pass, self.position);
                }
            }
            Trial::Judged(attempt) if attempt.is_excused => {
                self.tally.add_close_call(*attempt, self.position)
            }
            // Another input's TLE was confirmed with the machine to itself, and is the one to
            // report.
            Trial::Judged(failure) if failure.judgement.is_provisional => {}
            Trial::Judged(failure) => {
                self.tally.note_answer(&failure);
                let is_against_a_blank_answer = self.is_against_a_blank_answer(&failure);
                let halt = Halt::Failed { failure, position: self.position };
                if !is_against_a_blank_answer && self.failure_on_a_blank.is_none() {
                    return Err(halt);
                }
                self.failure_on_a_blank.get_or_insert(halt);
            }
        }
        Ok(())
    }

    /// A reference that writes to a file answers everything with a blank.
    fn is_against_a_blank_answer(&self, failure: &Attempt) -> bool {
        let is_blank = failure.input.answer.as_ref().is_some_and(|answer| answer.trim().is_empty());
        is_blank
            && failure.reference_usage().is_some()
            && failure.judgement.verdict.is_about_the_output()
            && !self.tally.has_an_answer
    }
}

fn kind_of(input: &Input, feeds_kind: InputKind) -> InputKind {
    if input.is_drawn_at_the_bounds() {
        InputKind::LargeBounds
    } else {
        feeds_kind
    }
}

impl FeedCounts {
    fn patience(&self, kind: InputKind, input: &Input) -> Patience {
        let enough = self.answered.clamp(FEW_TOO_SLOW, MANY_TOO_SLOW);
        match kind {
            InputKind::Remembered => Patience::for_remembered(input),
            _ if self.too_hard.len() >= enough => Patience::NoReference(self.too_hard[0]),
            InputKind::FromTheValidator | InputKind::SmallBounds | InputKind::LargeBounds => {
                Patience::Short
            }
            InputKind::Cases | InputKind::Fixed | InputKind::Generated => Patience::Full,
        }
    }

    fn add(&mut self, trial: &Trial) {
        let Trial::Judged(attempt) = trial else { return };
        match attempt.source {
            AnswerSource::ReferenceOverLimit(resource) => self.too_hard.push(resource),
            _ => self.answered += 1,
        }
        self.excused += usize::from(attempt.is_excused);
    }
}
