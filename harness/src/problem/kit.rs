//! A kit: the folder of programs and inputs that find counterexamples for one problem.

use crate::base::files::{natural_order, read_text};
use crate::base::limits::{parse_megabytes, parse_seconds, Limits, DEFAULT_LIMITS};
use crate::base::{About, Result};
use crate::judge::Language;
use crate::os;
use std::fs;
use std::path::{Path, PathBuf};

/// Files that may share a program's name, and are no programs.
const OTHER_EXTENSIONS: &str = "out ans txt md yaml h hpp o obj pdb class pyc bak orig log";

/// Where one program is needed, the list holds its candidates in order.
#[derive(Clone, Default)]
pub struct Kit {
    pub folder: Option<PathBuf>,
    pub inputs: Vec<PathBuf>,
    pub singlegens: Vec<PathBuf>,
    pub generators: Vec<PathBuf>,
    pub references: Vec<PathBuf>,
    pub validators: Vec<PathBuf>,
    pub checkers: Vec<PathBuf>,
}

pub struct Metadata {
    pub title: String,
    pub limits: Limits,
}

impl Kit {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut kit = Kit { folder: Some(folder.into()), ..Kit::default() };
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
                "txt" if name.starts_with("testcase") => &mut kit.inputs,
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
        Ok(kit)
    }

    pub fn has_inputs(&self) -> bool {
        !(self.inputs.is_empty() && self.singlegens.is_empty() && self.generators.is_empty())
    }

    /// What `metadata.yaml` says, with defaults for the rest.
    pub fn metadata(&self) -> Result<Metadata> {
        let mut metadata = Metadata { title: String::new(), limits: DEFAULT_LIMITS };
        let file = self.folder.as_ref().map(|folder| folder.join("metadata.yaml"));
        let Some(file) = file.filter(|file| file.is_file()) else { return Ok(metadata) };
        for (key, value) in read_text(&file)?.lines().filter_map(|line| line.split_once(':')) {
            let number = value.split('#').next().unwrap_or(value).trim().trim_matches(['"', '\'']);
            match key.trim().to_lowercase().as_str() {
                "title" => metadata.title = value.trim().trim_matches(['"', '\'']).into(),
                "timelimitms" => {
                    let seconds =
                        number.parse::<f64>().map_or(number.into(), |ms| (ms / 1000.0).to_string());
                    metadata.limits.time = parse_seconds(&seconds).about(key).in_file(&file)?;
                }
                "memorylimitmb" => {
                    metadata.limits.memory_mib =
                        parse_megabytes(number).about(key).in_file(&file)?
                }
                _ => {}
            }
        }
        Ok(metadata)
    }
}
