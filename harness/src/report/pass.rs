//! The report on a search that found no failure. Its first line says what the pass rests on.

use super::terminal::Style;
use super::text::*;
use super::verdict::{
    caveat, headline, limit_notes, slow_calls, usage, Standing, OLD_SERVER, OUR_OWN_LIMITS,
};
use super::{bounds, cases, say, warn};
use crate::advice::Advice;
use crate::base::limits::MIB;
use crate::bounds::{Kind, MAX_INPUT_BYTES};
use crate::judge::Verdict;
use crate::search::{CloseCall, InputKind, Tally};
use crate::target::Target;
use std::path::Path;

pub fn interrupted(target: &Target, tally: &Tally) {
    let label = Style::Changed.paint("stopped by Ctrl-C");
    say(headline(target, &format!("{label}  no verdict after {}", inputs(tally.total()))));
}

/// `close_file` holds the input of the tally's close call.
pub fn print(target: &Target, tally: &Tally, close_file: Option<&Path>, advice: &[Advice]) {
    for &doubt in &tally.caveats {
        warn(caveat(doubt, ""));
    }
    let summary = match (standing(tally), tally.too_many_tests) {
        (over @ Standing::OverTheLimit { .. }, _) => over.painted(),
        (_, Some(tests)) => {
            let tests = grouped(tests);
            Style::Changed.paint(format!("too slow if the statement allows {tests} tests"))
        }
        (other, None) => {
            format!("{}  {} passed{}", other.painted(), inputs(tally.total()), shortfall(tally))
        }
    };
    say(headline(target, &summary));
    let mut lines = if target.is_one_of_many { Vec::new() } else { details(target, tally) };
    if let Some((close_call, file)) = tally.close_call.as_ref().zip(close_file) {
        lines.push(close_call_line(target, close_call));
        lines.push(format!("  {}", safe_path(file)));
        if close_call.calls.matter_within(target.limits().time) {
            lines.push(format!("that is an estimate: it {}", slow_calls(close_call.calls)));
            lines.push(OLD_SERVER.into());
        }
    }
    lines.iter().for_each(|line| say(indent(line)));
    super::advise(advice);
}

fn inputs(number: usize) -> String {
    format!("{} input{}", grouped(number as i64), if number == 1 { "" } else { "s" })
}

fn standing(tally: &Tally) -> Standing {
    // A reference that is too slow for some inputs takes nothing from the many that it answered.
    let forgiven = if tally.unanswered <= tally.compared { tally.unanswered } else { 0 };
    match &tally.close_call {
        Some(CloseCall { verdict, position, .. }) if *verdict != Verdict::Accepted => {
            Standing::OverTheLimit { verdict: *verdict, position: *position }
        }
        close_call => Standing::of(tally.compared, tally.total() - forgiven, close_call.is_some()),
    }
}

fn details(target: &Target, tally: &Tally) -> Vec<String> {
    let worst = usage(tally.worst_time, tally.worst_memory, target.limits());
    let mut lines = vec![sources(tally), format!("at worst {}", worst.trim_start())];
    if target.has_our_own_limits() && tally.close_call.is_some() {
        lines.push(OUR_OWN_LIMITS.into());
    }
    lines.extend(bounds::reached(&tally.sizes));
    if tally.too_many_tests.is_some() {
        let page = super::add_page(target);
        lines.push(format!(
            "the validator allows so many, but many statements do not;\n`{page}` finds out"
        ));
    } else if tally.sizes.iter().any(|size| size.kind == Kind::Tests) {
        lines.push(
            "the number of tests was kept small: its bound may be the validator's own".into(),
        );
    }
    if let Some(reason) = tally.no_bounds {
        lines.push(format!("large inputs were not tried: {}", bounds::why_none(reason)));
    }
    if tally.has_fewer_inputs {
        lines.push("the program is slow, so it got fewer inputs than usual".into());
    }
    if tally.is_cut_short {
        let mib = MAX_INPUT_BYTES as u64 / MIB;
        lines.push(format!("no input had every size at its top, which would take over {mib} MiB"));
    }
    if tally.unanswered > 0 {
        let unanswered = inputs(tally.unanswered);
        lines.push(format!("{unanswered} ran without an answer: too much for the reference"));
        if let Some(size) = Tally::shortest_of(&tally.compared_sizes) {
            lines.push(format!("answers were compared up to {}", bounds::reach(size)));
        }
    }
    if tally.compared + tally.unanswered < tally.total() && !target.roles.lacks_a_checker() {
        lines.push("with no reference, only RE, TLE, MLE and OLE are found".into());
    }
    if tally.set_aside > 0 {
        lines.push(cases::set_aside(tally.set_aside));
    }
    lines.extend(limit_notes(target, tally.worst_time));
    lines
}

fn close_call_line(target: &Target, close_call: &CloseCall) -> String {
    let limits = target.limits();
    let taken = match close_call.verdict {
        Verdict::MemoryLimit => format!("more than {} MiB", limits.memory_mib),
        Verdict::TimeLimit => {
            format!("at least {} of {}", milliseconds(close_call.time), seconds(limits.time))
        }
        _ => format!("{} of {}", milliseconds(close_call.time), seconds(limits.time)),
    };
    format!("it took {taken}, so the judge may or may not pass it, on")
}

fn sources(tally: &Tally) -> String {
    let passed = |kind| tally.passed.get(&kind).copied().unwrap_or(0);
    let kinds = [
        (passed(InputKind::Cases), if passed(InputKind::Cases) == 1 { "case" } else { "cases" }),
        (passed(InputKind::Remembered), "remembered"),
        (passed(InputKind::Fixed), "fixed"),
        (passed(InputKind::Generated) + passed(InputKind::FromTheValidator), "generated"),
        (passed(InputKind::SmallBounds) + passed(InputKind::LargeBounds), "at the bounds"),
    ];
    let present = kinds.into_iter().filter(|&(number, _)| number > 0);
    Vec::from_iter(present.map(|(number, kind)| format!("{} {kind}", grouped(number as i64))))
        .join(", ")
}

/// Such as ", but only M 1 of 10,000". It is empty where there is nothing to say.
fn shortfall(tally: &Tally) -> String {
    let has_only_cases = tally.passed.keys().all(|&kind| kind == InputKind::Cases);
    match (tally.no_bounds, Tally::shortest_of(&tally.sizes)) {
        (Some(_), _) if has_only_cases => ", but only its cases".into(),
        (Some(_), _) => ", but none at the bounds".into(),
        (None, Some(size)) => format!(", but only {}", bounds::reach(size)),
        (None, None) => String::new(),
    }
}
