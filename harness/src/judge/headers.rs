//! The headers that a kit's program includes, such as `testlib.h`.

use super::build::{Recipe, SupportFile};
use super::public_kits::public_kits;
use std::collections::BTreeMap;
use std::path::{self, Component, Path, PathBuf};
use std::{env, fs};

/// Where headers are copied to, beside the source.
const COPIES: &str = "include";

pub struct Headers(BTreeMap<PathBuf, IncludedFile>);

struct IncludedFile {
    folder: PathBuf,
    text: Vec<u8>,
}

impl Headers {
    /// Looks beside the program and in the kit's folders, among other places.
    pub fn of(program: &Path, text: &[u8], kit: &[PathBuf]) -> Self {
        let mut headers = Headers(BTreeMap::new());
        headers.follow(text, Path::new(""), &folders(program, kit));
        headers
    }

    pub fn has_testlib(&self) -> bool {
        self.0.keys().any(|name| name.ends_with("testlib.h"))
    }

    pub fn replace_testlib(&mut self, text: &str) {
        for (_, header) in self.0.iter_mut().filter(|(name, _)| name.ends_with("testlib.h")) {
            *header = IncludedFile { folder: COPIES.into(), text: text.into() };
        }
    }

    /// An edited header then means a new build.
    pub(super) fn add_to(self, recipe: &mut Recipe) {
        let mut places = Vec::new();
        for (name, IncludedFile { mut folder, text }) in self.0 {
            recipe.fingerprint.extend(&text);
            // MinGW cannot take every path, so a header in such a place comes along as a copy.
            if (folder == Path::new(COPIES) || !folder.as_os_str().is_ascii())
                && stays_inside(&name)
            {
                folder = COPIES.into();
                recipe.support.push(SupportFile::new(folder.join(name), text));
            }
            places.push(folder);
        }
        places.sort_by_key(|folder| folder != Path::new(COPIES));
        recipe
            .launch
            .command
            .extend(places.into_iter().flat_map(|place| ["-I".into(), place.into()]));
    }

    /// Follows the `#include` lines of a text whose own name is in the folder `beside`.
    fn follow(&mut self, text: &[u8], beside: &Path, folders: &[PathBuf]) {
        for line in String::from_utf8_lossy(text).lines() {
            let directive = line.trim_start().strip_prefix('#');
            let rest = directive.and_then(|rest| rest.trim_start().strip_prefix("include"));
            let Some(name) = rest.and_then(|rest| rest.split(['"', '<', '>']).nth(1)) else {
                continue;
            };
            for name in [beside.join(name), name.into()] {
                let read = |folder: &PathBuf| {
                    Some(IncludedFile {
                        folder: folder.clone(),
                        text: fs::read(folder.join(&name)).ok()?,
                    })
                };
                if let Some(header) =
                    folders.iter().filter(|_| !self.0.contains_key(&name)).find_map(read)
                {
                    let text = header.text.clone();
                    self.0.insert(name.clone(), header);
                    // Names that climb could grow for ever.
                    let beside = name.parent().filter(|_| stays_inside(&name));
                    self.follow(&text, beside.unwrap_or(Path::new("")), folders);
                }
            }
        }
    }
}

fn stays_inside(name: &Path) -> bool {
    name.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}

fn folders(program: &Path, kit: &[PathBuf]) -> Vec<PathBuf> {
    let beside = path::absolute(program).ok().and_then(|path| Some(path.parent()?.to_owned()));
    let mut folders: Vec<PathBuf> = beside.into_iter().chain(kit.to_vec()).collect();
    for folder in folders.clone().into_iter().chain(public_kits()).flat_map(crate::os::real_path) {
        folders.extend(folder.ancestors().map(|above| above.join("third_party/testlib")));
    }
    for list in
        ["CPATH", "CPLUS_INCLUDE_PATH", "C_INCLUDE_PATH"].into_iter().filter_map(env::var_os)
    {
        folders.extend(env::split_paths(&list));
    }
    folders.iter().flat_map(path::absolute).collect()
}
