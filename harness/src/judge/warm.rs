//! Starting Java or Python costs far more than a small input does, so one process runs the program
//! on many. That is not how the judge runs it, so a warm run can only say "passed".
//!
//! Each driver lists the libraries whose state it can reset, and ends as soon as the program wants
//! another. Such a program is run plainly.

use super::verdict::decide;
use super::{build_submission, Build, Judge, Judgement, Program, Question, Source, Submission};
use crate::base::limits::{Limits, MIB};
use crate::base::{in_parallel, Result};
use crate::os::{was_interrupted, Run, Usage};
use std::collections::HashMap;
use std::ops::ControlFlow::Continue;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::Mutex;
use std::time::Duration;

/// It parts the inputs, and follows each output. The drivers in `templates/` have it too.
const END: &str = "\0end of the run\0";
/// So many inputs are run both ways before a warm run is believed.
const CONTROLS: usize = 4;
const MAX_PROCESSES: usize = 2;
const PROCESS_TIME: Duration = Duration::from_secs(5);
const PROCESS_OUTPUT: u64 = 16 * MIB;

#[derive(Default)]
pub struct WarmRuns {
    outputs: Mutex<HashMap<String, String>>,
    agreements: AtomicUsize,
    has_disagreed: AtomicBool,
}

impl WarmRuns {
    pub fn are_of_use_for(&self, submission: &Submission) -> bool {
        let has_a_driver =
            submission.program.language().is_some_and(|language| !language.warm_driver.is_empty());
        has_a_driver && !self.has_disagreed.load(Relaxed)
    }

    /// Runs the program on these inputs, in one process for each job.
    pub fn run(&self, judge: &Judge, submission: &Submission, inputs: &[String]) -> Result<()> {
        let Some(driver) = driver_for(judge, submission)? else { return Ok(()) };
        let shares = Vec::from_iter(inputs.chunks(inputs.len().div_ceil(judge.jobs).max(1)));
        let limits = Limits { time: PROCESS_TIME, ..submission.limits };
        let run_share =
            |index: usize| self.run_in_turn(judge, &driver, limits, shares[index]).map(Continue);
        in_parallel(judge.jobs, shares.len(), run_share).map(drop)
    }

    /// A process may end at any input, and another then starts after that one.
    fn run_in_turn(
        &self,
        judge: &Judge,
        driver: &Program,
        limits: Limits,
        mut inputs: &[String],
    ) -> Result<()> {
        let mut spent = Duration::ZERO;
        for _ in 0..MAX_PROCESSES {
            if inputs.is_empty() || spent >= PROCESS_TIME || was_interrupted() {
                break;
            }
            let run = judge.run(driver, &inputs.join(END), limits, PROCESS_OUTPUT)?;
            // One run could have read a file that another left, and nothing says which run wrote to
            // stderr.
            if run.has_left_a_file || !run.stderr.is_empty() {
                break;
            }
            let Ok(text) = String::from_utf8(run.stdout) else { break };
            let mut outputs = Vec::from_iter(text.split(END).map(String::from));
            let tried = outputs.len().min(inputs.len());
            // What follows the last END is empty, or is of a run that ended the process.
            outputs.pop();
            self.outputs.lock().unwrap().extend(inputs.iter().cloned().zip(outputs));
            (inputs, spent) = (&inputs[tried..], spent + run.usage.cpu);
        }
        Ok(())
    }

    /// Returns a warm pass, or else whatever the plain run comes to.
    pub fn judge_or(
        &self,
        judge: &Judge,
        submission: &Submission,
        question: Question,
        plain: impl FnOnce() -> Result<Judgement>,
    ) -> Result<Judgement> {
        let Some(output) = self.outputs.lock().unwrap().remove(question.input) else {
            return plain();
        };
        let warm = decide(
            judge,
            submission,
            question,
            Run { stdout: output.into(), ..Run::of(Usage::default()) },
        )?;
        if warm.passed()
            && self.agreements.load(Relaxed) >= CONTROLS
            && !self.has_disagreed.load(Relaxed)
        {
            return Ok(warm);
        }
        let plain = plain()?;
        self.has_disagreed.fetch_or(warm.passed() != plain.passed(), Relaxed);
        self.agreements.fetch_add(1, Relaxed);
        Ok(plain)
    }
}

/// A run that takes a tenth of the limit ends its process.
fn driver_for(judge: &Judge, submission: &Submission) -> Result<Option<Program>> {
    let program = &submission.program;
    let (Some(source), Some(folder)) = (&program.source, program.folder()) else { return Ok(None) };
    let driver = Source { text: source.language.warm_driver.into(), ..source.clone() };
    let Build::Ready(driver) = build_submission(judge, &driver, submission.limits)? else {
        return Ok(None);
    };
    let wait = (submission.limits.time / 10).as_millis().max(1);
    Ok(Some(driver.with_argument(folder).with_argument(wait.to_string())))
}

#[test]
fn a_warm_run_can_only_pass_an_input() {
    use super::{Comparator, RunMode};
    let (judge, comparator) = (Judge::default(), &Comparator::Text { tolerance: None });
    let program = Program::executable(&std::env::current_exe().unwrap()).unwrap();
    let submission = Submission::new(program, Limits::new(1, 128));
    let question = Question { input: "1", answer: Some("2"), comparator, mode: RunMode::default() };
    let passes = |agreements: usize, warm_output: &str, plain_output: &str| {
        let outputs = HashMap::from([("1".into(), warm_output.into())]).into();
        let warm = WarmRuns { outputs, agreements: agreements.into(), ..WarmRuns::default() };
        let run = Run { stdout: plain_output.into(), ..Run::of(Usage::default()) };
        let plain = || decide(&judge, &submission, question, run);
        warm.judge_or(&judge, &submission, question, plain).unwrap().passed()
    };
    assert!(passes(CONTROLS, "wrong", "2"), "a warm failure was believed");
    assert!(!passes(CONTROLS - 1, "2", "wrong"), "a warm pass was believed too soon");
    assert!(passes(CONTROLS, "2", "wrong"), "a warm pass saved no plain run");
}
