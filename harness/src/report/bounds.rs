//! What a search says of the statement's bounds, and of an input that is too large to show.

use super::text::*;
use super::verdict::usage;
use crate::base::limits::{Limits, MIB};
use crate::bounds::{Kind, Site, MAX_INPUT_BYTES};
use crate::work::finding::{Bounds, NotTried, Outline, Reach, Tenth};

const SHOWN_SIZES: usize = 5;
const SHOWN_SITES: usize = 9;
const FACTS_PER_LINE: usize = 3;

pub const WHOSE_BOUNDS: &str =
    "the bounds are the validator's, which may allow more than the judge's data holds";

pub fn reach(bounds: &Bounds, limits: Limits) -> Vec<String> {
    match bounds {
        Bounds::Skipped => Vec::new(),
        Bounds::NotTried(reason) => {
            vec![format!("large inputs were not tried: {}", not_tried(*reason))]
        }
        Bounds::Tried(reach) => tried(reach, limits),
    }
}

pub fn not_tried(reason: NotTried) -> &'static str {
    match reason {
        NotTried::NoValidator => {
            "they are made from a testlib validator; give one with --validator"
        }
        NotTried::NotTestlib => "the validator does not use testlib; give yours with --input",
        NotTried::DoesNotBuild => {
            "the validator reads in a way that cannot be run backwards; give yours with --input"
        }
        NotTried::NothingLegal => {
            "none was found that the validator accepts; give yours with --input"
        }
    }
}

fn tried(reach: &Reach, limits: Limits) -> Vec<String> {
    let mut lines = Vec::new();
    if reach.inputs > 0 {
        let worst = usage(reach.worst.cpu, reach.worst.memory, limits);
        lines.push(format!(
            "at the validator's bounds, {} passed; at worst {}",
            count(reach.inputs, "more input"),
            worst.trim_start()
        ));
    }
    let reached = reach.sizes.iter().take(SHOWN_SIZES).zip(0..).map(|(size, index)| {
        let bound =
            if size.is_open() { String::new() } else { format!(" of {}", grouped(size.high)) };
        format!(
            "{} {}{}{bound}",
            name(size),
            if index == 0 { "reached " } else { "" },
            grouped(size.most)
        )
    });
    lines.extend(Some(Vec::from_iter(reached).join(", ")).filter(|line| !line.is_empty()));
    if reach.is_cut_short {
        let mib = MAX_INPUT_BYTES as u64 / MIB;
        lines.push(format!("no input had every size at its top: that would be over the {mib} MiB that an input may have"));
    }
    if reach.left_out > 0 {
        lines.push(format!("{} did not count: the reference was too slow there, or in doubt; --reference takes another", count(reach.left_out, "input")));
    }
    if reach.untried > 0 {
        lines.push(format!("time ran out with {} untried", count(reach.untried, "large shape")));
    }
    if lines.is_empty() {
        lines.push("the validator's bounds gave no input that had not been tried".into());
    }
    lines
}

/// Such as `N = 100000, every a_i = 1000`.
pub fn outline(outline: &Outline) -> String {
    let fact = |site: &Site| {
        let (name, Site { least, most, .. }) = (name(site), site);
        let every = if site.count > 1 { "every " } else { "" };
        match site.kind {
            Kind::String | Kind::Decimal => None,
            Kind::Letter | Kind::Choice if site.count == 1 => None,
            Kind::Letter | Kind::Choice => {
                Some(format!("{name} {}", if least == most { "all alike" } else { "mixed" }))
            }
            _ if least == most => Some(format!("{every}{name} = {most}")),
            _ => Some(format!("{name} from {least} to {most}")),
        }
    };
    let facts = Vec::from_iter(outline.reading.sites.iter().filter_map(fact).take(SHOWN_SITES));
    Vec::from_iter(facts.chunks(FACTS_PER_LINE).map(|line| line.join(", "))).join(",\n")
}

pub fn tenth(&Tenth { percent, time, is_over }: &Tenth) -> String {
    let outcome =
        if is_over { "is still too slow".into() } else { format!("takes {}", milliseconds(time)) };
    format!("at a tenth of the size ({percent}% of the bytes) it {outcome}")
}

fn name(site: &Site) -> String {
    let name = safe_line(excerpt(site.name.trim(), 1));
    // One site reads `a[1]` and all that follow it.
    let stem = name.trim_end_matches(|own: char| own.is_ascii_digit() || "[]_ ".contains(own));
    let is_indexed = site.count > 1 && name.contains(|own: char| own.is_ascii_digit());
    let name = match if is_indexed { stem } else { &name } {
        "" => "value",
        name => name,
    };
    match site.kind {
        Kind::Length => format!("length of {name}"),
        Kind::Letter => format!("letters of {name}"),
        _ => name.into(),
    }
}

/// With commas between the thousands.
pub fn grouped(number: i64) -> String {
    let digits = number.unsigned_abs().to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    format!("{}{}", if number < 0 { "-" } else { "" }, Vec::from_iter(groups).join(","))
}
