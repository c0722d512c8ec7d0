//! Finds a language's compiler, and what of the caller's environment it may see.

use super::{Judge, Language, CPP17, RUST};
use crate::base::{bail, About, Error, Result};
use crate::os::{self, Launch};
use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, Stdio};

/// What toolchains and their version managers need. A name that ends in `_` is a prefix.
const TOOL_VARIABLES: &str =
    "PATH HOME RUSTUP_ CARGO_HOME JAVA_HOME PYTHONHOME PYENV_ NODENV_ JENV_ ASDF_ MISE_ VOLTA_";

/// Where `g++` is really clang, GCC goes by a name such as `g++-15`.
const GCC_VERSIONS: std::ops::RangeInclusive<u32> = 9..=20;

#[derive(Clone)]
pub struct Toolchain {
    pub command: Vec<OsString>,
    pub version: String,
}

impl Toolchain {
    pub fn is_clang(&self) -> bool {
        self.version.contains("clang")
    }
}

pub fn toolchain_for(judge: &Judge, language: &Language) -> Result<Toolchain> {
    let mut known = judge.toolchains.lock().unwrap();
    known.entry(language.tools[0]).or_insert_with(|| find_toolchain(judge, language)).clone()
}

fn find_toolchain(judge: &Judge, language: &Language) -> Result<Toolchain> {
    // Tools are asked in the cache, whose faults are not theirs.
    judge.cache.folder()?;
    let chosen = match &judge.rustc {
        Some(rustc) if language.name == RUST.name => Some(vec![rustc.into()]),
        _ => language.variable.and_then(command_in),
    };
    let may_choose = chosen.is_none();
    let commands: Vec<Vec<OsString>> = match chosen {
        Some(command) => vec![command],
        None => language.tools.iter().map(|name| vec![name.into()]).collect(),
    };
    let mut fault = None;
    for mut command in commands.clone() {
        let Some(path) = os::find_program(command[0].as_ref()) else {
            continue;
        };
        command[0] = path.into();
        match examine(judge, language, command) {
            Ok(clang) if may_choose && clang.is_clang() => {
                return Ok(find_gcc(judge, language).unwrap_or(clang));
            }
            Ok(toolchain) => return Ok(toolchain),
            Err(cause) => fault = fault.or(Some(cause)),
        }
    }
    let name = Path::new(&commands[0][0]).display();
    let fault = fault.unwrap_or_else(|| Error(format!("cannot find {name}")));
    bail!("{fault}; for {}, install {}", language.title, language.install)
}

/// The newest GCC on the PATH that has its version in its name.
fn find_gcc(judge: &Judge, language: &Language) -> Option<Toolchain> {
    let names = GCC_VERSIONS.rev().map(|version| format!("{}-{version}", language.tools[0]));
    let paths = names.filter_map(|name| os::find_program(name.as_ref()));
    paths.flat_map(|path| examine(judge, language, vec![path.into()])).find(|gcc| !gcc.is_clang())
}

/// The clang for a C or C++ source. On a Mac it also goes by GCC's name.
pub(super) fn find_clang(judge: &Judge, language: &Language) -> Option<Toolchain> {
    language.variable?;
    let own_name = if language.source == CPP17.source { "clang++" } else { "clang" };
    let paths = [language.tools[0], own_name]
        .into_iter()
        .filter_map(|name| os::find_program(name.as_ref()));
    paths.flat_map(|path| examine(judge, language, vec![path.into()])).find(Toolchain::is_clang)
}

/// Whether C++ is built with clang's library, where the judge has GCC's.
pub fn uses_libcxx(judge: &Judge, language: &Language) -> bool {
    language.source == CPP17.source
        && toolchain_for(judge, language).is_ok_and(|toolchain| toolchain.is_clang())
        && defines(judge, language, "-x c++ -include cstddef", "_LIBCPP_VERSION ")
}

/// Whether a `long double` is no wider than a `double`, as on Apple's processors.
pub(super) fn has_narrow_long_double(judge: &Judge, language: &Language) -> bool {
    defines(judge, language, "-x c", "__SIZEOF_LONG_DOUBLE__ 8")
}

fn defines(judge: &Judge, language: &Language, arguments: &str, definition: &str) -> bool {
    let question = Vec::from_iter(arguments.split(' ').chain(["-dM", "-E", "-"]));
    let macros =
        toolchain_for(judge, language).and_then(|tool| ask(judge, &tool.command, &question));
    macros.is_ok_and(|macros| macros.contains(&format!("#define {definition}")))
}

fn examine(judge: &Judge, language: &Language, mut command: Vec<OsString>) -> Result<Toolchain> {
    if !language.locate.is_empty() {
        // A version manager goes by the user's folder, as it does in their shell.
        command = vec![ask_in(Path::new("."), &command, language.locate)?.into()];
    }
    // Only at length does rustc name the system that it builds for.
    let question = if language.name == RUST.name { "-vV" } else { "--version" };
    Ok(Toolchain { version: ask(judge, &command, &[question])?, command })
}

fn ask(judge: &Judge, command: &[OsString], question: &[&str]) -> Result<String> {
    ask_in(&judge.cache.folder()?, command, question)
}

fn ask_in(folder: &Path, command: &[OsString], question: &[&str]) -> Result<String> {
    let name = Path::new(&command[0]).display();
    let mut tool = Command::new(&command[0]);
    tool.args(&command[1..]).args(question).stdin(Stdio::null());
    tool.env_clear().envs(clean_launch().environment).current_dir(folder);
    let reply = tool.output().about(format!("cannot run the compiler {name}"))?;
    if !reply.status.success() {
        let cause = String::from_utf8_lossy(&reply.stderr);
        bail!("the compiler {name} does not work ({}): {}", reply.status, cause.trim());
    }
    Ok(String::from_utf8_lossy(&reply.stdout).trim().into())
}

/// As in make, the variable may hold a command with arguments.
fn command_in(variable: &str) -> Option<Vec<OsString>> {
    let line = env::var(variable).ok().filter(|line| !line.trim().is_empty())?;
    let is_one_path = Path::new(&line).is_file();
    let words = if is_one_path { vec![&*line] } else { line.split_whitespace().collect() };
    Some(words.into_iter().map(Into::into).collect())
}

/// An environment in which a verdict does not depend on the caller's.
pub fn clean_launch() -> Launch {
    launch_with(|name| {
        let mut needed = TOOL_VARIABLES.split(' ').chain(os::TOOL_VARIABLES.split(' '));
        needed.any(|wanted| name == wanted || (wanted.ends_with('_') && name.starts_with(wanted)))
    })
}

/// A kit's programs are the user's own tools, so they keep the user's environment. But a validator
/// may rely on `assert`, and a backtrace would bury its message.
pub fn kit_programs_launch() -> Launch {
    launch_with(|name| !["PYTHONOPTIMIZE", "RUST_BACKTRACE"].contains(&name))
}

fn launch_with(is_kept: impl Fn(&str) -> bool) -> Launch {
    let kept = env::vars_os().filter(|(name, _)| is_kept(&name.to_string_lossy().to_uppercase()));
    let mut launch = Launch { command: Vec::new(), environment: kept.collect() };
    launch.set("LANG", "C.UTF-8");
    launch.set("PYTHONUTF8", "1");
    // The judge's Python converts integers of any length.
    launch.set("PYTHONINTMAXSTRDIGITS", "0");
    launch
}
