//! A kit: the folder of programs and inputs that find counterexamples for one problem.

use super::golden::{self, Case};
use super::metadata::Metadata;
use crate::base::files::natural_order;
use crate::base::{About, Error, Result};
use crate::judge::{digest, Language, PartKind, PYPY};
use crate::os;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

/// The folders that hold a user's kit: one for the problem at hand, or one for each number.
pub const KIT_HERE: &str = "kit";
pub const USERS_KITS: &str = "kits";
/// What the name of each kind of part starts with.
const PART_NAMES: [(&str, PartKind); 6] = [
    ("singlegen", PartKind::Singlegen),
    ("generator", PartKind::Generator),
    ("correct", PartKind::Reference),
    ("reference", PartKind::Reference),
    ("validator", PartKind::Validator),
    ("checker", PartKind::Checker),
];
/// Files that may share a program's name, and are no programs.
const OTHER_EXTENSIONS: &str = "txt md yaml h hpp o obj pdb class pyc bak orig log";
/// A folder with more files than this is no plain kit, and gets no version.
const MAX_VERSIONED_FILES: usize = 2000;
/// A larger file is known by its length and date, and not read.
const MAX_READ_BYTES: u64 = 1 << 20;

/// The kit and the programs that flags name, by their whole paths.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FlagParts {
    pub kit: Option<PathBuf>,
    pub programs: Vec<(PartKind, PathBuf)>,
}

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
    /// The references that lie under those, and are still a second opinion.
    pub covered_references: Vec<PathBuf>,
    /// The topmost reference that can print its steps, even if another covers it.
    pub tracer: Option<PathBuf>,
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
                "out" if name == "correct.out" && is_built_reference(&path) => &mut kit.references,
                "out" | "ans" => &mut kit.answers,
                "txt" if name.ends_with(".out.txt") => &mut kit.answers,
                "txt" if name.starts_with("testcase") || name.ends_with(".in.txt") => {
                    &mut kit.inputs
                }
                _ if OTHER_EXTENSIONS.split(' ').any(|other| other == extension) => continue,
                _ => match part_kind_by_name(&name) {
                    Some(kind) => kit.candidates_mut(kind),
                    None => continue,
                },
            };
            list.push(path);
        }
        kit.inputs.sort_by_cached_key(|path| natural_order(&path.to_string_lossy()));
        if kit.metadata.has_steps {
            kit.tracer = kit.references.first().cloned();
        }
        if kit.metadata.is_output_only() {
            let Kit { folders, metadata, references, checkers, .. } = kit;
            return Ok(Kit { folders, metadata, references, checkers, ..Kit::default() });
        }
        Ok(kit)
    }

    /// This kit's reference, validator, checker and limits win, and the other parts add up.
    pub fn over(self, mut below: Kit) -> Self {
        let mut covered_references = self.covered_references;
        if !self.references.is_empty() {
            covered_references.append(&mut below.references);
        }
        covered_references.append(&mut below.covered_references);
        let either = |above: Vec<PathBuf>, other| if above.is_empty() { other } else { above };
        Kit {
            folders: [self.folders, below.folders].concat(),
            metadata: self.metadata.over(below.metadata),
            metadata_fault: self.metadata_fault.or(below.metadata_fault),
            inputs: [self.inputs, below.inputs].concat(),
            answers: [self.answers, below.answers].concat(),
            singlegens: [self.singlegens, below.singlegens].concat(),
            generators: [self.generators, below.generators].concat(),
            references: either(self.references, below.references),
            covered_references,
            tracer: self.tracer.or(below.tracer),
            validators: either(self.validators, below.validators),
            checkers: either(self.checkers, below.checkers),
        }
    }

    /// Just the inputs and answers that the kit stores.
    pub fn without_programs(self) -> Self {
        Kit { folders: self.folders, inputs: self.inputs, answers: self.answers, ..Kit::default() }
    }

    /// Makes one program the only one of its kind, as a flag does.
    pub fn replace(&mut self, kind: PartKind, path: PathBuf) {
        let replaced = std::mem::replace(self.candidates_mut(kind), vec![path.clone()]);
        if kind == PartKind::Reference {
            self.covered_references.splice(..0, replaced);
            // To name one of the kit's references is to settle which of them is right.
            let is_named = |other: &PathBuf| os::real_path(other) == os::real_path(&path);
            if self.covered_references.iter().any(is_named) {
                self.covered_references.clear();
            }
        }
    }

    /// Changes whenever a file in one of the kit's folders does, or below them.
    pub fn version(&self) -> Option<u64> {
        let mut digests = Vec::new();
        let mut folders = self.folders.clone();
        while let Some(folder) = folders.pop() {
            for entry in fs::read_dir(folder).ok()?.flatten() {
                let path = entry.path();
                let facts = path.metadata().ok();
                let is_read = facts
                    .as_ref()
                    .is_some_and(|file| file.is_file() && file.len() <= MAX_READ_BYTES);
                let content = match facts {
                    // Python writes there as it runs.
                    _ if entry.file_name() == "__pycache__" => continue,
                    _ if is_read => digest(fs::read(&path).ok()),
                    Some(file) if file.is_file() => digest((file.len(), file.modified().ok())),
                    _ => {
                        folders.extend(path.is_dir().then_some(path));
                        0
                    }
                };
                digests.push(digest((entry.file_name(), content)));
                if digests.len() > MAX_VERSIONED_FILES {
                    return None;
                }
            }
        }
        digests.sort();
        Some(digest((digests, Vec::from_iter(self.folders.iter().map(os::real_path)))))
    }

    pub fn candidates(&self, kind: PartKind) -> &[PathBuf] {
        match kind {
            PartKind::Generator => &self.generators,
            PartKind::Singlegen => &self.singlegens,
            PartKind::Reference => &self.references,
            PartKind::Validator => &self.validators,
            PartKind::Checker => &self.checkers,
        }
    }

    fn candidates_mut(&mut self, kind: PartKind) -> &mut Vec<PathBuf> {
        match kind {
            PartKind::Generator => &mut self.generators,
            PartKind::Singlegen => &mut self.singlegens,
            PartKind::Reference => &mut self.references,
            PartKind::Validator => &mut self.validators,
            PartKind::Checker => &mut self.checkers,
        }
    }

    pub fn has_inputs(&self) -> bool {
        self.metadata.is_output_only()
            || [&self.inputs, &self.singlegens, &self.generators]
                .iter()
                .any(|paths| !paths.is_empty())
    }

    /// The fixed inputs that have their answers, as golden files do.
    pub fn cases(&self) -> Result<Vec<Case>> {
        let cases: Result<Vec<_>> =
            self.folders.iter().map(|folder| golden::find(folder)).collect();
        Ok(cases?.into_iter().flatten().filter(Case::is_paired).collect())
    }

    /// The file that answers a fixed input or a singlegen.
    pub fn answer_to(&self, origin: &Path) -> Option<&Path> {
        let name =
            |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let input = name(origin);
        let names = match input.rsplit_once(".in") {
            Some((stem, rest)) => [format!("{stem}.out{rest}"), format!("{stem}.ans{rest}")],
            None => [format!("{input}.out"), format!("{input}.ans")],
        };
        self.answers
            .iter()
            .find(|answer| answer.parent() == origin.parent() && names.contains(&name(answer)))
            .map(PathBuf::as_path)
    }

    pub fn language_of(&self, program: &Path) -> Option<&'static Language> {
        let is_for_pypy = self.metadata.for_pypy.iter().any(|path| path == program);
        is_for_pypy.then_some(&PYPY).or(Language::of(program))
    }
}

/// The part of a kit that a file would be, by its name in lower case.
pub fn part_kind_by_name(name: &str) -> Option<PartKind> {
    PART_NAMES.into_iter().find(|(start, _)| name.starts_with(start)).map(|(_, kind)| kind)
}

/// Whether a file outside any kit is called as a part of one. `checkerboard.py` is not.
pub fn is_a_parts_name(name: &str) -> bool {
    let first_word = name.split(|letter: char| !letter.is_alphabetic()).next().unwrap_or(name);
    PART_NAMES.iter().any(|(start, _)| first_word == *start)
}

/// An `a.out` that was stored under its own extension, and is not the answer of a case.
fn is_built_reference(path: &Path) -> bool {
    os::is_executable(path) && !path.with_extension("in").exists()
}

/// The extension under which a kit takes this file for a program. It is empty if the file's own
/// would make it something else.
pub fn program_extension(path: &Path) -> &OsStr {
    let extension = path.extension().unwrap_or_default();
    let mut others = OTHER_EXTENSIONS.split(' ').chain(["in", "out", "ans"]);
    match others.any(|other| extension.eq_ignore_ascii_case(other)) {
        true => OsStr::new(""),
        false => extension,
    }
}
