//! One call of the harness, and how its flags shape what is judged.

use super::arguments::{command_named, lists};
use super::flags::*;
use super::{Arguments, Command, Selection};
use crate::advice;
use crate::base::files::read_stdin;
use crate::base::Result;
use crate::judge::{
    build_submission, Build, Cache, Inspection, Judge, Judgement, Language, Program, Source,
    Submission,
};
use crate::os;
use crate::problem::{Site, Workspace};
use crate::report::{self, command_line, Outcome, Stop};
use crate::search::{Context, Input, Origin, Progress};
use crate::target::Target;
use std::ffi::OsStr;
use std::path::Path;

const MAX_DEFAULT_JOBS: usize = 8;
const MAX_JOBS: usize = 256;

pub struct Call {
    pub command: &'static Command,
    pub arguments: Arguments,
    pub judge: Judge,
    pub workspace: Option<Workspace>,
    /// The programs to judge, where the call has several or a folder of them.
    pub programs: Option<Selection>,
}

impl Call {
    pub fn new(command: &'static Command, arguments: Arguments) -> Result<Self> {
        let workspace = Workspace::find()?;
        let users_cache = os::users_cache().join("boj-harness");
        let target = |workspace: &Workspace| {
            os::path_variable("CARGO_TARGET_DIR").unwrap_or(workspace.root.join("target"))
        };
        let preferred = workspace
            .as_ref()
            .map_or(users_cache.clone(), |workspace| target(workspace).join("harness"));
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let jobs = arguments.get(JOBS).unwrap_or(cores.min(MAX_DEFAULT_JOBS)).min(MAX_JOBS);
        let judge = Judge::new(Cache::new(preferred, users_cache), arguments.get(RUSTC), jobs);
        Ok(Call { command, arguments, judge, workspace, programs: None })
    }

    pub fn context<'a>(&'a self, target: &'a Target) -> Context<'a> {
        Context { judge: &self.judge, target, progress: report::progress }
    }

    pub fn submission(&self, target: &Target) -> Result<Submission, Stop> {
        let problem = &target.problem;
        let limits = target.limits();
        report::progress(Progress::Building(&problem.file));
        let mut program = match target.language() {
            Some(language) => self.build(target, Source::read(&problem.file, language)?)?,
            None => Program::executable(&problem.file)?,
        };
        if problem.is_variant {
            program = program.with_argument(format!("--{}", problem.name));
        }
        let mut submission = Submission::new(program, limits);
        submission.has_estimates = problem.site() == Site::Baekjoon;
        submission.is_time_exact = self.arguments.has(TIME_LIMIT);
        submission.checks_all = self.arguments.has(CHECKED);
        if submission.checks_all && submission.checked(&self.judge)?.is_none() {
            report::warn(
                "--checked needs a Rust source, or C or C++ with sanitizers; going on without",
            );
        }
        Ok(submission)
    }

    fn build(&self, target: &Target, source: Source) -> Result<Program, Stop> {
        let source = &source.into_submitted();
        if let Some(adaptation) = &source.adaptation {
            report::routine::adapted(&source.path, adaptation);
        }
        match build_submission(&self.judge, source, target.limits())? {
            Build::Ready(program) => Ok(program),
            Build::Failed { messages } => {
                let advice = advice::on_a_build(&self.judge, source, target.limits(), &messages);
                Err(Stop::CompileError { problem: target.problem.clone().into(), messages, advice })
            }
        }
    }

    /// Adds the line that a checked build blames. The verdict stands, whatever happens here.
    pub fn diagnose(&self, submission: &Submission, input: &str, judgement: &Judgement, on: &str) {
        if matches!(judgement.inspection, Inspection::Fired(_)) || os::was_interrupted() {
            return;
        }
        report::status("running that input with checks on");
        let found = submission.diagnose(&self.judge, input, judgement.verdict);
        if let Ok(Some(failed_check)) = &found {
            report::say(format!("  {failed_check}{on}"));
        }
    }

    /// Gives the command that finds the first wrong step on the input that these words name.
    pub fn offer_a_trace(&self, target: &Target, input: &[&OsStr]) {
        if target.roles.steps.exists() {
            // Without a source, `trace` would only draw the steps. A variant needs its flag.
            let has_a_source = target.is_stand_in || !target.problem.is_variant;
            let target = &Target { is_stand_in: has_a_source, ..target.clone() };
            report::steps_and_rules(target, &self.again("trace", target, input));
        }
    }

    /// The command that judges just one case or remembered input again.
    pub fn rerun(&self, target: &Target, input: &Input) -> String {
        let command = if input.is_remembered() { "run" } else { "test" };
        let name = input.case_name().unwrap_or_default();
        self.again(command, target, &[CASE.text.name.as_ref(), &name])
    }

    /// A command that judges the same program in the same way.
    pub fn again(&self, command: &str, target: &Target, more: &[&OsStr]) -> String {
        let mut words = vec![command.as_ref(), target.problem.operand.as_ref()];
        let file = &target.problem.file;
        let file = file.strip_prefix(std::env::current_dir().unwrap_or_default()).unwrap_or(file);
        if target.is_stand_in {
            // A file that is no source could be taken for an input, or for a problem.
            let is_plain = Language::of(file).is_some()
                && !file.as_os_str().as_encoded_bytes().starts_with(b"-");
            let flag = (!is_plain).then_some(OsStr::new(SOURCE.text.name));
            words.extend(flag.into_iter().chain([file.as_os_str()]));
        }
        if let Some(language) = target.chosen_language {
            words.extend([LANGUAGE.text.name, language.name].map(OsStr::new));
        }
        let taken =
            command_named(command.as_ref()).map_or(Vec::new(), |command| command.flags.concat());
        let mut flags = [&[&CASES as _, &CHECKED as _, &NO_BOUNDS as _], RULES, SUPPLY].concat();
        flags.retain(|flag| lists(&taken, flag.text().name));
        let flags = self.arguments.words_of(&flags);
        words.extend(flags.iter().map(|word| word.as_os_str()).chain(more.iter().copied()));
        command_line(words)
    }
}

/// One problem's fault does not stop the others.
pub fn for_each<T>(
    problems: Vec<Result<T>>,
    mut work: impl FnMut(&T) -> Result<Outcome, Stop>,
) -> Result<Outcome, Stop> {
    let outcomes =
        problems.into_iter().take_while(|_| !os::was_interrupted()).map(|problem| work(&problem?));
    let outcomes = outcomes.map(|outcome| outcome.unwrap_or_else(report::stop));
    Ok(outcomes.max().unwrap_or(Outcome::Success))
}

/// Reads stdin if there is no file, or the file is `-`.
pub fn read_given(file: Option<impl AsRef<Path>>) -> Result<Input> {
    if let Some(path) = file.as_ref().map(AsRef::as_ref).filter(|path| path.as_os_str() != "-") {
        return Input::read(path, Origin::Given);
    }
    report::routine::prompt();
    Ok(Input::vouched(read_stdin()?, "stdin", Origin::Given))
}
