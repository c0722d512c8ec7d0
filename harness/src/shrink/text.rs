//! An input as lines of words, from which changed copies are made.

use std::borrow::Cow;
use std::ops::Range;

pub struct Text<'a> {
    pub words: Vec<Word<'a>>,
    /// Where each line starts among the words, and then where the last one ends.
    starts: Vec<usize>,
}

/// Kept small, since an input may have millions.
pub struct Word<'a> {
    pub text: &'a str,
    index: u32,
    line: u32,
    column: u32,
}

/// What becomes of a word, where `None` drops it.
pub type Fate<'a> = Option<Cow<'a, str>>;

impl<'a> Word<'a> {
    pub fn index(&self) -> usize {
        self.index as usize
    }

    pub fn line(&self) -> usize {
        self.line as usize
    }

    pub fn column(&self) -> usize {
        self.column as usize
    }

    /// Only a plainly written integer has a value: `007` is a string.
    pub fn value(&self) -> Option<i64> {
        let is_plain =
            self.text == "0" || !self.text.trim_start_matches('-').starts_with(['0', '+']);
        if is_plain {
            self.text.parse().ok()
        } else {
            None
        }
    }

    pub fn kept(&self) -> Fate<'a> {
        Some(self.text.into())
    }

    pub fn natural(&self) -> Option<usize> {
        self.value()?.try_into().ok()
    }

    /// The word as a count of so many items fewer.
    pub fn less(&self, items: usize) -> Fate<'a> {
        Some(self.natural()?.saturating_sub(items).to_string().into())
    }
}

impl<'a> Text<'a> {
    /// Splits at single spaces, so that any other spacing survives in the copies.
    pub fn new(input: &'a str) -> Self {
        let mut words = Vec::new();
        let mut starts = vec![0];
        for (line, content) in (0..).zip(input.lines()) {
            for (column, text) in (0..).zip(content.split(' ')) {
                words.push(Word { text, index: words.len() as u32, line, column });
            }
            starts.push(words.len());
        }
        Text { words, starts }
    }

    pub fn height(&self) -> usize {
        self.starts.len() - 1
    }

    /// A line has at least one word, which may be empty. Past the end there are none.
    pub fn line(&self, line: usize) -> &[Word<'a>] {
        self.starts.get(line..line + 2).map_or(&[], |ends| &self.words[ends[0]..ends[1]])
    }

    /// Whether the lines' shape changes just before this one.
    pub fn is_boundary(&self, line: usize) -> bool {
        let is_number =
            |word: &Word| word.text.starts_with(|character| matches!(character, '-' | '0'..='9'));
        let shape = |words: &[Word]| (words.len(), words.first().is_some_and(is_number));
        line == 0 || shape(self.line(line - 1)) != shape(self.line(line))
    }

    /// Cuts some lines into runs of one shape.
    pub fn runs(&self, lines: Range<usize>) -> impl Iterator<Item = Range<usize>> + '_ {
        let mut start = lines.start;
        let ends =
            (start + 1..=lines.end).filter(move |&end| end == lines.end || self.is_boundary(end));
        ends.map(move |end| std::mem::replace(&mut start, end)..end)
    }

    /// A line goes with the last of its words.
    pub fn rewrite(&self, mut fate: impl FnMut(&Word<'a>) -> Fate<'a>) -> String {
        let mut copy = String::new();
        for line in 0..self.height() {
            let start = copy.len();
            for word in self.line(line).iter().filter_map(&mut fate) {
                copy += &word;
                copy.push(' ');
            }
            if copy.len() > start {
                copy.pop();
                copy.push('\n');
            }
        }
        copy
    }
}
