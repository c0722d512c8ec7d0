//! A second, small copy of the harness that starts programs and watches them.
//!
//! It is a process of its own for two reasons. A child's peak memory starts from its parent's,
//! so the parent must never hold a large file. And it outlives the harness, however that is
//! killed, for long enough to end the program and remove its files.

use super::wire::{RunRequest, RunResponse};
use super::{process, Crash};
use crate::base::{bail, About, Result};
use crate::os::streams::Streams;
use crate::os::watch::{Watch, TICK};
use crate::os::{Caps, Ending, Launch, Usage};
use std::fs;
use std::io::{self, Write};
use std::os::unix::process::{parent_id, CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

/// The first argument that makes the harness a supervisor.
pub const ARGUMENT: &str = "--internal-supervisor";

/// The harness's end of a supervisor.
pub struct Supervisor(Child);

impl Supervisor {
    pub fn start(scratch: &Path) -> Result<Self> {
        let mut command = Command::new(std::env::current_exe().about("cannot find the harness")?);
        command.arg(ARGUMENT).arg(scratch).stdin(Stdio::piped()).stdout(Stdio::piped());
        // In its own group it is out of Ctrl-C's reach, so that it can clean up.
        command.process_group(0).spawn().map(Self).about("cannot start a supervisor process")
    }

    pub fn run(&mut self, launch: Launch, folder: &Path, caps: Caps) -> Result<(Ending, Usage)> {
        let request = RunRequest { caps, folder: folder.into(), launch };
        let sent = request.send(self.0.stdin.as_mut().expect("stdin is piped"));
        let reply =
            sent.and_then(|()| RunResponse::receive(self.0.stdout.as_mut().expect("piped")));
        match reply.about("lost the supervisor process")? {
            RunResponse::Ended(Ending::Crashed(Crash::FILE_TOO_LARGE), _) => {
                bail!("this machine's limit on file size (ulimit -f) stopped the program")
            }
            RunResponse::Ended(ending, usage) => Ok((ending, usage)),
            RunResponse::NotStarted { errno } => Err(io::Error::from_raw_os_error(errno))
                .about("cannot start it, or the interpreter that it names")
                .in_file(Path::new(&request.launch.command[0])),
        }
    }
}

impl Drop for Supervisor {
    /// Waiting closes the supervisor's stdin, which is its cue to clean up and leave.
    fn drop(&mut self) {
        let _ = self.0.wait();
    }
}

/// Serves requests from stdin until the harness closes it or dies.
pub fn serve(folder: &Path) -> io::Result<()> {
    let harness = parent_id();
    process::become_supervisor();
    let mut streams = Streams::for_program(folder)?;

    let mut serve_one = || {
        let request = RunRequest::receive(&mut io::stdin())?;
        let reply = run(&request, &mut streams, harness).unwrap_or_else(|cause| {
            let errno = cause.raw_os_error().unwrap_or(0);
            RunResponse::NotStarted { errno }
        });
        reply.send(&mut io::stdout())?;
        io::stdout().flush()
    };
    while serve_one().is_ok() {}
    // Another harness may be sweeping it too.
    let _ = fs::remove_dir_all(folder);
    Ok(())
}

fn run(request: &RunRequest, streams: &mut Streams, harness: u32) -> io::Result<RunResponse> {
    streams.reset()?;
    let mut command = Command::new(&request.launch.command[0]);
    command
        .args(&request.launch.command[1..])
        .env_clear()
        .envs(request.launch.environment.iter().cloned())
        .current_dir(&request.folder)
        .stdin(streams.stdin.try_clone()?)
        .stdout(streams.stdout.try_clone()?)
        .stderr(streams.stderr.try_clone()?);

    let earlier_writes = process::platform::writes_so_far();
    let start = Instant::now();
    let program = process::spawn(&mut command, request.caps.stack)?;
    process::tick_every(TICK);
    let mut watch = Watch::default();
    let exit = loop {
        if let Some(exit) = process::wait_until_tick(program)? {
            break exit;
        }
        if watch.must_stop(process::sample(program), request.caps, streams)
            || parent_id() != harness
        {
            process::kill_family(program);
        }
    };
    watch.usage.wall = start.elapsed();
    process::end_leftovers(program);
    process::tick_every(Duration::ZERO);

    watch.record(exit.totals);
    watch.usage.writes = process::platform::writes_so_far().saturating_sub(earlier_writes);
    let ending =
        match (watch.exceeded(request.caps, streams.printed(request.caps)), exit.status.signal()) {
            (Some(resource), _) => Ending::Exceeded(resource),
            (None, Some(signal)) => Ending::Crashed(Crash(signal)),
            (None, None) => Ending::Exited(exit.status.code().unwrap_or(-1)),
        };
    Ok(RunResponse::Ended(ending, watch.usage))
}
