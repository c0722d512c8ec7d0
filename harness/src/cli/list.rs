use super::call::for_each;
use super::selection::{sources_in, Found};
use super::{Call, Command, Outcome, Programs, Result, Stop};
use crate::base::files::natural_order;
use crate::problem::{golden, shipped::CODETREE, shipped::SAMSUNG, Evidence, Name};
use crate::report;
use crate::report::routine::Solved;
use std::collections::HashMap;
use std::path::PathBuf;

pub const COMMAND: Command = Command {
    name: "list",
    usage: "",
    summary: "Show the problems here, and their programs",
    details: "\
In a workspace, shows each problem's number, title, file, limits and case count.
Elsewhere, shows Samsung's 66 with your program beside each, and then your other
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
    let mut by_name = HashMap::<Name, Vec<PathBuf>>::new();
    let mut left_out = Vec::new();
    for Found { file, mut label } in sources_in(call, ".".as_ref())? {
        match label.evidence {
            Evidence::Plain => by_name.entry(label.problems.remove(0)).or_default().push(file),
            Evidence::Guess | Evidence::Contrary => left_out.push(file),
        }
    }
    list_group(call, "Samsung's 45", SAMSUNG.map(Name::new), &mut by_name);
    for (year, slugs) in CODETREE {
        let heading = format!("Samsung's of {year}, on Codetree");
        list_group(call, &heading, slugs.iter().map(Name::new), &mut by_name);
    }
    let mut others = Vec::from_iter(by_name.keys().cloned());
    others.sort_by_cached_key(|name| natural_order(name));
    list_group(call, "your other problems", others, &mut by_name);
    report::routine::left_out(&left_out);
    Ok(Outcome::Success)
}

/// Takes the programs of these problems out of `by_name`.
fn list_group(
    call: &Call,
    heading: &str,
    names: impl IntoIterator<Item = Name>,
    by_name: &mut HashMap<Name, Vec<PathBuf>>,
) {
    let mut problems = Vec::new();
    for name in names {
        let files = by_name.remove(&name).unwrap_or_default();
        problems.push(Solved { title: call.catalogue.title_of(&name), name, files });
    }
    report::routine::list_folder(heading, &problems);
}
