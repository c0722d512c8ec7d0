use super::call::read_given;
use super::flags::*;
use super::naming::problem_and_file;
use super::operands::target_with_or_without_a_program;
use super::{cases, Call, Command, Outcome, Programs, Result, Stop};
use crate::base::limits::Limits;
use crate::base::{bail, text::gist, Error};
use crate::judge::{Submission, Verdict, OVERTIME};
use crate::report::steps::{draw, too_long, Traced};
use crate::report::text::count;
use crate::report::{command_line, warn};
use crate::search::{Input, Oracle};
use crate::steps::{self, phases, prints_of, steps_of, Finding, Phase, MAX_BYTES};
use crate::target::Target;

pub const COMMAND: Command = Command {
    name: "trace",
    usage: "[PROBLEM] [SOURCE] [FILE | --case NAME] [--step N]",
    summary: "Draw each step, or find a program's first wrong one",
    details: "\
Reads the input from FILE, or from stdin, and draws the board after each phase
of each step. With a SOURCE, it runs that program instead, and shows the first
board that it prints wrong, on stderr or stdout. This works on Samsung's 45
problems, and with any kit that has `trace: true`.",
    examples: "harness trace 19237 input.txt --step 2
harness trace 17144.py --case remembered-d484fddd",
    operands: 0..=2,
    takes_input: true,
    programs: Programs::Optional,
    flags: &[&[&CASE, &STEP, &LANGUAGE], PROGRAM, &[&CASES, &KIT, &RUSTC]],
    run,
};

fn run(call: &Call) -> Result<Outcome, Stop> {
    let (operand, file) = problem_and_file(call);
    let target = &target_with_or_without_a_program(call, operand)?;
    if !target.roles.steps.exists() {
        return Err(lacks_steps(target).into());
    }
    let case = cases::one_case(call, target, file.is_some())?;
    let only_step = call.arguments.get(STEP);
    // Compiling first spares typing an input for nothing.
    let is_compared = target.is_stand_in && only_step.is_none();
    let submission = is_compared.then(|| call.submission(target)).transpose()?;
    let input = legal(call, target, case.map_or_else(|| read_given(file), Ok)?)?;
    match (submission, only_step) {
        (Some(submission), _) => return Ok(compare(call, target, &submission, &input.text)?),
        (None, Some(step)) => draw_one_step(call, target, &input.text, step)?,
        (None, None) => draw_every_step(call, target, &input.text)?,
    }
    Ok(Outcome::Success)
}

fn lacks_steps(target: &Target) -> Error {
    let name = if target.problem.name.is_empty() { "this problem" } else { &target.problem.name };
    Error(format!(
        "there are no steps of {name}, only of Samsung's 45 and of a kit with `trace: true`.\n  \
         `{}` runs a program on any input.",
        command_line(["run"])
    ))
}

/// The steps need no validator, so one that cannot be built is only worth a warning.
fn legal(call: &Call, target: &Target, input: Input) -> Result<Input> {
    let oracle = Oracle::new(call.context(target));
    let input = Input { is_vouched: true, ..input };
    if input.answer.is_some() {
        return Ok(input);
    } else if let Err(fault) = oracle.validator() {
        warn(format!("the input is not validated: {}", gist(&fault.0)));
        return Ok(input);
    }
    oracle.validated(input)
}

fn last_step(phases: &[Phase]) -> usize {
    phases.last().map_or(0, |phase| phase.step)
}

fn draw_every_step(call: &Call, target: &Target, input: &str) -> Result<()> {
    let steps = steps_of(&call.judge, target, input, None)?;
    let phases = phases(&steps.text);
    if steps.is_cut_off {
        bail!(
            "{}.\n  Give --step N to see one, or take a smaller input.",
            too_long(last_step(&phases))
        );
    }
    draw(&phases, |_| true, &steps.answer);
    Ok(())
}

fn draw_one_step(call: &Call, target: &Target, input: &str, step: usize) -> Result<()> {
    let mut reached = 0;
    // A step beyond the cut is asked for again, from the one before it.
    for first_step in [None, Some(step.saturating_sub(1))] {
        let steps = steps_of(&call.judge, target, input, first_step)?;
        let mut phases = phases(&steps.text);
        reached = last_step(&phases);
        if steps.is_cut_off && reached <= step {
            continue;
        }
        phases.retain(|phase| (step.saturating_sub(1)..=step).contains(&phase.step));
        match phases.last() {
            Some(last) if last.step == step => {
                draw(&phases, |phase| phase.step == step, &steps.answer)
            }
            _ if reached > step => bail!("--step is {step}, but this input has no such step"),
            None if first_step.is_some() => {
                bail!("--step is {step}, but the input has fewer steps")
            }
            _ => bail!("--step is {step}, but the input has {}", count(reached, "step")),
        }
        return Ok(());
    }
    bail!("{}.\n  Take an earlier --step, or a smaller input.", too_long(reached))
}

fn compare(call: &Call, target: &Target, submission: &Submission, input: &str) -> Result<Outcome> {
    let steps = steps_of(&call.judge, target, input, None)?;
    let mut phases = phases(&steps.text);
    let last_step = last_step(&phases);
    // A step that was cut off may lack the very board that the program prints.
    phases.retain(|phase| !steps.is_cut_off || phase.step < last_step);
    // Printing takes time, which is not what is judged here.
    let limits = Limits { time: submission.limits.time * OVERTIME, ..submission.limits };
    let run = call.judge.run_for_prints(&submission.program, input, limits, MAX_BYTES)?;
    let streams = [&run.stderr, &run.stdout].map(|stream| prints_of(stream));
    let (finding, marks) = steps::compare(&phases, &streams);

    let mut printed = streams[1].lines().map(str::trim);
    let has_the_answer =
        steps.answer.lines().all(|wanted| printed.any(|line| line == wanted.trim()));
    let missed_answer = (!has_the_answer).then_some(&*steps.answer);
    Traced {
        target,
        phases: &phases,
        marks: &marks,
        last_step,
        is_cut_off: steps.is_cut_off,
        run: &run,
        missed_answer,
    }
    .print(&finding);
    Ok(match finding {
        _ if run.ending.failure() == Some(Verdict::RuntimeError) => Outcome::Failure,
        Finding::Wrong { .. } => Outcome::Failure,
        Finding::Search { missing: Some(_), .. } if !has_the_answer => Outcome::Failure,
        _ => Outcome::Success,
    })
}
