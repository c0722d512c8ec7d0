//! Runs a program for its prints: on the input in question, and on others that it gets right.

use super::input::Input;
use super::kit_inputs::KitInputs;
use super::list::{InputMaker, SearchOptions};
use super::oracle::Oracle;
use crate::advice::has_extra_lines;
use crate::base::limits::{Limits, MIB};
use crate::base::{in_parallel, Error, Result};
use crate::judge::{assess, Startup, Submission, Verdict, OVERTIME};
use crate::os::{Ending, Resource, Run};
use crate::steps::{phases, steps_of, Prints, Steps, MAX_BYTES};
use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

const WANTED_RUNS: usize = 12;
const MAX_CASES: usize = 6;
const MAX_GENERATED: usize = 60;
/// Longer inputs and steps would show nothing more, and only take time.
const MAX_INPUT_BYTES: usize = 2000;
const MAX_STEPS_BYTES: usize = 100_000;
const MAX_USUAL_STEPS: usize = 6;
/// A program that hangs on many inputs must not make the user wait for them all.
const MAX_STOPPED_RUNS: usize = 3;
const WAIT: Duration = Duration::from_millis(500);
/// Prints that are so much longer than our steps are stopped.
const PRINTS_PER_STEPS: u64 = 20;

/// A program's run on one input, beside our steps.
pub struct Printout {
    pub steps: Steps,
    pub run: Run,
    /// The judge's comparison of its stdout.
    pub verdict: Verdict,
}

impl Printout {
    pub fn new(
        oracle: &Oracle,
        submission: &Submission,
        input: &Input,
        steps: Steps,
    ) -> Result<Self> {
        // Printing takes time, which is not what is judged here.
        Self::within(submission.limits.time * OVERTIME, oracle, submission, input, steps)
    }

    fn within(
        time: Duration,
        oracle: &Oracle,
        submission: &Submission,
        input: &Input,
        steps: Steps,
    ) -> Result<Self> {
        let judge = oracle.context.judge;
        let limits = Limits { time, ..submission.limits };
        let bytes = MAX_BYTES.min(MIB + PRINTS_PER_STEPS * steps.text.len() as u64);
        let run = judge.run_for_prints(&submission.program, &input.text, limits, bytes)?;
        let answered = Input { answer: Some(steps.answer.clone()), ..input.clone() };
        let verdict = match run.ending.failure() {
            Some(verdict) => verdict,
            None => assess(judge, oracle.question(&answered)?, &run.stdout)?.verdict,
        };
        Ok(Printout { steps, run, verdict })
    }

    /// A stdout that is no longer than the answer holds no board, even if the answer looks like one.
    pub fn prints(&self) -> Prints {
        let stdout = if self.has_more_than_an_answer() { &self.run.stdout[..] } else { b"" };
        Prints::new(&self.run.stderr, stdout)
    }

    pub fn has_more_than_an_answer(&self) -> bool {
        let lines = self.run.stdout.trim_ascii().split(|&byte| byte == b'\n').count();
        lines > self.steps.answer.lines().count()
    }

    /// This loose match only chooses the runs to learn from. No report rests on it.
    fn seems_right(&self) -> bool {
        let has_the_answer = has_extra_lines(self.steps.answer.as_bytes(), &self.run.stdout);
        self.verdict == Verdict::Accepted || (self.verdict.is_about_the_output() && has_the_answer)
    }
}

/// About a dozen runs on other small inputs, all with the right answer. A kit that cannot give
/// some input only leaves fewer.
pub fn right_printouts<'a>(
    oracle: &'a Oracle<'a>,
    submission: &Submission,
    apart_from: &Input,
) -> Result<Vec<Printout>> {
    let (judge, target) = (oracle.context.judge, oracle.context.target);
    let maker = KitInputs::new(oracle, SearchOptions::default());
    let mut inputs = Vec::from_iter(target.cases.iter().flat_map(Input::of_case).take(MAX_CASES));
    for turn in (0..MAX_GENERATED).filter(|&turn| !maker.is_at_the_bounds(turn)) {
        let Ok(input) = maker.generated(turn) else { break };
        inputs.push(input);
    }
    inputs.retain(|input| input.text.len() <= MAX_INPUT_BYTES && input.text != apart_from.text);
    let all_steps = in_parallel(judge.jobs, inputs.len(), |index| {
        Ok::<_, Error>(Continue(steps_of(judge, target, &inputs[index].text, None)))
    })?;
    let mut samples = Vec::new();
    for (input, steps) in inputs.iter().zip(all_steps) {
        match steps {
            Ok(steps) if steps.text.len() <= MAX_STEPS_BYTES => samples.push((input, steps)),
            _ => {}
        }
    }
    // One step cannot show that a board follows ours, and over many a wrong program goes wrong.
    samples.sort_by_cached_key(|(_, steps)| {
        let last_step = phases(&steps.text).last().map_or(0, |last| last.step);
        (last_step < 2, last_step > MAX_USUAL_STEPS)
    });
    samples.truncate(match submission.program.startup() {
        Startup::Quick => usize::MAX,
        Startup::Slow => 3 * WANTED_RUNS,
        Startup::Slowest => WANTED_RUNS + 4,
    });
    let [right, stopped] = [0, 0].map(AtomicUsize::new);
    let mut printouts = in_parallel(judge.jobs, samples.len(), |index| {
        let (input, steps) = &samples[index];
        let printout = Printout::within(WAIT, oracle, submission, input, steps.clone())?;
        let is_the_last = match printout.run.ending {
            Ending::Exceeded(Resource::Output) => true,
            Ending::Exceeded(_) => stopped.fetch_add(1, Relaxed) + 1 >= MAX_STOPPED_RUNS,
            _ => printout.seems_right() && right.fetch_add(1, Relaxed) + 1 >= WANTED_RUNS,
        };
        Ok::<_, Error>(if is_the_last { Break(printout) } else { Continue(printout) })
    })?;
    printouts.retain(|printout| {
        let bytes = printout.run.stderr.len() + printout.run.stdout.len();
        printout.seems_right() && bytes <= MAX_STEPS_BYTES
    });
    Ok(printouts)
}
