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
    flags: &[PROGRAM, &[&KIT, &CHECKED, &CASES, &CASE, &JOBS], RULES],
    run,
};

fn run(call: &Call) -> Result<Outcome, Stop> {
    for_each(call.targets()?, |target| call.test(target))
}
