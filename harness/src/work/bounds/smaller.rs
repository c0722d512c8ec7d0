//! Makes a failure at the bounds smaller by its sizes, and times a slow program on a smaller input.

use super::lighten;
use super::source::{Keeping, Source};
use crate::bounds::{Key, Plan};
use crate::judge::{Question, Verdict};
use crate::shrink::Shrinker;
use crate::work::finding::{words, Counterexample, Outline, Tenth};
use crate::work::stress::Search;
use crate::work::Progress;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// Two inputs of more than this, with their answers, would take too much memory.
const HUGE_BYTES: usize = 16 << 20;
/// A tenth of a shorter input says nothing about a method.
const LEAST_TIMED_BYTES: usize = 1000;
const TENTH_TIME: Duration = Duration::from_secs(3);

impl Search<'_> {
    /// Returns whether it finished in time.
    pub(in crate::work) fn shrink_sizes(
        &self,
        found: &mut Counterexample,
        start: Instant,
        searched: Duration,
    ) -> bool {
        let (Some(outline), Ok(source)) = (found.outline.clone(), Source::new(self)) else {
            return true;
        };
        let (verdict, mut candidates) = (found.failure.judgement.verdict, 0);
        let mut is_in_time = true;
        // Returns whether the plan fails too, and is now the one to report.
        let mut adopt = |found: &mut Counterexample, plan: Plan| {
            candidates += 1;
            is_in_time &=
                self.may_shrink(verdict, candidates, start.elapsed(), found.failure.cost, searched);
            is_in_time && self.adopt(&source, found, &plan).is_some()
        };
        let present = |found: &Counterexample| found.outline.clone().unwrap_or(outline.clone());

        while adopt(found, present(found).scaled(0.1)) {}
        // Just over a limit, a failure would not repeat.
        if is_over_a_limit(verdict) {
            return is_in_time;
        }
        for size in outline.plan.caps.keys() {
            adopt(found, present(found).plan.with_cap(size, 1));
        }
        while adopt(found, present(found).scaled(0.5)) {}
        for size in outline.plan.caps.keys() {
            let mut passes = 0;
            while let Some(cap) = middle(passes, size, found) {
                if !adopt(found, present(found).plan.with_cap(size, cap)) {
                    passes = cap;
                }
            }
        }
        is_in_time
    }

    fn adopt(&self, source: &Source, found: &mut Counterexample, plan: &Plan) -> Option<()> {
        let (start, failure) = (Instant::now(), &found.failure);
        let made = source.make(plan, Keeping::Fresh).ok()?;
        if made.input.text.len() >= failure.input.text.len()
            && made.outline.total_size() >= found.outline.as_ref()?.total_size()
            || (is_over_a_limit(failure.judgement.verdict) && !made.leaves_room)
        {
            return None;
        }
        let mut smaller = self.failing_alike(failure, made.input, failure.cost)?;
        lighten(&mut smaller);
        smaller.cost = start.elapsed();
        (self.worker.progress)(Progress::Shrinking { words: words(&smaller.input.text) });
        (found.failure, found.outline) = (smaller, Some(made.outline));
        Some(())
    }

    /// The program's time on an input about a tenth as long, which tells a wrong method from a
    /// slow way of reading.
    pub(in crate::work) fn time_a_tenth(&self, found: &Counterexample) -> Option<Tenth> {
        let whole =
            Some(&found.failure.input.text).filter(|text| text.len() >= LEAST_TIMED_BYTES)?;
        let input = match &found.outline {
            Some(outline) => {
                let source = Source::new(self).ok()?;
                // A grid's sides go by the square root.
                let mut texts = [0.1, 0.32, 0.47]
                    .into_iter()
                    .filter_map(|share| source.legal_text(&outline.scaled(share), Keeping::Fresh));
                texts.find(|(text, _)| text.len() > whole.len() / 20)?.0
            }
            None => self.cut_to_a_tenth(whole)?,
        };
        let (question, limit) =
            (Question { input: &input, answer: None }, self.submission.limits.time);
        let percent = Some(100 * input.len() / whole.len()).filter(|&percent| percent <= 30)?;
        let judgement = self.worker.judge.judge_within(self.submission, question, limit).ok()?;
        Some(Tenth {
            percent,
            time: judgement.run.usage.cpu,
            is_over: judgement.verdict == Verdict::TimeLimit,
        })
    }

    /// Any legal text of the right length will do, so the shrinker keeps those.
    fn cut_to_a_tenth(&self, whole: &str) -> Option<String> {
        let (start, length, mut best) = (Instant::now(), AtomicUsize::new(whole.len()), None);
        let may_go_on = &|_| length.load(Relaxed) > whole.len() / 7 && start.elapsed() < TENTH_TIME;
        let fails = &|text: &str| {
            (text.len() >= whole.len() / 14 && self.supply.is_legal(text)).then(|| text.to_owned())
        };
        let shrinker = Shrinker { jobs: 1, may_go_on, own_steps: &|_| Vec::new(), fails };
        shrinker.shrink((whole.len() < HUGE_BYTES).then(|| whole.into())?, &mut |smaller| {
            length.store(smaller.len(), Relaxed);
            best = Some(smaller);
        });
        best
    }
}

fn is_over_a_limit(verdict: Verdict) -> bool {
    matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
}

/// The next value to try for a size that fails as it is, and not at `passes`.
fn middle(passes: i64, size: &Key, found: &Counterexample) -> Option<i64> {
    let fails = found.outline.as_ref().and_then(|own: &Outline| own.reading.site(size))?.most;
    let is_affordable = passes == 0 || found.failure.input.text.len() < HUGE_BYTES;
    (fails - passes > 1 && is_affordable).then_some(passes + (fails - passes) / 2)
}
