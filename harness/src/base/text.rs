//! Helps to word a message, and keeps it short however much another program printed.

pub const LINE_CHARACTERS: usize = 160;
const STDERR_LINES: usize = 8;

/// "1 case", "2 cases".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn indent(text: &str) -> String {
    let lines = text.lines().map(|line| format!("  {line}"));
    lines.collect::<Vec<_>>().join("\n")
}

/// A message's fault and its cause, without the advice.
pub fn gist(message: &str) -> String {
    message.lines().take(2).collect::<Vec<_>>().join("\n")
}

pub fn excerpt(text: &str, max_lines: usize) -> String {
    clipped(text, max_lines, LINE_CHARACTERS)
}

pub fn clipped(text: &str, max_lines: usize, max_characters: usize) -> String {
    let clip = |line: &str| match line.char_indices().nth(max_characters) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.into(),
    };
    let mut lines: Vec<String> = text.lines().take(max_lines).map(clip).collect();
    match text.lines().count() - lines.len() {
        0 => {}
        hidden => lines.push(format!("… and {}", count(hidden, "more line"))),
    }
    lines.join("\n")
}

/// The part of stderr that tells why a program died: a panic's text, or else the end.
pub fn last_words(stderr: &[u8]) -> String {
    let stderr = String::from_utf8_lossy(stderr);
    let is_useful = |line: &&str| !line.trim().is_empty() && !line.contains("RUST_BACKTRACE=1");
    let lines: Vec<&str> = stderr.lines().filter(is_useful).collect();
    let is_panic =
        |line: &&str| line.contains("panicked at") || line.starts_with("Exception in thread");
    let start =
        lines.iter().rposition(is_panic).unwrap_or(lines.len().saturating_sub(STDERR_LINES));
    excerpt(&lines[start..].join("\n"), STDERR_LINES)
}

/// Without spaces at the ends of lines or blank lines at the end, and with a last newline.
pub fn tidy(text: &str) -> String {
    text.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}
