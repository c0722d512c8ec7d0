//! Says which part a problem lacks, and gives the one command that adds it.

use super::Call;
use crate::base::{Error, ShortPath};
use crate::judge::{public_kits, PartKind, CLONE_COMMAND};
use crate::problem::KIT_HERE;
use crate::report::{add_page, command_line, warn};
use crate::target::Target;
use std::path::Path;

pub fn lacks_cases(call: &Call, target: &Target) -> Error {
    if let Some(folder) = &call.options.cases {
        let form = "a case is NAME.in with NAME.out or NAME.ans,\n  or input.txt with output.txt";
        return Error(format!("{}: no cases; {form}", ShortPath(folder)));
    }
    let fault = match &target.problem.samples {
        Some(folder) => format!("{}: no cases", ShortPath(folder)),
        None => format!("{} has no cases", subject(target)),
    };
    match target.can_search() {
        true => Error(format!(
            "{fault}, but a search needs none.\n  next: {}",
            call.again("stress", target, &[])
        )),
        false => lacks(
            call,
            target,
            fault,
            "Save the text of the problem's page as page.txt.",
            add_page(target),
        ),
    }
}

pub fn lacks_inputs(call: &Call, target: &Target) -> Error {
    let fault = format!("{} has no validator or generator to make inputs", subject(target));
    let how = "A validator of a dozen lines that uses testlib is enough. So is a --generator.";
    if call.options.cases.is_some() && !target.cases.is_empty() && !target.may_have_a_public_kit() {
        let test = call.again("test", target, &[]);
        return Error(format!(
            "{fault}.\n  {how}\n  To judge just the cases, use `test`.\n  next: {test}"
        ));
    }
    lacks(call, target, fault, how, command_to_add(call, target, PartKind::Validator))
}

pub fn lacks_answers(call: &Call, target: &Target) -> Error {
    let (how, kind) = match target.roles.lacks_a_checker() {
        true => ("Several answers are right, so it needs a checker.".into(), PartKind::Checker),
        false => (
            format!(
                "`{}` adds the examples.\n  Any accepted program can be the reference.",
                add_page(target)
            ),
            PartKind::Reference,
        ),
    };
    let next = command_to_get(call, target, kind);
    Error(format!(
        "not copied, since no answer was compared; --force copies anyway.\n  {how}\n  next: {next}"
    ))
}

/// Comes before a search, which would otherwise take its time and then show little.
pub fn warn_of_missing_parts(call: &Call, target: &Target) {
    let roles = &target.roles;
    if (roles.inputs.exists() || roles.legality.exists()) && !roles.answers.exists() {
        let command = command_to_add(call, target, PartKind::Reference);
        warn(format!(
            "{} has no reference, so new inputs can show only crashes and exceeded limits.\n  \
             Any accepted program can be the reference: {command}",
            subject(target)
        ));
    }
}

/// A clone of the public kits comes before any part that the user would have to find.
pub fn command_to_get(call: &Call, target: &Target, kind: PartKind) -> String {
    match target.may_have_a_public_kit() {
        true => CLONE_COMMAND.into(),
        false => command_to_add(call, target, kind),
    }
}

/// With no number there is nowhere to store a part, so it goes on the command line.
fn command_to_add(call: &Call, target: &Target, kind: PartKind) -> String {
    let flag = format!("--{}", kind.name());
    match target.problem.name.is_empty() || call.options.kit.is_some() {
        true => call.again("stress", target, &[flag.as_ref(), "FILE".as_ref()]),
        false => command_line(["add", &target.problem.operand, &flag, "FILE"]),
    }
}

fn subject(Target { problem, .. }: &Target) -> String {
    match &*problem.name {
        "" => ShortPath(&problem.file).to_string(),
        name => name.into(),
    }
}

fn lacks(call: &Call, target: &Target, fault: String, how: &str, next: String) -> Error {
    let name = &target.problem.name;
    let is_bare = target.kit.folders.is_empty();
    if is_bare && name.is_empty() {
        let fault = call.names_no_problem(&target.problem.file);
        return Error(format!("{fault},\n  or give --cases DIR or --kit DIR."));
    }
    let advice = match public_kits() {
        _ if is_bare && !target.problem.has_crate && Path::new(KIT_HERE).is_dir() => {
            format!("The folder {KIT_HERE} may be another problem's, so it is not used.\n  If it is for {name}, move it to kits/{name}, or pass --kit {KIT_HERE}.")
        }
        Some(kits) if !kits.is_dir() => {
            format!("BOJ_KITS is {}, which is no folder.", kits.display())
        }
        _ if target.may_have_a_public_kit() => format!(
            "The public kits have thousands of problems. Without them:\n  {how}\n    {next}\n  next: {CLONE_COMMAND}"
        ),
        _ => format!("{how}\n  next: {next}"),
    };
    Error(format!("{fault}.\n  {advice}"))
}
