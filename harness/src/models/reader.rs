//! Reads an input word by word, and says on which line it leaves the statement.

use crate::base::{bail, Error, Result};
use std::fmt::Display;
use std::ops::RangeInclusive;

const SHOWN_CHARACTERS: usize = 24;

pub struct Reader<'a> {
    words: Box<dyn Iterator<Item = (usize, &'a str)> + 'a>,
    line: usize,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        let numbered =
            |(line, text): (usize, &'a str)| text.split_whitespace().map(move |word| (line, word));
        let words = Box::new((1..).zip(text.lines()).flat_map(numbered));
        Reader { words, line: 1 }
    }

    pub fn number(&mut self, name: &str, bounds: RangeInclusive<usize>) -> Result<usize> {
        let parse = |word: &str| word.parse().ok().filter(|number| bounds.contains(number));
        self.value(name, format_args!("from {} to {}", bounds.start(), bounds.end()), parse)
    }

    pub fn value<T>(
        &mut self,
        name: &str,
        rule: impl Display,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<T> {
        let Some(word) = self.word() else {
            bail!("line {}: the input ends where {name} ({rule}) should follow", self.line);
        };
        let refusal = || format!("{name} is {word:.SHOWN_CHARACTERS$}, but must be {rule}");
        parse(word).ok_or_else(|| self.refuse(refusal()))
    }

    /// An error about the line that was read last.
    pub fn refuse(&self, cause: String) -> Error {
        Error(format!("line {}: {cause}", self.line))
    }

    pub fn finish(mut self) -> Result<()> {
        match self.word() {
            Some(word) => {
                Err(self.refuse(format!("{word:.SHOWN_CHARACTERS$} follows the end of the input")))
            }
            None => Ok(()),
        }
    }

    fn word(&mut self) -> Option<&'a str> {
        let (line, word) = self.words.next()?;
        self.line = line;
        Some(word)
    }
}
