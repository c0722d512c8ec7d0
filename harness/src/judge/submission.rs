//! A program that is judged, and what it is held to.

use super::build::{compile, recipe_for};
use super::checked::{build_checked, run_checked};
use super::globals::TouchedGlobals;
use super::precompile::build_quickly;
use super::{
    Build, CheckFailure, Checked, Inspection, Judge, KitProgram, Program, Source, Verdict,
};
use crate::base::limits::Limits;
use crate::base::{bail, Result};
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

/// A program that still runs after this many times its limit has not just been unlucky.
pub const OVERTIME: u32 = 2;

/// A program with what it is held to.
pub struct Submission {
    pub program: Program,
    pub limits: Limits,
    /// The user set the time limit, so no time is merely near it.
    pub is_time_exact: bool,
    /// It is charged what Baekjoon's records show for its calls and its global arrays.
    pub has_estimates: bool,
    /// Codetree refuses a space in place of a newline, which Baekjoon accepts.
    pub minds_line_breaks: bool,
    /// Every input is also run with checks on.
    pub checks_all: bool,
    checked: OnceLock<Result<Option<Checked>>>,
    pub(super) touched: TouchedGlobals,
    pub(super) last_timing: Mutex<LastTiming>,
}

/// What the program did when it last had the machine to itself.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum LastTiming {
    InTime,
    /// It needed more than the limit, so there is no point in stopping it there.
    Late,
    /// It ran out of time, so later TLEs need no second run.
    Slow,
}

/// How one input is judged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub struct RunMode {
    /// A golden case is held to the exact time limit.
    pub is_golden: bool,
    /// It is run with checks on as well, as one that once failed only that way must be.
    pub is_checked: bool,
    /// It once failed only now and then, so it must pass so many more runs.
    pub reruns: usize,
    /// It may be far longer than the judge's inputs, so the judge's cost of calls is not added.
    pub is_uncharged: bool,
}

impl RunMode {
    pub const GOLDEN: Self =
        RunMode { is_golden: true, is_checked: false, reruns: 0, is_uncharged: false };
}

/// How an output is told right from wrong.
pub enum Comparator {
    Text {
        tolerance: Option<f64>,
    },
    Checker(KitProgram),
    /// Several answers are right, and nothing says which.
    Nothing,
}

pub fn build_submission(judge: &Judge, source: &Source, limits: Limits) -> Result<Build> {
    let recipe = recipe_for(judge, source.language, limits)?;
    let messages = match build_quickly(judge, source, &recipe)? {
        Build::Ready(build) => {
            return Ok(Build::Ready(Program::built(judge, source, build)?.alone()))
        }
        Build::Failed { messages } => messages,
    };
    let empty_program = source.language.empty_program.as_bytes();
    if let Some(messages) = compile(judge, &recipe, empty_program, None)? {
        let title = source.language.title;
        let messages = messages.trim();
        bail!("this machine cannot build even an empty {title} program:\n{messages}");
    }
    Ok(Build::Failed { messages: source.messages(messages) })
}

impl Submission {
    pub fn new(program: Program, limits: Limits) -> Self {
        let checked = OnceLock::new();
        let last_timing = LastTiming::InTime.into();
        Submission {
            program,
            limits,
            is_time_exact: false,
            has_estimates: true,
            minds_line_breaks: false,
            checks_all: false,
            checked,
            touched: TouchedGlobals::default(),
            last_timing,
        }
    }

    /// The time after which a run is a TLE. The judge's machine differs from this one, so only
    /// a run far over the limit proves anything.
    pub fn deadline(&self, mode: RunMode) -> Duration {
        self.limits.time * self.overtime(mode)
    }

    /// How many times its limit a run may take.
    pub fn overtime(&self, mode: RunMode) -> u32 {
        if self.is_time_exact || mode.is_golden {
            1
        } else {
            OVERTIME
        }
    }

    /// The program with checks on, which is built when it is first wanted.
    pub fn checked(&self, judge: &Judge) -> Result<Option<&Checked>> {
        let built = self.checked.get_or_init(|| build_checked(judge, &self.program, self.limits));
        built.as_ref().map(Option::as_ref).map_err(Clone::clone)
    }

    /// Runs a failing input with checks on.
    pub fn diagnose(
        &self,
        judge: &Judge,
        input: &str,
        verdict: Verdict,
    ) -> Result<Option<CheckFailure>> {
        let Some(checked) = self.checked(judge)? else { return Ok(None) };
        // A slow program would be slow again; a check that fires does so early.
        let share = if verdict.is_worth_a_checked_run() { 1 } else { 10 };
        let limits = self.limits.within(self.limits.time / share);
        let Inspection::Fired(failed_check) = run_checked(judge, checked, input, limits)? else {
            return Ok(None);
        };
        Ok(Some(failed_check))
    }
}

#[test]
fn only_a_search_without_an_exact_limit_allows_twice_the_time() {
    let program = Program::executable(&std::env::current_exe().unwrap()).unwrap();
    let mut submission = Submission::new(program, Limits::new(3, 128));
    assert_eq!(submission.deadline(RunMode::default()).as_secs(), 6);
    assert_eq!(submission.deadline(RunMode::GOLDEN).as_secs(), 3);
    submission.is_time_exact = true;
    assert_eq!(submission.deadline(RunMode::default()).as_secs(), 3);
}
