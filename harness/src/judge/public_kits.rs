//! Finds the clone of the public kits, which also has `testlib.h`.

use crate::os;
use std::path::{Path, PathBuf};

pub const CLONE_NAME: &str = "testcase-ac";
pub const CLONE_COMMAND: &str = "git clone --depth 1 https://github.com/testcase-ac/testcase-ac";

/// `BOJ_KITS` names it. Otherwise it lies in the current folder, or in one above.
pub fn public_kits() -> Option<PathBuf> {
    os::path_variable("BOJ_KITS").or_else(|| {
        let here = std::env::current_dir().ok()?;
        here.ancestors().map(|folder| folder.join(CLONE_NAME)).find(|clone| has_files(clone))
    })
}

/// A clone that was stopped leaves an empty folder, or just `.git`.
fn has_files(folder: &Path) -> bool {
    let mut entries = folder.read_dir().into_iter().flatten().flatten();
    entries.any(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
}
