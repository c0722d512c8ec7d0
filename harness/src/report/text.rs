//! Shapes text, and makes other people's safe to show.

pub use crate::base::text::{clipped, count, excerpt, indent, LINE_CHARACTERS};

use crate::base::limits::MIB;
use crate::base::ShortPath;
use std::path::Path;
use std::time::Duration;

pub const LINE_COLUMNS: usize = 80;
/// BaekjoonHub puts the first of these into the names of its folders.
const SPACES_IN_NAMES: [char; 3] = ['\u{2005}', '\u{a0}', '\u{3000}'];

/// Spells out control characters, invisible ones and bytes that are not UTF-8.
pub fn safe_line(line: impl AsRef<[u8]>) -> String {
    escape_except(line.as_ref(), &[])
}

/// Like `safe_line`, but keeps line breaks and tabs.
pub fn safe_text(text: impl AsRef<[u8]>) -> String {
    escape_except(text.as_ref(), &['\n', '\t'])
}

pub fn safe_path(path: &Path) -> String {
    safe_name(ShortPath(path).to_string())
}

/// Like `safe_line`, but a command with this name in it can be pasted.
pub fn safe_name(name: impl AsRef<[u8]>) -> String {
    escape_except(name.as_ref(), &SPACES_IN_NAMES)
}

/// For a message of our own, which may hold such a command.
pub fn safe_message(message: &str) -> String {
    escape_except(message.as_bytes(), &[&SPACES_IN_NAMES[..], &['\n', '\t']].concat())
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

/// The start of a text, within so many columns. Where hardly any of it fits, there is none.
pub fn cut_to(text: &str, columns: usize) -> String {
    if width(text) <= columns {
        return text.into();
    }
    let mut starts = text.char_indices().rev().map(|(end, _)| text[..end].trim_end());
    let start = starts.find(|start| width(start) < columns).filter(|start| width(start) >= 4);
    start.map_or(String::new(), |start| format!("{start}…"))
}

/// Hangul and Hanja take two columns, and the codes for colour take none.
pub fn width(text: &str) -> usize {
    let mut pieces = text.split('\x1b');
    let first = pieces.next().unwrap_or_default();
    let after_codes = pieces.map(|piece| piece.split_once('m').map_or(piece, |(_, rest)| rest));
    let text = String::from_iter([first].into_iter().chain(after_codes));
    let is_wide = |character: &char| ('\u{2e80}'..='\u{d7a3}').contains(character);
    text.chars().count() + text.chars().filter(is_wide).count()
}

/// A labelled, indented excerpt.
pub fn block(label: &str, text: &str, max_lines: usize) -> String {
    labelled(label, &excerpt(text, max_lines))
}

pub fn labelled(label: &str, text: &str) -> String {
    if text.is_empty() {
        return format!("{label}: (empty)");
    }
    format!("{label}:\n{}", safe_text(indent(text)))
}

pub fn fits(text: &str, max_lines: usize) -> bool {
    let mut lines = text.lines().enumerate();
    lines.all(|(index, line)| index < max_lines && line.len() <= LINE_CHARACTERS)
}

pub fn mebibytes(bytes: u64) -> String {
    format!("{:.1} MiB", bytes as f64 / MIB as f64)
}

pub fn milliseconds(time: Duration) -> String {
    format!("{} ms", time.as_micros().div_ceil(1000))
}

pub fn seconds(time: Duration) -> String {
    format!("{} s", time.as_millis() as f64 / 1000.0)
}

/// With commas between the thousands.
pub fn grouped(number: i64) -> String {
    let digits = number.unsigned_abs().to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    format!("{}{}", if number < 0 { "-" } else { "" }, Vec::from_iter(groups).join(","))
}

#[test]
fn a_text_is_cut_by_its_columns_on_the_screen() {
    assert_eq!(width("\x1b[1;32mAC\x1b[0m 상어"), 7);
    let cuts = [11, 10, 7, 5, 4].map(|columns| cut_to("마법사 상어", columns));
    assert_eq!(cuts, ["마법사 상어", "마법사 상…", "마법사…", "마법…", ""]);
}
