//! Makes numbers smaller and strings plainer, once there is little left to drop.

use super::counts::Count;
use super::guesses::Guesses;
use super::text::{Text, Word};
use super::{chunks, lower, reduction, Reduction, EFFORTS};
use std::collections::{BTreeMap, BTreeSet};

/// In lines up to this wide, each column probably means something different.
const MAX_COLUMNS: usize = 6;

/// Numbers in the order of the text.
type Group<'a> = Vec<&'a Word<'a>>;

#[derive(Clone, Copy)]
enum Change {
    Cap(u64),
    Divide(u64),
    /// To 1, 2, 3 and so on, which keeps the numbers' order and which of them are equal.
    Rank,
}

pub fn lower_in_bulk<'a>(text: &'a Guesses<'a>, effort: usize) -> Vec<Reduction<'a>> {
    use Change::*;
    let counts = text.counts(effort);
    let numbers: Group = text
        .words
        .iter()
        .filter(|word| word.value().is_some() && !is_count(word, counts))
        .collect();
    let part = |is_in: &dyn Fn(&Word) -> bool| -> Group {
        numbers.iter().copied().filter(|word| is_in(word)).collect()
    };

    let mut groups = vec![numbers.clone(), part(&|word| word.column() < 2)];
    for run in text.runs(1..text.height()).take(effort / 2) {
        let width = text.line(run.start).len();
        groups.push(part(&|word| run.contains(&word.line())));
        if run.len() > 1 && width <= MAX_COLUMNS {
            let cells =
                |column| part(&|word| run.contains(&word.line()) && word.column() == column);
            groups.extend((0..width).map(cells));
        }
    }
    let whole = |group: Group<'a>| {
        let largest = group.iter().map(|word| magnitude(word)).max().unwrap_or(0);
        let changes = [Cap(0), Cap(1), Rank, Divide(1000), Divide(10), Cap(largest / 2), Divide(2)];
        reduction(changes.into_iter(), move |change| changed(text, &group, change))
    };
    let mut reductions: Vec<Reduction> = groups.into_iter().map(whole).collect();
    for cap in [0, 1] {
        let above = part(&|word| word.line() > 0 && magnitude(word) > cap);
        reductions.push(reduction(chunks(above.len()), move |chunk| {
            changed(text, &above[chunk], Cap(cap))
        }));
    }
    reductions
}

/// Lowers the numbers of lines that are unlike their neighbours. A budget or a target may be what
/// keeps a list long.
pub fn lower_parameters<'a>(text: &'a Guesses<'a>, effort: usize) -> Vec<Reduction<'a>> {
    let lone = text.runs(0..text.height()).filter(|run| run.len() == 1);
    let lines = lone.map(|run| text.line(run.start)).filter(|line| line.len() <= MAX_COLUMNS);
    let counts = text.counts(effort);
    let parameters = lines.flatten().filter(|word| magnitude(word) > 1 && !is_count(word, counts));
    let lowered = |word: &'a Word<'a>| {
        let caps = [1000, 10, 2].into_iter().map(|divisor| magnitude(word).div_ceil(divisor));
        reduction(caps, move |cap| changed(text, &[word], Change::Cap(cap)))
    };
    parameters.take(effort).map(lowered).collect()
}

fn is_count(word: &Word, counts: &[Count]) -> bool {
    counts.iter().any(|count| count.index == word.index() && count.is_likely())
}

