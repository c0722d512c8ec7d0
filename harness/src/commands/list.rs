use super::{Command, Outcome};
use crate::error::Result;
use crate::golden;
use crate::setup::{for_each, Setup};
use crate::terminal::{safe_line, safe_path, say, table};

pub const COMMAND: Command = Command {
    name: "list",
    usage: "",
    summary: "Show the workspace's problems",
    details: "Shows each problem's number, title, file, limits and case count. The files are
given from the workspace's root.",
    examples: "harness list",
    operands: 0..=0,
    flags: &[],
    run,
};

fn run(setup: &Setup) -> Result<Outcome> {
    let workspace = setup.workspace()?;
    let mut rows = vec![["problem", "title", "file", "limits", "cases"].map(String::from).to_vec()];
    let outcome = for_each(workspace.all_problems()?, |problem| {
        let cases = golden::find_if_any(problem.samples()?)?;
        rows.push(vec![
            safe_line(&problem.name),
            safe_line(&problem.title),
            safe_path(problem.file.strip_prefix(&workspace.root).unwrap_or(&problem.file)),
            problem.rules.limits.to_string(),
            cases.iter().filter(|case| case.is_paired()).count().to_string(),
        ]);
        Ok(Outcome::Success)
    });
    say(table(&rows));
    Ok(outcome)
}
