//! From a call's problems to their targets.

use super::{Call, Programs};
use crate::base::{bail, Error, Result};
use crate::problem::{FlagParts, Problem, Workspace};
use crate::target::{find_target, Target, TargetFlags};
use std::ffi::{OsStr, OsString};

const NEEDS_WORKSPACE: &str =
    "this needs a workspace: a Cargo.toml with boj-* members, here or above.
  Outside one, name the problem and the program, as in
  `harness stress 1912 mine.py`.";

impl Call {
    /// The problem as the flags of this call shape it. Every target is made here.
    pub fn target(&self, problem: Problem) -> Result<Target> {
        let options = &self.options;
        let flags = TargetFlags {
            parts: FlagParts { kit: options.kit.clone(), programs: options.parts.clone() },
            cases: options.cases.clone(),
            may_create_cases: options.save.is_some() || self.command.name == "add",
            tolerance: options.tolerance,
            tries_bounds: options.search.tries_bounds,
            is_a_known_name: self.catalogue.problem_named(&problem.name).is_some(),
            language: options.language,
            limits: options.limits,
        };
        let target = find_target(&self.judge.cache, problem, flags)?;
        match &options.source {
            Some(file) => Ok(target.solved_by(file)),
            None => Ok(target),
        }
    }

    /// Those of the problems that the operands name, or of all the workspace's.
    pub fn targets(&self) -> Result<Vec<Result<Target>>> {
        Ok(self.problems()?.into_iter().map(|problem| self.target(problem?)).collect())
    }

    fn problems(&self) -> Result<Vec<Result<Problem>>> {
        let operands = &self.arguments.operands[..];
        if let Some(subject) = self.options.for_one_problem() {
            let refusal = format!("{subject} needs exactly one PROBLEM; give its number");
            if operands.len() > 1 {
                bail!("{refusal}");
            }
            return Ok(vec![Ok(self.named_or_implied(operands.first())?.ok_or(Error(refusal))?)]);
        }
        if operands.is_empty() {
            return match self.problem_here() {
                // A case's name belongs to one problem.
                Some(problem) if !self.options.case_names.is_empty() => Ok(vec![problem]),
                _ => self.need_workspace()?.all_problems(),
            };
        }
        let mut problems: Vec<Problem> = Vec::new();
        for operand in operands {
            for problem in self.resolve(operand)? {
                if problems.iter().all(|earlier| earlier.samples != problem.samples) {
                    problems.push(problem);
                }
            }
        }
        Ok(problems.into_iter().map(Ok).collect())
    }

    /// The problem of a command that takes just one. A crate's folder means its main problem.
    pub fn one_problem(&self, operand: Option<&OsString>) -> Result<Problem> {
        let refusal = "which problem? Give a PROBLEM, or call this inside its crate's folder";
        self.named_or_implied(operand)?.ok_or(Error(refusal.into()))
    }

    pub fn need_workspace(&self) -> Result<&Workspace> {
        self.workspace.as_ref().ok_or(Error(NEEDS_WORKSPACE.into()))
    }

    fn named_or_implied(&self, operand: Option<&OsString>) -> Result<Option<Problem>> {
        if let Some(operand) = operand {
            return Ok(Some(self.resolve(operand)?.remove(0)));
        }
        let Some(source) = &self.options.source else {
            if self.command.programs == Programs::Optional && self.options.kit.is_some() {
                return Ok(Some(Problem::default()));
            }
            return self.problem_here().transpose();
        };
        match self.problem_of(source)? {
            Some(name) => Ok(Some(self.resolve(name.as_ref())?.remove(0))),
            None => Ok(Some(self.problem_here().transpose()?.unwrap_or_default())),
        }
    }

    fn problem_here(&self) -> Option<Result<Problem>> {
        self.workspace.as_ref()?.problem_at(&std::env::current_dir().ok()?)
    }

    /// A problem needs a crate only where the crate's solution is the program to run.
    pub fn resolve(&self, operand: &OsStr) -> Result<Vec<Problem>> {
        let name = operand.to_string_lossy();
        let name = name.trim();
        let needs_no_crate = self.options.source.is_some()
            || self.programs.is_some()
            || self.command.programs == Programs::Optional;
        let Some(workspace) = &self.workspace else {
            if !needs_no_crate {
                bail!("{NEEDS_WORKSPACE}");
            }
            return Ok(vec![Problem::without_crate(name)]);
        };
        if let Some(problems) = workspace.lookup(operand)? {
            Ok(problems)
        } else if needs_no_crate && self.catalogue.problem_named(name).is_some() {
            Ok(vec![Problem::without_crate(name)])
        } else {
            Err(workspace.refuse_unknown(name))
        }
    }
}
