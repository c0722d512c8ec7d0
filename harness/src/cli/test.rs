use super::call::for_each;
use super::flags::*;
use super::{Call, Command, Outcome, Result, Stop};

pub const COMMAND: Command = Command {
    name: "test",
    usage: "[PROBLEM...] [SOURCE] [FLAGS]",
    summary: "Judge solutions on their golden files (the default command)",
    details: "\
Each source is compiled alone with the judge's command. With no PROBLEM and no
SOURCE, all the workspace's are judged. The problem's remembered failures are
judged too.",
    examples: "harness test 20056
harness test 1912 mine.py
harness test mine.py --cases tests --time-limit 3",
    operands: 0..=usize::MAX,
    takes_input: false,
    flags: &[PROGRAM, &[&CHECKED, &CASES, &CASE, &FORGET, &JOBS], SUPPLY, RULES],
    run,
};

fn run(call: &Call) -> Result<Outcome, Stop> {
    for_each(call.targets()?, |target| call.test(target, &call.cases(target)?))
}