/// Lowers equal numbers together, and then each by itself.
pub fn lower_each<'a>(text: &'a Guesses<'a>, effort: usize) -> Vec<Reduction<'a>> {
    let numbers = text.words.iter().filter(|word| word.value().is_some()).take(4 * effort);
    let mut equals: BTreeMap<u64, Group> =
        numbers.clone().map(|word| (magnitude(word), Vec::new())).collect();
    for word in text.words.iter().filter(|word| word.line() > 0 || text.height() == 1) {
        equals.entry(magnitude(word)).and_modify(|group| group.push(word));
    }
    let groups = equals.into_values().filter(|group| group.len() > 1 && magnitude(group[0]) > 0);
    let lowered = |group: Group<'a>| {
        let value = magnitude(group[0]);
        // Finding a long number's exact bound takes dozens of tries, so it waits for the next
        // level.
        let is_exact = value < 100 || effort > EFFORTS[0];
        let closer = lower(value as usize, 0).skip(1).take(if is_exact { usize::MAX } else { 1 });
        // A number that must be a power or a multiple stays one when a factor goes.
        let factors = [2, 3, 5, 7]
            .into_iter()
            .filter(move |factor| is_exact && value % factor == 0)
            .map(move |factor| value / factor);
        let caps = [0, 1, 2, value / 1000, value / 10]
            .into_iter()
            .chain(factors)
            .chain(closer.map(|cap| cap as u64));
        reduction(caps, move |cap| changed(text, &group, Change::Cap(cap)))
    };
    let mut reductions: Vec<Reduction> =
        groups.chain(numbers.clone().map(|word| vec![word])).map(lowered).collect();
    reductions.push(reduction(numbers.filter(|word| word.value() < Some(0)), |negative| {
        text.rewrite(|word| Some(word.text[usize::from(word.index() == negative.index())..].into()))
    }));
    reductions
}

fn magnitude(word: &Word) -> u64 {
    word.value().unwrap_or(0).unsigned_abs()
}

/// Signs stay as they are.
fn changed(text: &Text, group: &[&Word], change: Change) -> String {
    let mut ranking = vec![0];
    if let Change::Rank = change {
        ranking.extend(group.iter().map(|word| magnitude(word)));
        ranking.sort_unstable();
        ranking.dedup();
    }
    let mut members = group.iter().peekable();
    text.rewrite(|word| {
        if members.next_if(|member| member.index() == word.index()).is_none() {
            return word.kept();
        }
        let size = match change {
            Change::Cap(cap) => magnitude(word).min(cap),
            Change::Divide(divisor) => magnitude(word).div_ceil(divisor),
            Change::Rank => ranking.partition_point(|&smaller| smaller < magnitude(word)) as u64,
        };
        Some((i128::from(word.value()?.signum()) * i128::from(size)).to_string().into())
    })
}

/// Turns letters, digits and symbols into smaller ones: in stretches, and then all of one kind.
pub fn simplify_characters<'a>(text: &'a Guesses<'a>, effort: usize) -> Vec<Reduction<'a>> {
    // A row of a grid of digits looks like a number.
    let is_string = move |word: &Word| {
        word.value().is_none() || (word.text.len() > 1 && text.line(word.line()).len() == 1)
    };
    let characters =
        text.words.iter().filter(move |word| is_string(word)).flat_map(|word| word.text.chars());
    let replace = move |new: &mut dyn FnMut(char) -> char| {
        text.rewrite(|word| match is_string(word) {
            true => Some(word.text.chars().map(&mut *new).collect::<String>().into()),
            false => word.kept(),
        })
    };
    let present: BTreeSet<char> = characters.clone().collect();
    let firsts = ['0'..='9', 'A'..='Z', 'a'..='z'].into_iter();
    let firsts = firsts
        .filter(|kind| present.iter().any(|character| kind.contains(character)))
        .flat_map(|kind| kind.take(2));
    let targets: BTreeSet<char> = present.iter().copied().take(effort / 4).chain(firsts).collect();

    let mut reductions = Vec::new();
    for target in targets {
        let larger: Vec<char> =
            present.iter().copied().filter(|&character| character > target).collect();
        let places = characters.clone().filter(|&character| character > target).count();
        reductions.push(reduction(chunks(places), move |chunk| {
            let mut positions = 0..;
            let mut is_next_in_chunk = || positions.next().is_some_and(|at| chunk.contains(&at));
            replace(&mut |character| {
                if character > target && is_next_in_chunk() {
                    target
                } else {
                    character
                }
            })
        }));
        reductions.push(reduction(larger.into_iter(), move |old| {
            replace(&mut |character| if character == old { target } else { character })
        }));
    }
    reductions
}
