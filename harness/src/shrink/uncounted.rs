//! Drops what nothing counts: from inputs that run to their end or to a last marker, and from
//! strings of no stated length.

use super::counts::HEAD_WORDS;
use super::guesses::Guesses;
use super::lists::without_characters;
use super::text::{Text, Word};
use super::{cuts, reduction, Reduction};
use std::cmp::Reverse;

pub fn drop_uncounted<'a>(text: &'a Guesses<'a>, effort: usize) -> Vec<Reduction<'a>> {
    let without = |is_dropped: &dyn Fn(&Word) -> bool| {
        text.rewrite(|word| word.kept().filter(|_| !is_dropped(word)))
    };
    let mut reductions = vec![reduction(cuts(text.height()), move |cut| {
        without(&|word| cut.contains(&word.line()))
    })];
    let mut lines: Vec<usize> = (0..text.height()).collect();
    lines.sort_by_key(|&line| Reverse(text.line(line).len()));
    for line in lines.into_iter().take(effort / 4) {
        let cuts = cuts(text.line(line).len());
        reductions.push(reduction(cuts, move |cut| {
            without(&|word| word.line() == line && cut.contains(&word.column()))
        }));
    }
    let is_string = |word: &&Word| {
        word.text.len() > 1 && (word.value().is_none() || text.words.len() <= HEAD_WORDS)
    };
    let mut strings: Vec<&Word> = text.words.iter().filter(is_string).collect();
    strings.sort_by_key(|word| Reverse(word.text.len()));
    for string in strings.into_iter().take(effort / 2) {
        reductions.push(shorten(text, string, |word| word.index() == string.index()));
        // A name may have to stay the same as its mentions.
        reductions.push(shorten(text, string, |word| word.text == string.text));
        reductions.push(drop_brackets(text, string));
    }
    reductions
}

fn shorten<'a>(
    text: &'a Text<'a>,
    string: &Word,
    is_changed: impl Fn(&Word) -> bool + Sync + 'a,
) -> Reduction<'a> {
    let length = string.text.chars().count();
    reduction(cuts(length).filter(move |cut| cut.len() < length), move |cut| {
        text.rewrite(|word| match is_changed(word) {
            true => without_characters(word, &cut),
            false => word.kept(),
        })
    })
}

fn drop_brackets<'a>(text: &'a Text<'a>, string: &'a Word<'a>) -> Reduction<'a> {
    let pairs = bracket_pairs(string.text);
    reduction(cuts(pairs.iter().flatten().count() / 2), move |cut| {
        let is_kept =
            |(_, pair): &(char, &Option<usize>)| pair.is_none_or(|pair| !cut.contains(&pair));
        let rest: String = string
            .text
            .chars()
            .zip(&pairs)
            .filter(is_kept)
            .map(|(character, _)| character)
            .collect();
        text.rewrite(|word| match word.index() == string.index() {
            true => Some(rest.clone().into()),
            false => word.kept(),
        })
    })
}

/// For each character that is a bracket, the number of its pair.
fn bracket_pairs(string: &str) -> Vec<Option<usize>> {
    let mut numbers = 0..;
    let mut open = Vec::new();
    let pair = |character| match character {
        '(' | '[' | '{' | '<' => numbers.next().inspect(|&number| open.push(number)),
        ')' | ']' | '}' | '>' => open.pop(),
        _ => None,
    };
    string.chars().map(pair).collect()
}
