//! The report of `test`, on a problem's cases and remembered failures.

use super::text::*;
use super::verdict::{
    cause, caveat, headline, limit_notes, unsteady, usage, Standing, BEYOND_THE_JUDGE,
};
use super::{command_line, complain, say, warn, Outcome};
use crate::advice::{self, Advice};
use crate::judge::Submission;
use crate::search::{Attempt, CaseResults, Context, Input, Reruns};
use std::collections::{BTreeMap, BTreeSet};

const INPUT_LINES: usize = 12;
/// The smallest failure of each verdict is explained, more are named, and the rest are counted.
const NAMED_FAILURES: usize = 30;
/// What a run of one case shows of each text.
const WHOLE_LINES: usize = 1000;
const WHOLE_WIDTH: usize = 2000;

pub struct Report<'a> {
    pub context: Context<'a>,
    pub submission: &'a Submission,
    /// Gives the command that runs one case again. Without it, this is such a run, and all is
    /// shown.
    pub rerun: Option<&'a dyn Fn(&Input) -> String>,
}

/// Prints what belongs on stderr: faulty golden files, and warnings.
pub fn outcome(results: &CaseResults) -> Outcome {
    for fault in &results.faults {
        complain(&fault.0);
    }
    let mut by_caveat: BTreeMap<_, Vec<&Input>> = BTreeMap::new();
    for Attempt { input, judgement, .. } in &results.attempts {
        for doubt in judgement.caveats() {
            by_caveat.entry(doubt).or_default().push(input);
        }
    }
    for (doubt, inputs) in by_caveat {
        let cases = count(inputs.len(), "passing case");
        warn(caveat(doubt, &format!(" in {cases}, first in {}", file_of(inputs[0]))));
    }
    if !results.faults.is_empty() {
        Outcome::Fault
    } else if results.attempts.iter().any(Attempt::is_failure) {
        Outcome::Failure
    } else {
        Outcome::Success
    }
}

pub fn only_stored_cases_ran() {
    say(format!("only the stored cases ran; `{}` also tries new inputs", command_line(["stress"])));
}

pub fn set_aside(inputs: usize) -> String {
    let inputs = count(inputs, "remembered input");
    format!("set aside {inputs} that today's kit does not accept")
}

