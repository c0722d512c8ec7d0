//! A kit's programs. They are not submissions: they may use headers, and when one fails that is
//! a fault and no verdict.

use super::build::{build_cached, recipe_for};
use super::headers::Headers;
use super::language::{CPP17, RUST};
use super::modules::with_whole_paths;
use super::public_kits::CLONE_COMMAND;
use super::toolchain::{kit_programs_launch, toolchain_for};
use super::{
    caps, Assessment, Build, Judge, Language, Program, Source, Verdict, FREE_OUTPUT_LIMIT,
};
use crate::base::files::clean_text;
use crate::base::limits::Limits;
use crate::base::text::{indent, last_words};
use crate::base::{bail, About, Error, Result, ShortPath};
use crate::os::{Ending, Run};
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
const CRASH_SIGNS: [&str; 4] =
    ["Traceback (most recent call last)", "Exception in thread", "\n    at ", "panicked at"];
/// What a shell exits with when it cannot run a command.
const SHELL_FAULTS: [i32; 2] = [126, 127];
/// What testlib's `_fail` exits with, as when an output beats the expected answer.
const CHECKER_PROTESTS: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum PartKind {
    Generator,
    Singlegen,
    Reference,
    Validator,
    Checker,
}

pub struct KitProgram {
    pub kind: PartKind,
    pub path: PathBuf,
    pub built: Program,
}

/// Why a validator did not accept an input.
pub struct Objection {
    pub reason: String,
    /// It meant to refuse, and did not just crash.
    pub is_clean: bool,
}

impl PartKind {
    pub fn name(self) -> &'static str {
        match self {
            PartKind::Generator | PartKind::Singlegen => "generator",
            PartKind::Reference => "reference",
            PartKind::Validator => "validator",
            PartKind::Checker => "checker",
        }
    }

    /// The last line of a message about a fault of such a program.
    pub fn way_out(self) -> String {
        match self {
            PartKind::Singlegen => "  Repair it, or take it out of the kit.".into(),
            _ => format!("  Repair it, or give another with --{} FILE.", self.name()),
        }
    }
}

fn describe(kind: PartKind, path: &Path) -> String {
    format!("the {} {}", kind.name(), ShortPath(path))
}

impl Display for KitProgram {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&describe(self.kind, &self.path))
    }
}

/// Without a language, the file must be an executable.
pub fn build_kit_program(
    judge: &Judge,
    kind: PartKind,
    path: &Path,
    language: Option<&'static Language>,
    kit: &[PathBuf],
) -> Result<KitProgram> {
    let is_foreign = path
        .extension()
        .is_some_and(|extension| FOREIGN_EXTENSIONS.iter().any(|foreign| extension == *foreign));
    let name = describe(kind, path);
    let way_out = kind.way_out();
    let mut program = match language {
        Some(language) => {
            if let Err(fault) = toolchain_for(judge, language) {
                bail!("{name} cannot be built: {fault}.\n  A kit needs that, whatever your own program's language is.");
            }
            let source = Source::read(path, language)?.into_submitted();
            match build_with_headers(
                judge,
                kind,
                &source,
                Headers::of(path, source.text.as_bytes(), kit),
            )? {
                Build::Ready(program) => program,
                Build::Failed { messages } if lacks(&messages, "boost/") => {
                    bail!("{name} does not compile: it needs Boost\n{way_out}")
                }
                Build::Failed { messages } if lacks(&messages, "testlib.h") => {
                    bail!("{name} needs testlib.h.\n  The public kits have that header:\n    {CLONE_COMMAND}")
                }
                Build::Failed { messages } => {
                    bail!("{name} does not compile:\n{}\n{way_out}", indent(&messages))
                }
            }
        }
        None if is_foreign => {
            bail!("{name} is in a language that the harness cannot build\n{way_out}")
        }
        None => Program::executable(path).map_err(|fault| Error(format!("{fault}\n{way_out}")))?,
    };
    program.launch.environment = kit_programs_launch().environment;
    Ok(KitProgram { kind, path: path.into(), built: program })
}

/// The same program, built with another text as its `testlib.h`, if it uses that.
pub fn build_with_testlib(
    judge: &Judge,
    program: &KitProgram,
    kit: &[PathBuf],
    text: &str,
) -> Result<Option<Build>> {
    let Some(source) = &program.built.source else { return Ok(None) };
    let mut headers = Headers::of(&source.path, source.text.as_bytes(), kit);
    headers.replace_testlib(text);
    headers
        .has_testlib()
        .then(|| build_with_headers(judge, program.kind, source, headers))
        .transpose()
}

fn build_with_headers(
    judge: &Judge,
    kind: PartKind,
    source: &Source,
    headers: Headers,
) -> Result<Build> {
    let mut recipe = recipe_for(judge, source.language, LIMITS)?;
    (recipe.launch.environment, recipe.is_alone) = (kit_programs_launch().environment, false);
    if headers.has_testlib() {
        // On Windows it would otherwise demand CRLF.
        recipe.launch.command.push("-DFOR_LINUX".into());
        if kind != PartKind::Reference {
            recipe.launch.command.extend(QUICK_BUILD.map(Into::into));
        }
    }
    headers.add_to(&mut recipe);
    let text = match source.language.name == RUST.name {
        true => with_whole_paths(&source.path, &source.text, &mut recipe),
        false => source.text.to_string(),
    };

    let with_standard = |standard: &str| {
        let mut recipe = recipe.clone();
        recipe.launch.command.extend(["-w", standard].map(Into::into));
        recipe
    };
    let is_cpp = source.language.name == CPP17.name;
    let mut recipes = if is_cpp { CPP_STANDARDS.map(with_standard).into() } else { vec![recipe] };
    recipes.sort_by_cached_key(|recipe| !judge.cache.has(recipe.key(text.as_bytes())));
    let mut failures = Vec::new();
    for recipe in recipes {
        match build_cached(judge, &recipe, text.as_bytes())? {
            Build::Ready(build) => return Program::built(judge, source, build).map(Build::Ready),
            Build::Failed { messages } if lacks(&messages, "") => {
                return Ok(Build::Failed { messages: source.messages(messages) })
            }
            Build::Failed { messages } => failures.push(messages),
        }
    }
    // The newest standard's errors are the program's own.
    Ok(Build::Failed { messages: source.messages(failures.swap_remove(usize::from(is_cpp))) })
}

