//! The words of `--help`.

use super::flags::AnyFlag;
use super::{Command, COMMANDS};
use crate::report::text::{indent, table};

pub fn overview() -> String {
    let row = |command: &Command| vec![command.name.into(), command.summary.into()];
    let commands = indent(&table(&COMMANDS.map(row)));
    format!(
        "Judges Baekjoon solutions against golden files, and finds small inputs on which
they are wrong.

Usage: harness [COMMAND] [PROBLEM...] [FLAGS]

Commands:
{commands}

PROBLEM is a judge number, a variant or a crate's folder.
Every command has its own --help. --version prints the version.
Exit status: 0 all accepted, 1 a program failed, 2 a faulty call, file or set-up.

Examples:
  harness
  harness stress 20056 --source mine.cpp"
    )
}

pub fn page(command: &Command) -> String {
    let Command { name, usage, summary, details, examples, .. } = command;
    let row = |flag: &&dyn AnyFlag| vec![flag.text().usage(), flag.text().help.into()];
    let mut flags: Vec<_> = command.flags.concat().iter().map(row).collect();
    flags.push(vec!["--help".into(), "show this page".into()]);
    format!(
        "{summary}.\n\nUsage: {}\n\n{details}\n\nFlags:\n{}\n\nExamples:\n{}",
        format!("harness {name} {usage}").trim_end(),
        indent(&table(&flags)),
        indent(examples),
    )
}
