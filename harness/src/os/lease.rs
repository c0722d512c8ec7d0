//! Keeps one harness from deleting a folder that another is using.

use super::system::{lock_alone_if_free, lock_shared, patiently};
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

const LOCK_FILE: &str = "lease";

/// The system ends a lease when its process ends, however that happens.
pub struct Lease {
    pub folder: PathBuf,
    _lock: File,
}

impl Lease {
    /// Creates the folder if it is missing.
    pub fn take(folder: PathBuf) -> io::Result<Self> {
        loop {
            fs::create_dir_all(&folder)?;
            let lock = match patiently(|| open_lock(&folder)) {
                Err(cause) if cause.kind() == ErrorKind::NotFound => continue,
                opened => opened?,
            };
            lock_shared(&lock);
            // The folder may have been deleted while we waited for the lock.
            if folder.join(LOCK_FILE).exists() {
                let _ = lock.set_modified(SystemTime::now());
                return Ok(Lease { folder, _lock: lock });
            }
        }
    }

    pub fn last_taken(folder: &Path) -> Option<SystemTime> {
        folder.join(LOCK_FILE).metadata().or_else(|_| folder.metadata()).ok()?.modified().ok()
    }

    /// Calls `delete` unless the folder is in use, and returns whether it went.
    pub fn delete_if_free(folder: &Path, delete: impl FnOnce() -> io::Result<()>) -> bool {
        let deleted = open_lock(folder).ok().filter(lock_alone_if_free).map(|_lock| delete());
        // Some file systems keep the emptied folder until the lock is closed.
        deleted.is_some_and(|deleted| deleted.or_else(|_| fs::remove_dir(folder)).is_ok())
    }
}

fn open_lock(folder: &Path) -> io::Result<File> {
    File::options().read(true).write(true).create(true).truncate(false).open(folder.join(LOCK_FILE))
}
