use super::call::for_each;
use super::naming::number_of;
use super::{Call, Command, Outcome, Programs, Result, Stop};
use crate::problem::{folder, golden, shipped::SAMSUNG};
use crate::report;
use crate::report::routine::Solved;
use crate::target::title_of;
use std::collections::BTreeMap;

pub const COMMAND: Command = Command {
    name: "list",
    usage: "",
    summary: "Show the problems here, and their programs",
    details: "\
In a workspace, shows each problem's number, title, file, limits and case count.
Elsewhere, shows Samsung's 45 with your program beside each, and then your other
problems. It runs nothing and stores nothing.",
    examples: "harness list",
    operands: 0..=0,
    takes_input: false,
    programs: Programs::None,
    flags: &[],
    run,
};

fn run(call: &Call) -> Result<Outcome, Stop> {
    let Some(workspace) = &call.workspace else { return list_the_folder(call) };
    let mut rows = Vec::new();
    let outcome = for_each(workspace.all_problems()?, |problem| {
        let cases = golden::find_if_any(problem.case_folder()?)?;
        rows.push((problem.clone(), cases.iter().filter(|case| case.is_paired()).count()));
        Ok(Outcome::Success)
    });
    report::routine::list(&workspace.root, &rows);
    outcome
}

fn list_the_folder(call: &Call) -> Result<Outcome, Stop> {
    let mut by_number = BTreeMap::<u32, Vec<_>>::new();
    let mut unnumbered = Vec::new();
    for file in folder::sources_in(".".as_ref())? {
        match number_of(call, &file) {
            Ok(Some(number)) => by_number.entry(number).or_default().push(file),
            _ => unnumbered.push(file),
        }
    }
    let solved =
        |(number, files): (u32, _)| Solved { number, title: title_of(&number.to_string()), files };
    let samsung =
        SAMSUNG.map(|number| solved((number, by_number.remove(&number).unwrap_or_default())));
    report::routine::list_folder(&samsung, &Vec::from_iter(by_number.into_iter().map(solved)));
    report::routine::unnumbered(&unnumbered);
    Ok(Outcome::Success)
}
