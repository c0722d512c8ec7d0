//! Sorts a call's operands into problems, programs and files to read.

use super::selection::{programs_of_the_named_problems, select};
use super::{Call, Programs};
use crate::base::files::read_text;
use crate::base::{bail, Result, ShortPath};
use crate::judge::Language;
use crate::os;
use crate::problem::KIT_HERE;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

/// Leaves the problems, and any file to read, as the operands.
pub fn sort_operands(call: &mut Call) -> Result<()> {
    if let Some((word, meant)) = &call.arguments.slip {
        if !call.is_a_problem(word) && !Path::new(word).exists() {
            bail!("unknown command {word:?}. Did you mean `{}`?", meant.name);
        }
    }
    call.arguments.refuse_foreign_flags(call.command)?;
    let mut operands = std::mem::take(&mut call.arguments.operands);
    for operand in &mut operands {
        match call.catalogue.problem_named(&operand.to_string_lossy()) {
            Some(name) => *operand = name.to_string().into(),
            None => refuse_half_a_title(call, operand)?,
        }
    }
    call.arguments.operands = operands;
    if call.command.programs != Programs::None && call.options.source.is_none() {
        take_programs(call)?;
    }
    if !call.command.operands.contains(&call.arguments.operands.len()) {
        let (name, usage) = (call.command.name, call.command.usage);
        bail!("wrong number of arguments; usage: harness {name} {usage}");
    }
    Ok(())
}

/// Any word may name a problem whose kit or cases the user supplies.
fn refuse_half_a_title(call: &Call, operand: &OsStr) -> Result<()> {
    let path = Path::new(operand);
    let is_supplied = call.options.flag_for_one_problem.is_some() || Path::new(KIT_HERE).is_dir();
    if is_supplied || path.exists() || path.extension().is_some() {
        return Ok(());
    }
    let word = operand.to_string_lossy();
    match call.did_you_mean(&word) {
        Some(question) => bail!("unknown problem {word:?}. {question}"),
        None => Ok(()),
    }
}

fn take_programs(call: &mut Call) -> Result<()> {
    let command = call.command;
    let (mut sources, mut folders) = (Vec::new(), Vec::new());
    for operand in std::mem::take(&mut call.arguments.operands) {
        let path = PathBuf::from(&operand);
        let is_a_path = path.extension().is_some() || path.components().count() > 1;
        if call.is_a_problem(&operand) {
            call.arguments.operands.push(operand);
        } else if path.is_dir() && command.programs == Programs::Many {
            folders.push(path);
        } else if is_a_program(call, &path) {
            sources.push(path);
        } else if is_a_path && !path.exists() && !command.takes_input {
            bail!("{}: no such file", ShortPath(&path));
        } else {
            call.arguments.operands.push(operand);
        }
    }
    if sources.is_empty() && folders.is_empty() {
        sources = programs_of_the_named_problems(call)?;
        let names_nothing = call.arguments.operands.is_empty() && call.workspace.is_none();
        if names_nothing && command.programs == Programs::Many {
            folders.push(".".into());
        }
    }
    match (&sources[..], folders.is_empty()) {
        ([], true) => {}
        ([only], true) => call.options.source = Some(only.clone()),
        ([first, second, ..], _) if command.programs != Programs::Many => {
            let [first, second] = [first, second].map(|path| path.display());
            bail!("`{}` takes one program, but got both {first} and {second}", command.name)
        }
        _ => call.programs = Some(select(call, sources, &folders)?),
    }
    Ok(())
}

fn is_a_program(call: &Call, path: &Path) -> bool {
    if Language::of(path).is_some() {
        true
    } else if call.command.takes_input {
        // Some file systems mark an input as executable.
        os::is_executable(path) && read_text(path).is_err()
    } else {
        path.is_file()
    }
}

/// Sorts the operands of `[PROBLEM] [FILE]`. A problem's name wins over a file's.
pub fn problem_and_file(call: &Call) -> (Option<&OsString>, Option<&OsString>) {
    let operands = &call.arguments.operands;
    if let [only] = &operands[..] {
        let path = Path::new(only);
        let is_a_file = only == "-" || path.is_file() || path.extension().is_some();
        if is_a_file && !call.is_a_problem(only) {
            return (None, Some(only));
        }
    }
    (operands.first(), operands.get(1))
}
