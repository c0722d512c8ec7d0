//! Changes a plan until the validator lets it through, keeping whatever gets further.

use super::layout::Layout;
use super::plan::{Plan, Strategy};
use super::plan_run::PlanRun;
use super::transcript::Transcript;
use super::Surveyor;
use crate::judge::digest;

/// A plan that passes by luck at a small size would fail at a large one.
const SEEDS: u64 = 3;
const GUESSES_AT_A_TIME: u64 = 60;

pub(super) fn first_legal(surveyor: &Surveyor, layout: &Layout, tries: usize) -> Option<PlanRun> {
    let has_tries = surveyor.allowance(tries);
    let attempt = |plan: &Plan| try_surely(surveyor, layout, plan);
    let mut best = PlanRun { transcript: attempt(&layout.plan), plan: layout.plan.clone() };
    let mut round = 0;
    loop {
        best = repair(layout, best, &attempt, &has_tries);
        if best.transcript.is_legal() || !has_tries() || best.transcript.variables.is_empty() {
            return best.transcript.is_legal().then_some(best);
        }
        // No one change helps, so several are made at random. One that does no harm is kept.
        let seeds = round * GUESSES_AT_A_TIME..(round + 1) * GUESSES_AT_A_TIME;
        let guesses = Vec::from_iter(seeds.map(|seed| guess(layout, &best, seed)));
        let found = best_of(guesses, &best, &attempt, &has_tries);
        best = found
            .filter(|guess| guess.transcript.coverage() >= best.transcript.coverage())
            .unwrap_or(best);
        round += 1;
    }
}

/// Makes the best single change for as long as one gets further.
pub(super) fn repair(
    layout: &Layout,
    mut best: PlanRun,
    attempt: &impl Fn(&Plan) -> Transcript,
    has_tries: &impl Fn() -> bool,
) -> PlanRun {
    while !best.transcript.is_legal() {
        let better = |plans| {
            let found = best_of(plans, &best, attempt, has_tries);
            found.filter(|found| found.transcript.progress() > best.transcript.progress())
        };
        let changed = better(layout.changes(&best.plan, &best.transcript));
        let Some(next) = changed.or_else(|| better(layout.shortenings(&best.plan))) else {
            break;
        };
        best = next;
    }
    best
}

/// The plan that gets furthest. The search ends early at one that reaches a new part of the
/// validator.
fn best_of(
    plans: Vec<Plan>,
    old: &PlanRun,
    attempt: &impl Fn(&Plan) -> Transcript,
    has_tries: &impl Fn() -> bool,
) -> Option<PlanRun> {
    let mut best: Option<PlanRun> = None;
    for plan in plans.into_iter().take_while(|_| has_tries()) {
        let transcript = attempt(&plan);
        let has_gained = transcript.coverage() > old.transcript.coverage();
        if best.as_ref().is_none_or(|best| transcript.progress() > best.transcript.progress()) {
            best = Some(PlanRun { plan, transcript });
        }
        if has_gained {
            break;
        }
    }
    best
}

/// The first refusal among several seeds, if there is one.
pub(super) fn try_surely(surveyor: &Surveyor, layout: &Layout, plan: &Plan) -> Transcript {
    let first = surveyor.try_small(plan);
    let seeds = (1..SEEDS).filter(|_| first.is_legal() && !layout.sizes.is_empty());
    let mut others = seeds.map(|offset| surveyor.try_small(&plan.with_seed(plan.seed + offset)));
    let Some(mut refusal) = others.find(|transcript| !transcript.is_legal()) else { return first };
    // To pass with one seed is to get further than to pass with none.
    refusal.last_passes += first.passes;
    refusal
}

fn guess(layout: &Layout, PlanRun { plan, transcript }: &PlanRun, seed: u64) -> Plan {
    let pick = |turn: u64, options: usize| digest((seed, turn)) as usize % options.max(1);
    let mut plan = plan.with_seed(seed * SEEDS);
    let all_at_random = [Strategy::Random, Strategy::AnyScale, Strategy::Few];
    // An input of a few numbers may meet its conditions by chance.
    if let Some(strategy) = all_at_random.get(pick(0, if layout.sizes.is_empty() { 4 } else { 12 }))
    {
        return layout.changed(&plan, &layout.values(transcript), strategy);
    }
    for turn in 1..=2 {
        let changes = layout.changes(&plan, transcript);
        plan = changes.get(pick(turn, changes.len())).cloned().unwrap_or(plan);
    }
    plan
}
