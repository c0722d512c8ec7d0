//! The shape of the harness's own source.

use crate::support::root;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

const FOLDERS: [&str; 14] = [
    "cli", "report", "search", "advice", "bench.rs", "steps", "target", "models", "bounds",
    "shrink", "problem", "judge", "os", "base",
];

fn source_in(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source_in(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn each_folder_uses_only_those_below_it() {
    let src = root().join("harness/src");
    assert_eq!(fs::read_dir(&src).unwrap().count(), FOLDERS.len() + 1, "only main.rs stands loose");
    for (depth, folder) in FOLDERS.into_iter().enumerate() {
        let mut forbidden: Vec<_> = FOLDERS[..depth]
            .iter()
            .map(|up| format!("crate::{}", up.trim_end_matches(".rs")))
            .collect();
        forbidden.extend(["crate::{", "super::super"].map(String::from));
        if folder != "report" {
            forbidden.extend(["println!", "print!", "io::stderr()", "\\x1b["].map(String::from));
        }
        if folder != "os" {
            forbidden.extend(["std::os::", "unsafe"].map(String::from));
        }
        let source = source_in(&src.join(folder));
        for text in forbidden {
            assert!(!source.contains(&text), "{folder}/ has {text}");
        }
    }
}

/// The files of a folder that each of them names in a `use`.
fn uses_within(folder: &Path) -> BTreeMap<String, Vec<String>> {
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = Vec::from_iter(files.filter(|file| file.is_file() && !file.ends_with("mod.rs")));
    let name = |file: &PathBuf| file.file_stem().unwrap().to_str().unwrap().to_owned();
    let uses = |file: &PathBuf| {
        let source = source_in(file);
        let imports =
            source.split("\nuse super::").skip(1).map(|rest| rest.split(';').next().unwrap());
        let modules = imports.flat_map(|import| match import.strip_prefix('{') {
            Some(list) => list.split([',', '}']).map(str::trim).collect(),
            None => vec![import.split("::").next().unwrap()],
        });
        Vec::from_iter(modules.map(String::from))
    };
    files.iter().map(|file| (name(file), uses(file))).collect()
}

#[test]
fn no_files_use_each_other_in_a_circle() {
    let mut folders = vec![root().join("harness/src")];
    while let Some(folder) = folders.pop() {
        let entries = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
        folders.extend(entries.filter(|path| path.is_dir()));
        // A file that uses none of the others is in no circle, and neither is one that uses just
        // those.
        let mut left = uses_within(&folder);
        while let Some(free) =
            left.keys().find(|file| left[*file].iter().all(|used| !left.contains_key(used)))
        {
            left.remove(&free.clone());
        }
        assert!(left.is_empty(), "a circle in {}, among {:?}", folder.display(), left.keys());
    }
}
