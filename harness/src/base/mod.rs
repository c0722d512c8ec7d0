//! What every other folder needs: errors, files, limits, text, random numbers and parallel work.

mod error;
pub mod files;
pub mod limits;
mod parallel;
mod rng;
pub mod text;

pub(crate) use error::{bail, About, Error, Result, ShortPath};
pub use parallel::in_parallel;
pub use rng::Rng;
