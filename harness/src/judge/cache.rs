//! The folder of builds, kept small and safe to share between harnesses that run at once.

use crate::base::files::unique_name;
use crate::base::limits::MIB;
use crate::base::{About, Error, Result, ShortPath};
use crate::os::{is_executable, Lease, SCRATCH_PREFIX};
use std::fmt::Display;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::ErrorKind::{PermissionDenied, ReadOnlyFilesystem};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::OnceLock;
use std::time::SystemTime;

/// This leaves room under 512 MB for the scratch folders.
const MAX_BYTES: u64 = 450 * MIB;
/// So much of it may be kept outputs, which would otherwise push out all the builds.
const MAX_OUTPUTS_BYTES: u64 = 200 * MIB;
const PRUNED_EVERY_BYTES: u64 = 8 * MIB;
pub const BUILDS: &str = "builds";
/// The part of a build's folder that appears and disappears whole.
pub const PRODUCT: &str = "program";
/// The file in a product that says what it held when it was built.
const SEAL: &str = "seal";

/// The folders of plain files, beside that of the builds.
#[derive(Clone, Copy)]
pub enum CacheFolder {
    /// Failing inputs, named by their content. They cannot be made again, so `prune` leaves them.
    Failures,
    /// Which failures belong to which problem.
    FailureLists,
    /// What is costly to make again: inputs, their legality and their answers.
    Outputs,
    /// The kits that come with the harness, each in its own folder.
    Kits,
}

impl CacheFolder {
    fn name(self) -> &'static str {
        match self {
            CacheFolder::Failures => "failures",
            CacheFolder::FailureLists => "memories",
            CacheFolder::Outputs => "bounds",
            CacheFolder::Kits => "kits",
        }
    }
}

#[derive(Default)]
pub struct Cache {
    preferred: PathBuf,
    /// Serves where the preferred folder is read-only.
    fallback: PathBuf,
    chosen: OnceLock<Result<PathBuf>>,
    written: AtomicU64,
}

impl Cache {
    pub fn new(preferred: PathBuf, fallback: PathBuf) -> Self {
        Cache { preferred, fallback, ..Cache::default() }
    }

    pub fn folder(&self) -> Result<PathBuf> {
        let choose = || {
            let probe =
                |folder: &Path| fs::create_dir_all(folder.join(unique_name(SCRATCH_PREFIX)));
            let (folder, probed) = match probe(&self.preferred) {
                Err(cause) if matches!(cause.kind(), PermissionDenied | ReadOnlyFilesystem) => {
                    (&self.fallback, probe(&self.fallback))
                }
                probed => (&self.preferred, probed),
            };
            probed.map_err(|cause| unwritable(folder, cause))?;
            // The probe goes too, with whatever killed runs left behind.
            for path in entries(folder) {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                if name.starts_with(SCRATCH_PREFIX) {
                    delete_if_free(&path);
                }
            }
            path::absolute(folder).in_file(folder)
        };
        self.chosen.get_or_init(choose).clone()
    }

    /// The folder for the build that `key` describes. It stays for as long as the lease.
    pub fn entry(&self, key: u64) -> Result<Lease> {
        let cache = self.folder()?;
        Lease::take(cache.join(build_name(key))).map_err(|cause| unwritable(&cache, cause))
    }

    pub fn has(&self, key: u64) -> bool {
        self.folder().is_ok_and(|cache| is_intact(&cache.join(build_name(key)).join(PRODUCT)))
    }

    pub fn file(&self, kind: CacheFolder, name: &str) -> Result<PathBuf> {
        Ok(self.folder()?.join(kind.name()).join(name))
    }

    /// The file appears whole. Writing it may drop older ones.
    pub fn write(&self, kind: CacheFolder, name: &str, pieces: &[&str]) -> Result<PathBuf> {
        let folder = self.folder()?.join(kind.name());
        let file = folder.join(name);
        let draft = folder.join(unique_name("draft-"));
        let write = || {
            fs::create_dir_all(file.parent().unwrap_or(&folder))?;
            let mut out = File::create(&draft)?;
            pieces.iter().try_for_each(|piece| out.write_all(piece.as_bytes()))?;
            drop(out);
            fs::rename(&draft, &file)
        };
        write()
            .inspect_err(|_| drop(fs::remove_file(&draft)))
            .map_err(|cause| unwritable(&file, cause))?;
        let bytes = pieces.iter().map(|piece| piece.len() as u64).sum();
        let before = self.written.fetch_add(bytes, Relaxed);
        if before == 0 || before % PRUNED_EVERY_BYTES + bytes >= PRUNED_EVERY_BYTES {
            self.prune();
        }
        Ok(file)
    }

