use super::flags::*;
use super::missing::lacks_answers;
use super::search::{search, Searched};
use super::{cases, Call, Command, Outcome, Programs, Result, Stop};
use crate::base::{bail, About, Error, ShortPath};
use crate::judge::{toolchain_for, Language, Source, Verdict};
use crate::os;
use crate::problem::{Problem, Site};
use crate::report::text::{safe_line, safe_path};
use crate::report::{self, say, warn, write_stdout};
use crate::search::SearchOptions;
use crate::target::Target;

pub const COMMAND: Command = Command {
    name: "copy",
    usage: "[PROBLEM] [SOURCE] [FLAGS]",
    summary: "Judge a solution, then put it on the clipboard",
    details: "\
Copies only a source that passes the whole search of `stress`, with at least one
answer compared, and is at most 512 KB. C and C++ also run the cases and the
first inputs with checks on. It names the language to submit in.",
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
    let to_stdout = call.options.to_stdout;
    let is_forced = call.options.is_forced;
    if to_stdout {
        report::reserve_stdout();
    }
    let target = call.target(call.one_problem(call.arguments.operands.first())?)?;
    let problem = &target.problem;
    let file = &problem.file;
    let path = ShortPath(&problem.file);
    file.metadata().in_file(file)?;
    let Some(language) = target.language() else {
        bail!("{path}: its extension names no language, and only a source can be copied; give --language");
    };
    let submitted = Source::read(file, language)?.into_submitted();
    let source = submitted.text.clone();
    if problem.is_variant {
        return Err(refuse_variant(problem, &source).into());
    }
    if source.len() > MAX_SOURCE_BYTES && problem.site() == Site::Baekjoon {
        let limit = format!("512 KB ({MAX_SOURCE_BYTES} bytes)");
        bail!("{path}: {} bytes, but the judge takes at most {limit}", source.len());
    }
    if !to_stdout {
        os::require_a_clipboard()
            .map_err(|cause| Error(format!("{cause}; install one, or use --stdout")))?;
    }

    let outcome = match judge(call, &target) {
        Err(Stop::Fault(fault)) if is_forced => {
            warn(format!("not judged: {fault}"));
            Outcome::Fault
        }
        Err(Stop::Fault(fault)) => return Err(fault.into()),
        judged => judged.unwrap_or_else(report::stop),
    };
    if outcome == Outcome::Interrupted || (outcome != Outcome::Success && !is_forced) {
        return Ok(outcome);
    }
    if Source::read(file, language)?.into_submitted().text != source {
        bail!("{path}: changed while it was judged; try again");
    }

    let mut copied = Ok(());
    if to_stdout {
        write_stdout(source.as_bytes());
    } else {
        copied = os::copy_to_clipboard(&source);
        if copied.is_ok() {
            say(format!("copied {} to the clipboard", safe_path(file)));
        }
    }
    report::routine::changes_to(&submitted);
    say(where_to_submit(problem, language));
    match outcome {
        Outcome::Success if problem.site() != Site::Baekjoon => {}
        Outcome::Success => point_out_the_version(call, language)?,
        _ => say(format!(
            "{} has passed nothing here; it was copied only by --force",
            safe_path(file)
        )),
    }
    copied.map_err(|cause| Error(format!("{cause}; copy {path} yourself, or use --stdout")))?;
    Ok(Outcome::Success)
}

fn point_out_the_version(call: &Call, language: &Language) -> Result<()> {
    let version = toolchain_for(&call.judge, language)?.version;
    if let Some(judges) = language.judges_version.filter(|judges| !version.contains(judges)) {
        let version = safe_line(version.split(['\n', '(']).next().unwrap_or_default().trim());
        say(format!("passed with {version}; the judge had {judges} when last seen"));
    }
    Ok(())
}

fn judge(call: &Call, target: &Target) -> Result<Outcome, Stop> {
    if !target.can_search() {
        cases::choose(call, target, cases::remembered(call, target))?;
    }
    let checks_the_first = target.language().is_some_and(|language| language.lets_bad_indices_pass);
    let options = SearchOptions { checks_the_first, ..call.options.search };
    Ok(match search(call, target, options, &mut None)? {
        Searched::Passed => Outcome::Success,
        Searched::Unchecked => return Err(lacks_answers(call, target).into()),
        Searched::Failed { .. } if call.options.is_forced => Outcome::Failure,
        Searched::Failed { verdict, next } => {
            let may_be_right =
                verdict == Verdict::WrongAnswer && target.roles.may_have_other_answers;
            let checker =
                if may_be_right { "; if several answers are right, give a --checker" } else { "" };
            say(format!("  not copied without --force{checker}"));
            report::next(&next);
            Outcome::Failure
        }
        Searched::Stopped(outcome) => outcome,
    })
}

fn where_to_submit(problem: &Problem, language: &Language) -> String {
    let address = |number| format!("at https://acmicpc.net/submit/{number}");
    let place = problem.name.number().map_or("it".into(), address);
    match problem.site() {
        Site::Baekjoon => format!("submit {place} with the language {}", language.title),
        Site::Codetree => format!("submit it on Codetree, as {}", safe_line(&problem.title)),
        Site::Other => format!("submit it as {}", safe_line(&*problem.name)),
    }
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
