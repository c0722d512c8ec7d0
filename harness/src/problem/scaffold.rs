//! Creates the crate of a new problem, and completes its header from the problem's page.

use super::golden::{self, Case};
use super::page::Page;
use super::workspace::{Workspace, CRATE_PREFIX};
use super::{header, Kit, Problem};
use crate::base::files::{read_bytes, replace, unique_name};
use crate::base::limits::{Limits, DEFAULT_LIMITS};
use crate::base::{bail, About, Result, ShortPath};
use crate::os::patiently;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io, process};

/// Each file's path in the crate, and its text.
const TEMPLATES: [(&str, &str); 3] = [
    ("Cargo.toml", include_str!("../../templates/manifest.txt")),
    ("README.md", include_str!("../../templates/readme.txt")),
    ("src/main.rs", include_str!("../../templates/main.txt")),
];

/// Header lines for a chosen limit that equals the default, and would pass for no choice at all.
const CHOSEN_TIME: &str = "//! The time limit was given to `harness new`.";
const CHOSEN_MEMORY: &str = "//! The memory limit was given to `harness new`.";

/// The limits that the user asked for.
#[derive(Clone, Copy)]
pub struct Choices {
    pub time: Option<Duration>,
    pub memory_mib: Option<u64>,
}

impl Choices {
    pub fn over(self, limits: Limits) -> Limits {
        let time = self.time.unwrap_or(limits.time);
        Limits { time, memory_mib: self.memory_mib.unwrap_or(limits.memory_mib), ..limits }
    }
}

/// Returns the new crate's folder.
pub fn create(workspace: &Workspace, number: &str, kit: &Kit, choices: Choices) -> Result<PathBuf> {
    if let Some(solution) = workspace.crates.iter().find(|own| own.solves(number).is_some()) {
        bail!("the workspace already has {number}, in {}", solution.folder_name);
    }
    let folder = workspace.root.join(format!("{CRATE_PREFIX}{number}"));
    if folder.symlink_metadata().is_ok() {
        bail!("{} already exists", ShortPath(&folder));
    }
    let package = format!("{CRATE_PREFIX}{number}");
    let is_member = || {
        let packages = cargo(&workspace.root, "metadata --no-deps --format-version 1").ok()?;
        Some(packages.contains(&format!(r#"{{"name":"{package}","version""#)))
    };
    if is_member() == Some(true) {
        bail!("the workspace already has a package called {package}, in another folder");
    }
    // Half a crate under a boj- name would stop Cargo, so it gets that name only when whole.
    let draft = workspace.root.join(unique_name(".draft-"));
    let created = write_crate(&draft, number, kit, choices)
        .in_file(&folder)
        .and_then(|()| copy_cases(kit, &draft.join("samples")))
        .and_then(|()| patiently(|| fs::rename(&draft, &folder)).in_file(&folder));
    created.inspect_err(|_| drop(fs::remove_dir_all(&draft)))?;
    if is_member() == Some(false) {
        fs::remove_dir_all(&folder).in_file(&folder)?;
        let manifest = workspace.root.join("Cargo.toml");
        let advice = format!(r#"put "{CRATE_PREFIX}*" among its members; nothing was created"#);
        bail!("{}: the workspace would leave {package} out; {advice}", ShortPath(&manifest));
    }
    Ok(folder)
}

fn copy_cases(kit: &Kit, samples: &Path) -> Result<()> {
    let store = |case: Case| {
        golden::store(samples, &[(&case.name.to_string_lossy(), &case.read()?)]).map(drop)
    };
    kit.cases()?.into_iter().try_for_each(store)
}

fn write_crate(folder: &Path, number: &str, kit: &Kit, choices: Choices) -> io::Result<()> {
    let title = match kit.metadata.title.trim() {
        "" => format!("Problem {number}"),
        title => title.replace(char::is_control, " "),
    };
    let mut limits = vec![choices.over(kit.metadata.limits).to_string()];
    limits.extend((choices.time == Some(DEFAULT_LIMITS.time)).then(|| CHOSEN_TIME.into()));
    let is_usual_memory = choices.memory_mib == Some(DEFAULT_LIMITS.memory_mib);
    limits.extend(is_usual_memory.then(|| CHOSEN_MEMORY.into()));
    fs::create_dir_all(folder.join("src"))?;
    TEMPLATES.iter().try_for_each(|(path, text)| {
        let text = text.replace("\r\n", "\n").replace("{NUMBER}", number);
        fs::write(
            folder.join(path),
            text.replace("{LIMITS}", &limits.join("\n")).replace("{TITLE}", &title),
        )
    })
}

/// Keeps `--locked` builds working.
pub fn update_lock_file(root: &Path) -> Result<()> {
    cargo(root, "update --workspace").map(drop)
}

fn cargo(root: &Path, command: &str) -> Result<String> {
    let reply = process::Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(command.split(' ').chain(["--offline", "--quiet"]))
        .current_dir(root)
        .output()
        .about("cannot run cargo")?;
    if !reply.status.success() {
        bail!("{}", String::from_utf8_lossy(&reply.stderr).trim());
    }
    Ok(String::from_utf8_lossy(&reply.stdout).into())
}

/// The header's lines that would make a problem agree with another's title, limits and tolerance.
pub fn changed_lines(old: &Problem, new: &Problem) -> Vec<String> {
    let title = (old.title != new.title).then(|| header::line("Title", &new.title));
    let limits = (old.limits != new.limits).then(|| header::line("Limits", new.limits));
    let tolerance = new.tolerance.filter(|_| old.tolerance != new.tolerance);
    let tolerance = tolerance.map(|own| header::line("Tolerance", format_args!("{own:e}")));
    [title, limits, tolerance].into_iter().flatten().collect()
}

/// While the title is still the scaffold's or the kit's, takes from the page each value that is too.
/// Returns the problem as it then stands.
pub fn fill_header(problem: &Problem, kits_title: &str, page: &Page) -> Result<Problem> {
    let mut filled = problem.clone();
    if problem.title != format!("Problem {}", problem.name) && problem.title != kits_title {
        return Ok(filled);
    }
    let source = String::from_utf8(read_bytes(&problem.file)?).in_file(&problem.file)?;
    filled.title = page.title.clone().unwrap_or(filled.title);
    filled.tolerance = problem.tolerance.or(page.tolerance);
    if let (own, Some(stated)) = (&mut filled.limits, page.limits) {
        let is_default = own.time == DEFAULT_LIMITS.time && !source.contains(CHOSEN_TIME);
        if own.has_extra_time && (is_default || own.time == stated.time) {
            (own.time, own.has_extra_time) = (stated.time, stated.has_extra_time);
        }
        let is_default =
            own.memory_mib == DEFAULT_LIMITS.memory_mib && !source.contains(CHOSEN_MEMORY);
        if own.has_extra_memory && (is_default || own.memory_mib == stated.memory_mib) {
            (own.memory_mib, own.has_extra_memory) = (stated.memory_mib, stated.has_extra_memory);
        }
    }
    let lines = changed_lines(problem, &filled);
    if !lines.is_empty() {
        replace(&problem.file, &header::with_lines(&source, &lines))?;
    }
    Ok(filled)
}