    /// Counts as a use of the file.
    pub fn read(&self, kind: CacheFolder, name: &str) -> Option<String> {
        let file = self.file(kind, name).ok().filter(|file| file.is_file())?;
        let _ = File::options()
            .write(true)
            .open(&file)
            .and_then(|file| file.set_modified(SystemTime::now()));
        fs::read_to_string(file).ok()
    }

    /// Keeps a text for as long as there is room. Failing to is no fault.
    pub fn save(&self, key: u64, text: &str) {
        let seal = format!("\n{}", digest((key, text)));
        let _ = self.write(CacheFolder::Outputs, &format!("{key:016x}"), &[text, &seal]);
    }

    /// What was saved, unless it is gone or damaged.
    pub fn load(&self, key: u64) -> Option<String> {
        let mut text = self.read(CacheFolder::Outputs, &format!("{key:016x}"))?;
        let seal = text.split_off(text.rfind('\n')?);
        (digest((key, &text)).to_string() == seal.trim()).then_some(text)
    }

    pub fn remove(&self, kind: CacheFolder, name: &str) {
        let _ = self.file(kind, name).map(fs::remove_file);
    }

    pub fn files(&self, kind: CacheFolder) -> Vec<PathBuf> {
        self.folder().map(|cache| entries(&cache.join(kind.name()))).unwrap_or_default()
    }

    pub fn prune(&self) {
        let Ok(cache) = self.folder() else { return };
        drop_oldest(self.files(CacheFolder::Outputs), MAX_OUTPUTS_BYTES);
        let room = MAX_BYTES.saturating_sub(size(&cache.join(CacheFolder::Failures.name())));
        drop_oldest(
            [self.files(CacheFolder::Outputs), entries(&cache.join(BUILDS))].concat(),
            room,
        );
    }
}

/// Drops the paths that were used longest ago, until the rest fits.
fn drop_oldest(mut paths: Vec<PathBuf>, max_bytes: u64) {
    paths.sort_by_cached_key(|path| Lease::last_taken(path));
    let mut total: u64 = paths.iter().map(|path| size(path)).sum();
    for path in paths {
        if total <= max_bytes {
            break;
        }
        let size = size(&path);
        if delete_if_free(&path) || fs::remove_file(path).is_ok() {
            total = total.saturating_sub(size);
        }
    }
}

/// Where a build is, within the cache.
pub fn build_name(key: u64) -> String {
    format!("{BUILDS}/{key:016x}")
}

pub fn unwritable(folder: &Path, cause: impl Display) -> Error {
    Error(format!(
        "{}: cannot write to the cache: {cause}
  Delete it or make it writable, or move it: set CARGO_TARGET_DIR in a workspace, and
  XDG_CACHE_HOME elsewhere.",
        ShortPath(folder)
    ))
}

pub fn seal(product: &Path) -> io::Result<()> {
    fs::write(product.join(SEAL), inventory(product).to_string())
}

/// Cache cleaners and crashes remove files, and cut them short.
pub fn is_intact(product: &Path) -> bool {
    fs::read_to_string(product.join(SEAL)).is_ok_and(|seal| seal == inventory(product).to_string())
}

/// A digest of what can be known of a folder's files without reading them.
fn inventory(folder: &Path) -> u64 {
    let mut paths = entries(folder);
    // Python adds to its own cache as it runs.
    paths.retain(|path| !path.ends_with(SEAL) && !path.ends_with("__pycache__"));
    paths.sort();
    let facts = |path: &PathBuf| match path.metadata() {
        Ok(file) if file.is_file() => {
            digest((file.len(), file.modified().ok(), is_executable(path)))
        }
        _ => inventory(path),
    };
    digest(Vec::from_iter(paths.iter().map(|path| (path.file_name(), facts(path)))))
}

/// Takes a product's name away first, so that a kill cannot leave half a build under it.
pub fn discard(product: &Path) {
    let dropped = product.with_file_name(unique_name("dropped-"));
    let _ = fs::rename(product, &dropped).and_then(|()| fs::remove_dir_all(&dropped));
}

pub fn delete_if_free(folder: &Path) -> bool {
    Lease::delete_if_free(folder, || {
        discard(&folder.join(PRODUCT));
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
    // Even a tiny file takes a block of the disk.
    facts.len().max(4096) + inside.iter().map(|path| size(path)).sum::<u64>()
}
