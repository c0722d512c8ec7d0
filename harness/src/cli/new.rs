use super::flags::*;
use super::{Call, Command, Outcome, Programs, Result, Stop};
use crate::base::limits::DEFAULT_LIMITS;
use crate::problem::{header, scaffold, Problem};
use crate::report::text::{count, indent, safe_path, table};
use crate::report::{command_line, say, warn};
use crate::target::Target;

pub const COMMAND: Command = Command {
    name: "new",
    usage: "NUMBER [FLAGS]",
    summary: "Start a crate for another problem",
    details: "\
Creates boj-NUMBER, whose src/main.rs has a header and reads the input. If the
problem has a kit, that gives the title, limits and cases. Otherwise the limits
are 2 s and 512 MB unless given.",
    examples: "harness new 1000 --time-limit 2 --memory-limit 128",
    operands: 1..=1,
    takes_input: false,
    programs: Programs::None,
    flags: &[&[&TIME_LIMIT, &MEMORY_LIMIT, &KIT]],
    run,
};

fn run(call: &Call) -> Result<Outcome, Stop> {
    let workspace = call.need_workspace()?;
    let number = header::parse_number(&call.arguments.operands[0].to_string_lossy())?.to_string();
    let Target { kit, chosen_limits, .. } = call.target(Problem::without_crate(&number))?;
    let limits = chosen_limits.over(kit.metadata.limits_over(DEFAULT_LIMITS));
    let folder = scaffold::create(workspace, &number, &kit, limits)?;
    if let Err(cause) = scaffold::update_lock_file(&workspace.root) {
        warn(format!("Cargo.lock is not updated; run `cargo update --workspace`: {cause}"));
    }

    let step = |command, purpose: &str| vec![command_line([command, &*number]), purpose.into()];
    let steps = [
        step("add", "paste the problem's page, to store its examples"),
        step("test", "judge your solution"),
        step("copy", "put it on the clipboard"),
    ];
    let cases = match kit.cases()?.len() {
        0 => String::new(),
        cases => format!(", with the kit's {}", count(cases, "case")),
    };
    say(format!("created {} ({limits}){cases}. Next:", safe_path(&folder.join("src/main.rs"))));
    say(indent(&table(&steps)));
    Ok(Outcome::Success)
}
