//! What every other folder needs: errors, files, limits, text and parallel work.

mod error;
pub mod files;
pub mod limits;
mod parallel;
pub mod text;

pub(crate) use error::{bail, About, Error, Result, ShortPath};
pub use parallel::in_parallel;
