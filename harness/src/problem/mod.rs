//! Problems, and the files that describe them.

mod catalogue;
pub mod folder;
pub mod golden;
pub mod header;
mod kit;
mod label;
pub mod metadata;
mod name;
mod numbers;
pub mod page;
pub mod scaffold;
pub mod shipped;
mod site;
mod words;
mod workspace;

pub use catalogue::Catalogue;
pub use kit::{part_kind_by_name, program_extension, FlagParts, Kit, KIT_HERE, USERS_KITS};
pub use label::{label_of, Evidence, Label};
pub use name::Name;
pub use numbers::number_of_folder;
pub use site::Site;
pub use workspace::Workspace;

use crate::base::limits::{Limits, PerLanguage};
use crate::base::{bail, Result};
use std::path::{Path, PathBuf};

#[derive(Clone, Default)]
pub struct Problem {
    pub name: Name,
    /// What to type for it: its name, or its folder where two crates solve one problem.
    pub operand: String,
    pub title: String,
    pub limits: Limits,
    pub per_language: PerLanguage,
    pub tolerance: Option<f64>,
    pub file: PathBuf,
    /// A variant's program is run with `--NAME`.
    pub is_variant: bool,
    /// Its crate's golden files, or the folder that takes their place.
    pub samples: Option<PathBuf>,
    /// Where the user's own kit is, or would be.
    pub users_kit: Option<PathBuf>,
    pub has_crate: bool,
}

impl Problem {
    pub fn without_crate(name: &str) -> Self {
        Problem { name: Name::new(name), operand: name.into(), ..Problem::default() }
    }

    /// A call that names no problem is taken to be about Baekjoon, and so is a crate.
    pub fn site(&self) -> Site {
        match self.name.number() {
            None if shipped::codetree_slugs().any(|slug| slug == &*self.name) => Site::Codetree,
            None if !self.name.is_empty() && !self.has_crate => Site::Other,
            _ => Site::Baekjoon,
        }
    }

    /// Where a new case goes.
    pub fn case_folder(&self) -> Result<&Path> {
        let Some(folder) = self.samples.as_ref().or(self.users_kit.as_ref()) else {
            bail!("which problem is the case for? Give its number, or --cases DIR");
        };
        Ok(folder)
    }
}
