//! Makes a failing input smaller, knowing nothing of its format.
//!
//! Reductions guess at the format and propose smaller texts. A wrong guess costs little, since the
//! caller throws out whatever is illegal and keeps only what still fails.
//!
//! ```text
//! cases       drops test cases, which start with their count or give their own length
//! adjacency   drops nodes from lines of neighbours, where each edge is given twice
//! lists       drops lines, words or characters with the number that counts them
//! labels      drops numbered items, such as nodes and cells, and renumbers the references
//! uncounted   drops from inputs that run to their end or to a marker
//! values      lowers numbers and makes strings plainer
//! stages      the order of all that
//! ```

mod adjacency;
mod cases;
mod counts;
mod edges;
mod guesses;
mod labels;
mod lists;
mod stages;
#[cfg(test)]
mod tests;
mod text;
mod uncounted;
mod values;

pub use counts::{list_sets, Count, List, Unit};
pub use guesses::Guesses;
pub use text::Text;

use crate::base::in_parallel;
use crate::judge::digest;
use crate::os::was_interrupted;
use stages::{Coarse, Pass, Sweep, STAGES};
use std::cmp::Ordering::Less;
use std::collections::HashSet;
use std::ops::ControlFlow::{Break, Continue};
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Each word costs 32 bytes, and each candidate a pass over them all.
pub const MAX_WORDS: usize = 6_000_000;
/// How many misses in a row end a reduction, and about how many reductions a pass offers. The next level
/// is tried only when a whole sweep at one level gains nothing.
const EFFORTS: [usize; 3] = [10, 64, 1024];

/// Builds the candidate with a given index, the largest change first, or ends with `None`.
pub type Reduction<'a> = Box<dyn Fn(usize) -> Option<String> + Sync + 'a>;

pub fn reduction<'a, T>(
    options: impl Iterator<Item = T> + Clone + Sync + 'a,
    build: impl Fn(T) -> String + Sync + 'a,
) -> Reduction<'a> {
    Box::new(move |index| options.clone().nth(index).map(&build))
}

/// The whole of `0..length`, then its halves, its quarters and so on down to single items.
pub fn chunks(length: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    let halve = |&size: &usize| (size > 1).then_some(size.div_ceil(2));
    std::iter::successors(Some(length.max(1)), halve).flat_map(move |size| {
        (0..length).step_by(size).map(move |start| start..length.min(start + size))
    })
}

/// What to drop of a list. A long one first loses all but its ends, which often fail too.
/// Last come the pairs that the chunks split, since a move may have to go with its undoing.
fn cuts(length: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    let kept_at_each_end = [2, length / 16].into_iter().filter(move |_| length > 64);
    let pairs = (3..=length).step_by(2).map(|end| end - 2..end);
    kept_at_each_end.map(move |kept| kept..length - kept).chain(chunks(length)).chain(pairs)
}

/// Numbers from `least` up to `value`, ever closer to `value`.
pub fn lower(value: usize, least: usize) -> impl Iterator<Item = usize> + Clone {
    let cuts = std::iter::successors(value.checked_sub(least), |cut| Some(cut / 2));
    cuts.take_while(|&cut| cut > 0).map(move |cut| value - cut)
}

pub struct Shrinker<'a, T> {
    pub jobs: usize,
    /// The budget.
    pub may_go_on: &'a (dyn Fn(Spent) -> bool + Sync),
    /// Reductions that know the problem, which go before the general ones.
    pub model_reductions: &'a (dyn Fn(&str) -> Vec<Reduction<'static>> + Sync),
    pub try_text: &'a (dyn Fn(&str) -> Tried<T> + Sync),
}

/// What came of trying one text.
pub struct Tried<T> {
    /// How many runs the try counts as.
    pub runs: usize,
    /// There is one if the text is legal and fails.
    pub failure: Option<T>,
}

#[derive(Clone, Copy, Default)]
pub struct Spent {
    pub runs: usize,
    /// The runs since the last smaller failure.
    pub idle_runs: usize,
    /// The length of the smallest failure so far.
    pub words_left: usize,
}

impl Spent {
    fn plus(self, runs: usize) -> Self {
        Spent { runs: self.runs + runs, idle_runs: self.idle_runs + runs, ..self }
    }
}

/// How far a sweep has come. After a hit, going on from the same place keeps a pass linear.
#[derive(Default)]
struct Place {
    level: usize,
    stage: usize,
    pass: usize,
    reduction: usize,
    candidate: usize,
    /// The stage was due when it began, and now runs to its end.
    is_under_way: bool,
    has_gained: bool,
}

