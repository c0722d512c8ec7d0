//! Finds the programs among the operands, and the problem in a program's name.

use super::call::Found;
use super::flags::*;
use super::{Call, Programs};
use crate::base::files::read_text;
use crate::base::{bail, Result, ShortPath};
use crate::judge::Language;
use crate::os;
use crate::problem::{folder, number};
use crate::target::is_a_problems_name;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

/// How many of a problem's programs an error names.
const NAMED_PROGRAMS: usize = 10;

/// Leaves the problems, and any file to read, as the operands.
pub fn sort_operands(call: &mut Call) -> Result<()> {
    if let Some((word, meant)) = &call.arguments.slip {
        if !names_a_problem(call, word) && !Path::new(word).exists() {
            bail!("unknown command {word:?}. Did you mean `{}`?", meant.name);
        }
    }
    call.arguments.refuse_foreign_flags(call.command)?;
    if call.command.programs != Programs::None && !call.arguments.has(SOURCE) {
        take_programs(call)?;
    }
    if !call.command.operands.contains(&call.arguments.operands.len()) {
        bail!(
            "wrong number of arguments; usage: harness {} {}",
            call.command.name,
            call.command.usage
        );
    }
    Ok(())
}

fn take_programs(call: &mut Call) -> Result<()> {
    let command = call.command;
    let (mut sources, mut folders) = (Vec::new(), Vec::new());
    for operand in std::mem::take(&mut call.arguments.operands) {
        let path = PathBuf::from(&operand);
        let is_a_path = path.extension().is_some() || path.components().count() > 1;
        if names_a_problem(call, &operand) {
            call.arguments.operands.push(operand);
        } else if path.is_dir() && command.programs == Programs::Many {
            folders.push(path);
        } else if is_source(call, &operand) {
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
        folders.extend((names_nothing && command.programs == Programs::Many).then(|| ".".into()));
    }
    match (&sources[..], folders.is_empty()) {
        ([], true) => {}
        ([only], true) => call.arguments.set_source(only),
        ([first, second, ..], _) if command.programs != Programs::Many => {
            let [first, second] = [first, second].map(|path| path.display());
            bail!("`{}` takes one program, but got both {first} and {second}", command.name)
        }
        _ => {
            let mut programs =
                Vec::from_iter(sources.into_iter().map(|file| Found { file, is_an_operand: true }));
            for folder in folders {
                let files = folder::sources_in(&folder)?.into_iter();
                programs.extend(files.map(|file| Found { file, is_an_operand: false }));
            }
            call.programs = Some(programs);
        }
    }
    Ok(())
}

/// Outside a workspace, a problem's number stands for its one program in the current folder.
fn programs_of_the_named_problems(call: &Call) -> Result<Vec<PathBuf>> {
    let operands = call.arguments.operands.iter().map(|operand| operand.to_string_lossy());
    let numbers = Vec::<u32>::from_iter(operands.flat_map(|name| name.parse()));
    if numbers.is_empty() || call.workspace.is_some() || call.command.programs == Programs::Optional
    {
        return Ok(Vec::new());
    }
    let sources = folder::sources_in(".".as_ref())?;
    let find = |&number: &u32| {
        let is_for_it =
            |file: &&PathBuf| matches!(number_of(call, file), Ok(Some(own)) if own == number);
        match Vec::from_iter(sources.iter().filter(is_for_it))[..] {
            [only] => Ok(only.clone()),
            [] => bail!("no program here has {number} in its name; name one, as in\n  `harness {} {number} mine.py`", call.command.name),
            ref several => {
                let names = several.iter().take(NAMED_PROGRAMS).map(|file| format!("\n  {}", ShortPath(file)));
                bail!("{} programs here are for {number}; name one:{}", several.len(), String::from_iter(names))
            }
        }
    };
    numbers.iter().map(find).collect()
}

fn is_source(call: &Call, operand: &OsStr) -> bool {
    let path = Path::new(operand);
    // Some file systems mark an input as executable.
    let is_program = || match call.command.takes_input {
        true => os::is_executable(path) && read_text(path).is_err(),
        false => path.is_file(),
    };
    Language::of(path).is_some() || is_program()
}

pub fn names_a_problem(call: &Call, operand: &OsStr) -> bool {
    let name = operand.to_string_lossy();
    let is_in_workspace = call
        .workspace
        .as_ref()
        .is_some_and(|workspace| !matches!(workspace.lookup(operand), Ok(None)));
    is_a_problems_name(&name) || is_in_workspace
}

/// Sorts the operands of `[PROBLEM] [FILE]`. A problem's name wins over a file's.
pub fn problem_and_file(call: &Call) -> (Option<&OsString>, Option<&OsString>) {
    let is_file =
        |path: &Path| path.as_os_str() == "-" || path.is_file() || path.extension().is_some();
    match &call.arguments.operands[..] {
        [only] if !names_a_problem(call, only) && is_file(only.as_ref()) => (None, Some(only)),
        operands => (operands.first(), operands.get(1)),
    }
}

/// The problem that the source's name or its folder gives, if either does.
pub fn number_of(call: &Call, file: &Path) -> Result<Option<u32>> {
    let whole = os::real_path(file).unwrap_or(file.into());
    let problem = call.workspace.as_ref().and_then(|workspace| workspace.problem_at(&whole));
    if problem.is_none() && number::is_for_another_judge(&whole) {
        return Ok(None);
    }
    // A crate's header knows better than its folder's name.
    let by_folder = match problem {
        Some(problem) => problem?.name.parse().ok(),
        None => number::in_folder_name(&whole),
    };
    let mut numbers =
        number::in_file_name(&whole.with_file_name(file.file_name().unwrap_or_default()))
            .into_iter()
            .chain(by_folder);
    let first = numbers.next();
    if let Some((first, other)) = first.zip(numbers.find(|&other| Some(other) != first)) {
        let file = ShortPath(file);
        let command = call.command.name;
        bail!("is {file} for {first} or for {other}? Give the number, as in `harness {command} {first} {file}`");
    }
    Ok(first)
}
