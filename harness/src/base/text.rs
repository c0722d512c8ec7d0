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

/// The part of stderr that tells why a program died: the error's own line, and what is near it.
pub fn last_words(stderr: &[u8]) -> String {
    let stderr = String::from_utf8_lossy(stderr);
    let lines: Vec<&str> = stderr.lines().filter(|line| !is_noise(line)).collect();
    let opens_a_report =
        |line: &&str| line.contains("panicked at") || line.starts_with("Exception in thread");
    let the_end = lines.len().saturating_sub(STDERR_LINES);
    let start = if let Some(report) = lines.iter().rposition(opens_a_report) {
        report
    } else if let Some(error) = lines.iter().rposition(|line| exception_name(line).is_some()) {
        // node.js quotes the source on the three lines above the error.
        the_end.min(error.saturating_sub(3))
    } else {
        the_end
    };
    excerpt(&lines[start..].join("\n"), STDERR_LINES)
}

/// The name in a line such as `IndexError: list index out of range`.
pub fn exception_name(line: &str) -> Option<&str> {
    let head = line.split([':', ' ']).next()?;
    (head.ends_with("Error") || head.ends_with("Exception")).then_some(head)
}

fn is_noise(line: &str) -> bool {
    let is_frame_of_node = line.starts_with("    at ") && line.contains("node:");
    line.trim().is_empty()
        || line.contains("RUST_BACKTRACE=1")
        || line.starts_with("Node.js v")
        || is_frame_of_node
}

/// Without spaces at the ends of lines or blank lines at the end, and with a last newline.
pub fn tidy(text: &str) -> String {
    text.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// Like `tidy`, and with one plain space for each run of tabs, no-break spaces and the like.
pub fn with_single_spaces(text: &str) -> String {
    let mut spaced = String::new();
    for line in text.trim_end().lines() {
        spaced = spaced + &Vec::from_iter(line.split_whitespace()).join(" ") + "\n";
    }
    spaced
}

/// Joins Hangul's letters into syllables, which macOS may store apart (NFD).
pub fn composed(text: &str) -> String {
    const FIRST_SYLLABLE: u32 = 0xac00;
    const FINALS: u32 = 28;
    let mut whole = String::with_capacity(text.len());
    for letter in text.chars() {
        let last = whole.chars().next_back().map_or(0, u32::from);
        let syllable = match (last, u32::from(letter)) {
            (0x1100..=0x1112, vowel @ 0x1161..=0x1175) => {
                char::from_u32(FIRST_SYLLABLE + ((last - 0x1100) * 21 + vowel - 0x1161) * FINALS)
            }
            (FIRST_SYLLABLE..=0xd7a3, end @ 0x11a8..=0x11c2)
                if (last - FIRST_SYLLABLE) % FINALS == 0 =>
            {
                char::from_u32(last + end - 0x11a7)
            }
            _ => None,
        };
        if syllable.is_some() {
            whole.pop();
        }
        whole.push(syllable.unwrap_or(letter));
    }
    whole
}

#[test]
fn hangul_that_is_stored_as_letters_becomes_syllables() {
    assert_eq!(composed("\u{1109}\u{1175}\u{1100}\u{1161}\u{11ab} 제한 a"), "시간 제한 a");
}

#[test]
fn the_errors_own_line_is_never_cut_off() {
    let frames = "    at load (node:internal/a:1)\n".repeat(9);
    let node = format!("a.js:1\nlet;;)\n     ^\n\nSyntaxError: bad\n{frames}\nNode.js v20");
    assert_eq!(last_words(node.as_bytes()), "a.js:1\nlet;;)\n     ^\nSyntaxError: bad");
    let more = "    at f (a.js:2)\n".repeat(20);
    for error in ["RangeError: deep", "Exception in thread \"main\" E", "panicked at a.rs"] {
        let stderr = format!("{}{error}\n{more}", "debug\n".repeat(20));
        assert!(last_words(stderr.as_bytes()).contains(error), "{error}");
    }
    assert_eq!(last_words(more.as_bytes()).lines().count(), STDERR_LINES);
}
