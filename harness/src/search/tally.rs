//! What the inputs that did not fail add up to.

use super::progress::InputKind;
use super::trial::{AnswerSource, Attempt};
use crate::bounds::{PlanRun, Variable};
use crate::judge::{Caveat, SlowCalls, Verdict};
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

#[derive(Debug, Default, PartialEq)]
pub struct Tally {
    /// Distinct inputs that passed.
    pub passed: BTreeMap<InputKind, usize>,
    /// How many of them had their answer compared.
    pub compared: usize,
    /// How many of them were too hard for the reference.
    pub unanswered: usize,
    /// How many remembered inputs today's kit does not accept.
    pub set_aside: usize,
    /// Some answer was not blank. Two programs that write to a file would agree on everything.
    pub has_an_answer: bool,
    pub worst_time: Duration,
    pub worst_memory: u64,
    pub close_call: Option<CloseCall>,
    pub caveats: BTreeSet<Caveat>,
    /// Each size, with the most that it was and the most that it could be.
    pub sizes: Vec<Variable>,
    /// The same, over just the inputs whose answers were compared.
    pub compared_sizes: Vec<Variable>,
    /// Why no input was at the bounds.
    pub no_bounds: Option<NoBounds>,
    /// The program is too slow for so many tests, which the statement may not allow.
    pub too_many_tests: Option<i64>,
    /// The program is so slow that part of the list was left out.
    pub has_fewer_inputs: bool,
    /// An input with every size at its top would be too long.
    pub is_cut_short: bool,
}

/// The worst run that was near the time limit, or over a limit and excused.
#[derive(Debug, PartialEq)]
pub struct CloseCall {
    /// This is `Accepted` for a run that was only near the limit.
    pub verdict: Verdict,
    pub time: Duration,
    /// The input's place in the list, from 1.
    pub position: usize,
    pub input: String,
    pub output_bytes: usize,
    pub calls: SlowCalls,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoBounds {
    Unwanted,
    FewRounds,
    NoValidator,
    NotTestlib,
    DoesNotBuild,
    NothingLegal,
}

impl Tally {
    pub fn total(&self) -> usize {
        self.passed.values().sum()
    }

    pub(super) fn add_pass(&mut self, kind: InputKind, pass: Attempt, position: usize) {
        let judgement = &pass.judgement;
        self.note_answer(&pass);
        *self.passed.entry(kind).or_default() += 1;
        self.compared += usize::from(judgement.is_compared);
        self.unanswered += usize::from(pass.was_too_hard_for_the_reference());
        self.caveats.extend(judgement.caveats());
        self.worst_time = self.worst_time.max(judgement.time);
        self.worst_memory = self.worst_memory.max(judgement.memory);
        if let Some(plan_run) = pass.input.plan_run() {
            self.reach(plan_run, judgement.is_compared);
        }
        if judgement.is_near_the_limit {
            self.add_close_call(pass, position);
        }
    }

    /// A run over a limit outranks one that was only near it.
    pub(super) fn add_close_call(&mut self, attempt: Attempt, position: usize) {
        let Attempt { input, judgement, .. } = attempt;
        let new = CloseCall {
            verdict: judgement.verdict,
            time: judgement.time,
            position,
            input: input.text,
            output_bytes: judgement.run.stdout.len(),
            calls: judgement.calls,
        };
        let is_worse = |old: &CloseCall| {
            old.verdict == Verdict::Accepted
                && (new.verdict != Verdict::Accepted || new.time > old.time)
        };
        if self.close_call.as_ref().is_none_or(is_worse) {
            self.close_call = Some(new);
        }
    }

    pub(super) fn note_answer(&mut self, attempt: &Attempt) {
        let is_given = matches!(attempt.source, AnswerSource::Given);
        let has_text = attempt.input.answer.as_ref().is_some_and(|text| !text.trim().is_empty());
        self.has_an_answer |= is_given || has_text;
    }

    pub(super) fn reach(&mut self, plan_run: &PlanRun, is_compared: bool) {
        raise(&mut self.sizes, plan_run);
        if is_compared {
            raise(&mut self.compared_sizes, plan_run);
        }
    }

    /// The size that stayed furthest below its bound, if that is less than half of it.
    pub fn shortest_of(sizes: &[Variable]) -> Option<&Variable> {
        let share = |size: &&Variable| size.max_seen as f64 / size.max_allowed as f64;
        let bounded = sizes.iter().filter(|size| !size.is_open() && size.max_allowed > 0);
        bounded.filter(|size| share(size) < 0.5).min_by(|a, b| share(a).total_cmp(&share(b)))
    }
}

fn raise(sizes: &mut Vec<Variable>, plan_run: &PlanRun) {
    for size in plan_run.sizes() {
        match sizes.iter_mut().find(|known| known.key == size.key) {
            Some(known) => {
                known.max_seen = known.max_seen.max(size.max_seen);
                known.max_allowed = known.max_allowed.max(size.max_allowed);
            }
            None => sizes.push(size.clone()),
        }
    }
}
