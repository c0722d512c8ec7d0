//! All printing: colour, progress, and making other people's text safe to show.

use crate::error::{Error, ShortPath};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::Path;
use std::sync::LazyLock;

/// What a shell reports for a process that a closed pipe ended.
const CLOSED_PIPE_STATUS: i32 = 141;
const CLEAR_LINE: &str = "\r\x1b[K";

static IS_INTERACTIVE: LazyLock<bool> = LazyLock::new(|| {
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    io::stdout().is_terminal() && io::stderr().is_terminal() && !is_dumb
});
static HAS_COLOUR: LazyLock<bool> = LazyLock::new(|| {
    *IS_INTERACTIVE && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
});

#[derive(Clone, Copy)]
pub enum Style {
    Good,
    Bad,
    Changed,
    Heading,
}

impl Style {
    pub fn paint(self, text: impl std::fmt::Display) -> String {
        let code = match self {
            Style::Good => "1;32",
            Style::Bad => "1;31",
            Style::Changed => "1;33",
            Style::Heading => "1",
        };
        if *HAS_COLOUR {
            format!("\x1b[{code}m{text}\x1b[0m")
        } else {
            text.to_string()
        }
    }

    pub fn paint_if(self, condition: bool, text: String) -> String {
        if condition {
            self.paint(text)
        } else {
            text
        }
    }
}

/// Prints a line on stdout.
pub fn say(line: impl AsRef<str>) {
    write_stdout(format!("{}\n", line.as_ref()).as_bytes());
}

/// Exits when stdout is gone. The supervisors notice, and clean up after us.
pub fn write_stdout(bytes: &[u8]) {
    progress("");
    let mut stdout = io::stdout().lock();
    if let Err(cause) = stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        if cause.kind() == ErrorKind::BrokenPipe {
            std::process::exit(CLOSED_PIPE_STATUS);
        }
        complain(&Error(format!("cannot write to stdout: {cause}")));
        std::process::exit(crate::commands::Outcome::Fault as i32);
    }
}

/// Prints a line on stderr.
pub fn note(line: impl AsRef<str>) {
    progress("");
    let _ = writeln!(io::stderr(), "{}", line.as_ref());
}

pub fn warn(message: impl AsRef<str>) {
    let label = Style::Changed.paint("warning:");
    note(format!("{label} {}", safe_text(message.as_ref())));
}

pub fn complain(error: &Error) {
    let label = Style::Bad.paint("error:");
    note(format!("{label} {}", safe_text(&error.0)));
}

/// Shows a status until the next thing is printed.
pub fn progress(status: &str) {
    if *IS_INTERACTIVE {
        let _ = io::stderr().write_all(format!("{CLEAR_LINE}{status}").as_bytes());
    }
}

/// Spells out control characters, invisible ones and bytes that are not UTF-8.
pub fn safe_line(line: impl AsRef<[u8]>) -> String {
    escape_except(line.as_ref(), &[])
}

/// Like `safe_line`, but keeps line breaks and tabs.
pub fn safe_text(text: impl AsRef<[u8]>) -> String {
    escape_except(text.as_ref(), &['\n', '\t'])
}

pub fn safe_path(path: &Path) -> String {
    safe_line(ShortPath(path).to_string())
}

fn escape_except(bytes: &[u8], kept: &[char]) -> String {
    let mut safe = String::new();
    for chunk in bytes.utf8_chunks() {
        for character in chunk.valid().chars() {
            if character.is_ascii_graphic() || kept.contains(&character) {
                safe.push(character);
            } else {
                safe.extend(character.escape_debug());
            }
        }
        safe.push_str(&chunk.invalid().escape_ascii().to_string());
    }
    safe
}

/// "1 case", "2 cases".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Aligns rows into columns, two spaces apart.
pub fn table(rows: &[Vec<String>]) -> String {
    let column_width = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.get(column));
        cells.map(|cell| width(cell)).max().unwrap_or(0)
    };
    let widths: Vec<usize> = (0..rows[0].len()).map(column_width).collect();
    let lines = rows.iter().map(|row| {
        let pad = |(cell, wide): (&String, &usize)| {
            format!("{cell}{}", " ".repeat(wide - width(cell) + 2))
        };
        let line: String = row.iter().zip(&widths).map(pad).collect();
        line.trim_end().to_string()
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// Hangul and Hanja take two columns.
fn width(text: &str) -> usize {
    let is_wide = |character: &char| ('\u{2e80}'..='\u{d7a3}').contains(character);
    text.chars().count() + text.chars().filter(is_wide).count()
}

pub fn indent(text: &str) -> String {
    let lines = text.lines().map(|line| format!("  {line}"));
    lines.collect::<Vec<_>>().join("\n")
}