impl Report<'_> {
    /// Returns the advice on the failure that comes first.
    pub fn print(&self, results: &CaseResults) -> Vec<Advice> {
        let mut failures = Vec::from_iter(results.attempts.iter().enumerate());
        failures.retain(|(_, attempt)| attempt.is_failure() || self.rerun.is_none());
        failures.sort_by_cached_key(|(_, failure)| failure.input.size());
        let (mut explained_verdicts, mut first_advice) = (BTreeSet::new(), None);
        let mut shown = 0;
        for &(index, failure) in &failures {
            if explained_verdicts.insert(failure.judgement.verdict) {
                let reruns = results.reruns.filter(|(rerun, _)| *rerun == index);
                let advice = self.explain(failure, reruns.map(|(_, reruns)| reruns));
                first_advice.get_or_insert(advice);
            } else if shown < NAMED_FAILURES {
                say(heading(failure));
            } else {
                continue;
            }
            shown += 1;
        }
        if shown < failures.len() {
            say(format!("… and {}", count(failures.len() - shown, "more failure")));
        }
        say(self.summary(results));

        let passes = results.attempts.iter().filter(|attempt| attempt.judgement.passed());
        let slowest = passes.map(|pass| pass.judgement.time).max().unwrap_or_default();
        let mut notes = limit_notes(self.context.target, slowest);
        if results.set_aside > 0 {
            notes.push(set_aside(results.set_aside));
        }
        for note in notes {
            say(indent(&note));
        }
        if results.attempts.iter().any(Attempt::is_failure) || !results.faults.is_empty() {
            super::kits(self.context.target);
        } else {
            super::advise(&advice::on_a_pass(self.context.judge, self.submission, None));
        }
        let is_beyond_the_judge = |(_, failure): &(usize, &Attempt)| {
            failure.is_failure() && failure.input.is_beyond_the_judge(&self.context.target.cases)
        };
        if !failures.is_empty() && failures.iter().all(is_beyond_the_judge) {
            say(indent(BEYOND_THE_JUDGE));
        }
        first_advice.unwrap_or_default()
    }

    /// Returns the advice that it gave.
    pub fn explain(&self, attempt: &Attempt, reruns: Option<Reruns>) -> Vec<Advice> {
        let Attempt { input, judgement, .. } = attempt;
        let shows_everything = self.rerun.is_none();
        let mut lines = Vec::new();
        if shows_everything {
            lines = whole_texts(attempt);
        } else if fits(&input.text, INPUT_LINES) {
            lines.push(block("input", &input.text, INPUT_LINES));
        }
        if !judgement.passed() {
            lines.push(cause(judgement, self.submission.limits, shows_everything));
        }
        lines.extend(reruns.and_then(unsteady));
        let Context { judge, target, .. } = self.context;
        let advice = advice::on_a_failure(judge, target, self.submission, attempt.as_failure());
        lines.extend(advice.iter().map(Advice::to_string));
        lines.extend(self.rerun.map(|rerun| format!("rerun: {}", rerun(input))));
        say(format!("{}\n{}", heading(attempt), indent(&lines.join("\n"))));
        advice
    }

    fn summary(&self, results: &CaseResults) -> String {
        let CaseResults { attempts, faults, .. } = results;
        let mut counts = BTreeMap::new();
        for failure in attempts.iter().filter(|attempt| attempt.is_failure()) {
            *counts.entry(failure.judgement.verdict).or_insert(0) += 1;
        }
        let mut verdicts: Vec<String> =
            counts.iter().map(|(verdict, count)| format!("{count} {verdict}")).collect();
        if !faults.is_empty() {
            verdicts.push(format!("{} not judged", faults.len()));
        }
        if results.not_run > 0 {
            verdicts.push(format!("{} not run", results.not_run));
        }
        if verdicts.is_empty() {
            verdicts.push(standing(attempts).painted());
        }
        let judgements = || attempts.iter().map(|attempt| &attempt.judgement);
        let time = judgements().map(|judgement| judgement.time).max().unwrap_or_default();
        let memory = judgements().map(|judgement| judgement.memory).max();
        let usage = usage(time, memory.unwrap_or_default(), self.submission.limits);
        let passed = judgements().filter(|judgement| judgement.passed()).count();
        let cases = attempts.len() + faults.len() + results.not_run;
        let remembered =
            match attempts.iter().filter(|attempt| attempt.input.is_remembered()).count() {
                0 => String::new(),
                remembered => format!(" ({remembered} remembered)"),
            };
        let verdicts = verdicts.join(", ");
        let target = self.context.target;
        // A program's path needs the room.
        let usage = if target.is_one_of_many { milliseconds(time) } else { usage };
        headline(target, &format!("{verdicts}  {passed}/{cases} passed{remembered}  {usage:>5}"))
    }
}

fn standing(attempts: &[Attempt]) -> Standing {
    if let Some(index) = attempts.iter().position(|attempt| attempt.is_excused) {
        let verdict = attempts[index].judgement.verdict;
        return Standing::OverTheLimit { verdict, position: index + 1 };
    }
    let compared = attempts.iter().filter(|attempt| attempt.judgement.is_compared).count();
    let is_near = attempts.iter().any(|attempt| attempt.judgement.is_near_the_limit);
    Standing::of(compared, attempts.len(), is_near)
}

fn whole_texts(Attempt { input, judgement, .. }: &Attempt) -> Vec<String> {
    let mut texts = vec![("input", input.text.as_bytes())];
    texts.extend(input.answer.as_ref().map(|answer| ("expected", answer.as_bytes())));
    texts.push(("output", &judgement.run.stdout));
    if !judgement.run.stderr.is_empty() {
        texts.push(("stderr", &judgement.run.stderr));
    }
    let whole = |text| clipped(&String::from_utf8_lossy(text), WHOLE_LINES, WHOLE_WIDTH);
    texts.into_iter().map(|(label, text)| labelled(label, &whole(text))).collect()
}

pub fn file_of(input: &Input) -> String {
    match input.file() {
        Some(file) if input.is_remembered() => safe_path(file),
        _ => safe_line(&input.name),
    }
}

fn heading(Attempt { input, judgement, .. }: &Attempt) -> String {
    let mark = if input.is_remembered() { "remembered from `stress`: " } else { "" };
    format!("{}  {mark}{}", judgement.verdict, file_of(input))
}
