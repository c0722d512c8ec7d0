//! The system calls that cost the judge far more than they cost this computer.
//!
//! The judge's records fit one cause: a call takes about 30 µs there, and 1 or 2 µs here. So the
//! calls are counted, which no load or processor changes, and their cost is added to the time.

use super::Language;
use crate::os::Run;
use std::path::Path;
use std::time::Duration;

const TIME_PER_CALL: Duration = Duration::from_micros(30);
/// Even a buffered program makes a write for about every so many bytes, and no repair saves those.
const BYTES_PER_BUFFERED_WRITE: u64 = 1024;
/// Where `templates/sitecustomize.py` keeps its count, in the folder of the run.
const INPUT_CALLS_FILE: &str = "input calls/count";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SlowCalls {
    /// Writes that a buffer would have saved, empty ones too.
    pub writes: u64,
    /// Calls of CPython's built-in `input()`.
    pub inputs: u64,
}

impl SlowCalls {
    pub fn of(run: &Run, language: Option<&Language>) -> Self {
        if !language.is_some_and(|language| language.pays_for_calls) {
            return SlowCalls::default();
        }
        // One more is the last of the output.
        let needed = 1 + run.stdout.len() as u64 / BYTES_PER_BUFFERED_WRITE;
        SlowCalls { writes: run.usage.writes.saturating_sub(needed), inputs: run.input_calls }
    }

    /// Whether the system counted no writes, although a write for each line would have mattered.
    pub fn may_be_uncounted(run: &Run, language: Option<&Language>, limit: Duration) -> bool {
        let lines = || run.stdout.iter().filter(|&&byte| byte == b'\n').count() as u64;
        language.is_some_and(|language| language.pays_for_calls)
            && run.usage.writes == 0
            && SlowCalls { writes: lines(), inputs: 0 }.matter_within(limit)
    }

    /// What they would take on the judge.
    pub fn cost(self) -> Duration {
        TIME_PER_CALL.saturating_mul((self.writes + self.inputs).try_into().unwrap_or(u32::MAX))
    }

    /// Whether they take enough of a time limit that saving them is a cure.
    pub fn matter_within(self, limit: Duration) -> bool {
        self.cost() >= limit / 4
    }
}

/// How often the Python program that ran in this folder called `input()`.
pub(super) fn input_calls_in(folder: &Path) -> u64 {
    let count = std::fs::read(folder.join(INPUT_CALLS_FILE)).unwrap_or_default();
    count.try_into().map_or(0, u64::from_ne_bytes)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::{JAVA, PYTHON, RUST};
    use crate::os::Usage;

    fn run(writes: u64, lines: usize) -> Run {
        Run {
            stdout: b"7\n".repeat(lines),
            input_calls: 100,
            ..Run::of(Usage { writes, ..Usage::default() })
        }
    }

    #[test]
    fn only_calls_that_a_repair_would_save_are_counted() {
        let counted = |language| SlowCalls::of(&run(1001, 50 << 10), language);
        assert_eq!(counted(Some(&PYTHON)), SlowCalls { writes: 900, inputs: 100 });
        assert_eq!(counted(Some(&PYTHON)).cost(), Duration::from_millis(30));
        assert_eq!(counted(Some(&JAVA)), SlowCalls::default());
        assert_eq!(counted(None), SlowCalls::default());
    }

    #[test]
    fn a_long_output_without_any_write_was_not_counted() {
        let limit = Duration::from_secs(3);
        let is_uncounted = |writes, lines, language| {
            SlowCalls::may_be_uncounted(&run(writes, lines), Some(language), limit)
        };
        assert!(is_uncounted(0, 25_000, &RUST));
        assert!(!is_uncounted(0, 24_999, &RUST));
        assert!(!is_uncounted(1, 25_000, &RUST));
        assert!(!is_uncounted(0, 25_000, &JAVA));
    }
}
