//! Windows 10 and later.

mod api;
mod clipboard;
mod job;
mod supervisor;

pub use clipboard::{copy_to_clipboard, require_a_clipboard};
pub use supervisor::{Crash, Supervisor};

use super::{find_program, path_variable, watch::TICK};
use crate::base::Result;
use api::*;
use std::io::{self, ErrorKind};
use std::time::{Duration, Instant};
use std::{
    env,
    ffi::OsString,
    fs::{self, File},
    path::{Path, PathBuf},
    ptr::null_mut,
    thread,
};

pub const END_OF_INPUT: &str = "Ctrl-Z and Enter";
pub const USERS_CACHE: (&str, &str) = ("LOCALAPPDATA", "");
/// What the system needs of the environment, and rustc to find Microsoft's linker.
pub const TOOL_VARIABLES: &str = "SYSTEMROOT SYSTEMDRIVE WINDIR COMSPEC PATHEXT USERPROFILE LOCALAPPDATA \
    PROGRAMDATA PROGRAMFILES PROGRAMFILES(X86) LIB VCINSTALLDIR VCTOOLSINSTALLDIR VSINSTALLDIR VSCMD_";

/// Virus scanners and dying processes hold files for a moment.
const PATIENCE: Duration = Duration::from_secs(3);

/// Programs inherit the error mode, so a crash opens no dialog.
pub fn start_up(_words: &[OsString]) -> Result<()> {
    // SAFETY: no memory is involved.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
    Ok(())
}

pub fn catch_interrupt() {
    // SAFETY: the handler only sets an atomic flag.
    unsafe { SetConsoleCtrlHandler(on_console_event, 1) };
}

pub fn release_interrupt() {
    // SAFETY: no memory is involved.
    unsafe { SetConsoleCtrlHandler(on_console_event, 0) };
}

/// Returns whether the event is dealt with.
extern "system" fn on_console_event(event: u32) -> Bool {
    Bool::from(event == CTRL_C_EVENT && super::interrupt::note_interrupt())
}

/// Asks a console to follow colour codes, and returns whether it does.
pub fn enable_escapes(console: &impl AsRawHandle) -> bool {
    let console = console.as_raw_handle();
    let mut mode = 0;
    // SAFETY: the handle is open. A terminal that is no console, such as Git Bash's, needs nothing.
    unsafe {
        GetConsoleMode(console, &mut mode) == 0
            || SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0
    }
}

/// A batch file would put a shell between us and its arguments, so it does not count.
pub fn is_executable(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("exe"))
        && path.is_file()
}

pub fn free_space(folder: &Path) -> Option<u64> {
    let mut available = 0;
    // SAFETY: the path ends in a zero, and the last two pointers may be null.
    let is_known = unsafe {
        GetDiskFreeSpaceExW(wide(folder.join("")).as_ptr(), &mut available, null_mut(), null_mut())
    };
    (is_known != 0).then_some(available)
}

pub fn lock_shared(file: &File) {
    lock(file, 0);
}

pub fn lock_alone_if_free(file: &File) -> bool {
    lock(file, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY)
}

fn lock(file: &File, flags: u32) -> bool {
    // SAFETY: the handle is open and synchronous, and a zeroed OVERLAPPED means the first byte.
    unsafe { LockFileEx(file.as_raw_handle(), flags, 0, 1, 0, &mut [0; 4]) != 0 }
}

/// Tries again for as long as another process may just be letting go.
pub fn patiently<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    let start = Instant::now();
    let is_passing = |cause: &io::Error| {
        matches!(cause.kind(), ErrorKind::PermissionDenied | ErrorKind::DirectoryNotEmpty)
            || cause.raw_os_error() == Some(ERROR_SHARING_VIOLATION)
    };
    loop {
        match attempt() {
            Err(cause) if is_passing(&cause) && start.elapsed() < PATIENCE => thread::sleep(TICK),
            result => return result,
        }
    }
}

pub fn stack_ceiling() -> u64 {
    u64::MAX
}

/// The stack's size is part of the executable here, and each linker spells it differently.
pub fn stack_option(compiler_version: &str, bytes: u64) -> Option<String> {
    let bytes = bytes.min(2047 << 20);
    Some(match (compiler_version.starts_with("rustc"), compiler_version.contains("windows-msvc")) {
        (true, true) => format!("-Clink-arg=/STACK:{bytes}"),
        (true, false) => format!("-Clink-arg=-Wl,--stack,{bytes}"),
        (false, true) => format!("-Wl,/STACK:{bytes}"),
        (false, false) => format!("-Wl,--stack,{bytes}"),
    })
}

/// MinGW's linker cannot open a path that is not ASCII, and Windows makes even a relative `TMP`
/// whole. Every user may create a folder in ProgramData.
pub fn compilers_temporary_folder(folder: &Path) -> PathBuf {
    let is_ascii = |folder: &Path| folder.as_os_str().is_ascii();
    let shared = ["PROGRAMDATA", "PUBLIC"].into_iter().filter_map(path_variable);
    let mut shared = shared.map(|folder| folder.join("boj-harness")).filter(|_| !is_ascii(folder));
    shared
        .find(|folder| is_ascii(folder) && fs::create_dir_all(folder).is_ok())
        .unwrap_or(folder.into())
}

/// Makes a word safe to paste into PowerShell and cmd. No form of `$` suits both.
pub fn quote(word: &str) -> String {
    if word.chars().all(is_plain) {
        return word.into();
    } else if word.contains(['$', '`']) {
        return format!("'{}'", word.replace('\'', "''"));
    }
    // A last backslash would escape the quote.
    format!("\"{}\"", word.strip_suffix('\\').map_or(word.into(), |rest| format!("{rest}/")))
}

/// PowerShell does not run a word that starts with a quote, so the quote starts later.
pub fn quote_program(path: &str) -> String {
    let found = find_program("harness".as_ref());
    match path.find(|part| !is_plain(part)) {
        _ if found.is_some() && found == env::current_exe().ok() => "harness".into(),
        Some(start) => format!("{}{}", &path[..start], quote(&path[start..])),
        None => path.into(),
    }
}

fn is_plain(character: char) -> bool {
    character.is_alphanumeric() || "-_./\\+:".contains(character)
}
