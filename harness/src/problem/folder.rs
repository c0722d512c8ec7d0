//! Finds the programs in a folder of solved problems.

use super::kit::{is_a_parts_name, KIT_HERE, USERS_KITS};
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

#[derive(Default)]
pub struct Contents {
    /// In natural order.
    pub sources: Vec<PathBuf>,
    pub unread: Vec<(PathBuf, Unread)>,
}

/// Why a folder was not looked into.
pub enum Unread {
    Link,
    Refused(std::io::Error),
}

/// Every source in the folder and below it.
pub fn contents_of(top: &Path) -> Result<Contents> {
    let public_kits = public_kits().and_then(os::real_path);
    let Contents { mut sources, mut unread } = Contents::default();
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
        let short = path.strip_prefix(".").unwrap_or(&path).to_owned();
        if name.starts_with('.') {
            continue;
        } else if path.is_file() {
            sources.extend(
                (Language::of(&path).is_some() && !is_a_parts_name(&name)).then_some(short),
            );
        } else if !path.is_dir()
            || SKIPPED_FOLDERS.contains(&&*name)
            || os::real_path(&path) == public_kits
        {
            continue;
        } else if path.is_symlink() {
            unread.push((short, Unread::Link));
        } else {
            match fs::read_dir(&path) {
                Ok(more) => entries.extend(more.flatten()),
                Err(cause) => unread.push((short, Unread::Refused(cause))),
            }
        }
    }
    sources.sort_by_cached_key(|path| natural_order(&path.to_string_lossy()));
    Ok(Contents { sources, unread })
}
