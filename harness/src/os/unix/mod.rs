//! Linux and macOS.

mod clipboard;
mod process;
mod supervisor;
mod wire;

pub use clipboard::copy_to_clipboard;
pub use process::Crash;
pub use supervisor::Supervisor;

use crate::base::{About, Result};
use std::env;
use std::ffi::OsString;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

/// Comes before all else. A process that was started as a supervisor serves here, and exits.
pub fn start_up(words: &[OsString]) -> Result<()> {
    match words {
        [first, scratch] if first == supervisor::ARGUMENT => {
            supervisor::serve(scratch.as_ref()).in_file(scratch.as_ref())?;
            std::process::exit(0)
        }
        _ => Ok(()),
    }
}

pub fn is_executable(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

pub fn users_cache() -> PathBuf {
    let variable = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let below_home = if cfg!(target_os = "macos") { "Library/Caches" } else { ".cache" };
    let from_home = || Some(variable("HOME")?.join(below_home));
    variable("XDG_CACHE_HOME").or_else(from_home).unwrap_or_else(|| below_home.into())
}

/// Makes a word safe to paste into a shell.
pub fn quote(word: &str) -> String {
    if word.chars().all(|character| character.is_alphanumeric() || "-_./+:,@".contains(character)) {
        return word.into();
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}
