use super::flags::*;
use super::{Call, Command, Outcome, Result, Stop};
use crate::base::files::read_bytes;
use crate::base::{bail, About, Error, ShortPath};
use crate::os;
use crate::problem::Problem;
use crate::report::text::safe_path;
use crate::report::{self, say, warn, write_stdout};

pub const COMMAND: Command = Command {
    name: "copy",
    usage: "PROBLEM [FLAGS]",
    summary: "Judge a solution, then put it on the clipboard",
    details: "Copies only a solution that passes and is at most 512 KB, with pbcopy, wl-copy,
xclip or clip.exe. --force is for problems with several right answers.",
    examples: "harness copy 20058
harness copy 20058 --stdout > Main.rs",
    operands: 1..=1,
    flags: &[&STDOUT, &FORCE, &JOBS, &TIME_LIMIT, &MEMORY_LIMIT, &RUSTC],
    run,
};

const MAX_SOURCE_BYTES: usize = 512 * 1024;

fn run(call: &Call) -> Result<Outcome, Stop> {
    let (to_stdout, is_forced) = (call.arguments.has(STDOUT), call.arguments.has(FORCE));
    if to_stdout {
        report::reserve_stdout();
    }
    let problem = call.problem(&call.arguments.operands[0])?;
    let (file, path) = (&problem.file, ShortPath(&problem.file));
    let source = String::from_utf8(read_bytes(file)?).in_file(file)?;
    if problem.is_variant {
        return Err(refuse_variant(&problem, &source).into());
    }
    if source.len() > MAX_SOURCE_BYTES {
        let size = source.len();
        bail!(
            "{path}: {size} bytes, but the judge takes at most 512 KB ({MAX_SOURCE_BYTES} bytes)"
        );
    }

    let outcome = match call.test(&problem) {
        Err(Stop::Fault(fault)) if is_forced => {
            warn(format!("not judged: {fault}"));
            Outcome::Fault
        }
        Err(Stop::Fault(fault)) => return Err(fault.into()),
        judged => judged.unwrap_or_else(report::stop),
    };
    if outcome != Outcome::Success && !is_forced {
        say("not copied; where several answers are right, --force copies anyway");
        return Ok(outcome);
    }
    if read_bytes(file)? != source.as_bytes() {
        bail!("{path}: changed while it was judged; try again");
    }

    if to_stdout {
        write_stdout(source.as_bytes());
    } else if let Err(cause) = os::copy_to_clipboard(&source) {
        say(where_to_submit(&problem));
        bail!("{cause}; copy {path} yourself, or use --stdout");
    } else {
        say(format!("copied {} to the clipboard", safe_path(file)));
    }
    say(where_to_submit(&problem));
    Ok(Outcome::Success)
}

fn where_to_submit(problem: &Problem) -> String {
    format!("submit at https://acmicpc.net/submit/{} with the language Rust 2021", problem.name)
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
