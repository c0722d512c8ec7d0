//! Finds the workspace, and the problems that its solutions' headers describe.

use super::{header, Name, Problem};
use crate::base::files::{natural_order, read_text};
use crate::base::{bail, About, Error, Result, ShortPath};
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

pub const CRATE_PREFIX: &str = "boj-";
const SHOWN_MATCHES: usize = 4;

pub struct Crate {
    pub folder_name: String,
    /// The main problem comes first.
    pub problems: Result<Vec<Problem>>,
}

pub struct Workspace {
    pub root: PathBuf,
    pub crates: Vec<Crate>,
}

impl Crate {
    fn load(root: &Path, folder_name: String) -> Self {
        let problems = read_problems(&root.join(&folder_name));
        Crate { folder_name, problems }
    }

    /// `boj-21610-firestorm` has the parts 21610 and firestorm.
    fn has_name_part(&self, part: &str) -> bool {
        let mut parts = self.folder_name.split('-').skip(1);
        parts.any(|word| word.eq_ignore_ascii_case(part))
    }

    pub fn solves(&self, name: &str) -> Option<&Problem> {
        self.problems.iter().flatten().find(|problem| *problem.name == *name)
    }
}

impl Workspace {
    /// Looks in the current folder and above it.
    pub fn find() -> Result<Option<Self>> {
        let here = std::env::current_dir().about("cannot read the current folder")?;
        for root in here.ancestors() {
            let manifest = read_text(&root.join("Cargo.toml")).unwrap_or_default();
            if manifest.contains("[workspace]") && manifest.contains(CRATE_PREFIX) {
                return Self::load(root).map(Some);
            }
        }
        Ok(None)
    }

    fn load(root: &Path) -> Result<Self> {
        let entries = fs::read_dir(root).in_file(root)?.flatten();
        let mut names: Vec<String> = entries
            .map(|entry| entry.file_name().to_string_lossy().into_owned())
            .filter(|name| name.starts_with(CRATE_PREFIX) && root.join(name).is_dir())
            .collect();
        names.sort_by_cached_key(|name| natural_order(name));
        let mut crates: Vec<_> = names.into_iter().map(|name| Crate::load(root, name)).collect();

        let problems = crates.iter().flat_map(|solution| solution.problems.iter().flatten());
        let all_names: Vec<Name> = problems.map(|problem| problem.name.clone()).collect();
        for solution in &mut crates {
            for problem in solution.problems.iter_mut().flatten() {
                if all_names.iter().filter(|name| **name == problem.name).count() > 1 {
                    problem.operand.clone_from(&solution.folder_name);
                }
            }
        }
        Ok(Workspace { root: root.into(), crates })
    }

    /// A crate with a faulty header is one error among the other crates' problems.
    pub fn all_problems(&self) -> Result<Vec<Result<Problem>>> {
        let mut all = Vec::new();
        for solution in &self.crates {
            match &solution.problems {
                Ok(problems) => all.extend(problems.iter().cloned().map(Ok)),
                Err(fault) => all.push(Err(fault.clone())),
            }
        }
        if all.is_empty() {
            bail!("the workspace has no problem yet; start one with `harness new NUMBER`");
        }
        Ok(all)
    }

    /// The problems that an operand means, if it means any.
    pub fn lookup(&self, operand: &OsStr) -> Result<Option<Vec<Problem>>> {
        let name = operand.to_string_lossy().trim().to_lowercase();
        let solvers = self.crates.iter().filter_map(|solution| solution.solves(&name));
        match solvers.collect::<Vec<_>>()[..] {
            [] => {}
            [problem] => return Ok(Some(vec![problem.clone()])),
            [first, second, ..] => {
                bail!("both {} and {} solve {name}; name the folder", first.operand, second.operand)
            }
        }

        let path = fs::canonicalize(operand).ok();
        let is_meant = |solution: &&Crate| {
            let folder = fs::canonicalize(self.root.join(&solution.folder_name)).ok();
            solution.folder_name.eq_ignore_ascii_case(name.trim_end_matches('/'))
                || (path.is_some() && path == folder)
                || (solution.problems.is_err() && solution.has_name_part(&name))
        };
        let meant = self.crates.iter().find(is_meant);
        meant.map(|solution| solution.problems.clone()).transpose()
    }

    /// The main problem of the crate that a whole path lies in.
    pub fn problem_at(&self, path: &Path) -> Option<Result<Problem>> {
        let solution = self
            .crates
            .iter()
            .find(|solution| path.starts_with(self.root.join(&solution.folder_name)))?;
        Some(solution.problems.clone().map(|mut problems| problems.remove(0)))
    }

    pub fn refuse_unknown(&self, name: &str) -> Error {
        let name = name.trim().to_lowercase();
        let is_named = |solution: &&Crate| {
            let mut problems = solution.problems.iter().flatten();
            solution.problems.is_err()
                || solution.folder_name.contains(&name)
                || problems.any(|problem| problem.title.to_lowercase().contains(&name))
        };
        let mut message = format!("unknown problem {name:?}");
        for solution in self.crates.iter().filter(is_named).take(SHOWN_MATCHES) {
            message += &match &solution.problems {
                Ok(problems) => {
                    let names: Vec<&str> = problems.iter().map(|problem| &*problem.name).collect();
                    let folder = &solution.folder_name;
                    let names = names.join(" and ");
                    format!("\n  near match: {folder}, which solves {names}")
                }
                Err(fault) => format!("\n  unreadable: {fault}"),
            };
        }
        if header::parse_number(&name).is_ok() {
            message += &format!("\n  `harness new {name}` starts a crate for it");
        }
        Error(message + "\n  `harness list` shows the problems, and `harness --help` the commands")
    }
}

fn read_problems(folder: &Path) -> Result<Vec<Problem>> {
    let file = folder.join("src/main.rs");
    if !file.is_file() {
        bail!("{}: has no src/main.rs; complete the crate or move it away", ShortPath(folder));
    }
    let header = header::parse(&read_text(&file)?).in_file(&file)?;
    let samples = folder.join("samples");
    let main = Problem {
        name: Name::new(header.number),
        operand: header.number.to_string(),
        title: header.title,
        limits: header.limits,
        per_language: header.per_language,
        tolerance: header.tolerance,
        file,
        is_variant: false,
        samples: Some(samples.clone()),
        users_kit: Some(folder.join("kit")),
        has_crate: true,
    };
    let variants = header.variants.iter().map(|name| Problem {
        name: Name::new(name),
        operand: name.clone(),
        title: format!("variant of {}", main.name),
        is_variant: true,
        samples: Some(samples.join(name)),
        users_kit: Some(folder.join("kit").join(name)),
        ..main.clone()
    });
    Ok(std::iter::once(main.clone()).chain(variants).collect())
}
