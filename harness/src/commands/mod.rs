//! One file per command.

mod add;
mod bench;
mod copy;
mod list;
mod new;
mod run;
mod stress;
mod test;
mod trace;

use crate::arguments::Flag;
use crate::error::Result;
use crate::setup::Setup;
use std::ops::RangeInclusive;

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
    /// How many it takes.
    pub operands: RangeInclusive<usize>,
    pub flags: &'static [Flag],
    pub run: fn(&Setup) -> Result<Outcome>,
}

/// The exit statuses.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Success = 0,
    /// A judged program failed.
    Failure = 1,
    /// The call, a file or the set-up is at fault.
    Fault = 2,
}
