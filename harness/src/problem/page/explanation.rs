//! Tells an answer from the explanation under it. A copied page has no mark between the two.

use std::cell::{Cell, OnceCell};
use std::collections::HashSet;

/// What a worked calculation has, and an answer seldom does.
const WORKINGS: [&str; 8] = ["→", "->", "=", "×", "≤", "≥", "⇒", "$"];

/// A search takes time with a text's length, so a long one gets only so many.
const MAX_SEARCHED_BYTES: usize = 32 << 20;

/// A text that an answer's line may come from.
pub struct Quotable<'a> {
    text: &'a str,
    searched_bytes: Cell<usize>,
    words: OnceCell<HashSet<&'a str>>,
}

impl<'a> Quotable<'a> {
    pub fn new(text: &'a str) -> Self {
        Quotable { text, searched_bytes: Cell::new(0), words: OnceCell::new() }
    }

    /// Whether the text has this line. Once the searches are used up, it is enough that the text
    /// has each of the line's words.
    fn contains(&self, line: &str) -> bool {
        self.searched_bytes.set(self.searched_bytes.get().saturating_add(self.text.len()));
        if self.searched_bytes.get() <= MAX_SEARCHED_BYTES {
            return self.text.contains(line);
        }
        let words = self.words.get_or_init(|| self.text.split_whitespace().collect());
        line.split_whitespace().all(|word| words.contains(word))
    }
}

pub struct Split {
    pub answer_lines: usize,
    pub is_doubtful: bool,
}

/// An answer's own words tend to appear in the statement or the input.
/// A browser closes a paragraph with a blank line, and in a tight copy nothing else ends in one.
pub fn split(
    lines: &[&str],
    statement: &Quotable,
    input: &str,
    is_closed: bool,
    is_tight: bool,
) -> Split {
    let input = Quotable::new(input);
    let is_quoted = |line: &str| statement.contains(line.trim()) || input.contains(line.trim());
    // An answer that starts with a Korean sentence gives no sign of where it ends.
    let is_prose = lines.first().is_some_and(|first| is_korean_sentence(first));
    let korean = (1..lines.len())
        .find(|&at| !is_prose && is_korean_sentence(lines[at]) && !is_quoted(lines[at]));
    let is_working = |line: &str| WORKINGS.iter().any(|sign| line.contains(sign));
    let starts_with_working = lines.first().is_some_and(|first| is_working(first));
    let is_lead_in = |&at: &usize| {
        let line = lines[at];
        let is_sentence = words(line) > 3
            && line.contains(char::is_alphabetic)
            && line.trim_end().ends_with(['.', ':']);
        (is_korean(line) || is_sentence || (is_working(line) && !starts_with_working))
            && !is_quoted(line)
    };
    let before = korean.unwrap_or(if is_closed { lines.len() } else { 0 });
    // A lead-in follows plain lines, of an answer that is not Korean itself.
    let plain = lines.iter().take_while(|line| is_numbers(line) || words(line) == 1).count();
    let plain = if lines.first().is_some_and(|first| is_korean(first)) { 0 } else { plain };
    let answer_lines =
        (1..before.min(plain + 1)).find(is_lead_in).or(korean).unwrap_or(lines.len());

    let answer: Vec<&str> =
        lines[..answer_lines].iter().copied().filter(|line| !line.trim().is_empty()).collect();
    let is_cut = answer_lines < lines.len();
    let follows_a_paragraph =
        if is_cut { lines[answer_lines - 1].trim().is_empty() } else { is_closed };
    let changes_kind = answer.first().zip(answer.last()).is_some_and(|(first, last)| {
        let is_foreign =
            (is_numbers(first) && !is_numbers(last)) || (!is_korean(first) && is_korean(last));
        (is_foreign || (words(first) == 1 && words(last) > 3 && !is_numbers(last)))
            && !statement.contains(last.trim())
    });
    Split {
        answer_lines,
        is_doubtful: answer.len() > 1 && (changes_kind || (follows_a_paragraph && is_tight)),
    }
}

fn words(line: &str) -> usize {
    line.split_whitespace().count()
}

fn is_numbers(line: &str) -> bool {
    line.split_whitespace().all(|word| word.parse::<f64>().is_ok())
}

fn is_korean(line: &str) -> bool {
    line.contains(|character| ('가'..='힣').contains(&character))
}

fn is_korean_sentence(line: &str) -> bool {
    is_korean(line)
        && (words(line) > 4
            || (words(line) > 1 && line.trim_end().ends_with(['.', ':', '다', '!', '?'])))
}

#[test]
fn a_korean_sentence_is_long_or_has_an_ending() {
    for sentence in ["가 나 라 마 바", "답은 3이다", "다음과 같다:"] {
        assert!(is_korean_sentence(sentence), "{sentence}");
    }
    for answer in ["가 나 라 마", "없다.", "a b c d e."] {
        assert!(!is_korean_sentence(answer), "{answer}");
    }
}
