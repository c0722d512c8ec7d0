//! The words of `--help`.

use super::flags::AnyFlag;
use super::{Command, COMMANDS};
use crate::report::text::{indent, table};

pub fn overview() -> String {
    let row = |command: &Command| vec![command.name.into(), command.summary.into()];
    let commands = indent(&table(&COMMANDS.map(row)));
    format!(
        "Examples:
  harness                        judge the workspace's solutions
  harness stress 1912 mine.py    find a small input on which mine.py is wrong
  harness copy 1912 mine.py      judge it, and put it on the clipboard

Judges Baekjoon solutions, and finds the inputs on which they are wrong.

Usage: harness [COMMAND] [PROBLEM...] [SOURCE] [FLAGS]

Commands:
{commands}

PROBLEM is a judge number, a variant or a crate's folder. It may be left out
where SOURCE or its folder has the number in its name.
Every command has its own --help. --version prints the version.
Exit status: 0 all accepted, 1 a program failed, 2 a faulty call, file or setup."
    )
}

pub fn page(command: &Command) -> String {
    let Command { name, usage, summary, details, examples, .. } = command;
    let row = |flag: &&dyn AnyFlag| vec![flag.text().usage(), flag.text().help.into()];
    let mut flags: Vec<_> = command.flags.concat().iter().map(row).collect();
    flags.push(vec!["--help".into(), "show this page".into()]);
    format!(
        "Examples:\n{}\n\n{summary}.\n\nUsage: {}\n\n{details}\n\nFlags:\n{}",
        indent(examples),
        format!("harness {name} {usage}").trim_end(),
        indent(&table(&flags)),
    )
}
