//! Runs commands one at a time in a scratch folder.

use super::streams::{size, Streams, KEPT_STDERR};
use super::system::{free_space, patiently, Supervisor};
use super::{Caps, Ending, Launch, Lease, Resource, Usage};
use crate::base::files::unique_name;
use crate::base::limits::MIB;
use crate::base::{bail, About, Result, ShortPath};
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

pub const SCRATCH_PREFIX: &str = "run-";
/// With less room than this, output may have been lost without the program noticing.
const LEAST_FREE_SPACE: u64 = 16 * MIB;
const KEPT_OF_A_FLOOD: u64 = 4096;

pub struct Run {
    pub ending: Ending,
    pub usage: Usage,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub has_left_a_file: bool,
    /// The calls of Python's `input()`, which the judge fills in.
    pub input_calls: u64,
}

impl Run {
    /// A run that ended well and printed nothing.
    pub fn of(usage: Usage) -> Self {
        let (stdout, stderr) = Default::default();
        Run {
            ending: Ending::Exited(0),
            usage,
            stdout,
            stderr,
            has_left_a_file: false,
            input_calls: 0,
        }
    }
}

pub struct Runner {
    streams: Streams,
    folder: PathBuf,
    scratch: Lease,
    /// Comes last, since it deletes the scratch folder once the files above are closed.
    supervisor: Supervisor,
}

impl Runner {
    pub fn start(cache: &Path) -> Result<Self> {
        require_space(cache)?;
        let scratch = Lease::take(cache.join(unique_name(SCRATCH_PREFIX))).in_file(cache)?;
        let streams =
            Streams::open(|name| File::create_new(scratch.folder.join(name))).in_file(cache)?;
        let supervisor = Supervisor::start(&scratch.folder)?;
        Ok(Runner { supervisor, streams, folder: scratch.folder.join("work"), scratch })
    }

    /// A folder for the next run, with nothing in it from any earlier one.
    pub fn empty_folder(&mut self) -> Result<PathBuf> {
        if !fs::read_dir(&self.folder).is_ok_and(|mut entries| entries.next().is_none()) {
            let _ = patiently(|| fs::remove_dir_all(&self.folder));
            // A new name works even where the old folder would not go.
            self.folder = self.scratch.folder.join(unique_name("work-"));
            fs::create_dir(&self.folder).in_file(&self.folder)?;
        }
        Ok(self.folder.clone())
    }

    pub fn run(&mut self, launch: Launch, folder: &Path, input: &str, caps: Caps) -> Result<Run> {
        self.write_input(input).in_file(&self.scratch.folder)?;
        let (ending, usage) = self.supervisor.run(launch, folder, caps)?;
        require_space(self.scratch.folder.parent().unwrap_or(folder))?;
        self.collect(ending, usage, folder, caps).in_file(&self.scratch.folder)
    }

    fn write_input(&mut self, input: &str) -> io::Result<()> {
        self.streams.stdin.rewind()?;
        self.streams.stdin.write_all(input.as_bytes())?;
        // Setting a length is slow, even where it changes nothing.
        if size(&self.streams.stdin) > input.len() as u64 {
            self.streams.stdin.set_len(input.len() as u64)?;
        }
        Ok(())
    }

    fn collect(&self, ending: Ending, usage: Usage, folder: &Path, caps: Caps) -> io::Result<Run> {
        let [stdout_end, stderr_end] = [&self.streams.stdout, &self.streams.stderr].map(size);
        let (stdout_end, stderr) = if caps.is_stderr_output {
            (stdout_end.min(caps.output), 0..stderr_end.min(caps.output))
        } else {
            let is_a_flood = ending == Ending::Exceeded(Resource::Output);
            let kept = if is_a_flood { stdout_end.min(KEPT_OF_A_FLOOD) } else { stdout_end };
            (kept, stderr_end.saturating_sub(KEPT_STDERR)..stderr_end)
        };
        let stdout = read_between(&self.streams.stdout, 0, stdout_end)?;
        let stderr = read_between(&self.streams.stderr, stderr.start, stderr.end)?;
        // A runtime may leave a folder of its own, so only files count.
        let mut entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let has_left_a_file = entries.any(|entry| entry.path().is_file());
        Ok(Run { ending, usage, stdout, stderr, has_left_a_file, input_calls: 0 })
    }
}

fn require_space(folder: &Path) -> Result<()> {
    if let Some(free) = free_space(folder).filter(|&free| free < LEAST_FREE_SPACE) {
        let folder = ShortPath(folder);
        let free = free / MIB;
        bail!("{folder}: the disk is nearly full, with {free} MiB of space left");
    }
    Ok(())
}

fn read_between(mut file: &File, start: u64, end: u64) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; (end - start) as usize];
    if start < end {
        file.seek(SeekFrom::Start(start))?;
        file.read_exact(&mut bytes)?;
    }
    Ok(bytes)
}
