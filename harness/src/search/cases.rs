//! The short list of `test`: the cases and the remembered failures, each judged whatever fails.
//! Only an endless loop ends it early, since each case would cost the whole time limit.

use super::input::Input;
use super::progress::{InputKind, Progress};
use super::reruns::Reruns;
use super::trial::{trial, Attempt, Executor, Patience, Trial};
use crate::base::{in_parallel, Error, Result};
use crate::judge::Verdict;
use crate::problem::golden::Case;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// After so many runs out of time, the other inputs are left out.
const MAX_STOPPED_RUNS: usize = 3;

#[derive(Default)]
pub struct CaseResults {
    pub attempts: Vec<Attempt>,
    /// One for each input that could not be judged.
    pub faults: Vec<Error>,
    /// How many remembered inputs today's kit does not accept.
    pub set_aside: usize,
    pub not_run: usize,
    /// The index of the one failure that was run again, and how it fared.
    pub reruns: Option<(usize, Reruns)>,
}

impl CaseResults {
    /// Whether some remembered input may have done anything but pass.
    pub fn doubts_a_remembered_input(&self) -> bool {
        let mut remembered = self.attempts.iter().filter(|attempt| attempt.input.is_remembered());
        self.set_aside > 0 || !self.faults.is_empty() || remembered.any(Attempt::is_failure)
    }
}

pub fn judge_cases(
    executor: &dyn Executor,
    jobs: usize,
    progress: fn(Progress),
    cases: &[Case],
    remembered: &[Input],
) -> Result<CaseResults> {
    let count = cases.len() + remembered.len();
    // The inner error is that of a case which cannot be read.
    let try_one = |index: usize| -> Result<Result<Trial>> {
        progress(Progress::Trying { kind: InputKind::Cases, number: index + 1, of: count });
        let input = match cases.get(index).map(Input::of_case) {
            Some(Ok(case)) => case,
            Some(Err(fault)) => return Ok(Err(fault)),
            None => remembered[index - cases.len()].clone(),
        };
        let patience = Patience::for_remembered(&input);
        let mut trial = trial(executor, input, patience)?;
        // A single case is shown whole.
        if let (Trial::Judged(attempt), 2..) = (&mut trial, count) {
            attempt.drop_long_texts_of_a_pass();
        }
        Ok(Ok(trial))
    };
    let mut results = CaseResults::default();
    let stopped_runs = AtomicUsize::new(0);
    let trials = in_parallel(jobs, count, |index| {
        let trial = try_one(index)?;
        let is_stopped = matches!(&trial, Ok(Trial::Judged(attempt)) if attempt.judgement.verdict == Verdict::TimeLimit);
        let is_the_last = is_stopped && stopped_runs.fetch_add(1, Relaxed) + 1 >= MAX_STOPPED_RUNS;
        Ok::<_, Error>(if is_the_last { Break(trial) } else { Continue(trial) })
    })?;
    results.not_run = count - trials.len();
    for trial in trials {
        match trial {
            Ok(Trial::Judged(attempt)) => results.attempts.push(*attempt),
            Ok(Trial::Skipped(_)) => results.set_aside += 1,
            Ok(Trial::Unusable(kit_fault)) => results.faults.push(kit_fault.fault),
            Err(fault) => results.faults.push(fault),
        }
    }
    results.reruns = rerun_one_failure(executor, &results.attempts)?;
    Ok(results)
}

/// One failure shows whether the program is steady. A slow one is not worth the wait.
fn rerun_one_failure(
    executor: &dyn Executor,
    attempts: &[Attempt],
) -> Result<Option<(usize, Reruns)>> {
    let quick_failures = attempts.iter().enumerate().filter(|(_, attempt)| {
        attempt.is_failure() && attempt.judgement.verdict != Verdict::TimeLimit
    });
    let shortest = quick_failures.min_by_key(|(_, failure)| failure.input.size());
    shortest.map(|(index, failure)| Ok((index, Reruns::of(executor, failure)?))).transpose()
}
