//! Drops nodes from a graph that has a line of neighbours for each, so that an edge stands twice.

use super::guesses::Guesses;
use super::labels::heirs;
use super::text::{Text, Word};
use super::{cuts, reduction, Reduction};
use std::collections::HashSet;
use std::iter::once;
use std::ops::Range;

/// How the nodes' lines are written. They follow the first line, which starts with their count.
#[derive(Clone, Copy)]
struct LineFormat {
    starts_with_node: bool,
    /// Each line starts with the number of its neighbours. If not, a marker such as -1 ends it.
    is_counted: bool,
    has_weights: bool,
}

struct Graph<'a> {
    text: &'a Text<'a>,
    format: LineFormat,
    /// In the order of their lines.
    lists: Vec<Neighbours<'a>>,
}

/// Nodes count from 0 here, and from 1 in the text.
struct Neighbours<'a> {
    node: usize,
    arcs: Vec<Arc<'a>>,
}

#[derive(Clone, Copy)]
struct Arc<'a> {
    to: usize,
    weight: Option<&'a str>,
}

pub fn drop_nodes<'a>(text: &'a Guesses<'a>, _effort: usize) -> Vec<Reduction<'a>> {
    let is_set = |bits: u8, bit: u8| (bits >> bit) & 1 == 1;
    let layouts = (0..8).map(|bits| LineFormat {
        starts_with_node: is_set(bits, 0),
        is_counted: is_set(bits, 1),
        has_weights: is_set(bits, 2),
    });
    let reductions = |graph: Graph<'a>| {
        // The two mentions of an edge must keep one weight, so all are lowered at once.
        let drops = cuts(graph.lists.len()).map(|cut| (cut, None));
        let plain = (0..0, Some("1"));
        reduction(drops.chain(once(plain)), move |(cut, weight)| graph.without(cut, weight))
    };
    layouts.filter_map(|format| Graph::read(text, format)).map(reductions).collect()
}

impl<'a> Graph<'a> {
    fn read(text: &'a Text<'a>, format: LineFormat) -> Option<Self> {
        let nodes =
            text.words.first()?.natural().filter(|&nodes| (2..text.height()).contains(&nodes))?;
        let node = |word: &Word| word.natural()?.checked_sub(1).filter(|&node| node < nodes);
        let list = |line: usize| {
            let (from, words) = match (format.starts_with_node, text.line(line)) {
                (true, words) => (node(&words[0])?, &words[1..]),
                (false, words) => (line - 1, words),
            };
            let (mark, words) =
                if format.is_counted { words.split_first() } else { words.split_last() }?;
            let each = 1 + usize::from(format.has_weights);
            let fits = match format.is_counted {
                true => mark.natural()?.checked_mul(each)? == words.len(),
                false => mark.value()? <= 0 && words.len() % each == 0,
            };
            let arc = |words: &'a [Word<'a>]| {
                Some(Arc { to: node(&words[0])?, weight: words.get(1).map(|word| word.text) })
            };
            Some(Neighbours {
                node: from,
                arcs: fits.then_some(words)?.chunks(each).map(arc).collect::<Option<_>>()?,
            })
        };
        Some(Graph { text, format, lists: (1..=nodes).map(list).collect::<Option<_>>()? })
    }

    /// Each dropped node merges into a neighbour. With a `weight`, every edge gets that one.
    fn without(&self, cut: Range<usize>, weight: Option<&str>) -> String {
        let arcs =
            || self.lists.iter().flat_map(|list| list.arcs.iter().map(|&arc| (list.node, arc)));
        let heirs = heirs(&Vec::from_iter(arcs().map(|(from, arc)| (from, arc.to))), &cut);
        let renumber = |node: usize| match heirs.get(&node).copied().unwrap_or(node) {
            lost if cut.contains(&lost) => None,
            kept => Some(if kept < cut.start { kept } else { kept - cut.len() }),
        };
        let mut merged = vec![Vec::new(); self.lists.len() - cut.len()];
        let mut seen = HashSet::new();
        for (from, arc) in arcs() {
            let Some((from, to)) = renumber(from).zip(renumber(arc.to)) else { continue };
            if from != to && seen.insert((from, to)) {
                merged[from]
                    .push(Arc { to, weight: arc.weight.map(|stated| weight.unwrap_or(stated)) });
            }
        }

        let marker = self.text.line(1).last().map_or("", |word| word.text);
        let mut nodes = merged.iter().enumerate();
        self.text.rewrite(|word| match word.line() {
            0 if word.index() == 0 => word.less(cut.len()),
            line if line == 0 || line > self.lists.len() => word.kept(),
            _ if word.column() > 0 => None,
            _ => nodes.next().map(|(node, arcs)| self.format.line(node, arcs, marker).into()),
        })
    }
}

impl LineFormat {
    fn line(self, node: usize, arcs: &[Arc], marker: &str) -> String {
        let mut words = Vec::from_iter(self.starts_with_node.then(|| (node + 1).to_string()));
        words.extend(self.is_counted.then(|| arcs.len().to_string()));
        for arc in arcs {
            words.extend(once((arc.to + 1).to_string()).chain(arc.weight.map(Into::into)));
        }
        words.extend((!self.is_counted).then(|| marker.into()));
        words.join(" ")
    }
}
