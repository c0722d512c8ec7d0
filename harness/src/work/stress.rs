//! Tries input after input until one fails, then makes that one small.

use super::helper::Helper;
use super::{Progress, Stop, Worker};
use crate::base::{in_parallel, Result};
use crate::judge::{Example, Judgement, Submission, Verdict};
use crate::models::{Model, Scenario};
use crate::shrink::shrink;
use std::ops::ControlFlow::{Break, Continue};
use std::time::Instant;

pub enum Inputs {
    Model(&'static Model),
    Outside { generator: Helper, reference: Helper },
}

pub struct Search<'a> {
    pub worker: Worker<'a>,
    pub submission: Submission,
    pub inputs: Inputs,
    pub seed: u64,
}

#[derive(Clone, Copy)]
pub enum Budget {
    Rounds(usize),
    Until(Instant),
}

pub enum Finding {
    Passed { inputs: usize, wrote_stderr: bool },
    Failure(Box<Failure>),
}

pub struct Failure {
    pub round: usize,
    pub example: Example,
    pub judgement: Judgement,
}

#[derive(Clone, Copy)]
pub enum Shrinking {
    Impossible,
    Finished,
    OutOfTime,
}

impl Search<'_> {
    /// The earliest failing round wins, so the number of jobs does not matter.
    pub fn run(&self, budget: Budget) -> Result<Finding, Stop> {
        let rounds = match budget {
            Budget::Rounds(rounds) => rounds,
            Budget::Until(_) => usize::MAX,
        };
        let findings = in_parallel(self.worker.judge.jobs, rounds, |round| -> Result<_, Stop> {
            if round % 16 == 0 {
                (self.worker.progress)(Progress::Passed { inputs: round });
            }
            let example = self.example(round)?;
            let judgement = self.worker.judge.judge(&self.submission, &example)?;
            if judgement.verdict != Verdict::Accepted {
                return Ok(Break(Finding::Failure(Box::new(Failure {
                    round,
                    example,
                    judgement,
                }))));
            }
            let passed =
                Finding::Passed { inputs: 1, wrote_stderr: !judgement.run.stderr.is_empty() };
            Ok(match budget {
                Budget::Until(deadline) if Instant::now() > deadline => Break(passed),
                _ => Continue(passed),
            })
        })?;

        let (mut total, mut any_stderr) = (0, false);
        for finding in findings {
            let Finding::Passed { inputs, wrote_stderr } = finding else {
                return Ok(finding);
            };
            total += inputs;
            any_stderr |= wrote_stderr;
        }
        Ok(Finding::Passed { inputs: total, wrote_stderr: any_stderr })
    }

    /// Keeps the verdict the same.
    pub fn shrink(&self, failure: &mut Failure, deadline: Instant) -> Result<Shrinking> {
        let Inputs::Model(model) = self.inputs else {
            return Ok(Shrinking::Impossible);
        };
        let start = model.parse(&failure.example.input)?;
        let fresh = |round| model.generate(0, round).to_string();
        let parse = |text: &str| model.parse(text);
        let is_finished =
            shrink(start, Scenario::simplifications, fresh, parse, deadline, |scenario| {
                let words = failure.example.input.split_ascii_whitespace().count();
                (self.worker.progress)(Progress::Shrinking { words });
                let example = scenario.example();
                let judgement = self.worker.judge.judge(&self.submission, &example)?;
                let fails_alike = judgement.verdict == failure.judgement.verdict;
                if fails_alike {
                    (failure.example, failure.judgement) = (example, judgement);
                }
                Ok(fails_alike)
            })?;
        Ok(if is_finished { Shrinking::Finished } else { Shrinking::OutOfTime })
    }

    fn example(&self, round: usize) -> Result<Example, Stop> {
        let (judge, seed) = (self.worker.judge, self.seed.wrapping_add(round as u64));
        match &self.inputs {
            Inputs::Model(model) => Ok(model.generate(self.seed, round).example()),
            Inputs::Outside { generator, reference } => {
                reference.answer(judge, generator.generate(judge, seed)?, seed)
            }
        }
    }
}
