//! Raises the sizes of a legal plan as far as the validator's conditions allow.
//!
//! Take a validator with `N` and `M` up to 100,000 and the condition `N * M <= 1000000`, and a
//! legal plan in which both are 12.
//!
//! 1. Both go to their tops at once, which is refused. No change of the values repairs that.
//! 2. So each is favoured in turn. `M` goes to 100,000 with `N` at 1, and then a bisection takes
//!    `N` to 10. The same with the two swapped gives a second **profile**.
//! 3. Both also grow together, which ends near 1,000 and 1,000.
//!
//! The profile that comes nearest to all the bounds is first, and gets every shape.

use super::layout::Layout;
use super::plan::{Key, Plan, Strategy, UNCAPPED};
use super::plan_run::PlanRun;
use super::repair::repair;
use super::transcript::{Kind, Legality, Variable};
use super::{Surveyor, MAX_INPUT_BYTES};

const REPAIR_TRIES: usize = 750;
const RAISING_TRIES: usize = 1500;
/// Where the sizes cannot all be at their tops, the judge's data has no such input either. So one
/// size goes to its top, and the others only until the input is this long.
pub const MODEST_BYTES: usize = 4 << 20;
const MAX_FAVOURED: usize = 3;
const UNIFORM_HALVINGS: usize = 5;

pub struct Raised {
    /// One plan with every size at its top, or else several that each put another size there.
    pub profiles: Vec<PlanRun>,
    pub is_cut_short: bool,
}

impl Raised {
    /// Whether a condition, and not just the input's length, keeps a size from its bound.
    pub fn falls_short(&self) -> bool {
        let is_short = |best| capped_sizes(best).any(|size| size.max_seen < size.max_allowed);
        !self.is_cut_short && self.profiles.first().is_none_or(is_short)
    }
}

pub(super) fn raise_sizes(surveyor: &Surveyor, layout: &Layout, small: &PlanRun) -> Raised {
    let test_count = small.plan.test_count.as_ref();
    let sizes =
        Vec::from_iter(layout.sizes.iter().rev().filter(|size| Some(&size.key) != test_count));
    // A test at its bounds comes alone.
    let counts = layout.sizes.iter().filter(|size| Some(&size.key) == test_count);
    let small = &counts.fold(small.clone(), |run, size| at_its_lowest(surveyor, run, size));
    let is_open = |key: &Key| !sizes.iter().any(|size| size.key == *key && !size.is_open());
    let plan = small.plan.with_caps(|size, cap| if is_open(size) { cap } else { UNCAPPED });
    let attempt = |plan: &Plan| surveyor.try_within(plan, MAX_INPUT_BYTES);
    let repaired = |tried: PlanRun| match tried.transcript.legality {
        Legality::Refused => repair(layout, tried, &attempt, &surveyor.allowance(REPAIR_TRIES)),
        _ => tried,
    };
    let full = PlanRun { transcript: attempt(&plan), plan: plan.clone() };
    let is_cut_short = full.transcript.legality == Legality::TooLarge;
    let full = repaired(full);
    // Within one case, a size may need the others at their tops, as a grid's marked cells do.
    let one_case = layout.count_of_cases().filter(|_| !full.transcript.is_legal()).map(|cases| {
        let plan = plan.with_cap(&cases.key, cases.min_allowed.max(1));
        repaired(PlanRun { transcript: attempt(&plan), plan })
    });

    let has_tries = surveyor.allowance(RAISING_TRIES);
    let raise_all = |tried, sizes: &[&Variable], bytes| {
        sizes
            .iter()
            .fold(tried, |raised, size| raise(surveyor, layout, raised, size, bytes, &has_tries))
    };
    let mut profiles = Vec::new();
    if full.transcript.is_legal() {
        profiles.push(raise_all(full, &sizes, MAX_INPUT_BYTES));
    }
    if profiles.iter().all(|profile| !is_at_the_top(profile)) {
        profiles.extend(one_case.filter(|run| run.transcript.is_legal()));
        for favoured in sizes.iter().filter(|size| size.kind != Kind::Records).take(MAX_FAVOURED) {
            let lowest =
                sizes.iter().fold(small.clone(), |run, size| at_its_lowest(surveyor, run, size));
            let alone = raise_all(lowest, &[favoured], MAX_INPUT_BYTES);
            profiles.push(raise_all(alone, &sizes, MODEST_BYTES));
        }
        profiles.push(raise_all(raise_together(surveyor, small, &has_tries), &sizes, MODEST_BYTES));
    }
    // The one that comes nearest to all the bounds at once gets every shape.
    profiles.sort_by(|a, b| nearness(b).total_cmp(&nearness(a)));
    Raised { profiles, is_cut_short }
}

fn at_its_lowest(surveyor: &Surveyor, tried: PlanRun, size: &Variable) -> PlanRun {
    let plan = tried.plan.with_cap(&size.key, size.min_allowed.max(1));
    let transcript = surveyor.try_small(&plan);
    if transcript.is_legal() {
        PlanRun { plan, transcript }
    } else {
        tried
    }
}

