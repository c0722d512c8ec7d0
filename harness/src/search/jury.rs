//! The real jury: the oracle and the judged program. It doubts the kit before it blames.

use super::input::{Input, Origin};
use super::oracle::{Oracle, Part};
use super::trial::{Attempt, Jury, Reply};
use crate::base::limits::Limits;
use crate::base::text::tidy;
use crate::base::{Error, Result};
use crate::judge::{Judgement, Manner, Objection, Question, Role, Submission, Verdict};
use crate::os::Ending;
use crate::problem::golden::Case;
use crate::suite::{Reruns, Worker};
use std::sync::OnceLock;
use std::time::Duration;

/// The reference must also agree with this many cases.
const MAX_SAMPLES: usize = 3;

pub struct Court<'a> {
    pub oracle: &'a Oracle<'a>,
    pub submission: &'a Submission,
    cases: &'a [Case],
    /// Built only once there is a failure to doubt.
    second_reference: OnceLock<Option<Part<'a>>>,
}

impl Jury for Court<'_> {
    fn objection(&self, input: &mut Input) -> Result<Option<Objection>> {
        self.oracle.objection(input)
    }

    fn answer(&self, input: &Input, patience: Duration) -> Result<Reply> {
        self.oracle.answer(input, patience)
    }

    fn allowance(&self) -> Limits {
        let language = self.oracle.reference.as_ref().and_then(|own| own.helper.program.language());
        let limits = self.oracle.worker.target.limits_in(language);
        Limits { time: limits.time * self.submission.overtime(Manner::default()), ..limits }
    }

    fn run(&self, question: Question, patience: Option<Duration>) -> Result<Judgement> {
        let (judge, deadline) =
            (self.oracle.worker.judge, self.submission.deadline(question.manner));
        match patience {
            Some(time) => judge.judge_within(self.submission, question, time.min(deadline)),
            None => judge.judge(self.submission, question),
        }
    }

    fn doubt(&self, failure: &Attempt) -> Result<Option<Error>> {
        let Attempt { input, judgement, .. } = failure;
        let (worker, check) = (self.oracle.worker, &self.submission.check);
        if let Some(fault) = worker.doubt_the_checker(check, input.question(), &input.name)? {
            return Ok(Some(fault));
        }
        // A golden answer is believed over any program.
        let reference =
            self.oracle.reference.as_ref().filter(|_| !matches!(input.origin, Origin::Case));
        let Some(reference) = reference else { return Ok(None) };
        if reference.helper.program.has_narrow_long() && judgement.verdict.is_about_the_output() {
            let fault = format!("the program and {} disagree on {}", reference.helper, input.name);
            let reason = "the reference uses `long`, which has 32 bits here and 64 on the judge";
            let way_out = "Make it `long long`, or give another --reference.";
            return Ok(Some(Error::explained(fault, reason, way_out)));
        }
        // While a failure shrinks, only the last result is worth all the questions.
        if !matches!(input.origin, Origin::Shrunk) {
            let fault = self.doubt_the_reference(reference, failure)?;
            if fault.is_some() {
                reference.ledger.clear();
                return Ok(fault);
            }
        }
        self.ask_the_second_reference(reference, failure)
    }
}

impl<'a> Court<'a> {
    pub fn new(oracle: &'a Oracle<'a>, submission: &'a Submission, cases: &'a [Case]) -> Self {
        Court { oracle, submission, cases, second_reference: OnceLock::new() }
    }

    /// It must pass some cases, and give its answer again.
    fn doubt_the_reference(&self, reference: &Part, failure: &Attempt) -> Result<Option<Error>> {
        let (worker, helper) = (self.oracle.worker, &reference.helper);
        let samples: Vec<_> =
            self.cases.iter().take(MAX_SAMPLES).map(Input::of_case).collect::<Result<_>>()?;
        let times = failure.reference.map_or(1, |usage| Reruns::affordable(usage.cpu));
        for input in samples.iter().chain(std::iter::repeat_n(&failure.input, times)) {
            let run = helper.run(worker.judge, &input.text, self.allowance().time)?;
            // A brute force may be too slow for a case, which says nothing against it.
            if matches!(run.ending, Ending::Exceeded(_)) {
                continue;
            }
            let output = match helper.printed(run, &input.name) {
                Ok(output) => output,
                Err(fault) => return Ok(Some(fault)),
            };
            if let Some(reason) = self.complaint(input, &output, failure)? {
                let fault =
                    format!("{helper} does not always give the expected answer to {}", input.name);
                let way_out =
                    "If both are right, give a --checker. Otherwise give another --reference.";
                return Ok(Some(Error::explained(fault, &reason, way_out)));
            }
        }
        Ok(None)
    }

    /// Where the kit's own references disagree, one is wrong, or the validator allows too much.
    fn ask_the_second_reference(&self, first: &Part, failure: &Attempt) -> Result<Option<Error>> {
        let (worker, input) = (self.oracle.worker, &failure.input);
        let second = self.second_reference.get_or_init(|| {
            let mut others = worker.target.kit.references.clone();
            others.retain(|own| *own != first.helper.path && *own != worker.target.problem.file);
            let quiet = Worker { progress: |_| {}, ..worker };
            Part::first_of(quiet, Role::Reference, &others).ok()?
        });
        let Some(second) = second else { return Ok(None) };
        let patience = worker.target.limits_in(second.helper.program.language()).time;
        let Reply::Answer(answer, _) = second.answer(input, patience)? else { return Ok(None) };
        Ok(self.complaint(input, &answer, failure)?.map(|reason| {
            let fault =
                format!("{} and {} disagree on {}", first.helper, second.helper, input.name);
            let way_out =
                "Choose the right one with --reference FILE. If both are, give a --checker.";
            Error::explained(fault, &reason, way_out)
        }))
    }

    /// Spacing counts against a reference only where it is all that the program is blamed for.
    fn complaint(&self, input: &Input, output: &str, failure: &Attempt) -> Result<Option<String>> {
        let (worker, check) = (self.oracle.worker, &self.submission.check);
        if failure.judgement.verdict == Verdict::PresentationError
            && worker.judge.assess(check, input.question(), tidy(output).as_bytes())?.verdict
                == Verdict::PresentationError
        {
            return Ok(Some("the spacing differs".into()));
        }
        worker.complaint(check, input.question(), output)
    }
}
