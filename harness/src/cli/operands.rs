//! From operands and flags to targets. No other file looks for a problem's crate, kit or model.

use super::flags::*;
use super::naming::name_in_source;
use super::Call;
use crate::base::limits::{Choices, DEFAULT_LIMITS};
use crate::base::{bail, Error, Result};
use crate::judge::Program;
use crate::models::Model;
use crate::os;
use crate::problem::golden::{self, Case};
use crate::problem::{number, shipped, FlagParts, Kit, Problem, Workspace};
use crate::report;
use crate::target::Target;
use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};

const NEEDS_WORKSPACE: &str =
    "this needs a workspace: a Cargo.toml with boj-* members, here or above.
  Outside one, name the problem and the program, as in
  `harness stress 1912 mine.py`.";
pub const KIT_HERE: &str = "kit";
const USERS_KITS: &str = "kits";

pub fn need_workspace(call: &Call) -> Result<&Workspace> {
    call.workspace.as_ref().ok_or(Error(NEEDS_WORKSPACE.into()))
}

/// The targets that the operands name, or all of the workspace's.
pub fn all_targets(call: &Call) -> Result<Vec<Result<Target>>> {
    Ok(named_problems(call)?.into_iter().map(|problem| target_of(call, problem?)).collect())
}

/// The target of a command that takes just one. A folder means its main problem here.
pub fn one_target(call: &Call, operand: Option<&OsString>) -> Result<Target> {
    let refusal = "which problem? Give a PROBLEM, or call this inside its crate's folder";
    target_of(call, named_or_implied(call, operand)?.ok_or(Error(refusal.into()))?)
}

/// The target of a command that needs neither a crate nor a program.
pub fn loose_target(call: &Call, name: Option<&OsString>) -> Result<Target> {
    let name = name.map(|name| name.to_string_lossy()).unwrap_or_default();
    target_of(call, Problem::without_crate(&name))
}

fn target_of(call: &Call, mut problem: Problem) -> Result<Target> {
    let arguments = &call.arguments;
    let model = Model::named(&problem.name);
    if !problem.has_crate {
        problem = Problem::without_crate(model.map_or(&problem.name, |model| model.name));
        problem.users_kit = match model.is_some() || problem.name.parse::<u32>().is_ok() {
            true => Some(Path::new(USERS_KITS).join(&problem.name)),
            false => Some(KIT_HERE.into())
                .filter(|folder: &PathBuf| folder.is_dir() && !arguments.has(KIT)),
        };
    }
    let mut shipped_kit = None;
    let mut public_kit = None;
    // A model is better than either.
    if !arguments.has(KIT) && model.is_none() {
        shipped_kit = shipped::unpack(&call.judge.cache, &problem.name)?;
        public_kit = find_public_kit(&problem);
    }
    let folders = match arguments.get(KIT) {
        Some(folder) => vec![folder],
        None => kit_folders(&problem, shipped_kit.iter().chain(&public_kit)),
    };
    let kit = read_kit(call, folders)?;
    if !problem.has_crate {
        kit.metadata_fault.clone().map_or(Ok(()), Err)?;
        let title = kit.metadata.title.as_deref().or(model.map(|model| model.title));
        problem.title = title.unwrap_or_default().into();
        problem.limits =
            kit.metadata.limits_over(model.map_or(DEFAULT_LIMITS, |model| model.limits));
        problem.per_language = kit.metadata.per_language.clone();
    }
    problem.samples = arguments.get(CASES).or(problem.samples);
    problem.tolerance = arguments.get(TOLERANCE).or(problem.tolerance).or(kit.metadata.tolerance);
    let chosen_language = arguments.get(LANGUAGE);
    let is_stand_in = false;
    let chosen_limits =
        Choices { time: arguments.get(TIME_LIMIT), memory_mib: arguments.get(MEMORY_LIMIT) };
    let cases = find_cases(call, &problem, &kit)?;
    let flag_parts = parts_in_flags(call);
    let target = Target {
        problem,
        kit,
        shipped_kit,
        public_kit,
        flag_parts,
        cases,
        model,
        chosen_language,
        chosen_limits,
        is_stand_in,
    };
    Ok(arguments.get(SOURCE).map(|file| target.solved_by(&file)).unwrap_or(target))
}

fn read_kit(call: &Call, folders: Vec<PathBuf>) -> Result<Kit> {
    let mut kit = Kit::default();
    for folder in folders {
        kit = kit.over(Kit::read(&folder)?);
    }
    for (role, flag) in PARTS {
        if let Some(path) = call.arguments.get(flag) {
            // A program's `.exe` may be left out.
            if !path.exists() {
                Program::executable(&path)?;
            }
            kit.replace(role, path);
        }
    }
    Ok(kit)
}

fn parts_in_flags(call: &Call) -> FlagParts {
    let whole_path = |flag| {
        let path = call.arguments.get(flag)?;
        os::real_path(&path).or_else(|| os::find_program(&path::absolute(path).ok()?))
    };
    let programs = PARTS.into_iter().filter_map(|(role, flag)| Some((role, whole_path(flag)?)));
    FlagParts { kit: whole_path(KIT), programs: programs.collect() }
}

