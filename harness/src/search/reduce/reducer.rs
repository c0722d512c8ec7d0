//! Tries candidates against one failure, and keeps count of the runs that this takes.

use super::symptom::Symptom;
use super::Shrinking;
use crate::base::{Error, Result};
use crate::judge::{RunMode, Startup};
use crate::os::was_interrupted;
use crate::problem::FlagParts;
use crate::search::input::{Input, Origin};
use crate::search::list::InputList;
use crate::search::progress::Progress;
use crate::search::reruns::Reruns;
use crate::search::trial::{trial, Attempt, Depth, Patience, Trial};
use crate::shrink::Tried;
use std::sync::OnceLock;
use std::time::Duration;

/// The whole budget, in runs of a compiled program on a short input.
pub const MAX_RUNS: usize = 8000;
/// So many bytes of input count as one more run.
pub const BYTES_PER_RUN: usize = 30_000;
/// About how long such a run takes. A run that takes several times what its count suggests is
/// counted by its CPU time, or a slow program would be shrunk for hours.
const TIME_PER_RUN: Duration = Duration::from_millis(3);
const SLOW_RUN_FACTOR: usize = 6;

pub struct Reducer<'a> {
    pub list: &'a InputList<'a>,
    pub symptom: Symptom,
    /// Every candidate is judged as the first failure was.
    mode: RunMode,
    parts: FlagParts,
    pub reference_wait: Duration,
    program_wait: Duration,
    startup: Startup,
    /// The runs that have been used, not counting those of a shrinker that is still at work.
    pub spent: usize,
    /// Each failure that was smaller than the one before.
    pub gains: Vec<Attempt>,
    /// A fault of the machine, which ends all tries.
    fault: OnceLock<Error>,
}

impl<'a> Reducer<'a> {
    pub fn new(list: &'a InputList<'a>, failure: &Attempt) -> Self {
        let program_usage = failure.judgement.run.usage;
        let wait_for = |cpu: Duration| cpu * 3 + Duration::from_millis(200);
        Reducer {
            list,
            symptom: Symptom::of(&failure.judgement),
            mode: RunMode { is_golden: false, ..failure.input.mode },
            parts: failure.input.parts.clone(),
            reference_wait: wait_for(failure.reference_usage().unwrap_or(program_usage).cpu),
            program_wait: wait_for(program_usage.cpu),
            startup: list.startup(),
            spent: 0,
            gains: Vec::new(),
            fault: OnceLock::new(),
        }
    }

    /// The result must fail whenever it is run, and stand up to every doubt.
    pub fn smallest_sure_failure(mut self) -> Result<Option<Attempt>> {
        if let Some(fault) = self.fault.take() {
            return Err(fault);
        }
        while let Some(smaller) = self.gains.pop() {
            if Reruns::of(self.list.executor, &smaller)?.passed == 0
                && self.list.executor.doubt(&smaller, Depth::Thorough)?.is_none()
            {
                return Ok(Some(smaller));
            }
        }
        Ok(None)
    }

    pub fn show(&self, Attempt { input, judgement, .. }: &Attempt) {
        (self.list.progress)(Progress::Shrinking {
            verdict: judgement.verdict,
            input: &input.text,
        });
    }

    pub fn adopt(&mut self, smaller: Attempt) {
        self.show(&smaller);
        self.gains.push(smaller);
    }

    pub fn may_go_on(&self) -> bool {
        self.has_runs_left(0) && !was_interrupted()
    }

    pub fn has_runs_left(&self, more_spent: usize) -> bool {
        self.spent + more_spent < MAX_RUNS && self.fault.get().is_none()
    }

    pub fn ended(&self) -> Shrinking {
        if was_interrupted() {
            Shrinking::Interrupted
        } else if self.spent >= MAX_RUNS {
            Shrinking::OutOfRuns
        } else {
            Shrinking::Finished
        }
    }

    pub fn candidate(&self, text: &str) -> Input {
        self.judged_alike(Input::unvouched(text, "a shrunk input", Origin::Shrunk))
    }

    /// A failure is in hand, so a candidate on which the kit is at fault is only passed over.
    pub fn try_candidate(&self, input: Input) -> Tried<Attempt> {
        let for_bytes = input.text.len() / BYTES_PER_RUN;
        let patience =
            Patience::Shrinking { reference: self.reference_wait, program: self.program_wait };
        let attempt = match trial(self.list.executor, self.judged_alike(input), patience) {
            Ok(Trial::Judged(attempt)) => attempt,
            Ok(Trial::Skipped(_) | Trial::Unusable(_)) => {
                return Tried { runs: 1 + for_bytes / 2, failure: None }
            }
            Err(fault) => {
                self.fault.get_or_init(|| fault);
                return Tried { runs: 1, failure: None };
            }
        };
        let runs = self.runs_of(&attempt, for_bytes);
        let is_alike = attempt.is_failure() && Symptom::of(&attempt.judgement) == self.symptom;
        Tried { runs, failure: is_alike.then_some(*attempt) }
    }

    fn judged_alike(&self, input: Input) -> Input {
        Input { mode: self.mode, parts: self.parts.clone(), ..input }
    }

    fn runs_of(&self, attempt: &Attempt, for_bytes: usize) -> usize {
        let for_start = match self.startup {
            Startup::Quick => 1,
            Startup::Slow => 5,
            Startup::Slowest => 15,
        };
        let reference_time = match attempt.reference_usage() {
            Some(usage) => usage.cpu,
            None if attempt.was_too_hard_for_the_reference() => self.reference_wait,
            None => Duration::ZERO,
        };
        let counted = for_start + for_bytes;
        let timed =
            (attempt.judgement.run.usage.cpu + reference_time).div_duration_f64(TIME_PER_RUN);
        if timed as usize > SLOW_RUN_FACTOR * counted {
            timed as usize
        } else {
            counted
        }
    }
}
