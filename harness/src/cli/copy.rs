use super::flags::*;
use super::{Call, Command, Outcome, Result, Stop};
use crate::base::files::read_bytes;
use crate::base::{bail, About, Error, ShortPath};
use crate::judge::Language;
use crate::os;
use crate::problem::Problem;
use crate::report::text::{safe_line, safe_path};
use crate::report::{self, say, warn, write_stdout};

pub const COMMAND: Command = Command {
    name: "copy",
    usage: "[PROBLEM] [FLAGS]",
    summary: "Judge a solution, then put it on the clipboard",
    details: "Copies only a source that passes and is at most 512 KB, and names the language to
submit it in. --source with --cases needs neither a PROBLEM nor a workspace.",
    examples: "harness copy 20058
harness copy 20058 --stdout > Main.rs
harness copy 1000 --source Main.java --cases tests",
    operands: 0..=1,
    flags: &[PROGRAM, &[&KIT, &CASES, &STDOUT, &FORCE, &JOBS], RULES],
    run,
};

const MAX_SOURCE_BYTES: usize = 512 * 1024;

fn run(call: &Call) -> Result<Outcome, Stop> {
    let (to_stdout, is_forced) = (call.arguments.has(STDOUT), call.arguments.has(FORCE));
    if to_stdout {
        report::reserve_stdout();
    }
    let target = call.one_target(call.arguments.operands.first())?;
    let problem = &target.problem;
    let (file, path) = (&problem.file, ShortPath(&problem.file));
    let bytes = read_bytes(file)?;
    let Some(language) = target.language() else {
        bail!("{path}: its extension names no language, and only a source can be copied; give --language");
    };
    let source =
        String::from_utf8(bytes).or(Err("not UTF-8 text; save it as UTF-8")).in_file(file)?;
    if problem.is_variant {
        return Err(refuse_variant(problem, &source).into());
    }
    if source.len() > MAX_SOURCE_BYTES {
        let limit = format!("512 KB ({MAX_SOURCE_BYTES} bytes)");
        bail!("{path}: {} bytes, but the judge takes at most {limit}", source.len());
    }

    let outcome = match call.test(&target) {
        Err(Stop::Fault(fault)) if is_forced => {
            warn(format!("not judged: {fault}"));
            Outcome::Fault
        }
        Err(Stop::Fault(fault)) => return Err(fault.into()),
        judged => judged.unwrap_or_else(report::stop),
    };
    if outcome != Outcome::Success && !is_forced {
        say("not copied; where several answers are right, give a --checker, or --force copies anyway");
        return Ok(outcome);
    }
    if read_bytes(file)? != source.as_bytes() {
        bail!("{path}: changed while it was judged; try again");
    }

    if outcome == Outcome::Success {
        let version = call.judge.toolchain(language)?.version;
        let version = safe_line(version.lines().next().unwrap_or_default());
        say(format!("{} passed with {version}; the judge's version may be older", language.title));
    }

    if to_stdout {
        write_stdout(source.as_bytes());
    } else if let Err(cause) = os::copy_to_clipboard(source.trim_start_matches('\u{feff}')) {
        say(where_to_submit(problem, language));
        bail!("{cause}; copy {path} yourself, or use --stdout");
    } else {
        say(format!("copied {} to the clipboard", safe_path(file)));
    }
    say(where_to_submit(problem, language));
    Ok(Outcome::Success)
}

fn where_to_submit(problem: &Problem, language: &Language) -> String {
    let address = |number| format!("at https://acmicpc.net/submit/{number}");
    let place = problem.name.parse::<u32>().map_or("it".into(), address);
    format!("submit {place} with the language {}", language.title)
}

fn refuse_variant(problem: &Problem, source: &str) -> Error {
    let (name, path) = (&problem.name, ShortPath(&problem.file));
    let mut lines = (1..).zip(source.lines());
    let advice = match lines.find(|(_, line)| line.trim_start().starts_with("const DEFAULT_")) {
        Some((number, line)) => {
            format!("In a copy of {path}, change line {number} to choose {name}:\n    {line}")
        }
        None => format!("In a copy of {path}, make {name} the default."),
    };
    Error(format!(
        "a judge does not pass --{name}, so the pasted file would run the other rule.\n  {advice}"
    ))
}
