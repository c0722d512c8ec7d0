//! Turns a Java source as a project keeps it into the text that the judge takes: with no package,
//! and with its class called `Main`. Strings, comments and line numbers stay as they are.

use crate::base::{bail, Result};
use std::ops::Range;

const MAIN: &str = "Main";

/// How the submitted text differs from the file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Adaptation {
    pub has_lost_its_package: bool,
    pub is_renamed: bool,
}

/// A name or a sign, outside any string or comment.
struct Token<'a> {
    text: &'a str,
    start: usize,
    /// How many braces are open before it.
    depth: usize,
}

/// There is none where the source can be submitted as it is.
pub(super) fn adapted(source: &str) -> Result<Option<(String, Adaptation)>> {
    let tokens = tokens(source);
    let words = Vec::from_iter(tokens.iter().map(|token| token.text));
    let package = match &words[statement_at(&words, 0)] {
        ["package", name @ .., _] => name,
        _ => &[],
    };
    let class = main_class(&tokens).unwrap_or(MAIN);
    if class != MAIN && words.contains(&MAIN) {
        bail!("its class {class} must be called Main on the judge, but it has a Main already; rename that one");
    }

    let mut kept = words.clone();
    if !package.is_empty() {
        kept[statement_at(&words, 0)].fill("");
    }
    let qualifier = [package, &["."]].concat();
    for index in (1..words.len()).filter(|&index| words[index] == class) {
        if !package.is_empty() && words[..index].ends_with(&qualifier) {
            let start = index - qualifier.len();
            // Nothing can be imported from a class in no package, and the class needs no import.
            let import = (start.saturating_sub(2)..start).find(|&before| words[before] == "import");
            kept[index] = MAIN;
            kept[import.map_or(start..index, |import| statement_at(&words, import))].fill("");
        } else if words[index - 1] == "." && class != MAIN && !kept[index].is_empty() {
            bail!("its class {class} must be called Main on the judge, but .{class} names something else too; rename the class");
        } else if !kept[index].is_empty() {
            kept[index] = MAIN;
        }
    }
    let adaptation =
        Adaptation { has_lost_its_package: !package.is_empty(), is_renamed: class != MAIN };
    Ok((kept != words).then(|| (rewritten(source, &tokens, &kept), adaptation)))
}

/// The tokens from one up to the next semicolon.
fn statement_at(words: &[&str], start: usize) -> Range<usize> {
    let semicolon = words[start..].iter().position(|&word| word == ";");
    start..start + semicolon.map_or(0, |length| length + 1)
}

/// The class that the file runs: the public one, or else one with a method `main`.
fn main_class<'a>(tokens: &[Token<'a>]) -> Option<&'a str> {
    let (mut public, mut with_main) = (None, Vec::new());
    let (mut class, mut is_public) = ("", false);
    for pair in tokens.windows(2) {
        match (pair[0].depth, pair[0].text, pair[1].text) {
            (0, "public", _) => is_public = true,
            (0, "class" | "interface" | "enum", name) => {
                class = name;
                public = public.or(std::mem::take(&mut is_public).then_some(name));
            }
            (1, "void", "main") => with_main.push(class),
            _ => {}
        }
    }
    public.or(with_main.iter().copied().find(|&class| class == MAIN)).or(with_main.first().copied())
}

fn rewritten(source: &str, tokens: &[Token], words: &[&str]) -> String {
    let mut text = String::new();
    let (mut end, mut follows_a_drop) = (0, false);
    for (token, word) in tokens.iter().zip(words) {
        let gap = &source[end..token.start];
        // The spaces within a dropped statement go with it.
        let is_dropped = std::mem::replace(&mut follows_a_drop, word.is_empty()) && word.is_empty();
        text += if is_dropped && gap.trim_matches(' ').is_empty() { "" } else { gap };
        text += word;
        end = token.start + token.text.len();
    }
    text + &source[end..]
}

fn tokens(source: &str) -> Vec<Token<'_>> {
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
        depth = (depth + usize::from(text == "{")).saturating_sub(usize::from(text == "}"));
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

#[cfg(test)]
mod tests {
    use super::adapted;

    fn text(source: &str) -> String {
        adapted(source)
            .map_or_else(|fault| fault.0, |adapted| adapted.map_or("same".into(), |(text, _)| text))
    }

    #[test]
    fn only_code_is_changed_and_every_line_stays() {
        let source = "// package a;\r\npackage boj.gold;\r\nimport boj.gold.상어_1.Node;\r\npublic class 상어_1 { /* 상어_1 */\n\
            상어_1() { f(\"\\\"상어_1\", '\"', new 상어_1(), boj.gold.상어_1.x, 상어_12); } }";
        let submitted = "// package a;\r\n\r\n\r\npublic class Main { /* 상어_1 */\n\
            Main() { f(\"\\\"상어_1\", '\"', new Main(), Main.x, 상어_12); } }";
        assert_eq!(text(source), submitted);
    }

    #[test]
    fn the_class_that_runs_becomes_main() {
        assert_eq!(
            text("class A {} class B { void main() {} }"),
            "class A {} class Main { void main() {} }"
        );
        assert_eq!(text("package a; class Main {}"), " class Main {}");
        assert_eq!(text("class A { void main() {} } class Main { void main() {} }"), "same");
    }

    #[test]
    fn what_cannot_be_renamed_safely_is_refused_and_nothing_panics() {
        assert!(text("public class A { class Main {} }").contains("has a Main already"));
        assert!(text("public class sort { void f() { Arrays.sort(a); } }").contains(".sort names"));
        for broken in ["", "package", "package;", "package a", "\"\\", "/*", "}}", "public class"] {
            assert!(adapted(broken).is_ok(), "{broken}");
        }
    }
}
