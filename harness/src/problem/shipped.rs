//! The kits in `harness/kits/`, which are built into the binary. They are unpacked into the cache,
//! and from there on are read like any other kit.

use super::metadata::{self, Metadata};
use crate::base::Result;
use crate::judge::{Cache, CacheFolder};
use std::fs;
use std::path::PathBuf;

/// Samsung's problems, in the order of its list. Three have a model, and the others a kit.
pub const SAMSUNG: [u32; 45] = [
    13460, 12100, 3190, 13458, 14499, 14500, 14501, 14502, 14503, 14888, 14889, 14890, 14891,
    15683, 15684, 15685, 15686, 5373, 16234, 16235, 16236, 17144, 17143, 17140, 17142, 17779,
    17837, 17822, 17825, 20061, 19236, 19237, 19238, 20055, 20056, 20057, 20058, 21608, 21609,
    21610, 21611, 23288, 23289, 23290, 23291,
];

/// Samsung's later problems, which only Codetree has, by the year of their test.
pub const CODETREE: [(u32, &[&str]); 5] = [
    (
        2022,
        &[
            "hide-and-seek",
            "artistry",
            "tail-catch-play",
            "tree-kill-all",
            "battle-ground",
            "codetree-mon-bread",
        ],
    ),
    (2023, &["destroy-the-turret", "maze-runner", "royal-knight-duel", "rudolph-rebellion"]),
    (
        2024,
        &[
            "ancient-ruin-exploration",
            "magical-forest-exploration",
            "escape-unknown-space",
            "medusa-and-warriors",
        ],
    ),
    (2025, &["mint-choco-milk", "microbial-research", "delivery-service", "ai-robot"]),
    (
        2026,
        &["a-little-sea-turtles-big-adventure", "baby-whale-first-voyage", "baggage-conveyor-belt"],
    ),
];
/// Codetree's 회전하는 빙하 is a variant of our Firestorm, and goes by that variant's name.
pub const GLACIER: &str = "glacier";

/// Each `--seed` has a stretch of the generators' seeds to itself.
pub const SEEDS_PER_SEARCH: u64 = 100_003;
const REFERENCE: &str = "correct.rs";

/// The whole kits share this module, which lies beside their folders.
const HELPER: ShippedFile =
    ShippedFile { problem: ".", name: "helper.rs", text: include_str!("../../kits/helper.rs") };

struct ShippedFile {
    problem: &'static str,
    name: &'static str,
    text: &'static str,
}

/// `build.rs` writes this table.
const FILES: &[ShippedFile] = include!(concat!(env!("OUT_DIR"), "/shipped.rs"));

pub fn codetree_slugs() -> impl Iterator<Item = &'static str> {
    CODETREE.into_iter().flat_map(|(_, slugs)| slugs.iter().copied()).chain([GLACIER])
}

pub fn metadata(problem: &str) -> Option<Metadata> {
    Metadata::parse(file(problem, metadata::FILE)?, problem.as_ref()).ok()
}

/// The comment that opens the problem's reference.
pub fn rules(problem: &str) -> Option<String> {
    let mut rules = String::new();
    for line in file(problem, REFERENCE)?.lines() {
        let Some(text) = line.strip_prefix("//!") else { break };
        if !text.contains("```") {
            rules = rules + text.strip_prefix(' ').unwrap_or(text) + "\n";
        }
    }
    Some(rules)
}

/// Whether the problem's kit has every part. The others only correct a public kit's metadata.
pub fn is_whole(problem: &str) -> bool {
    file(problem, REFERENCE).is_some()
}

/// Whether a shipped generator draws an input at the bounds for this seed, as `kits/helper.rs` does.
pub fn is_a_seed_at_the_bounds(seed: u64) -> bool {
    [19, 20, 119].contains(&(seed % SEEDS_PER_SEARCH % 200))
}

fn file(problem: &str, name: &str) -> Option<&'static str> {
    Some(FILES.iter().find(|file| file.problem == problem && file.name == name)?.text)
}

/// Returns the folder of the problem's kit, if one is shipped. It then holds just the shipped
/// files, whatever another version of the harness or a user left there.
pub fn unpack(cache: &Cache, problem: &str) -> Result<Option<PathBuf>> {
    let files = Vec::from_iter(FILES.iter().filter(|file| file.problem == problem));
    if files.is_empty() {
        return Ok(None);
    }
    let folder = cache.file(CacheFolder::Kits, problem)?;
    for ShippedFile { problem, name, text } in files.iter().copied().chain([&HELPER]) {
        let path = format!("{problem}/{name}");
        if !fs::read(cache.file(CacheFolder::Kits, &path)?)
            .is_ok_and(|bytes| bytes == text.as_bytes())
        {
            cache.write(CacheFolder::Kits, &path, &[text])?;
        }
    }
    for entry in fs::read_dir(&folder).into_iter().flatten().flatten() {
        if files.iter().all(|file| entry.file_name() != file.name) {
            let _ = fs::remove_file(entry.path());
        }
    }
    Ok(Some(folder))
}
