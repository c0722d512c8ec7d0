//! Tells an answer from the explanation under it. A copied page has no mark between the two.

/// What a worked calculation has, and an answer seldom does.
const WORKINGS: [&str; 8] = ["→", "->", "=", "×", "≤", "≥", "⇒", "$"];

pub struct Split {
    pub answer_lines: usize,
    pub is_doubtful: bool,
}

/// An answer's own words tend to appear in the statement or the input.
/// A browser closes a paragraph with a blank line, and in a tight copy nothing else ends in one.
pub fn split(
    lines: &[&str],
    statement: &str,
    input: &str,
    is_closed: bool,
    is_tight: bool,
) -> Split {
    let is_quoted = |line: &str| statement.contains(line.trim()) || input.contains(line.trim());
    // An answer that starts with a Korean sentence gives no sign of where it ends.
    let is_prose = lines.first().is_some_and(|first| is_korean_sentence(first));
    let korean = (1..lines.len())
        .find(|&at| !is_prose && is_korean_sentence(lines[at]) && !is_quoted(lines[at]));
    let is_lead_in = |&at: &usize| {
        let (line, is_after_plain) =
            (lines[at], lines[..at].iter().all(|line| is_numbers(line) || words(line) == 1));
        let is_working = |line: &str| WORKINGS.iter().any(|sign| line.contains(sign));
        let is_sentence = words(line) > 3
            && line.contains(char::is_alphabetic)
            && line.trim_end().ends_with(['.', ':']);
        let is_aside =
            is_korean(line) || is_sentence || (is_working(line) && !is_working(lines[0]));
        is_aside && is_after_plain && !is_korean(lines[0]) && !is_quoted(line)
    };
    let before = korean.unwrap_or(if is_closed { lines.len() } else { 0 });
    let answer_lines = (1..before).find(is_lead_in).or(korean).unwrap_or(lines.len());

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
    line.contains(|own| ('가'..='힣').contains(&own))
}

fn is_korean_sentence(line: &str) -> bool {
    is_korean(line)
        && (words(line) > 4
            || (words(line) > 1 && line.trim_end().ends_with(['.', ':', '다', '!', '?'])))
}
