//! All printing, with its colour and its line of progress.

use super::text::safe_message;
use crate::os::enable_escapes;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex, MutexGuard};

/// What a shell reports for a process that a closed pipe ended.
const CLOSED_PIPE_STATUS: i32 = 141;
const CLEAR_LINE: &str = "\r\x1b[K";
const CLEAR_LINE_ABOVE: &str = "\x1b[A\x1b[K";
const NO_WRAP: &str = "\x1b[?7l";
const WRAP: &str = "\x1b[?7h";

static HAS_STATUS_LINE: LazyLock<bool> = LazyLock::new(|| {
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    io::stderr().is_terminal() && !is_dumb && enable_escapes(&io::stderr())
});
static IS_INTERACTIVE: LazyLock<bool> = LazyLock::new(|| {
    *HAS_STATUS_LINE && io::stdout().is_terminal() && enable_escapes(&io::stdout())
});
static HAS_COLOUR: LazyLock<bool> = LazyLock::new(|| {
    *IS_INTERACTIVE && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
});

#[derive(Clone, Copy)]
pub enum Style {
    Good,
    Bad,
    Changed,
    Heading,
}

impl Style {
    pub fn paint(self, text: impl std::fmt::Display) -> String {
        let code = match self {
            Style::Good => "1;32",
            Style::Bad => "1;31",
            Style::Changed => "1;33",
            Style::Heading => "1",
        };
        if *HAS_COLOUR {
            format!("\x1b[{code}m{text}\x1b[0m")
        } else {
            text.to_string()
        }
    }
}

static IS_STDOUT_RESERVED: AtomicBool = AtomicBool::new(false);

/// Sends reports to stderr from now on, since stdout carries a program's output or source.
pub fn reserve_stdout() {
    IS_STDOUT_RESERVED.store(true, Relaxed);
}

/// Prints a line of a report.
pub fn say(line: impl AsRef<str>) {
    if IS_STDOUT_RESERVED.load(Relaxed) {
        return note(line);
    }
    write_stdout(format!("{}\n", line.as_ref()).as_bytes());
}

/// Exits when stdout is gone. The supervisors notice, and clean up after us.
pub fn write_stdout(bytes: &[u8]) {
    let screen = show_status("");
    let mut stdout = io::stdout().lock();
    let written = stdout.write_all(bytes).and_then(|()| stdout.flush());
    drop(screen);
    if let Err(cause) = written {
        if cause.kind() == ErrorKind::BrokenPipe {
            std::process::exit(CLOSED_PIPE_STATUS);
        }
        complain(format!("cannot write to stdout: {cause}"));
        std::process::exit(super::Outcome::Fault as i32);
    }
}

/// Prints a line on stderr.
pub fn note(line: impl AsRef<str>) {
    let _screen = show_status("");
    let _ = writeln!(io::stderr(), "{}", line.as_ref());
}

pub fn warn(message: impl AsRef<str>) {
    let label = Style::Changed.paint("warning:");
    note(format!("{label} {}", safe_message(message.as_ref())));
}

pub fn complain(message: impl AsRef<str>) {
    let label = Style::Bad.paint("error:");
    note(format!("{label} {}", safe_message(message.as_ref())));
}

/// Shows a status of any number of lines, until the next thing is printed.
pub fn status(text: &str) {
    drop(show_status(text));
}

/// Until the guard is dropped, no other thread's status can get in front of what is printed next.
fn show_status(text: &str) -> MutexGuard<'static, usize> {
    static LINES_ABOVE: Mutex<usize> = Mutex::new(0);
    let mut above = LINES_ABOVE.lock().unwrap();
    if *HAS_STATUS_LINE {
        let erase = CLEAR_LINE_ABOVE.repeat(*above);
        *above = text.matches('\n').count();
        // A line that wrapped could not be erased.
        let _ =
            io::stderr().write_all(format!("{CLEAR_LINE}{erase}{NO_WRAP}{text}{WRAP}").as_bytes());
    }
    above
}
