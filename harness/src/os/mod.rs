//! Runs a command under limits, and does whatever else differs between systems.
//! All `unsafe` is here.
#![allow(unsafe_code)]

#[cfg(not(all(any(target_os = "linux", target_os = "macos"), target_pointer_width = "64")))]
compile_error!("the harness needs 64-bit Linux or macOS; on Windows, use WSL");

mod runner;
#[path = "unix/mod.rs"]
mod system;

pub use runner::{Run, Runner, KEPT_STDERR};
pub use system::{copy_to_clipboard, is_executable, quote, start_up, users_cache, Crash};

use std::ffi::OsStr;
use std::time::Duration;

/// Sizes are in bytes.
#[derive(Clone, Copy)]
pub struct Caps {
    pub time: Duration,
    pub memory: u64,
    pub stack: u64,
    pub output: u64,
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
    /// Peak resident bytes.
    pub memory: u64,
}

/// Splits `--name=value`, where the value may be a path in any encoding.
pub fn split_at_equals(word: &OsStr) -> (&OsStr, Option<&OsStr>) {
    let parts = word.as_encoded_bytes().splitn(2, |&byte| byte == b'=');
    // SAFETY: an OsStr may be split beside any ASCII character.
    let mut parts = parts.map(|part| unsafe { OsStr::from_encoded_bytes_unchecked(part) });
    (parts.next().unwrap_or(word), parts.next())
}
