//! The loop. It takes feed after feed, and stops at the first input that does not pass.

use super::input::{Input, Origin};
use super::tally::Tally;
use super::trial::{trial, Attempt, Doubt, Jury, Trial};
use crate::base::{in_parallel, Error, Result};
use crate::judge::digest;
use crate::os::was_interrupted;
use crate::suite::{Phase, Progress};
use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow::{Break, Continue};
use std::ops::Range;
use std::sync::Mutex;

/// Yields candidates by their index, and judges nothing.
pub struct Feed<'a> {
    pub phase: Phase,
    pub indices: Range<usize>,
    /// How many the whole phase has.
    pub of: usize,
    /// How many may be in memory at once.
    pub at_once: usize,
    pub input: &'a (dyn Fn(usize) -> Result<Option<Input>> + Sync),
}

/// Why a search did not come to the end of its list.
pub enum Halt {
    /// With the input's place in the list, from 1.
    Failed(Box<Attempt>, usize),
    Unusable(Box<Doubt>),
    Interrupted,
    Fault(Error),
}

pub struct Search<'a> {
    jury: &'a dyn Jury,
    jobs: usize,
    progress: fn(Progress),
    pub tally: Tally,
    position: usize,
    /// Where in the list each input first stood.
    seen: Mutex<HashMap<u64, usize>>,
    passed: HashSet<u64>,
    /// A failure against a blank answer, which counts once the reference has printed anything.
    held: Option<Halt>,
}

impl<'a> Feed<'a> {
    pub fn new(
        phase: Phase,
        of: usize,
        input: &'a (dyn Fn(usize) -> Result<Option<Input>> + Sync),
    ) -> Self {
        Feed { phase, indices: 0..of, of, at_once: usize::MAX, input }
    }
}

impl From<Error> for Halt {
    fn from(fault: Error) -> Self {
        Halt::Fault(fault)
    }
}

impl<'a> Search<'a> {
    pub fn new(jury: &'a dyn Jury, jobs: usize, progress: fn(Progress)) -> Self {
        let (tally, seen, passed) = Default::default();
        Search { jury, jobs, progress, tally, position: 0, seen, passed, held: None }
    }

    /// The earliest failure wins, so the number of jobs changes nothing.
    pub fn take(&mut self, feed: Feed) -> Result<(), Halt> {
        let Feed { phase, ref indices, of, at_once, input } = feed;
        let trials = in_parallel(self.jobs.min(at_once), indices.len(), |offset| {
            if was_interrupted() {
                return Ok::<_, Error>(Break(None));
            }
            (self.progress)(Progress::Trying { phase, number: indices.start + offset + 1, of });
            let Some(input) = input(indices.start + offset)? else { return Ok(Continue(None)) };
            let (key, position) = (identity(&input), self.position + offset);
            let outline = input.outline().cloned();
            let is_new = self.is_first_at(position, key);
            let mut trial = if is_new { trial(self.jury, input, None)? } else { Trial::Skipped };
            let goes_on = match &mut trial {
                Trial::Passed(pass) => {
                    lighten(pass);
                    true
                }
                Trial::Failed(failure) => self.must_hold(failure),
                Trial::Unusable(_) => false,
                Trial::LeftOut | Trial::Skipped => true,
            };
            let step = Some((key, outline, trial));
            Ok(if goes_on { Continue(step) } else { Break(step) })
        })?;

        for step in trials {
            self.position += 1;
            let Some((key, outline, trial)) = step else { continue };
            match trial {
                Trial::Passed(pass) if self.passed.insert(key) => self.tally.record(phase, *pass),
                Trial::Passed(_) | Trial::Skipped => {}
                Trial::LeftOut => self.tally.left_out += 1,
                Trial::Unusable(doubt) => return Err(Halt::Unusable(doubt)),
                Trial::Failed(failure) => {
                    self.tally.note_answer(&failure);
                    if !self.must_hold(&failure) && self.held.is_none() {
                        return Err(Halt::Failed(failure, self.position));
                    }
                    self.held.get_or_insert(Halt::Failed(failure, self.position));
                }
            }
            outline.filter(|_| self.passed.contains(&key)).inspect(|own| self.tally.reach(own));
        }
        match self.held.take_if(|_| self.tally.has_an_answer) {
            Some(failure) => Err(failure),
            None if was_interrupted() => Err(Halt::Interrupted),
            None => Ok(()),
        }
    }

    /// Whether all that was compared was blank.
    pub fn is_hollow(&self) -> bool {
        !self.tally.has_an_answer && (self.tally.compared > 0 || self.held.is_some())
    }

    fn is_first_at(&self, position: usize, key: u64) -> bool {
        let mut seen = self.seen.lock().unwrap();
        let first = seen.entry(key).or_insert(position);
        *first = position.min(*first);
        *first == position
    }

    fn must_hold(&self, Attempt { input, judgement, reference }: &Attempt) -> bool {
        let is_blank = input.answer.as_ref().is_some_and(|answer| answer.trim().is_empty());
        let is_suspect = is_blank && reference.is_some() && judgement.verdict.is_about_the_output();
        is_suspect && !self.tally.has_an_answer
    }
}

/// An input that was seen is run again only if it asks for more than it did then.
fn identity(input: &Input) -> u64 {
    let is_remembered = matches!(input.origin, Origin::Remembered { .. });
    digest((&input.text, &input.answer, input.manner, is_remembered))
}

/// A feed's passes are all in memory until it ends.
fn lighten(Attempt { input, judgement, .. }: &mut Attempt) {
    if !judgement.is_near_the_limit {
        input.text = String::new();
    }
    input.answer = input.answer.as_ref().map(|answer| answer.trim().chars().take(1).collect());
    (judgement.run.stdout, judgement.run.stderr) =
        (Vec::new(), judgement.run.stderr.iter().take(1).copied().collect());
}
