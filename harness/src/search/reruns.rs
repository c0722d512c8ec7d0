//! Runs a failing input again, to see whether the program is steady.

use crate::base::Result;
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

    pub fn count(cpu: Duration, passes: impl Fn() -> Result<bool>) -> Result<Self> {
        let total = Reruns::affordable(cpu);
        let passed = (0..total).map(|_| passes().map(usize::from)).sum::<Result<_>>()?;
        Ok(Reruns { passed, total })
    }
}
