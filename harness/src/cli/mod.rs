//! The command line. Each command has a file, which reads its options, does its work and prints.

mod add;
mod again;
mod arguments;
mod bench;
mod building;
mod call;
mod cases;
mod copy;
mod counterexample;
mod flags;
mod help;
mod list;
mod many;
mod missing;
mod naming;
mod new;
mod operands;
mod options;
mod parts;
mod run;
mod search;
mod selection;
mod stress;
mod targets;
mod test;
mod trace;

use crate::base::{bail, Result};
use crate::judge::precompile_headers;
use crate::problem::Name;
use crate::report::{self, say, Outcome, Stop};
use arguments::{Arguments, Request};
use call::Call;
use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::PathBuf;

pub const DEFAULT_COMMAND: &Command = &test::COMMAND;
pub const COMMANDS: [&Command; 9] = [
    &test::COMMAND,
    &stress::COMMAND,
    &trace::COMMAND,
    &run::COMMAND,
    &bench::COMMAND,
    &new::COMMAND,
    &add::COMMAND,
    &copy::COMMAND,
    &list::COMMAND,
];

pub struct Command {
    pub name: &'static str,
    pub usage: &'static str,
    pub summary: &'static str,
    pub details: &'static str,
    pub examples: &'static str,
    /// How many operands the command takes.
    pub operands: RangeInclusive<usize>,
    /// One of its operands may be a file to read.
    pub takes_input: bool,
    pub programs: Programs,
    /// The first group has those that a user needs most.
    pub flags: &'static [flags::FlagGroup],
    pub run: fn(&Call) -> Result<Outcome, Stop>,
}

/// How many programs a command's operands may give.
#[derive(PartialEq)]
pub enum Programs {
    None,
    /// The command has a use without one, so none is looked for.
    Optional,
    One,
    /// Several, or folders of them.
    Many,
}

/// The programs of a call that has several, or a folder of them.
#[derive(Default)]
pub struct Selection {
    /// Each with its problem, or with why that cannot be told.
    pub programs: Vec<(PathBuf, Result<Name>)>,
    /// One that may be Baekjoon's comes first.
    pub not_run: Vec<report::folder::NotRun>,
    /// The problems that were asked for, and have no program.
    pub missing: Vec<Name>,
}

pub fn run(words: &[OsString]) -> Result<Outcome, Stop> {
    crate::os::start_up(words)?;
    match arguments::parse(words)? {
        Request::Command(command, arguments) => {
            let mut call = Call::new(command, arguments)?;
            if call.arguments.is_bare && call.workspace.is_none() {
                say(help::overview());
                bail!(
                    "nothing was run; `{}` judges the programs in this folder",
                    report::command_line(["test", "."])
                );
            }
            operands::sort_operands(&mut call)?;
            let outcome = (command.run)(&call).unwrap_or_else(report::stop);
            if !crate::os::was_interrupted() {
                precompile_headers(&call.judge, || {
                    report::status("precompiling bits/stdc++.h for the next edit")
                });
            }
            report::status("");
            return Ok(outcome);
        }
        Request::Help(Some(command)) => say(help::page(command)),
        Request::Help(None) => say(help::overview()),
        Request::Version => say(concat!("harness ", env!("CARGO_PKG_VERSION"))),
    }
    Ok(Outcome::Success)
}
