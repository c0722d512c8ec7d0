//! The report of `test`, on a problem's cases and remembered failures.

use super::terminal::has_many_programs;
use super::text::*;
use super::verdict::{cause, caveat, headline, limit_notes, unsteady, usage, Standing};
use super::{complain, say, warn, Outcome};
use crate::advice::{self, Advice};
use crate::judge::Submission;
use crate::search::{Attempt, CaseResults, Context, Input, Reruns};
use std::collections::{BTreeMap, BTreeSet};

const INPUT_LINES: usize = 12;
/// The failures with the shortest inputs are explained, more are named, and the rest are counted.
const EXPLAINED_FAILURES: usize = 3;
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

pub fn set_aside(inputs: usize) -> String {
    let inputs = count(inputs, "remembered input");
    format!("set aside {inputs} that today's kit does not accept")
}

impl Report<'_> {
    pub fn print(&self, results: &CaseResults) {
        let attempts = results.attempts.iter().enumerate();
        let mut failures = Vec::from_iter(
            attempts.filter(|(_, attempt)| attempt.is_failure() || self.rerun.is_none()),
        );
        failures.sort_by_key(|(_, failure)| failure.input.text.len());
        let mut shown = BTreeMap::new();
        let mut explained_verdicts = BTreeSet::new();
        for &(index, failure) in &failures {
            let is_new_verdict = explained_verdicts.insert(failure.judgement.verdict);
            if is_new_verdict || shown.len() < EXPLAINED_FAILURES {
                let reruns = results.reruns.filter(|(rerun, _)| *rerun == index);
                shown.insert(index, self.explain(failure, reruns.map(|(_, reruns)| reruns)));
            } else if shown.len() < NAMED_FAILURES {
                shown.insert(index, heading(failure));
            }
        }
        shown.values().for_each(say);
        if shown.len() < failures.len() {
            say(format!("… and {}", count(failures.len() - shown.len(), "more failure")));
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
    }

    pub fn explain(&self, attempt: &Attempt, reruns: Option<Reruns>) -> String {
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
        let advice = advice::on_a_failure(
            self.context.judge,
            self.context.target,
            self.submission,
            attempt.as_failure(),
        );
        lines.extend(advice.iter().map(Advice::to_string));
        lines.extend(self.rerun.map(|rerun| format!("rerun: {}", rerun(input))));
        format!("{}\n{}", heading(attempt), indent(&lines.join("\n")))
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
        if verdicts.is_empty() {
            verdicts.push(standing(attempts).painted());
        }
        let judgements = || attempts.iter().map(|attempt| &attempt.judgement);
        let time = judgements().map(|judgement| judgement.time).max().unwrap_or_default();
        let memory = judgements().map(|judgement| judgement.memory).max();
        let usage = usage(time, memory.unwrap_or_default(), self.submission.limits);
        let passed = judgements().filter(|judgement| judgement.passed()).count();
        let cases = attempts.len() + faults.len();
        let remembered =
            match attempts.iter().filter(|attempt| attempt.input.is_remembered()).count() {
                0 => String::new(),
                remembered => format!(" ({remembered} remembered)"),
            };
        let verdicts = verdicts.join(", ");
        let problem = &self.context.target.problem;
        // A program's path needs the room.
        let usage = if has_many_programs() { milliseconds(time) } else { usage };
        headline(problem, &format!("{verdicts}  {passed}/{cases} passed{remembered}  {usage:>5}"))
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
    input.file().filter(|_| input.is_remembered()).map_or_else(|| safe_line(&input.name), safe_path)
}

fn heading(Attempt { input, judgement, .. }: &Attempt) -> String {
    let mark = if input.is_remembered() { "remembered from `stress`: " } else { "" };
    format!("{}  {mark}{}", judgement.verdict, file_of(input))
}
