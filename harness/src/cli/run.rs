use super::call::read_given;
use super::flags::*;
use super::{Call, Command, Outcome, Result, Stop};
use crate::base::{bail, text::gist};
use crate::judge::{Check, Manner, Verdict};
use crate::report;
use crate::search::{Input, Oracle};
use crate::suite::Worker;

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
    let (operand, file) = call.problem_and_file();
    let target = call.one_target(operand)?;
    let case = match (call.arguments.all(CASE).len(), file) {
        (0, _) => None,
        (1, None) => Some(call.cases(&target)?.remove(0)),
        _ => bail!("`run` takes one input: a FILE, or one --case"),
    };
    // Compiling first spares typing an input for nothing.
    let (submission, worker) = (call.submission(&target)?, call.worker(&target));
    let input = match &case {
        Some(case) => Input::of_case(case)?,
        None => {
            Input { manner: Manner { is_golden: true, ..Manner::default() }, ..read_given(file)? }
        }
    };
    let question = input.question();
    let judgement =
        call.judge.judge_within(&submission, question, submission.deadline(input.manner))?;
    worker.confirm(&judgement, &submission.check, question, "this case")?;
    let advice = worker.advice(&submission, question, &judgement);
    let outcome = report::routine::run(&judgement, submission.limits, advice);
    if judgement.verdict.may_have_a_line() {
        call.diagnose(&target, &submission, &input.text, &judgement, "");
    }
    if case.is_none() && target.has_answers() {
        let shown = show_expected(worker, &submission.check, input, &judgement.run.stdout);
        shown.unwrap_or_else(|fault| {
            report::warn(format!("there is no expected answer: {}", gist(&fault.0)))
        });
    }
    report::kits(&target);
    Ok(outcome)
}

fn show_expected(worker: Worker, check: &Check, input: Input, output: &[u8]) -> Result<()> {
    let oracle = Oracle::build(worker, &[])?;
    let mut input = oracle.validated(input)?;
    input.answer = oracle.expected(&input)?;
    let is_matched = !matches!(check, Check::Nothing)
        && worker.judge.assess(check, input.question(), output)?.verdict == Verdict::Accepted;
    input.answer.inspect(|answer| report::routine::expected(answer, is_matched));
    Ok(())
}
