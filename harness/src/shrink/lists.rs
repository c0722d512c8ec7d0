//! Drops lines, words and characters, together with the number that counts them.

use super::counts::{list_sets, Count, List, Unit};
use super::guesses::Guesses;
use super::text::{Fate, Text, Word};
use super::{cuts, reduction, Reduction, EFFORTS};
use std::ops::Range;

pub fn drop_counted<'a>(text: &'a Guesses<'a>, effort: usize) -> Vec<Reduction<'a>> {
    let mut reductions = Vec::new();
    for count in text.counts(effort) {
        let is_worth_it = |list: &&List| list.is_likely || effort > EFFORTS[0];
        for lists in list_sets(count.lists.iter().filter(is_worth_it)).into_iter().take(effort) {
            let Count { index, value, .. } = *count;
            reductions.push(reduction(cuts(value), move |cut| {
                text.rewrite(|word| match word.index() == index {
                    true => word.less(cut.len()),
                    false => trim(text, word, &lists, value, &cut),
                })
            }));
        }
    }
    reductions
}

/// What is left of a word when the items in `cut` leave these lists, whose count says `value`.
pub fn trim<'a>(
    text: &Text,
    word: &Word<'a>,
    lists: &[List],
    value: usize,
    cut: &Range<usize>,
) -> Fate<'a> {
    let mut fate = word.kept();
    for list in lists {
        // A list that is one short has an entry for each item but the first.
        let shift = (value - list.items).min(cut.start);
        let cut = cut.start - shift..cut.end - shift;
        match list.item_of(text, word) {
            Some(_) if list.unit == Unit::Characters => fate = without_characters(word, &cut),
            Some(_) if list.unit == Unit::Commas => fate = without_entries(word, &cut),
            Some(item) if cut.contains(&item) => return None,
            _ => {}
        }
    }
    fate
}

pub fn without_characters<'a>(word: &Word<'a>, cut: &Range<usize>) -> Fate<'a> {
    let kept = word.text.chars().enumerate().filter(|(index, _)| !cut.contains(index));
    let kept = String::from_iter(kept.map(|(_, character)| character));
    let is_real = word.text.contains('.') && is_plain_real(word.text);
    if is_real && !is_plain_real(&kept) {
        word.kept()
    } else {
        Some(kept.into())
    }
}

/// Validators take `.11`, `5.` and `05.1` for reals, but the judge's data has no such numbers.
fn is_plain_real(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, "0"));
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_digits(whole) && is_digits(fraction) && (whole == "0" || !whole.starts_with('0'))
}

fn without_entries<'a>(word: &Word, cut: &Range<usize>) -> Fate<'a> {
    let entries = word.text.trim_matches(['[', ']', '{', '}', '(', ')']);
    let kept = entries.split(',').enumerate().filter(|(index, _)| !cut.contains(index));
    let kept: Vec<&str> = kept.map(|(_, entry)| entry).collect();
    Some(word.text.replacen(entries, &kept.join(","), 1).into())
}
