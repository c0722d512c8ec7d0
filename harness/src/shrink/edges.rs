//! Guesses where the test cases of an input start.

use super::text::{Text, Word};

/// A case's length is sought among the sums of its first numbers, plus this many lines at most.
const MAX_FIXED_LINES: usize = 5;
const MAX_SUMMED: usize = 4;

pub fn find_case_edges(text: &Text) -> Vec<usize> {
    let count = stated_count(text);
    let rules = || {
        (1..=MAX_FIXED_LINES)
            .flat_map(|fixed| (0..1 << MAX_SUMMED).map(move |summed| (summed, fixed)))
    };
    let counted = count.and_then(|count| {
        let fits = |edges: &Vec<usize>| edges.len() == count + 1 && edges[count] == text.height();
        let walked = rules().map(|(summed, fixed)| walk(text, 1, summed, fixed)).find(fits);
        walked.or_else(|| by_shape(text, count))
    });
    // Without a count, the cases run to the end or to a last line such as `0 0`.
    let fits = |edges: &Vec<usize>| edges.len() > 2 && edges[edges.len() - 1] + 1 >= text.height();
    let mut uncounted = rules()
        .filter(|&(summed, _)| summed > 0)
        .map(|(summed, fixed)| walk(text, 0, summed, fixed));
    counted.or_else(|| uncounted.find(fits)).unwrap_or_default()
}

pub fn stated_count(text: &Text) -> Option<usize> {
    let [count] = text.line(0) else { return None };
    count.natural().filter(|count| (2..text.height()).contains(count))
}

/// Goes from case to case while the rule holds. `summed` has a bit for each number that adds lines.
fn walk(text: &Text, first: usize, summed: usize, fixed: usize) -> Vec<usize> {
    let next = |&start: &usize| {
        let head = text.line(start);
        let terms = (0..MAX_SUMMED).filter(|column| (summed >> column) & 1 == 1);
        let terms = terms.map(|column| {
            head.get(column).and_then(Word::natural).filter(|&term| term <= text.height())
        });
        let end = start + fixed + terms.sum::<Option<usize>>()?;
        (head.len() == text.line(first).len() && (start + 1..=text.height()).contains(&end))
            .then_some(end)
    };
    std::iter::successors(Some(first), next).collect()
}

/// Takes it that every case has equally many lines as wide as its first.
fn by_shape(text: &Text, count: usize) -> Option<Vec<usize>> {
    let is_alike = |line: &usize| text.line(*line).len() == text.line(1).len();
    let alike: Vec<usize> = (1..text.height()).filter(is_alike).collect();
    let each = alike.len() / count;
    let fits = alike.len() == each * count && each <= MAX_FIXED_LINES;
    fits.then(|| alike.into_iter().step_by(each).chain([text.height()]).collect())
}
