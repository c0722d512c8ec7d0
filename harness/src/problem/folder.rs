//! Finds the programs in a folder of solved problems.

use super::kit::{role_by_name, KIT_HERE, USERS_KITS};
use crate::base::files::natural_order;
use crate::base::{bail, About, Result, ShortPath};
use crate::judge::{public_kits, Language, CLONE_NAME};
use crate::os;
use std::fs;
use std::path::{Path, PathBuf};

/// These hold kits, builds and other people's code.
const SKIPPED_FOLDERS: [&str; 7] =
    [KIT_HERE, USERS_KITS, CLONE_NAME, "target", "node_modules", "site-packages", "__pycache__"];
/// A folder with more than this is no folder of solved problems, but perhaps a whole home.
const MAX_ENTRIES: usize = 100_000;

/// Every source in the folder and below it, in natural order. Links to folders are not followed.
pub fn sources_in(top: &Path) -> Result<Vec<PathBuf>> {
    let public_kits = public_kits().and_then(os::real_path);
    let mut sources = Vec::new();
    let mut entries = Vec::from_iter(fs::read_dir(top).in_file(top)?.flatten());
    for seen in 0.. {
        let Some(entry) = entries.pop() else { break };
        if seen == MAX_ENTRIES {
            bail!(
                "{}: over {MAX_ENTRIES} files; name the programs, or a folder below",
                ShortPath(top)
            );
        }
        let path = entry.path();
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if name.starts_with('.') {
            continue;
        } else if !entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            let is_a_source = Language::of(&path).is_some() && role_by_name(&name).is_none();
            sources.extend(is_a_source.then(|| path.strip_prefix(".").unwrap_or(&path).to_owned()));
        } else if !SKIPPED_FOLDERS.contains(&&*name) && os::real_path(&path) != public_kits {
            entries.extend(fs::read_dir(&path).into_iter().flatten().flatten());
        }
    }
    sources.sort_by_cached_key(|path| natural_order(&path.to_string_lossy()));
    Ok(sources)
}
