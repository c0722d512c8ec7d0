//! From operands to problems, and from problems to their cases.

use super::flags::*;
use super::Call;
use crate::base::limits::DEFAULT_LIMITS;
use crate::base::{bail, Error, Result, ShortPath};
use crate::models::Model;
use crate::os;
use crate::problem::golden::{self, Case};
use crate::problem::{Kit, Problem, Workspace};
use crate::report::command_line;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

const NEEDS_WORKSPACE: &str =
    "this needs a workspace: a Cargo.toml with boj-* members, here or above.
  Outside one, give the program with --source FILE, and its golden files with --cases DIR.";

impl Call {
    pub fn workspace(&self) -> Result<&Workspace> {
        self.workspace.as_ref().ok_or(Error(NEEDS_WORKSPACE.into()))
    }

    /// The problems that the operands name, or all of them.
    pub fn problems(&self) -> Result<Vec<Result<Problem>>> {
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
        let flags: [&dyn AnyFlag; 9] =
            [&SOURCE, &AGAINST, &CASES, &KIT, &GENERATOR, &REFERENCE, &VALIDATOR, &CHECKER, &INPUT];
        self.arguments.words_of(&flags).into_iter().next()
    }

    /// The problem of a command that takes just one. A folder means its main problem here.
    pub fn one_problem(&self, operand: Option<&OsString>) -> Result<Problem> {
        let refusal = "which problem? Give a PROBLEM, or call this inside its crate's folder";
        self.named_or_implied(operand)?.ok_or(Error(refusal.into()))
    }

    fn named_or_implied(&self, operand: Option<&OsString>) -> Result<Option<Problem>> {
        let has_own_inputs = !self.arguments.words_of(&[&KIT, &GENERATOR, &INPUT]).is_empty();
        let problem = match (operand, self.arguments.get(SOURCE), self.problem_here()) {
            (Some(operand), ..) => Some(self.resolve(operand)?.remove(0)),
            (_, Some(file), _) if self.arguments.has(CASES) => Some(self.loose("", file)?),
            (.., Some(problem)) => Some(problem?),
            (_, Some(file), _) if has_own_inputs => Some(self.loose("", file)?),
            _ => None,
        };
        Ok(problem.map(|problem| self.with_flags(problem)))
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
        Ok(vec![match (Model::named(name), self.arguments.get(SOURCE), &self.workspace) {
            (Some(model), Some(file), _) => {
                Problem::without_crate(model.name, model.title, model.limits, file)
            }
            (_, Some(file), workspace) if workspace.is_none() || name.parse::<u32>().is_ok() => {
                self.loose(name, file)?
            }
            (.., Some(workspace)) => return Err(workspace.refuse_unknown(name)),
            _ => bail!("{NEEDS_WORKSPACE}"),
        }])
    }

    /// A problem with neither a crate nor a model. Its kit may give its title and limits.
    pub fn loose(&self, name: &str, file: PathBuf) -> Result<Problem> {
        let problem = Problem::without_crate(name, "", DEFAULT_LIMITS, file);
        let metadata = self.kit(&problem)?.metadata()?;
        Ok(Problem { title: metadata.title, limits: metadata.limits, ..problem })
    }

    /// The problem's kit, with the parts that flags replace. It is empty if there is none.
    pub fn kit(&self, problem: &Problem) -> Result<Kit> {
        let is_public =
            problem.name.parse::<u32>().is_ok() && Model::named(&problem.name).is_none();
        let public = os::path_variable("BOJ_KITS")
            .filter(|_| is_public)
            .map(|kits| kits.join(&problem.name));
        let found = problem.own_kit.iter().chain(&public).find(|folder| folder.is_dir()).cloned();
        let mut kit = self
            .arguments
            .get(KIT)
            .or(found)
            .map_or(Ok(Kit::default()), |folder| Kit::read(&folder))?;
        let parts =
            [&mut kit.generators, &mut kit.references, &mut kit.validators, &mut kit.checkers];
        for (part, flag) in parts.into_iter().zip([GENERATOR, REFERENCE, VALIDATOR, CHECKER]) {
            *part = self.arguments.get(flag).map_or(part.clone(), |path| vec![path]);
        }
        Ok(kit)
    }

    /// Puts `--source` and `--cases` in the place of the problem's own.
    fn with_flags(&self, mut problem: Problem) -> Problem {
        if let Some(source) = self.arguments.get(SOURCE) {
            problem = problem.solved_by(&source);
        }
        problem.samples = self.arguments.get(CASES).or(problem.samples);
        problem
    }

    /// The cases to judge. Having none is an error, since a pass would then prove nothing.
    pub fn cases(&self, problem: &Problem) -> Result<Vec<Case>> {
        let kit = self.kit(problem)?.folder.filter(|_| problem.samples.is_none());
        let folder = kit.as_deref().map_or_else(|| problem.samples(), Ok)?;
        let (mut cases, advice) = if self.arguments.has(CASES) || kit.is_some() {
            (golden::find(folder)?, "a case is NAME.in with NAME.out or NAME.ans".into())
        } else {
            let add = command_line(["add", &problem.operand]);
            (golden::find_if_any(folder)?, format!("add the statement's with `{add}`"))
        };
        // A kit's fixed inputs need no answers.
        cases.retain(|case| kit.is_none() || case.is_paired());
        if cases.is_empty() {
            bail!("{}: no cases; {advice}", ShortPath(folder));
        }
        let wanted = self.arguments.all(CASE);
        if let Some(name) = wanted.iter().find(|name| cases.iter().all(|case| case.name != **name))
        {
            bail!("{}: no case is called {name:?}", ShortPath(folder));
        }
        cases.retain(|case| wanted.is_empty() || wanted.contains(&case.name));
        Ok(cases)
    }
}
