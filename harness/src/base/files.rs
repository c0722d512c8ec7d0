//! Reading users' files, and creating new ones without harming any.

use super::{bail, About, Result};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::UNIX_EPOCH;

const MAX_MIB: u64 = 256;

pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    read_limited(File::open(path).in_file(path)?).in_file(path)
}

/// The file's text without a BOM and with LF line ends, as the judge's own files have it.
pub fn read_text(path: &Path) -> Result<String> {
    clean_text(read_bytes(path)?).in_file(path)
}

pub fn read_stdin() -> Result<String> {
    read_limited(io::stdin()).and_then(clean_text).about("stdin")
}

/// Creates every file whole or none at all, and replaces nothing.
pub fn create_all(files: &[(&Path, &str)]) -> Result<()> {
    let draft_of = |(path, _): &(&Path, &str)| path.with_file_name(unique_name(".draft-"));
    let drafts: Vec<_> = files.iter().map(draft_of).collect();
    let mut created = Vec::new();
    let mut create = || {
        for (&(path, text), draft) in files.iter().zip(&drafts) {
            fs::write(draft, text).in_file(path)?;
        }
        // Unlike a rename, a link fails where the name is taken.
        for (&(path, _), draft) in files.iter().zip(&drafts) {
            fs::hard_link(draft, path).in_file(path)?;
            created.push(path);
        }
        Ok(())
    };
    let result = create();
    let undone = created.into_iter().filter(|_| result.is_err());
    for path in drafts.iter().map(AsRef::as_ref).chain(undone) {
        let _ = fs::remove_file(path);
    }
    result
}

/// Copies a file whole, with its permissions, and replaces nothing.
pub fn create_copy(original: &Path, path: &Path) -> Result<()> {
    let draft = path.with_file_name(unique_name(".draft-"));
    let created = fs::copy(original, &draft).and_then(|_| fs::hard_link(&draft, path));
    let _ = fs::remove_file(draft);
    created.in_file(path)
}

/// Changes a file all at once, so that a full disk or a kill cannot leave half of it.
pub fn replace(path: &Path, text: &str) -> Result<()> {
    let real = path.canonicalize().in_file(path)?;
    let draft = real.with_file_name(unique_name(".draft-"));
    // The copy brings the file's permissions along.
    let drafted = fs::copy(&real, &draft).and_then(|_| fs::write(&draft, text));
    drafted
        .and_then(|()| fs::rename(&draft, &real))
        .inspect_err(|_| drop(fs::remove_file(&draft)))
        .in_file(path)
}

/// A sort key that puts `sample-2` before `sample-10`.
pub fn natural_order(name: &str) -> impl Ord {
    let same_kind = |a: &u8, b: &u8| a.is_ascii_digit() == b.is_ascii_digit();
    let padded = |run: &[u8]| match String::from_utf8_lossy(run) {
        digits if run[0].is_ascii_digit() => format!("{digits:0>40}"),
        letters => letters.to_lowercase(),
    };
    let key: String = name.as_bytes().chunk_by(same_kind).map(padded).collect();
    (key, name.to_string())
}

/// A name that no other thread or process is using.
pub fn unique_name(prefix: &str) -> String {
    static TAKEN: AtomicU64 = AtomicU64::new(0);
    let serial = TAKEN.fetch_add(1, Ordering::Relaxed);
    let clock = UNIX_EPOCH.elapsed().unwrap_or_default().subsec_nanos();
    format!("{prefix}{}-{serial}-{clock}", std::process::id())
}

fn read_limited(source: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut limited = source.take((MAX_MIB << 20) + 1);
    limited.read_to_end(&mut bytes).about("cannot read it")?;
    if limited.limit() == 0 {
        bail!("larger than the limit of {MAX_MIB} MiB");
    }
    Ok(bytes)
}

pub fn clean_text(bytes: Vec<u8>) -> Result<String> {
    let Ok(text) = String::from_utf8(bytes) else {
        bail!("not UTF-8 text; save it as UTF-8");
    };
    let is_clean = !text.starts_with('\u{feff}') && !text.contains('\r');
    Ok(if is_clean { text } else { text.trim_start_matches('\u{feff}').replace("\r\n", "\n") })
}
