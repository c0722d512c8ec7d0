//! A kit's programs. They are not submissions: they may use headers, and when one fails that is
//! a fault and no verdict.

use super::headers::Headers;
use super::language::CPP17;
use super::toolchain::helpers_launch;
use super::{Assessment, Build, Judge, Language, Program, Source, Verdict, FREE_OUTPUT_LIMIT};
use crate::base::files::clean_text;
use crate::base::limits::Limits;
use crate::base::text::{indent, last_words};
use crate::base::{bail, About, Error, Result, ShortPath};
use crate::os::{Ending, Run, Usage};
use std::fmt::{self, Display};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Generous, since a reference is often a brute force.
const LIMITS: Limits = Limits::new(10, 2048);
/// The oldest compiles fastest, so a newer one is tried only where it is needed.
const CPP_STANDARDS: [&str; 4] = ["-std=gnu++17", "-std=gnu++2b", "-std=gnu++20", "-std=gnu++14"];
/// With its unused functions left out, testlib builds as fast as unoptimised and reads nine times
/// as fast. Only a reference does enough work to repay the judge's -O2.
const QUICK_BUILD: [&str; 2] = ["-O1", "-fwhole-program"];
const FOREIGN_EXTENSIONS: [&str; 3] = ["cs", "go", "kt"];
/// Python, Java and node exit with 1 when they crash, as a checker does to say WA.
const CRASH_SIGNS: [&str; 3] =
    ["Traceback (most recent call last)", "Exception in thread", "\n    at "];

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Generator,
    Singlegen,
    Reference,
    Validator,
    Checker,
}

pub struct Helper {
    pub role: Role,
    pub path: PathBuf,
    pub program: Program,
}

/// What a reference printed, and what that took.
pub struct Answer {
    pub text: String,
    pub usage: Usage,
}

impl Role {
    fn name(self) -> &'static str {
        match self {
            Role::Generator | Role::Singlegen => "generator",
            Role::Reference => "reference",
            Role::Validator => "validator",
            Role::Checker => "checker",
        }
    }

    /// The last line of a message about a fault of such a program.
    pub fn way_out(self) -> String {
        match self {
            Role::Singlegen => "  Repair it, or take it out of the kit.".into(),
            _ => format!("  Repair it, or give another with --{} FILE.", self.name()),
        }
    }
}

fn describe(role: Role, path: &Path) -> String {
    format!("the {} {}", role.name(), ShortPath(path))
}

impl Display for Helper {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&describe(self.role, &self.path))
    }
}

impl Judge {
    /// Without a language, the file must be an executable.
    pub fn helper(
        &self,
        role: Role,
        path: &Path,
        language: Option<&'static Language>,
        kit: Option<&Path>,
    ) -> Result<Helper> {
        let is_foreign = path
            .extension()
            .is_some_and(|own| FOREIGN_EXTENSIONS.iter().any(|foreign| own == *foreign));
        let mut program = match language {
            Some(language) => {
                let source = Source::read(path, language)?;
                self.build_helper(role, &source, Headers::of(path, &source.text, kit))?
            }
            None if is_foreign => {
                bail!("{} is in a language that the harness cannot build", describe(role, path))
            }
            None => Program::executable(path)?,
        };
        program.launch.environment = helpers_launch().environment;
        Ok(Helper { role, path: path.into(), program })
    }

    /// The same program, built with another text as its `testlib.h`, if it uses that.
    pub fn with_testlib(
        &self,
        helper: &Helper,
        kit: Option<&Path>,
        text: &str,
    ) -> Option<Result<Program>> {
        let source = helper.program.source.as_ref()?;
        let mut headers = Headers::of(&source.path, &source.text, kit);
        headers.replace_testlib(text);
        headers.has_testlib().then(|| self.build_helper(helper.role, source, headers))
    }

    fn build_helper(&self, role: Role, source: &Source, headers: Headers) -> Result<Program> {
        let mut recipe = self.recipe(source.language, LIMITS)?;
        (recipe.launch.environment, recipe.is_alone) = (helpers_launch().environment, false);
        if headers.has_testlib() {
            // On Windows it would otherwise demand CRLF.
            recipe.launch.command.push("-DFOR_LINUX".into());
            recipe
                .launch
                .command
                .extend(QUICK_BUILD.iter().filter(|_| role != Role::Reference).map(Into::into));
        }
        headers.add_to(&mut recipe);

        let with_standard = |standard: &str| {
            let mut recipe = recipe.clone();
            recipe.launch.command.extend(["-w", standard].map(Into::into));
            recipe
        };
        let is_cpp = source.language.name == CPP17.name;
        let mut recipes =
            if is_cpp { CPP_STANDARDS.map(with_standard).into() } else { vec![recipe] };
        recipes.sort_by_cached_key(|recipe| !self.cache.has(recipe.key(&source.text)));
        let mut failures = Vec::new();
        for recipe in recipes {
            match self.cached(&recipe, &source.text)? {
                Build::Ready(build) => return Program::built(self, source, build),
                Build::Failed { messages } if is_boost_missing(&messages) => {
                    bail!("{} does not compile: it needs Boost", describe(role, &source.path))
                }
                Build::Failed { messages } => failures.push(messages),
            }
        }
        // The newest standard's errors are the program's own.
        let messages = indent(&source.messages(failures.swap_remove(usize::from(is_cpp))));
        bail!("{} does not compile:\n{messages}", describe(role, &source.path))
    }
}

