//! From operands and flags to targets.

use super::naming::{label, problem_of};
use super::Call;
use crate::base::{bail, Error, Result};
use crate::problem::{Evidence, FlagParts, Problem, Workspace};
use crate::report;
use crate::target::{find_target, problem_named, Request, Target};
use std::ffi::{OsStr, OsString};

const NEEDS_WORKSPACE: &str =
    "this needs a workspace: a Cargo.toml with boj-* members, here or above.
  Outside one, name the problem and the program, as in
  `harness stress 1912 mine.py`.";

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

/// The crate's target or the source's where there is one, and else just the problem's.
pub fn target_with_or_without_a_program(call: &Call, operand: Option<&OsString>) -> Result<Target> {
    // A workspace also has more to say about a name that means nothing.
    let is_for_the_workspace = |name: &OsString| {
        let is_unknown = problem_named(&name.to_string_lossy()).is_none();
        call.workspace
            .as_ref()
            .is_some_and(|workspace| is_unknown || !matches!(workspace.lookup(name), Ok(None)))
    };
    match operand {
        Some(name) if !is_for_the_workspace(name) && call.options.source.is_none() => {
            loose_target(call, operand)
        }
        None if call.options.kit.is_some() && call.options.source.is_none() => {
            loose_target(call, None)
        }
        _ => one_target(call, operand),
    }
}

pub fn target_of(call: &Call, problem: Problem) -> Result<Target> {
    let options = &call.options;
    let request = Request {
        parts: FlagParts { kit: options.kit.clone(), programs: options.parts.clone() },
        cases: options.cases.clone(),
        may_create_cases: options.save.is_some() || call.command.name == "add",
        tolerance: options.tolerance,
        tries_bounds: options.search.tries_bounds,
        is_a_known_name: problem_named(&problem.name).is_some(),
        language: options.language,
        limits: options.limits,
    };
    let target = find_target(&call.judge.cache, problem, request)?;
    Ok(call.options.source.clone().map(|file| target.solved_by(&file)).unwrap_or(target))
}

fn named_problems(call: &Call) -> Result<Vec<Result<Problem>>> {
    let operands = &call.arguments.operands[..];
    if let Some(subject) = call.options.for_one_problem() {
        let refusal = format!("{subject} needs exactly one PROBLEM; give its number");
        if operands.len() > 1 {
            bail!("{refusal}");
        }
        let problem = named_or_implied(call, operands.first())?.ok_or(Error(refusal))?;
        return Ok(vec![Ok(problem)]);
    }
    if operands.is_empty() {
        // A case's name belongs to one problem.
        if let Some(problem) = problem_here(call).filter(|_| !call.options.case_names.is_empty()) {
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

fn named_or_implied(call: &Call, operand: Option<&OsString>) -> Result<Option<Problem>> {
    if let Some(operand) = operand {
        return Ok(Some(resolve(call, operand)?.remove(0)));
    }
    if let Some(source) = call.options.source.clone() {
        if let Some(name) = problem_of(call, &source)? {
            if label(call, &source)?.evidence != Evidence::Vouched {
                report::routine::taken_for(&name, &source);
            }
            return Ok(Some(resolve(call, name.as_ref())?.remove(0)));
        }
    }
    Ok(problem_here(call).transpose()?.or(call.options.source.is_some().then(Problem::default)))
}

fn problem_here(call: &Call) -> Option<Result<Problem>> {
    call.workspace.as_ref()?.problem_at(&std::env::current_dir().ok()?)
}

pub fn resolve(call: &Call, operand: &OsStr) -> Result<Vec<Problem>> {
    if let Some(problems) =
        call.workspace.as_ref().and_then(|workspace| workspace.lookup(operand).transpose())
    {
        return problems;
    }
    let name = operand.to_string_lossy();
    let name = name.trim();
    let is_known = problem_named(name).is_some();
    match (call.options.source.is_some() || call.programs.is_some(), &call.workspace) {
        (true, workspace) if workspace.is_none() || is_known => {
            Ok(vec![Problem::without_crate(name)])
        }
        (_, Some(workspace)) => Err(workspace.refuse_unknown(name)),
        _ => bail!("{NEEDS_WORKSPACE}"),
    }
}
