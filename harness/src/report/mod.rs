//! Turns results into text. No other folder prints or knows of colour.

pub mod add;
mod advice;
pub mod bench;
mod bounds;
pub mod cases;
mod difference;
pub mod failure;
pub mod first_wrong_step;
pub mod folder;
pub mod pass;
pub mod routine;
pub mod steps;
mod story;
mod terminal;
pub mod text;
mod verdict;

pub use bounds::why_none as why_no_bounds;
pub use terminal::{complain, reserve_stdout, say, status, warn, write_stdout};

use crate::advice::Advice;
use crate::base::Error;
use crate::os;
use crate::search::{InputKind, Progress};
use crate::target::Target;
use std::ffi::OsStr;
use text::{count, safe_name, safe_path};

/// So much of a failing input is on the screen while it shrinks.
const LIVE_LINES: usize = 12;
const LIVE_WIDTH: usize = 72;

/// The exit statuses.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Success = 0,
    /// A judged program failed.
    Failure = 1,
    /// The call, a file or the set-up is at fault.
    Fault = 2,
    /// What a shell reports for Ctrl-C.
    Interrupted = 130,
}

/// Why the work on a problem ended early.
pub enum Stop {
    Fault(Error),
    CompileError { target: Box<Target>, messages: String, advice: Vec<Advice> },
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Stop::Fault(error)
    }
}

pub fn progress(progress: Progress) {
    terminal::status(&match progress {
        Progress::Building(path) => {
            format!("building {}", safe_path(path.file_name().unwrap_or_default().as_ref()))
        }
        Progress::PassedOver(fault) => {
            let cause = fault.0.lines().next().unwrap_or_default().trim_end_matches(':');
            return warn(format!("{cause}; the next by name is used"));
        }
        Progress::SeedIgnored(generator) => {
            return warn(format!("{generator} seems to ignore the seed in its first argument"));
        }
        Progress::Surveying => "reading the statement's bounds from the validator".into(),
        Progress::Trying { kind, number, of } => {
            let what = match kind {
                InputKind::Cases => "case",
                InputKind::Remembered => "remembered input",
                InputKind::Fixed => "fixed input",
                InputKind::Generated | InputKind::FromTheValidator => "generated input",
                InputKind::SmallBounds => "at the bounds: small input",
                InputKind::LargeBounds => "at the bounds: large input",
            };
            format!("{what} {number} of {of}")
        }
        Progress::Shrinking { verdict, input } => {
            let words = count(crate::search::words(input), "word");
            let start =
                text::safe_text(text::indent(&text::clipped(input, LIVE_LINES, LIVE_WIDTH)));
            format!("{verdict} on this input of {words}; shrinking it (Ctrl-C keeps it)\n{start}")
        }
    });
}

/// Names the kit that a verdict rests on, if there is one.
pub fn kits(target: &Target) {
    let Some(folder) = target.kit.folders.first() else { return };
    let path = safe_path(folder);
    match &target.shipped_kit {
        Some(shipped) if shipped == folder && target.rules().is_some() => {}
        Some(shipped) if shipped == folder => {
            target.public_kit.iter().for_each(|kit| say(format!("  kit: {}", safe_path(kit))))
        }
        Some(_) => say(format!("  kit: {path}, with the harness's own")),
        None => say(format!("  kit: {path}")),
    }
}

/// Gives the command that prints the problem's rules, if we have them.
pub fn offer_the_rules(target: &Target) {
    if target.rules().is_some() && !target.is_one_of_many {
        say(format!("  rules: {}", command_line(["trace", &target.problem.operand, "--rules"])));
    }
}

/// The command that stores the problem's page.
pub fn add_page(Target { problem, .. }: &Target) -> String {
    let number = if problem.operand.is_empty() { "NUMBER" } else { &problem.operand };
    command_line(["add", number, "page.txt"])
}

pub fn advise(advice: &[Advice]) {
    for advice in advice {
        say(text::indent(&advice.to_string()));
    }
}

/// The last line of a report.
pub fn next(step: &str) {
    say(format!("  {} {step}", terminal::Style::Heading.paint("next:")));
}

pub fn stop(stop: Stop) -> Outcome {
    Stops::default().report(stop)
}

/// Reports the stops of a call that goes on after each.
#[derive(Default)]
pub struct Stops {
    last_fault: String,
}

impl Stops {
    pub fn report(&mut self, stop: Stop) -> Outcome {
        match stop {
            Stop::CompileError { target, messages, advice } => {
                say(verdict::compile_error(&target, &messages));
                advise(&advice);
                Outcome::Failure
            }
            Stop::Fault(Error(fault)) => {
                // A missing compiler need not be reported once per problem.
                if fault != self.last_fault {
                    complain(&fault);
                }
                self.last_fault = fault;
                Outcome::Fault
            }
        }
    }
}

/// A command for this harness, called as it was this time, ready for a shell.
pub fn command_line(words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> String {
    let safe = |word: &OsStr| safe_name(word.as_encoded_bytes());
    let harness = std::env::args_os().next().unwrap_or("harness".into());
    let is_under_cargo = std::env::var_os("CARGO_PKG_NAME").is_some_and(|name| name == "harness");
    let mut line =
        if is_under_cargo { "cargo harness".into() } else { os::quote_program(&safe(&harness)) };
    for word in words.into_iter().filter(|word| !word.as_ref().is_empty()) {
        line += &format!(" {}", os::quote(&safe(word.as_ref())));
    }
    line
}
