use super::call::for_each;
use super::flags::*;
use super::{Call, Command, Outcome, Result, Stop};

pub const COMMAND: Command = Command {
    name: "test",
    usage: "[PROBLEM...] [FLAGS]",
    summary: "Judge solutions on their golden files (the default command)",
    details: "Each source is compiled alone with the judge's command. With no PROBLEM, all
are judged. --source with --cases needs neither a PROBLEM nor a workspace.",
    examples: "harness test 20056
harness test 20056 --source mine.cpp
harness test --source mine.py --cases tests --time-limit 3",
    operands: 0..=usize::MAX,
    flags: &[
        &SOURCE,
        &LANGUAGE,
        &KIT,
        &CHECKER,
        &CHECKED,
        &TOLERANCE,
        &CASES,
        &CASE,
        &JOBS,
        &TIME_LIMIT,
        &MEMORY_LIMIT,
        &RUSTC,
    ],
    run,
};

fn run(call: &Call) -> Result<Outcome, Stop> {
    for_each(call.problems()?, |problem| call.test(problem))
}
