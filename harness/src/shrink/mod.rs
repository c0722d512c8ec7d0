//! Makes a failing input smaller, knowing nothing of its format.
//!
//! Steps guess at the format and propose smaller texts. A wrong guess costs little, since the
//! caller throws out whatever is illegal and keeps only what still fails.

mod cases;
mod labels;
mod lists;
mod text;
mod uncounted;
mod values;

use crate::base::in_parallel;
use crate::judge::digest;
use std::cmp::Ordering::Less;
use std::collections::HashSet;
use std::ops::ControlFlow::{Break, Continue};
use std::ops::Range;
use std::sync::Mutex;
use text::Text;

/// How many misses in a row end a step, and about how many steps a pass offers. The next level
/// is tried only when a whole sweep at one level gains nothing.
const EFFORTS: [usize; 3] = [10, 64, 1024];

/// A pass offers the steps of one kind. Those that remove the most come first.
type Pass = for<'a> fn(&'a Text<'a>, usize) -> Vec<Step<'a>>;
const DROPS: [Pass; 4] =
    [cases::drop_cases, lists::drop_counted, labels::drop_labelled, uncounted::drop_uncounted];
const LOWERINGS: [Pass; 3] =
    [values::lower_in_bulk, values::lower_each, values::simplify_characters];
/// A longer input keeps its values until drops have had a good try: lowering the terms of a sum
/// that overflows would leave none to spare.
const SHORT_BYTES: usize = 300;
/// Beyond this each candidate is slow, so the first level tries only those that gain much.
const LARGE_BYTES: usize = 5000;
const BOLD_REACHES: [Reach; 3] = [
    Reach { effort: EFFORTS[0], depth: 1, least_gain: 0.2 },
    Reach { effort: EFFORTS[0], depth: 2, least_gain: 0.2 },
    Reach { effort: EFFORTS[0], depth: 40, least_gain: 0.02 },
];

/// Which of a pass's candidates are tried.
#[derive(Clone, Copy)]
struct Reach {
    effort: usize,
    /// How far into a step to go. Fine cuts wait for a later level, since another pass may gain more.
    depth: usize,
    /// The share of the bytes that must go. A pass that has such a demand ends at its first hit.
    least_gain: f64,
}

/// Builds the candidate with a given index, boldest first, or ends with `None`.
pub type Step<'a> = Box<dyn Fn(usize) -> Option<String> + Sync + 'a>;

pub fn step<'a, T>(
    options: impl Iterator<Item = T> + Clone + Sync + 'a,
    build: impl Fn(T) -> String + Sync + 'a,
) -> Step<'a> {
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
    pub has_time: &'a (dyn Fn() -> bool + Sync),
    /// Steps that know the problem, which go before the general ones.
    pub own_steps: &'a (dyn Fn(&str) -> Vec<Step<'static>> + Sync),
    /// Returns the failure on a text, if the text is legal and fails.
    pub fails: &'a (dyn Fn(&str) -> Option<T> + Sync),
}

struct State<'a, T> {
    best: String,
    /// Digests of the texts that were illegal or did not fail.
    misses: Mutex<HashSet<u64>>,
    keep: &'a mut dyn FnMut(T),
}

struct Hit<T> {
    index: usize,
    text: String,
    failure: T,
}

impl<T: Send> Shrinker<'_, T> {
    /// Hands each smaller failure to `keep`, and returns whether it finished in time.
    /// The result does not depend on the number of jobs.
    pub fn shrink(&self, best: String, keep: &mut dyn FnMut(T)) -> bool {
        let state = &mut State { best, misses: Mutex::default(), keep };
        let mut level = 0;
        while let Some(&effort) = EFFORTS.get(level) {
            let reach = Reach { effort, depth: 4 * effort, least_gain: 0.0 };
            let mut has_gained = self.apply(None, reach, state);
            if level == 0 && state.best.len() > LARGE_BYTES {
                while state.best.len() > LARGE_BYTES && self.drop_boldly(state) {
                    has_gained = true;
                }
            } else {
                has_gained |= self.apply_all(&DROPS, reach, state);
            }
            let is_short = state.best.len() <= SHORT_BYTES;
            if !is_short && !has_gained {
                has_gained = self.apply(Some(values::lower_parameters), reach, state);
            }
            if is_short || (level > 0 && !has_gained) {
                has_gained |= self.apply_all(&LOWERINGS, reach, state);
            }
            level = if has_gained { 0 } else { level + 1 };
        }
        (self.has_time)()
    }

    fn drop_boldly(&self, state: &mut State<T>) -> bool {
        let mut tries = BOLD_REACHES.into_iter().flat_map(|reach| DROPS.map(|pass| (pass, reach)));
        tries.any(|(pass, reach)| self.apply(Some(pass), reach, state))
    }

    fn apply_all(&self, passes: &[Pass], reach: Reach, state: &mut State<T>) -> bool {
        passes
            .iter()
            .fold(false, |has_gained, &pass| self.apply(Some(pass), reach, state) | has_gained)
    }

    /// Goes through a pass, or the problem's own steps, and returns whether that gained anything.
    fn apply(&self, pass: Option<Pass>, reach: Reach, state: &mut State<T>) -> bool {
        let Reach { effort, depth, least_gain } = reach;
        // After a hit, going on from the same place keeps a pass linear.
        let (mut which, mut from, mut has_gained) = (0, 0, false);
        while (self.has_time)() && !(has_gained && least_gain > 0.0) {
            let text = Text::new(if pass.is_some() { &state.best } else { "" });
            let steps =
                pass.map_or_else(|| (self.own_steps)(&state.best), |pass| pass(&text, effort));
            let hit = steps.into_iter().skip(which).find_map(|step| {
                let hit =
                    self.first_hit(&step, from..(from + effort).min(depth), least_gain, state);
                (which, from) = hit.as_ref().map_or((which + 1, 0), |hit| (which, hit.index));
                hit
            });
            let Some(hit) = hit else { break };
            (state.best, has_gained) = (hit.text, true);
            (state.keep)(hit.failure);
        }
        has_gained
    }

    fn first_hit(
        &self,
        step: &Step,
        window: Range<usize>,
        least_gain: f64,
        state: &State<T>,
    ) -> Option<Hit<T>> {
        let State { best, misses, .. } = state;
        let hits = in_parallel(self.jobs, window.len(), |offset| {
            let index = window.start + offset;
            let Some(text) = (self.has_time)().then(|| step(index)).flatten() else {
                return Ok::<_, ()>(Break(None));
            };
            let gain = 1.0 - text.len() as f64 / best.len() as f64;
            let key = digest(&text);
            if (least_gain == 0.0 || gain >= least_gain)
                && !misses.lock().unwrap().contains(&key)
                && is_smaller(&text, best)
            {
                if let Some(failure) = (self.fails)(&text) {
                    return Ok(Break(Some(Hit { index, text, failure })));
                }
                misses.lock().unwrap().insert(key);
            }
            Ok(Continue(None))
        });
        hits.ok()?.pop()?
    }
}

/// Fewer words, or else shorter and smaller ones from the left. This order has no endless descent.
fn is_smaller(text: &str, other: &str) -> bool {
    let words = |text| str::split_ascii_whitespace(text).map(|word| (word.len(), word));
    let by_count = words(text).count().cmp(&words(other).count());
    by_count.then_with(|| words(text).cmp(words(other))) == Less
}
