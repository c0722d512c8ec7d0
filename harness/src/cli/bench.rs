use super::call::for_each;
use super::flags::*;
use super::{cases, Call, Command, Outcome, Programs, Result, Stop};
use crate::bench::{self, Timed};
use crate::report::cases::Report;
use crate::report::text::{safe_line, safe_path};
use crate::report::{self, say};
use crate::search::{judge_cases, AnswerSource, Attempt, Input, Oracle, ProcessExecutor};
use crate::target::Target;
use std::path::PathBuf;

pub const COMMAND: Command = Command {
    name: "bench",
    usage: "[PROBLEM...] [SOURCE] [FLAGS]",
    summary: "Time solutions on their slowest golden cases",
    details: "\
Programs take turns with the floor, a Rust program that only reads its input.
Times are medians of the whole process, and the spread is half of the
interquartile range. A program that fails any case is not timed.",
    examples: "harness bench
harness bench 20056 --against mine.cpp",
    operands: 0..=usize::MAX,
    takes_input: false,
    programs: Programs::One,
    flags: &[&[&AGAINST, &RUNS], PROGRAM, &[&CASES, &CASE, &JOBS], RULES],
    run,
};

fn run(call: &Call) -> Result<Outcome, Stop> {
    for_each(call.targets()?, |target| bench(call, target))
}

fn bench(call: &Call, target: &Target) -> Result<Outcome, Stop> {
    let cases = cases::choose(call, target, Vec::new())?.cases;
    let context = call.context(target);
    let oracle = Oracle::new(context);
    let mut entrants = vec![target.clone()];
    // `--language` is not for the rivals.
    let rival = |file: PathBuf| Target { chosen_language: None, ..target.solved_by(&file) };
    entrants.extend(call.options.rivals.iter().cloned().map(rival));
    let submissions = entrants.iter().map(|entrant| call.submission(entrant));
    let submissions: Vec<_> = submissions.collect::<Result<_, _>>()?;
    for (target, submission) in entrants.iter().zip(&submissions) {
        let results = judge_cases(
            &ProcessExecutor::new(&oracle, submission),
            call.judge.jobs,
            report::progress,
            &cases,
            &[],
        )?;
        let outcome = report::cases::outcome(&results);
        if outcome != Outcome::Success {
            let rerun = &|input: &Input| call.rerun(target, input);
            Report { context: call.context(target), submission, rerun: Some(rerun) }
                .print(&results);
            say(format!("not timed: {} must pass first", safe_path(&target.problem.file)));
            return Ok(outcome);
        }
    }

    let chosen = match !call.options.case_names.is_empty() {
        true => cases.iter().collect(),
        false => bench::slowest(&call.judge, &submissions[0], oracle.comparator()?, &cases)?,
    };
    let mut rows = Vec::new();
    for case in chosen {
        report::status(&format!("timing {}", safe_line(case.name.as_encoded_bytes())));
        match bench::time(&call.judge, &submissions, oracle.comparator()?, case, call.options.runs)?
        {
            Timed::All(timings) => rows.push((case, timings)),
            Timed::Failed { submission: index, judgement } => {
                let target = &entrants[index];
                let failure = Attempt {
                    input: Input::of_case(case)?,
                    judgement: *judgement,
                    source: AnswerSource::Given,
                    is_excused: false,
                };
                let rerun = &|input: &Input| call.rerun(target, input);
                let submission = &submissions[index];
                let report =
                    Report { context: call.context(target), submission, rerun: Some(rerun) };
                report.explain(&failure, None);
                say(format!("not timed: {} does not always pass", safe_path(&target.problem.file)));
                return Ok(Outcome::Failure);
            }
        }
    }
    report::bench::print(&entrants, &rows);
    Ok(Outcome::Success)
}
