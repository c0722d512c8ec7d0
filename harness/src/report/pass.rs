//! The report on a search that found no failure. Its first line says what the pass rests on.

use super::terminal::Style;
use super::text::*;
use super::verdict::{caveat, headline, limit_notes, standing, usage};
use super::{bounds, say, warn};
use crate::base::limits::MIB;
use crate::bounds::MAX_INPUT_BYTES;
use crate::search::Tally;
use crate::suite::{Phase, Target};
use std::path::Path;

const ACCEPTED: &str = "AC";

/// A pass in words. It is kept, so that `copy` can repeat it without a search.
pub struct Summary {
    standing: String,
    /// Such as "212 inputs".
    inputs: String,
    /// Such as ", but M 1 of 10,000". This and the next are empty where there is nothing to say.
    shortfall: String,
    near: String,
    details: Vec<String>,
}

pub fn skipped(target: &Target) {
    say(headline(&target.problem, "skipped: no model or kit; name it to see what it needs"));
}

pub fn interrupted(target: &Target, tally: &Tally) {
    let label = Style::Changed.paint("stopped by Ctrl-C");
    say(headline(&target.problem, &format!("{label}  no verdict after {}", inputs(tally.total()))));
}

fn inputs(number: usize) -> String {
    format!("{} input{}", grouped(number as i64), if number == 1 { "" } else { "s" })
}

impl Summary {
    /// `near_file` holds the input that was near the time limit.
    pub fn of(target: &Target, tally: &Tally, near_file: Option<&Path>) -> Self {
        tally.caveats.iter().for_each(|&doubt| warn(caveat(doubt, "")));
        let limits = target.limits();
        let worst = usage(tally.worst.cpu, tally.worst.memory, limits);
        let mut details = vec![sources(tally), format!("at worst {}", worst.trim_start())];
        details.extend(bounds::reached(&tally.sizes));
        details.extend(
            tally
                .no_bounds
                .map(|why| format!("large inputs were not tried: {}", bounds::why_none(why))),
        );
        if tally.is_cut_short {
            let mib = MAX_INPUT_BYTES as u64 / MIB;
            details.push(format!(
                "no input had every size at its top, which would take over {mib} MiB"
            ));
        }
        if tally.left_out > 0 {
            details.push(format!(
                "{} did not count: the reference is too slow or too big there",
                inputs(tally.left_out)
            ));
        }
        if tally.compared < tally.total() && !target.lacks_a_checker() {
            details.push("with no reference, only RE, TLE, MLE and OLE are found".into());
        }
        details.extend(limit_notes(target, tally.worst.cpu));
        let near = tally
            .near
            .as_ref()
            .map(|near| format!("{} of {}", milliseconds(near.cpu), seconds(limits.time)));
        if let Some((near, file)) = near.as_ref().zip(near_file) {
            details.push(format!("it took {near}, so the judge may or may not pass it, on"));
            details.push(format!("  {}", safe_path(file)));
        }
        Summary {
            standing: standing(tally.compared, tally.total(), near.is_some())
                .unwrap_or(ACCEPTED.into()),
            inputs: inputs(tally.total()),
            shortfall: shortfall(tally).map_or(String::new(), |own| format!(", but {own}")),
            near: near.unwrap_or_default(),
            details,
        }
    }

    pub fn print(&self, target: &Target) {
        let style = if self.standing == ACCEPTED { Style::Good } else { Style::Changed };
        let (label, Summary { inputs, shortfall, .. }) = (style.paint(&self.standing), self);
        say(headline(&target.problem, &format!("{label}  {inputs} passed{shortfall}")));
        say(indent(&self.details.join("\n")));
        super::kits(target);
    }

    /// What the source has passed, for the last line of `copy`.
    pub fn record(&self) -> String {
        let mut record = format!("{}{}", self.inputs, self.shortfall);
        if !self.near.is_empty() {
            record += &format!("; near the limit: {}", self.near);
        } else if self.standing != ACCEPTED {
            record += &format!("; {}", self.standing);
        }
        record
    }

    pub fn to_text(&self) -> String {
        [&*self.standing, &self.inputs, &self.shortfall, &self.near, &self.details.join("\n")]
            .join("\n")
    }

    pub fn parse(text: &str) -> Option<Self> {
        let mut lines = text.lines().map(String::from);
        let (standing, inputs, shortfall, near) =
            (lines.next()?, lines.next()?, lines.next()?, lines.next()?);
        Some(Summary { standing, inputs, shortfall, near, details: lines.collect() })
    }
}

fn sources(tally: &Tally) -> String {
    let passed = |phase| tally.passed.get(&phase).copied().unwrap_or(0);
    let kinds = [
        (passed(Phase::Cases), if passed(Phase::Cases) == 1 { "case" } else { "cases" }),
        (passed(Phase::Remembered), "remembered"),
        (passed(Phase::Fixed), "fixed"),
        (passed(Phase::Generated), "generated"),
        (passed(Phase::SmallBounds) + passed(Phase::LargeBounds), "at the bounds"),
    ];
    let present = kinds.into_iter().filter(|&(number, _)| number > 0);
    Vec::from_iter(present.map(|(number, kind)| format!("{} {kind}", grouped(number as i64))))
        .join(", ")
}

fn shortfall(tally: &Tally) -> Option<String> {
    if tally.passed.keys().all(|&phase| phase == Phase::Cases) && tally.no_bounds.is_some() {
        Some("only its cases".into())
    } else if tally.no_bounds.is_some() || (tally.sizes.is_empty() && tally.left_out > 0) {
        Some("none at the bounds".into())
    } else {
        tally.shortest_size().map(|size| format!("only {}", bounds::reach(size)))
    }
}
