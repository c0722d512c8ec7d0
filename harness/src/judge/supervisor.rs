//! A second, small copy of the harness that starts programs and watches them.
//!
//! It is a process of its own for two reasons. A child's peak memory starts from its parent's,
//! so the parent must never hold a large file. And it outlives the harness, however that is
//! killed, for long enough to end the program and remove its files.

use super::os::{self, Sample};
use super::wire::{Caps, Ending, Reply, Request, Resource, Usage};
use super::{KEPT_STDERR, MIB};
use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::os::unix::process::{parent_id, ExitStatusExt};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

/// The first argument that makes the harness a supervisor.
pub const ARGUMENT: &str = "--internal-supervisor";
pub const WORKING_FOLDER: &str = "work";

/// How often a running program is looked at. Its exit is noticed at once.
const TICK: Duration = Duration::from_millis(10);
/// How long past its time limit a program may sleep or block.
const SLEEP_MARGIN: Duration = Duration::from_secs(1);
const STDERR_TRIMMED_AT: u64 = 16 * MIB;

/// Files rather than pipes: nothing can block on them, and programs may `mmap` their input.
pub struct Streams {
    pub stdin: File,
    pub stdout: File,
    pub stderr: File,
}

impl Streams {
    fn for_program(folder: &Path) -> io::Result<Self> {
        let append = |name| File::options().append(true).open(folder.join(name));
        Ok(Streams {
            stdin: File::open(folder.join("stdin"))?,
            stdout: append("stdout")?,
            stderr: append("stderr")?,
        })
    }

    pub fn create(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder.join(WORKING_FOLDER))?;
        Ok(Streams {
            stdin: File::create_new(folder.join("stdin"))?,
            stdout: File::create_new(folder.join("stdout"))?,
            stderr: File::create_new(folder.join("stderr"))?,
        })
    }

    fn reset(&mut self) -> io::Result<()> {
        self.stdin.rewind()?;
        for output in [&self.stdout, &self.stderr] {
            if output.metadata()?.len() > 0 {
                output.set_len(0)?;
            }
        }
        Ok(())
    }
}

/// Serves requests from stdin until the harness closes it or dies.
pub fn serve(folder: &Path) -> io::Result<()> {
    let harness = parent_id();
    os::become_supervisor();
    let mut streams = Streams::for_program(folder)?;
    std::env::set_current_dir(folder.join(WORKING_FOLDER))?;

    let mut serve_one = || {
        let request = Request::receive(&mut io::stdin())?;
        let reply = run(&request, &mut streams, harness).unwrap_or_else(|cause| {
            let errno = cause.raw_os_error().unwrap_or(0);
            Reply::NotStarted { errno }
        });
        reply.send(&mut io::stdout())?;
        io::stdout().flush()
    };
    while serve_one().is_ok() {}
    fs::remove_dir_all(folder)
}

fn run(request: &Request, streams: &mut Streams, harness: u32) -> io::Result<Reply> {
    streams.reset()?;
    let mut command = Command::new(&request.command[0]);
    command
        .args(&request.command[1..])
        .stdin(streams.stdin.try_clone()?)
        .stdout(streams.stdout.try_clone()?)
        .stderr(streams.stderr.try_clone()?);

    let start = Instant::now();
    let program = os::spawn(&mut command, request.caps.stack)?;
    os::tick_every(TICK);
    let mut watch = Watch::default();
    let exit = loop {
        if let Some(exit) = os::wait_until_tick(program)? {
            break exit;
        }
        watch.record(os::sample(program));
        if size(&streams.stderr) > STDERR_TRIMMED_AT {
            let _ = streams.stderr.set_len(KEPT_STDERR);
        }
        if watch.exceeded(request.caps, streams).is_some() || parent_id() != harness {
            os::kill_family(program);
        }
    };
    watch.usage.wall = start.elapsed();
    os::end_leftovers(program);
    os::tick_every(Duration::ZERO);

    watch.record(exit.totals);
    let ending = match (watch.exceeded(request.caps, streams), exit.status.signal()) {
        (Some(resource), _) => Ending::Exceeded(resource),
        (None, Some(signal)) => Ending::Signalled(signal),
        (None, None) => Ending::Exited(exit.status.code().unwrap_or(-1)),
    };
    Ok(Reply::Ended(ending, watch.usage))
}

#[derive(Default)]
struct Watch {
    usage: Usage,
    /// Waiting for a busy processor does not count, so load cannot cause a TLE.
    asleep: Duration,
}

impl Watch {
    fn record(&mut self, sample: Sample) {
        self.usage.cpu = self.usage.cpu.max(sample.cpu);
        self.usage.memory = self.usage.memory.max(sample.memory);
        if !sample.is_runnable {
            self.asleep += TICK;
        }
    }

    fn exceeded(&self, caps: Caps, streams: &Streams) -> Option<Resource> {
        if self.usage.memory > caps.memory {
            Some(Resource::Memory)
        } else if size(&streams.stdout) > caps.output {
            Some(Resource::Output)
        } else if self.usage.cpu > caps.time {
            Some(Resource::Time)
        } else if self.asleep > caps.time + SLEEP_MARGIN {
            Some(Resource::Sleep)
        } else {
            None
        }
    }
}

fn size(file: &File) -> u64 {
    file.metadata().map_or(0, |metadata| metadata.len())
}
