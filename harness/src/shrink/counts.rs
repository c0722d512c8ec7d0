//! Guesses which numbers are counts, and which lists they count.

use super::text::{Text, Word};
use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

/// A count is among the first words of its line, and its lists are in the next few runs of lines.
pub const HEAD_WORDS: usize = 6;
pub const NEARBY_RUNS: usize = 5;

/// A number, with the lists that are as long as it says or one shorter.
pub struct Count {
    /// Where the number stands: its index among the words, its line and its column.
    pub index: usize,
    pub line: usize,
    pub column: usize,
    pub value: usize,
    /// The end of its test case, or of the text.
    pub end: usize,
    pub lists: Vec<List>,
}

#[derive(Clone, PartialEq)]
pub struct List {
    pub lines: Range<usize>,
    pub unit: Unit,
    pub items: usize,
    /// The lines change their shape at both of its ends, which makes it a likelier list.
    pub is_likely: bool,
}

#[derive(Clone, PartialEq)]
pub enum Unit {
    /// So many lines make an item. A longer block repeats the list, as two matrices do.
    Lines { each: usize },
    /// These lines are the items. They start with one word, such as a type of query, and lie
    /// among others.
    Tagged(Arc<[usize]>),
    /// On every line of the right width, so many words make an item.
    Words { first: usize, each: usize },
    /// In every word of the right length, a character is an item.
    Characters,
    /// In a word such as `[1,2,3]`, commas part the items.
    Commas,
}

pub fn find_counts(text: &Text, edges: &[usize], most: usize) -> Vec<Count> {
    let is_head = |&line: &usize| {
        let counts_own_line = text.line(line)[0].natural() == Some(text.line(line).len() - 1);
        line <= 1 || text.is_boundary(line) || text.is_boundary(line + 1) || counts_own_line
    };
    let mut heads: BTreeSet<usize> = (0..text.height()).filter(is_head).take(most).collect();
    // Where each line is a test case of its own, no line can hold the count of a list below it.
    let long_cases = edges.windows(2).filter(|pair| pair[0] + 1 < pair[1]);
    heads.extend(long_cases.map(|pair| pair[0]).take(most));

    let mut counts = Vec::new();
    while let Some(line) = heads.pop_first().filter(|_| counts.len() < most) {
        let later_edge = edges.iter().find(|&&edge| edge > line && line > 0);
        let end = later_edge.copied().unwrap_or(text.height());
        let width = text.line(line).len();
        for word in &text.line(line)[..if width > HEAD_WORDS { 1 } else { width }] {
            let Some(value) = word.natural().filter(|&value| value > 0) else { continue };
            let index = word.index();
            let column = word.column();
            let up_to =
                |end| Count { index, line, column, value, end, lists: Vec::new() }.with_lists(text);
            let mut count = up_to(end);
            // The cases may be a wrong guess, which ends one within the list that follows a board.
            if width == 1 && !count.is_likely() && end < text.height() {
                count = Some(up_to(text.height())).filter(Count::is_likely).unwrap_or(count);
            }
            // Another count may follow a list without any change of shape.
            let block = count.lists.iter().find(|list| matches!(list.unit, Unit::Lines { .. }));
            heads.extend(block.map(|list| list.lines.end).filter(|&next| next < count.end));
            counts.extend((line == 0 || !count.lists.is_empty()).then_some(count));
        }
    }
    counts
}

impl Count {
    fn with_lists(mut self, text: &Text) -> Self {
        let below = self.line + 1..self.end;
        let mut runs: Vec<_> = text.runs(below.clone()).take(NEARBY_RUNS).collect();
        runs.push(below);
        let parts: Vec<_> = runs.iter().flat_map(|run| self.parts(text, run)).flatten().collect();
        for items in [self.value, self.value - 1].into_iter().filter(|&items| items > 0) {
            let blocks = self.blocks(text, &runs, &parts, items);
            for list in blocks.into_iter().chain(self.rows(&[&parts[..], &runs].concat(), items)) {
                let list =
                    list.narrowed(text, self.index).filter(|list| !self.lists.contains(list));
                self.lists.extend(list);
            }
        }
        self.lists.sort_by_key(|list| !list.is_likely);
        self
    }

    /// Lines of one shape are two lists, if two numbers on the count's line add up to them.
    /// The first of the two lists may be one item shorter than its number says.
    fn parts(&self, text: &Text, run: &Range<usize>) -> Option<[Range<usize>; 2]> {
        let head = text.line(self.line).iter().take(HEAD_WORDS).filter_map(Word::natural);
        let mut pairs = head
            .clone()
            .zip(1..)
            .flat_map(|(first, later)| head.clone().skip(later).map(move |second| (first, second)));
        let seam = pairs.find_map(|(first, second)| {
            let lines = run.len().checked_sub(second)?;
            (lines > 0 && second > 0 && (lines == first || lines + 1 == first))
                .then_some(run.start + lines)
        })?;
        Some([run.start..seam, seam..run.end])
    }

