//! Drops numbered items, such as a graph's nodes, and renumbers the references to the others.
//!
//! A reference to a dropped item goes to its heir: the neighbour that it merges into, if edges
//! or parents show one. So a tree stays a tree, and a connected graph stays connected.

use super::counts::{list_sets, Count, List, Unit, HEAD_WORDS, NEARBY_RUNS};
use super::guesses::Guesses;
use super::lists::trim;
use super::text::{Text, Word};
use super::{cuts, reduction, Reduction, EFFORTS};
use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};
use std::ops::Range;

/// Which numbers, of those no larger than the count, are taken for references.
#[derive(Clone, PartialEq)]
enum References {
    OutsideTheLists,
    /// The lists hold parents or a permutation.
    Everywhere,
    /// A query's first word is its type.
    AfterTheFirstColumn,
    /// The rest are weights or amounts.
    FirstTwoColumns,
    /// Of a cell's two coordinates, only one goes by the grid's rows.
    Column {
        lines: Range<usize>,
        column: usize,
    },
}

/// Lines that start with two references, and the index of the word that counts them.
#[derive(Clone)]
struct Edges {
    lines: Range<usize>,
    counter: usize,
}

/// One guess at how a text uses a count.
struct Guess<'a> {
    text: &'a Text<'a>,
    counter: usize,
    value: usize,
    end: usize,
    lists: Vec<List>,
    edges: Option<Edges>,
    references: References,
    other_counts: BTreeSet<usize>,
}

pub fn drop_labelled<'a>(text: &'a Guesses<'a>, effort: usize) -> Vec<Reduction<'a>> {
    let counts = text.counts(effort);
    let other_counts: BTreeSet<usize> =
        counts.iter().filter(|count| count.is_likely()).map(|count| count.index).collect();
    let mut reductions = Vec::new();
    // The number of labels comes first on its line, or second after the number of something else.
    let candidates =
        counts.iter().filter(|count| count.column < 2 && count.value > 1).take(effort / 4);
    // Pairs that look like edges may be ranges or cells, so each count is also tried without edges.
    let with_edges = |count| {
        let guesses = find_edges(text, count, counts).map(Some).into_iter().chain([None]);
        guesses.map(move |edges| (count, edges))
    };
    for (count, edges) in candidates.flat_map(with_edges) {
        let is_apart = |list: &List| {
            edges.as_ref().is_none_or(|edges| {
                list.lines.end <= edges.lines.start || edges.lines.end <= list.lines.start
            })
        };
        let mut list_sets =
            list_sets(count.lists.iter().filter(|list| list.is_likely && is_apart(list)));
        list_sets.truncate(effort / 4);
        list_sets.extend(edges.is_some().then(Vec::new));
        for lists in list_sets {
            for references in kinds_of_references(text, count, effort) {
                let Count { index: counter, value, end, .. } = *count;
                let lists = lists.clone();
                let edges = edges.clone();
                let other_counts = other_counts.clone();
                let guess =
                    Guess { text, counter, value, end, lists, edges, references, other_counts };
                reductions.push(reduction(cuts(value), move |cut| guess.without(cut)));
            }
        }
    }
    reductions
}

fn kinds_of_references(text: &Text, count: &Count, effort: usize) -> Vec<References> {
    use References::*;
    let mut kinds = vec![OutsideTheLists, Everywhere, AfterTheFirstColumn, FirstTwoColumns];
    let nearby = if effort > EFFORTS[0] { NEARBY_RUNS } else { 0 };
    let runs = text.runs(count.line..count.end).take(nearby);
    for lines in runs.filter(|run| text.line(run.start).len() <= HEAD_WORDS) {
        let holds_labels =
            |&column: &usize| lines.clone().all(|line| is_label(&text.line(line)[column], count));
        let columns = (0..text.line(lines.start).len()).filter(holds_labels);
        kinds.extend(columns.map(|column| Column { lines: lines.clone(), column }));
    }
    kinds
}

fn is_label(word: &Word, count: &Count) -> bool {
    word.natural().is_some_and(|label| label <= count.value)
}

/// A tree's edges go by the nodes' own count, and any other graph's by a count nearby.
fn find_edges(text: &Text, nodes: &Count, counts: &[Count]) -> Option<Edges> {
    let is_edge = |line| {
        let words = text.line(line);
        (2..=4).contains(&words.len()) && words[..2].iter().all(|word| is_label(word, nodes))
    };
    let nearby = counts.iter().filter(|count| (nodes.line..nodes.end).contains(&count.line));
    let blocks = nearby.flat_map(|count| count.lists.iter().map(move |list| (count, list)));
    let blocks = blocks.filter(|(count, list)| {
        let length = count.value - usize::from(count.index == nodes.index);
        list.unit == Unit::Lines { each: 1 }
            && list.lines.len() == length
            && list.lines.clone().all(is_edge)
    });
    let (count, list) = blocks.min_by_key(|(_, list)| (list.lines.start, !list.is_likely))?;
    Some(Edges { lines: list.lines.clone(), counter: count.index })
}

