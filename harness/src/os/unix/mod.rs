//! Linux and macOS.

mod clipboard;
mod process;
mod supervisor;
mod wire;

pub use clipboard::{copy_to_clipboard, require_a_clipboard};
pub use process::platform::USERS_CACHE;
pub use process::{catch_interrupt, release_interrupt, stack_ceiling, Crash};
pub use quote as quote_program;
pub use supervisor::Supervisor;

use crate::base::{About, Result};
use std::ffi::{c_char, CString, OsString};
use std::fs::File;
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

pub const END_OF_INPUT: &str = "Ctrl-D";
/// What compilers need of the environment here. A name that ends in `_` is a prefix.
pub const TOOL_VARIABLES: &str =
    "LD_LIBRARY_PATH DYLD_ SDKROOT DEVELOPER_DIR NIX_ XDG_DATA_HOME XDG_CONFIG_HOME";

const LOCK_SH: i32 = 1;
const LOCK_EX: i32 = 2;
const LOCK_NB: i32 = 4;

#[repr(C)]
#[derive(Default)]
struct FileSystem {
    preferred_size: u64,
    block_size: u64,
    blocks: process::platform::BlockCount,
    free: process::platform::BlockCount,
    available: process::platform::BlockCount,
    unused: [u64; 16],
}

extern "C" {
    fn flock(descriptor: i32, operation: i32) -> i32;
    fn statvfs(path: *const c_char, facts: *mut FileSystem) -> i32;
}

/// Comes before all else. A process that was started as a supervisor serves here, and exits.
pub fn start_up(words: &[OsString]) -> Result<()> {
    process::notice_children();
    match words {
        [first, scratch] if first == supervisor::ARGUMENT => {
            supervisor::serve(scratch.as_ref()).in_file(scratch.as_ref())?;
            std::process::exit(0)
        }
        _ => Ok(()),
    }
}

/// Terminals here follow colour codes unasked.
pub fn enable_escapes<T>(_terminal: &T) -> bool {
    true
}

pub fn is_executable(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

/// The bytes left on the disk, if its file system keeps count.
#[allow(clippy::useless_conversion, reason = "the count is narrower on macOS")]
pub fn free_space(folder: &Path) -> Option<u64> {
    let path = CString::new(folder.as_os_str().as_encoded_bytes()).ok()?;
    let mut facts = FileSystem::default();
    // SAFETY: the path ends in a zero, and `facts` has the C layout with room to spare.
    let is_known = unsafe { statvfs(path.as_ptr(), &mut facts) } == 0 && facts.blocks > 0;
    is_known.then(|| u64::from(facts.available).saturating_mul(facts.block_size))
}

/// Where the file system has no locks this does nothing, and no folder ever counts as free.
pub fn lock_shared(file: &File) {
    // SAFETY: the descriptor is open.
    unsafe { flock(file.as_raw_fd(), LOCK_SH) };
}

pub fn lock_alone_if_free(file: &File) -> bool {
    // SAFETY: the descriptor is open.
    unsafe { flock(file.as_raw_fd(), LOCK_EX | LOCK_NB) == 0 }
}

/// No process holds on to a file here, so one attempt is enough.
pub fn patiently<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    attempt()
}

/// The stack's size is set when a program starts, so a compiler needs no option for it.
pub fn stack_option(_compiler_version: &str, _bytes: u64) -> Option<String> {
    None
}

pub fn compilers_temporary_folder(folder: &Path) -> PathBuf {
    folder.into()
}

/// Makes a word safe to paste into a shell.
pub fn quote(word: &str) -> String {
    if word.chars().all(|character| character.is_alphanumeric() || "-_./+:,@".contains(character)) {
        return word.into();
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}
