//! Tries input after input until one fails, then makes that one small.

use super::outside::Outside;
use crate::error::Result;
use crate::golden::Example;
use crate::judge::{Judge, Judgement, Program, Rules, Runner, Verdict};
use crate::models::Model;
use crate::terminal::{count, progress};
use std::ops::ControlFlow::{Break, Continue};
use std::time::Instant;

pub enum Inputs {
    Model(&'static Model),
    Outside(Outside),
}

pub struct Search<'a> {
    pub judge: &'a Judge,
    pub program: Program,
    pub rules: Rules,
    pub inputs: Inputs,
    pub seed: u64,
}

#[derive(Clone, Copy)]
pub enum Ending {
    AfterRounds(usize),
    At(Instant),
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
    pub fn run(&self, ending: Ending) -> Result<Finding> {
        let rounds = match ending {
            Ending::AfterRounds(rounds) => rounds,
            Ending::At(_) => usize::MAX,
        };
        let findings = self.judge.in_parallel(rounds, |runner, round| {
            if round % 16 == 0 {
                progress(&format!("{} passed", count(round, "input")));
            }
            let example = self.example(runner, round)?;
            let judgement = self.try_on(runner, &example)?;
            if judgement.verdict != Verdict::Accepted {
                return Ok(Break(Finding::Failure(Box::new(Failure {
                    round,
                    example,
                    judgement,
                }))));
            }
            let passed =
                Finding::Passed { inputs: 1, wrote_stderr: !judgement.run.stderr.is_empty() };
            Ok(match ending {
                Ending::At(deadline) if Instant::now() > deadline => Break(passed),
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
        let mut runner = self.judge.runner()?;
        let start = model.parse(&failure.example.input)?;
        let is_finished = model.shrink(start, deadline, |scenario| {
            let numbers = failure.example.input.split_ascii_whitespace().count();
            progress(&format!("shrinking: {}", count(numbers, "number")));
            let example = scenario.example();
            let judgement = self.try_on(&mut runner, &example)?;
            let fails_alike = judgement.verdict == failure.judgement.verdict;
            if fails_alike {
                (failure.example, failure.judgement) = (example, judgement);
            }
            Ok(fails_alike)
        })?;
        Ok(if is_finished { Shrinking::Finished } else { Shrinking::OutOfTime })
    }

    fn example(&self, runner: &mut Runner, round: usize) -> Result<Example> {
        match &self.inputs {
            Inputs::Model(model) => Ok(model.generate(self.seed, round).example()),
            Inputs::Outside(outside) => {
                outside.example(runner, self.seed.wrapping_add(round as u64))
            }
        }
    }

    fn try_on(&self, runner: &mut Runner, example: &Example) -> Result<Judgement> {
        runner.judge(&self.program, self.rules, &example.input, &example.answer)
    }
}
