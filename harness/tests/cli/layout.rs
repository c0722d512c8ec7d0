//! The shape of the harness's own source.

use crate::support::root;
use std::fs;
use std::path::Path;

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