impl Helper {
    /// What a generator prints. A singlegen has no seed.
    pub fn generate(&self, judge: &Judge, seed: Option<u64>) -> Result<String> {
        let (program, occasion) = match seed {
            Some(seed) => {
                (self.program.clone().with_argument(seed.to_string()), format!("seed {seed}"))
            }
            None => (self.program.clone(), "its one input".into()),
        };
        self.printed(judge.run(&program, "", self.limits(), FREE_OUTPUT_LIMIT)?, &occasion)
    }

    /// The occasion says where the input came from.
    pub fn answer(
        &self,
        judge: &Judge,
        input: &str,
        patience: Duration,
        occasion: &str,
    ) -> Result<Answer> {
        let run =
            judge.run(&self.program, input, self.limits().within(patience), FREE_OUTPUT_LIMIT)?;
        Ok(Answer { usage: run.usage, text: self.printed(run, occasion)? })
    }

    fn printed(&self, run: Run, occasion: &str) -> Result<String> {
        if run.ending != Ending::Exited(0) {
            return Err(self.failure(&run, occasion));
        }
        clean_text(run.stdout).about(format_args!("the output of {self} on {occasion}"))
    }

    /// Returns the validator's objection to an input, if it has one.
    pub fn objection(&self, judge: &Judge, input: &str, occasion: &str) -> Result<Option<String>> {
        let run = judge.run(&self.program, input, self.limits(), FREE_OUTPUT_LIMIT)?;
        match run.ending {
            Ending::Exited(0) => Ok(None),
            Ending::Exceeded(_) => Err(self.failure(&run, occasion)),
            _ => Ok(Some(message(&run))),
        }
    }

    pub(super) fn check(
        &self,
        judge: &Judge,
        input: &str,
        output: &[u8],
        answer: &str,
    ) -> Result<Assessment> {
        let (output, answer) = (trimmed(output), trimmed(answer.as_bytes()));
        let files = [("input", input.as_bytes()), ("output", &output), ("answer", &answer)];
        let _turn = judge.machine.read();
        let run = judge.run_with(&self.program, &files, "", self.limits(), FREE_OUTPUT_LIMIT)?;
        let stderr = String::from_utf8_lossy(&run.stderr);
        let has_crashed =
            self.program.starts_slowly() && CRASH_SIGNS.iter().any(|sign| stderr.contains(sign));
        let verdict = match run.ending {
            // testlib's `_pc` exits with its score, and `quitp` with 7.
            Ending::Exited(_) if stderr.starts_with("partially correct") => Verdict::Partial,
            Ending::Exited(7) if stderr.starts_with("points ") => Verdict::Partial,
            Ending::Exited(0) => Verdict::Accepted,
            Ending::Exited(1) if !has_crashed => Verdict::WrongAnswer,
            Ending::Exited(2) => Verdict::PresentationError,
            _ => return Err(self.failure(&run, "an output")),
        };
        Ok(Assessment { verdict, difference: None, checker_says: Some(message(&run)) })
    }

    fn limits(&self) -> Limits {
        self.program.language().map_or(LIMITS, |language| language.limits(LIMITS))
    }

    fn failure(&self, run: &Run, occasion: &str) -> Error {
        let cause = format!(
            "{self} failed on {occasion}: {}\n{}",
            run.ending,
            indent(&last_words(&run.stderr))
        );
        Error(format!("{}\n{}", cause.trim_end(), self.role.way_out()))
    }
}

fn message(run: &Run) -> String {
    let mut messages = [&run.stderr, &run.stdout].into_iter().map(|stream| last_words(stream));
    messages.find(|message| !message.is_empty()).unwrap_or_else(|| run.ending.to_string())
}

fn is_boost_missing(messages: &str) -> bool {
    messages.lines().any(|line| line.contains("fatal error") && line.contains("boost/"))
}

/// As testcase.ac gives it to a checker: with no space at the end of a line or of the text.
fn trimmed(text: &[u8]) -> Vec<u8> {
    let mut trimmed = Vec::with_capacity(text.len());
    for line in text.trim_ascii_end().split(|&byte| byte == b'\n') {
        trimmed.extend(line.trim_ascii_end());
        trimmed.push(b'\n');
    }
    trimmed.pop();
    trimmed
}
