//! The report on a search.

use super::terminal::Style;
use super::text::*;
use super::verdict::{cause, caveat, headline, unchecked, unsteady};
use super::{bounds, say, warn};
use crate::judge::{Helper, Verdict};
use crate::work::finding::{words, Attempt, Counterexample, FoundAt, Pass, Shrinking};
use crate::work::stress::Search;
use crate::work::supply::SeedIgnored;
use crate::work::Target;

const SHOWN_INPUT_LINES: usize = 40;
const SHOWN_OUTPUT_LINES: usize = 8;
/// These keep the report on an input at the bounds within 40 lines.
const SHOWN_BOUNDS_LINES: usize = 12;
const SHOWN_START_LINES: usize = 4;
const SHOWN_START_WIDTH: usize = 72;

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
        0 => unchecked(),
        answered if answered < pass.inputs => {
            Style::Changed.paint(format!("only {} checked", count(answered, "answer")))
        }
        _ => Verdict::Accepted.to_string(),
    };
    let mut summary =
        format!("{label}  {inputs} passed in {seconds:.1} s, seed {}", search.supply.seed);
    if pass.repeats > 0 {
        summary += &format!(", {} distinct", pass.inputs - pass.repeats);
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
    bounds::reach(&pass.bounds, search.submission.limits).iter().for_each(|line| say(indent(line)));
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
        FoundAt::Bounds { .. } => "an input at the bounds".into(),
    };
    let summary = format!("{}  on {place}{}", judgement.verdict, shrinking(found));
    say(headline(&search.worker.target.problem, &summary));

    let (mut lines, verdict) = (texts(found), judgement.verdict);
    lines.push(cause(judgement, search.submission.limits, false));
    match (verdict, found.reference) {
        (Verdict::TimeLimit, Some(usage)) => {
            lines.push(format!("the reference takes {} on this input", milliseconds(usage.cpu)))
        }
        (Verdict::MemoryLimit, Some(usage)) => {
            lines.push(format!("the reference takes {} on this input", mebibytes(usage.memory)))
        }
        (Verdict::TimeLimit | Verdict::MemoryLimit, None)
            if !search.worker.target.has_answers() =>
        {
            lines.push("with no reference, nothing showed that the limit can be met here".into())
        }
        _ => {}
    }
    lines.extend(found.tenth.as_ref().map(bounds::tenth));
    if let FoundAt::Bounds { .. } = found.found_at {
        lines.push(bounds::WHOSE_BOUNDS.into());
        if verdict.is_about_the_output() {
            lines.push(
                "if the expected answer is the wrong one, --reference FILE takes another program"
                    .into(),
            );
        }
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

/// The input, the answer and the output. Of a large input there is an outline, and just the start.
fn texts(found: &Counterexample) -> Vec<String> {
    let Attempt { input, judgement, .. } = &found.failure;
    let is_at_the_bounds = matches!(found.found_at, FoundAt::Bounds { .. });
    let output = String::from_utf8_lossy(&judgement.run.stdout);
    if fits(&input.text, if is_at_the_bounds { SHOWN_BOUNDS_LINES } else { SHOWN_INPUT_LINES }) {
        let shown = if is_at_the_bounds { SHOWN_START_LINES } else { SHOWN_OUTPUT_LINES };
        let expected = input.answer.as_ref().map(|answer| block("expected", answer, shown));
        let texts = [
            Some(block("input", &input.text, SHOWN_INPUT_LINES)),
            expected,
            Some(block("actual", &output, shown)),
        ];
        return texts.into_iter().flatten().collect();
    }
    let [words, bytes] =
        [words(&input.text), input.text.len()].map(|own| bounds::grouped(own as i64));
    let size = format!("input of {words} words, {bytes} bytes");
    let start = clipped(&input.text, SHOWN_START_LINES, SHOWN_START_WIDTH);
    match &found.outline {
        Some(outline) => {
            vec![labelled(&size, &bounds::outline(outline)), labelled("it starts", &start)]
        }
        None => vec![labelled(&size, &start)],
    }
}

fn shrinking(found: &Counterexample) -> String {
    let (before, after) = (found.first_words, words(&found.failure.input.text));
    let gain = if after < before { format!(" from {before} words to {after}") } else { "".into() };
    match found.shrinking {
        Shrinking::Finished if gain.is_empty() && !matches!(found.found_at, FoundAt::Round(_)) => {
            gain
        }
        Shrinking::Finished => format!(", shrunk{gain}"),
        Shrinking::OutOfTime if gain.is_empty() => ", no smaller when time ran out".into(),
        Shrinking::OutOfTime => format!(", shrunk{gain} until time ran out"),
        Shrinking::Interrupted => format!(", shrunk{gain} until Ctrl-C"),
        Shrinking::TooLarge => ", too large to shrink".into(),
        Shrinking::NoValidator | Shrinking::NoReference | Shrinking::Unsteady(_) => String::new(),
    }
}
