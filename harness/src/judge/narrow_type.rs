//! C's types that are narrower on this computer than on the judge.

use super::toolchain::has_narrow_long_double;
use super::{Judge, Source};

/// A type that a C or C++ source uses, and that has fewer bits here than on the judge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NarrowType {
    Long,
    LongDouble,
}

impl NarrowType {
    pub fn explanation(self) -> &'static str {
        match self {
            NarrowType::Long => "`long` has 32 bits here and 64 on the judge",
            NarrowType::LongDouble => "`long double` has 64 bits here and 80 on the judge",
        }
    }

    pub(super) fn in_source(judge: &Judge, source: &Source) -> Option<Self> {
        if !source.language.source.starts_with("Main.c") {
            return None;
        }
        let text = &source.text;
        if cfg!(windows) && has_type(text, &["long"]) {
            return Some(NarrowType::Long);
        }
        (has_type(text, &["long", "double"]) && has_narrow_long_double(judge, source.language))
            .then_some(NarrowType::LongDouble)
    }
}

/// Whether C code has a type of exactly these words, the first of which is `long`.
fn has_type(text: &str, wanted: &[&str]) -> bool {
    let code = text.lines().map(|line| line.split("//").next().unwrap_or(line));
    let words: Vec<&str> = code
        .flat_map(|line| {
            line.split(|character: char| !character.is_alphanumeric() && character != '_')
        })
        .filter(|word| !word.is_empty())
        .collect();
    let mut runs =
        words.chunk_by(|&first, &next| first == "long" && ["long", "double"].contains(&next));
    runs.any(|run| run == wanted)
}

#[test]
fn a_plain_long_is_told_from_the_wider_types() {
    for text in ["long long a; unsigned long b;", "vector<long> v;"] {
        assert!(has_type(text, &["long"]) && !has_type(text, &["long", "double"]));
    }
    let wide = "long  long a; long double b; int longest; // too long";
    assert!(!has_type(wide, &["long"]) && has_type(wide, &["long", "double"]));
}
