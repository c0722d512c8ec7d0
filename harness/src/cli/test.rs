use super::call::for_each;
use super::flags::*;
use super::{Call, Command, Outcome, Result, Stop};
use crate::problem::golden::Case;
use crate::report::{self, suite::Report, text::safe_path};
use crate::suite::{golden::Judged, Target};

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
    for_each(call.targets()?, |target| test(call, target, &call.cases(target)?))
}

fn test(call: &Call, target: &Target, cases: &[Case]) -> Result<Outcome, Stop> {
    let submission = &call.submission(target)?;
    let suite = call.worker(target).suite(submission, cases)?;
    let outcome = report::suite::outcome(&suite);
    let rerun = &|case: &Case| call.rerun(target, case);
    let is_one_case = cases.len() == 1 && call.arguments.has(CASE);
    Report { target, rerun: (!is_one_case).then_some(rerun) }.print(&suite);
    let suspects = suite.judged.iter().filter(|case| case.judgement.verdict.may_have_a_line());
    if let Some(Judged { case, judgement, .. }) = suspects.min_by_key(|case| case.input_size) {
        let on = format!(" (on {})", safe_path(case.path()));
        call.diagnose(target, submission, &case.read()?.input, judgement, &on);
    }
    if outcome == Outcome::Success && target.is_stand_in && target.has_inputs() {
        report::next(&call.again("stress", target, &[]));
    }
    Ok(outcome)
}
