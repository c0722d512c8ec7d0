use super::call::read_given;
use super::flags::*;
use super::{Call, Command, Outcome, Result, Stop};
use crate::judge::FREE_OUTPUT_LIMIT;
use crate::report;

pub const COMMAND: Command = Command {
    name: "run",
    usage: "PROBLEM [FILE] [FLAGS]",
    summary: "Run a solution once on your own input",
    details: "Reads the input from FILE, or from stdin. The program's stdout goes to stdout.
Its stderr, time and memory go to stderr.",
    examples: "harness run 14891 input.txt
harness run 20056 --source mine.cpp < input.txt",
    operands: 1..=2,
    flags: &[&SOURCE, &LANGUAGE, &CHECKER, &TOLERANCE, &TIME_LIMIT, &MEMORY_LIMIT, &RUSTC],
    run,
};

fn run(call: &Call) -> Result<Outcome, Stop> {
    report::reserve_stdout();
    let operands = &call.arguments.operands;
    // Compiling first spares typing an input for nothing.
    let submission = call.submission(&call.one_problem(operands.first())?)?;
    let input = read_given(operands.get(1))?.text;
    let run = call.judge.run(&submission.program, &input, submission.limits, FREE_OUTPUT_LIMIT)?;
    Ok(report::routine::run(&run, submission.limits))
}
