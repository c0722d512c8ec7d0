//! Doubts the kit before a program is blamed.

use super::finding::Attempt;
use super::stress::Search;
use super::supply::{first_usable, Input};
use super::{repeats, Worker};
use crate::base::text::{excerpt, indent};
use crate::base::{bail, Result};
use crate::judge::{Check, Helper, Question, Role, Verdict};
use crate::os::Usage;
use std::time::Duration;

/// The reference must also agree with this many of the kit's answer files.
const MAX_SAMPLES: usize = 3;
const OTHER_REFERENCE: &str = "--reference FILE takes another right program";

impl Worker<'_> {
    /// A checker that refuses the answer itself would refuse anything.
    pub fn doubt_the_checker(self, check: &Check, question: Question, origin: &str) -> Result<()> {
        let (Check::Checker(checker), Some(answer)) = (check, question.answer) else {
            return Ok(());
        };
        if let Some(reason) = self.objection(check, question, answer)? {
            bail!(
                "{checker} refuses the expected answer to {origin}, so one of the two is wrong:\n{}
  Repair it, or give another --checker or --reference.",
                indent(&reason)
            );
        }
        Ok(())
    }

    /// Fails unless the reference gives an acceptable answer. Returns what it needed for that.
    pub fn doubt_the_reference(
        self,
        reference: &Helper,
        check: &Check,
        input: &Input,
    ) -> Result<Usage> {
        let origin = &input.origin;
        let again = reference.answer(self.judge, &input.text, Duration::MAX, origin)?;
        if let Some(reason) = self.objection(check, input.question(), &again.text)? {
            bail!(
                "{reference} does not always give the expected answer to {origin}:\n{}
  If both are right, give a --checker. Otherwise {OTHER_REFERENCE}.",
                indent(&reason)
            );
        }
        Ok(again.usage)
    }

    /// Why the output of a program that should be right is not, if it is not.
    pub fn objection(
        self,
        check: &Check,
        question: Question,
        output: &str,
    ) -> Result<Option<String>> {
        let assessment = self.judge.assess(check, question, output.as_bytes())?;
        // A checker that scores may score a right answer too.
        if matches!(assessment.verdict, Verdict::Accepted | Verdict::Partial) {
            return Ok(None);
        }
        let [expected, got] =
            [question.answer.unwrap_or_default(), output].map(|own| excerpt(own, 3));
        Ok(assessment.checker_says.or(Some(format!("expected {expected:?}, got {got:?}"))))
    }
}

impl Search<'_> {
    /// Fails unless the expected answer can be trusted. Returns what the reference needs for it.
    pub(super) fn doubt_the_kit(&self, failure: &Attempt) -> Result<Option<Usage>> {
        let (check, question, origin) =
            (&self.submission.check, failure.input.question(), &failure.input.origin);
        self.worker.doubt_the_checker(check, question, origin)?;
        let Some(reference) = &self.supply.reference else { return Ok(None) };
        if reference.program.has_narrow_long() && failure.judgement.verdict.is_about_the_output() {
            bail!(
                "the program and {reference} disagree on {origin}, but the reference uses `long`, \
                 which has 32 bits here and 64 on the judge.
  Make it `long long`; or {OTHER_REFERENCE}."
            );
        }
        let samples = self.supply.fixed.iter().filter(|own| own.answer.is_some()).take(MAX_SAMPLES);
        let mut usage = None;
        for input in samples.chain(repeats().map(|_| &failure.input)) {
            usage = Some(self.worker.doubt_the_reference(reference, check, input)?);
        }
        self.ask_the_second_reference(&failure.input)?;
        Ok(usage)
    }

    /// Fails where the kit's own references disagree: one is wrong, or the validator allows more
    /// than the problem does.
    pub(super) fn ask_the_second_reference(&self, input: &Input) -> Result<()> {
        let Search { worker, supply, submission, .. } = self;
        let Some(first) = &supply.reference else { return Ok(()) };
        let second = self.second_reference.get_or_init(|| {
            let kit = &worker.target.kit;
            let mut others = kit.references.clone();
            others.retain(|own| *own != first.path && *own != worker.target.problem.file);
            first_usable(worker.judge, Role::Reference, &others, kit).ok()?.0
        });
        let Some(second) = second else { return Ok(()) };
        let (origin, patience) =
            (&input.origin, worker.target.limits_in(second.program.language()).time);
        let Ok(answer) = second.answer(worker.judge, &input.text, patience, origin) else {
            return Ok(());
        };
        if let Some(reason) = worker.objection(&submission.check, input.question(), &answer.text)? {
            bail!(
                "{first} and {second} disagree on {origin}:\n{}
  Choose the right one with --reference FILE. If both are right, give a --checker.",
                indent(&reason)
            );
        }
        Ok(())
    }
}
