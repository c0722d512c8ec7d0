use super::{Command, Outcome};
use crate::arguments::Flag::{MemoryLimit, Rustc, Source, TimeLimit};
use crate::error::Result;
use crate::files::{file_operand, read_text_or_stdin};
use crate::judge::{Build, FREE_OUTPUT_LIMIT, KEPT_STDERR, MIB};
use crate::report;
use crate::setup::Setup;
use crate::terminal::{note, safe_text, write_stdout};
use std::io::{self, IsTerminal};

pub const COMMAND: Command = Command {
    name: "run",
    usage: "PROBLEM [FILE] [FLAGS]",
    summary: "Run a solution once on your own input",
    details: "Reads the input from FILE, or from stdin. The program's stdout goes to stdout.
Its stderr, time and memory go to stderr.",
    examples: "harness run 14891 input.txt
harness run 20056 --source mine.cpp < input.txt",
    operands: 1..=2,
    flags: &[Source, TimeLimit, MemoryLimit, Rustc],
    run,
};

fn run(setup: &Setup) -> Result<Outcome> {
    let operands = &setup.arguments.operands;
    let problem = setup.problem(&operands[0])?;
    // Compiling first spares typing an input for nothing.
    let program = match setup.build(&problem)? {
        Build::Ready(program) => program,
        Build::Failed { messages } => {
            note(report::compile_error(&problem, &messages));
            return Ok(Outcome::Failure);
        }
    };
    let input = read_text_or_stdin(file_operand(operands.get(1)))?;
    let limits = setup.rules(&problem, &program).limits;
    let run = setup.judge.runner()?.run(&program, &input, limits, FREE_OUTPUT_LIMIT)?;

    if !io::stdout().is_terminal() {
        write_stdout(&run.stdout);
    } else if !run.stdout.is_empty() {
        write_stdout(format!("{}\n", safe_lines(&run.stdout)).as_bytes());
    }
    if run.stderr.len() as u64 == KEPT_STDERR {
        note(format!("stderr, its last {} MiB:\n{}", KEPT_STDERR / MIB, safe_lines(&run.stderr)));
    } else if !run.stderr.is_empty() {
        note(format!("stderr:\n{}", safe_lines(&run.stderr)));
    }
    note(report::usage(run.usage.cpu, run.usage.memory, limits).trim_start());
    let Some(verdict) = run.ending.failure() else {
        return Ok(Outcome::Success);
    };
    note(format!("{verdict}  {}", report::ending(&run, limits)));
    Ok(Outcome::Failure)
}

fn safe_lines(bytes: &[u8]) -> String {
    safe_text(bytes.strip_suffix(b"\n").unwrap_or(bytes))
}