/// Conditions such as N - 1 ≤ M ≤ N² let neither size go far by itself.
fn raise_together(surveyor: &Surveyor, small: &PlanRun, has_tries: &impl Fn() -> bool) -> PlanRun {
    let mut best = small.clone();
    let mut legal = 1.0;
    let mut refused = 8.0;
    for _ in (0..UNIFORM_HALVINGS).take_while(|_| has_tries()) {
        let power = f64::sqrt(legal * refused);
        let is_open = |key| small.transcript.variable(key).is_some_and(Variable::is_open);
        let caps = small.plan.caps.iter().filter(|(size, _)| !is_open(size));
        let plan = caps.fold(small.plan.clone(), |plan, (size, &cap)| {
            plan.with_cap(size, (cap as f64).powf(power) as i64)
        });
        match surveyor.try_within(&plan, MODEST_BYTES) {
            transcript if transcript.is_legal() => {
                (best, legal) = (PlanRun { plan, transcript }, power)
            }
            _ => refused = power,
        }
    }
    best
}

/// Seeks the largest legal value of one size, within so many bytes or the present number.
fn raise(
    surveyor: &Surveyor,
    layout: &Layout,
    mut best: PlanRun,
    size: &Variable,
    bytes: usize,
    has_tries: &impl Fn() -> bool,
) -> PlanRun {
    let Some(now) = best
        .transcript
        .variable(&size.key)
        .filter(|variable| variable.max_seen < variable.max_allowed)
        .cloned()
    else {
        return best;
    };
    let bytes = bytes.max(best.transcript.bytes + best.transcript.bytes / 4).min(MAX_INPUT_BYTES);
    let attempt = |plan: Plan| PlanRun { transcript: surveyor.try_within(&plan, bytes), plan };
    let grows = |tried: &PlanRun| {
        tried.transcript.is_legal()
            && tried
                .transcript
                .variable(&now.key)
                .is_some_and(|variable| variable.max_seen > now.max_seen)
    };
    // The size's present strategy may be needed to keep it even, or may hold it lower than need be.
    // So it is tried both with that strategy and without.
    let plans = [best.plan.clone(), layout.changed(&best.plan, &[size], &Strategy::Top(0))];
    let first_rises = plans
        .iter()
        .flat_map(|plan| [now.max_seen + 1, now.max_seen.saturating_mul(3)].map(|cap| (plan, cap)));
    let mut first_rises = first_rises.take_while(|_| has_tries());
    let Some((plan, _)) =
        first_rises.find(|(plan, cap)| grows(&attempt(plan.with_cap(&now.key, *cap))))
    else {
        return best;
    };

    let top = attempt(plan.with_cap(&now.key, UNCAPPED));
    match top.transcript.legality {
        // The validator gives this size no bound, and we do not invent one.
        Legality::Legal | Legality::TooLarge if now.is_open() => return best,
        Legality::Legal => return top,
        _ => {}
    }
    // Only a condition's own bound is worth finding exactly.
    let precision = if top.transcript.legality == Legality::TooLarge { 4 } else { 200 };
    bisect(now.max_seen, now.max_allowed, precision, |cap| {
        let tried = has_tries().then(|| attempt(plan.with_cap(&now.key, cap)));
        let Some(legal) = tried.filter(|run| run.transcript.is_legal()) else { return false };
        best = legal;
        true
    });
    best
}

/// Unlike `PlanRun::sizes`, none where nothing is counted, since there is then nothing to raise.
fn capped_sizes(PlanRun { plan, transcript }: &PlanRun) -> impl Iterator<Item = &Variable> {
    let sizes =
        transcript.variables.iter().filter(|variable| plan.caps.contains_key(&variable.key));
    sizes.filter(|size| size.kind != Kind::Tests)
}

fn is_at_the_top(tried: &PlanRun) -> bool {
    capped_sizes(tried)
        .all(|size| size.is_open() || size.max_seen >= size.max_allowed - size.max_allowed / 2)
}

/// How near a plan comes to all the bounds. Larger sizes score more, and one that is exactly at its
/// top scores extra.
fn nearness(tried: &PlanRun) -> f64 {
    capped_sizes(tried)
        .map(|size| {
            (size.max_seen.max(1) as f64).ln()
                + f64::from(u8::from(size.max_seen == size.max_allowed))
        })
        .sum()
}

/// The highest number that works, to within one part in `precision`.
pub fn bisect(
    mut legal: i64,
    mut refused: i64,
    precision: i64,
    mut works: impl FnMut(i64) -> bool,
) -> i64 {
    while refused - legal > (legal / precision).max(1) {
        let next = round_number_between(legal, refused);
        *if works(next) { &mut legal } else { &mut refused } = next;
    }
    legal
}

/// Near the geometric middle. Bounds are round numbers, which this lands on exactly.
fn round_number_between(low: i64, high: i64) -> i64 {
    let middle = (low.max(1) as f64 * high as f64).sqrt();
    let rounded = (0..18)
        .rev()
        .map(|zeros| 10_i64.pow(zeros))
        .map(|unit| ((middle / unit as f64).round() as i64).saturating_mul(unit));
    let is_near =
        |number: &i64| (low + 1..high).contains(number) && (*number as f64) < 2.0 * middle;
    rounded.into_iter().find(is_near).unwrap_or(low + 1)
}

#[test]
fn halving_lands_on_a_round_bound() {
    let (mut legal, mut refused) = (12, 1_000_001);
    for _ in 0..8 {
        let cap = round_number_between(legal, refused);
        *if cap <= 200_000 { &mut legal } else { &mut refused } = cap;
    }
    assert_eq!(legal, 200_000);
    assert_eq!(round_number_between(7, 9), 8);
}
