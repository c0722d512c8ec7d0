//! A kit: the folder of programs and inputs that find counterexamples for one problem.

use super::golden::{self, Case};
use super::metadata::Metadata;
use crate::base::files::natural_order;
use crate::base::{About, Error, Result};
use crate::judge::{Language, Role, PYPY};
use crate::os;
use std::fs;
use std::path::{Path, PathBuf};

/// Files that may share a program's name, and are no programs.
const OTHER_EXTENSIONS: &str = "txt md yaml h hpp o obj pdb class pyc bak orig log";

/// Where one program is needed, the list holds its candidates in order.
#[derive(Clone, Default)]
pub struct Kit {
    /// The first lies over the others.
    pub folders: Vec<PathBuf>,
    pub metadata: Metadata,
    /// Why the metadata cannot be read. That matters only where nothing else gives the limits.
    pub metadata_fault: Option<Error>,
    pub inputs: Vec<PathBuf>,
    answers: Vec<PathBuf>,
    pub singlegens: Vec<PathBuf>,
    pub generators: Vec<PathBuf>,
    pub references: Vec<PathBuf>,
    pub validators: Vec<PathBuf>,
    pub checkers: Vec<PathBuf>,
}

impl Kit {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut kit = Kit { folders: vec![folder.into()], ..Kit::default() };
        match Metadata::read(folder) {
            Ok(metadata) => kit.metadata = metadata,
            Err(fault) => kit.metadata_fault = Some(fault),
        }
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
                "out" | "ans" => &mut kit.answers,
                "txt" if name.ends_with(".out.txt") => &mut kit.answers,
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
            let Kit { folders, metadata, references, checkers, .. } = kit;
            return Ok(Kit { folders, metadata, references, checkers, ..Kit::default() });
        }
        Ok(kit)
    }

    /// This kit's reference, validator, checker and limits win, and the other parts add up.
    pub fn over(self, below: Kit) -> Self {
        let either = |own: Vec<PathBuf>, other| if own.is_empty() { other } else { own };
        Kit {
            folders: [self.folders, below.folders].concat(),
            metadata: self.metadata.over(below.metadata),
            metadata_fault: self.metadata_fault.or(below.metadata_fault),
            inputs: [self.inputs, below.inputs].concat(),
            answers: [self.answers, below.answers].concat(),
            singlegens: [self.singlegens, below.singlegens].concat(),
            generators: [self.generators, below.generators].concat(),
            references: either(self.references, below.references),
            validators: either(self.validators, below.validators),
            checkers: either(self.checkers, below.checkers),
        }
    }

    pub fn candidates(&self, role: Role) -> &[PathBuf] {
        match role {
            Role::Generator => &self.generators,
            Role::Singlegen => &self.singlegens,
            Role::Reference => &self.references,
            Role::Validator => &self.validators,
            Role::Checker => &self.checkers,
        }
    }

    pub fn has_inputs(&self) -> bool {
        self.metadata.is_output_only
            || [&self.inputs, &self.singlegens, &self.generators].iter().any(|own| !own.is_empty())
    }

    /// The fixed inputs that have their answers, as golden files do.
    pub fn cases(&self) -> Result<Vec<Case>> {
        let cases: Result<Vec<_>> = self.folders.iter().map(|own| golden::find(own)).collect();
        Ok(cases?.into_iter().flatten().filter(Case::is_paired).collect())
    }

    /// The file that answers a fixed input or a singlegen.
    pub fn answer_to(&self, origin: &Path) -> Option<&Path> {
        let name =
            |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let own = name(origin);
        let names = match own.rsplit_once(".in") {
            Some((stem, rest)) => [format!("{stem}.out{rest}"), format!("{stem}.ans{rest}")],
            None => [format!("{own}.out"), format!("{own}.ans")],
        };
        self.answers
            .iter()
            .find(|own| own.parent() == origin.parent() && names.contains(&name(own)))
            .map(PathBuf::as_path)
    }

    pub fn language_of(&self, program: &Path) -> Option<&'static Language> {
        let is_for_pypy = self.metadata.for_pypy.iter().any(|own| own == program);
        is_for_pypy.then_some(&PYPY).or(Language::of(program))
    }
}
