use super::{Command, Outcome};
use crate::arguments::Flag::{Case, Cases, Jobs, MemoryLimit, Rustc, Source, TimeLimit};
use crate::error::Result;
use crate::judge::Build;
use crate::report;
use crate::setup::{for_each, Setup};
use crate::suite::{Report, Suite};
use crate::terminal::say;
use crate::workspace::Problem;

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
    flags: &[Source, Cases, Case, Jobs, TimeLimit, MemoryLimit, Rustc],
    run,
};

fn run(setup: &Setup) -> Result<Outcome> {
    Ok(for_each(setup.problems()?, |problem| {
        let report = judge(setup, problem)?;
        say(report.text);
        Ok(report.outcome)
    }))
}

pub fn judge(setup: &Setup, problem: &Problem) -> Result<Report> {
    let cases = &setup.cases(problem)?;
    match &setup.build(problem)? {
        Build::Ready(program) => Suite { setup, problem, program, cases }.judge(),
        Build::Failed { messages } => {
            Ok(Report { outcome: Outcome::Failure, text: report::compile_error(problem, messages) })
        }
    }
}
