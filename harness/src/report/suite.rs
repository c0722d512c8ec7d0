//! The report on a problem's golden files.

use super::terminal::Style;
use super::text::*;
use super::verdict::{cause, caveat, headline, limit_notes, standing, unsteady, usage};
use super::{complain, say, warn, Outcome};
use crate::judge::{Example, Verdict};
use crate::problem::golden::Case;
use crate::suite::golden::{Judged, Suite};
use crate::suite::Target;
use std::collections::{BTreeMap, BTreeSet};

const INPUT_LINES: usize = 12;
/// The failures with the shortest inputs are explained, more are named, and the rest are counted.
const EXPLAINED_FAILURES: usize = 3;
const NAMED_FAILURES: usize = 30;
/// What a run of one case shows of each text.
const WHOLE_LINES: usize = 1000;
const WHOLE_WIDTH: usize = 2000;

pub struct Report<'a> {
    pub target: &'a Target,
    /// Gives the command that runs one case again. Without it, this is such a run, and all is shown.
    pub rerun: Option<&'a dyn Fn(&Case) -> String>,
}

/// Prints what belongs on stderr: faulty golden files, and warnings.
pub fn outcome(suite: &Suite) -> Outcome {
    suite.faults.iter().for_each(|fault| complain(&fault.0));
    for doubt in BTreeSet::from_iter(suite.judged.iter().flat_map(|case| &case.caveats)) {
        let cases = Vec::from_iter(suite.judged.iter().filter(|case| case.caveats.contains(doubt)));
        let (cases, first) = (count(cases.len(), "passing case"), safe_path(cases[0].case.path()));
        warn(caveat(*doubt, &format!(" in {cases}, first in {first}")));
    }
    match (suite.faults.is_empty(), suite.judged.iter().all(Judged::passed)) {
        (false, _) => Outcome::Fault,
        (true, false) => Outcome::Failure,
        (true, true) => Outcome::Success,
    }
}

impl Report<'_> {
    pub fn print(&self, suite: &Suite) {
        let failed = suite.judged.iter().filter(|case| !case.passed() || self.rerun.is_none());
        let mut failed: Vec<_> = failed.zip(0..).collect();
        failed.sort_by_key(|(case, _)| case.input_size);
        let (mut shown, mut explained_verdicts) = (BTreeMap::new(), BTreeSet::new());
        for (case, position) in &failed {
            if explained_verdicts.insert(case.judgement.verdict) || shown.len() < EXPLAINED_FAILURES
            {
                shown.insert(position, self.explain(case));
            } else if shown.len() < NAMED_FAILURES {
                shown.insert(position, heading(case));
            }
        }
        shown.values().for_each(say);
        if shown.len() < failed.len() {
            say(format!("… and {}", count(failed.len() - shown.len(), "more failure")));
        }
        say(self.summary(suite));
        let passes = suite.judged.iter().filter(|case| case.passed());
        let slowest = passes.map(|case| case.judgement.run.usage.cpu).max().unwrap_or_default();
        limit_notes(self.target, slowest).iter().for_each(|note| say(indent(note)));
        super::kits(self.target);
    }

    pub fn explain(&self, case: &Judged) -> String {
        let (mut lines, run) = (Vec::new(), &case.judgement.run);
        match (&case.example, self.rerun) {
            (Some(Example { input, answer }), None) => {
                let texts = [
                    ("input", input.as_bytes()),
                    ("expected", answer.as_bytes()),
                    ("output", &run.stdout),
                    ("stderr", &run.stderr),
                ];
                for (label, text) in
                    texts.into_iter().filter(|(label, text)| *label != "stderr" || !text.is_empty())
                {
                    let text = clipped(&String::from_utf8_lossy(text), WHOLE_LINES, WHOLE_WIDTH);
                    lines.push(labelled(label, &text));
                }
            }
            (Some(Example { input, .. }), _) if fits(input, INPUT_LINES) => {
                lines.push(block("input", input, INPUT_LINES))
            }
            _ => {}
        }
        let (limits, is_stderr_shown) = (self.target.limits(), self.rerun.is_none());
        lines.extend((!case.passed()).then(|| cause(&case.judgement, limits, is_stderr_shown)));
        lines.extend(case.reruns.and_then(unsteady));
        lines.extend(case.advice.map(|advice| advice.to_string()));
        lines.extend(self.rerun.map(|rerun| format!("rerun: {}", rerun(case.case))));
        format!("{}\n{}", heading(case), indent(&lines.join("\n")))
    }

    fn summary(&self, Suite { judged, faults }: &Suite) -> String {
        let mut counts = BTreeMap::new();
        for case in judged {
            *counts.entry(case.judgement.verdict).or_insert(0) += 1;
        }
        let passed = counts.remove(&Verdict::Accepted).unwrap_or(0);
        let mut verdicts: Vec<String> =
            counts.iter().map(|(verdict, count)| format!("{count} {verdict}")).collect();
        if !faults.is_empty() {
            verdicts.push(format!("{} not judged", faults.len()));
        }
        if verdicts.is_empty() {
            let compared = judged.iter().filter(|own| own.judgement.is_compared).count();
            let is_near = judged.iter().any(|own| own.judgement.is_near_the_limit);
            let doubt = standing(compared, judged.len(), is_near);
            verdicts
                .push(doubt.map_or(Verdict::Accepted.to_string(), |own| Style::Changed.paint(own)));
        }
        let usages = judged.iter().map(|case| case.judgement.run.usage);
        let cpu = usages.clone().map(|usage| usage.cpu).max().unwrap_or_default();
        let memory = usages.map(|usage| usage.memory).max().unwrap_or_default();
        let (verdicts, usage) = (verdicts.join(", "), usage(cpu, memory, self.target.limits()));
        let cases = judged.len() + faults.len();
        let remembered = match judged.iter().filter(|own| own.case.is_remembered()).count() {
            0 => String::new(),
            remembered => format!(" ({remembered} remembered)"),
        };
        headline(
            &self.target.problem,
            &format!("{verdicts}  {passed}/{cases} passed{remembered}  {usage}"),
        )
    }
}

fn heading(Judged { case, judgement, .. }: &Judged) -> String {
    let mark = if case.is_remembered() { "remembered from `stress`: " } else { "" };
    format!("{}  {mark}{}", judgement.verdict, safe_path(case.path()))
}
