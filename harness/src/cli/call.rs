//! One call of the harness, and how its flags shape what is judged.

use super::flags::*;
use super::Arguments;
use crate::base::files::read_stdin;
use crate::base::limits::Limits;
use crate::base::Result;
use crate::judge::{Build, Cache, Check, Judge, Language, Program, Role, Source, Submission};
use crate::models::Model;
use crate::os;
use crate::problem::golden::Case;
use crate::problem::scaffold::Choices;
use crate::problem::{Problem, Workspace};
use crate::report::suite::Report;
use crate::report::text::safe_path;
use crate::report::{self, command_line, Outcome};
use crate::work::advice::Advice;
use crate::work::supply::{first_usable, Input};
use crate::work::{Progress, Stop, Worker};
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

    pub fn worker(&self, problem: &Problem) -> Worker<'_> {
        Worker {
            judge: &self.judge,
            model: Model::named(&problem.name),
            progress: report::progress,
        }
    }

    pub fn chosen_limits(&self) -> Choices {
        Choices {
            time: self.arguments.get(TIME_LIMIT),
            memory_mib: self.arguments.get(MEMORY_LIMIT),
        }
    }

    /// The language of a problem's program. `--language` is not for `bench`'s rivals.
    pub fn language(&self, problem: &Problem) -> Option<&'static Language> {
        let chosen = self.arguments.get(LANGUAGE).filter(|_| !problem.is_rival);
        chosen.or(Language::of(&problem.file))
    }

    pub fn submission(&self, problem: &Problem) -> Result<Submission, Stop> {
        let submission = self.unanswered(problem)?;
        let kit = self.kit(problem)?;
        let (checker, passed_over) = first_usable(&self.judge, Role::Checker, &kit.checkers, &kit)?;
        passed_over.iter().for_each(report::passed_over);
        let tolerance = self.arguments.get(TOLERANCE).or(problem.tolerance);
        let check = checker.map_or(Check::Text { tolerance }, Check::Checker);
        Ok(Submission { check, ..submission })
    }

    /// A submission for inputs that have no answer to compare with.
    pub fn unanswered(&self, problem: &Problem) -> Result<Submission, Stop> {
        report::progress(Progress::Compiling);
        let language = self.language(problem);
        let limits = self
            .chosen_limits()
            .over(language.map_or(problem.limits, |own| own.limits(problem.limits)));
        let mut program = match language {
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
        Ok(Submission { program, limits, check: Check::Nothing, checked })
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
    pub fn test(&self, problem: &Problem) -> Result<Outcome, Stop> {
        let (cases, submission) = (self.cases(problem)?, &self.submission(problem)?);
        let suite = self.worker(problem).suite(submission, &cases)?;
        let outcome = report::suite::outcome(&suite);
        let rerun = &|case: &Case| self.rerun(problem, case);
        let is_one_case = cases.len() == 1 && self.arguments.has(CASE);
        Report { problem, submission, rerun: (!is_one_case).then_some(rerun) }.print(&suite);
        let suspects = suite.judged.iter().filter(|case| case.judgement.verdict.may_have_a_line());
        if let Some(smallest) = suspects.min_by_key(|case| case.input_size) {
            let on = format!(" (on {})", safe_path(smallest.case.path()));
            self.diagnose(problem, submission, &smallest.case.read()?.input, &on);
        }
        Ok(outcome)
    }

    /// Adds the line that a checked build blames. The verdict stands, whatever happens here.
    pub fn diagnose(&self, problem: &Problem, submission: &Submission, input: &str, on: &str) {
        if let Ok(Some(alarm)) = self.worker(problem).diagnose(submission, input) {
            report::say(format!("  {alarm}{on}"));
        }
    }

    pub fn rerun(&self, problem: &Problem, case: &Case) -> String {
        self.again("test", problem, &[CASE.text.name.as_ref(), &case.name])
    }

    /// A command that judges the same program in the same way.
    pub fn again(&self, command: &str, problem: &Problem, more: &[&OsStr]) -> String {
        let mut words = vec![command.as_ref(), problem.operand.as_ref()];
        if self.arguments.has(SOURCE) || problem.is_rival {
            words.extend([SOURCE.text.name.as_ref(), problem.file.as_os_str()]);
        }
        let mut flags: Vec<&dyn AnyFlag> =
            vec![&CASES, &KIT, &CHECKER, &CHECKED, &TOLERANCE, &TIME_LIMIT, &MEMORY_LIMIT, &RUSTC];
        flags.extend([&GENERATOR as &dyn AnyFlag, &REFERENCE, &VALIDATOR, &INPUT]);
        let flags = self.arguments.words_of(&flags);
        if let Some(language) = self.arguments.get(LANGUAGE).filter(|_| !problem.is_rival) {
            words.extend([LANGUAGE.text.name, language.name].map(OsStr::new));
        }
        words.extend(flags.iter().map(|word| word.as_os_str()).chain(more.iter().copied()));
        command_line(words)
    }
}

/// One problem's fault does not stop the others.
pub fn for_each(
    problems: Vec<Result<Problem>>,
    mut work: impl FnMut(&Problem) -> Result<Outcome, Stop>,
) -> Result<Outcome, Stop> {
    let outcomes = problems.into_iter().map(|problem| work(&problem?));
    Ok(outcomes
        .map(|outcome| outcome.unwrap_or_else(report::stop))
        .fold(Outcome::Success, Ord::max))
}

/// Reads stdin if there is no file, or the file is `-`.
pub fn read_given(file: Option<impl AsRef<Path>>) -> Result<Input> {
    if let Some(path) = file.as_ref().map(AsRef::as_ref).filter(|path| path.as_os_str() != "-") {
        return Input::read(path);
    }
    report::routine::prompt();
    Ok(Input { origin: "stdin".into(), text: read_stdin()? })
}
