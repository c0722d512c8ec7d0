//! What a search comes to.

use super::advice::Advice;
use super::supply::Input;
use super::Reruns;
use crate::bounds::{Kind, Plan, Reading, Site};
use crate::judge::{Caveat, Judgement};
use crate::os::{was_interrupted, Interruptible, Usage};
use std::collections::{BTreeSet, HashSet};
use std::time::Duration;

pub enum Finding {
    Passed(Box<Pass>),
    /// Ctrl-C stays caught until the failure has been reported and kept.
    Failed(Box<Counterexample>, Interruptible),
}

#[derive(Default)]
pub struct Pass {
    pub inputs: usize,
    /// How many of them had an answer to compare with.
    pub answered: usize,
    pub digests: HashSet<u64>,
    pub repeats: usize,
    pub remembered: usize,
    pub time: Duration,
    pub caveats: BTreeSet<Caveat>,
    pub bounds: Bounds,
}

#[derive(Default)]
pub enum Bounds {
    #[default]
    Skipped,
    NotTried(NotTried),
    Tried(Reach),
}

#[derive(Clone, Copy)]
pub enum NotTried {
    NoValidator,
    NotTestlib,
    DoesNotBuild,
    NothingLegal,
}

/// How far the inputs at the bounds went.
#[derive(Default)]
pub struct Reach {
    pub inputs: usize,
    /// Each with the most that it was, and that it could be.
    pub sizes: Vec<Site>,
    pub worst: Usage,
    /// Inputs on which the kit left the verdict in doubt, and those for which no time was left.
    pub left_out: usize,
    pub untried: usize,
    pub is_cut_short: bool,
}

/// How an input at the bounds was made, and what it holds.
#[derive(Clone)]
pub struct Outline {
    pub plan: Plan,
    pub reading: Reading,
}

/// A slow program's run on a smaller input.
pub struct Tenth {
    pub percent: usize,
    pub time: Duration,
    pub is_over: bool,
}

pub struct Counterexample {
    pub found_at: FoundAt,
    /// The words of the first failing input.
    pub first_words: usize,
    pub failure: Attempt,
    pub shrinking: Shrinking,
    /// What the reference needs for this input.
    pub reference: Option<Usage>,
    pub outline: Option<Outline>,
    pub tenth: Option<Tenth>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum FoundAt {
    Round(usize),
    Remembered,
    /// A search of so many rounds comes to it again.
    Bounds {
        rounds: usize,
    },
}

/// The program's run on one input.
pub struct Attempt {
    pub input: Input,
    pub judgement: Judgement,
    pub advice: Option<Advice>,
    /// How long it took to answer and to judge.
    pub(super) cost: Duration,
}

#[derive(Clone, Copy)]
pub enum Shrinking {
    Finished,
    OutOfTime,
    Interrupted,
    NoValidator,
    NoReference,
    TooLarge,
    Unsteady(Reruns),
}

pub fn words(text: &str) -> usize {
    text.split_ascii_whitespace().count()
}

impl Shrinking {
    pub(super) fn ended(is_finished: bool) -> Self {
        match is_finished {
            true => Shrinking::Finished,
            false if was_interrupted() => Shrinking::Interrupted,
            false => Shrinking::OutOfTime,
        }
    }
}

impl Counterexample {
    pub(super) fn new(found_at: FoundAt, failure: Attempt) -> Box<Self> {
        let (first_words, shrinking) = (words(&failure.input.text), Shrinking::NoValidator);
        Counterexample {
            found_at,
            first_words,
            failure,
            shrinking,
            reference: None,
            outline: None,
            tenth: None,
        }
        .into()
    }
}

impl Outline {
    pub fn is_size(&self, site: &Site) -> bool {
        self.plan.caps.contains_key(&site.key)
    }

    pub fn total_size(&self) -> i64 {
        self.reading.sites.iter().filter(|site| self.is_size(site)).map(|site| site.most).sum()
    }

    /// The plan with every size at a share of what it was here.
    pub fn scaled(&self, share: f64) -> Plan {
        let scaled = |site: &Site| (site.most as f64 * share).ceil() as i64;
        self.plan.with_caps(|size, cap| self.reading.site(size).map_or(cap, scaled))
    }
}

impl Reach {
    pub(super) fn record(&mut self, outline: &Outline, usage: Usage) {
        self.inputs += 1;
        self.worst.cpu = self.worst.cpu.max(usage.cpu);
        self.worst.memory = self.worst.memory.max(usage.memory);
        // Where nothing is counted, the numbers themselves are the sizes.
        let is_shown = |site: &&Site| match outline.plan.caps.is_empty() {
            true => site.kind == Kind::Number,
            false => outline.is_size(site),
        };
        for site in outline.reading.sites.iter().filter(is_shown) {
            match self.sizes.iter_mut().find(|known| known.key == site.key) {
                Some(known) => {
                    (known.most, known.high) =
                        (known.most.max(site.most), known.high.max(site.high))
                }
                None => self.sizes.push(site.clone()),
            }
        }
    }
}

impl Attempt {
    /// The judge may well let this one pass, so any other failure is of more use.
    pub(super) fn is_minor(&self) -> bool {
        self.advice == Some(Advice::LoneCell)
    }
}
