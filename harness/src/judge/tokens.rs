//! Tells the code of a source from its comments and strings. Java, C, C++ and JavaScript write
//! those alike.

/// A name or a sign, outside any string or comment.
pub struct Token<'a> {
    pub text: &'a str,
    pub start: usize,
    /// How many braces and parentheses are open before it.
    pub depth: usize,
}

pub fn is_a_name(word: &str) -> bool {
    word.starts_with(|first: char| first.is_alphabetic() || "_$".contains(first))
}

pub fn tokens(source: &str) -> Vec<Token<'_>> {
    let is_of_a_name = |character: char| character.is_alphanumeric() || "_$".contains(character);
    let mut tokens = Vec::new();
    let (mut start, mut depth) = (0, 0_usize);
    while let Some(first) = source[start..].chars().next() {
        let rest = &source[start..];
        if let Some(length) =
            length_of_prose(rest).or(first.is_whitespace().then_some(first.len_utf8()))
        {
            start += length;
            continue;
        }
        let name = rest.find(|character| !is_of_a_name(character)).unwrap_or(rest.len());
        let text = &rest[..name.max(first.len_utf8())];
        tokens.push(Token { text, start, depth });
        depth = (depth + usize::from("{(".contains(text)))
            .saturating_sub(usize::from("})".contains(text)));
        start += text.len();
    }
    tokens
}

/// Anything that is not ASCII counts, since a wrong encoding turns Hangul into other characters.
pub fn line_with_hangul_in_its_code(source: &str) -> Option<usize> {
    let mut start = 0;
    while let Some(first) = source[start..].chars().next() {
        let (before, rest) = source.split_at(start);
        // C++ may write 1'000.
        let is_in_a_number = first == '\'' && before.ends_with(|last: char| last.is_ascii_digit());
        let length = match length_of_prose(rest) {
            Some(length) if !is_in_a_number => length,
            _ => first.len_utf8(),
        };
        if first != '/' && !rest.as_bytes()[..length].is_ascii() {
            return Some(before.matches('\n').count() + 1);
        }
        start += length;
    }
    None
}

/// The length of the comment, string or character that a text starts with.
fn length_of_prose(text: &str) -> Option<usize> {
    let kinds =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'"), ("`", "`")];
    let (opening, closing) = kinds.into_iter().find(|(opening, _)| text.starts_with(opening))?;
    let bytes = text.as_bytes();
    let mut end = opening.len();
    while end < bytes.len() && !bytes[end..].starts_with(closing.as_bytes()) {
        end += if bytes[end] == b'\\' && opening == closing { 2 } else { 1 };
    }
    Some(bytes.len().min(end + closing.len()))
}

#[test]
fn hangul_counts_anywhere_but_in_a_comment() {
    for (source, line) in [
        ("a; // 가\n/* 나\n\" */ b = 1'000; // 다'", None),
        ("a = '\"'; // 가", None),
        ("a; // 가\nint 나;", Some(2)),
        ("puts(\"http://가\");", Some(1)),
        ("\n\nlog(`//가`)", Some(3)),
    ] {
        assert_eq!(line_with_hangul_in_its_code(source), line, "{source}");
    }
}
