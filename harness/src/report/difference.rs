//! Shows the first line on which an output departs from the answer.

use super::text::{count, safe_line};
use crate::judge::{Difference, Mismatch};

/// How much of a long line is shown on each side of the difference.
const CONTEXT_BYTES: usize = 32;

pub fn describe(difference: &Difference) -> String {
    let Difference { line_number, other_lines, .. } = *difference;
    let sides = [&difference.expected, &difference.actual].map(Option::as_deref);
    let lines = sides.map(Option::unwrap_or_default);

    let (mut text, parts) = match difference.mismatch {
        Mismatch::Whitespace | Mismatch::LineBreaks => {
            (format!("line {line_number}: only the spacing differs"), lines)
        }
        Mismatch::Token(index) => {
            let tokens = lines.map(|line| {
                let line_end = &line[line.len()..];
                Difference::tokens(line).nth(index).unwrap_or(line_end)
            });
            let [expected, actual] = tokens.map(|token| match token {
                [] => "nothing".into(),
                _ => quote_around(token, common_length(tokens)),
            });
            let place = format!("line {line_number}, token {}", index + 1);
            (format!("{place}: expected {expected}, got {actual}"), tokens)
        }
    };

    if difference.mismatch == Mismatch::Whitespace || parts != lines {
        for (side, label) in ["expected", "got"].into_iter().enumerate() {
            let part_start = parts[side].as_ptr() as usize - lines[side].as_ptr() as usize;
            let shown = match sides[side] {
                Some(line) => quote_around(line, part_start + common_length(parts)),
                None => "no such line".into(),
            };
            text += &format!("\n  {label:8}  {shown}");
        }
    }
    if other_lines > 0 {
        let verb = if other_lines == 1 { "differs" } else { "differ" };
        text += &format!("\n{} {verb}", count(other_lines, "more line"));
    }
    text
}

fn common_length([a, b]: [&[u8]; 2]) -> usize {
    a.iter().zip(b).take_while(|(a, b)| a == b).count()
}

fn quote_around(text: &[u8], focus: usize) -> String {
    let is_inside_character = |index: usize| text.get(index).is_some_and(|byte| byte >> 6 == 0b10);
    let boundary = |index: usize| {
        let mut nearby = (index.saturating_sub(3)..=index).rev();
        nearby.find(|&index| !is_inside_character(index)).unwrap_or(index)
    };
    let start = boundary(focus.saturating_sub(CONTEXT_BYTES));
    let end = boundary(text.len().min(focus + CONTEXT_BYTES));
    let dots = |is_cut| if is_cut { "…" } else { "" };
    format!("{}\"{}\"{}", dots(start > 0), safe_line(&text[start..end]), dots(end < text.len()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::compare;

    fn described(answer: &str, output: impl AsRef<[u8]>) -> String {
        describe(&compare(answer.as_bytes(), output.as_ref(), None).unwrap())
    }

    #[test]
    fn a_lone_token_needs_one_line() {
        assert_eq!(described("7\n", "8\n"), r#"line 1, token 1: expected "7", got "8""#);
        assert_eq!(described("7\n", ""), r#"line 1, token 1: expected "7", got nothing"#);
    }

    #[test]
    fn invisible_characters_are_spelt_out() {
        assert!(described("1 2", "1\t2").ends_with(r#"got       "1\t2""#));
        assert!(described("1", "1\u{a0}\u{200b}\x1b").ends_with(r#""1\u{a0}\u{200b}\u{1b}""#));
        assert!(described("1", b"1\xff").ends_with(r#""1\xff""#));
    }

    #[test]
    fn a_long_line_is_cut_around_the_difference_and_between_characters() {
        let filler = "가나 ".repeat(10_000);
        let text = described(&format!("{filler}1 {filler}"), format!("{filler}2 {filler}\n3\n4"));
        assert!(text.starts_with(r#"line 1, token 10001: expected "1", got "2""#), "{text}");
        assert!(text.contains("가나 2 가나") && !text.contains('\\') && text.len() < 400, "{text}");
        assert!(text.ends_with("2 more lines differ"), "{text}");
    }
}
