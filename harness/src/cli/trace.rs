use super::call::read_given;
use super::flags::*;
use super::naming::problem_and_file;
use super::operands::target_with_or_without_a_program;
use super::{cases, Call, Command, Outcome, Programs, Result, Stop};
use crate::base::{bail, text::gist, Error};
use crate::judge::{public_kits, Submission, CLONE_COMMAND};
use crate::report::first_wrong_step::Traced;
use crate::report::steps::{draw, too_long};
use crate::report::text::count;
use crate::report::{command_line, warn};
use crate::search::{right_printouts, Input, Oracle, Printout};
use crate::steps::{self, phases, steps_of, Landmark, Phase, Prints, Steps, TracedRun};
use crate::target::Target;

pub const COMMAND: Command = Command {
    name: "trace",
    usage: "[PROBLEM] [SOURCE] [FILE | --case NAME] [--step N]",
    summary: "Draw each step, or find a program's first wrong one",
    details: "\
Reads the input from FILE, or from stdin, and draws the board after each phase
of each step. With a SOURCE, it runs that program instead, and shows the first
board that it prints wrong, on stderr or stdout. It learns how to read those
boards by running the program on a dozen other inputs. Samsung's problems have
steps, and so has any kit with `trace: true`.",
    examples: "harness trace 19237 input.txt --step 2
harness trace 17144.py --case remembered-d484fddd",
    operands: 0..=2,
    takes_input: true,
    programs: Programs::Optional,
    flags: &[&[&CASE, &STEP, &LANGUAGE], PROGRAM, &[&CASES, &KIT, &GENERATOR, &VALIDATOR, &RUSTC]],
    run,
};

fn run(call: &Call) -> Result<Outcome, Stop> {
    let (operand, file) = problem_and_file(call);
    let target = &target_with_or_without_a_program(call, operand)?;
    if !target.roles.steps.exists() {
        return Err(lacks_steps(target).into());
    }
    let case = cases::one_case(call, target, file.is_some())?;
    let only_step = call.options.step;
    // Compiling first spares typing an input for nothing.
    let is_compared = target.is_stand_in && only_step.is_none();
    if target.is_stand_in && !is_compared {
        warn("--step draws only our step, so your program is not run");
    }
    let submission = is_compared.then(|| call.submission(target)).transpose()?;
    let input = legal(call, target, case.map_or_else(|| read_given(file), Ok)?)?;
    match (submission, only_step) {
        (Some(submission), _) => return Ok(compare(call, target, &submission, &input)?),
        (None, Some(step)) => draw_one_step(call, target, &input.text, step)?,
        (None, None) => draw_every_step(call, target, &input.text)?,
    }
    Ok(Outcome::Success)
}

fn lacks_steps(target: &Target) -> Error {
    let name = if target.problem.name.is_empty() { "this problem" } else { &target.problem.name };
    Error(format!(
        "there are no steps of {name}, only of Samsung's problems and of a kit with `trace: true`.\n  \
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
    } else if !target.roles.legality.exists() && target.rules().is_some() && public_kits().is_none()
    {
        warn(format!("the input is not validated; its validator is among the public kits:\n    {CLONE_COMMAND}"));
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

fn compare(
    call: &Call,
    target: &Target,
    submission: &Submission,
    input: &Input,
) -> Result<Outcome> {
    let oracle = Oracle::new(call.context(target));
    let steps = steps_of(&call.judge, target, &input.text, None)?;
    let printout = Printout::new(&oracle, submission, input, steps)?;
    let prints = printout.prints();
    let run = traced(&printout.steps, &prints);
    let others = match run.ours.is_empty() {
        true => Vec::new(),
        false => right_printouts(&oracle, submission, input)?,
    };
    let other_prints = Vec::from_iter(others.iter().map(Printout::prints));
    let right_runs =
        others.iter().zip(&other_prints).map(|(other, prints)| traced(&other.steps, prints));
    let comparisons = steps::compare(&run, &Vec::from_iter(right_runs));
    let phases = &whole_phases(&printout.steps);
    Traced { target, printout: &printout, phases, ours: &run.ours }.print(&comparisons);
    Ok(if printout.is_right { Outcome::Success } else { Outcome::Failure })
}

fn traced<'a>(steps: &'a Steps, prints: &'a Prints) -> TracedRun<'a> {
    TracedRun { ours: Landmark::all(&whole_phases(steps)), prints }
}

/// A step that was cut off may lack the very board that the program prints.
fn whole_phases(steps: &Steps) -> Vec<Phase<'_>> {
    let mut phases = phases(&steps.text);
    let last_step = last_step(&phases);
    phases.retain(|phase| !steps.is_cut_off || phase.step < last_step);
    phases
}
