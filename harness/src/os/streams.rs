//! A program's standard streams.

use super::Caps;
use crate::base::limits::MIB;
use std::fs::File;
use std::io::{self, Seek, SeekFrom};
use std::path::Path;

/// The end of stderr is what is kept, since that is where a panic's text is.
pub const KEPT_STDERR: u64 = MIB;

/// Files rather than pipes: nothing can block on them, and programs may `mmap` their input.
pub struct Streams {
    pub stdin: File,
    pub stdout: File,
    pub stderr: File,
}

impl Streams {
    pub fn open(open: impl Fn(&str) -> io::Result<File>) -> io::Result<Self> {
        Ok(Streams { stdin: open("stdin")?, stdout: open("stdout")?, stderr: open("stderr")? })
    }

    pub fn for_program(scratch: &Path) -> io::Result<Self> {
        let mut output = File::options();
        // On Windows, a file that is open for appending cannot be shortened.
        output.write(true).append(cfg!(unix));
        Self::open(|name| match name {
            "stdin" => File::open(scratch.join(name)),
            _ => output.open(scratch.join(name)),
        })
    }

    /// The bytes that count towards the cap on output.
    pub fn printed(&self, caps: Caps) -> u64 {
        size(&self.stdout) + if caps.is_stderr_output { size(&self.stderr) } else { 0 }
    }

    pub fn reset(&mut self) -> io::Result<()> {
        self.stdin.rewind()?;
        let mut used = [&self.stdout, &self.stderr].into_iter().filter(|output| size(output) > 0);
        used.try_for_each(|output| truncate(output, 0))
    }
}

pub fn size(file: &File) -> u64 {
    file.metadata().map_or(0, |metadata| metadata.len())
}

/// The program shares the file's position, and so writes on from the new end.
pub fn truncate(mut file: &File, length: u64) -> io::Result<()> {
    file.set_len(length)?;
    file.seek(SeekFrom::End(0)).map(drop)
}
