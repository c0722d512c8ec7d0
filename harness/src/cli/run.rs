use super::call::read_given;
use super::flags::*;
use super::operands::problem_and_file;
use super::{cases, Call, Command, Outcome, Programs, Result, Stop};
use crate::advice;
use crate::base::{text::gist, Error};
use crate::judge::{RunMode, Submission};
use crate::report;
use crate::search::{
    trial, with_fresh_outputs, Attempt, Input, Oracle, Patience, ProcessExecutor, Trial,
};

pub const COMMAND: Command = Command {
    name: "run",
    usage: "[PROBLEM] [SOURCE] [FILE | --case NAME] [FLAGS]",
    summary: "Run a solution once on your own input, or on one golden case",
    details: "\
Reads the input from FILE, or from stdin. The program's stdout goes to stdout.
Its stderr, time and memory go to stderr, and so does the expected answer where
a model or a reference can give one. The exit status goes by that answer only
for a case.",
    examples: "harness run 14891 input.txt
harness run 20056 mine.cpp --case all-vanish",
    operands: 0..=2,
    takes_input: true,
    programs: Programs::One,
    flags: &[&[&LANGUAGE, &CASE, &CHECKED], PROGRAM, &[&CASES], SUPPLY, RULES],
    run,
};

fn run(call: &Call) -> Result<Outcome, Stop> {
    report::reserve_stdout();
    let (operand, file) = problem_and_file(call);
    let target = call.target(call.one_problem(operand)?)?;
    let case = cases::one_case(call, &target, file.is_some())?;
    // Compiling first spares typing an input for nothing.
    let submission = call.submission(&target)?;
    let oracle = Oracle::new(call.context(&target));
    oracle.comparator()?;
    let is_a_case = case.is_some();
    let attempt = match case {
        Some(case) => try_once(&oracle, &submission, case)??,
        None => try_own_input(&oracle, &submission, read_given(file)?)?,
    };

    let Attempt { input, judgement, .. } = &attempt;
    let advice = advice::on_a_failure(&call.judge, &target, &submission, attempt.as_failure());
    let expected = if is_a_case { None } else { input.answer.as_deref() };
    report::routine::run(judgement, submission.limits, expected, &advice);
    if judgement.verdict.is_worth_a_checked_run() && !advice::explains_it_all(&advice) {
        call.diagnose(&submission, &input.text, judgement, "");
    }
    if !judgement.passed() {
        report::kits(&target);
    }
    // On an input of one's own, the status says only how the run ended.
    let is_forgiven = !is_a_case && judgement.verdict.is_about_the_output();
    Ok(if judgement.passed() || is_forgiven { Outcome::Success } else { Outcome::Failure })
}

/// The inner error says why today's kit gives no verdict on this input.
fn try_once<'a>(
    oracle: &'a Oracle<'a>,
    submission: &'a Submission,
    mut input: Input,
) -> Result<Result<Attempt>> {
    let mut executor = ProcessExecutor::new(oracle, submission);
    if input.is_remembered() {
        executor.prepare_remembered(std::slice::from_mut(&mut input))?;
    }
    let needs_the_kit = input.answer.is_none();
    let result = with_fresh_outputs(
        || trial(&executor, input.clone(), Patience::OneRun),
        |_| executor.with_oracles(needs_the_kit.then_some(&input)),
    )?;
    Ok(match result {
        Trial::Judged(attempt) => Ok(*attempt),
        Trial::Unusable(kit_fault) => Err(kit_fault.fault),
        Trial::Skipped(reason) => Err(Error(reason)),
    })
}

/// The program runs whatever the kit makes of the input, if need be with no answer to compare.
fn try_own_input<'a>(
    oracle: &'a Oracle<'a>,
    submission: &'a Submission,
    input: Input,
) -> Result<Attempt> {
    let input = Input { mode: RunMode::GOLDEN, ..input };
    if oracle.roles.answers.exists() {
        let tried = match oracle.validator().and(oracle.reference()) {
            Ok(_) => try_once(oracle, submission, input.clone())?,
            Err(fault) => Err(fault),
        };
        match tried {
            Ok(attempt) if attempt.was_too_hard_for_the_reference() => {
                report::warn("there is no expected answer: it is too much for the reference");
                return Ok(attempt);
            }
            Ok(attempt) => return Ok(attempt),
            Err(fault) => report::warn(format!("there is no expected answer: {}", gist(&fault.0))),
        }
    }
    try_once(&Oracle::without_parts(oracle.context), submission, input)?
}
