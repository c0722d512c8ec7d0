//! The words of `--help`.

use super::flags::AnyFlag;
use super::{Command, COMMANDS};
use crate::report::text::{indent, table};
use std::collections::HashSet;

pub fn overview() -> String {
    let row = |command: &Command| vec![command.name.into(), command.summary.into()];
    let commands = indent(&table(&COMMANDS.map(row)));
    format!(
        "Examples:
  harness                        judge the solutions of this workspace
  harness stress 1912 mine.py    find a small input on which mine.py is wrong
  harness copy 1912 mine.py      judge it, and put it on the clipboard

Judges Baekjoon solutions, and finds the inputs on which they are wrong.

Usage: harness [COMMAND] [PROBLEM...] [SOURCE] [FLAGS]

Commands:
{commands}

PROBLEM is a judge number, a slug or title such as maze-runner, a variant or a
crate's folder. It may be left out where the name of SOURCE gives it.
Every command has its own --help. --version prints the version.
Exit status: 0 all accepted, 1 a program failed, 2 a faulty call, file or setup."
    )
}

pub fn page(command: &Command) -> String {
    let Command { name, usage, summary, details, examples, .. } = command;
    let mut shown = HashSet::new();
    let mut rows = |flags: &[&dyn AnyFlag]| {
        let texts = flags.iter().map(|flag| flag.text()).filter(|text| shown.insert(text.name));
        Vec::from_iter(texts.map(|text| vec![text.usage(), text.help.into()]))
    };
    let mut main = rows(command.flags.first().copied().unwrap_or_default());
    main.push(vec!["--help".into(), "show this page".into()]);
    let others = match &rows(&command.flags.concat())[..] {
        [] => String::new(),
        others => format!("\n\nSeldom needed:\n{}", indent(&table(others))),
    };
    format!(
        "Examples:\n{}\n\n{summary}.\n\nUsage: {}\n\n{details}\n\nFlags:\n{}{others}",
        indent(examples),
        format!("harness {name} {usage}").trim_end(),
        indent(&table(&main)),
    )
}
