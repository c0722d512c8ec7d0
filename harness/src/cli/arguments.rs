//! Sorts the command line's words into a command, operands and flags.

use super::flags::*;
use super::{Command, COMMANDS, DEFAULT_COMMAND};
use crate::base::{bail, About, Result};
use crate::os;
use std::ffi::{OsStr, OsString};

pub enum Request {
    Command(&'static Command, Arguments),
    Help(Option<&'static Command>),
    Version,
}

#[derive(Default)]
pub struct Arguments {
    pub operands: Vec<OsString>,
    /// The first operand, if no command was named and it may be a slip for one.
    pub slip: Option<(OsString, &'static Command)>,
    /// Neither a command nor an operand was given.
    pub is_bare: bool,
    /// Each flag's name, with its value as typed.
    given: Vec<(&'static str, OsString)>,
}

pub fn parse(words: &[OsString]) -> Result<Request> {
    let has = |names: [&str; 2]| words.iter().any(|word| names.iter().any(|name| word == name));
    if has(["--help", "-h"]) || words.first().is_some_and(|word| word == "help") {
        return Ok(Request::Help(words.iter().find_map(|word| command_named(word))));
    } else if has(["--version", "-V"]) {
        return Ok(Request::Version);
    }

    let mut arguments = Arguments::default();
    let mut words = words.iter();
    while let Some(word) = words.next() {
        if word == "--" {
            arguments.operands.extend(words.by_ref().cloned());
        } else if word.len() > 1 && word.as_encoded_bytes().starts_with(b"-") {
            arguments.read_flag(word, &mut words)?;
        } else {
            arguments.operands.push(word.clone());
        }
    }

    arguments.is_bare = arguments.operands.is_empty() && !arguments.has(SOURCE);
    let named = arguments.operands.first().and_then(|word| command_named(word));
    if named.is_some() {
        arguments.operands.remove(0);
    } else if let Some(word) = arguments.operands.first() {
        let typed = word.to_string_lossy().to_lowercase();
        let meant = COMMANDS.into_iter().find(|command| is_a_slip_for(&typed, command.name));
        arguments.slip = meant.map(|command| (word.clone(), command));
    }
    Ok(Request::Command(named.unwrap_or(DEFAULT_COMMAND), arguments))
}

/// Whether one letter is missing, added or wrong, or two have changed places.
fn is_a_slip_for(typed: &str, name: &str) -> bool {
    let (typed, name) = (typed.as_bytes(), name.as_bytes());
    let same = typed.iter().zip(name).take_while(|(one, other)| one == other).count();
    let (typed, name) = (&typed[same..], &name[same..]);
    let is_a_swap = matches!((typed, name), ([a, b, rest @ ..], [c, d, others @ ..]) if (a, b, rest) == (d, c, others));
    is_a_swap
        || [(0, 1), (1, 0), (1, 1)].into_iter().any(|(one, other)| {
            typed.get(one..).is_some_and(|rest| Some(rest) == name.get(other..))
        })
}

pub fn command_named(word: &OsStr) -> Option<&'static Command> {
    COMMANDS.into_iter().find(|command| word.eq_ignore_ascii_case(command.name))
}

pub fn lists(flags: &[&dyn AnyFlag], name: &str) -> bool {
    flags.iter().any(|flag| flag.text().name == name)
}

impl Arguments {
    pub fn refuse_foreign_flags(&self, command: &Command) -> Result<()> {
        let name = command.name;
        let taken = command.flags.concat();
        if let Some((flag, _)) = self.given.iter().find(|(flag, _)| !lists(&taken, flag)) {
            bail!("{flag} does not apply to `{name}`; see `harness {name} --help`");
        }
        Ok(())
    }

    pub fn all<T>(&self, flag: Flag<T>) -> Vec<T> {
        let values = self.given.iter().filter(|(name, _)| *name == flag.text.name);
        values.map(|(_, value)| (flag.parse)(value).expect("checked when it was read")).collect()
    }

    pub fn get<T>(&self, flag: Flag<T>) -> Option<T> {
        self.all(flag).pop()
    }

    pub fn has(&self, flag: impl AnyFlag) -> bool {
        !self.words_of(&[&flag]).is_empty()
    }

    /// The words that gave any of these flags.
    pub fn words_of(&self, flags: &[&dyn AnyFlag]) -> Vec<OsString> {
        let wanted = self.given.iter().filter(|(name, _)| lists(flags, name));
        wanted.flat_map(|(name, value)| [name.into(), value.clone()]).collect()
    }

    fn read_flag(&mut self, word: &OsStr, rest: &mut std::slice::Iter<OsString>) -> Result<()> {
        let (name, attached) = os::split_at_equals(word);
        let name = if name == "-j" { JOBS.text.name } else { &name.to_string_lossy() };
        let mut known = COMMANDS.iter().flat_map(|command| command.flags.concat());
        let Some(flag) = known.find(|flag| flag.text().name == name) else {
            bail!("unknown flag {name}; see `harness --help`");
        };
        let text = flag.text();
        if !text.may_repeat && self.given.iter().any(|(earlier, _)| *earlier == name) {
            bail!("{name} is given twice");
        }

        let is_value = |word: &&OsString| !word.as_encoded_bytes().starts_with(b"--");
        let value = match (text.value, attached) {
            ("", None) => OsStr::new(""),
            ("", Some(_)) => bail!("{name} takes no value"),
            _ => match attached.or_else(|| Some(rest.next().filter(is_value)?)) {
                Some(value) if !value.is_empty() => value,
                _ => bail!("{name} needs a value: {}", text.usage()),
            },
        };
        self.given.push((text.name, value.into()));
        flag.validate(value).about(name)
    }
}
