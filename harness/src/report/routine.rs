//! What the short commands print: `run` and `list`.

use super::terminal::note;
use super::text::*;
use super::{say, verdict, warn, write_stdout};
use crate::advice::Advice;
use crate::base::limits::{Limits, MIB};
use crate::judge::{Caveat, Judgement};
use crate::os::{END_OF_INPUT, KEPT_STDERR};
use crate::problem::Problem;
use std::ffi::OsStr;
use std::io::{self, IsTerminal};
use std::path::Path;

const EXPECTED_LINES: usize = 1000;

pub fn prompt() {
    if io::stdin().is_terminal() {
        note(format!("Paste or type the text, then press {END_OF_INPUT} on an empty line."));
    }
}

pub fn taken_for(name: &OsStr, source: &Path) {
    note(format!("taking {} for problem {}", safe_path(source), name.to_string_lossy()));
}

/// A pass is called one only if there was an answer to compare with. `expected` is the answer to
/// an input of the user's own.
pub fn run(judgement: &Judgement, limits: Limits, expected: Option<&str>, advice: &[Advice]) {
    let run = &judgement.run;
    let safe_lines = |bytes: &[u8]| safe_text(bytes.strip_suffix(b"\n").unwrap_or(bytes));
    if !io::stdout().is_terminal() {
        write_stdout(&run.stdout);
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
        let [name, title] = [name, title].map(safe_line);
        rows.push(vec![name, title, file, limits.to_string(), cases.to_string()]);
    }
    say(table(&rows));
}
