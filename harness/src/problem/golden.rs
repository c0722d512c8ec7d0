//! Golden files: finding the cases in a folder, and adding new ones.

use crate::base::files::{create_all, natural_order, read_text};
use crate::base::text::tidy;
use crate::base::{bail, About, Result, ShortPath};
use crate::judge::Example;
use std::collections::{BTreeMap, HashMap};
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};

const MAX_NAME_BYTES: usize = 200;

/// The files that share a name. A sound case has one input and one answer.
#[derive(Clone, Default)]
pub struct Case {
    pub name: OsString,
    /// It lies in the shipped or the public kit, whose path would tell a user nothing.
    pub is_of_a_lower_kit: bool,
    /// A built-in kit has it for one rule, so it is already as small as that rule allows.
    pub is_of_one_rule: bool,
    /// The judge has accepted programs that fail it.
    pub is_beyond_the_judge: bool,
    inputs: Vec<PathBuf>,
    answers: Vec<PathBuf>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stored {
    Now,
    Already,
}

/// In natural order. Hidden files, which editors and macOS leave about, are no cases.
pub fn find(folder: &Path) -> Result<Vec<Case>> {
    let mut cases: HashMap<OsString, Case> = HashMap::new();
    for entry in fs::read_dir(folder).in_file(folder)? {
        let path = entry.in_file(folder)?.path();
        // Notepad adds its own extension.
        let is_text =
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt"));
        let plain = if is_text { path.with_extension("") } else { path.clone() };
        let (Some(name), Some(extension)) = (plain.file_stem(), plain.extension()) else {
            continue;
        };
        let is_input = extension.eq_ignore_ascii_case("in");
        let is_answer = ["out", "ans"].iter().any(|answer| extension.eq_ignore_ascii_case(answer));
        if (is_input || is_answer) && !name.as_encoded_bytes().starts_with(b".") {
            let case = cases.entry(name.into()).or_default();
            case.name = name.into();
            let half = if is_input { &mut case.inputs } else { &mut case.answers };
            half.push(path);
        }
    }
    let mut cases: Vec<Case> = cases.into_values().collect();
    cases.sort_by_cached_key(|case| natural_order(&case.name.to_string_lossy()));
    Ok(cases)
}

/// The pairs such as `input.txt` with `output.txt`, or `sample_input.txt` with `sample_output.txt`.
/// Half of such a pair is only somebody's scratch file.
pub fn find_text_pairs(folder: &Path) -> Result<Vec<Case>> {
    let paths = fs::read_dir(folder).in_file(folder)?.flatten().map(|entry| entry.path());
    let name_of =
        |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let by_name: BTreeMap<String, PathBuf> = paths.map(|path| (name_of(&path), path)).collect();
    let pair = |(name, input): (&String, &PathBuf)| {
        let is_an_input =
            name.contains("input") && name.ends_with(".txt") && !name.starts_with('.');
        if !is_an_input {
            return None;
        }
        let answer = by_name.get(&name.replace("input", "output"))?;
        let name = input.file_stem()?.into();
        Some(Case {
            name,
            inputs: vec![input.clone()],
            answers: vec![answer.clone()],
            ..Case::default()
        })
    };
    Ok(by_name.iter().filter_map(pair).collect())
}

/// Git keeps no empty folder, so a missing samples folder is just one without cases.
pub fn find_if_any(folder: &Path) -> Result<Vec<Case>> {
    match folder.exists() {
        true => find(folder),
        false => Ok(Vec::new()),
    }
}

pub fn by_name(folder: &Path) -> Result<HashMap<OsString, Case>> {
    Ok(find_if_any(folder)?.into_iter().map(|case| (case.name.clone(), case)).collect())
}

impl Case {
    pub fn path(&self) -> &Path {
        self.inputs.first().unwrap_or_else(|| &self.answers[0])
    }

    /// What reports call it.
    pub fn label(&self) -> String {
        match self.is_of_a_lower_kit {
            true => self.name.to_string_lossy().into(),
            false => ShortPath(self.path()).to_string(),
        }
    }

    pub fn is_paired(&self) -> bool {
        !self.inputs.is_empty() && !self.answers.is_empty()
    }

    pub fn read(&self) -> Result<Example> {
        let path = ShortPath(self.path());
        let name = self.name.to_string_lossy();
        match (read_agreed(&self.inputs)?, read_agreed(&self.answers)?) {
            (Some(input), Some(answer)) => Ok(Example { input, answer }),
            (None, _) => bail!("{path}: an answer without an input; {name}.in is missing"),
            (_, None) => bail!("{path}: an input without an answer; {name}.out is missing"),
        }
    }
}

/// The text of files that must all say the same, such as `NAME.out` and `NAME.ans`.
fn read_agreed(paths: &[PathBuf]) -> Result<Option<String>> {
    let mut agreed: Option<String> = None;
    for path in paths {
        // Opening a pipe would wait for ever.
        if !path.is_file() {
            bail!("{}: not a regular file", ShortPath(path));
        }
        let text = read_text(path)?;
        if agreed.is_some_and(|earlier| tidy(&earlier) != tidy(&text)) {
            bail!("{} and {} differ; keep one", ShortPath(&paths[0]), ShortPath(path));
        }
        agreed = Some(text);
    }
    Ok(agreed)
}

/// A name that stays inside its folder and that `find` will see.
pub fn case_name(name: &OsStr) -> Result<&str> {
    let forbidden = if cfg!(windows) { r#"/\:*?"<>|"# } else { r"/\" };
    let is_allowed = |character: char| !character.is_control() && !forbidden.contains(character);
    match name.to_str().map(|name| name.trim().trim_end_matches(".in")) {
        Some(name)
            if (1..=MAX_NAME_BYTES).contains(&name.len())
                && !name.starts_with('.')
                && name.chars().all(is_allowed) =>
        {
            Ok(name)
        }
        _ => bail!(
            "{name:?} cannot name a case: use up to {MAX_NAME_BYTES} bytes, \
             with no leading dot and none of {forbidden}"
        ),
    }
}

/// Stores all the cases, or none if one's name is taken by a different case.
pub fn store(folder: &Path, cases: &[(&str, &Example)]) -> Result<Vec<Stored>> {
    let existing = by_name(folder)?;
    let mut files = Vec::new();
    let mut outcomes = Vec::new();
    for &(name, example) in cases {
        let none = Case::default();
        let old = existing.get(OsStr::new(name)).unwrap_or(&none);
        let mut outcome = Stored::Already;
        let halves = [("out", &example.answer, &old.answers), ("in", &example.input, &old.inputs)];
        for (extension, text, old_paths) in halves {
            match read_agreed(old_paths)? {
                None => {
                    files.push((folder.join(format!("{name}.{extension}")), text.as_str()));
                    outcome = Stored::Now;
                }
                Some(old_text) if tidy(&old_text) == tidy(text) => {}
                Some(_) => bail!(
                    "{}: a different case is already called {name}; nothing was stored",
                    ShortPath(&old_paths[0])
                ),
            }
        }
        outcomes.push(outcome);
    }
    fs::create_dir_all(folder).in_file(folder)?;
    let files: Vec<_> = files.iter().map(|(path, text)| (path.as_path(), *text)).collect();
    create_all(&files).map(|()| outcomes)
}
