//! A kit's programs. They are not submissions: they may use headers, and when one fails that is
//! a fault and no verdict.

use super::language::CPP17;
use super::toolchain::helpers_launch;
use super::{Build, Example, Judge, Language, Program, Source, Verdict, FREE_OUTPUT_LIMIT};
use crate::base::files::clean_text;
use crate::base::limits::Limits;
use crate::base::text::{indent, last_words};
use crate::base::{bail, About, Error, Result, ShortPath};
use crate::os::{Ending, Run};
use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::path::{self, Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

/// Generous, since a reference is often a brute force.
const LIMITS: Limits = Limits::new(10, 2048);
/// The oldest compiles fastest, so a newer one is tried only where it is needed.
const CPP_STANDARDS: [&str; 3] = ["-std=gnu++17", "-std=gnu++2b", "-std=gnu++20"];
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
    path: PathBuf,
    pub program: Program,
}

fn describe(role: Role, path: &Path) -> String {
    let role = match role {
        Role::Generator | Role::Singlegen => "generator",
        Role::Reference => "reference",
        Role::Validator => "validator",
        Role::Checker => "checker",
    };
    format!("the {role} {}", ShortPath(path))
}

impl Display for Helper {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&describe(self.role, &self.path))
    }
}

impl Judge {
    /// Headers are sought beside the program and in the kit's folder, among other places.
    pub fn helper(&self, role: Role, path: &Path, kit: Option<&Path>) -> Result<Helper> {
        let mut program = match Language::of(path) {
            Some(language) => self.build_helper(role, &Source::read(path, language)?, kit)?,
            None => Program::executable(path)?,
        };
        program.launch.environment = helpers_launch().environment;
        Ok(Helper { role, path: path.into(), program })
    }

    fn build_helper(&self, role: Role, source: &Source, kit: Option<&Path>) -> Result<Program> {
        let mut recipe = self.recipe(source.language, LIMITS)?;
        (recipe.launch.environment, recipe.is_alone) = (helpers_launch().environment, false);
        let mut headers = BTreeMap::new();
        find_headers(&source.text, &header_folders(&source.path, kit), &mut headers);
        for (name, Header { folder, text }) in headers {
            recipe.launch.command.extend(["-I".into(), folder.into()]);
            recipe.fingerprint.extend(text);
            // Optimising testlib doubles the wait, and only a reference does enough work to repay it.
            if name == "testlib.h" && role != Role::Reference {
                recipe.launch.command.push("-O0".into());
            }
        }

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

    /// What a reference prints. The occasion says where the input came from.
    pub fn answer(
        &self,
        judge: &Judge,
        input: &str,
        patience: Duration,
        occasion: &str,
    ) -> Result<String> {
        let limits = self.limits().within(patience);
        self.printed(judge.run(&self.program, input, limits, FREE_OUTPUT_LIMIT)?, occasion)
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

    /// Returns the checker's verdict on an output, and its reason.
    pub(super) fn check(
        &self,
        judge: &Judge,
        example: &Example,
        output: &[u8],
    ) -> Result<(Verdict, String)> {
        let files = [
            ("input", example.input.as_bytes()),
            ("output", output),
            ("answer", example.answer.as_bytes()),
        ];
        let run = judge.run_with(&self.program, &files, "", self.limits(), FREE_OUTPUT_LIMIT)?;
        let stderr = String::from_utf8_lossy(&run.stderr);
        let has_crashed =
            self.program.starts_slowly() && CRASH_SIGNS.iter().any(|sign| stderr.contains(sign));
        let verdict = match run.ending {
            Ending::Exited(0) => Verdict::Accepted,
            Ending::Exited(1) if !has_crashed => Verdict::WrongAnswer,
            Ending::Exited(2) => Verdict::PresentationError,
            _ => return Err(self.failure(&run, "the program's output")),
        };
        Ok((verdict, message(&run)))
    }

    fn limits(&self) -> Limits {
        self.program.language().map_or(LIMITS, |language| language.limits(LIMITS))
    }

    fn failure(&self, run: &Run, occasion: &str) -> Error {
        let stderr = indent(&last_words(&run.stderr));
        Error(format!("{self} failed on {occasion}: {}\n{stderr}", run.ending).trim_end().into())
    }
}

fn message(run: &Run) -> String {
    let mut messages = [&run.stderr, &run.stdout].into_iter().map(|stream| last_words(stream));
    messages.find(|message| !message.is_empty()).unwrap_or_else(|| run.ending.to_string())
}

struct Header {
    folder: PathBuf,
    text: Vec<u8>,
}

fn header_folders(program: &Path, kit: Option<&Path>) -> Vec<PathBuf> {
    let beside = path::absolute(program).ok().and_then(|path| Some(path.parent()?.to_owned()));
    let mut folders: Vec<PathBuf> = beside.into_iter().chain(kit.map(PathBuf::from)).collect();
    for folder in folders.clone().iter().flat_map(crate::os::real_path) {
        folders.extend(folder.ancestors().map(|above| above.join("third_party/testlib")));
    }
    for list in
        ["CPATH", "CPLUS_INCLUDE_PATH", "C_INCLUDE_PATH"].into_iter().filter_map(env::var_os)
    {
        folders.extend(env::split_paths(&list));
    }
    folders.iter().flat_map(path::absolute).collect()
}

/// Follows the `#include` lines, so that an edited header means a new build.
fn find_headers(text: &[u8], folders: &[PathBuf], found: &mut BTreeMap<String, Header>) {
    for line in String::from_utf8_lossy(text).lines() {
        let directive = line.trim_start().strip_prefix('#');
        let rest = directive.and_then(|rest| rest.trim_start().strip_prefix("include"));
        let Some(name) = rest.and_then(|rest| rest.split(['"', '<', '>']).nth(1)) else { continue };
        let read = |folder: &PathBuf| {
            Some(Header { folder: folder.clone(), text: fs::read(folder.join(name)).ok()? })
        };
        if let Some(header) = folders.iter().filter(|_| !found.contains_key(name)).find_map(read) {
            let text = header.text.clone();
            found.insert(name.into(), header);
            find_headers(&text, folders, found);
        }
    }
}
