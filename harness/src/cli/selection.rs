//! Chooses the programs of a call that has several, or a folder of them.
//!
//! A file that the user named is always run. One that we found is a stranger's code until two
//! separate things say otherwise: its path names a problem, and its text reads standard input.

use super::{Call, Programs, Selection};
use crate::base::files::{natural_order, read_bytes};
use crate::base::{bail, Error, Result};
use crate::judge::Language;
use crate::os;
use crate::problem::{folder, Evidence, Label, Name};
use crate::report::{self, command_line, folder::NotRun};
use crate::target::has_no_input;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// How many of a problem's programs an error names.
const NAMED_PROGRAMS: usize = 10;

/// A source, with what its path says. One that is no solution by its text has an empty label.
pub struct Found {
    pub file: PathBuf,
    pub label: Label,
}

pub fn sources_in(call: &Call, folder: &Path) -> Result<Vec<Found>> {
    let contents = folder::contents_of(folder)?;
    report::folder::unread(&contents.unread);
    let mut found = Vec::new();
    for file in contents.sources {
        let mut label = call.label(&file).unwrap_or_default();
        if !label.problems.is_empty() && !reads_standard_input(&file) {
            label.problems.retain(has_no_input);
        }
        if label.problems.is_empty() {
            label = Label::default();
        }
        found.push(Found { file, label });
    }
    Ok(found)
}

fn reads_standard_input(file: &Path) -> bool {
    let (Some(language), Ok(bytes)) = (Language::of(file), read_bytes(file)) else { return false };
    language.reads_standard_input(&String::from_utf8_lossy(&bytes))
}

pub fn select(call: &Call, named: Vec<PathBuf>, folders: &[PathBuf]) -> Result<Selection> {
    let given = given_problems(call);
    let mut selection = Selection::default();
    let mut found = Vec::new();
    for folder in folders {
        found.extend(sources_in(call, folder)?);
    }
    for file in named {
        let problem = problem_of_a_named_file(call, &file, &given);
        selection.programs.push((file, problem));
    }
    if given.is_empty() {
        take_the_plain_ones(&mut selection, found);
    } else {
        take_those_for(&mut selection, &given, &found);
    }

    let mut seen = HashSet::new();
    let mut is_new = |file: &Path| seen.insert(os::real_path(file).unwrap_or(file.into()));
    selection.programs.retain(|(file, _)| is_new(file));
    selection.not_run.retain(|source| is_new(&source.file));
    selection.programs.sort_by_cached_key(|(_, name)| name.as_deref().ok().map(natural_order));
    Ok(selection)
}

fn problem_of_a_named_file(call: &Call, file: &Path, given: &[Name]) -> Result<Name> {
    if let [only] = given {
        return Ok(only.clone());
    }
    let mut problems = call.label(file)?.problems;
    problems.retain(|name| given.contains(name));
    if let [only] = &problems[..] {
        return Ok(only.clone());
    }
    match call.problem_of(file)? {
        Some(name) => Ok(name),
        None if call.options.flag_for_one_problem.is_some() => Ok(Name::default()),
        None => Err(Error(call.names_no_problem(file))),
    }
}

fn take_the_plain_ones(selection: &mut Selection, found: Vec<Found>) {
    for Found { file, mut label } in found {
        match label.evidence {
            Evidence::Plain => selection.programs.push((file, Ok(label.problems.remove(0)))),
            Evidence::Guess => {
                selection.not_run.push(NotRun { file, problem: label.problems.pop() })
            }
            Evidence::Contrary => selection.not_run.push(NotRun { file, problem: None }),
        }
    }
    selection.not_run.sort_by_key(|source| source.problem.is_none());
}

fn take_those_for(selection: &mut Selection, given: &[Name], found: &[Found]) {
    for name in given {
        for file in programs_for(name, found) {
            selection.programs.push((file, Ok(name.clone())));
        }
        if !selection.programs.iter().any(|(_, own)| own.as_ref().is_ok_and(|own| own == name)) {
            selection.missing.push(name.clone());
        }
    }
}

fn given_problems(call: &Call) -> Vec<Name> {
    call.arguments.operands.iter().map(|operand| Name::new(operand.to_string_lossy())).collect()
}

/// The user gave the problem, so a guess is enough. Another judge's file comes last.
fn programs_for(name: &Name, sources: &[Found]) -> Vec<PathBuf> {
    let mut found = Vec::from_iter(sources.iter().filter(|it| it.label.problems.contains(name)));
    if found.iter().any(|source| source.label.evidence != Evidence::Contrary) {
        found.retain(|source| source.label.evidence != Evidence::Contrary);
    }
    found.into_iter().map(|source| source.file.clone()).collect()
}

pub fn no_program_for(call: &Call, name: &Name) -> String {
    let example = command_line([call.command.name, name, "mine.py"]);
    format!("found no program for {name} here; name one, as in\n  `{example}`")
}

/// Outside a workspace, a problem's number stands for its one program in the current folder.
pub fn programs_of_the_named_problems(call: &Call) -> Result<Vec<PathBuf>> {
    let mut names = given_problems(call);
    names.retain(|name| call.catalogue.problem_named(name).is_some());
    if names.is_empty() || call.workspace.is_some() || call.command.programs == Programs::Optional {
        return Ok(Vec::new());
    }
    let sources = sources_in(call, ".".as_ref())?;
    let mut programs = Vec::new();
    for name in &names {
        match &programs_for(name, &sources)[..] {
            [only] => programs.push(only.clone()),
            [] => bail!("{}", no_program_for(call, name)),
            several => {
                let mut fault =
                    format!("{} programs here are for {name}; name one:", several.len());
                for file in several.iter().take(NAMED_PROGRAMS) {
                    let words = [call.command.name.as_ref(), name.as_ref(), file.as_os_str()];
                    fault += &format!("\n  {}", command_line(words));
                }
                return Err(Error(fault));
            }
        }
    }
    Ok(programs)
}
