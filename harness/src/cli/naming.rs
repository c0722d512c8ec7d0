//! Finds the source among the operands, and the problem in the source's name.

use super::arguments::lists;
use super::flags::*;
use super::Call;
use crate::base::files::read_text;
use crate::base::{bail, Result, ShortPath};
use crate::judge::Language;
use crate::os;
use crate::problem::number;
use crate::target::is_a_problems_name;
use std::ffi::{OsStr, OsString};
use std::path::Path;

pub fn sort_operands(call: &mut Call) -> Result<()> {
    let name = call.command.name;
    let operands = &call.arguments.operands;
    if lists(&call.command.flags.concat(), SOURCE.text.name) && !call.arguments.has(SOURCE) {
        let mut sources = (0..operands.len()).filter(|&index| is_source(call, &operands[index]));
        match (sources.next(), sources.next()) {
            (Some(only), None) => call.arguments.take_source(only),
            (Some(first), Some(second)) => {
                let [first, second] =
                    [first, second].map(|index| Path::new(&operands[index]).display());
                bail!("`{name}` takes one program, but got both {first} and {second}")
            }
            _ => {}
        }
    }
    if !call.command.operands.contains(&call.arguments.operands.len()) {
        bail!("wrong number of arguments; usage: harness {name} {}", call.command.usage);
    }
    Ok(())
}

fn is_source(call: &Call, operand: &OsStr) -> bool {
    let path = Path::new(operand);
    // Some file systems mark an input as executable.
    let is_program = || match call.command.takes_input {
        true => os::is_executable(path) && read_text(path).is_err(),
        false => path.is_file(),
    };
    !names_a_problem(call, operand) && (Language::of(path).is_some() || is_program())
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
pub fn name_in_source(call: &Call) -> Result<Option<OsString>> {
    let Some(file) = call.arguments.get(SOURCE) else { return Ok(None) };
    let whole = os::real_path(&file).unwrap_or(file.clone());
    let problem = call.workspace.as_ref().and_then(|workspace| workspace.problem_at(&whole));
    if problem.is_none() && number::is_for_another_judge(&whole) {
        return Ok(None);
    }
    // A crate's header knows better than its folder's name.
    let by_folder = match problem {
        Some(problem) => problem?.name.parse().ok(),
        None => number::in_folder_name(&whole),
    };
    let mut numbers = number::in_file_name(&file).into_iter().chain(by_folder);
    let first = numbers.next();
    if let Some((first, other)) = first.zip(numbers.find(|&other| Some(other) != first)) {
        let file = ShortPath(&file);
        let command = call.command.name;
        bail!("is {file} for {first} or for {other}? Give the number, as in `harness {command} {first} {file}`");
    }
    Ok(first.map(|number| number.to_string().into()))
}
