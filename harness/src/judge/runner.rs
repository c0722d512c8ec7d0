//! Runs programs one at a time, by way of a supervisor process.

use super::supervisor::{self, Streams};
use super::wire::{Caps, Ending, Reply, Request, Resource, Usage};
use super::{Limits, Program, MIB};
use crate::error::{About, Result};
use crate::files::unique_name;
use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::os::unix::fs::FileExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

/// The end of stderr is what is kept, since that is where a panic's text is.
pub const KEPT_STDERR: u64 = MIB;
const KEPT_OF_A_FLOOD: u64 = 4096;

pub struct Run {
    pub ending: Ending,
    pub usage: Usage,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

pub struct Runner {
    supervisor: Child,
    streams: Streams,
    folder: PathBuf,
}

impl Runner {
    pub(super) fn start(cache: &Path) -> Result<Self> {
        let folder = cache.join(unique_name("run"));
        let streams = Streams::create(&folder).in_file(cache)?;
        let supervisor = Command::new(std::env::current_exe().about("cannot find the harness")?)
            .arg(supervisor::ARGUMENT)
            .arg(&folder)
            // A backtrace would cost the program time and memory, and bury its panic's text.
            .env_remove("RUST_BACKTRACE")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            // Out of Ctrl-C's reach, so that it can clean up.
            .process_group(0)
            .spawn()
            .about("cannot start a supervisor process")?;
        Ok(Runner { supervisor, streams, folder })
    }

    pub fn run(
        &mut self,
        program: &Program,
        input: &str,
        limits: Limits,
        output_limit: u64,
    ) -> Result<Run> {
        let caps = Caps {
            time: limits.time,
            memory: limits.memory_mib * MIB,
            stack: limits.memory_mib * MIB,
            output: output_limit,
        };
        self.run_command(program.command.clone(), input, caps)
    }

    pub(super) fn run_command(
        &mut self,
        command: Vec<OsString>,
        input: &str,
        caps: Caps,
    ) -> Result<Run> {
        let request = Request { caps, command };
        self.write_input(input).in_file(&self.folder)?;
        match self.ask(&request).about("lost the supervisor process")? {
            Reply::Ended(ending, usage) => self.collect(ending, usage).in_file(&self.folder),
            Reply::NotStarted { errno } => Err(io::Error::from_raw_os_error(errno))
                .about("cannot start it, or the interpreter that it names")
                .in_file(Path::new(&request.command[0])),
        }
    }

    pub(super) fn working_folder(&self) -> PathBuf {
        self.folder.join(supervisor::WORKING_FOLDER)
    }

    fn write_input(&self, input: &str) -> io::Result<()> {
        self.streams.stdin.write_all_at(input.as_bytes(), 0)?;
        self.streams.stdin.set_len(input.len() as u64)
    }

    fn ask(&mut self, request: &Request) -> io::Result<Reply> {
        request.send(self.supervisor.stdin.as_mut().expect("stdin is piped"))?;
        Reply::receive(self.supervisor.stdout.as_mut().expect("stdout is piped"))
    }

    fn collect(&self, ending: Ending, usage: Usage) -> io::Result<Run> {
        let mut stdout_end = self.streams.stdout.metadata()?.len();
        if ending == Ending::Exceeded(Resource::Output) {
            stdout_end = stdout_end.min(KEPT_OF_A_FLOOD);
        }
        let stderr_end = self.streams.stderr.metadata()?.len();
        let stderr_start = stderr_end.saturating_sub(KEPT_STDERR);
        Ok(Run {
            ending,
            usage,
            stdout: read_between(&self.streams.stdout, 0, stdout_end)?,
            stderr: read_between(&self.streams.stderr, stderr_start, stderr_end)?,
        })
    }
}

impl Drop for Runner {
    /// Waiting closes the supervisor's stdin, which is its cue to clean up and leave.
    fn drop(&mut self) {
        let _ = self.supervisor.wait();
    }
}

fn read_between(file: &File, start: u64, end: u64) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; (end - start) as usize];
    file.read_exact_at(&mut bytes, start)?;
    Ok(bytes)
}
