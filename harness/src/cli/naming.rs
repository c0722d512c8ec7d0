//! Finds the programs among the operands, and the problem in a program's name.

use super::{Call, Programs, Selection};
use crate::base::files::{natural_order, read_text};
use crate::base::{bail, Result, ShortPath};
use crate::judge::Language;
use crate::os;
use crate::problem::{folder, Evidence, Label, Name};
use crate::report::{self, command_line, folder::NotRun};
use crate::target::{label_of, problem_named};
use std::collections::HashSet;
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
    for operand in &mut call.arguments.operands {
        if let Some(name) = problem_named(&operand.to_string_lossy()) {
            *operand = name.to_string().into();
        }
    }
    if call.command.programs != Programs::None && call.options.source.is_none() {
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
        ([only], true) => call.options.source = Some(only.clone()),
        ([first, second, ..], _) if command.programs != Programs::Many => {
            let [first, second] = [first, second].map(|path| path.display());
            bail!("`{}` takes one program, but got both {first} and {second}", command.name)
        }
        _ => call.programs = Some(select(call, sources, &folders)?),
    }
    Ok(())
}

/// The sources in a folder, each with what its path says.
pub fn labelled_sources(call: &Call, folder: &Path) -> Result<Vec<(PathBuf, Label)>> {
    let contents = folder::contents_of(folder)?;
    report::folder::unread(&contents.unread);
    let with_label = |file: PathBuf| {
        let label = label(call, &file).unwrap_or_default();
        (file, label)
    };
    Ok(contents.sources.into_iter().map(with_label).collect())
}

/// A file is run if the user named it or gave its number, or if its name vouches for it.
fn select(call: &Call, named: Vec<PathBuf>, folders: &[PathBuf]) -> Result<Selection> {
    let given = given_problems(call);
    let mut selection = Selection::default();
    let mut found = Vec::new();
    for folder in folders {
        found.extend(labelled_sources(call, folder)?);
    }
    for file in named {
        match (problem_of(call, &file), &given[..]) {
            (_, [only]) => selection.programs.push((file, Ok(only.clone()))),
            (Ok(None), []) if call.options.for_one_problem().is_some() => {
                selection.programs.push((file, Ok(Name::default())));
            }
            (Ok(Some(name)), []) => selection.programs.push((file, Ok(name))),
            (Err(fault), []) => selection.programs.push((file, Err(fault))),
            (Ok(None), []) => selection.not_run.push(NotRun { file, problem: None }),
            _ => found.push((file.clone(), label(call, &file)?)),
        }
    }
    for name in &given {
        let files = programs_for(name, &found);
        selection.programs.extend(files.into_iter().map(|file| (file, Ok(name.clone()))));
        if !selection.programs.iter().any(|(_, own)| own.as_ref().is_ok_and(|own| own == name)) {
            selection.missing.push(name.clone());
        }
    }
    found.sort_by_key(|(_, label)| {
        label.problems.len() != 1 || label.evidence == Evidence::Contrary
    });
    for (file, mut label) in found.into_iter().filter(|_| given.is_empty()) {
        match label.evidence {
            Evidence::Vouched => selection.programs.push((file, Ok(label.problems.remove(0)))),
            Evidence::Guess => {
                selection.not_run.push(NotRun { file, problem: label.problems.pop() })
            }
            Evidence::Contrary => selection.not_run.push(NotRun { file, problem: None }),
        }
    }
    let mut seen = HashSet::new();
    let mut is_new = |file: &Path| seen.insert(os::real_path(file).unwrap_or(file.into()));
    selection.programs.retain(|(file, _)| is_new(file));
    selection.not_run.retain(|source| is_new(&source.file));
    selection
        .programs
        .sort_by_cached_key(|(_, name)| name.as_ref().ok().map(|name| natural_order(name)));
    Ok(selection)
}

fn given_problems(call: &Call) -> Vec<Name> {
    call.arguments.operands.iter().map(|operand| Name::new(operand.to_string_lossy())).collect()
}

/// The user gave the problem, so a guess is enough. Another judge's file comes last.
fn programs_for(name: &Name, sources: &[(PathBuf, Label)]) -> Vec<PathBuf> {
    let mut found =
        Vec::from_iter(sources.iter().filter(|(_, label)| label.problems.contains(name)));
    if found.iter().any(|(_, label)| label.evidence != Evidence::Contrary) {
        found.retain(|(_, label)| label.evidence != Evidence::Contrary);
    }
    found.into_iter().map(|(file, _)| file.clone()).collect()
}

pub fn no_program_for(call: &Call, name: &Name) -> String {
    let example = command_line([call.command.name, name, "mine.py"]);
    format!("found no program for {name} here; name one, as in\n  `{example}`")
}

/// Outside a workspace, a problem's number stands for its one program in the current folder.
fn programs_of_the_named_problems(call: &Call) -> Result<Vec<PathBuf>> {
    let mut names = given_problems(call);
    names.retain(|name| problem_named(name).is_some());
    if names.is_empty() || call.workspace.is_some() || call.command.programs == Programs::Optional {
        return Ok(Vec::new());
    }
    let sources = labelled_sources(call, ".".as_ref())?;
    let find = |name: &Name| match &programs_for(name, &sources)[..] {
        [only] => Ok(only.clone()),
        [] => bail!("{}", no_program_for(call, name)),
        several => {
            let command = |file: &PathBuf| {
                format!(
                    "\n  {}",
                    command_line([call.command.name.as_ref(), name.as_ref(), file.as_os_str()])
                )
            };
            let commands = String::from_iter(several.iter().take(NAMED_PROGRAMS).map(command));
            bail!("{} programs here are for {name}; name one:{commands}", several.len())
        }
    };
    names.iter().map(find).collect()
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
    problem_named(&name).is_some() || is_in_workspace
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

pub fn label(call: &Call, file: &Path) -> Result<Label> {
    let whole = os::real_path(file).unwrap_or(file.into());
    let mut label = label_of(&whole.with_file_name(file.file_name().unwrap_or_default()));
    // A crate's header knows better than its folder's name.
    if let Some(problem) =
        call.workspace.as_ref().and_then(|workspace| workspace.problem_at(&whole))
    {
        let own = label_of(file.file_name().unwrap_or_default().as_ref());
        let of_the_crate = Label { problems: vec![problem?.name], evidence: Evidence::Vouched };
        label = if own.problems.is_empty() { of_the_crate } else { own };
    }
    Ok(label)
}

/// The problem of a source that the user named, if its path gives one.
pub fn problem_of(call: &Call, file: &Path) -> Result<Option<Name>> {
    let Label { mut problems, evidence } = label(call, file)?;
    match &problems[..] {
        _ if evidence == Evidence::Contrary => Ok(None),
        [first, other, ..] => {
            let command =
                command_line([call.command.name.as_ref(), first.as_ref(), file.as_os_str()]);
            bail!(
                "is {} for {first} or for {other}? Give the number, as in\n  {command}",
                ShortPath(file)
            )
        }
        _ => Ok(problems.pop()),
    }
}
