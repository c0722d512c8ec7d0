//! The report on an input that a search stopped at.

use super::story::story;
use super::text::*;
use super::verdict::{cause, headline, unsteady, BEYOND_THE_JUDGE, OUR_OWN_LIMITS};
use super::{bounds, complain, say};
use crate::advice::Advice;
use crate::judge::{Inspection, Verdict};
use crate::search::{
    words, AnswerSource, Attempt, Counterexample, Input, KitFault, Origin, Shrinking,
};
use crate::steps::{phases, Steps};
use crate::target::Target;
use std::path::Path;

const SHOWN_INPUT_LINES: usize = 40;
const SHOWN_OUTPUT_LINES: usize = 8;
/// These keep the report on an input at the bounds within 40 lines.
const SHOWN_BOUNDS_LINES: usize = 12;
const SHOWN_START_LINES: usize = 4;
const SHOWN_START_WIDTH: usize = 72;

/// The number is the first failing input's place in the list.
pub fn failed(
    target: &Target,
    found: &Counterexample,
    steps: Option<&Steps>,
    number: usize,
    advice: &[Advice],
) {
    let Attempt { input, judgement, .. } = &found.failure;
    let place = match found.first.origin {
        Origin::Case(_) if !found.is_replaced => safe_line(&found.first.name),
        Origin::Remembered { .. } => safe_line(&found.first.name),
        _ => format!("input {number}"),
    };
    let verdict = judgement.verdict;
    say(headline(target, &format!("{verdict}  on {place}{}", shrinking(found))));

    let mut lines = texts(input, Some(&judgement.run.stdout));
    if !is_plain_to_see(&found.failure) {
        lines.push(cause(judgement, target.limits(), false));
    }
    if let Some(steps) = steps.filter(|steps| !steps.is_cut_off) {
        let story = story(&phases(&steps.text));
        if !story.is_empty() {
            lines.push(labelled("what should happen", &story));
        }
    }
    lines.extend(match (verdict, found.failure.reference_usage()) {
        _ if judgement.is_estimated => None,
        (Verdict::TimeLimit, Some(usage)) => {
            Some(format!("the reference takes {} on this input", milliseconds(usage.cpu)))
        }
        (Verdict::MemoryLimit, Some(usage)) => {
            Some(format!("the reference takes {} on this input", mebibytes(usage.memory)))
        }
        (Verdict::TimeLimit | Verdict::MemoryLimit, None)
            if matches!(found.failure.source, AnswerSource::Nothing) =>
        {
            Some("with no reference, nothing showed that the limit can be met here".into())
        }
        _ => None,
    });
    lines.extend(found.smaller_run.as_ref().map(bounds::tenth));
    let is_over_a_limit = verdict == Verdict::TimeLimit
        || (verdict == Verdict::MemoryLimit && !judgement.is_estimated);
    if is_over_a_limit && target.has_our_own_limits() && !advice.contains(&Advice::EndlessLoop) {
        lines.push(OUR_OWN_LIMITS.into());
    }
    let is_in_doubt = is_over_a_limit || target.has_users_validator();
    if found.first.is_from_the_bounds() && is_in_doubt {
        lines.push("the validator allows this input, but the judge's data may lack it".into());
    }
    if let (Origin::Case(_), true) = (&found.first.origin, found.is_replaced) {
        lines.push(format!("it also fails on {}", safe_line(&found.first.name)));
    }
    if found.first.is_beyond_the_judge(&target.cases) {
        lines.push(BEYOND_THE_JUDGE.into());
    }
    lines.extend(advice.iter().map(Advice::to_string));
    let unshrunk = |need| match found.first.origin {
        Origin::Case(_) => None,
        _ => Some(format!("this is {};\nwith {need} it would be shrunk", safe_line(&input.name))),
    };
    lines.extend(match found.shrinking {
        Shrinking::Unsteady(reruns) => unsteady(reruns),
        Shrinking::NoValidator => unshrunk("a validator"),
        Shrinking::NoReference => unshrunk("a reference"),
        Shrinking::OutOfRuns => {
            Some("shrinking stopped early, so a smaller input may exist".into())
        }
        Shrinking::Interrupted => Some("shrinking was stopped by Ctrl-C".into()),
        Shrinking::TooLarge => Some("this input is too large to shrink".into()),
        Shrinking::Finished | Shrinking::TooSlow => None,
    });
    say(indent(&lines.join("\n")));
}

