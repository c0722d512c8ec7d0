//! The words of `--help`.

use crate::arguments::Flag;
use crate::commands::{Command, COMMANDS};
use crate::terminal::{indent, table};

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
    let row = |flag: &Flag| vec![flag.usage().into(), flag.text().meaning.into()];
    let mut flags: Vec<_> = command.flags.iter().map(row).collect();
    flags.push(vec!["--help".into(), "show this page".into()]);
    format!(
        "{summary}.\n\nUsage: {}\n\n{details}\n\nFlags:\n{}\n\nExamples:\n{}",
        format!("harness {name} {usage}").trim_end(),
        indent(&table(&flags)),
        indent(examples),
    )
}

struct FlagText {
    usage: &'static str,
    meaning: &'static str,
}

impl Flag {
    pub fn name(self) -> &'static str {
        self.usage().split(' ').next().unwrap_or_default()
    }

    pub fn usage(self) -> &'static str {
        self.text().usage
    }

    fn text(self) -> FlagText {
        let text = |usage, meaning| FlagText { usage, meaning };
        match self {
            Flag::Against => text("--against FILE", "also time this program; may be repeated"),
            Flag::Answer => text("--answer FILE", "its answer; optional where there is a model"),
            Flag::Case => text("--case NAME", "only this case; may be repeated"),
            Flag::Cases => text("--cases DIR", "a folder of NAME.in with NAME.out or NAME.ans"),
            Flag::Force => text("--force", "copy whatever the verdict"),
            Flag::Generator => {
                text("--generator FILE", "prints an input, given a seed as argument")
            }
            Flag::Input => text("--input FILE", "add this one input, not a page"),
            Flag::Jobs => text("--jobs N", "programs run at once (default: cores, up to 8)"),
            Flag::MemoryLimit => text("--memory-limit MB", "the memory limit"),
            Flag::Name => text("--name NAME", "its name among the golden files"),
            Flag::Output => text("--output FILE", "write the failing input to this new file"),
            Flag::Reference => text("--reference FILE", "a correct program, for --generator"),
            Flag::Rounds => text("--rounds N", "try N inputs, however long that takes"),
            Flag::Runs => text("--runs N", "timed runs per program and case"),
            Flag::Rustc => text("--rustc PATH", "the Rust compiler"),
            Flag::Save => text("--save NAME", "add the failing input to the golden files"),
            Flag::Seed => text("--seed N", "which inputs to try (default: 1)"),
            Flag::Source => {
                text("--source FILE", "a .rs, .c, .cc, .cpp or .py file, or executable")
            }
            Flag::Stdout => text("--stdout", "print the source, and the rest on stderr"),
            Flag::Step => text("--step N", "only this step; 0 is the start"),
            Flag::TimeLimit => text("--time-limit SECONDS", "the limit on CPU time"),
        }
    }
}
