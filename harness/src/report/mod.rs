//! Turns results into text. No other folder prints or knows of colour.

pub mod add;
pub mod bench;
pub mod bounds;
mod difference;
pub mod routine;
pub mod stress;
pub mod suite;
mod terminal;
pub mod text;
mod verdict;

pub use terminal::{complain, reserve_stdout, say, warn, write_stdout};

use crate::os;
use crate::work::{Progress, Stop};
use std::ffi::OsStr;
use std::sync::Mutex;
use text::{count, safe_line};

/// The exit statuses.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Success = 0,
    /// A judged program failed.
    Failure = 1,
    /// The call, a file or the set-up is at fault.
    Fault = 2,
}

pub fn progress(progress: Progress) {
    terminal::status(&match progress {
        Progress::Compiling => "compiling".into(),
        Progress::Building { part, number, of } => {
            format!("building the kit, {number} of {of}: {}", safe_line(part))
        }
        Progress::Case { number, of } => format!("case {number} of {of}"),
        Progress::Passed { inputs } => format!("{} passed", count(inputs, "input")),
        Progress::Remembered => "trying a remembered input".into(),
        Progress::Surveying => "reading the statement's bounds from the validator".into(),
        Progress::Bounds { is_large, number, of } => {
            format!(
                "at the bounds: {} input {number} of {of}",
                if is_large { "large" } else { "small" }
            )
        }
        Progress::Checking => "running that input with checks on".into(),
        Progress::Precompiling => "precompiling bits/stdc++.h for the next edit".into(),
        Progress::Done => String::new(),
        Progress::GoingOn => "found a failure; looking for a smaller one".into(),
        Progress::Shrinking { words } => format!("shrinking: {}", count(words, "word")),
        Progress::Timing { case } => format!("timing {}", safe_line(case.as_encoded_bytes())),
    });
}

pub fn stop(stop: Stop) -> Outcome {
    static LAST_FAULT: Mutex<String> = Mutex::new(String::new());
    let fault = match stop {
        Stop::CompileError { problem, messages, advice } => {
            say(verdict::compile_error(&problem, &messages));
            advice.inspect(|advice| say(format!("  {advice}")));
            return Outcome::Failure;
        }
        Stop::Fault(error) => error.0,
    };
    // A missing compiler need not be reported once per problem.
    if std::mem::replace(&mut *LAST_FAULT.lock().unwrap(), fault.clone()) != fault {
        complain(fault);
    }
    Outcome::Fault
}

/// A command for this harness, called as it was this time, ready for a shell.
pub fn command_line(words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> String {
    let safe = |word: &OsStr| safe_line(word.as_encoded_bytes());
    let own_name = std::env::args_os().next().unwrap_or("harness".into());
    let is_under_cargo = std::env::var_os("CARGO_PKG_NAME").is_some_and(|name| name == "harness");
    let mut line =
        if is_under_cargo { "cargo harness".into() } else { os::quote_program(&safe(&own_name)) };
    for word in words.into_iter().filter(|word| !word.as_ref().is_empty()) {
        line += &format!(" {}", os::quote(&safe(word.as_ref())));
    }
    line
}

pub fn passed_over(fault: &crate::base::Error) {
    let cause = fault.0.lines().next().unwrap_or_default().trim_end_matches(':');
    warn(format!("{cause}; the next by name is used"));
}
