//! Faults of the call, a file or the set-up. A judged program's failure is a verdict instead.

use std::fmt::{self, Display};
use std::path::{Path, MAIN_SEPARATOR_STR};

#[derive(Clone, Debug)]
pub struct Error(pub String);

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// What went wrong, what a program said of it, and what to do.
    pub fn explained(fault: impl Display, reason: &str, way_out: &str) -> Self {
        Error(format!(
            "{fault}:\n{}\n  {way_out}",
            super::text::indent(&super::text::indent(reason))
        ))
    }
}

impl Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// Returns an `Error` with a formatted message.
macro_rules! bail {
    ($($message:tt)*) => {
        return Err($crate::base::Error(format!($($message)*)).into())
    };
}
pub(crate) use bail;

/// Puts what an error is about in front of its cause.
pub trait About<T>: Sized {
    fn about(self, subject: impl Display) -> Result<T>;

    fn in_file(self, path: &Path) -> Result<T> {
        self.about(ShortPath(path))
    }
}

impl<T, E: Display> About<T> for std::result::Result<T, E> {
    fn about(self, subject: impl Display) -> Result<T> {
        self.map_err(|cause| Error(format!("{subject}: {cause}")))
    }
}

/// Displays a path from the current folder, when it lies below it.
pub struct ShortPath<'a>(pub &'a Path);

impl Display for ShortPath<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let here = std::env::current_dir().unwrap_or_default();
        let below = self.0.strip_prefix(here).ok();
        let short = below.filter(|path| !path.as_os_str().is_empty());
        formatter.pad(&short.unwrap_or(self.0).to_string_lossy().replace('/', MAIN_SEPARATOR_STR))
    }
}
