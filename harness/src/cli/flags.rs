//! Every flag: its name, its help and how its value is read.

use crate::base::limits::{parse_megabytes, parse_seconds};
use crate::base::{bail, Result};
use crate::judge::{Language, PartKind};
use crate::problem::header::parse_tolerance;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::time::Duration;

pub const AGAINST: Flag<PathBuf> =
    word("--against", "FILE", "also time this program; may be repeated").repeatable();
pub const ANSWER: Flag<PathBuf> = word("--answer", "FILE", "the answer to --input");
pub const CASE: Flag<OsString> =
    word("--case", "NAME", "only this case; may be repeated").repeatable();
pub const CASES: Flag<PathBuf> =
    word("--cases", "DIR", "a folder of NAME.in with NAME.out or NAME.ans");
pub const CHECKED: Flag<()> =
    switch("--checked", "also run each input with overflow and memory checks");
pub const CHECKER: Flag<PathBuf> =
    word("--checker", "FILE", "judges an output, given the paths INPUT OUTPUT ANSWER");
pub const FORCE: Flag<()> = switch("--force", "copy whatever the verdict");
pub const FORGET: Flag<()> = switch("--forget", "first forget the inputs that programs failed on");
pub const GENERATOR: Flag<PathBuf> =
    word("--generator", "FILE", "prints an input, given a seed as argument");
pub const INPUT: Flag<PathBuf> = word("--input", "FILE", "an input of your own");
pub const JOBS: Flag<usize> =
    number::<1>("--jobs", "programs run at once (default: cores, up to 8)");
pub const KIT: Flag<PathBuf> =
    word("--kit", "DIR", "the kit (default: yours, over the public one)");
pub const LANGUAGE: Flag<&Language> =
    flag("--language", "NAME", "rust, c, c++17|20|23, java, python, pypy or node", |value| {
        Language::named(&value.to_string_lossy())
    });
pub const MEMORY_LIMIT: Flag<u64> = flag("--memory-limit", "MB", "the memory limit", |value| {
    parse_megabytes(&value.to_string_lossy())
});
pub const NAME: Flag<OsString> =
    word("--name", "NAME", "the name of --input among the golden files");
pub const NO_BOUNDS: Flag<()> = switch("--no-bounds", "skip the inputs at the statement's bounds");
pub const OUTPUT: Flag<PathBuf> =
    word("--output", "FILE", "write the failing input to this new file");
pub const REFERENCE: Flag<PathBuf> =
    word("--reference", "FILE", "a correct program, which gives the answers");
pub const ROUNDS: Flag<usize> = number::<1>("--rounds", "try N fixed and generated inputs");
pub const RUNS: Flag<usize> = number::<1>("--runs", "timed runs per program and case");
pub const RUSTC: Flag<PathBuf> = word("--rustc", "PATH", "the Rust compiler");
pub const SAVE: Flag<OsString> =
    word("--save", "NAME", "add the failing input to the golden files");
pub const SEED: Flag<usize> = number::<0>("--seed", "which inputs to try (default: 1)");
pub const SOURCE: Flag<PathBuf> =
    word("--source", "FILE", "SOURCE: .rs, .c, .cpp, .java, .py, .js or executable");
pub const STDOUT: Flag<()> = switch("--stdout", "print the source, and the rest on stderr");
pub const SHOW_RULES: Flag<()> = switch("--rules", "print the problem's rules, and nothing else");
pub const STEP: Flag<usize> = number::<0>("--step", "only this step; 0 is the start");
pub const TIME_LIMIT: Flag<Duration> =
    flag("--time-limit", "SECONDS", "the limit on CPU time", |value| {
        parse_seconds(&value.to_string_lossy())
    });
pub const TOLERANCE: Flag<f64> =
    flag("--tolerance", "NUMBER", "accept numbers within this error, such as 1e-6", |value| {
        parse_tolerance(value.to_string_lossy().trim())
    });
pub const VALIDATOR: Flag<PathBuf> =
    word("--validator", "FILE", "exits with 0 if its input is legal; lets failures shrink");

pub type FlagGroup = &'static [&'static dyn AnyFlag];

/// What every command that runs a program takes: which program, and what it is held to.
pub const PROGRAM: FlagGroup = &[&SOURCE, &LANGUAGE];
pub const RULES: FlagGroup = &[&CHECKER, &TOLERANCE, &TIME_LIMIT, &MEMORY_LIMIT, &RUSTC];
/// Where a search gets its inputs, answers and test of legality.
pub const SUPPLY: FlagGroup = &[&KIT, &GENERATOR, &REFERENCE, &VALIDATOR];
/// What sets the list of a search.
pub const SEARCH: FlagGroup = &[&CASES, &SEED, &ROUNDS, &NO_BOUNDS, &CHECKED, &FORGET, &JOBS];
/// The flags that name one program of a kit.
pub const PARTS: [(PartKind, Flag<PathBuf>); 4] = [
    (PartKind::Validator, VALIDATOR),
    (PartKind::Checker, CHECKER),
    (PartKind::Reference, REFERENCE),
    (PartKind::Generator, GENERATOR),
];

pub struct Flag<T> {
    pub text: FlagText,
    pub parse: fn(&OsStr) -> Result<T>,
}

pub struct FlagText {
    pub name: &'static str,
    /// What the help calls its value. This is empty for a flag that takes none.
    pub value: &'static str,
    pub help: &'static str,
    pub may_repeat: bool,
}

/// A flag, whatever the type of its value.
pub trait AnyFlag: Sync {
    fn text(&self) -> &FlagText;
    fn validate(&self, value: &OsStr) -> Result<()>;
}

impl<T> AnyFlag for Flag<T> {
    fn text(&self) -> &FlagText {
        &self.text
    }

    fn validate(&self, value: &OsStr) -> Result<()> {
        (self.parse)(value).map(drop)
    }
}

impl<T> Flag<T> {
    const fn repeatable(mut self) -> Self {
        self.text.may_repeat = true;
        self
    }
}

impl FlagText {
    pub fn usage(&self) -> String {
        format!("{} {}", self.name, self.value).trim_end().into()
    }
}

const fn flag<T>(
    name: &'static str,
    value: &'static str,
    help: &'static str,
    parse: fn(&OsStr) -> Result<T>,
) -> Flag<T> {
    Flag { text: FlagText { name, value, help, may_repeat: false }, parse }
}

const fn switch(name: &'static str, help: &'static str) -> Flag<()> {
    flag(name, "", help, |_| Ok(()))
}

const fn word<T: From<OsString>>(
    name: &'static str,
    value: &'static str,
    help: &'static str,
) -> Flag<T> {
    flag(name, value, help, |word| Ok(word.to_os_string().into()))
}

const fn number<const LEAST: usize>(name: &'static str, help: &'static str) -> Flag<usize> {
    flag(name, "N", help, |word| match word.to_string_lossy().trim().parse() {
        Ok(number) if number >= LEAST => Ok(number),
        _ => bail!("expected a whole number from {LEAST} up to 2^64 - 1, found {word:?}"),
    })
}
