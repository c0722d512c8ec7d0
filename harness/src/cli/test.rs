use super::call::for_each;
use super::flags::*;
use super::many::judge_each;
use super::missing::lacks_cases;
use super::{cases, Call, Command, Outcome, Programs, Result, Stop};
use crate::advice::explains_it_all;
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
the workspace's solutions are judged. In a folder, a file is judged if its path
plainly names a problem and its text reads stdin. Only stored cases and
remembered failures are run; `stress` tries new inputs.",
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
        let outcome = for_each(call.targets()?, |target| test(call, target))?;
        if outcome == Outcome::Success && call.options.source.is_none() {
            report::cases::only_stored_cases_ran();
        }
        return Ok(outcome);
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
            let doubted =
                if results.doubts_a_remembered_input() { &chosen.remembered[..] } else { &[] };
            executor.with_oracles(doubted.iter())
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
    let advice =
        Report { context, submission, rerun: (!is_one_case).then_some(rerun) }.print(&results);
    let attempts = results.attempts.iter();
    let suspects = attempts.filter(|attempt| attempt.judgement.verdict.is_worth_a_checked_run());
    match suspects.min_by_key(|attempt| attempt.input.size()) {
        Some(Attempt { input, judgement, .. }) if !explains_it_all(&advice) => {
            let on = format!(" (on {})", report::cases::file_of(input));
            call.diagnose(submission, &input.text, judgement, &on);
            let name = input.case_name().unwrap_or_default();
            if let Some(trace) = call.trace(target, &[CASE.text.name.as_ref(), &name]) {
                report::offer_the_rules(target);
                report::next(&trace);
            }
        }
        _ => {}
    }
    if outcome == Outcome::Success && call.options.source.is_some() {
        report::say("  only the stored cases ran");
        if target.can_search() {
            report::next(&call.again("stress", target, &[]));
        }
    }
    Ok(outcome)
}
