//! Which problem an operand or a program's path names.

use super::Call;
use crate::base::{bail, Result, ShortPath};
use crate::os;
use crate::problem::{label_of, Evidence, Label, Name};
use crate::report::{self, command_line};
use std::ffi::OsStr;
use std::path::Path;

const SUGGESTED_TITLES: usize = 3;

impl Call {
    pub fn is_a_problem(&self, operand: &OsStr) -> bool {
        self.catalogue.problem_named(&operand.to_string_lossy()).is_some()
            || self.is_in_the_workspace(operand)
    }

    pub fn is_in_the_workspace(&self, operand: &OsStr) -> bool {
        let Some(workspace) = &self.workspace else { return false };
        !matches!(workspace.lookup(operand), Ok(None))
    }

    pub fn label(&self, file: &Path) -> Result<Label> {
        let whole = os::real_path(file).unwrap_or(file.into());
        let name = file.file_name().unwrap_or_default();
        let in_a_crate = self.workspace.as_ref().and_then(|workspace| workspace.problem_at(&whole));
        let Some(problem) = in_a_crate else {
            return Ok(label_of(&whole.with_file_name(name), &self.catalogue));
        };
        // A crate's header knows better than its folder's name.
        let own = label_of(name.as_ref(), &self.catalogue);
        let of_the_crate = Label { problems: vec![problem?.name], evidence: Evidence::Plain };
        Ok(if own.problems.is_empty() { of_the_crate } else { own })
    }

    /// The best that the path of a file which the user named says. A guess is said aloud.
    pub fn problem_of(&self, file: &Path) -> Result<Option<Name>> {
        let Label { problems, evidence } = self.label(file)?;
        match &problems[..] {
            [] => Ok(None),
            [name] => {
                if evidence != Evidence::Plain {
                    report::routine::taken_for(name, file);
                }
                Ok(Some(name.clone()))
            }
            // The flags supply what a problem would.
            _ if self.options.flag_for_one_problem.is_some() => Ok(None),
            [first, other, ..] => {
                let words = [self.command.name.as_ref(), first.as_ref(), file.as_os_str()];
                let (file, command) = (ShortPath(file), command_line(words));
                bail!("is {file} for {first} or for {other}? Give the number, as in\n  {command}")
            }
        }
    }

    /// Says that a file's name gives no problem, and what to do about that.
    pub fn names_no_problem(&self, file: &Path) -> String {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let title = self.catalogue.titles_like(&stem).first().copied().unwrap_or("1912");
        let example = command_line([self.command.name.as_ref(), title.as_ref(), file.as_os_str()]);
        let question = self.did_you_mean(&stem).map(|question| question + " ").unwrap_or_default();
        format!("{} names no problem. {question}Give one, as in\n  `{example}`", ShortPath(file))
    }

    pub fn did_you_mean(&self, name: &str) -> Option<String> {
        let mut titles = self.catalogue.titles_like(name);
        if titles.is_empty() {
            return None;
        }
        titles.truncate(SUGGESTED_TITLES);
        Some(format!("Did you mean {}?", titles.join(", or ")))
    }
}
