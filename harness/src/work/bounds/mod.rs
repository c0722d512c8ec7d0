//! The part of a search that tries the statement's bounds: extreme values at small sizes, and
//! then the largest sizes.

mod smaller;
mod source;

use super::finding::{Attempt, Bounds, Counterexample, FoundAt, NotTried, Outline, Pass, Reach};
use super::schedule::{Budget, Event, Next};
use super::stress::{Agenda, Found, Patience, Search};
use super::Progress;
use crate::base::{in_parallel, Result};
use crate::bounds::Plan;
use crate::judge::{digest, Verdict};
use crate::os::Usage;
pub(super) use source::Source;
use source::{Keeping, Made, Unmade};
use std::collections::HashSet;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// Each shape is tried with no size above these, and then at its own small size.
const TINY_CAPS: [i64; 3] = [1, 2, 3];
/// Where there is no generator, so many inputs stand in for its own.
const INVENTED_INPUTS: usize = 300;
/// Inputs of so many bytes in all may be judged side by side.
const BYTES_AT_ONCE: usize = 24 << 20;
/// Where the reference gives no answer, a tenth of the size is tried, up to so many times.
const MAX_RETREATS: usize = 3;
/// So much of a wrong output is kept. Its first difference is known by then.
const KEPT_OUTPUT_BYTES: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq)]
pub enum Scale {
    Invented,
    Small,
    Large,
}

struct Stage<'a> {
    source: &'a Source<'a>,
    seen: Mutex<HashSet<u64>>,
}

enum Tried {
    Passed(Box<Outline>, Usage),
    Failed(Box<Counterexample>),
    /// The reference or the checker left the verdict in doubt.
    LeftOut,
    /// It was illegal, or was tried before.
    Nothing,
}

impl Search<'_> {
    pub(super) fn try_bounds(&self, agenda: &Agenda, pass: &mut Pass) -> Result<Found> {
        if !agenda.tries_bounds {
            return Ok(None);
        }
        let source = match Source::new(self) {
            Ok(source) => source,
            // A model's own inputs reach its bounds.
            Err(NotTried::NoValidator) if self.supply.model.is_some() => return Ok(None),
            Err(reason) => {
                pass.bounds = Bounds::NotTried(reason);
                return Ok(None);
            }
        };
        let stage = Stage { source: &source, seen: pass.digests.clone().into() };
        let mut reach = Reach { is_cut_short: source.survey.is_cut_short, ..Reach::default() };
        for scale in [Scale::Small, Scale::Invented, Scale::Large] {
            let (start, plans) = (Instant::now(), stage.plans(scale));
            let tried = stage.run(scale, &plans);
            reach.untried += if scale == Scale::Large { plans.len() - tried.len() } else { 0 };
            for (index, tried) in tried.into_iter().enumerate() {
                match tried {
                    Tried::Passed(..) if scale == Scale::Invented => {
                        pass.inputs += 1;
                        pass.answered += usize::from(self.worker.target.has_answers());
                    }
                    Tried::Passed(outline, usage) => reach.record(&outline, usage),
                    Tried::Failed(mut found) => {
                        let invented = if scale == Scale::Invented { index } else { 0 };
                        found.found_at =
                            FoundAt::Bounds { rounds: self.supply.fixed_rounds() + invented + 1 };
                        return Ok(Some(found));
                    }
                    Tried::LeftOut => reach.left_out += 1,
                    Tried::Nothing => {}
                }
            }
            pass.time += if scale == Scale::Invented { start.elapsed() } else { Duration::ZERO };
        }
        pass.bounds = Bounds::Tried(reach);
        Ok(None)
    }
}

