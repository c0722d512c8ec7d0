//! The folder of builds, kept small and safe to share between harnesses that run at once.

use crate::base::files::unique_name;
use crate::base::limits::MIB;
use crate::base::{About, Result};
use crate::os::{Lease, SCRATCH_PREFIX};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::ErrorKind::{PermissionDenied, ReadOnlyFilesystem};
use std::path::{self, Path, PathBuf};
use std::sync::OnceLock;

/// This leaves room under 512 MB for the scratch folders.
const MAX_BYTES: u64 = 450 * MIB;
/// The part of a build's folder that appears and disappears whole.
pub const PRODUCT: &str = "program";

#[derive(Default)]
pub struct Cache {
    preferred: PathBuf,
    /// Serves where the preferred folder is read-only.
    fallback: PathBuf,
    chosen: OnceLock<Result<PathBuf>>,
}

impl Cache {
    pub fn new(preferred: PathBuf, fallback: PathBuf) -> Self {
        Cache { preferred, fallback, chosen: OnceLock::new() }
    }

    pub fn folder(&self) -> Result<PathBuf> {
        let choose = || {
            let probe = self.preferred.join(unique_name(SCRATCH_PREFIX));
            let refusal = fs::create_dir_all(probe).err().map(|cause| cause.kind());
            let is_read_only = matches!(refusal, Some(PermissionDenied | ReadOnlyFilesystem));
            let folder = if is_read_only { &self.fallback } else { &self.preferred };
            fs::create_dir_all(folder).in_file(folder)?;
            // The probe goes too, with whatever killed runs left behind.
            for path in entries(folder) {
                if path
                    .file_name()
                    .unwrap_or_default()
                    .to_string_lossy()
                    .starts_with(SCRATCH_PREFIX)
                {
                    delete_if_free(&path);
                }
            }
            path::absolute(folder).in_file(folder)
        };
        self.chosen.get_or_init(choose).clone()
    }

    /// The folder for the build that `key` describes. It stays for as long as the lease.
    pub fn entry(&self, key: u64) -> Result<Lease> {
        Lease::take(self.build_folder(key)?).in_file(&self.folder()?)
    }

    pub fn has(&self, key: u64) -> bool {
        self.build_folder(key).is_ok_and(|folder| folder.join(PRODUCT).is_dir())
    }

    fn build_folder(&self, key: u64) -> Result<PathBuf> {
        Ok(self.folder()?.join("builds").join(format!("{key:016x}")))
    }

    /// Names the file by its content, so that a printed command goes on meaning the same input.
    pub fn keep_failure(&self, problem: &str, input: &str) -> Result<PathBuf> {
        let folder = self.folder()?.join("failures");
        let file = folder.join(format!("{:08x}.in", digest((problem, input)) as u32));
        fs::create_dir_all(&folder).and_then(|()| fs::write(&file, input)).in_file(&file)?;
        self.prune();
        Ok(file)
    }

    /// Drops what was used longest ago until the rest fits.
    pub fn prune(&self) {
        let Ok(cache) = self.folder() else { return };
        let mut paths = ["builds", "failures"].map(|part| entries(&cache.join(part))).concat();
        paths.sort_by_cached_key(|path| Lease::last_taken(path));
        let mut total: u64 = paths.iter().map(|path| size(path)).sum();
        for path in paths {
            if total <= MAX_BYTES {
                break;
            }
            let size = size(&path);
            if delete_if_free(&path) || fs::remove_file(path).is_ok() {
                total = total.saturating_sub(size);
            }
        }
    }
}

pub fn delete_if_free(folder: &Path) -> bool {
    Lease::delete_if_free(folder, || {
        // A kill in mid-deletion must not leave half a build under its name.
        let _ = fs::rename(folder.join(PRODUCT), folder.join(unique_name("dropped-")));
        fs::remove_dir_all(folder)
    })
}

pub fn digest(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

fn size(path: &Path) -> u64 {
    let Ok(facts) = path.symlink_metadata() else { return 0 };
    let inside = if facts.is_dir() { entries(path) } else { Vec::new() };
    facts.len() + inside.iter().map(|path| size(path)).sum::<u64>()
}
