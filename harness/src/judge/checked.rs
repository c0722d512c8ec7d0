//! Runs a program with checks on, to name the line of an overflow or a stray access.

use super::build::{build_cached, recipe_with};
use super::precompile::build_quickly;
use super::toolchain::{find_clang, toolchain_for};
use super::{Build, Judge, Program, Source, FREE_OUTPUT_LIMIT};
use crate::base::limits::Limits;
use crate::base::Result;
use crate::os::Ending;
use std::path::PathBuf;

/// Checks cost time and memory, which are not what they judge.
const TIME_FACTOR: u32 = 10;
const MEMORY_FACTOR: u64 = 4;
const CHECKS_EXTRA_MIB: u64 = 512;
/// These make every report end in a stack trace, in which the source's line can be found.
const REPORT_OPTIONS: [(&str, &str); 3] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
    ("RUST_BACKTRACE", "1"),
];

pub struct Checked {
    program: Program,
    source: Source,
}

#[derive(Default)]
pub enum Inspection {
    #[default]
    Clean,
    Fired(CheckFailure),
    /// The run hit a limit, or died without a report.
    Unfinished,
}

pub struct CheckFailure {
    pub cause: String,
    pub file: PathBuf,
    pub line: usize,
}

/// There is none for some languages, or where no compiler has sanitizers.
pub(super) fn build_checked(
    judge: &Judge,
    original: &Program,
    limits: Limits,
) -> Result<Option<Checked>> {
    let Some(source) = original.source.clone().filter(|source| !source.language.checks.is_empty())
    else {
        return Ok(None);
    };
    let language = source.language;
    let recipe = |toolchain| {
        let mut recipe = recipe_with(toolchain, language, generous(limits));
        recipe.launch.command.retain(|word| word != "-static");
        recipe.launch.command.extend(language.checks.split(' ').map(Into::into));
        recipe
    };
    let mut built = build_quickly(judge, &source, &recipe(toolchain_for(judge, language)?))?;
    // Homebrew's GCC has no sanitizers, but the Mac's own clang does.
    if matches!(built, Build::Failed { .. }) {
        if let Some(clang) = find_clang(judge, language) {
            built = build_cached(judge, &recipe(clang), source.text.as_bytes())?;
        }
    }
    let Build::Ready(build) = built else { return Ok(None) };
    let mut program = Program::built(judge, &source, build)?;
    program.launch.command.extend_from_slice(&original.launch.command[1..]);
    REPORT_OPTIONS.into_iter().for_each(|(name, value)| program.launch.set(name, value));
    // Its reports keep the judge's name for the file, which no library's file has.
    program.source = None;
    Ok(Some(Checked { program, source }))
}

pub fn run_checked(
    judge: &Judge,
    checked: &Checked,
    input: &str,
    limits: Limits,
) -> Result<Inspection> {
    let run = judge.run(&checked.program, input, generous(limits), FREE_OUTPUT_LIMIT)?;
    if run.ending == Ending::Exited(0) {
        return Ok(Inspection::Clean);
    }
    let failed_check = failed_check(&String::from_utf8_lossy(&run.stderr), &checked.source);
    Ok(failed_check.map_or(Inspection::Unfinished, Inspection::Fired))
}

fn generous(limits: Limits) -> Limits {
    let memory_mib = limits.memory_mib * MEMORY_FACTOR + CHECKS_EXTRA_MIB;
    Limits { time: limits.time * TIME_FACTOR, memory_mib, ..limits }
}

fn failed_check(stderr: &str, source: &Source) -> Option<CheckFailure> {
    let lines: Vec<&str> = stderr.lines().collect();
    let (index, cause) =
        lines.iter().enumerate().find_map(|(index, line)| Some((index, cause(line)?)))?;
    // A panic gives its place on the line before its cause.
    let start = index - usize::from(index > 0 && lines[index - 1].contains("panicked at"));
    let marker = format!("{}:", source.language.source);
    let line = lines[start..].iter().find_map(|line| {
        line.split_once(&marker)?
            .1
            .split(|character: char| !character.is_ascii_digit())
            .next()?
            .parse()
            .ok()
    })?;
    Some(CheckFailure { cause, file: source.path.clone(), line })
}

fn cause(line: &str) -> Option<String> {
    let after = |sign: &str| line.split_once(sign).map(|(_, rest)| rest.trim());
    if let Some(report) = after("ERROR: AddressSanitizer: ") {
        return Some(match report.split([' ', ':']).next()? {
            "SEGV" => "bad memory access".into(),
            "ABRT" => "abort".into(),
            "requested" | "allocator" | "out" => "an allocation that is too large".into(),
            kind => kind.replace('-', " "),
        });
    }
    let assertion =
        after(": Assertion ").or(after(": assertion ")).map(|rest| format!("assertion {rest}"));
    let exception = after("terminate called after throwing an instance of ")
        .map(|name| format!("uncaught {name}"));
    let overflow = line
        .find("attempt to ")
        .filter(|_| line.contains("with overflow"))
        .map(|start| &line[start..]);
    after(": runtime error: ").or(overflow).map(String::from).or(assertion).or(exception)
}
