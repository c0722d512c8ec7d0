//! Longer copies of a text: with more items in its counted lists, or other symbols on its board.
//!
//! Here the count 3 is that of the rows. Two more go in after the second, with each filling:
//!
//! ```text
//! 3 3       5 3       5 3       5 3       5 3
//! # # #     # # #     # # #     # # #     # # #
//! # S #     # S #     # S #     # S #     # S #
//! # G #     # G #     # S #     . . .     # . #
//!           # # #     # S #     . . .     # . #
//!           # G #     # G #     # G #     # G #
//! before    Round     Copy      Plain     Framed
//! ```
//!
//! If only one `S` is legal and the rim must be `#`, the validator refuses `Copy` and `Plain`.

use super::raise::MODEST_BYTES;
use crate::shrink::{Count, Guesses, List, Text, Unit};
use std::cmp::Reverse;
use std::ops::Range;

/// How many counts, and how many sets of lists for each, are looked at.
pub const EFFORT: usize = 10;

#[derive(Clone, Copy)]
pub enum Filling<'a> {
    /// Copies of all the items in turn.
    Round,
    /// Copies of the item before.
    Copy,
    /// One symbol throughout.
    Plain(&'a str),
    /// The same, but the board's rim is copied.
    Framed(&'a str),
}

/// Where new rows, columns or records go, and what they hold.
pub struct Insertion<'a> {
    pub text: &'a Text<'a>,
    pub count: &'a Count,
    pub lists: &'a [List],
    pub after: usize,
    pub filling: Filling<'a>,
}

/// The cells of a row, and the text between two of them. The cells are its words, or the characters
/// of its only word.
fn cells(row: &str) -> (Vec<&str>, &'static str) {
    match row.contains(' ') {
        true => (row.split(' ').collect(), " "),
        false => (row.split_inclusive(|_| true).collect(), ""),
    }
}

impl Insertion<'_> {
    /// The text with so many more items, unless it would be too long.
    pub fn of(&self, more: usize) -> Option<String> {
        let mut room = MODEST_BYTES;
        let lines = (0..self.text.height()).map(|line| {
            let widened = self.widened(line, more);
            room = room.checked_sub(widened.len())?;
            Some(widened)
        });
        let mut lines: Vec<String> = lines.collect::<Option<_>>()?;
        let mut lists = Vec::from_iter(self.lists);
        lists.sort_by_key(|list| Reverse(list.lines.start));
        for list in lists {
            let Unit::Lines { each } = list.unit else { continue };
            let block = &lines[list.lines.clone()];
            room = room.checked_sub(block.concat().len().saturating_mul(more) / list.items)?;
            let items = Vec::from_iter(block.chunks(each).map(|item| item.join("\n")));
            let plain = self.plain_row(&items[self.after.min(list.items - 1)]);
            let longer = items.chunks(list.items).flat_map(|item| {
                self.lengthened(item.iter().map(String::as_str).collect(), more, plain.as_deref())
            });
            let longer = Vec::from_iter(longer).join("\n");
            lines.splice(list.lines.clone(), [longer]);
        }
        Some(lines.join("\n") + "\n")
    }

    fn widened(&self, line: usize, more: usize) -> String {
        let count = (self.count.value + more).to_string();
        let old_words = self.text.line(line);
        let mut words = Vec::from_iter(old_words.iter().map(|word| {
            if word.index() == self.count.index {
                &count
            } else {
                word.text
            }
        }));
        let last = &old_words[old_words.len() - 1];
        let mut lists = self.lists.iter().filter(|list| list.item_of(self.text, last).is_some());
        let tail = lists.find_map(|list| {
            let is_rim = line == list.lines.start || line + 1 == list.lines.end;
            let plain = match self.filling {
                Filling::Plain(symbol) => Some(symbol),
                Filling::Framed(symbol) if !is_rim => Some(symbol),
                _ => None,
            };
            let (items, gap): (Vec<String>, _) = match list.unit {
                Unit::Words { first, each } => {
                    (words.split_off(first).chunks(each).map(|item| item.join(" ")).collect(), " ")
                }
                Unit::Characters => (words.pop()?.chars().map(Into::into).collect(), ""),
                _ => return None,
            };
            Some(self.lengthened(items.iter().map(String::as_str).collect(), more, plain).join(gap))
        });
        words.extend(tail.as_deref());
        words.join(" ")
    }

    fn plain_row(&self, row: &str) -> Option<String> {
        let (mut cells, gap) = cells(row);
        let (symbol, inner) = match self.filling {
            Filling::Plain(symbol) => (symbol, 0..cells.len()),
            Filling::Framed(symbol) => (symbol, 1..cells.len().saturating_sub(1)),
            Filling::Round | Filling::Copy => return None,
        };
        cells.get_mut(inner)?.fill(symbol);
        Some(cells.join(gap))
    }

    fn lengthened<'b>(
        &self,
        items: Vec<&'b str>,
        more: usize,
        plain: Option<&'b str>,
    ) -> Vec<&'b str> {
        let after = self.after.min(items.len() - 1);
        let stride = usize::from(matches!(self.filling, Filling::Round));
        let new =
            (1..=more).map(|nth| plain.unwrap_or(items[(after + nth * stride) % items.len()]));
        [&items[..=after], &Vec::from_iter(new), &items[after + 1..]].concat()
    }
}

