//! A kit: the folder of programs and inputs that find counterexamples for one problem.

use super::metadata::Metadata;
use crate::base::files::natural_order;
use crate::base::{About, Result};
use crate::judge::{Language, PYPY};
use crate::os;
use std::fs;
use std::path::{Path, PathBuf};

/// Files that may share a program's name, and are no programs.
const OTHER_EXTENSIONS: &str = "out ans txt md yaml h hpp o obj pdb class pyc bak orig log";

/// Where one program is needed, the list holds its candidates in order.
#[derive(Clone, Default)]
pub struct Kit {
    pub folder: Option<PathBuf>,
    pub metadata: Metadata,
    pub inputs: Vec<PathBuf>,
    pub singlegens: Vec<PathBuf>,
    pub generators: Vec<PathBuf>,
    pub references: Vec<PathBuf>,
    pub validators: Vec<PathBuf>,
    pub checkers: Vec<PathBuf>,
}

impl Kit {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut kit = Kit {
            folder: Some(folder.into()),
            metadata: Metadata::read(folder)?,
            ..Kit::default()
        };
        let entries = fs::read_dir(folder).in_file(folder)?.flatten();
        let mut paths: Vec<PathBuf> =
            entries.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
        // What we cannot run comes last, and gets its error only if nothing else serves.
        paths.sort_by_cached_key(|path| {
            (Language::of(path).is_none() && !os::is_executable(path), path.clone())
        });
        for path in paths {
            let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
            let list = match extension {
                _ if name.starts_with('.') || name.ends_with('~') => continue,
                "in" => &mut kit.inputs,
                "txt" if name.ends_with(".out.txt") => continue,
                "txt" if name.starts_with("testcase") || name.ends_with(".in.txt") => {
                    &mut kit.inputs
                }
                _ if OTHER_EXTENSIONS.split(' ').any(|other| other == extension) => continue,
                _ if name.starts_with("singlegen") => &mut kit.singlegens,
                _ if name.starts_with("generator") => &mut kit.generators,
                _ if name.starts_with("correct") || name.starts_with("reference") => {
                    &mut kit.references
                }
                _ if name.starts_with("validator") => &mut kit.validators,
                _ if name.starts_with("checker") => &mut kit.checkers,
                _ => continue,
            };
            list.push(path);
        }
        kit.inputs.sort_by_cached_key(|path| natural_order(&path.to_string_lossy()));
        if kit.metadata.is_output_only {
            let Kit { folder, metadata, references, checkers, .. } = kit;
            return Ok(Kit { folder, metadata, references, checkers, ..Kit::default() });
        }
        Ok(kit)
    }

    pub fn has_inputs(&self) -> bool {
        self.metadata.is_output_only
            || [&self.inputs, &self.singlegens, &self.generators].iter().any(|own| !own.is_empty())
    }

    pub fn language_of(&self, program: &Path) -> Option<&'static Language> {
        let is_for_pypy = self.metadata.for_pypy.iter().any(|name| program.ends_with(name));
        is_for_pypy.then_some(&PYPY).or(Language::of(program))
    }
}
