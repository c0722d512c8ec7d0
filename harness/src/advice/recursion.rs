//! What to do about Python's RecursionError.

use super::Advice;
use crate::bounds::PlanRun;

pub fn advice(source: &str, minor_version: Option<u32>, plan_run: Option<&PlanRun>) -> Advice {
    let has = |word: &str| {
        source.lines().any(|line| line.split('#').next().unwrap_or_default().contains(word))
    };
    let has_a_cache = ["lru_cache", "@cache", "functools.cache"].into_iter().any(has);
    if !has("setrecursionlimit(") {
        Advice::DeepRecursion { depth: plan_run.and_then(deepest_recursion) }
    } else if has_a_cache && matches!(minor_version, Some(12 | 13)) {
        Advice::RecursionThroughACache
    } else {
        Advice::RecursionPastItsLimit
    }
}

/// A recursion seldom goes deeper than the largest size, or than the number of a board's cells.
fn deepest_recursion(plan_run: &PlanRun) -> Option<i64> {
    let counts = plan_run.transcript.variables.iter().map(|variable| variable.count);
    let deepest = counts.chain(plan_run.sizes().map(|size| size.max_seen)).max()?;
    (1000..=2_000_000).contains(&deepest).then_some((deepest + 999) / 1000 * 1000 + 1000)
}

#[test]
fn a_program_is_not_told_to_raise_a_limit_that_it_has_raised() {
    let cached = "sys.setrecursionlimit(10**6)\n@lru_cache(None)";
    for (source, version, expected) in [
        (cached, 13, Advice::RecursionThroughACache),
        (cached, 11, Advice::RecursionPastItsLimit),
        ("sys.setrecursionlimit(2000)", 13, Advice::RecursionPastItsLimit),
        ("# sys.setrecursionlimit(2000)", 13, Advice::DeepRecursion { depth: None }),
    ] {
        assert_eq!(advice(source, Some(version), None), expected, "{source}");
    }
}
