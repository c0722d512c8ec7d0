//! What the inputs that passed add up to.

use super::input::Origin;
use super::trial::Attempt;
use crate::bounds::{Outline, Site};
use crate::judge::Caveat;
use crate::os::Usage;
use crate::suite::Phase;
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

#[derive(Default)]
pub struct Tally {
    /// Distinct inputs that passed.
    pub passed: BTreeMap<Phase, usize>,
    /// How many of them had their answer compared.
    pub compared: usize,
    pub left_out: usize,
    /// Some answer was not blank. Two programs that write to a file would agree on everything.
    pub has_an_answer: bool,
    pub worst: Usage,
    /// The slowest run, if it was near the time limit.
    pub near: Option<Near>,
    pub caveats: BTreeSet<Caveat>,
    /// Each with the most that it was, and that it could be.
    pub sizes: Vec<Site>,
    /// Why no input was at the bounds.
    pub no_bounds: Option<NoBounds>,
    /// An input with every size at its top would be too long.
    pub is_cut_short: bool,
}

pub struct Near {
    pub input: String,
    pub cpu: Duration,
}

#[derive(Clone, Copy, PartialEq)]
pub enum NoBounds {
    Unwanted,
    NoValidator,
    NotTestlib,
    DoesNotBuild,
    NothingLegal,
}

impl Tally {
    pub fn total(&self) -> usize {
        self.passed.values().sum()
    }

    /// The size that stayed furthest below its bound, if that is less than half of it.
    pub fn shortest_size(&self) -> Option<&Site> {
        let share = |size: &&Site| size.most as f64 / size.high as f64;
        let bounded = self.sizes.iter().filter(|size| !size.is_open() && size.high > 0);
        bounded.filter(|size| share(size) < 0.5).min_by(|a, b| share(a).total_cmp(&share(b)))
    }

    pub(super) fn reach(&mut self, outline: &Outline) {
        for site in outline.sizes() {
            match self.sizes.iter_mut().find(|known| known.key == site.key) {
                Some(known) => {
                    (known.most, known.high) =
                        (known.most.max(site.most), known.high.max(site.high))
                }
                None => self.sizes.push(site.clone()),
            }
        }
    }

    pub(super) fn note_answer(&mut self, Attempt { input, .. }: &Attempt) {
        let is_meant =
            |answer: &String| matches!(input.origin, Origin::Case) || !answer.trim().is_empty();
        self.has_an_answer |= input.answer.as_ref().is_some_and(is_meant);
    }

    pub(super) fn record(&mut self, phase: Phase, pass: Attempt) {
        let Usage { cpu, memory, .. } = pass.judgement.run.usage;
        self.note_answer(&pass);
        *self.passed.entry(phase).or_default() += 1;
        self.compared += usize::from(pass.judgement.is_compared);
        self.caveats.extend(pass.judgement.caveats());
        self.worst = Usage {
            cpu: self.worst.cpu.max(cpu),
            memory: self.worst.memory.max(memory),
            ..self.worst
        };
        if pass.judgement.is_near_the_limit && self.near.as_ref().is_none_or(|near| near.cpu < cpu)
        {
            self.near = Some(Near { input: pass.input.text, cpu });
        }
    }
}
