//! The questions that are put to the kit before a program is blamed.

use super::input::Input;
use super::oracle::Oracle;
use super::part::Part;
use super::reruns::Reruns;
use super::trial::{AnswerSource, Attempt, Depth, Reply};
use crate::base::text::{excerpt, tidy};
use crate::base::{Error, Result};
use crate::judge::{assess, Comparator, Verdict};
use crate::os::Ending;
use std::time::Duration;

/// The reference must also agree with this many cases.
const MAX_CASES: usize = 3;

/// The reference may take as long as `wait` on each input.
pub fn doubt(
    oracle: &Oracle,
    failure: &Attempt,
    depth: Depth,
    wait: impl FnOnce() -> Result<Duration>,
) -> Result<Option<Error>> {
    let Attempt { input, judgement, source, .. } = failure;
    if let Some(fault) = doubt_the_checker(oracle, input)? {
        return Ok(Some(fault));
    }
    // A given answer is believed over any program.
    let AnswerSource::Reference(usage) = source else { return Ok(None) };
    let Some(reference) = oracle.reference()? else { return Ok(None) };
    let narrow_type = reference.program.built.narrow_type;
    if let (Some(narrow_type), true) = (narrow_type, judgement.verdict.is_about_the_output()) {
        let fault = format!("the program and {} disagree on {}", reference.program, input.name);
        let reason = format!("the reference may be wrong: {}", narrow_type.explanation());
        let way_out = "Give another --reference, which does without that type.";
        return Ok(Some(Error::explained(fault, &reason, way_out)));
    }
    if depth == Depth::Thorough {
        let times = Reruns::affordable(usage.cpu);
        if let Some(fault) = doubt_the_reference(oracle, reference, failure, times, wait()?)? {
            return Ok(Some(fault));
        }
    }
    ask_for_a_second_opinion(oracle, input, judgement.verdict)
}

/// A checker that refuses the answer itself would refuse anything.
pub fn doubt_the_checker(oracle: &Oracle, input: &Input) -> Result<Option<Error>> {
    let (Comparator::Checker(checker), Some(answer)) = (oracle.comparator()?, &input.answer) else {
        return Ok(None);
    };
    let Some(reason) = complaint(oracle, input, answer)? else { return Ok(None) };
    let fault = format!("{checker} refuses the expected answer to {}", input.name);
    let way_out = "One of the two is wrong. Give another --checker or --reference.";
    Ok(Some(Error::explained(fault, &reason, way_out)))
}

/// It must pass some cases, and give its answer again several times.
fn doubt_the_reference(
    oracle: &Oracle,
    reference: &Part,
    failure: &Attempt,
    times: usize,
    wait: Duration,
) -> Result<Option<Error>> {
    let program = &reference.program;
    let cases = first_cases(oracle);
    for input in cases.iter().chain(std::iter::repeat_n(&failure.input, times)) {
        let run = program.run(oracle.context.judge, &input.text, wait)?;
        // A brute force may be too slow for a case, which says nothing against it.
        if matches!(run.ending, Ending::Exceeded(_)) {
            continue;
        }
        let output = match program.printed(run, &input.name) {
            Ok(output) => output,
            Err(fault) => return Ok(Some(fault)),
        };
        if let Some(reason) = disagreement(oracle, input, &output, failure.judgement.verdict)? {
            let fault =
                format!("{program} does not always give the expected answer to {}", input.name);
            let way_out =
                "If both are right, give a --checker. Otherwise give another --reference.";
            return Ok(Some(Error::explained(fault, &reason, way_out)));
        }
    }
    Ok(None)
}

/// Where two references disagree, one is wrong, or the validator allows too much. The input holds
/// the first one's answer, and the verdict is what the judged program got on it.
pub fn ask_for_a_second_opinion(
    oracle: &Oracle,
    input: &Input,
    verdict: Verdict,
) -> Result<Option<Error>> {
    let target = oracle.context.target;
    let (second, reason) = if let Some(second) = oracle.second_reference()? {
        let wait = target.limits_in(second.program.built.language()).time;
        let Reply::Answer(answer, _) = second.ask(&input.text, &input.name, wait)? else {
            return Ok(None);
        };
        match disagreement(oracle, input, &answer, verdict)? {
            Some(reason) if passes_the_cases(oracle, second, wait)? => {
                (second.program.to_string(), reason)
            }
            _ => return Ok(None),
        }
    } else if let Some(Ok(answer)) = oracle.roles.built_in_answer(&input.text) {
        let Some(reason) = disagreement(oracle, input, &answer, verdict)? else {
            return Ok(None);
        };
        ("the model".into(), reason)
    } else {
        return Ok(None);
    };
    let fault = format!("{} and {second} disagree on {}", oracle.answerer(), input.name);
    let way_out = "Repair the wrong one, or name the right one of your kits with --reference FILE.
  If both are right, give a --checker.";
    Ok(Some(Error::explained(fault, &reason, way_out)))
}

/// A reference that was covered because it is wrong on a case has no say.
fn passes_the_cases(oracle: &Oracle, reference: &Part, wait: Duration) -> Result<bool> {
    for case in first_cases(oracle) {
        if let Reply::Answer(answer, _) = reference.answer(&case.text, &case.name, wait)? {
            if complaint(oracle, &case, &answer)?.is_some() {
                return Ok(false);
            }
        }
    }
    Ok(true)
}

fn first_cases(oracle: &Oracle) -> Vec<Input> {
    oracle.context.target.cases.iter().take(MAX_CASES).flat_map(Input::of_case).collect()
}

/// Spacing counts against a reference only where it is all that the program is blamed for.
fn disagreement(
    oracle: &Oracle,
    input: &Input,
    output: &str,
    verdict: Verdict,
) -> Result<Option<String>> {
    if verdict == Verdict::PresentationError {
        let question = oracle.question(input)?;
        if assess(oracle.context.judge, question, tidy(output).as_bytes())?.verdict == verdict {
            return Ok(Some("the spacing differs".into()));
        }
    }
    complaint(oracle, input, output)
}

/// Why the output of a program that should be right is not, if it is not. Its spacing never counts
/// against it.
pub fn complaint(oracle: &Oracle, input: &Input, output: &str) -> Result<Option<String>> {
    let assessment =
        assess(oracle.context.judge, oracle.question(input)?, tidy(output).as_bytes())?;
    let reason = match assessment.verdict {
        // A checker that scores may score a right answer too.
        Verdict::Accepted | Verdict::Partial => return Ok(None),
        Verdict::PresentationError if assessment.checker_says.is_none() => return Ok(None),
        _ => assessment.checker_says.or(assessment.checker_fault.map(|fault| fault.0)),
    };
    let expected = excerpt(input.answer.as_deref().unwrap_or_default(), 3);
    Ok(reason.or(Some(format!("expected {expected:?}, got {:?}", excerpt(output, 3)))))
}
