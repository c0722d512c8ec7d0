//! The short list of `test`: the cases and the remembered failures, each judged whatever fails.

use super::feed::{Feed, Halt, OnFailure, Search};
use super::input::Input;
use super::progress::{Context, Phase};
use super::reruns::Reruns;
use super::trial::{Attempt, Executor};
use crate::base::{bail, Error, Result};
use crate::judge::Verdict;
use crate::problem::golden::Case;

pub struct CaseResults {
    pub attempts: Vec<Attempt>,
    /// One for each input that could not be judged.
    pub faults: Vec<Error>,
    /// How many remembered inputs today's kit does not accept.
    pub set_aside: usize,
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
    context: Context,
    executor: &dyn Executor,
    cases: &[Case],
    remembered: &[Input],
) -> Result<CaseResults> {
    let mut search = Search::new(executor, context.judge.jobs, context.progress, OnFailure::GoOn);
    let case = |index: usize| Input::of_case(&cases[index]).map(Some);
    let recalled = |index: usize| Ok(Some(remembered[index].clone()));
    let feeds = [
        Feed::new(Phase::Cases, cases.len(), &case),
        Feed::new(Phase::Remembered, remembered.len(), &recalled),
    ];
    for feed in feeds {
        match search.take(feed) {
            Ok(_) => {}
            Err(Halt::Fault(fault)) => return Err(fault),
            Err(_) => bail!("interrupted"),
        }
    }
    let Search { attempts, faults, tally, .. } = search;
    let reruns = rerun_one_failure(executor, &attempts)?;
    Ok(CaseResults { attempts, faults, set_aside: tally.set_aside, reruns })
}

/// One failure shows whether the program is steady. A slow one is not worth the wait.
fn rerun_one_failure(
    executor: &dyn Executor,
    attempts: &[Attempt],
) -> Result<Option<(usize, Reruns)>> {
    let quick_failures = attempts.iter().enumerate().filter(|(_, attempt)| {
        attempt.is_failure() && attempt.judgement.verdict != Verdict::TimeLimit
    });
    let Some((index, failure)) = quick_failures.min_by_key(|(_, failure)| failure.input.text.len())
    else {
        return Ok(None);
    };
    let passes = || Ok(executor.run(&failure.input, None)?.passed());
    Ok(Some((index, Reruns::count(failure.judgement.run.usage.cpu, passes)?)))
}
