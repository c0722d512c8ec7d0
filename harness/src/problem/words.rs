//! The name of a file or a folder as words, so that letter case and separators make no difference.

use crate::base::text::composed;

/// `Boj12100_2048(Easy)` has the words boj, 12100, 2048 and easy.
pub struct Words(pub Vec<String>);

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Digit,
    Upper,
    Lower,
    Hangul,
    Separator,
}

impl Words {
    pub fn of(name: &str) -> Self {
        let letters = Vec::from_iter(composed(name).chars());
        let kinds = Vec::from_iter(letters.iter().map(|&letter| kind_of(letter)));
        let mut words: Vec<String> = Vec::new();
        for (index, letter) in letters.into_iter().enumerate() {
            let before = index.checked_sub(1).map_or(Kind::Separator, |before| kinds[before]);
            let starts_a_word = match (before, kinds[index]) {
                (_, Kind::Separator) => continue,
                (Kind::Upper, Kind::Lower) => false,
                (Kind::Upper, Kind::Upper) => kinds.get(index + 1) == Some(&Kind::Lower),
                (before, kind) => before != kind,
            };
            match words.last_mut() {
                Some(word) if !starts_a_word => word.extend(letter.to_lowercase()),
                _ => words.push(letter.to_lowercase().collect()),
            }
        }
        Words(words)
    }

    /// Whether all of these words spell the phrase, however that is spaced.
    pub fn are(&self, phrase: &str) -> bool {
        !self.0.is_empty() && self.0.concat() == Words::of(phrase).0.concat()
    }

    /// Whether some of these words in a row spell the phrase, however that is spaced.
    pub fn spell(&self, phrase: &str) -> bool {
        let phrase = Words::of(phrase).0.concat();
        (0..self.0.len()).any(|start| {
            (start + 1..=self.0.len()).any(|end| self.0[start..end].concat() == phrase)
        })
    }
}

fn kind_of(letter: char) -> Kind {
    match letter {
        _ if letter.is_ascii_digit() => Kind::Digit,
        _ if letter.is_uppercase() => Kind::Upper,
        _ if letter.is_lowercase() => Kind::Lower,
        _ if letter.is_alphabetic() => Kind::Hangul,
        _ => Kind::Separator,
    }
}

#[test]
fn a_phrase_is_spelt_by_whole_words() {
    let words = Words::of("BOJSolution12100_2048(Easy)번");
    assert_eq!(words.0, ["boj", "solution", "12100", "2048", "easy", "번"]);
    assert!(words.spell("2048 (EASY)") && words.spell("bojsolution"));
    assert!(!words.spell("sol") && !words.spell(""));
}
