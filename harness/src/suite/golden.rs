//! Judges one submission on golden files.

use super::advice::Advice;
use super::{Phase, Progress, Reruns, Worker};
use crate::base::{in_parallel, Error, Result, ShortPath};
use crate::judge::{Caveat, Example, Judgement, Submission, Verdict};
use crate::problem::golden::Case;
use std::ops::ControlFlow::Continue;

const KEPT_BYTES: usize = 4096;

#[derive(Default)]
pub struct Suite<'a> {
    pub judged: Vec<Judged<'a>>,
    /// One for each case that could not be read.
    pub faults: Vec<Error>,
}

pub struct Judged<'a> {
    pub case: &'a Case,
    pub input_size: usize,
    pub example: Option<Example>,
    pub judgement: Judgement,
    pub caveats: Vec<Caveat>,
    pub advice: Option<Advice>,
    pub reruns: Option<Reruns>,
}

impl Judged<'_> {
    pub fn passed(&self) -> bool {
        self.judgement.passed()
    }

    /// Among many cases, the output and long texts are never shown and need not stay in memory.
    fn lightened(mut self) -> Self {
        self.example.take_if(|example| example.input.len() > KEPT_BYTES);
        self.example.iter_mut().for_each(|example| example.answer = String::new());
        self.judgement.run.stdout = Vec::new();
        if self.passed() {
            self.judgement.run.stderr = Vec::new();
        }
        self
    }
}

impl Worker<'_> {
    pub fn suite<'a>(self, submission: &Submission, cases: &'a [Case]) -> Result<Suite<'a>> {
        let results = in_parallel(self.judge.jobs, cases.len(), |index| {
            (self.progress)(Progress::Trying {
                phase: Phase::Cases,
                number: index + 1,
                of: cases.len(),
            });
            let judged = match cases[index].read() {
                Ok(example) => self.case(submission, &cases[index], example)?,
                Err(fault) => return Ok(Continue(Err(fault))),
            };
            Ok(Continue(Ok(if cases.len() == 1 { judged } else { judged.lightened() })))
        });
        let mut suite = Suite::default();
        for result in results? {
            result.map_or_else(|fault| suite.faults.push(fault), |case| suite.judged.push(case));
        }
        // One failure shows whether the program is steady. A slow one is not worth the wait.
        let is_quick =
            |case: &&mut Judged| !case.passed() && case.judgement.verdict != Verdict::TimeLimit;
        if let Some(case) =
            suite.judged.iter_mut().filter(is_quick).min_by_key(|case| case.input_size)
        {
            let example = case.case.read()?;
            let passes =
                || Ok(self.judge.judge(submission, case.case.question(&example))?.passed());
            case.reruns = Some(Reruns::count(case.judgement.run.usage.cpu, passes)?);
        }
        Ok(suite)
    }

    pub fn case<'a>(
        self,
        submission: &Submission,
        case: &'a Case,
        example: Example,
    ) -> Result<Judged<'a>> {
        let question = case.question(&example);
        let judgement = self.judge.judge(submission, question)?;
        self.confirm(&judgement, &submission.check, question, ShortPath(case.path()))?;
        let advice = self.advice(submission, question, &judgement);
        let (input_size, example) = (example.input.len(), Some(example));
        let caveats = judgement.caveats().collect();
        Ok(Judged { case, input_size, example, judgement, caveats, advice, reruns: None })
    }
}
