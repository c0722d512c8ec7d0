use super::{Command, Outcome};
use crate::arguments::Flag::Step;
use crate::error::{bail, About, Result};
use crate::files::{file_operand, read_text_or_stdin, source_name};
use crate::models::Trace;
use crate::setup::Setup;
use crate::terminal::{count, say, Style};

pub const COMMAND: Command = Command {
    name: "trace",
    usage: "PROBLEM [FILE] [--step N]",
    summary: "Draw the model's state after each phase of each step",
    details: "Reads the input from FILE, or from stdin, and ends with the answer. Input that
the statement does not allow is refused with the line, the value and the bound.",
    examples: "harness trace 20056 input.txt
harness trace glacier --step 2 < input.txt",
    operands: 1..=2,
    flags: &[Step],
    run,
};

fn run(setup: &Setup) -> Result<Outcome> {
    let operands = &setup.arguments.operands;
    let model = setup.model(&operands[0])?;
    let file = file_operand(operands.get(1));
    let scenario = model.parse(&read_text_or_stdin(file)?).about(source_name(file))?;
    let trace = match setup.arguments.step {
        None => Trace::AllSteps,
        Some(step) if step <= scenario.steps() => Trace::OneStep(step),
        Some(step) => {
            bail!("--step is {step}, but the input has {}", count(scenario.steps(), "step"))
        }
    };
    let answer = scenario.simulate(trace);
    say(format!("{}\n{}", Style::Heading.paint("answer"), answer.trim_end()));
    Ok(Outcome::Success)
}
