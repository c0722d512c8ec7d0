//! Runs commands one at a time in a scratch folder.

use super::system::Supervisor;
use super::{Caps, Ending, Resource, Usage};
use crate::base::files::unique_name;
use crate::base::limits::MIB;
use crate::base::{About, Result};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

/// The end of stderr is what is kept, since that is where a panic's text is.
pub const KEPT_STDERR: u64 = MIB;
pub const WORKING_FOLDER: &str = "work";
const KEPT_OF_A_FLOOD: u64 = 4096;

pub struct Run {
    pub ending: Ending,
    pub usage: Usage,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

pub struct Runner {
    supervisor: Supervisor,
    streams: Streams,
    scratch: PathBuf,
}

/// Files rather than pipes: nothing can block on them, and programs may `mmap` their input.
pub struct Streams {
    pub stdin: File,
    pub stdout: File,
    pub stderr: File,
}

impl Streams {
    pub fn open(mut open: impl FnMut(&str) -> io::Result<File>) -> io::Result<Self> {
        Ok(Streams { stdin: open("stdin")?, stdout: open("stdout")?, stderr: open("stderr")? })
    }
}

impl Runner {
    pub fn start(cache: &Path) -> Result<Self> {
        let scratch = cache.join(unique_name("run"));
        fs::create_dir_all(scratch.join(WORKING_FOLDER)).in_file(cache)?;
        let streams = Streams::open(|name| File::create_new(scratch.join(name))).in_file(cache)?;
        Ok(Runner { supervisor: Supervisor::start(&scratch)?, streams, scratch })
    }

    pub fn run(&mut self, command: Vec<OsString>, input: &str, caps: Caps) -> Result<Run> {
        self.write_input(input).in_file(&self.scratch)?;
        let (ending, usage) = self.supervisor.run(command, caps)?;
        self.collect(ending, usage).in_file(&self.scratch)
    }

    pub fn working_folder(&self) -> PathBuf {
        self.scratch.join(WORKING_FOLDER)
    }

    fn write_input(&mut self, input: &str) -> io::Result<()> {
        self.streams.stdin.rewind()?;
        self.streams.stdin.write_all(input.as_bytes())?;
        self.streams.stdin.set_len(input.len() as u64)
    }

    fn collect(&self, ending: Ending, usage: Usage) -> io::Result<Run> {
        let mut stdout_end = self.streams.stdout.metadata()?.len();
        if ending == Ending::Exceeded(Resource::Output) {
            stdout_end = stdout_end.min(KEPT_OF_A_FLOOD);
        }
        let stderr_end = self.streams.stderr.metadata()?.len();
        let stderr_start = stderr_end.saturating_sub(KEPT_STDERR);
        let stdout = read_between(&self.streams.stdout, 0, stdout_end)?;
        let stderr = read_between(&self.streams.stderr, stderr_start, stderr_end)?;
        Ok(Run { ending, usage, stdout, stderr })
    }
}

fn read_between(mut file: &File, start: u64, end: u64) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; (end - start) as usize];
    if start < end {
        file.seek(SeekFrom::Start(start))?;
        file.read_exact(&mut bytes)?;
    }
    Ok(bytes)
}
