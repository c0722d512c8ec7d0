use super::call::read_given;
use super::flags::*;
use super::naming::problem_and_file;
use super::operands::one_target;
use super::{cases, Call, Command, Outcome, Result, Stop};
use crate::advice::{self, Failure};
use crate::base::{bail, text::gist};
use crate::judge::{assess, Check, RunMode, Verdict};
use crate::report;
use crate::search::{doubt_the_checker, Executor, Input, Oracle, ProcessExecutor};
use crate::target::Target;
use std::time::Duration;

pub const COMMAND: Command = Command {
    name: "run",
    usage: "[PROBLEM] [SOURCE] [FILE | --case NAME] [FLAGS]",
    summary: "Run a solution once on your own input, or on one golden case",
    details: "\
Reads the input from FILE, or from stdin. The program's stdout goes to stdout.
Its stderr, time and memory go to stderr, and so does the expected answer where
a model or a reference can give one. A case gets its verdict instead.",
    examples: "harness run 14891 input.txt
harness run 20056 mine.cpp --case all-vanish",
    operands: 0..=2,
    takes_input: true,
    flags: &[PROGRAM, &[&CASE, &CASES, &CHECKED], SUPPLY, RULES],
    run,
};

fn run(call: &Call) -> Result<Outcome, Stop> {
    report::reserve_stdout();
    let (operand, file) = problem_and_file(call);
    let target = one_target(call, operand)?;
    let case = match (call.arguments.all(CASE).len(), file) {
        (0, _) => None,
        (1, None) => Some(chosen_case(call, &target)?),
        _ => bail!("`run` takes one input: a FILE, or one --case"),
    };
    // Compiling first spares typing an input for nothing.
    let submission = call.submission(&target)?;
    let oracle = Oracle::new(call.context(&target));
    oracle.check()?;
    let is_a_case = case.is_some();
    let mut input = match case {
        Some(case) => case,
        None => Input { mode: RunMode::GOLDEN, ..read_given(file)? },
    };
    let mut executor = ProcessExecutor::new(&oracle, &submission);
    if input.is_remembered() {
        executor.admit(std::slice::from_mut(&mut input))?;
        input = with_answer(executor.oracle_for(&input), input)?;
    }

    let judgement = executor.run(&input, Some(Duration::MAX))?;
    if let Some(fault) = &judgement.checker_fault {
        return Err(fault.clone().into());
    }
    if judgement.verdict.is_about_the_output() {
        doubt_the_checker(executor.oracle_for(&input), &input)?.map_or(Ok(()), Err)?;
    }
    let answer = input.answer.as_deref();
    let failure = Failure { input: &input.text, answer, judgement: &judgement, plan_run: None };
    let advice =
        advice::on_a_failure(oracle.context.judge, oracle.context.target, &submission, failure);
    let outcome = report::routine::run(&judgement, submission.limits, &advice);
    if judgement.verdict.may_have_a_line() {
        call.diagnose(&submission, &input.text, &judgement, "");
    }
    if !is_a_case && target.has_answers() {
        if let Err(fault) = show_expected(&oracle, input, &judgement.run.stdout) {
            report::warn(format!("there is no expected answer: {}", gist(&fault.0)));
        }
    }
    report::kits(&target);
    Ok(outcome)
}

fn chosen_case(call: &Call, target: &Target) -> Result<Input> {
    let mut chosen = cases::choose(call, target, cases::remembered(call, target))?;
    match chosen.cases.first() {
        Some(case) => Input::of_case(case),
        None => Ok(chosen.remembered.remove(0)),
    }
}

/// Today's kit must accept a remembered input, and answers it if it can.
fn with_answer(oracle: &Oracle, input: Input) -> Result<Input> {
    let mut input = oracle.validated(input)?;
    match oracle.expected(&input) {
        Ok(answer) => input.answer = answer,
        Err(fault) => report::warn(format!("there is no expected answer: {}", gist(&fault.0))),
    }
    Ok(input)
}

fn show_expected(oracle: &Oracle, input: Input, output: &[u8]) -> Result<()> {
    let mut input = oracle.validated(input)?;
    input.answer = oracle.expected(&input)?;
    let question = oracle.question(&input)?;
    let is_matched = !matches!(question.check, Check::Nothing)
        && assess(oracle.context.judge, question, output)?.verdict == Verdict::Accepted;
    if let Some(answer) = &input.answer {
        report::routine::expected(answer, is_matched);
    }
    Ok(())
}
