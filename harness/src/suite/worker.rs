//! The steps that golden runs and the search share.

use super::Target;
use crate::base::text::{excerpt, tidy};
use crate::base::{bail, Error, Result};
use crate::judge::{
    Alarm, Check, Helper, Inspection, Judge, Judgement, Question, Role, Submission, Verdict,
};
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::time::Duration;

const MAX_RERUNS: u128 = 8;
/// Reruns share about so much processor time.
const RERUN_MILLISECONDS: u128 = 300;

#[derive(Clone, Copy)]
pub struct Worker<'a> {
    pub judge: &'a Judge,
    pub target: &'a Target,
    pub progress: fn(Progress),
}

pub enum Progress<'a> {
    Building(&'a Path),
    /// A kit's program had to give way to the next of its kind.
    PassedOver(&'a Error),
    SeedIgnored(&'a Helper),
    Surveying,
    Trying {
        phase: Phase,
        number: usize,
        of: usize,
    },
    /// The smallest failing input so far.
    Shrinking {
        verdict: Verdict,
        input: &'a str,
    },
    Checking,
    Precompiling,
    Timing {
        case: &'a std::ffi::OsStr,
    },
    Done,
}

/// Where the inputs that are being tried come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Cases,
    Remembered,
    Fixed,
    Generated,
    SmallBounds,
    LargeBounds,
}

/// How a failing input fared when it was run again.
#[derive(Clone, Copy)]
pub struct Reruns {
    pub passed: usize,
    pub total: usize,
}

impl Reruns {
    /// At least once, and more often where a run is quick.
    pub fn affordable(cpu: Duration) -> usize {
        (RERUN_MILLISECONDS / cpu.as_millis().max(1)).clamp(1, MAX_RERUNS) as usize
    }

    pub fn count(cpu: Duration, passes: impl Fn() -> Result<bool>) -> Result<Self> {
        let total = Reruns::affordable(cpu);
        let passed = (0..total).map(|_| passes().map(usize::from)).sum::<Result<_>>()?;
        Ok(Reruns { passed, total })
    }
}

impl Worker<'_> {
    pub fn helper(self, role: Role, path: &Path) -> Result<Helper> {
        (self.progress)(Progress::Building(path));
        let kit = &self.target.kit;
        self.judge.helper(role, path, kit.language_of(path), &kit.folders)
    }

    /// The first of some candidates that builds.
    pub fn first_usable(self, role: Role, candidates: &[PathBuf]) -> Result<Option<Helper>> {
        let (mut faults, mut usable) = (Vec::new(), None);
        for path in candidates {
            match self.helper(role, path) {
                Ok(helper) if role == Role::Reference && helper.program.has_narrow_long() => {
                    usable = usable.or(Some(helper));
                }
                Ok(helper) => {
                    usable = Some(helper);
                    break;
                }
                Err(fault) => faults.push(fault),
            }
        }
        if let (Some(fault), None) = (faults.first(), &usable) {
            bail!("{fault}\n{}", role.way_out());
        }
        faults.iter().for_each(|fault| (self.progress)(Progress::PassedOver(fault)));
        Ok(usable)
    }

    /// How the problem's outputs are told right from wrong.
    pub fn check(self) -> Result<Check> {
        let Target { kit, problem, .. } = self.target;
        Ok(match self.first_usable(Role::Checker, &kit.checkers)? {
            Some(checker) => Check::Checker(checker),
            None if self.target.lacks_a_checker() => Check::Nothing,
            None => Check::Text { tolerance: problem.tolerance },
        })
    }

    /// Why the output of a program that should be right is not, if it is not. Its spacing never
    /// counts against it.
    pub fn complaint(
        self,
        check: &Check,
        question: Question,
        output: &str,
    ) -> Result<Option<String>> {
        let assessment = self.judge.assess(check, question, tidy(output).as_bytes())?;
        let reason = match assessment.verdict {
            // A checker that scores may score a right answer too.
            Verdict::Accepted | Verdict::Partial => return Ok(None),
            Verdict::PresentationError if assessment.checker_says.is_none() => return Ok(None),
            _ => assessment.checker_says.or(assessment.checker_fault.map(|fault| fault.0)),
        };
        let [expected, got] =
            [question.answer.unwrap_or_default(), output].map(|own| excerpt(own, 3));
        Ok(reason.or(Some(format!("expected {expected:?}, got {got:?}"))))
    }

    /// A checker that refuses the answer itself would refuse anything.
    pub fn doubt_the_checker(
        self,
        check: &Check,
        question: Question,
        name: &str,
    ) -> Result<Option<Error>> {
        let (Check::Checker(checker), Some(answer)) = (check, question.answer) else {
            return Ok(None);
        };
        Ok(self.complaint(check, question, answer)?.map(|reason| {
            let way_out = "One of the two is wrong. Give another --checker or --reference.";
            Error::explained(
                format!("{checker} refuses the expected answer to {name}"),
                &reason,
                way_out,
            )
        }))
    }

    /// A verdict from a checker that crashed, or that is in doubt, is an error.
    pub fn confirm(
        self,
        judgement: &Judgement,
        check: &Check,
        question: Question,
        name: impl Display,
    ) -> Result<()> {
        let fault = match judgement.checker_fault.clone() {
            None if judgement.verdict.is_about_the_output() => {
                self.doubt_the_checker(check, question, &name.to_string())?
            }
            fault => fault,
        };
        fault.map_or(Ok(()), Err)
    }

    /// Runs a failing input with checks on.
    pub fn diagnose(
        self,
        submission: &Submission,
        input: &str,
        verdict: Verdict,
    ) -> Result<Option<Alarm>> {
        (self.progress)(Progress::Checking);
        let Some(checked) = submission.checked(self.judge)? else { return Ok(None) };
        // A slow program would be slow again; a check that fires does so early.
        let share = if verdict.may_have_a_line() { 1 } else { 10 };
        let limits = submission.limits.within(submission.limits.time / share);
        let Inspection::Fired(alarm) = self.judge.inspect(checked, input, limits)? else {
            return Ok(None);
        };
        Ok(Some(alarm))
    }
}