#[derive(Default)]
struct History {
    spent: Spent,
    /// Digests of the texts that were illegal or did not fail.
    misses: HashSet<u64>,
}

struct Hit<T> {
    index: usize,
    text: String,
    failure: T,
}

impl<T: Send> Shrinker<'_, T> {
    /// Hands each smaller failure to `keep`. The result does not depend on the number of jobs.
    pub fn shrink(&self, mut best: String, keep: &mut dyn FnMut(T)) -> Spent {
        let mut place = Place::default();
        let mut history = History::default();
        loop {
            history.spent.idle_runs = 0;
            history.spent.words_left = best.split_ascii_whitespace().count();
            let Some(hit) = self.next_hit(&best, &mut place, &mut history) else {
                return history.spent;
            };
            best = hit.text;
            keep(hit.failure);
        }
    }

    fn next_hit(&self, best: &str, place: &mut Place, history: &mut History) -> Option<Hit<T>> {
        let text = Guesses::new(best);
        while (self.may_go_on)(history.spent) && !was_interrupted() {
            let effort = *EFFORTS.get(place.level)?;
            let has_gained = place.has_gained;
            let Some(stage) = STAGES.get(place.stage) else {
                *place = Place {
                    level: if has_gained { 0 } else { place.level + 1 },
                    ..Place::default()
                };
                continue;
            };
            place.is_under_way |= (stage.is_due)(Sweep { effort, bytes: best.len(), has_gained });
            let reductions = match stage.passes.get(place.pass).filter(|_| place.is_under_way) {
                Some(Pass::Model) => (self.model_reductions)(best),
                Some(Pass::General(pass)) => pass(&text, effort),
                None => {
                    (place.stage, place.pass, place.is_under_way) = (place.stage + 1, 0, false);
                    continue;
                }
            };
            // Fine cuts wait for a higher effort, since another pass may gain more.
            let Coarse { depth, least_gain } =
                stage.coarse.unwrap_or(Coarse { depth: 4 * effort, least_gain: 0.0 });
            for reduction in reductions.iter().skip(place.reduction) {
                let window = place.candidate..(place.candidate + effort).min(depth);
                if let Some(hit) = self.first_hit(reduction, window, least_gain, best, history) {
                    (place.candidate, place.has_gained) = (hit.index, true);
                    if stage.coarse.is_some() {
                        *place = Place::default();
                    }
                    return Some(hit);
                }
                (place.reduction, place.candidate) = (place.reduction + 1, 0);
            }
            (place.pass, place.reduction, place.candidate) = (place.pass + 1, 0, 0);
        }
        None
    }

    fn first_hit(
        &self,
        reduction: &Reduction,
        window: Range<usize>,
        least_gain: f64,
        best: &str,
        history: &mut History,
    ) -> Option<Hit<T>> {
        let runs_here = AtomicUsize::new(0);
        let tries = in_parallel(self.jobs, window.len(), |offset| {
            let index = window.start + offset;
            let spent = history.spent.plus(runs_here.load(Relaxed));
            let may_go_on = (self.may_go_on)(spent) && !was_interrupted();
            let Some(text) = may_go_on.then(|| reduction(index)).flatten() else {
                return Ok::<_, ()>(Break(None));
            };
            let gain = 1.0 - text.len() as f64 / best.len() as f64;
            let key = digest(&text);
            let is_worth_a_try = (least_gain == 0.0 || gain >= least_gain)
                && !history.misses.contains(&key)
                && is_smaller(&text, best);
            if !is_worth_a_try {
                return Ok(Continue(None));
            }
            let Tried { runs, failure } = (self.try_text)(&text);
            runs_here.fetch_add(runs, Relaxed);
            let failure = failure.map(|failure| Hit { index, text, failure });
            let is_hit = failure.is_some();
            let result = Some((key, Tried { runs, failure }));
            Ok(if is_hit { Break(result) } else { Continue(result) })
        });
        // Several jobs run ahead of one. Only what one job would have tried is counted.
        for (key, Tried { runs, failure }) in tries.ok()?.into_iter().flatten() {
            history.spent = history.spent.plus(runs);
            if failure.is_some() || !(self.may_go_on)(history.spent) {
                return failure;
            }
            history.misses.insert(key);
        }
        None
    }
}

/// Fewer words, or else shorter and smaller ones from the left. This order has no endless descent.
fn is_smaller(text: &str, other: &str) -> bool {
    let words = |text| str::split_ascii_whitespace(text).map(|word| (word.len(), word));
    let by_count = words(text).count().cmp(&words(other).count());
    by_count.then_with(|| words(text).cmp(words(other))) == Less
}
