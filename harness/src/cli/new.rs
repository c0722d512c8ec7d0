use super::flags::*;
use super::{Call, Command, Outcome, Result, Stop};
use crate::base::limits::DEFAULT_LIMITS;
use crate::problem::{header, scaffold};
use crate::report::text::{indent, safe_path, table};
use crate::report::{command_line, say, warn};

pub const COMMAND: Command = Command {
    name: "new",
    usage: "NUMBER [FLAGS]",
    summary: "Start a crate for another problem",
    details: "Creates boj-NUMBER, whose src/main.rs has a header and reads the input. The
limits are 2 s and 512 MB unless given.",
    examples: "harness new 1000 --time-limit 2 --memory-limit 128",
    operands: 1..=1,
    flags: &[&[&TIME_LIMIT, &MEMORY_LIMIT]],
    run,
};

fn run(call: &Call) -> Result<Outcome, Stop> {
    let workspace = call.workspace()?;
    let number = header::parse_number(&call.arguments.operands[0].to_string_lossy())?.to_string();
    let choices = call.loose_target(None)?.chosen_limits;
    let limits = choices.over(DEFAULT_LIMITS);
    let folder = scaffold::create(workspace, &number, choices)?;
    if let Err(cause) = scaffold::update_lock_file(&workspace.root) {
        warn(format!("Cargo.lock is not updated; run `cargo update --workspace`: {cause}"));
    }

    let step = |command, purpose: &str| vec![command_line([command, &*number]), purpose.into()];
    let steps = [
        step("add", "paste the problem's page, to store its examples"),
        step("test", "judge your solution"),
        step("copy", "put it on the clipboard"),
    ];
    say(format!("created {} ({limits}). Next:", safe_path(&folder.join("src/main.rs"))));
    say(indent(&table(&steps)));
    Ok(Outcome::Success)
}
