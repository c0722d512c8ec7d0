//! What the short commands print: `run` and `list`.

use super::terminal::{note, Style};
use super::text::*;
use super::{say, verdict, warn, write_stdout};
use crate::advice::Advice;
use crate::base::limits::{Limits, MIB};
use crate::judge::{Caveat, Judgement, Source};
use crate::os::{END_OF_INPUT, KEPT_STDERR};
use crate::problem::{Name, Problem};
use crate::search::Input;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

const EXPECTED_LINES: usize = 1000;
const TITLE_COLUMNS: usize = 38;

pub fn prompt() {
    if io::stdin().is_terminal() {
        note(format!("Paste or type the text, then press {END_OF_INPUT} on an empty line."));
    }
}

pub fn tracing_the_newest_failure(input: &Input) {
    let name = input.case_name().unwrap_or_default();
    note(format!("the input is the newest failure, {}", safe_line(name.as_encoded_bytes())));
}

pub fn taken_for(problem: &Name, source: &Path) {
    note(format!("taking {} for problem {problem}", safe_path(source)));
}

/// Says how the text that `copy` gives differs from the file.
pub fn changes_to(source: &Source) {
    let name = safe_path(source.path.file_name().unwrap_or_default().as_ref());
    if let Some(adaptation) = &source.adaptation {
        let mut changes = Vec::new();
        if adaptation.has_lost_its_package {
            changes.push("no package".to_owned());
        }
        if let Some(class) = &adaptation.called_class {
            changes.push(format!("a Main that calls {}", safe_line(class)));
        }
        note(format!("unlike {name}, the copied text has {}", changes.join(" and ")));
    }
    if source.is_lossy {
        note(format!("{name} is not UTF-8, so the Hangul in its comments was lost in the copy"));
    }
}

/// A pass is called one only if there was an answer to compare with. `expected` is the answer to
/// an input of the user's own.
pub fn run(judgement: &Judgement, limits: Limits, expected: Option<&str>, advice: &[Advice]) {
    let run = &judgement.run;
    let safe_lines = |bytes: &[u8]| safe_text(bytes.strip_suffix(b"\n").unwrap_or(bytes));
    if !io::stdout().is_terminal() {
        write_stdout(&run.stdout);
        // Both streams may go to one place.
        if run.stdout.last().is_some_and(|&last| last != b'\n') {
            note("");
        }
    } else if !run.stdout.is_empty() {
        write_stdout(format!("{}\n", safe_lines(&run.stdout)).as_bytes());
    }
    if run.stderr.len() as u64 == KEPT_STDERR {
        note(format!("stderr, its last {} MiB:\n{}", KEPT_STDERR / MIB, safe_lines(&run.stderr)));
    } else if !run.stderr.is_empty() {
        note(format!("stderr:\n{}", safe_lines(&run.stderr)));
    }
    note(verdict::usage(judgement.time, judgement.memory, limits).trim_start());
    let doubts = judgement.caveats().filter(|&doubt| doubt != Caveat::WroteStderr);
    doubts.for_each(|doubt| warn(verdict::caveat(doubt, "")));
    if let Some(answer) = expected {
        let is_matched = judgement.passed() && judgement.is_compared;
        note(block(
            if is_matched { "expected, and matched" } else { "expected" },
            answer,
            EXPECTED_LINES,
        ));
    }
    if judgement.passed() {
        if judgement.is_compared {
            note(verdict::Standing::of(1, 1, judgement.is_near_the_limit).painted());
        }
        return;
    }
    note(format!("{}  {}", judgement.verdict, verdict::cause(judgement, limits, true)));
    for advice in advice {
        note(advice.to_string());
    }
}

/// Each problem comes with its number of cases.
pub fn list(root: &Path, problems: &[(Problem, usize)]) {
    let mut rows = vec![["problem", "title", "file", "limits", "cases"].map(String::from).to_vec()];
    for (Problem { name, title, file, limits, .. }, cases) in problems {
        let file = safe_path(file.strip_prefix(root).unwrap_or(file));
        let [name, title] = [&**name, title].map(safe_line);
        rows.push(vec![name, title, file, limits.to_string(), cases.to_string()]);
    }
    say(table(&rows));
}

/// One problem of a plain folder, with the user's programs for it.
pub struct Solved {
    pub name: Name,
    pub title: String,
    pub files: Vec<PathBuf>,
}

pub fn list_folder(heading: &str, problems: &[Solved]) {
    let row = |Solved { name, title, files }: &Solved| {
        let files = Vec::from_iter(files.iter().map(|file| safe_path(file))).join(", ");
        vec![name.to_string(), cut_to(&safe_line(title), TITLE_COLUMNS), files]
    };
    if !problems.is_empty() {
        let done = problems.iter().filter(|problem| !problem.files.is_empty()).count();
        say(Style::Heading.paint(format!("{heading}: {done} with a program")));
        say(indent(&table(&Vec::from_iter(problems.iter().map(row)))));
    }
}

pub fn left_out(files: &[PathBuf]) {
    if let Some(first) = files.first() {
        say(format!(
            "left out {}, such as {}: a program must name its problem and read stdin",
            count(files.len(), "file"),
            safe_path(first)
        ));
    }
}
