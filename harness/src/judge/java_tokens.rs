//! Splits a Java source into its names and signs.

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

/// The length of the comment, string or character that a text starts with.
fn length_of_prose(text: &str) -> Option<usize> {
    let kinds = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let (opening, closing) = kinds.into_iter().find(|(opening, _)| text.starts_with(opening))?;
    let bytes = text.as_bytes();
    let mut end = opening.len();
    while end < bytes.len() && !bytes[end..].starts_with(closing.as_bytes()) {
        end += if bytes[end] == b'\\' && opening == closing { 2 } else { 1 };
    }
    Some(bytes.len().min(end + closing.len()))
}
