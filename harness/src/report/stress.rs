//! The report on a search.

use super::text::*;
use super::verdict::{cause, headline};
use super::{say, warn};
use crate::base::limits::Limits;
use crate::judge::Verdict;
use crate::problem::Problem;
use crate::work::helper::{Helper, SeedIgnored};
use crate::work::stress::{Failure, Shrinking};
use std::time::Duration;

const SHOWN_INPUT_LINES: usize = 40;
const SHOWN_OUTPUT_LINES: usize = 8;

pub fn skipped(problem: &Problem) {
    say(headline(problem, "skipped: no model"));
}

pub fn seed_ignored(generator: &Helper, symptom: SeedIgnored) {
    let symptom = match symptom {
        SeedIgnored::SameInput => "different seeds gave the same input",
        SeedIgnored::NotRepeatable => "one seed gave two inputs, so a failure cannot be reproduced",
    };
    warn(format!(
        "{} seems to ignore the seed in its first argument: {symptom}",
        generator.description
    ));
}

pub fn passed(problem: &Problem, inputs: usize, time: Duration, seed: u64) {
    let (verdict, inputs, seconds) =
        (Verdict::Accepted, count(inputs, "input"), time.as_secs_f64());
    say(headline(problem, &format!("{verdict}  {inputs} passed in {seconds:.1} s, seed {seed}")));
}

pub fn failed(problem: &Problem, failure: &Failure, how: Shrinking, limits: Limits, again: &str) {
    let Failure { round, example, judgement } = failure;
    let how = match how {
        Shrinking::Impossible => "",
        Shrinking::Finished => ", shrunk",
        Shrinking::OutOfTime => ", shrunk until time ran out",
    };
    say(headline(problem, &format!("{}  on input {}{how}", judgement.verdict, round + 1)));
    let lines = [
        block("input", &example.input, SHOWN_INPUT_LINES),
        block("expected", &example.answer, SHOWN_OUTPUT_LINES),
        block("actual", &String::from_utf8_lossy(&judgement.run.stdout), SHOWN_OUTPUT_LINES),
        cause(judgement, limits),
        format!("reproduce: {again}"),
    ];
    say(indent(&lines.join("\n")));
}