fn find_cases(call: &Call, problem: &Problem, kit: &Kit) -> Result<Vec<Case>> {
    let Some(folder) = &problem.samples else { return kit.cases() };
    if call.arguments.has(CASES) {
        // `add` and `--save` create their folder.
        let may_be_new = call.arguments.has(SAVE) || call.command.name == "add";
        return if may_be_new { golden::find_if_any(folder) } else { golden::find(folder) };
    }
    let mut cases = golden::find_if_any(folder)?;
    let mut of_the_kit = kit.cases()?;
    // `new` copies a kit's cases into the crate, and they need not be judged twice.
    if !of_the_kit.is_empty() {
        let content = |case: &Case| case.read().ok().map(|case| (case.input, case.answer));
        let known: HashSet<_> = cases.iter().filter_map(content).collect();
        of_the_kit.retain(|case| content(case).is_none_or(|content| !known.contains(&content)));
    }
    cases.extend(of_the_kit);
    Ok(cases)
}

fn named_problems(call: &Call) -> Result<Vec<Result<Problem>>> {
    let operands = &call.arguments.operands[..];
    if let Some(flag) = flag_for_one_problem(call) {
        let subject =
            if flag == SOURCE.text.name { "a source".into() } else { flag.to_string_lossy() };
        let refusal = format!("{subject} needs exactly one PROBLEM; give its number");
        if operands.len() > 1 {
            bail!("{refusal}");
        }
        let problem = named_or_implied(call, operands.first())?.ok_or(Error(refusal))?;
        return Ok(vec![Ok(problem)]);
    }
    if operands.is_empty() {
        // A case's name belongs to one problem.
        if let Some(problem) = problem_here(call).filter(|_| call.arguments.has(CASE)) {
            return Ok(vec![problem]);
        }
        return need_workspace(call)?.all_problems();
    }
    let mut problems: Vec<Problem> = Vec::new();
    for operand in operands {
        for problem in resolve(call, operand)? {
            if problems.iter().all(|earlier| earlier.samples != problem.samples) {
                problems.push(problem);
            }
        }
    }
    Ok(problems.into_iter().map(Ok).collect())
}

/// A flag that was given, and makes sense for just one problem.
pub fn flag_for_one_problem(call: &Call) -> Option<OsString> {
    let about_one: FlagGroup = &[&SOURCE, &AGAINST, &CASES, &CHECKER, &INPUT];
    call.arguments.words_of(&[about_one, SUPPLY].concat()).into_iter().next()
}

fn named_or_implied(call: &Call, operand: Option<&OsString>) -> Result<Option<Problem>> {
    if let Some(operand) = operand {
        return Ok(Some(resolve(call, operand)?.remove(0)));
    }
    if let Some((name, source)) = name_in_source(call)?.zip(call.arguments.get(SOURCE)) {
        report::routine::taken_for(&name, &source);
        return Ok(Some(resolve(call, &name)?.remove(0)));
    }
    Ok(problem_here(call).transpose()?.or(call.arguments.has(SOURCE).then(Problem::default)))
}

fn problem_here(call: &Call) -> Option<Result<Problem>> {
    call.workspace.as_ref()?.problem_at(&std::env::current_dir().ok()?)
}

fn resolve(call: &Call, operand: &OsStr) -> Result<Vec<Problem>> {
    if let Some(problems) =
        call.workspace.as_ref().and_then(|workspace| workspace.lookup(operand).transpose())
    {
        return problems;
    }
    let name = operand.to_string_lossy();
    let name = name.trim();
    let is_known = Model::named(name).is_some() || name.parse::<u32>().is_ok();
    match (call.arguments.has(SOURCE), &call.workspace) {
        (true, workspace) if workspace.is_none() || is_known => {
            Ok(vec![Problem::without_crate(name)])
        }
        (_, Some(workspace)) => Err(workspace.refuse_unknown(name)),
        _ => bail!("{NEEDS_WORKSPACE}"),
    }
}

fn find_public_kit(problem: &Problem) -> Option<PathBuf> {
    problem.name.parse::<u32>().ok()?;
    let kits = os::path_variable("BOJ_KITS")?;
    let places = [kits.join(&problem.name), kits.join("testcase/boj").join(&problem.name)];
    places.into_iter().find(|place| place.is_dir())
}

/// The user's own kits, and then those that lie under them.
fn kit_folders<'a>(problem: &Problem, below: impl Iterator<Item = &'a PathBuf>) -> Vec<PathBuf> {
    let mut folders = Vec::from_iter(problem.users_kit.clone());
    let number = problem.name.parse::<u32>().ok();
    let number_here = path::absolute(KIT_HERE).ok().and_then(|kit| number::in_folder_name(&kit));
    if !problem.has_crate && number.is_some() && number == number_here {
        folders.push(KIT_HERE.into());
    }
    folders.extend(below.cloned());
    let mut seen = HashSet::new();
    folders.retain(|folder| folder.is_dir() && seen.insert(os::real_path(folder)));
    folders
}
