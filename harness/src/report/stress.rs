//! The report on a search.

use super::terminal::Style;
use super::text::*;
use super::verdict::{cause, caveat, headline, unsteady};
use super::{say, warn};
use crate::judge::{Helper, Verdict};
use crate::work::finding::{words, Attempt, Counterexample, FoundAt, Pass, Shrinking};
use crate::work::stress::Search;
use crate::work::supply::SeedIgnored;
use crate::work::Target;

const SHOWN_INPUT_LINES: usize = 40;
const SHOWN_OUTPUT_LINES: usize = 8;

pub fn skipped(target: &Target) {
    say(headline(&target.problem, "skipped: no model or kit; name it to see what it needs"));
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
    let label = match pass.answered {
        _ if search.worker.target.has_answers() => Verdict::Accepted.to_string(),
        0 => Style::Changed.paint("no answer was checked"),
        answered if answered < pass.inputs => {
            Style::Changed.paint(format!("only {} checked", count(answered, "answer")))
        }
        _ => Verdict::Accepted.to_string(),
    };
    let mut summary =
        format!("{label}  {inputs} passed in {seconds:.1} s, seed {}", search.supply.seed);
    if pass.digests.len() < pass.inputs {
        summary += &format!(", {} distinct", pass.digests.len());
    }
    if pass.remembered > 0 {
        summary += &format!(", and {} remembered", pass.remembered);
    }
    say(headline(&search.worker.target.problem, &summary));
    if !search.worker.target.has_answers() && (pass.answered == 0 || pass.answered < pass.inputs) {
        let which = if pass.answered == 0 { "answers" } else { "the other answers" };
        say(format!(
            "  {which} were not checked: with no reference, only RE, TLE, MLE and OLE are found"
        ));
        say("  --reference FILE takes any right program, however slow");
    }
    match further {
        Some(command) => say(format!("  search further: {command}")),
        None => say("  these were all the inputs; to search further, add a generator"),
    }
}

pub fn failed(search: &Search, found: &Counterexample) {
    let Attempt { input, judgement, advice, .. } = &found.failure;
    let place = match found.found_at {
        FoundAt::Round(round) => format!("input {}", round + 1),
        FoundAt::Remembered => "a remembered input".into(),
    };
    let summary = format!("{}  on {place}{}", judgement.verdict, shrinking(found));
    say(headline(&search.worker.target.problem, &summary));

    let mut lines = vec![block("input", &input.text, SHOWN_INPUT_LINES)];
    lines.extend(input.answer.as_ref().map(|answer| block("expected", answer, SHOWN_OUTPUT_LINES)));
    let output = String::from_utf8_lossy(&judgement.run.stdout);
    lines.push(block("actual", &output, SHOWN_OUTPUT_LINES));
    lines.push(cause(judgement, search.submission.limits, false));
    if let (Verdict::TimeLimit, Some(usage)) = (judgement.verdict, found.reference) {
        lines.push(format!("the reference takes {} on this input", milliseconds(usage.cpu)));
    }
    lines.extend(advice.map(|advice| advice.to_string()));
    let unshrunk =
        |need| format!("this is {}; with {need} it would be shrunk", safe_line(&input.origin));
    lines.extend(match found.shrinking {
        Shrinking::Unsteady(reruns) => unsteady(reruns),
        Shrinking::NoValidator => Some(unshrunk("a validator")),
        Shrinking::NoReference => Some(unshrunk("a --reference")),
        _ => None,
    });
    say(indent(&lines.join("\n")));
}

fn shrinking(found: &Counterexample) -> String {
    let (before, after) = (found.first_words, words(&found.failure.input.text));
    let gain = if after < before { format!(" from {before} words to {after}") } else { "".into() };
    match found.shrinking {
        Shrinking::Finished if gain.is_empty() && found.found_at == FoundAt::Remembered => gain,
        Shrinking::Finished => format!(", shrunk{gain}"),
        Shrinking::OutOfTime => format!(", shrunk{gain} until time ran out"),
        Shrinking::Interrupted => format!(", shrunk{gain} until Ctrl-C"),
        Shrinking::TooLarge => ", too large to shrink".into(),
        Shrinking::NoValidator | Shrinking::NoReference | Shrinking::Unsteady(_) => String::new(),
    }
}