pub fn unconfirmed_reference(target: &Target) {
    say(format!(
        "  nothing has confirmed this reference, so it may be the one that is wrong;\n  \
         save the problem's page, and `{}` checks it",
        super::add_page(target)
    ));
}

/// Two short words that stand above each other need no line to say that they differ.
fn is_plain_to_see(Attempt { input, judgement, .. }: &Attempt) -> bool {
    let is_a_short_word = |text: &[u8]| {
        let word = text.trim_ascii_end();
        (1..=SHOWN_START_WIDTH).contains(&word.len()) && word.iter().all(u8::is_ascii_graphic)
    };
    judgement.difference.is_some()
        && !matches!(judgement.inspection, Inspection::Fired(_))
        && input.answer.as_ref().is_some_and(|answer| is_a_short_word(answer.as_bytes()))
        && is_a_short_word(&judgement.run.stdout)
}

/// The file holds the input. What is in doubt comes last, with its way out.
pub fn unusable(
    target: &Target,
    KitFault { fault, input, output }: &KitFault,
    file: Option<&Path>,
) {
    say(headline(target, "no verdict: the kit is in doubt on this input"));
    say(indent(&texts(input, output.as_deref()).join("\n")));
    if let Some(file) = file {
        say(format!("  the input is in {}", safe_path(file)));
    }
    super::kits(target);
    if input.plan_run().is_some() && output.is_none() && target.has_users_validator() {
        let validator = safe_path(&target.kit.validators[0]);
        // The reference's advice on how to repair it would point the wrong way.
        let crash = fault.0.rsplit_once('\n').map_or(&*fault.0, |(crash, _)| crash);
        return complain(format!(
            "{validator} may allow too much: this input was made from it, and\n{}
  Does the statement rule this input out? A validator must state its guarantees as
  well as its ranges, as in `ensure(n % 2 == 1);`. If the input is legal, give
  another --reference FILE, or leave such inputs out with --no-bounds.",
            indent(crash)
        ));
    }
    let skip = input.plan_run().map_or("", |_| "\n  Or leave such inputs out with --no-bounds.");
    complain(format!("{fault}{skip}"));
}

/// The input, the answer and the output. Of a large input there is a summary, and just the start.
fn texts(input: &Input, output: Option<&[u8]>) -> Vec<String> {
    let start =
        |label, text: &str| labelled(label, &clipped(text, SHOWN_START_LINES, SHOWN_START_WIDTH));
    let is_whole = fits(
        &input.text,
        if input.plan_run().is_some() { SHOWN_BOUNDS_LINES } else { SHOWN_INPUT_LINES },
    );
    let [words, bytes] =
        [words(&input.text), input.text.len()].map(|number| grouped(number as i64));
    let size = format!("input of {words} words, {bytes} bytes");
    let mut texts = match input.plan_run() {
        _ if is_whole => vec![block("input", &input.text, SHOWN_INPUT_LINES)],
        Some(plan_run) => {
            vec![labelled(&size, &bounds::in_brief(plan_run)), start("it starts", &input.text)]
        }
        None => vec![start(&size, &input.text)],
    };
    let show = |label, text: &str| {
        if is_whole {
            block(label, text, SHOWN_OUTPUT_LINES)
        } else {
            start(label, text)
        }
    };
    texts.extend(input.answer.as_ref().map(|answer| show("expected", answer)));
    texts.extend(output.map(|output| show("actual", &String::from_utf8_lossy(output))));
    texts
}

fn shrinking(found: &Counterexample) -> String {
    let (before, after) = (found.first_words, words(&found.failure.input.text));
    if after < before {
        format!(", shrunk from {before} words to {after}")
    } else {
        String::new()
    }
}
