use super::{Command, Outcome};
use crate::arguments::Flag::{MemoryLimit, TimeLimit};
use crate::error::{bail, About, Result};
use crate::files::unique_name;
use crate::header::parse_number;
use crate::judge::Limits;
use crate::report::command_line;
use crate::setup::{Setup, DEFAULT_LIMITS};
use crate::terminal::{indent, safe_path, say, table, warn};
use crate::workspace::CRATE_PREFIX;
use std::path::Path;
use std::{env, fs, io, process};

pub const COMMAND: Command = Command {
    name: "new",
    usage: "NUMBER [FLAGS]",
    summary: "Start a crate for another problem",
    details: "Creates boj-NUMBER, whose src/main.rs has a header and reads the input. The
limits are 2 s and 512 MB unless given.",
    examples: "harness new 1000 --time-limit 2 --memory-limit 128",
    operands: 1..=1,
    flags: &[TimeLimit, MemoryLimit],
    run,
};

const TEMPLATES: [Template; 3] = [
    Template { path: "Cargo.toml", text: include_str!("../../templates/manifest.txt") },
    Template { path: "README.md", text: include_str!("../../templates/readme.txt") },
    Template { path: "src/main.rs", text: include_str!("../../templates/main.txt") },
];

struct Template {
    path: &'static str,
    text: &'static str,
}

fn run(setup: &Setup) -> Result<Outcome> {
    let workspace = setup.workspace()?;
    let number = parse_number(&setup.arguments.operands[0].to_string_lossy())?.to_string();
    if let Some(solution) = workspace.crates.iter().find(|own| own.solves(&number).is_some()) {
        bail!("the workspace already has {number}, in {}", solution.folder_name);
    }
    let folder = workspace.root.join(format!("{CRATE_PREFIX}{number}"));
    if folder.symlink_metadata().is_ok() {
        bail!("{} already exists", safe_path(&folder));
    }

    // Half a crate under a boj- name would stop Cargo, so it gets that name only when whole.
    let draft = workspace.root.join(unique_name(".draft"));
    let limits = setup.arguments.limits_over(DEFAULT_LIMITS);
    let created = write_crate(&draft, &number, limits).and_then(|()| fs::rename(&draft, &folder));
    created.inspect_err(|_| drop(fs::remove_dir_all(&draft))).in_file(&folder)?;
    if let Err(cause) = update_lock_file(&workspace.root) {
        warn(format!("Cargo.lock is not updated; run `cargo update --workspace`: {cause}"));
    }

    let step =
        |command: &str, purpose: &str| vec![command_line([command, &number]), purpose.into()];
    let steps = [
        step("add", "paste the problem's page, to store its examples"),
        step("test", "judge your solution"),
        step("copy", "put it on the clipboard"),
    ];
    say(format!("created {} ({limits}). Next:", safe_path(&folder.join("src/main.rs"))));
    say(indent(&table(&steps)));
    Ok(Outcome::Success)
}

fn write_crate(folder: &Path, number: &str, limits: Limits) -> io::Result<()> {
    fs::create_dir_all(folder.join("src"))?;
    fs::create_dir(folder.join("samples"))?;
    TEMPLATES.iter().try_for_each(|template| {
        let text = template.text.replace("{NUMBER}", number);
        fs::write(folder.join(template.path), text.replace("{LIMITS}", &limits.to_string()))
    })
}

/// Keeps `--locked` builds working.
fn update_lock_file(root: &Path) -> Result<()> {
    let reply = process::Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["update", "--workspace", "--offline", "--quiet"])
        .current_dir(root)
        .output()
        .about("cannot run cargo")?;
    if !reply.status.success() {
        bail!("{}", String::from_utf8_lossy(&reply.stderr).trim());
    }
    Ok(())
}
