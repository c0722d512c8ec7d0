//! Turns verdicts into text that is safe for a terminal, and short however large the output.

mod difference;

use crate::judge::{signal_name, Ending, Judgement, Limits, Resource, Run, Verdict, MIB};
use crate::terminal::{count, indent, safe_line, safe_path, safe_text, Style};
use crate::workspace::Problem;
use std::ffi::OsStr;
use std::fmt::{self, Display};
use std::time::Duration;

const LINE_CHARACTERS: usize = 160;
const STDERR_LINES: usize = 8;
const COMPILER_LINES: usize = 30;

impl Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let label = match self {
            Verdict::Accepted => "AC",
            Verdict::PresentationError => "PE",
            Verdict::WrongAnswer => "WA",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::OutputLimit => "OLE",
            Verdict::RuntimeError => "RE",
            Verdict::CompileError => "CE",
        };
        let style = if *self == Verdict::Accepted { Style::Good } else { Style::Bad };
        out.write_str(&style.paint(label))
    }
}

/// One line about a problem: its name, what happened, and its title.
pub fn headline(problem: &Problem, news: &str) -> String {
    let (name, title) = (safe_line(&problem.operand), safe_line(&problem.title));
    format!("{name:7}  {news}  {title}").trim().into()
}

pub fn compile_error(problem: &Problem, messages: &str) -> String {
    let news = format!("{}  {} does not compile", Verdict::CompileError, safe_path(&problem.file));
    format!("{}\n{}", headline(problem, &news), compiler_messages(messages))
}

/// From the first error on, since warnings may come before it.
pub fn compiler_messages(messages: &str) -> String {
    let is_error = |line: &str| line.starts_with("error") || line.contains(": error");
    let first_error = messages.lines().position(is_error).unwrap_or(0);
    let lines: Vec<&str> = messages.trim_end().lines().skip(first_error).collect();
    indent(&excerpt(&lines.join("\n"), COMPILER_LINES))
}

/// Why a run was not accepted.
pub fn cause(judgement: &Judgement, limits: Limits) -> String {
    let why = match &judgement.difference {
        Some(difference) => difference::describe(difference),
        None => ending(&judgement.run, limits),
    };
    if judgement.verdict == Verdict::RuntimeError {
        return with_stderr(why, &judgement.run);
    }
    why
}

pub fn ending(run: &Run, limits: Limits) -> String {
    let time_limit = seconds(limits.time);
    match run.ending {
        Ending::Exited(status) => format!("exit status {status}"),
        Ending::Signalled(signal) => format!("killed by {}", signal_name(signal)),
        Ending::Exceeded(Resource::Time) => {
            format!("used {} of CPU time; the limit is {time_limit}", milliseconds(run.usage.cpu))
        }
        Ending::Exceeded(Resource::Sleep) => {
            let wall = run.usage.wall.as_secs_f64();
            format!("asleep or blocked after {wall:.1} s; the limit is {time_limit}")
        }
        Ending::Exceeded(Resource::Memory) => {
            format!(
                "reached {}; the limit is {} MiB",
                mebibytes(run.usage.memory),
                limits.memory_mib
            )
        }
        Ending::Exceeded(Resource::Output) => "printed far more than an answer".into(),
    }
}

/// Adds the end of stderr, or a panic's text where there is one.
pub fn with_stderr(text: String, run: &Run) -> String {
    let stderr = String::from_utf8_lossy(&run.stderr);
    let is_news = |line: &&str| !line.trim().is_empty() && !line.contains("RUST_BACKTRACE=1");
    let lines: Vec<&str> = stderr.lines().filter(is_news).collect();
    let panic = lines.iter().rposition(|line| line.contains("panicked at"));
    match &lines[panic.unwrap_or(lines.len().saturating_sub(STDERR_LINES))..] {
        [] => text,
        shown => format!("{text}\n{}", block("stderr", &shown.join("\n"), STDERR_LINES)),
    }
}

/// A labelled, indented excerpt.
pub fn block(label: &str, text: &str, max_lines: usize) -> String {
    if text.is_empty() {
        return format!("{label}: (empty)");
    }
    format!("{label}:\n{}", indent(&excerpt(text, max_lines)))
}

pub fn fits(text: &str, max_lines: usize) -> bool {
    let mut lines = text.lines().enumerate();
    lines.all(|(index, line)| index < max_lines && line.len() <= LINE_CHARACTERS)
}

fn excerpt(text: &str, max_lines: usize) -> String {
    let clip = |line: &str| match line.char_indices().nth(LINE_CHARACTERS) {
        Some((end, _)) => safe_text(&line[..end]) + "…",
        None => safe_text(line),
    };
    let mut lines: Vec<String> = text.lines().take(max_lines).map(clip).collect();
    match text.lines().count() - lines.len() {
        0 => {}
        hidden => lines.push(format!("… and {}", count(hidden, "more line"))),
    }
    lines.join("\n")
}

/// Time and memory against their limits.
pub fn usage(cpu: Duration, memory: u64, limits: Limits) -> String {
    let (cpu, memory) = (milliseconds(cpu), mebibytes(memory));
    format!("{cpu:>5} of {}  {memory} of {} MiB", seconds(limits.time), limits.memory_mib)
}

pub fn mebibytes(bytes: u64) -> String {
    format!("{:.1} MiB", bytes as f64 / MIB as f64)
}

fn milliseconds(time: Duration) -> String {
    format!("{} ms", time.as_micros().div_ceil(1000))
}

fn seconds(time: Duration) -> String {
    format!("{} s", time.as_millis() as f64 / 1000.0)
}

/// A command for this harness, called as it was this time, ready for a shell.
pub fn command_line(words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> String {
    let own_name = std::env::args_os().next().unwrap_or("harness".into());
    let is_under_cargo = std::env::var_os("CARGO_PKG_NAME").is_some_and(|name| name == "harness");
    let mut line = if is_under_cargo { "cargo harness".into() } else { quote(&own_name) };
    for word in words.into_iter().filter(|word| !word.as_ref().is_empty()) {
        line += &format!(" {}", quote(word.as_ref()));
    }
    line
}

fn quote(word: &OsStr) -> String {
    let word = safe_line(word.as_encoded_bytes());
    if word.chars().all(|character| character.is_alphanumeric() || "-_./+:,@".contains(character)) {
        return word;
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}
