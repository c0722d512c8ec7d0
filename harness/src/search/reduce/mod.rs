//! Makes a failure small without letting it turn into another.
//!
//! 1. If the input is at the bounds, it lowers the sizes of its plan.
//! 2. It looks among the generated inputs for a shorter failure.
//! 3. It hands the text to the shrinker.
//!
//! A TLE is left as it is, since every try would be slow. The work is budgeted in runs. Only a
//! run that is far slower than usual is counted by its CPU time, so only a slow program's
//! counterexample can differ between machines.

mod reducer;
mod symptom;
mod ways;

use super::input::{words, Input, Origin};
use super::list::InputList;
use super::trial::Attempt;
use crate::base::Result;
use crate::judge::{RunMode, Verdict};
use crate::search::reruns::Reruns;
use reducer::{Reducer, MAX_RUNS};
use std::time::Duration;
use ways::{look_among_generated, lower_sizes, shrink_text};

/// A remembered failure of so few words is not shrunk again, even after an edit.
const SMALL_WORDS: usize = 20;
const RUNS_AFTER_AN_EDIT: usize = 200;
/// A tenth of a shorter input says nothing about a method.
const LEAST_TIMED_BYTES: usize = 1000;

pub struct Counterexample {
    pub failure: Attempt,
    /// The input on which the failure first showed, without its text.
    pub first: Input,
    pub first_words: usize,
    /// The failure is on another input than the first.
    pub is_replaced: bool,
    pub shrinking: Shrinking,
    pub smaller_run: Option<SmallerRun>,
}

#[derive(Clone, Copy)]
pub enum Shrinking {
    Finished,
    OutOfRuns,
    Interrupted,
    NoValidator,
    NoReference,
    TooLarge,
    TooSlow,
    Unsteady(Reruns),
}

/// A slow program's run on about a tenth of the input, which tells a wrong method from slow
/// reading.
pub struct SmallerRun {
    pub percent: usize,
    pub time: Duration,
    pub is_over: bool,
}

/// The version is that of the judged program.
pub fn reduce(list: &InputList, mut failure: Attempt, version: u64) -> Result<Counterexample> {
    let first = Input { text: String::new(), answer: None, ..failure.input.clone() };
    let first_words = words(&failure.input.text);
    let mut reducer = Reducer::new(list, &failure);
    reducer.show(&failure);
    let mut smaller_run = None;
    let shrinking = if failure.judgement.verdict == Verdict::TimeLimit {
        smaller_run = time_a_tenth(list, &failure.input)?;
        Shrinking::TooSlow
    } else {
        shrink(&mut reducer, &failure, version)?
    };
    let smallest = reducer.smallest_sure_failure()?;
    let is_replaced = smallest.is_some();
    failure = smallest.unwrap_or(failure);
    Ok(Counterexample { failure, first, first_words, is_replaced, shrinking, smaller_run })
}

fn shrink(reducer: &mut Reducer, failure: &Attempt, version: u64) -> Result<Shrinking> {
    let reruns = Reruns::of(reducer.list.executor, failure)?;
    if reruns.passed > 0 {
        return Ok(Shrinking::Unsteady(reruns));
    }
    let length = words(&failure.input.text);
    // The case's name is a better hint than an input with a few words fewer.
    if matches!(&failure.input.origin, Origin::Case(case) if case.is_of_one_rule) {
        return Ok(Shrinking::Finished);
    }
    if let Some(earlier) = failure.input.record().and_then(|record| record.shrunk_for) {
        if length <= SMALL_WORDS || earlier == version {
            return Ok(Shrinking::Finished);
        }
        // An edit seldom lets an input shrink that would not before, so it gets a short try first.
        reducer.spent = MAX_RUNS - RUNS_AFTER_AN_EDIT;
        shrink_text(reducer, failure.input.clone())?;
        if reducer.gains.last().is_none_or(|gain| words(&gain.input.text) > length / 4 * 3) {
            return Ok(Shrinking::Finished);
        }
        reducer.spent = 0;
    }
    if !failure.input.is_remembered() {
        if let Some(plan_run) = failure.input.plan_run() {
            lower_sizes(reducer, plan_run.clone(), failure.input.text.len());
        }
    }
    let smallest = |reducer: &Reducer| reducer.gains.last().unwrap_or(failure).input.clone();
    look_among_generated(reducer, &smallest(reducer))?;
    shrink_text(reducer, smallest(reducer))
}

fn time_a_tenth(list: &InputList, whole: &Input) -> Result<Option<SmallerRun>> {
    let Some(plan_run) = whole.plan_run() else { return Ok(None) };
    if whole.text.len() < LEAST_TIMED_BYTES {
        return Ok(None);
    }
    // A remembered input comes before the plans are loaded.
    if list.maker.survey()?.is_err() {
        return Ok(None);
    }
    // A grid's sides go by the square root.
    for share in [0.1, 0.32, 0.47] {
        let Some(mut input) = list.maker.planned(&plan_run.scaled(share))? else { continue };
        let percent = 100 * input.text.len() / whole.text.len();
        if (5..=30).contains(&percent) && list.executor.lay_out_or_refuse(&mut input)?.is_none() {
            // As on a golden case, the run stops at the limit itself.
            input.mode = RunMode::GOLDEN;
            let judgement = list.executor.run(&input, Some(Duration::MAX))?;
            let is_over = judgement.verdict == Verdict::TimeLimit;
            return Ok(Some(SmallerRun { percent, time: judgement.time, is_over }));
        }
    }
    Ok(None)
}
