use super::call::read_given;
use super::flags::*;
use super::naming::problem_and_file;
use super::operands::{loose_target, one_target};
use super::{Call, Command, Outcome, Result, Stop};
use crate::base::{bail, About};
use crate::models::{Model, Trace};
use crate::report::routine;
use crate::report::text::count;

pub const COMMAND: Command = Command {
    name: "trace",
    usage: "[PROBLEM] [FILE] [--step N]",
    summary: "Draw the model's state after each phase of each step",
    details: "Reads the input from FILE, or from stdin, and ends with the answer. Input that
the statement does not allow is refused with the line, the value and the bound.",
    examples: "harness trace 20056 input.txt
harness trace glacier input.txt --step 2",
    operands: 0..=2,
    takes_input: true,
    flags: &[&[&STEP]],
    run,
};

fn run(call: &Call) -> Result<Outcome, Stop> {
    let (operand, file) = problem_and_file(call);
    let target = match loose_target(call, operand)? {
        loose
            if loose.roles.knows_the_rules() || (operand.is_some() && call.workspace.is_none()) =>
        {
            loose
        }
        _ => one_target(call, operand)?,
    };
    let model = Model::named(&target.problem.name)
        .ok_or_else(|| Model::refuse_unknown(&target.problem.name))?;
    let input = read_given(file)?;
    let scenario = model.parse(&input.text).about(input.name)?;
    let only_step = call.arguments.get(STEP);
    if let Some(step) = only_step.filter(|&step| step > scenario.steps()) {
        bail!("--step is {step}, but the input has {}", count(scenario.steps(), "step"));
    }
    routine::answer(&scenario.simulate(Trace { show: Some(routine::picture), only_step }));
    Ok(Outcome::Success)
}
