//! The report on a search.

use super::text::*;
use super::verdict::{cause, caveat, headline, unsteady};
use super::{say, warn};
use crate::judge::{Helper, Verdict};
use crate::work::stress::{words, Counterexample, Failure, Pass, Search, Shrinking};
use crate::work::supply::SeedIgnored;
use crate::work::Target;

const SHOWN_INPUT_LINES: usize = 40;
const SHOWN_OUTPUT_LINES: usize = 8;

pub fn skipped(target: &Target) {
    say(headline(&target.problem, "skipped: no model or kit"));
}

pub fn seed_ignored(generator: &Helper, symptom: &SeedIgnored) {
    let symptom = match symptom {
        SeedIgnored::SameInput => "different seeds gave the same input",
        SeedIgnored::NotRepeatable => "one seed gave two inputs, so a failure cannot be reproduced",
    };
    warn(format!("{generator} seems to ignore the seed in its first argument: {symptom}"));
}

/// `further` is the command that tries other inputs, if there are any.
pub fn passed(search: &Search, pass: &Pass, further: Option<String>) {
    pass.caveats.iter().for_each(|&doubt| warn(caveat(doubt, "")));
    let (inputs, seconds) = (count(pass.inputs, "input"), pass.time.as_secs_f64());
    let (verdict, seed) = (Verdict::Accepted, search.supply.seed);
    let mut summary = format!("{verdict}  {inputs} passed in {seconds:.1} s, seed {seed}");
    if pass.distinct < pass.inputs {
        summary += &format!(", {} distinct", pass.distinct);
    }
    say(headline(&search.worker.target.problem, &summary));
    if !search.worker.target.has_answers() {
        say("  answers were not checked: with no reference, only RE, TLE, MLE and OLE are found");
    }
    match further {
        Some(command) => say(format!("  search further: {command}")),
        None => say("  these were all the inputs; to search further, add a generator"),
    }
}

pub fn failed(search: &Search, found: &Counterexample, again: &str) {
    let Failure { input, answer, judgement, advice, .. } = &found.failure;
    let (before, after) = (found.first_words, words(&input.text));
    let gain = if after < before { format!(" from {before} words to {after}") } else { "".into() };
    let how = match found.shrinking {
        Shrinking::Finished => format!(", shrunk{gain}"),
        Shrinking::OutOfTime => format!(", shrunk{gain} until time ran out"),
        Shrinking::TooLarge => ", too large to shrink".into(),
        Shrinking::NoValidator | Shrinking::Unsteady(_) => String::new(),
    };
    say(headline(
        &search.worker.target.problem,
        &format!("{}  on input {}{how}", judgement.verdict, found.round + 1),
    ));

    let mut lines = vec![block("input", &input.text, SHOWN_INPUT_LINES)];
    lines.extend(answer.as_ref().map(|answer| block("expected", answer, SHOWN_OUTPUT_LINES)));
    let output = String::from_utf8_lossy(&judgement.run.stdout);
    lines.push(block("actual", &output, SHOWN_OUTPUT_LINES));
    lines.push(cause(judgement, search.submission.limits, false));
    lines.extend(advice.map(|advice| advice.to_string()));
    lines.extend(match found.shrinking {
        Shrinking::Unsteady(reruns) => unsteady(reruns),
        Shrinking::NoValidator => Some(format!(
            "this is {}; with a validator it would be shrunk",
            safe_line(&input.origin)
        )),
        _ => None,
    });
    lines.push(format!("reproduce: {again}"));
    say(indent(&lines.join("\n")));
}
