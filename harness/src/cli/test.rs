use super::call::for_each;
use super::flags::*;
use super::many::judge_each;
use super::missing::lacks_cases;
use super::operands::all_targets;
use super::{cases, Call, Command, Outcome, Programs, Result, Stop};
use crate::report;
use crate::report::cases::Report;
use crate::report::folder::Lack;
use crate::search::{judge_cases, with_fresh_outputs, Attempt, Input, Oracle, ProcessExecutor};
use crate::target::Target;

pub const COMMAND: Command = Command {
    name: "test",
    usage: "[PROBLEM...] [SOURCE... | FOLDER] [FLAGS]",
    summary: "Judge solutions on their golden files (the default command)",
    details: "\
Each source is compiled alone with the judge's command. With no operand, all
the workspace's are judged, or else those in the current folder whose names
plainly give a problem. Remembered failures are judged too.",
    examples: "harness test 20056
harness test 1912 mine.py
harness test solved/
harness test mine.py --cases tests --time-limit 3",
    operands: 0..=usize::MAX,
    takes_input: false,
    programs: Programs::Many,
    flags: &[&[&LANGUAGE, &CASE, &CASES, &CHECKED, &FORGET], PROGRAM, &[&JOBS], SUPPLY, RULES],
    run,
};

fn run(call: &Call) -> Result<Outcome, Stop> {
    let Some(programs) = &call.programs else {
        return for_each(all_targets(call)?, |target| test(call, target));
    };
    let lack = |target: &Target| {
        let has_cases = !target.cases.is_empty() || !cases::remembered(call, target).is_empty();
        let lack = if target.can_search() { Lack::Cases } else { Lack::CasesAndKit };
        (!has_cases).then_some(lack)
    };
    judge_each(call, programs, lack, |target| test(call, target))
}

fn test(call: &Call, target: &Target) -> Result<Outcome, Stop> {
    let mut chosen = cases::choose(call, target, cases::remembered(call, target))?;
    let submission = &call.submission(target)?;
    let context = call.context(target);
    let oracle = Oracle::new(context);
    let mut executor = ProcessExecutor::new(&oracle, submission);
    executor.prepare_remembered(&mut chosen.remembered)?;
    let results = with_fresh_outputs(
        || {
            judge_cases(
                &executor,
                call.judge.jobs,
                report::progress,
                &chosen.cases,
                &chosen.remembered,
            )
        },
        |results| {
            executor.with_oracles(
                chosen.remembered.iter().filter(|_| results.doubts_a_remembered_input()),
            )
        },
    )?;
    if results.attempts.is_empty() && results.faults.is_empty() {
        report::warn(report::cases::set_aside(results.set_aside));
        return Err(lacks_cases(call, target).into());
    }

    let outcome = report::cases::outcome(&results);
    let rerun = &|input: &Input| call.rerun(target, input);
    let is_one_case =
        chosen.cases.len() + chosen.remembered.len() == 1 && !call.options.case_names.is_empty();
    Report { context, submission, rerun: (!is_one_case).then_some(rerun) }.print(&results);
    let suspects = results
        .attempts
        .iter()
        .filter(|attempt| attempt.judgement.verdict.is_worth_a_checked_run());
    if let Some(Attempt { input, judgement, .. }) =
        suspects.min_by_key(|attempt| attempt.input.text.len())
    {
        let on = format!(" (on {})", report::cases::file_of(input));
        call.diagnose(submission, &input.text, judgement, &on);
        call.offer_a_trace(
            target,
            &[CASE.text.name.as_ref(), &input.case_name().unwrap_or_default()],
        );
    }
    if outcome == Outcome::Success && call.options.source.is_some() && target.can_search() {
        report::next(&call.again("stress", target, &[]));
    }
    Ok(outcome)
}
