//! Drops whole test cases from an input that has several.

use super::edges::stated_count;
use super::guesses::Guesses;
use super::{cuts, reduction, Reduction, EFFORTS};
use std::ops::Range;

pub fn drop_cases<'a>(text: &'a Guesses<'a>, effort: usize) -> Vec<Reduction<'a>> {
    let without = move |lines: Range<usize>, cases: usize| {
        text.rewrite(|word| match word.index() {
            0 if cases > 0 => word.less(cases),
            _ => word.kept().filter(|_| !lines.contains(&word.line())),
        })
    };
    let edges = text.case_edges();
    let is_known = !edges.is_empty();
    let mut reductions = vec![reduction(cuts(edges.len().saturating_sub(1)), move |cut| {
        without(edges[cut.start]..edges[cut.end], if edges[0] == 0 { 0 } else { cut.len() })
    })];
    // Where no rule fits, the validator must tell where the first case ends and the last begins.
    let Some(count) = stated_count(text).filter(|_| !is_known || effort > EFFORTS[0]) else {
        return reductions;
    };
    let end = text.height();
    let starts = (2..end).filter(|&line| text.line(line).len() == text.line(1).len());
    let early = starts.clone();
    let late = starts.rev();
    reductions.extend([
        reduction(early.clone(), move |line| without(1..line, 1)),
        reduction(late.clone(), move |line| without(line..end, 1)),
        reduction(early, move |line| without(line..end, count - 1)),
        reduction(late, move |line| without(1..line, count - 1)),
    ]);
    reductions
}
