//! What a call on several programs says besides their verdicts.

use super::terminal::Style;
use super::text::*;
use super::verdict::{headline, headline_of_a_file};
use super::{command_line, say, warn, Outcome};
use crate::problem::folder::Unread;
use crate::problem::Name;
use crate::target::Target;
use std::path::{Path, PathBuf};

/// Why a program is passed over.
#[derive(Clone, Copy, PartialEq)]
pub enum Lack {
    Cases,
    CasesAndKit,
    Inputs,
}

/// A source that may be no solution, with the problem that it may be for.
pub struct NotRun {
    pub file: PathBuf,
    pub problem: Option<Name>,
}

#[derive(Default)]
pub struct Totals {
    pub outcomes: Vec<Outcome>,
    pub skipped: Vec<Lack>,
}

pub fn unread(folders: &[(PathBuf, Unread)]) {
    for (folder, reason) in folders {
        let folder = safe_path(folder);
        warn(match reason {
            Unread::Link => {
                format!("{folder} is a link to a folder, and is read only if you name it")
            }
            Unread::Refused(cause) => format!("{folder} cannot be read: {cause}"),
        });
    }
}

pub fn skipped(target: &Target, lack: Lack) {
    let why = match lack {
        Lack::Cases => "no cases; try stress",
        Lack::CasesAndKit => "no cases or kit",
        Lack::Inputs => "no kit makes inputs",
    };
    say(headline(target, &format!("skipped: {why}")));
}

/// The fault follows, on stderr.
pub fn not_judged(problem: &str, file: &Path) {
    say(headline_of_a_file(problem, &Style::Bad.paint("not judged"), file));
}

pub fn totals(totals: &Totals, not_run: &[NotRun], command: &str) {
    let ended = |outcome| totals.outcomes.iter().filter(|&&own| own == outcome).count();
    let lack = if totals.skipped.contains(&Lack::Inputs) { "a kit" } else { "cases" };
    let mut line =
        format!("{} passed, {} failed, ", ended(Outcome::Success), ended(Outcome::Failure));
    if ended(Outcome::Fault) > 0 {
        line += &format!("{} not judged, ", ended(Outcome::Fault));
    }
    line += &format!("{} without {lack}, {} not run", totals.skipped.len(), not_run.len());
    if let Some(NotRun { file, problem }) = not_run.first() {
        let problem = problem.as_deref().unwrap_or("NUMBER");
        let example = command_line([command.as_ref(), problem.as_ref(), file.as_os_str()]);
        line += &format!("; to run one, name it: {example}");
    }
    say(line);
}
