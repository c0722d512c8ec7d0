use super::flags::*;
use super::stress::stress;
use super::{Call, Command, Outcome, Result, Stop};
use crate::base::files::read_bytes;
use crate::base::{bail, About, Error, ShortPath};
use crate::judge::Language;
use crate::os;
use crate::problem::Problem;
use crate::report::text::{count, safe_line, safe_path};
use crate::report::{self, say, warn, write_stdout};
use crate::work::schedule::Budget;
use crate::work::Target;
use std::time::Duration;

pub const COMMAND: Command = Command {
    name: "copy",
    usage: "[PROBLEM] [SOURCE] [FLAGS]",
    summary: "Judge a solution, then put it on the clipboard",
    details: "\
Copies only a source that passes its cases and its remembered failures, and is
at most 512 KB. With no cases it searches briefly, as `stress` does. It names
the language to submit in, and what the source has passed.",
    examples: "harness copy 20058
harness copy 20058 --stdout > Main.rs
harness copy 1912 mine.py",
    operands: 0..=1,
    flags: &[PROGRAM, &[&KIT, &CASES, &STDOUT, &FORCE, &FORGET, &JOBS], RULES],
    run,
};

/// For a problem that has inputs but no cases.
const SEARCH_TIME: Duration = Duration::from_secs(3);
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

    let passed = match judge(call, &target) {
        Err(Stop::Fault(fault)) if is_forced => {
            warn(format!("not judged: {fault}"));
            Err(Outcome::Fault)
        }
        Err(Stop::Fault(fault)) => return Err(fault.into()),
        judged => judged.unwrap_or_else(|stop| Err(report::stop(stop))),
    };
    if let (&Err(outcome), false) = (&passed, is_forced) {
        say("not copied. Where several answers are right, give a --checker. --forget drops the");
        say("remembered inputs, and --force copies anyway.");
        return Ok(outcome);
    }
    if read_bytes(file)? != source.as_bytes() {
        bail!("{path}: changed while it was judged; try again");
    }

    if passed.is_ok() {
        let version = call.judge.toolchain(language)?.version;
        let version = safe_line(version.lines().next().unwrap_or_default());
        say(format!("{} passed with {version}; the judge's version may be older", language.title));
    }

    let mut copied = Ok(());
    if to_stdout {
        write_stdout(source.as_bytes());
    } else {
        copied = os::copy_to_clipboard(source.trim_start_matches('\u{feff}'));
        copied.iter().for_each(|()| say(format!("copied {} to the clipboard", safe_path(file))));
    }
    say(where_to_submit(problem, language));
    let record = passed.unwrap_or("nothing here; it was copied only by --force".into());
    say(format!("{} has passed {record}", safe_path(file)));
    copied.map_err(|cause| Error(format!("{cause}; copy {path} yourself, or use --stdout")))?;
    Ok(Outcome::Success)
}

/// Returns what the source has passed, in words, or else how it fell short.
fn judge(call: &Call, target: &Target) -> Result<Result<String, Outcome>, Stop> {
    let with_remembered = |passed: String, remembered| match remembered {
        0 => passed,
        _ => format!("{passed} and {}", count(remembered, "remembered input")),
    };
    if target.has_inputs() && !call.arguments.has(CASES) && call.golden_cases(target)?.is_empty() {
        let pass = stress(call, target, Budget::Brief(SEARCH_TIME), &mut None)?;
        return Ok(pass.ok_or(Outcome::Failure).map(|pass| {
            let inputs = with_remembered(
                format!("a brief search of {}", count(pass.inputs, "input")),
                pass.remembered,
            );
            format!(
                "{inputs}{}",
                if target.has_answers() { "" } else { ", but no answer was checked" }
            )
        }));
    }
    let cases = call.cases(target)?;
    let remembered = cases.iter().filter(|case| case.is_remembered).count();
    let mut passed = with_remembered(count(cases.len() - remembered, "case"), remembered);
    if target.has_inputs() {
        passed += &format!("; `{}` tries more", call.again("stress", target, &[]));
    }
    Ok(match call.test(target, &cases)? {
        Outcome::Success => Ok(passed),
        outcome => Err(outcome),
    })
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