impl Guess<'_> {
    fn without(&self, cut: Range<usize>) -> String {
        let has_label =
            |label| self.text.words.iter().any(|word| self.reference(word) == Some(label));
        let base = usize::from(!has_label(0) || has_label(self.value));
        let item =
            |word: &Word| self.reference(word)?.checked_sub(base).filter(|&item| item < self.value);
        let ends =
            |line| Some((line, item(&self.text.line(line)[0])?, item(&self.text.line(line)[1])?));
        let edges: Vec<_> =
            self.edges.iter().flat_map(|edges| edges.lines.clone()).filter_map(ends).collect();

        let mut arcs: Vec<_> = edges.iter().flat_map(|&(_, a, b)| [(a, b), (b, a)]).collect();
        if let (Some(list), None) = (self.lists.first(), &self.edges) {
            let child = |word| Some(list.item_of(self.text, word)? + self.value - list.items);
            arcs.extend(self.text.words.iter().filter_map(|word| item(word).zip(child(word))));
        }
        let heirs = heirs(&arcs, &cut);
        let renumber = |item: usize| match heirs.get(&item).copied().unwrap_or(item) {
            kept if kept < cut.start => kept,
            kept if kept >= cut.end => kept - cut.len(),
            _ => cut.start.saturating_sub(1),
        };

        // An edge goes if merging makes it a loop or a repeat.
        let pair = |a, b| (renumber(a).min(renumber(b)), renumber(a).max(renumber(b)));
        let (mut lost, kept): (Vec<_>, Vec<_>) =
            edges.into_iter().partition(|(_, a, b)| cut.contains(a) || cut.contains(b));
        let mut seen: HashSet<_> = kept.into_iter().map(|(_, a, b)| pair(a, b)).collect();
        lost.retain(|&(_, a, b)| renumber(a) == renumber(b) || !seen.insert(pair(a, b)));

        self.text.rewrite(|word| {
            if word.index() == self.counter {
                return word.less(cut.len());
            } else if self.edges.as_ref().is_some_and(|edges| edges.counter == word.index()) {
                return word.less(lost.len());
            } else if lost.binary_search_by_key(&word.line(), |edge| edge.0).is_ok() {
                return None;
            }
            let trimmed = trim(self.text, word, &self.lists, self.value, &cut)?;
            Some(item(word).map_or(trimmed, |item| (renumber(item) + base).to_string().into()))
        })
    }

    fn reference(&self, word: &Word) -> Option<usize> {
        let is_listed = || self.lists.iter().any(|list| list.item_of(self.text, word).is_some());
        let is_reference = match self.references {
            _ if word.index() <= self.counter || word.line() >= self.end => false,
            _ if self.edges.as_ref().is_some_and(|edges| edges.lines.contains(&word.line())) => {
                word.column() < 2
            }
            _ if is_listed() => self.references == References::Everywhere,
            References::Column { ref lines, column } => {
                word.column() == column && lines.contains(&word.line())
            }
            _ if self.other_counts.contains(&word.index()) => false,
            References::OutsideTheLists | References::Everywhere => true,
            References::AfterTheFirstColumn => word.column() > 0,
            References::FirstTwoColumns => word.column() < 2,
        };
        word.natural().filter(|&label| is_reference && label <= self.value)
    }
}

/// For each dropped item that the arcs reach, the nearest kept item that reaches it.
pub fn heirs(arcs: &[(usize, usize)], dropped: &Range<usize>) -> HashMap<usize, usize> {
    let (mut onward, mut pending) = (HashMap::<_, Vec<_>>::new(), VecDeque::new());
    for &(from, to) in arcs.iter().filter(|(_, to)| dropped.contains(to)) {
        match dropped.contains(&from) {
            true => onward.entry(from).or_default().push(to),
            false => pending.push_back((to, from)),
        }
    }
    let mut heirs = HashMap::new();
    while let Some((item, heir)) = pending.pop_front() {
        heirs.entry(item).or_insert(heir);
        pending.extend(onward.remove(&item).into_iter().flatten().map(|next| (next, heir)));
    }
    heirs
}
