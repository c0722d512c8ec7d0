use super::{test, Command, Outcome};
use crate::arguments::Flag::{Force, Jobs, MemoryLimit, Rustc, Stdout, TimeLimit};
use crate::clipboard;
use crate::error::{bail, About, Error, Result, ShortPath};
use crate::files::read_bytes;
use crate::setup::Setup;
use crate::terminal::{note, safe_path, say, warn, write_stdout};
use crate::workspace::Problem;

pub const COMMAND: Command = Command {
    name: "copy",
    usage: "PROBLEM [FLAGS]",
    summary: "Judge a solution, then put it on the clipboard",
    details: "Copies only a solution that passes and is at most 512 KB, with pbcopy, wl-copy,
xclip or clip.exe. --force is for problems with several right answers.",
    examples: "harness copy 20058
harness copy 20058 --stdout > Main.rs",
    operands: 1..=1,
    flags: &[Stdout, Force, Jobs, TimeLimit, MemoryLimit, Rustc],
    run,
};

const MAX_SOURCE_BYTES: usize = 512 * 1024;

fn run(setup: &Setup) -> Result<Outcome> {
    let arguments = &setup.arguments;
    let tell = |text: &str| {
        if arguments.stdout {
            note(text)
        } else {
            say(text)
        }
    };
    let problem = setup.problem(&arguments.operands[0])?;
    let (file, path) = (&problem.file, ShortPath(&problem.file));
    let source = String::from_utf8(read_bytes(file)?).in_file(file)?;
    if problem.is_variant {
        return Err(refuse_variant(&problem, &source));
    }
    if source.len() > MAX_SOURCE_BYTES {
        let size = source.len();
        bail!(
            "{path}: {size} bytes, but the judge takes at most 512 KB ({MAX_SOURCE_BYTES} bytes)"
        );
    }

    match test::judge(setup, &problem) {
        Ok(report) => {
            tell(&report.text);
            if report.outcome != Outcome::Success && !arguments.force {
                tell("not copied; where several answers are right, --force copies anyway");
                return Ok(report.outcome);
            }
        }
        Err(fault) if arguments.force => warn(format!("not judged: {fault}")),
        Err(fault) => return Err(fault),
    }
    if read_bytes(file)? != source.as_bytes() {
        bail!("{path}: changed while it was judged; try again");
    }

    if arguments.stdout {
        write_stdout(source.as_bytes());
    } else if let Err(cause) = clipboard::copy(&source) {
        tell(&where_to_submit(&problem));
        bail!("{cause}; copy {path} yourself, or use --stdout");
    } else {
        tell(&format!("copied {} to the clipboard", safe_path(file)));
    }
    tell(&where_to_submit(&problem));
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
