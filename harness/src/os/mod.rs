//! Runs a command under limits, and does whatever else differs between systems.
//! All `unsafe` is here.
#![allow(unsafe_code)]

#[cfg(not(all(
    any(target_os = "linux", target_os = "macos", windows),
    target_pointer_width = "64"
)))]
compile_error!("the harness needs 64-bit Linux, macOS or Windows");

mod interrupt;
mod lease;
mod runner;
mod streams;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod system;
mod watch;

pub use interrupt::{was_interrupted, Interruptible};
pub use lease::Lease;
pub use runner::{Run, Runner, SCRATCH_PREFIX};
pub use streams::KEPT_STDERR;
pub use system::{
    compilers_temporary_folder, copy_to_clipboard, enable_escapes, is_executable, patiently, quote,
    quote_program, require_a_clipboard, stack_ceiling, stack_option, start_up, Crash, END_OF_INPUT,
    TOOL_VARIABLES,
};

use std::env;
use std::ffi::{OsStr, OsString};
use std::fmt::{self, Display};
use std::path::{self, Path, PathBuf};
use std::time::Duration;

#[derive(Clone, Default)]
pub struct Launch {
    /// The program's whole path, and its arguments.
    pub command: Vec<OsString>,
    /// The program sees no other variable.
    pub environment: Vec<(OsString, OsString)>,
}

impl Launch {
    pub fn set(&mut self, name: &str, value: impl Into<OsString>) {
        self.environment.retain(|(set, _)| !set.eq_ignore_ascii_case(name));
        self.environment.push((name.into(), value.into()));
    }

    pub fn set_temporary_folder(&mut self, folder: &Path) {
        ["TMPDIR", "TMP", "TEMP"].into_iter().for_each(|name| self.set(name, folder));
    }
}

/// Sizes are in bytes.
#[derive(Clone, Copy)]
pub struct Caps {
    pub time: Duration,
    pub memory: u64,
    #[cfg_attr(windows, allow(dead_code, reason = "there the linker sets it"))]
    pub stack: u64,
    pub output: u64,
    /// Stderr counts towards the output, and the start of both is kept. Otherwise only its end is.
    pub is_stderr_output: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Resource {
    Time,
    Sleep,
    Memory,
    Output,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Exited(i32),
    Crashed(Crash),
    Exceeded(Resource),
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub wall: Duration,
    /// The time in which it slept or was blocked. Waiting for a busy processor does not count, so
    /// load cannot cause a TLE.
    pub asleep: Duration,
    /// Peak resident bytes.
    pub memory: u64,
    /// The number of write calls, empty ones too. It is 0 where the system keeps no count.
    pub writes: u64,
}

/// Splits `--name=value`, where the value may be a path in any encoding.
pub fn split_at_equals(word: &OsStr) -> (&OsStr, Option<&OsStr>) {
    let parts = word.as_encoded_bytes().splitn(2, |&byte| byte == b'=');
    // SAFETY: an OsStr may be split beside any ASCII character.
    let mut parts = parts.map(|part| unsafe { OsStr::from_encoded_bytes_unchecked(part) });
    (parts.next().unwrap_or(word), parts.next())
}

/// A variable that holds a path. An empty one counts as unset.
pub fn path_variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

pub fn users_cache() -> PathBuf {
    let (variable, below) = system::USERS_CACHE;
    let usual = || path_variable(variable).unwrap_or_else(env::temp_dir).join(below);
    path_variable("XDG_CACHE_HOME").unwrap_or_else(usual)
}

/// The whole path of a program. A bare name is looked for on the PATH.
pub fn find_program(name: &Path) -> Option<PathBuf> {
    let mut folders = vec![PathBuf::new()];
    if name.components().count() == 1 {
        folders = env::split_paths(&env::var_os("PATH")?).collect();
    }
    let paths = folders.into_iter().map(|folder| folder.join(name));
    let mut paths = paths.flat_map(|path| {
        let mut with_suffix = path.clone().into_os_string();
        with_suffix.push(env::consts::EXE_SUFFIX);
        [path, with_suffix.into()]
    });
    path::absolute(paths.find(|path| is_executable(path))?).ok()
}

impl Display for Ending {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Ending::Exited(status) => write!(out, "exit status {status}"),
            Ending::Crashed(crash) => crash.fmt(out),
            Ending::Exceeded(Resource::Time | Resource::Sleep) => out.write_str("out of time"),
            Ending::Exceeded(Resource::Memory) => out.write_str("out of memory"),
            Ending::Exceeded(Resource::Output) => out.write_str("too much output"),
        }
    }
}

/// The path with its links and `..` resolved, in the form that people and compilers write.
pub fn real_path(path: impl AsRef<Path>) -> Option<PathBuf> {
    let path = path.as_ref().canonicalize().ok()?;
    let plain = path
        .to_str()
        .and_then(|text| text.strip_prefix(r"\\?\"))
        .map(|text| text.replacen(r"UNC\", r"\\", 1));
    Some(plain.map_or(path, PathBuf::from))
}
