use super::flags::*;
use super::missing::lacks_answers;
use super::operands::one_target;
use super::search::{search, KeptPassIs, Searched};
use super::{cases, Call, Command, Outcome, Programs, Result, Stop};
use crate::base::files::read_bytes;
use crate::base::{bail, About, Error, ShortPath};
use crate::judge::{toolchain_for, Language, Source, Verdict};
use crate::os;
use crate::problem::Problem;
use crate::report::text::{safe_line, safe_path};
use crate::report::{self, say, warn, write_stdout};
use crate::target::{Comparison, Target};

pub const COMMAND: Command = Command {
    name: "copy",
    usage: "[PROBLEM] [SOURCE] [FLAGS]",
    summary: "Judge a solution, then put it on the clipboard",
    details: "\
Copies only a source that passes the whole search of `stress`, with at least one
answer compared, and is at most 512 KB. A text that has already passed is not
judged again. It names the language to submit in, and what the source passed.",
    examples: "harness copy 20058
harness copy 20058 --stdout > Main.rs
harness copy 1912 mine.py",
    operands: 0..=1,
    takes_input: false,
    programs: Programs::One,
    flags: &[&[&LANGUAGE, &STDOUT, &FORCE], PROGRAM, SEARCH, SUPPLY, RULES],
    run,
};

const MAX_SOURCE_BYTES: usize = 512 * 1024;

fn run(call: &Call) -> Result<Outcome, Stop> {
    let to_stdout = call.arguments.has(STDOUT);
    let is_forced = call.arguments.has(FORCE);
    if to_stdout {
        report::reserve_stdout();
    }
    let target = one_target(call, call.arguments.operands.first())?;
    let problem = &target.problem;
    let file = &problem.file;
    let path = ShortPath(&problem.file);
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
    match passed {
        Err(outcome) if !is_forced || outcome == Outcome::Interrupted => return Ok(outcome),
        _ => {}
    }
    if read_bytes(file)? != source.as_bytes() {
        bail!("{path}: changed while it was judged; try again");
    }

    if passed.is_ok() {
        let version = toolchain_for(&call.judge, language)?.version;
        let version = safe_line(version.lines().next().unwrap_or_default());
        say(format!("passed with {version}; the judge's may be older"));
    }

    // With --force, a source that cannot be adapted is copied as it is.
    let submitted = Source::read(file, language)?.into_submitted().ok();
    let adapted = submitted.filter(|submitted| submitted.adaptation.is_some());
    let source = adapted.map_or(source, |adapted| String::from_utf8_lossy(&adapted.text).into());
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
    if !target.roles.can_search() {
        cases::choose(call, target, cases::remembered(call, target))?;
    }
    Ok(match search(call, target, KeptPassIs::Enough, &mut None)? {
        Searched::Passed(tally) => Ok(report::pass::record(target, &tally)),
        Searched::Unchecked => return Err(lacks_answers(call, target).into()),
        Searched::Failed { .. } if call.arguments.has(FORCE) => Err(Outcome::Failure),
        Searched::Failed { verdict, next } => {
            let has_one_answer =
                target.roles.knows_the_rules() || target.kit.metadata.special_judge == Some(false);
            let may_be_right = verdict == Verdict::WrongAnswer
                && target.roles.comparison != Comparison::Checker
                && !has_one_answer;
            let checker =
                if may_be_right { "; if several answers are right, give a --checker" } else { "" };
            say(format!("  not copied without --force{checker}"));
            report::next(&next);
            Err(Outcome::Failure)
        }
        Searched::Stopped(outcome) => Err(outcome),
    })
}

fn where_to_submit(problem: &Problem, language: &Language) -> String {
    let address = |number| format!("at https://acmicpc.net/submit/{number}");
    let place = problem.name.parse::<u32>().map_or("it".into(), address);
    format!("submit {place} with the language {}", language.title)
}

fn refuse_variant(problem: &Problem, source: &str) -> Error {
    let name = &problem.name;
    let path = ShortPath(&problem.file);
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
