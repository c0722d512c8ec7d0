//! Problems, and the files that describe them.

pub mod golden;
pub mod header;
mod kit;
mod metadata;
pub mod number;
pub mod page;
pub mod scaffold;
mod workspace;

pub use kit::Kit;
pub use workspace::Workspace;

use crate::base::limits::Limits;
use crate::base::{bail, Result};
use std::path::{Path, PathBuf};

#[derive(Clone, Default)]
pub struct Problem {
    pub name: String,
    /// What to type for it: its name, or its folder where two crates solve one problem.
    pub operand: String,
    pub title: String,
    pub limits: Limits,
    pub tolerance: Option<f64>,
    pub file: PathBuf,
    /// A variant's program is run with `--NAME`.
    pub is_variant: bool,
    /// `None` outside a workspace.
    pub samples: Option<PathBuf>,
    /// Where its crate would hold a kit.
    pub own_kit: Option<PathBuf>,
}

impl Problem {
    pub fn without_crate(name: &str) -> Self {
        Problem { name: name.into(), operand: name.into(), ..Problem::default() }
    }

    pub fn samples(&self) -> Result<&Path> {
        let Some(samples) = &self.samples else {
            bail!("no workspace here holds golden files of {}; give --cases DIR", self.name);
        };
        Ok(samples)
    }
}