/// The first block of lines that has a count for its rows and one for its columns.
pub struct Board<'a> {
    lines: Vec<&'a str>,
    rows: Range<usize>,
    gap: &'static str,
    pub width: usize,
    pub cells: Vec<&'a str>,
}

impl<'a> Board<'a> {
    pub fn find(input: &'a str) -> Option<Self> {
        let text = Guesses::new(input);
        let counts = text.counts(EFFORT);
        let lists = || {
            counts
                .iter()
                .flat_map(|count| count.lists.iter().filter(|list| list.items == count.value))
        };
        let has_columns = |rows: &&List| {
            lists().any(|list| {
                matches!(list.unit, Unit::Words { first: 0, each: 1 } | Unit::Characters)
                    && list.items > 1
                    && list.lines.contains(&rows.lines.start)
                    && list.lines.end >= rows.lines.end
            })
        };
        let blocks = lists().filter(|list| list.unit == Unit::Lines { each: 1 } && list.items > 1);
        let rows = blocks
            .filter(has_columns)
            .min_by_key(|list| (list.lines.start, Reverse(list.lines.end)))?
            .lines
            .clone();
        let lines = Vec::from_iter(input.lines());
        let (first, gap) = cells(lines[rows.start]);
        let cells = Vec::from_iter(lines[rows.clone()].iter().flat_map(|row| cells(row).0));
        let is_even = !first.is_empty() && cells.len() == first.len() * rows.len();
        is_even.then_some(Board { lines, rows, gap, width: first.len(), cells })
    }

    pub fn is_rim(&self, cell: usize) -> bool {
        let column = cell % self.width;
        cell < self.width
            || cell + self.width >= self.cells.len()
            || column == 0
            || column + 1 == self.width
    }

    pub fn distance(&self, from: usize, to: usize) -> usize {
        (from / self.width).abs_diff(to / self.width)
            + (from % self.width).abs_diff(to % self.width)
    }

    /// The whole text, with a symbol in these cells.
    pub fn with(&self, symbol: &str, places: &[usize]) -> String {
        let mut cells = self.cells.clone();
        places.iter().for_each(|&place| cells[place] = symbol);
        let rows = Vec::from_iter(cells.chunks(self.width).map(|row| row.join(self.gap)));
        let rows = rows.join("\n");
        let lines = &self.lines;
        [&lines[..self.rows.start], &[&rows], &lines[self.rows.end..]].concat().join("\n") + "\n"
    }
}