impl KitProgram {
    /// What a generator prints. A singlegen has no seed.
    pub fn generate(&self, judge: &Judge, seed: Option<u64>) -> Result<String> {
        let (program, occasion) = match seed {
            Some(seed) => {
                (self.built.clone().with_argument(seed.to_string()), format!("seed {seed}"))
            }
            None => (self.built.clone(), "its one input".into()),
        };
        self.printed(judge.run(&program, "", self.limits(), FREE_OUTPUT_LIMIT)?, &occasion)
    }

    /// Stops it after `patience`, or at its own generous limit.
    pub fn run(&self, judge: &Judge, input: &str, patience: Duration) -> Result<Run> {
        judge.run(&self.built, input, self.limits().within(patience), FREE_OUTPUT_LIMIT)
    }

    /// Asks a reference for its steps, and stops it after so many bytes.
    pub fn trace(
        &self,
        judge: &Judge,
        input: &str,
        first_step: Option<usize>,
        bytes: u64,
    ) -> Result<Run> {
        let mut program = self.built.clone().with_argument("--trace");
        if let Some(step) = first_step {
            program = program.with_argument(step.to_string());
        }
        judge.run_for_prints(&program, input, self.limits(), bytes)
    }

    /// The occasion says where the input came from.
    pub fn printed(&self, run: Run, occasion: &str) -> Result<String> {
        if run.ending != Ending::Exited(0) {
            return Err(self.failure(&run, occasion));
        }
        clean_text(run.stdout).about(format_args!("the output of {self} on {occasion}"))
    }

    pub fn objection(&self, judge: &Judge, input: &str) -> Result<Option<Objection>> {
        let run = self.run(judge, input, Duration::MAX)?;
        let asserts = String::from_utf8_lossy(&run.stderr).to_lowercase().contains("assertion");
        let is_clean = match run.ending {
            Ending::Exited(0) => return Ok(None),
            Ending::Exited(status) => {
                asserts || !(has_crashed(&run) || SHELL_FAULTS.contains(&status))
            }
            Ending::Crashed(_) => asserts,
            Ending::Exceeded(_) => false,
        };
        Ok(Some(Objection { reason: message(&run), is_clean }))
    }

    pub(super) fn assess(
        &self,
        judge: &Judge,
        input: &str,
        output: &[u8],
        answer: &str,
    ) -> Result<Assessment> {
        let output = trimmed(output);
        let answer = trimmed(answer.as_bytes());
        let files = [("input", input.as_bytes()), ("output", &output), ("answer", &answer)];
        let _turn = judge.machine.read();
        let run =
            judge.run_with(&self.built, &files, "", caps(self.limits(), FREE_OUTPUT_LIMIT))?;
        let stderr = String::from_utf8_lossy(&run.stderr);
        let verdict = match run.ending {
            // testlib's `_pc` exits with its score, and `quitp` with 7.
            Ending::Exited(_) if stderr.starts_with("partially correct") => Verdict::Partial,
            Ending::Exited(7) if stderr.starts_with("points ") => Verdict::Partial,
            Ending::Exited(0) => Verdict::Accepted,
            Ending::Exited(1 | CHECKER_PROTESTS) if !has_crashed(&run) => Verdict::WrongAnswer,
            // testlib calls a missing answer a fault of the format, but the judge calls it wrong.
            Ending::Exited(2) if output.is_empty() => Verdict::WrongAnswer,
            Ending::Exited(2) => Verdict::PresentationError,
            _ => {
                let checker_fault = Some(self.failure(&run, "an output"));
                return Ok(Assessment { checker_fault, ..Assessment::of(Verdict::WrongAnswer) });
            }
        };
        Ok(Assessment { checker_says: Some(message(&run)), ..Assessment::of(verdict) })
    }

    fn limits(&self) -> Limits {
        self.built.language().map_or(LIMITS, |language| language.limits(LIMITS))
    }

    fn failure(&self, run: &Run, occasion: &str) -> Error {
        let cause = format!(
            "{self} failed on {occasion}: {}\n{}",
            run.ending,
            indent(&last_words(&run.stderr))
        );
        Error(format!("{}\n{}", cause.trim_end(), self.kind.way_out()))
    }
}

fn has_crashed(run: &Run) -> bool {
    let stderr = String::from_utf8_lossy(&run.stderr);
    CRASH_SIGNS.iter().any(|sign| stderr.contains(sign))
}

fn message(run: &Run) -> String {
    let mut messages = [&run.stderr, &run.stdout].into_iter().map(|stream| last_words(stream));
    messages.find(|message| !message.is_empty()).unwrap_or_else(|| run.ending.to_string())
}

/// Whether the compiler could not find a header whose name has this in it.
fn lacks(messages: &str, header: &str) -> bool {
    messages.lines().any(|line| {
        line.contains("fatal error") && line.contains(header) && !line.contains("too many")
    })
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