impl Stage<'_> {
    fn plans(&self, scale: Scale) -> Vec<Plan> {
        let Source { search, survey, .. } = self.source;
        let at_most = |plan: &Plan, most: i64| plan.with_caps(|_, cap| cap.min(most));
        match scale {
            Scale::Small => {
                let caps = TINY_CAPS.into_iter().chain([i64::MAX]);
                caps.flat_map(|most| survey.small.iter().map(move |plan| at_most(plan, most)))
                    .collect()
            }
            Scale::Invented if search.supply.is_endless() => Vec::new(),
            Scale::Invented => {
                let count = match search.schedule.budget {
                    Budget::Rounds(rounds) => rounds
                        .saturating_sub(search.supply.fixed_rounds())
                        .min(100 * INVENTED_INPUTS),
                    _ => INVENTED_INPUTS,
                };
                let seeds = (0..count as u64).map(|turn| search.supply.seed.wrapping_add(turn));
                seeds.map(|seed| survey.varied(seed)).collect()
            }
            Scale::Large => survey.large.clone(),
        }
    }

    fn run(&self, scale: Scale, plans: &[Plan]) -> Vec<Tried> {
        let (start, Source { search, survey, .. }) = (Instant::now(), self.source);
        let room = if scale == Scale::Large {
            BYTES_AT_ONCE / survey.largest_bytes.max(1)
        } else {
            usize::MAX
        };
        let tried = in_parallel(room.clamp(1, search.worker.judge.jobs), plans.len(), |index| {
            // Asked at the start, or a slow pass would hide a failure that was found beside it.
            let event = Event::TriedBounds { scale, inputs: index, time: start.elapsed() };
            if index > 0 && search.schedule.after(event) != Next::Search {
                return Ok::<_, ()>(Break(None));
            }
            (search.worker.progress)(Progress::Bounds {
                is_large: scale == Scale::Large,
                number: index + 1,
                of: plans.len(),
            });
            let keeping = if scale == Scale::Large { Keeping::Cached } else { Keeping::Fresh };
            Ok(match self.try_plan(&plans[index], keeping) {
                failed @ Tried::Failed(_) => Break(Some(failed)),
                other => Continue(Some(other)),
            })
        });
        tried.unwrap_or_default().into_iter().flatten().collect()
    }

    fn try_plan(&self, plan: &Plan, keeping: Keeping) -> Tried {
        let mut plan = plan.clone();
        for _ in 0..=MAX_RETREATS {
            match self.source.make(&plan, keeping) {
                Ok(made) if self.seen.lock().unwrap().insert(digest(&made.input.text)) => {
                    return self.judge(made).unwrap_or(Tried::LeftOut)
                }
                Ok(_) | Err(Unmade::Illegal) => return Tried::Nothing,
                Err(Unmade::Unanswered(_)) if keeping == Keeping::Fresh || plan.caps.is_empty() => {
                    break
                }
                Err(Unmade::Unanswered(outline)) => plan = outline.scaled(0.1),
            }
        }
        Tried::LeftOut
    }

    /// No kit was written for these inputs, so a fault on one only leaves it out.
    fn judge(&self, Made { input, outline, leaves_room }: Made) -> Result<Tried> {
        let search = self.source.search;
        let once = Patience { reference: Duration::MAX, program: search.submission.limits.time };
        let mut attempt = search.attempt(input, (!leaves_room).then_some(once))?;
        let counts = match attempt.judgement.verdict {
            Verdict::Accepted => {
                return Ok(Tried::Passed(outline.into(), attempt.judgement.run.usage))
            }
            Verdict::TimeLimit if attempt.judgement.is_provisional => false,
            Verdict::TimeLimit | Verdict::MemoryLimit => leaves_room,
            Verdict::OutputLimit => attempt.input.answer.is_some(),
            _ => true,
        };
        lighten(&mut attempt);
        if !counts || search.doubt_the_kit(&attempt).is_err() {
            // A TLE that is left out cannot stand for the others.
            search.submission.is_known_slow.fetch_and(!counts, Relaxed);
            return Ok(Tried::LeftOut);
        }
        let mut found = Counterexample::new(FoundAt::Bounds { rounds: 1 }, attempt);
        found.outline = Some(outline);
        Ok(Tried::Failed(found))
    }
}

fn lighten(attempt: &mut Attempt) {
    let output = &mut attempt.judgement.run.stdout;
    output.truncate(KEPT_OUTPUT_BYTES);
    output.shrink_to_fit();
}
