use super::call::for_each;
use super::flags::*;
use super::{Call, Command, Outcome, Result, Stop};
use crate::problem::Problem;
use crate::report::suite::Report;
use crate::report::text::safe_path;
use crate::report::{self, say};
use crate::work::bench::Timed;

pub const COMMAND: Command = Command {
    name: "bench",
    usage: "[PROBLEM...] [FLAGS]",
    summary: "Time solutions on their slowest golden cases",
    details: "Programs take turns with the floor, a Rust program that only reads its input.
Times are medians of the whole process, and the spread is half of the
interquartile range. A program that fails any case is not timed.",
    examples: "harness bench
harness bench 20056 --against mine.cpp",
    operands: 0..=usize::MAX,
    flags: &[
        &AGAINST,
        &RUNS,
        &SOURCE,
        &LANGUAGE,
        &CHECKER,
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
    for_each(call.problems()?, |problem| bench(call, problem))
}

fn bench(call: &Call, problem: &Problem) -> Result<Outcome, Stop> {
    let (cases, worker) = (call.cases(problem)?, call.worker(problem));
    let mut entrants = vec![problem.clone()];
    let rival = Problem { is_rival: true, ..problem.clone() };
    entrants.extend(call.arguments.all(AGAINST).iter().map(|file| rival.clone().solved_by(file)));
    let submissions = entrants.iter().map(|entrant| call.submission(entrant));
    let submissions: Vec<_> = submissions.collect::<Result<_, _>>()?;
    for (problem, submission) in entrants.iter().zip(&submissions) {
        let suite = worker.suite(submission, &cases)?;
        let outcome = report::suite::outcome(&suite);
        if outcome != Outcome::Success {
            Report { problem, submission, rerun: Some(&|case| call.rerun(problem, case)) }
                .print(&suite);
            say(format!("not timed: {} must pass first", safe_path(&problem.file)));
            return Ok(outcome);
        }
    }

    let chosen = match call.arguments.has(CASE) {
        true => cases.iter().collect(),
        false => worker.slowest(&submissions[0], &cases)?,
    };
    let mut rows = Vec::new();
    for case in chosen {
        match worker.time(&submissions, case, call.arguments.get(RUNS))? {
            Timed::All(timings) => rows.push((case, timings)),
            Timed::Failed { submission, case } => {
                let (problem, submission) = (&entrants[submission], &submissions[submission]);
                let rerun = &|case: &_| call.rerun(problem, case);
                say(Report { problem, submission, rerun: Some(rerun) }.explain(&case));
                say(format!("not timed: {} does not always pass", safe_path(&problem.file)));
                return Ok(Outcome::Failure);
            }
        }
    }
    report::bench::print(&entrants, &rows);
    Ok(Outcome::Success)
}
