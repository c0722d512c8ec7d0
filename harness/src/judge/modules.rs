//! The files that a kit's Rust program takes in with `#[path = "…"]`.

use super::build::Recipe;
use std::fs;
use std::path::{self, Path, PathBuf};

/// A source is built away from its folder, so it gets their whole paths. An edited module means a
/// new build.
pub(super) fn with_whole_paths(program: &Path, text: &str, recipe: &mut Recipe) -> String {
    let mut modules = modules_of(program, text);
    let mut whole = text.to_owned();
    for (written, module) in &modules {
        whole = whole.replace(&attribute(written), &attribute(&module.to_string_lossy()));
    }
    let mut seen = Vec::new();
    while let Some((_, module)) = modules.pop() {
        let Some(real) = crate::os::real_path(&module).filter(|real| !seen.contains(real)) else {
            continue;
        };
        let text = fs::read_to_string(&real).unwrap_or_default();
        recipe.fingerprint.extend(text.as_bytes());
        modules.extend(modules_of(&real, &text));
        seen.push(real);
    }
    whole
}

fn attribute(path: &str) -> String {
    format!("#[path = {path:?}]")
}

/// Each as it is written, and its whole path.
fn modules_of(file: &Path, text: &str) -> Vec<(String, PathBuf)> {
    let written =
        text.lines().filter_map(|line| line.trim().strip_prefix("#[path = \"")?.split('"').next());
    let whole = |path: &str| Some((path.into(), path::absolute(file.with_file_name(path)).ok()?));
    written.filter_map(whole).collect()
}
