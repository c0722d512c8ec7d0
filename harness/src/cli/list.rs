use super::call::for_each;
use super::naming::labelled_sources;
use super::{Call, Command, Outcome, Programs, Result, Stop};
use crate::base::files::natural_order;
use crate::problem::{golden, shipped::CODETREE, shipped::SAMSUNG, Evidence, Name};
use crate::report;
use crate::report::routine::Solved;
use crate::target::title_of;
use std::collections::HashMap;

pub const COMMAND: Command = Command {
    name: "list",
    usage: "",
    summary: "Show the problems here, and their programs",
    details: "\
In a workspace, shows each problem's number, title, file, limits and case count.
Elsewhere, shows Samsung's 65 with your program beside each, and then your other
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
    let mut by_name = HashMap::<Name, Vec<_>>::new();
    let mut unnumbered = Vec::new();
    for (file, mut label) in labelled_sources(call, ".".as_ref())? {
        match label.evidence {
            Evidence::Vouched => by_name.entry(label.problems.remove(0)).or_default().push(file),
            Evidence::Guess | Evidence::Contrary => unnumbered.push(file),
        }
    }
    let solved = |(name, files): (Name, _)| Solved { title: title_of(&name), name, files };
    let mut listed = |name: Name| solved((name.clone(), by_name.remove(&name).unwrap_or_default()));
    report::routine::list_folder("Samsung's 45", &SAMSUNG.map(Name::new).map(&mut listed));
    for (year, slugs) in CODETREE {
        let problems = Vec::from_iter(slugs.iter().map(Name::new).map(&mut listed));
        report::routine::list_folder(&format!("Samsung's of {year}, on Codetree"), &problems);
    }
    let mut others = Vec::from_iter(by_name.into_iter().map(solved));
    others.sort_by_cached_key(|problem| natural_order(&problem.name));
    report::routine::list_folder("your other problems", &others);
    report::routine::unnumbered(&unnumbered);
    Ok(Outcome::Success)
}
