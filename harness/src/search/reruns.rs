//! Runs a failing input again, to see whether the program is steady.

use super::input::Input;
use super::trial::{Attempt, Executor};
use crate::base::Result;
use crate::judge::RunMode;
use std::time::Duration;

const MAX_RERUNS: u128 = 8;
/// Reruns share about so much processor time.
const RERUN_MILLISECONDS: u128 = 300;

/// How a failing input fared when it was run again.
#[derive(Clone, Copy)]
pub struct Reruns {
    pub passed: usize,
    pub total: usize,
}

impl Reruns {
    /// At least once, and more often where a run is quick.
    pub fn affordable(cpu: Duration) -> usize {
        (RERUN_MILLISECONDS / cpu.as_millis().max(1)).clamp(1, MAX_RERUNS) as usize
    }

    pub fn of(executor: &dyn Executor, Attempt { input, judgement, .. }: &Attempt) -> Result<Self> {
        let once = Input { mode: RunMode { reruns: 0, ..input.mode }, ..input.clone() };
        let total = Reruns::affordable(judgement.run.usage.cpu);
        let passes = (0..total).map(|_| Ok(usize::from(executor.run(&once, None)?.passed())));
        Ok(Reruns { passed: passes.sum::<Result<_>>()?, total })
    }
}
