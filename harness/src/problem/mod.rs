//! Problems, and the files that describe them.

pub mod golden;
pub mod header;
mod kit;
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
    /// The program is one that `bench` compares with the solution.
    pub is_rival: bool,
    /// `None` outside a workspace.
    pub samples: Option<PathBuf>,
    /// Where its crate would hold a kit.
    pub own_kit: Option<PathBuf>,
}

impl Problem {
    /// A problem of which there is no crate, only a program.
    pub fn without_crate(name: &str, title: &str, limits: Limits, file: PathBuf) -> Self {
        let (name, operand, title) = (name.into(), name.into(), title.into());
        Problem { name, operand, title, limits, file, ..Problem::default() }
    }

    /// With another program in the solution's place, which gets no arguments, as on the judge.
    pub fn solved_by(self, file: &Path) -> Self {
        Problem { file: file.into(), is_variant: false, ..self }
    }

    pub fn samples(&self) -> Result<&Path> {
        let Some(samples) = &self.samples else {
            bail!("no workspace here holds golden files of {}; give --cases DIR", self.name);
        };
        Ok(samples)
    }
}
