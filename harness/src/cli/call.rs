//! One call of the harness, and how its flags shape what is judged.

use super::flags::*;
use super::Arguments;
use crate::base::files::read_stdin;
use crate::base::limits::Limits;
use crate::base::{bail, Result, ShortPath};
use crate::judge::{Build, Cache, Check, Judge, Program, Role, Source, Submission};
use crate::os;
use crate::problem::golden::{self, Case};
use crate::problem::{Problem, Workspace};
use crate::report::suite::Report;
use crate::report::text::safe_path;
use crate::report::{self, command_line, Outcome};
use crate::work::advice::Advice;
use crate::work::supply::{first_usable, Input};
use crate::work::{Progress, Stop, Target, Worker};
use std::ffi::OsStr;
use std::path::Path;

const MAX_DEFAULT_JOBS: usize = 8;
const MAX_JOBS: usize = 256;

pub struct Call {
    pub arguments: Arguments,
    pub judge: Judge,
    pub workspace: Option<Workspace>,
}

impl Call {
    pub fn new(arguments: Arguments) -> Result<Self> {
        let workspace = Workspace::find()?;
        let users_cache = os::users_cache().join("boj-harness");
        let target = |own: &Workspace| {
            os::path_variable("CARGO_TARGET_DIR").unwrap_or(own.root.join("target"))
        };
        let preferred =
            workspace.as_ref().map_or(users_cache.clone(), |own| target(own).join("harness"));
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let jobs = arguments.get(JOBS).unwrap_or(cores.min(MAX_DEFAULT_JOBS)).min(MAX_JOBS);
        let judge = Judge::new(Cache::new(preferred, users_cache), arguments.get(RUSTC), jobs);
        Ok(Call { arguments, judge, workspace })
    }

    pub fn worker<'a>(&'a self, target: &'a Target) -> Worker<'a> {
        Worker { judge: &self.judge, target, progress: report::progress }
    }

    /// The cases to judge. Having none is an error, since a pass would then prove nothing.
    pub fn cases(&self, Target { problem, kit, .. }: &Target) -> Result<Vec<Case>> {
        let kit = kit.folder.as_deref().filter(|_| problem.samples.is_none());
        let folder = kit.map_or_else(|| problem.samples(), Ok)?;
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

    pub fn submission(&self, target: &Target) -> Result<Submission, Stop> {
        let (submission, kit) = (self.unanswered(target)?, &target.kit);
        let (checker, passed_over) = first_usable(&self.judge, Role::Checker, &kit.checkers, kit)?;
        passed_over.iter().for_each(report::passed_over);
        Ok(Submission { check: checker.map_or(submission.check, Check::Checker), ..submission })
    }

    /// A submission for inputs that have no answer to compare with.
    pub fn unanswered(&self, target: &Target) -> Result<Submission, Stop> {
        report::progress(Progress::Compiling);
        let (problem, limits) = (&target.problem, target.limits());
        let mut program = match target.language() {
            Some(language) => {
                self.build(problem, &Source::read(&problem.file, language)?, limits)?
            }
            None => Program::executable(&problem.file)?,
        };
        if problem.is_variant {
            program = program.with_argument(format!("--{}", problem.name));
        }
        let mut checked = None;
        if self.arguments.has(CHECKED) {
            checked = self.judge.checked(&program, limits)?;
            if checked.is_none() {
                report::warn(
                    "--checked needs a Rust source, or C or C++ with sanitizers; going on without",
                );
            }
        }
        let check = Check::Text { tolerance: problem.tolerance };
        Ok(Submission { program, limits, check, checked, is_known_slow: false.into() })
    }

    fn build(&self, problem: &Problem, source: &Source, limits: Limits) -> Result<Program, Stop> {
        match self.judge.build(source, limits)? {
            Build::Ready(program) => Ok(program),
            Build::Failed { messages } => {
                let advice = Advice::on_messages(source, &messages);
                Err(Stop::CompileError { problem: problem.clone().into(), messages, advice })
            }
        }
    }

    /// Judges a problem's program on its golden files, and prints the report.
    pub fn test(&self, target: &Target) -> Result<Outcome, Stop> {
        let (cases, submission) = (self.cases(target)?, &self.submission(target)?);
        let suite = self.worker(target).suite(submission, &cases)?;
        let outcome = report::suite::outcome(&suite);
        let rerun = &|case: &Case| self.rerun(target, case);
        let is_one_case = cases.len() == 1 && self.arguments.has(CASE);
        Report { target, rerun: (!is_one_case).then_some(rerun) }.print(&suite);
        let suspects = suite.judged.iter().filter(|case| case.judgement.verdict.may_have_a_line());
        if let Some(smallest) = suspects.min_by_key(|case| case.input_size) {
            let on = format!(" (on {})", safe_path(smallest.case.path()));
            self.diagnose(target, submission, &smallest.case.read()?.input, &on);
        }
        Ok(outcome)
    }

    /// Adds the line that a checked build blames. The verdict stands, whatever happens here.
    pub fn diagnose(&self, target: &Target, submission: &Submission, input: &str, on: &str) {
        if let Ok(Some(alarm)) = self.worker(target).diagnose(submission, input) {
            report::say(format!("  {alarm}{on}"));
        }
    }

    pub fn rerun(&self, target: &Target, case: &Case) -> String {
        self.again("test", target, &[CASE.text.name.as_ref(), &case.name])
    }

    /// A command that judges the same program in the same way.
    pub fn again(&self, command: &str, target: &Target, more: &[&OsStr]) -> String {
        let mut words = vec![command.as_ref(), target.problem.operand.as_ref()];
        if target.is_stand_in {
            words.extend([SOURCE.text.name.as_ref(), target.problem.file.as_os_str()]);
        }
        if let Some(language) = target.chosen_language {
            words.extend([LANGUAGE.text.name, language.name].map(OsStr::new));
        }
        let flags =
            self.arguments.words_of(&[&[&CASES as _, &CHECKED as _], RULES, SUPPLY].concat());
        words.extend(flags.iter().map(|word| word.as_os_str()).chain(more.iter().copied()));
        command_line(words)
    }
}

/// One problem's fault does not stop the others.
pub fn for_each<T>(
    problems: Vec<Result<T>>,
    mut work: impl FnMut(&T) -> Result<Outcome, Stop>,
) -> Result<Outcome, Stop> {
    let outcomes = problems.into_iter().map(|problem| work(&problem?));
    let outcomes = outcomes.map(|outcome| outcome.unwrap_or_else(report::stop));
    Ok(outcomes.max().unwrap_or(Outcome::Success))
}

/// Reads stdin if there is no file, or the file is `-`.
pub fn read_given(file: Option<impl AsRef<Path>>) -> Result<Input> {
    if let Some(path) = file.as_ref().map(AsRef::as_ref).filter(|path| path.as_os_str() != "-") {
        return Input::read(path);
    }
    report::routine::prompt();
    Ok(Input::new(read_stdin()?, "stdin"))
}
