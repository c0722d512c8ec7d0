//! From operands and flags to targets. No other file looks for a problem's crate, kit or model.

use super::flags::*;
use super::Call;
use crate::base::{bail, Error, Result};
use crate::models::Model;
use crate::os;
use crate::problem::scaffold::Choices;
use crate::problem::{Kit, Problem, Workspace};
use crate::report;
use crate::work::Target;
use std::ffi::{OsStr, OsString};
use std::path::Path;

const NEEDS_WORKSPACE: &str =
    "this needs a workspace: a Cargo.toml with boj-* members, here or above.
  Outside one, name the problem and the program, as in `harness stress 1912 mine.py`.
  Golden files are given with --cases DIR.";
const KIT_HERE: &str = "kit";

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
                kit.metadata_fault.clone().map_or(Ok(()), Err)?;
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
        let mut places = Vec::from_iter(problem.own_kit.clone());
        if let Some(kits) = os::path_variable("BOJ_KITS").filter(|_| is_public) {
            places
                .extend([kits.join(&problem.name), kits.join("testcase/boj").join(&problem.name)]);
        }
        match problem.own_kit {
            None if self.arguments.is_source_an_operand => places.insert(0, KIT_HERE.into()),
            None if model.is_none() && self.is_lost_without_a_kit() => places.push(KIT_HERE.into()),
            _ => {}
        }
        let folder =
            self.arguments.get(KIT).or_else(|| places.into_iter().find(|own| own.is_dir()));
        let mut kit = folder.map_or(Ok(Kit::default()), |folder| Kit::read(&folder))?;
        let parts =
            [&mut kit.generators, &mut kit.references, &mut kit.validators, &mut kit.checkers];
        for (part, flag) in parts.into_iter().zip([GENERATOR, REFERENCE, VALIDATOR, CHECKER]) {
            *part = self.arguments.get(flag).map_or(part.clone(), |path| vec![path]);
        }
        Ok(kit)
    }

    fn is_lost_without_a_kit(&self) -> bool {
        let has = |flags: Group| !self.arguments.words_of(flags).is_empty();
        match self.command.name {
            "stress" => !has(&[&GENERATOR, &INPUT]),
            "test" | "copy" | "bench" => !has(&[&CASES]),
            "run" => has(&[&CASE]) && !has(&[&CASES]),
            "add" => has(&[&INPUT]) && !has(&[&ANSWER]),
            _ => false,
        }
    }

    fn problems(&self) -> Result<Vec<Result<Problem>>> {
        let operands = &self.arguments.operands[..];
        if let Some(flag) = self.flag_for_one_problem() {
            let subject = if flag == SOURCE.text.name && self.arguments.is_source_an_operand {
                "a source".into()
            } else {
                flag.to_string_lossy()
            };
            let refusal = format!("{subject} needs exactly one PROBLEM; give its number");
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
        if let Some(operand) = operand {
            return Ok(Some(self.resolve(operand)?.remove(0)));
        }
        let (has_source, is_operand) =
            (self.arguments.has(SOURCE), self.arguments.is_source_an_operand);
        let has_own_inputs = !self.arguments.words_of(&[&KIT, &GENERATOR, &INPUT]).is_empty();
        let implied = match self.problem_here() {
            _ if has_source && self.arguments.has(CASES) => Some(Ok(Problem::default())),
            None if has_source && (has_own_inputs || self.command.name == "run") => {
                Some(Ok(Problem::default()))
            }
            here => here,
        };
        // A call with --source that needs no number does not get one, nor that problem's limits.
        let name = if is_operand || implied.is_none() { self.name_in_source()? } else { None };
        if let Some((name, source)) = name.zip(self.arguments.get(SOURCE)) {
            report::routine::taken_for(&name, &source);
            return Ok(Some(self.resolve(&name)?.remove(0)));
        }
        let has_kit_here = has_source && Path::new(KIT_HERE).is_dir();
        Ok(implied.transpose()?.or(has_kit_here.then(Problem::default)))
    }

    fn problem_here(&self) -> Option<Result<Problem>> {
        self.workspace.as_ref()?.problem_at(&std::env::current_dir().ok()?)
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
