//! From operands and flags to targets. No other file looks for a problem's crate, kit or model.

use super::flags::*;
use super::Call;
use crate::base::{bail, Error, Result};
use crate::models::Model;
use crate::os;
use crate::problem::scaffold::Choices;
use crate::problem::{Kit, Problem, Workspace};
use crate::work::Target;
use std::ffi::{OsStr, OsString};
use std::path::Path;

const NEEDS_WORKSPACE: &str =
    "this needs a workspace: a Cargo.toml with boj-* members, here or above.
  Outside one, give the program with --source FILE, and its golden files with --cases DIR.";

impl Call {
    pub fn workspace(&self) -> Result<&Workspace> {
        self.workspace.as_ref().ok_or(Error(NEEDS_WORKSPACE.into()))
    }

    /// The targets that the operands name, or all of the workspace's.
    pub fn targets(&self) -> Result<Vec<Result<Target>>> {
        Ok(self.problems()?.into_iter().map(|problem| self.target(problem?)).collect())
    }

    /// The target of a command that takes just one. A folder means its main problem here.
    pub fn one_target(&self, operand: Option<&OsString>) -> Result<Target> {
        let refusal = "which problem? Give a PROBLEM, or call this inside its crate's folder";
        self.target(self.named_or_implied(operand)?.ok_or(Error(refusal.into()))?)
    }

    /// The target of a command that needs neither a crate nor a program.
    pub fn loose_target(&self, name: Option<&OsString>) -> Result<Target> {
        let name = name.map(|name| name.to_string_lossy()).unwrap_or_default();
        self.target(Problem::without_crate(&name))
    }

    fn target(&self, mut problem: Problem) -> Result<Target> {
        let (arguments, model) = (&self.arguments, Model::named(&problem.name));
        let kit = self.kit(&problem, model)?;
        match (&problem.own_kit, model) {
            (Some(_), _) => {}
            (None, Some(model)) => {
                problem = Problem::without_crate(model.name);
                (problem.title, problem.limits) = (model.title.into(), model.limits);
            }
            (None, None) => {
                (problem.title, problem.limits) = (kit.metadata.title.clone(), kit.metadata.limits);
            }
        }
        problem.samples = arguments.get(CASES).or(problem.samples);
        let (chosen_language, is_stand_in) = (arguments.get(LANGUAGE), false);
        let chosen_limits =
            Choices { time: arguments.get(TIME_LIMIT), memory_mib: arguments.get(MEMORY_LIMIT) };
        problem.tolerance = arguments.get(TOLERANCE).or(problem.tolerance);
        let target = Target { problem, kit, model, chosen_language, chosen_limits, is_stand_in };
        Ok(arguments.get(SOURCE).map(|file| target.solved_by(&file)).unwrap_or(target))
    }

    fn kit(&self, problem: &Problem, model: Option<&Model>) -> Result<Kit> {
        let is_public = problem.name.parse::<u32>().is_ok() && model.is_none();
        let public = os::path_variable("BOJ_KITS").filter(|_| is_public);
        let mut places =
            problem.own_kit.clone().into_iter().chain(public.map(|kits| kits.join(&problem.name)));
        let folder = self.arguments.get(KIT).or_else(|| places.find(|folder| folder.is_dir()));
        let mut kit = folder.map_or(Ok(Kit::default()), |folder| Kit::read(&folder))?;
        let parts =
            [&mut kit.generators, &mut kit.references, &mut kit.validators, &mut kit.checkers];
        for (part, flag) in parts.into_iter().zip([GENERATOR, REFERENCE, VALIDATOR, CHECKER]) {
            *part = self.arguments.get(flag).map_or(part.clone(), |path| vec![path]);
        }
        Ok(kit)
    }

    fn problems(&self) -> Result<Vec<Result<Problem>>> {
        let operands = &self.arguments.operands[..];
        if let Some(flag) = self.flag_for_one_problem() {
            let refusal = format!("{} needs exactly one PROBLEM", flag.to_string_lossy());
            if operands.len() > 1 {
                bail!("{refusal}");
            }
            let problem = self.named_or_implied(operands.first())?.ok_or(Error(refusal))?;
            return Ok(vec![Ok(problem)]);
        }
        if operands.is_empty() {
            // A case's name belongs to one problem.
            if let Some(problem) = self.problem_here().filter(|_| self.arguments.has(CASE)) {
                return Ok(vec![problem]);
            }
            return self.workspace()?.all_problems();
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

    /// A flag that was given, and makes sense for just one problem.
    pub fn flag_for_one_problem(&self) -> Option<OsString> {
        let own: Group = &[&SOURCE, &AGAINST, &CASES, &CHECKER];
        self.arguments.words_of(&[own, SUPPLY].concat()).into_iter().next()
    }

    fn named_or_implied(&self, operand: Option<&OsString>) -> Result<Option<Problem>> {
        let has_own_inputs = !self.arguments.words_of(&[&KIT, &GENERATOR, &INPUT]).is_empty();
        Ok(match (operand, self.arguments.has(SOURCE), self.problem_here()) {
            (Some(operand), ..) => Some(self.resolve(operand)?.remove(0)),
            (_, true, _) if self.arguments.has(CASES) => Some(Problem::default()),
            (.., Some(problem)) => Some(problem?),
            (_, true, _) if has_own_inputs => Some(Problem::default()),
            _ => None,
        })
    }

    pub fn problem_here(&self) -> Option<Result<Problem>> {
        self.workspace.as_ref()?.problem_here()
    }

    /// Sorts the operands of `[PROBLEM] [FILE]`. A problem's name wins over a file's.
    pub fn problem_and_file(&self) -> (Option<&OsString>, Option<&OsString>) {
        let is_file = |operand: &OsString| {
            let (name, path) = (operand.to_string_lossy(), Path::new(operand));
            let is_in_workspace =
                self.workspace.as_ref().is_some_and(|own| !matches!(own.lookup(operand), Ok(None)));
            let is_problem =
                name.parse::<u32>().is_ok() || Model::named(&name).is_some() || is_in_workspace;
            !is_problem && (name == "-" || path.is_file() || path.extension().is_some())
        };
        match &self.arguments.operands[..] {
            [only] if is_file(only) => (None, Some(only)),
            operands => (operands.first(), operands.get(1)),
        }
    }

    fn resolve(&self, operand: &OsStr) -> Result<Vec<Problem>> {
        if let Some(problems) =
            self.workspace.as_ref().and_then(|own| own.lookup(operand).transpose())
        {
            return problems;
        }
        let name = operand.to_string_lossy();
        let name = name.trim();
        let is_known = Model::named(name).is_some() || name.parse::<u32>().is_ok();
        match (self.arguments.has(SOURCE), &self.workspace) {
            (true, workspace) if workspace.is_none() || is_known => {
                Ok(vec![Problem::without_crate(name)])
            }
            (_, Some(workspace)) => Err(workspace.refuse_unknown(name)),
            _ => bail!("{NEEDS_WORKSPACE}"),
        }
    }
}
