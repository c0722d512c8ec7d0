//! Makes a failing input smaller until no step does.

use crate::base::Result;
use std::collections::HashSet;
use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;
use std::time::Instant;

/// A failure with more numbers than this is worth a search for a fresh, shorter one.
const READABLE_WORDS: usize = 40;
const FRESH_ROUNDS: usize = 1500;

/// Inputs as text, each built only when it is tried.
#[derive(Default)]
pub struct Candidates<'a>(Vec<Box<dyn Fn() -> String + 'a>>);

impl<'a> Candidates<'a> {
    pub fn edit<T: Clone + Display>(&mut self, original: &'a T, change: impl Fn(&mut T) + 'a) {
        self.0.push(Box::new(move || {
            let mut copy = original.clone();
            change(&mut copy);
            copy.to_string()
        }));
    }
}

/// The whole of `0..length`, then its halves, its quarters and so on down to single items.
pub fn chunks(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes =
        std::iter::successors(Some(length.max(1)), |&size| (size > 1).then_some(size.div_ceil(2)));
    sizes.flat_map(move |size| {
        let starts = (0..length).step_by(size);
        starts.map(move |start| start..length.min(start + size))
    })
}

/// Numbers from `least` up to `value`, ever closer to `value`.
pub fn lower(value: usize, least: usize) -> impl Iterator<Item = usize> {
    let cuts = std::iter::successors(value.checked_sub(least), |cut| Some(cut / 2));
    cuts.take_while(|&cut| cut > 0).map(move |cut| value - cut)
}

/// `fails` is asked only about legal inputs that are smaller than the last that failed.
/// Returns whether it finished before the deadline.
pub fn shrink<T: Display + ?Sized>(
    mut best: Box<T>,
    simplify: fn(&T) -> Candidates<'_>,
    generate: impl Fn(usize) -> String,
    parse: impl Fn(&str) -> Result<Box<T>>,
    deadline: Instant,
    mut fails: impl FnMut(&T) -> Result<bool>,
) -> Result<bool> {
    let (mut tried, hasher) = (HashSet::new(), RandomState::new());
    // Going on from the last success, not from the top, keeps a pass linear.
    let mut resume_at = 0;
    loop {
        let best_size = size(&best.to_string());
        let Candidates(mut candidates) = simplify(&best);
        let count = candidates.len();
        candidates.rotate_left(resume_at.min(count));
        let edits = candidates.iter().map(|build| build());
        let fresh_rounds = if best_size.words > READABLE_WORDS { FRESH_ROUNDS } else { 0 };
        let fresh = (0..fresh_rounds).map(&generate);

        let mut smaller = None;
        for (index, text) in edits.chain(fresh).enumerate() {
            if Instant::now() > deadline {
                return Ok(false);
            }
            if size(&text) >= best_size || !tried.insert(hasher.hash_one(&text)) {
                continue;
            }
            let Ok(scenario) = parse(&text) else {
                continue;
            };
            if fails(&*scenario)? {
                // Losing words or a fresh start makes the bold steps worth trying again.
                let is_tweak = size(&text).words == best_size.words;
                resume_at = if is_tweak { (resume_at + index) % count } else { 0 };
                smaller = Some(scenario);
                break;
            }
        }
        drop(candidates);
        match smaller {
            Some(scenario) => best = scenario,
            None => return Ok(true),
        }
    }
}

/// Fewer words first, then smaller numbers from the left. No endless descent exists in this order.
#[derive(PartialEq, PartialOrd)]
struct Size {
    words: usize,
    numbers: Vec<u64>,
}

fn size(input: &str) -> Size {
    let number = |word: &str| word.parse().unwrap_or(u64::MAX);
    let numbers: Vec<u64> = input.split_ascii_whitespace().map(number).collect();
    Size { words: numbers.len(), numbers }
}
