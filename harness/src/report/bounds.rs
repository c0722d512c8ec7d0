//! What a search says of the statement's bounds, and of an input that is too large to show.

use super::text::*;
use crate::bounds::{Kind, PlanRun, Variable};
use crate::search::{NoBounds, SmallerRun};

const LEAST_NOTABLE_SIZE: i64 = 100;
const SHOWN_SIZES: usize = 6;
const SHOWN_VARIABLES: usize = 9;
const FACTS_PER_LINE: usize = 3;

pub fn why_none(reason: NoBounds) -> &'static str {
    match reason {
        NoBounds::Unwanted => "--no-bounds was given",
        NoBounds::FewRounds => "--rounds stopped before the first",
        NoBounds::NoValidator => "they are made from a validator that uses testlib",
        NoBounds::NotTestlib => "the validator does not use testlib",
        NoBounds::DoesNotBuild => "the validator cannot be run backwards",
        NoBounds::NothingLegal => "none was found that the validator accepts",
    }
}

/// Such as `M 1 of 10,000`.
pub fn reach(size: &Variable) -> String {
    let bound =
        if size.is_open() { String::new() } else { format!(" of {}", grouped(size.max_allowed)) };
    format!("{} {}{bound}", name(size), grouped(size.max_seen))
}

pub fn reached(sizes: &[Variable]) -> Vec<String> {
    if sizes.iter().all(|size| size.max_seen < LEAST_NOTABLE_SIZE) {
        return Vec::new();
    }
    let facts = Vec::from_iter(sizes.iter().take(SHOWN_SIZES).map(reach));
    facts.chunks(FACTS_PER_LINE).map(|line| format!("reached {}", line.join(", "))).collect()
}

/// Such as `N = 100000, every a_i = 1000`.
pub fn in_brief(plan_run: &PlanRun) -> String {
    let fact = |variable: &Variable| {
        let (name, Variable { min_seen, max_seen, .. }) = (name(variable), variable);
        let every = if variable.count > 1 { "every " } else { "" };
        match variable.kind {
            Kind::String | Kind::Scaled => None,
            Kind::Letter | Kind::Choice if variable.count == 1 => None,
            Kind::Letter | Kind::Choice => {
                Some(format!("{name} {}", if min_seen == max_seen { "all alike" } else { "mixed" }))
            }
            _ if min_seen == max_seen => Some(format!("{every}{name} = {max_seen}")),
            _ => Some(format!("{name} from {min_seen} to {max_seen}")),
        }
    };
    let facts =
        Vec::from_iter(plan_run.transcript.variables.iter().filter_map(fact).take(SHOWN_VARIABLES));
    Vec::from_iter(facts.chunks(FACTS_PER_LINE).map(|line| line.join(", "))).join(",\n")
}

pub fn tenth(&SmallerRun { percent, time, is_over }: &SmallerRun) -> String {
    let outcome =
        if is_over { "is still too slow".into() } else { format!("takes {}", milliseconds(time)) };
    format!("at a tenth of the size ({percent}% of the bytes) it {outcome}")
}

fn name(variable: &Variable) -> String {
    let name = safe_line(excerpt(variable.name.trim(), 1));
    // One variable reads `a[1]` and all that follow it.
    let stem = name.trim_end_matches(|character: char| {
        character.is_ascii_digit() || "[]_ ".contains(character)
    });
    let is_indexed =
        variable.count > 1 && name.contains(|character: char| character.is_ascii_digit());
    let name = match if is_indexed { stem } else { &name } {
        "" => "value",
        name => name,
    };
    match variable.kind {
        Kind::Length => format!("length of {name}"),
        Kind::Tests if name == "records" => "tests".into(),
        Kind::Letter => format!("letters of {name}"),
        _ => name.into(),
    }
}
