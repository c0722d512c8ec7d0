//! What a search comes to.

use super::advice::Advice;
use super::supply::Input;
use super::Reruns;
use crate::judge::{Caveat, Judgement};
use crate::os::{Interruptible, Usage};
use std::collections::{BTreeSet, HashSet};
use std::time::Duration;

pub enum Finding {
    Passed(Pass),
    /// Ctrl-C stays caught until the failure has been reported and kept.
    Failed(Box<Counterexample>, Interruptible),
}

#[derive(Default)]
pub struct Pass {
    pub inputs: usize,
    /// How many of them had an answer to compare with.
    pub answered: usize,
    pub digests: HashSet<u64>,
    pub remembered: usize,
    pub time: Duration,
    pub caveats: BTreeSet<Caveat>,
}

pub struct Counterexample {
    pub found_at: FoundAt,
    /// The words of the first failing input.
    pub first_words: usize,
    pub failure: Attempt,
    pub shrinking: Shrinking,
    /// What the reference needs for this input.
    pub reference: Option<Usage>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum FoundAt {
    Round(usize),
    Remembered,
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

impl Counterexample {
    pub(super) fn new(found_at: FoundAt, failure: Attempt) -> Box<Self> {
        let (first_words, shrinking) = (words(&failure.input.text), Shrinking::NoValidator);
        Counterexample { found_at, first_words, failure, shrinking, reference: None }.into()
    }
}

impl Attempt {
    /// The judge may well let this one pass, so any other failure is of more use.
    pub(super) fn is_minor(&self) -> bool {
        self.advice == Some(Advice::LoneCell)
    }
}
