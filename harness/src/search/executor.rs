//! The real executor, which runs the judged program and asks the oracle.

use super::doubts;
use super::input::Input;
use super::kit_inputs::KitInputs;
use super::list::SearchOptions;
use super::oracle::Oracle;
use super::too_many_tests::has_too_many_tests;
use super::trial::{Attempt, Depth, Executor, Reply};
use super::vouching::is_still_vouched_for;
use crate::base::limits::Limits;
use crate::base::{text::tidy, Error, Result};
use crate::judge::{digest, judge_within, run_and_judge, Judgement, RunMode, Submission, WarmRuns};
use crate::problem::FlagParts;
use std::collections::BTreeSet;
use std::time::Duration;

/// A longer input may be one whose time or memory matters.
const MAX_WARM_BYTES: usize = 4000;

pub struct ProcessExecutor<'a> {
    pub oracle: &'a Oracle<'a>,
    pub submission: &'a Submission,
    /// For remembered inputs that need parts which flags gave then, and which today's kit lacks.
    completed: Vec<(FlagParts, Oracle<'a>)>,
    /// The digests of remembered inputs that the validator allows, and the judge does not have.
    set_aside: Vec<u64>,
    warm: WarmRuns,
}

impl<'a> ProcessExecutor<'a> {
    pub fn new(oracle: &'a Oracle<'a>, submission: &'a Submission) -> Self {
        ProcessExecutor {
            oracle,
            submission,
            completed: Vec::new(),
            set_aside: Vec::new(),
            warm: WarmRuns::default(),
        }
    }

    /// Gets ready to judge remembered inputs.
    pub fn prepare_remembered(&mut self, remembered: &mut [Input]) -> Result<()> {
        let context = self.oracle.context;
        let kit_inputs = KitInputs::new(self.oracle, SearchOptions::default());
        for input in remembered {
            if self.completed_for(input).is_none() {
                if let Some((kit, roles)) = context.target.kit_completed_by(&input.parts) {
                    self.completed
                        .push((input.parts.clone(), Oracle::with_kit(context, kit, roles)));
                }
            }
            let own = self.completed_for(input);
            let oracle = own.unwrap_or(self.oracle);
            input.is_vouched =
                oracle.roles.trusts_inputs && is_still_vouched_for(oracle, input, own.is_some())?;
            if has_too_many_tests(self.oracle, input, || kit_inputs.has_a_test_count())? {
                self.set_aside.push(digest(&input.text));
            }
        }
        Ok(())
    }

    pub fn oracle_for(&self, input: &Input) -> &Oracle<'a> {
        self.completed_for(input).unwrap_or(self.oracle)
    }

    /// Each input with the oracle that is asked about it.
    pub fn with_oracles<'b>(
        &self,
        inputs: impl IntoIterator<Item = &'b Input>,
    ) -> Vec<(&Oracle<'a>, Input)> {
        inputs.into_iter().map(|input| (self.oracle_for(input), input.clone())).collect()
    }

    fn completed_for(&self, input: &Input) -> Option<&Oracle<'a>> {
        let mut completed = self.completed.iter();
        completed.find(|(parts, _)| *parts == input.parts).map(|(_, oracle)| oracle)
    }
}

impl Executor for ProcessExecutor<'_> {
    fn lay_out_or_refuse(&self, input: &mut Input) -> Result<Option<String>> {
        if input.is_remembered() && self.set_aside.contains(&digest(&input.text)) {
            return Ok(Some(format!("{} has far more tests than the judge gives", input.name)));
        }
        self.oracle_for(input).lay_out_or_refuse(input)
    }

    fn answer(&self, input: &Input, wait: Duration) -> Result<Reply> {
        self.oracle_for(input).answer(input, wait)
    }

    fn reference_limits(&self, input: &Input) -> Result<Limits> {
        let reference = self.oracle_for(input).reference()?;
        let language = reference.and_then(|reference| reference.program.built.language());
        let limits = self.oracle.context.target.limits_in(language);
        Ok(Limits { time: limits.time * self.submission.overtime(RunMode::default()), ..limits })
    }

    fn run(&self, input: &Input, wait: Option<Duration>) -> Result<Judgement> {
        let judge = self.oracle.context.judge;
        let question = self.oracle_for(input).question(input)?;
        match wait {
            Some(wait) => {
                let time = wait.min(self.submission.deadline(input.mode));
                judge_within(judge, self.submission, question, time)
            }
            None => self.warm.judge_or(judge, self.submission, question, || {
                run_and_judge(judge, self.submission, question)
            }),
        }
    }

    fn looks_ahead(&self) -> bool {
        self.warm.are_of_use_for(self.submission)
    }

    fn look_ahead(&self, inputs: &[&Input]) -> Result<()> {
        let small = inputs.iter().filter(|input| input.text.len() <= MAX_WARM_BYTES);
        let texts = BTreeSet::from_iter(small.map(|input| tidy(&input.text)));
        self.warm.run(self.oracle.context.judge, self.submission, &Vec::from_iter(texts))
    }

    fn doubt(&self, failure: &Attempt, depth: Depth) -> Result<Option<Error>> {
        let wait = || Ok(self.reference_limits(&failure.input)?.time);
        doubts::doubt(self.oracle_for(&failure.input), failure, depth, wait)
    }
}
