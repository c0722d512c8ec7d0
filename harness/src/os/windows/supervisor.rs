//! Runs a program under its caps, and names the way that it ended.

use super::api::*;
use super::job::Job;
use super::patiently;
use crate::base::{About, Result};
use crate::os::streams::Streams;
use crate::os::watch::{Watch, TICK};
use crate::os::{Caps, Ending, Launch, Usage};
use std::fmt::{self, Display};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

/// The exception that ended a program.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crash(u32);

impl Crash {
    pub fn may_be_a_stack_overflow(self) -> bool {
        self.0 == STATUS_STACK_OVERFLOW
    }
}

impl Display for Crash {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let name = match self.0 {
            0xc000_0005 => "an access violation (bad memory access)",
            0xc000_001d => "an illegal instruction",
            0xc000_008e | 0xc000_0094 => "a division by zero",
            0xc000_0095 => "an integer overflow",
            STATUS_STACK_OVERFLOW => "a stack overflow",
            0xc000_0135 => "a missing DLL",
            0xc000_0374 => "heap corruption",
            0xc000_0409 => "an abort, or an overrun of a stack buffer",
            _ => "an exception",
        };
        write!(out, "ended by {name}, code {:#X}", self.0)
    }
}

/// Runs programs. Unlike on Unix it needs no process of its own, since the system ends a job when
/// the harness's handle to it closes.
pub struct Supervisor {
    streams: Streams,
    _scratch: Scratch,
}

/// Is deleted once the files in it are closed. A killed harness leaves it for the next to sweep.
struct Scratch(PathBuf);

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = patiently(|| fs::remove_dir_all(&self.0));
    }
}

impl Supervisor {
    pub fn start(scratch: &Path) -> Result<Self> {
        let streams = Streams::for_program(scratch).in_file(scratch)?;
        Ok(Supervisor { streams, _scratch: Scratch(scratch.into()) })
    }

    pub fn run(&mut self, launch: Launch, folder: &Path, caps: Caps) -> Result<(Ending, Usage)> {
        patiently(|| self.streams.reset()).in_file(folder)?;
        let job = Job::new().about("cannot create a job object")?;
        let start = Instant::now();
        let process = patiently(|| job.spawn(&launch, folder, &self.streams));
        let process = process.about("cannot start it").in_file(launch.command[0].as_ref())?;

        let mut watch = Watch::default();
        let mut code = 0;
        // SAFETY: the handle is open.
        while unsafe { WaitForSingleObject(process.as_raw_handle(), TICK.as_millis() as u32) }
            == WAIT_TIMEOUT
        {
            let sample = job.sample(&process);
            // Windows does not say whether a program sleeps or waits for a processor.
            watch.usage.asleep = watch.usage.asleep.max(start.elapsed().saturating_sub(sample.cpu));
            if watch.must_stop(sample, caps, &self.streams) {
                job.end();
            }
        }
        watch.usage.wall = start.elapsed();
        watch.record(job.sample(&process));
        watch.usage.writes = job.writes();
        job.end();
        // SAFETY: the handle is open, and the pointer is to a live number.
        succeeded(unsafe { GetExitCodeProcess(process.as_raw_handle(), &mut code) })
            .in_file(folder)?;
        let ending = match (code, watch.exceeded(caps, self.streams.printed(caps))) {
            // The stack is as large as the memory limit, so its overflow exceeds that as well.
            (STATUS_STACK_OVERFLOW, _) | (0xc000_0000..=0xc0ff_ffff, None) => {
                Ending::Crashed(Crash(code))
            }
            (_, Some(resource)) => Ending::Exceeded(resource),
            (_, None) => Ending::Exited(code as i32),
        };
        Ok((ending, watch.usage))
    }
}
