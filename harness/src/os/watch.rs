//! Holds a running program to its caps.

use super::streams::{size, truncate, Streams, KEPT_STDERR};
use super::{Caps, Resource, Usage};
use crate::base::limits::MIB;
use std::time::Duration;

/// How often a running program is looked at. Its exit is noticed at once.
pub const TICK: Duration = Duration::from_millis(10);
/// How long past its time limit a program may sleep or block.
const SLEEP_MARGIN: Duration = Duration::from_secs(1);
const STDERR_TRIMMED_AT: u64 = 16 * MIB;

/// What a process, or a whole family of them, has used so far.
#[derive(Clone, Copy, Default)]
pub struct Snapshot {
    pub cpu: Duration,
    pub memory: u64,
    pub is_runnable: bool,
}

#[derive(Default)]
pub struct Watch {
    pub usage: Usage,
}

impl Watch {
    pub fn record(&mut self, sample: Snapshot) {
        self.usage.cpu = self.usage.cpu.max(sample.cpu);
        self.usage.memory = self.usage.memory.max(sample.memory);
        if !sample.is_runnable {
            self.usage.asleep += TICK;
        }
    }

    /// Takes one look, and returns whether the program must be stopped.
    pub fn must_stop(&mut self, sample: Snapshot, caps: Caps, streams: &Streams) -> bool {
        self.record(sample);
        if !caps.is_stderr_output && size(&streams.stderr) > STDERR_TRIMMED_AT {
            let _ = truncate(&streams.stderr, KEPT_STDERR);
        }
        self.exceeded(caps, streams.printed(caps)).is_some()
    }

    pub fn exceeded(&self, caps: Caps, printed: u64) -> Option<Resource> {
        if self.usage.memory > caps.memory {
            Some(Resource::Memory)
        } else if printed > caps.output {
            Some(Resource::Output)
        } else if self.usage.cpu > caps.time {
            Some(Resource::Time)
        } else if self.usage.asleep > caps.time + SLEEP_MARGIN {
            Some(Resource::Sleep)
        } else {
            None
        }
    }
}

#[test]
fn the_cpu_limit_may_be_reached_but_not_passed() {
    let caps = Caps {
        time: Duration::from_secs(1),
        memory: 0,
        stack: 0,
        output: 0,
        is_stderr_output: false,
    };
    let after = |cpu| Watch { usage: Usage { cpu, ..Usage::default() } };
    assert_eq!(after(caps.time).exceeded(caps, 0), None);
    assert_eq!(after(caps.time + TICK).exceeded(caps, 0), Some(Resource::Time));
}
