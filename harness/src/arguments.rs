//! The command line, as typed values.

use crate::commands::{Command, COMMANDS, DEFAULT_COMMAND};
use crate::error::{bail, About, Result};
use crate::header::{parse_megabytes, parse_seconds};
use crate::judge::{supervisor, Limits};
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;
use std::time::Duration;

const MAX_JOBS: usize = 256;

pub enum Call {
    Command(&'static Command, Box<Arguments>),
    Help(Option<&'static Command>),
    Version,
    Supervise(PathBuf),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Flag {
    Against,
    Answer,
    Case,
    Cases,
    Force,
    Generator,
    Input,
    Jobs,
    MemoryLimit,
    Name,
    Output,
    Reference,
    Rounds,
    Runs,
    Rustc,
    Save,
    Seed,
    Source,
    Stdout,
    Step,
    TimeLimit,
}

#[derive(Default)]
pub struct Arguments {
    pub operands: Vec<OsString>,
    pub against: Vec<PathBuf>,
    pub answer: Option<PathBuf>,
    pub case_names: Vec<OsString>,
    pub cases: Option<PathBuf>,
    pub force: bool,
    pub generator: Option<PathBuf>,
    pub input: Option<PathBuf>,
    pub jobs: Option<usize>,
    pub memory_mib: Option<u64>,
    pub name: Option<OsString>,
    pub output: Option<PathBuf>,
    pub reference: Option<PathBuf>,
    pub rounds: Option<usize>,
    pub runs: Option<usize>,
    pub rustc: Option<PathBuf>,
    pub save: Option<OsString>,
    pub seed: Option<u64>,
    pub source: Option<PathBuf>,
    pub stdout: bool,
    pub step: Option<usize>,
    pub time: Option<Duration>,
    /// As typed, for printing commands that repeat this one.
    given: Vec<(Flag, OsString)>,
}

pub fn parse(words: &[OsString]) -> Result<Call> {
    let has = |names: [&str; 2]| words.iter().any(|word| names.iter().any(|name| word == name));
    match words {
        [first, folder] if first == supervisor::ARGUMENT => {
            return Ok(Call::Supervise(folder.into()))
        }
        _ if has(["--help", "-h"]) || words.first().is_some_and(|word| word == "help") => {
            return Ok(Call::Help(words.iter().find_map(|word| command_named(word))))
        }
        _ if has(["--version", "-V"]) => return Ok(Call::Version),
        _ => {}
    }

    let mut arguments = Arguments::default();
    let mut words = words.iter();
    while let Some(word) = words.next() {
        if word == "--" {
            arguments.operands.extend(words.by_ref().cloned());
        } else if word.len() > 1 && word.as_bytes().starts_with(b"-") {
            arguments.read_flag(word, &mut words)?;
        } else {
            arguments.operands.push(word.clone());
        }
    }

    let named = arguments.operands.first().and_then(|word| command_named(word));
    if named.is_some() {
        arguments.operands.remove(0);
    }
    let command = named.unwrap_or(DEFAULT_COMMAND);
    let name = command.name;
    let mut flags = arguments.given.iter().map(|(flag, _)| flag);
    if let Some(flag) = flags.find(|flag| !command.flags.contains(flag)) {
        bail!("{} does not apply to `{name}`; see `harness {name} --help`", flag.name());
    }
    if !command.operands.contains(&arguments.operands.len()) {
        bail!("wrong number of arguments; usage: harness {name} {}", command.usage);
    }
    Ok(Call::Command(command, Box::new(arguments)))
}

fn command_named(word: &OsStr) -> Option<&'static Command> {
    COMMANDS.into_iter().find(|command| word.eq_ignore_ascii_case(command.name))
}

impl Arguments {
    /// The limits, with those that the flags replace.
    pub fn limits_over(&self, limits: Limits) -> Limits {
        Limits {
            time: self.time.unwrap_or(limits.time),
            memory_mib: self.memory_mib.unwrap_or(limits.memory_mib),
        }
    }

    /// The words that gave those of `flags` that were given.
    pub fn repeat(&self, flags: &[Flag]) -> Vec<OsString> {
        let wanted = self.given.iter().filter(|(flag, _)| flags.contains(flag));
        wanted.flat_map(|(flag, value)| [flag.name().into(), value.clone()]).collect()
    }

    fn read_flag(&mut self, word: &OsStr, rest: &mut std::slice::Iter<OsString>) -> Result<()> {
        let mut parts = word.as_bytes().splitn(2, |&byte| byte == b'=').map(OsStr::from_bytes);
        let name = parts.next().unwrap_or(word).to_string_lossy();
        let name = if name == "-j" { Flag::Jobs.name() } else { &name };
        let mut known = COMMANDS.iter().flat_map(|command| command.flags);
        let Some(&flag) = known.find(|flag| flag.name() == name) else {
            bail!("unknown flag {name}; see `harness --help`");
        };
        let may_repeat = matches!(flag, Flag::Against | Flag::Case);
        if !may_repeat && self.given.iter().any(|(earlier, _)| *earlier == flag) {
            bail!("{name} is given twice");
        }

        let value = match (flag, parts.next()) {
            (Flag::Force | Flag::Stdout, None) => OsStr::new(""),
            (Flag::Force | Flag::Stdout, Some(_)) => bail!("{name} takes no value"),
            (_, attached) => {
                let is_value = |word: &&OsString| !word.as_bytes().starts_with(b"--");
                let value = attached.or_else(|| Some(rest.next().filter(is_value)?));
                match value {
                    Some(value) if !value.is_empty() => value,
                    _ => bail!("{name} needs a value: {}", flag.usage()),
                }
            }
        };
        self.given.push((flag, value.into()));
        self.set(flag, value).about(name)
    }

    fn set(&mut self, flag: Flag, value: &OsStr) -> Result<()> {
        let text = &value.to_string_lossy();
        match flag {
            Flag::Against => self.against.push(value.into()),
            Flag::Answer => self.answer = Some(value.into()),
            Flag::Case => self.case_names.push(value.into()),
            Flag::Cases => self.cases = Some(value.into()),
            Flag::Force => self.force = true,
            Flag::Generator => self.generator = Some(value.into()),
            Flag::Input => self.input = Some(value.into()),
            Flag::Jobs => self.jobs = Some(whole_number(text, 1)?.min(MAX_JOBS)),
            Flag::MemoryLimit => self.memory_mib = Some(parse_megabytes(text)?),
            Flag::Name => self.name = Some(value.into()),
            Flag::Output => self.output = Some(value.into()),
            Flag::Reference => self.reference = Some(value.into()),
            Flag::Rounds => self.rounds = Some(whole_number(text, 1)?),
            Flag::Runs => self.runs = Some(whole_number(text, 1)?),
            Flag::Rustc => self.rustc = Some(value.into()),
            Flag::Save => self.save = Some(value.into()),
            Flag::Seed => self.seed = Some(whole_number(text, 0)? as u64),
            Flag::Source => self.source = Some(value.into()),
            Flag::Stdout => self.stdout = true,
            Flag::Step => self.step = Some(whole_number(text, 0)?),
            Flag::TimeLimit => self.time = Some(parse_seconds(text)?),
        }
        Ok(())
    }
}

fn whole_number(text: &str, least: usize) -> Result<usize> {
    match text.trim().parse() {
        Ok(number) if number >= least => Ok(number),
        _ => bail!("expected a whole number from {least} up to 2^64 - 1, found {text:?}"),
    }
}