    /// The lists of lines that may be this count's.
    fn blocks(
        &self,
        text: &Text,
        runs: &[Range<usize>],
        parts: &[Range<usize>],
        items: usize,
    ) -> Vec<List> {
        let next = self.line + 1;
        let end = self.end;
        let is_edge = |line| line == next || line == end || text.is_boundary(line);
        let block =
            |lines, each, is_likely| List { lines, unit: Unit::Lines { each }, items, is_likely };

        let fitting = parts.iter().filter(|part| part.len() == items);
        let mut lists: Vec<List> = fitting.map(|part| block(part.clone(), 1, true)).collect();
        let starts = runs.iter().map(|run| run.start).chain(end.checked_sub(items));
        for start in starts.filter(|&start| start >= next && start + items <= end) {
            if start == next || is_edge(start + items) {
                let lines = start..start + items;
                lists.push(block(lines, 1, is_edge(start) && is_edge(start + items)));
            }
        }
        let is_whole = items == self.value;
        for run in runs.iter().filter(|run| run.len() > items) {
            // A line such as a start and a goal may look like the list after it.
            if is_whole && run.len() == items + 1 {
                lists.push(block(run.start + 1..run.end, 1, true));
            }
            if self.parts(text, run).is_some() {
                let has_first_tag =
                    |&line: &usize| text.line(line)[0].text == text.line(run.start)[0].text;
                let (some, others): (Vec<_>, Vec<_>) = run.clone().partition(has_first_tag);
                for tagged in [some, others].into_iter().filter(|lines| lines.len() == items) {
                    let unit = Unit::Tagged(tagged.into());
                    lists.push(List { unit, ..block(run.clone(), 1, true) });
                }
            }
            let is_another_counts =
                text.line(self.line).iter().any(|word| word.natural() == Some(run.len()));
            if is_whole && items > 1 && run.len() % items == 0 && !is_another_counts {
                lists.extend([1, run.len() / items].map(|each| block(run.clone(), each, true)));
            }
        }
        lists
    }

    /// The lists of words or characters that may be this count's.
    fn rows(&self, runs: &[Range<usize>], items: usize) -> Vec<List> {
        let same = self.line;
        let next = self.line + 1;
        let mut lists = Vec::new();
        let mut offer = |lines, unit| lists.push(List { lines, unit, items, is_likely: true });
        // A pair of lines may be two lists that are equally long by chance.
        let pairs = runs.iter().filter(|run| run.len() == 2);
        let halves = pairs.flat_map(|run| [run.start..run.start + 1, run.start + 1..run.end]);
        for lines in runs.iter().cloned().chain(halves) {
            offer(lines.clone(), Unit::Words { first: 0, each: 1 });
            offer(lines.clone(), Unit::Characters);
            offer(lines.clone(), Unit::Commas);
            if lines.len() == 1 && items > 1 {
                offer(lines, Unit::Words { first: 0, each: 2 });
            }
        }
        let first = self.column + 1;
        for (first, each) in [(first, 1), (first + 1, 1), (first, 2)] {
            offer(same..next, Unit::Words { first, each });
        }
        offer(same..next, Unit::Characters);
        lists
    }

    pub fn is_likely(&self) -> bool {
        self.lists.iter().any(|list| list.is_likely && list.items == self.value)
    }
}

/// Sets of lists that may share a count: all that can at once, then each, then each pair.
pub fn list_sets<'a>(lists: impl Iterator<Item = &'a List>) -> Vec<Vec<List>> {
    let lists: Vec<List> = lists.cloned().collect();
    let (mut all, mut pairs): (Vec<List>, _) = (Vec::new(), Vec::new());
    for (index, list) in lists.iter().enumerate() {
        if list.is_likely && all.iter().all(|other| other.may_join(list)) {
            all.push(list.clone());
        }
        let partners = lists[..index].iter().filter(|other| other.may_join(list));
        pairs.extend(partners.map(|other| vec![other.clone(), list.clone()]));
    }
    let singles = lists.iter().map(|list| vec![list.clone()]);
    (all.len() > 1).then_some(all).into_iter().chain(singles).chain(pairs).collect()
}

impl List {
    /// The item that a word belongs to. A string holds all of its items, and gives the first.
    pub fn item_of(&self, text: &Text, word: &Word) -> Option<usize> {
        if !self.lines.contains(&word.line()) {
            return None;
        }
        match self.unit {
            Unit::Lines { each } => Some((word.line() - self.lines.start) / each % self.items),
            Unit::Tagged(ref lines) => lines.binary_search(&word.line()).ok(),
            Unit::Words { first, each } => {
                let length = text.line(word.line()).len().checked_sub(first)?;
                (length == self.items.saturating_mul(each))
                    .then_some(word.column().checked_sub(first)? / each)
            }
            Unit::Characters => (self.items > 1
                && word.text.len() >= self.items
                && word.text.chars().count() == self.items)
                .then_some(0),
            Unit::Commas => {
                (self.items > 1 && word.text.split(',').count() == self.items).then_some(0)
            }
        }
    }

    /// Without the lines at its ends that hold none of its items, if any line does.
    fn narrowed(self, text: &Text, counter: usize) -> Option<List> {
        let holds = |&line: &usize| {
            // A list of words runs to the end of its line, but a string may stand anywhere on one.
            let mut words = text.line(line).iter().rev().take(HEAD_WORDS);
            words.any(|word| word.index() > counter && self.item_of(text, word).is_some())
        };
        let lines = self.lines.clone().find(holds)?..self.lines.clone().rfind(holds)? + 1;
        Some(List { lines, ..self })
    }

    /// Lists share a count if they lie apart, or cross as a grid's rows and columns do.
    fn may_join(&self, other: &List) -> bool {
        let is_block = |list: &List| matches!(list.unit, Unit::Lines { .. });
        let is_apart = self.lines.end <= other.lines.start || other.lines.end <= self.lines.start;
        is_apart || (is_block(self) != is_block(other) && self.items == other.items)
    }
}
