//! From the arguments and the surroundings to problems, and from a problem to its program.

use crate::arguments::{Arguments, Flag};
use crate::commands::Outcome;
use crate::error::{bail, About, Error, Result, ShortPath};
use crate::golden::{self, Case};
use crate::judge::{Build, Judge, Language, Limits, Program, Rules};
use crate::models::{Model, MODELS};
use crate::report::command_line;
use crate::terminal::{complain, progress};
use crate::workspace::{Problem, Workspace};
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{self, PathBuf};
use std::time::Duration;

pub const DEFAULT_LIMITS: Limits = Limits { time: Duration::from_secs(2), memory_mib: 512 };
const MAX_DEFAULT_JOBS: usize = 8;

pub struct Setup {
    pub arguments: Arguments,
    pub judge: Judge,
    workspace: Option<Workspace>,
}

impl Setup {
    pub fn new(arguments: Arguments) -> Result<Self> {
        let workspace = Workspace::find()?;
        let cache = match &workspace {
            Some(workspace) => workspace.root.join("target/harness"),
            None => users_cache().join("boj-harness"),
        };
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let jobs = arguments.jobs.unwrap_or(cores.min(MAX_DEFAULT_JOBS));
        let cache = path::absolute(&cache).in_file(&cache)?;
        let judge = Judge::new(cache, arguments.rustc.clone(), jobs);
        Ok(Setup { arguments, judge, workspace })
    }

    pub fn workspace(&self) -> Result<&Workspace> {
        self.workspace.as_ref().ok_or_else(needs_workspace)
    }

    /// The problems that the operands name, or all of them.
    pub fn problems(&self) -> Result<Vec<Result<Problem>>> {
        let operands = &self.arguments.operands[..];
        let for_one = [Flag::Source, Flag::Against, Flag::Generator, Flag::Cases];
        if let Some(flag) = self.arguments.repeat(&for_one).first() {
            let problem = match (operands, &self.arguments.source, &self.arguments.cases) {
                ([operand], ..) => self.problem(operand)?,
                ([], Some(_), Some(_)) => self.stand_in(self.homeless("", "", DEFAULT_LIMITS)?),
                _ => bail!("{} needs exactly one PROBLEM", flag.to_string_lossy()),
            };
            return Ok(vec![Ok(problem)]);
        }
        if operands.is_empty() {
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

    /// A folder means its main problem here.
    pub fn problem(&self, operand: &OsStr) -> Result<Problem> {
        Ok(self.stand_in(self.resolve(operand)?.remove(0)))
    }

    pub fn model(&self, operand: &OsStr) -> Result<&'static Model> {
        let mut name = operand.to_string_lossy().into_owned();
        if Model::named(&name).is_none() && self.workspace.is_some() {
            name = self.problem(operand)?.name;
        }
        Model::named(&name).ok_or_else(|| no_model(&name))
    }

    fn resolve(&self, operand: &OsStr) -> Result<Vec<Problem>> {
        if let Some(workspace) = &self.workspace {
            if let Some(problems) = workspace.lookup(operand)? {
                return Ok(problems);
            }
        }
        let name = operand.to_string_lossy();
        let has_source = self.arguments.source.is_some();
        let has_own_inputs = self.arguments.generator.is_some() || self.arguments.cases.is_some();
        let problem = match (Model::named(&name), &self.workspace) {
            (Some(model), _) if has_source => self.homeless(model.name, model.title, model.limits),
            (_, Some(workspace)) => Err(workspace.refuse_unknown(&name)),
            (None, None) if has_source && !has_own_inputs => {
                Err(Error(format!("{}\n  {}", no_model(&name), needs_workspace())))
            }
            (_, None) => self.homeless(&name, "", DEFAULT_LIMITS),
        };
        Ok(vec![problem?])
    }

    /// A problem of which there is no crate, only `--source`.
    fn homeless(&self, name: &str, title: &str, limits: Limits) -> Result<Problem> {
        Ok(Problem {
            name: name.into(),
            operand: name.into(),
            title: title.into(),
            rules: Rules { limits, tolerance: None },
            file: self.arguments.source.clone().ok_or_else(needs_workspace)?,
            is_variant: false,
            samples: None,
        })
    }

    /// Puts `--source` and `--cases` in the place of the problem's own.
    fn stand_in(&self, mut problem: Problem) -> Problem {
        if let Some(source) = &self.arguments.source {
            problem = problem.solved_by(source);
        }
        problem.samples = self.arguments.cases.clone().or(problem.samples);
        problem
    }

    /// At least one.
    pub fn cases(&self, problem: &Problem) -> Result<Vec<Case>> {
        let folder = problem.samples()?;
        let (mut cases, advice) = match self.arguments.cases {
            Some(_) => {
                (golden::find(folder)?, "a case is NAME.in with NAME.out or NAME.ans".into())
            }
            None => {
                let add = command_line(["add", &problem.operand]);
                (golden::find_if_any(folder)?, format!("add the statement's with `{add}`"))
            }
        };
        if cases.is_empty() {
            bail!("{}: no cases; {advice}", ShortPath(folder));
        }
        let wanted = &self.arguments.case_names;
        let is_unknown = |name: &&OsString| cases.iter().all(|case| case.name != **name);
        if let Some(name) = wanted.iter().find(is_unknown) {
            bail!("{}: no case is called {name:?}", ShortPath(folder));
        }
        cases.retain(|case| wanted.is_empty() || wanted.contains(&case.name));
        Ok(cases)
    }

    pub fn build(&self, problem: &Problem) -> Result<Build> {
        progress("compiling");
        Ok(match self.judge.build(&problem.file)? {
            Build::Ready(program) if problem.is_variant => {
                Build::Ready(program.with_argument(format!("--{}", problem.name)))
            }
            build => build,
        })
    }

    /// Python gets the judge's extra time, unless `--time-limit` says otherwise.
    pub fn rules(&self, problem: &Problem, program: &Program) -> Rules {
        let mut limits = problem.rules.limits;
        if program.language == Some(Language::Python) {
            limits.time = limits.time * 3 + Duration::from_secs(2);
        }
        Rules { limits: self.arguments.limits_over(limits), ..problem.rules }
    }
}

/// One problem's fault does not stop the others.
pub fn for_each(
    problems: Vec<Result<Problem>>,
    mut work: impl FnMut(&Problem) -> Result<Outcome>,
) -> Outcome {
    let mut worst = Outcome::Success;
    let mut last_fault = String::new();
    for problem in problems {
        let outcome = problem.and_then(|problem| work(&problem));
        worst = worst.max(outcome.unwrap_or_else(|fault| {
            // A missing compiler need not be reported once per problem.
            if fault.0 != last_fault {
                complain(&fault);
            }
            last_fault = fault.0;
            Outcome::Fault
        }));
    }
    worst
}

pub fn no_model(name: &str) -> Error {
    let modelled = MODELS.each_ref().map(|model| model.name).join(", ");
    Error(format!("there is no model of {name}, only of {modelled}"))
}

fn needs_workspace() -> Error {
    let message = "this needs a workspace: a Cargo.toml with boj-* members, here or above.
  Outside one, use `test --source FILE --cases DIR`, `stress PROBLEM --source FILE` or `trace`.";
    Error(message.into())
}

fn users_cache() -> PathBuf {
    let variable = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let below_home = if cfg!(target_os = "macos") { "Library/Caches" } else { ".cache" };
    let from_home = || Some(variable("HOME")?.join(below_home));
    variable("XDG_CACHE_HOME").or_else(from_home).unwrap_or_else(|| below_home.into())
}
