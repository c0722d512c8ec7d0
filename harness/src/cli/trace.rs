use super::call::read_given;
use super::flags::*;
use super::operands::problem_and_file;
use super::{cases, Call, Command, Outcome, Programs, Result, Stop};
use crate::base::{bail, text::gist, Error};
use crate::judge::{Submission, Verdict};
use crate::os::{Ending, Resource};
use crate::report::first_wrong_step::{right_answer, Traced};
use crate::report::steps::{draw, too_long};
use crate::report::text::count;
use crate::report::{self, command_line, say, warn};
use crate::search::{right_printouts, Input, Oracle, Printout};
use crate::steps::{
    self, count_boards, phases, steps_of, Findings, Landmark, Phase, Prints, Steps, TracedRun,
};
use crate::target::Target;
use std::io::{stdin, IsTerminal};

pub const COMMAND: Command = Command {
    name: "trace",
    usage: "[PROBLEM] [SOURCE] [FILE | --case NAME] [--step N]",
    summary: "Draw each step, or find a program's first wrong one",
    details: "\
Draws the board after each phase of each step. With a SOURCE, it also runs that
program, and shows the first wrong board among its prints on stderr. The input
is FILE, a case, or stdin. With a SOURCE and no input in a terminal, the input
is the one on which the program failed last; give `-` to paste another.
Samsung's problems have steps, and so has any kit with `trace: true`.",
    examples: "harness trace 17144.py
harness trace 19237 input.txt --step 2
harness trace 19237 --rules",
    operands: 0..=2,
    takes_input: true,
    programs: Programs::Optional,
    flags: &[
        &[&CASE, &STEP, &SHOW_RULES, &LANGUAGE],
        PROGRAM,
        &[&CASES, &KIT, &GENERATOR, &VALIDATOR, &RUSTC],
    ],
    run,
};

/// A program may print a few boards for each of ours, but not so many.
const TOO_MANY_BOARDS_EACH: usize = 10;

fn run(call: &Call) -> Result<Outcome, Stop> {
    let (operand, file) = problem_and_file(call);
    let target = &call.target(call.one_problem(operand)?)?;
    if call.options.shows_rules {
        let fault = Error("--rules knows only the rules of Samsung's problems".into());
        say(target.rules().ok_or(fault)?.trim_end());
        return Ok(Outcome::Success);
    } else if !target.roles.steps.exists() {
        return Err(lacks_steps(call, target).into());
    }
    let mut stored = cases::one_case(call, target, file.is_some())?;
    if stored.is_none() && file.is_none() && target.is_stand_in && stdin().is_terminal() {
        stored = cases::newest_failure(call, target);
        if let Some(input) = &stored {
            report::routine::tracing_the_newest_failure(input);
        }
    }
    let only_step = call.options.step;
    let mut submission = None;
    if target.is_stand_in && only_step.is_some() {
        warn("--step draws only our step, so your program is not run");
    } else if target.is_stand_in {
        // Compiling first spares typing an input for nothing.
        submission = Some(call.submission(target)?);
    }
    let input = legal(call, target, stored.map_or_else(|| read_given(file), Ok)?)?;
    match (submission, only_step) {
        (Some(submission), _) => return Ok(compare(call, target, &submission, &input)?),
        (None, Some(step)) => draw_one_step(call, target, &input.text, step)?,
        (None, None) => draw_every_step(call, target, &input.text)?,
    }
    Ok(Outcome::Success)
}

fn lacks_steps(call: &Call, target: &Target) -> Error {
    if target.is_stand_in && target.problem.name.is_empty() && target.kit.folders.is_empty() {
        return Error(call.names_no_problem(&target.problem.file));
    }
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
    draw(&phases, 0, &steps.answer);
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
            Some(last) if last.step == step => draw(&phases, step, &steps.answer),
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
    if printout.verdict == Verdict::Accepted {
        right_answer(target);
        return Ok(Outcome::Success);
    }
    let prints = printout.prints();
    let run = traced(&printout.steps, &prints);
    let has_more_steps_than_ours = matches!(printout.run.ending, Ending::Exceeded(_))
        && !printout.steps.is_cut_off
        && count_boards(&run) > TOO_MANY_BOARDS_EACH * run.ours.len();
    let prints_for_ever =
        has_more_steps_than_ours || printout.run.ending == Ending::Exceeded(Resource::Output);

    let mut others = Vec::new();
    if !run.ours.is_empty() && !prints_for_ever {
        others = right_printouts(&oracle, submission, input)?;
    }
    let other_prints = Vec::from_iter(others.iter().map(Printout::prints));
    let mut right_runs = Vec::new();
    for (other, prints) in others.iter().zip(&other_prints) {
        right_runs.push(traced(&other.steps, prints));
    }
    let findings = steps::compare(&run, &right_runs);
    Traced {
        target,
        printout: &printout,
        phases: &whole_phases(&printout.steps),
        ours: &run.ours,
        has_boards_on_stdout: has_boards_on_stdout(&printout, &findings),
        has_more_steps_than_ours,
        findings,
    }
    .print();
    Ok(Outcome::Failure)
}

/// An answer of many lines may itself look like boards, and then only a confirmed reading tells.
fn has_boards_on_stdout(printout: &Printout, findings: &Findings) -> bool {
    let [in_the_answer, in_stdout] = [printout.steps.answer.as_bytes(), &printout.run.stdout]
        .map(|text| count_boards(&traced(&printout.steps, &Prints::new(b"", text))));
    printout.has_more_than_an_answer()
        && (findings.are_on_stdout || (in_stdout > 0 && in_the_answer == 0))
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
