use super::call::read_given;
use super::flags::*;
use super::{Call, Command, Outcome, Result, Stop};
use crate::base::bail;
use crate::judge::{Example, Question};
use crate::problem::golden::Case;
use crate::report;

pub const COMMAND: Command = Command {
    name: "run",
    usage: "[PROBLEM] [SOURCE] [FILE | --case NAME] [FLAGS]",
    summary: "Run a solution once on your own input, or on one golden case",
    details: "\
Reads the input from FILE, or from stdin. The program's stdout goes to stdout.
Its stderr, time and memory go to stderr. A case also gets its verdict.",
    examples: "harness run 14891 input.txt
harness run 20056 mine.cpp --case all-vanish",
    operands: 0..=2,
    flags: &[PROGRAM, &[&CASE, &CASES, &KIT, &CHECKED], RULES],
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
    let has_answer = case.as_ref().is_some_and(Case::is_paired);
    let submission = if has_answer { call.submission(&target) } else { call.unanswered(&target) }?;
    let (input, answer) = match case.map(|case| case.read()).transpose()? {
        Some(Example { input, answer }) => (input, has_answer.then_some(answer)),
        None => (read_given(file)?.text, None),
    };
    let (worker, question) =
        (call.worker(&target), Question { input: &input, answer: answer.as_deref() });
    let judgement = call.judge.judge_within(&submission, question, submission.limits.time)?;
    if judgement.verdict.is_about_the_output() {
        worker.doubt_the_checker(&submission.check, question, "this case")?;
    }
    let advice = worker.advice(&submission, question, &judgement);
    let outcome = report::routine::run(&judgement, submission.limits, advice, has_answer);
    if judgement.verdict.may_have_a_line() {
        call.diagnose(&target, &submission, &input, judgement.verdict, "");
    }
    Ok(outcome)
}
