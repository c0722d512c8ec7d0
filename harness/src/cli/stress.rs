use super::call::for_each;
use super::flags::*;
use super::many::judge_each;
use super::missing::{command_to_get, lacks_inputs};
use super::search::{search, Searched};
use super::{Call, Command, Outcome, Programs, Result, Stop};
use crate::base::{bail, About, ShortPath};
use crate::problem::golden;
use crate::report::{self, folder::Lack};
use crate::target::Target;
use std::path::Path;

pub const COMMAND: Command = Command {
    name: "stress",
    usage: "[PROBLEM...] [SOURCE... | FOLDER] [FLAGS]",
    summary: "Find a small input on which a program is wrong",
    details: "\
Runs the program on the problem's cases, on generated inputs, and on inputs at
the statement's bounds. One that fails is shrunk and remembered. Inputs and
answers come from the problem's kit. Samsung's problems have a kit built in. For
other problems, clone the public kits here or in a folder above.",
    examples: "harness stress 1912 mine.py
harness stress BOJ_17144.java --save found
harness stress 1000 --generator gen.py --reference slow.py",
    operands: 0..=usize::MAX,
    takes_input: false,
    programs: Programs::Many,
    flags: &[&[&LANGUAGE, &INPUT, &OUTPUT, &SAVE, &CHECKED], PROGRAM, SEARCH, SUPPLY, RULES],
    run,
};

fn run(call: &Call) -> Result<Outcome, Stop> {
    let mut output = call.options.output.as_deref();
    output.map(require_a_new_file).transpose()?;

    let judge = |target: &Target| stress(call, target, &mut output);
    if let Some(programs) = &call.programs {
        let lack = |target: &Target| (!target.can_search()).then_some(Lack::Inputs);
        return judge_each(call, programs, lack, judge);
    }

    let mut targets = call.targets()?;
    if call.arguments.operands.is_empty() && call.options.for_one_problem().is_none() {
        for target in targets.iter().flatten().filter(|target| !target.can_search()) {
            report::folder::skipped(target, Lack::Inputs);
        }
        targets.retain(|target| target.as_ref().map_or(true, |target| target.can_search()));
    }
    if targets.is_empty() {
        bail!("no problem here has a model or a kit; name one to see what it needs");
    }
    for_each(targets, judge)
}

fn stress(call: &Call, target: &Target, output: &mut Option<&Path>) -> Result<Outcome, Stop> {
    require_parts(call, target)?;
    let (outcome, next) = match search(call, target, call.options.search, output)? {
        Searched::Passed | Searched::Unchecked => (
            Outcome::Success,
            if target.is_one_of_many { None } else { after_a_pass(call, target) },
        ),
        Searched::Failed { next, .. } => (Outcome::Failure, Some(next)),
        Searched::Stopped(outcome) => (outcome, None),
    };
    if let Some(step) = next {
        report::next(&step);
    }
    Ok(outcome)
}

fn require_parts(call: &Call, target: &Target) -> Result<()> {
    if call.options.input.is_none() && !target.can_search() {
        return Err(lacks_inputs(call, target));
    }
    let Some(name) = call.options.save.clone() else { return Ok(()) };
    if !target.roles.answers.exists() {
        bail!("--save needs a reference, which gives the golden answer");
    }
    golden::case_name(&name).and(target.problem.case_folder()).map(drop).about("--save")
}

/// Adding what the search lacked comes before copying.
fn after_a_pass(call: &Call, target: &Target) -> Option<String> {
    let can_copy = target.language().is_some() && !target.problem.is_variant;
    let part = target.roles.missing_part().map(|kind| command_to_get(call, target, kind));
    part.or_else(|| can_copy.then(|| call.again("copy", target, &[])))
}

/// Better to hear of it before the search than after.
fn require_a_new_file(path: &Path) -> Result<()> {
    if path.symlink_metadata().is_ok() {
        bail!("{}: already exists, and --output writes only a new file", ShortPath(path));
    }
    if !Path::new(".").join(path).parent().is_some_and(Path::is_dir) {
        bail!("{}: its folder does not exist", ShortPath(path));
    }
    Ok(())
}
