//! Finds the clone of the public kits, which also has `testlib.h`.

use crate::os;
use std::path::PathBuf;

pub const CLONE_NAME: &str = "testcase-ac";
pub const CLONE_COMMAND: &str = "git clone --depth 1 https://github.com/testcase-ac/testcase-ac";

/// `BOJ_KITS` names it. Otherwise it lies in the current folder, or in one above.
pub fn public_kits() -> Option<PathBuf> {
    os::path_variable("BOJ_KITS").or_else(|| {
        let here = std::env::current_dir().ok()?;
        here.ancestors().map(|folder| folder.join(CLONE_NAME)).find(|clone| clone.is_dir())
    })
}
