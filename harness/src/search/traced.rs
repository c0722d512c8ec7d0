//! Runs a program for its prints: on the input in question, and on others that it gets right.

use super::doubts::complaint;
use super::input::Input;
use super::kit_inputs::KitInputs;
use super::list::{InputMaker, SearchOptions};
use super::oracle::Oracle;
use crate::base::limits::Limits;
use crate::base::{in_parallel, Error, Result};
use crate::judge::{Startup, Submission, OVERTIME};
use crate::os::{Ending, Run};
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

pub struct Printout {
    pub steps: Steps,
    pub run: Run,
    pub is_right: bool,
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
        let limits = Limits { time, ..submission.limits };
        let run = oracle.context.judge.run_for_prints(
            &submission.program,
            &input.text,
            limits,
            MAX_BYTES,
        )?;
        let output = String::from_utf8_lossy(&run.stdout);
        let answered = Input { answer: Some(steps.answer.clone()), ..input.clone() };
        let is_right = run.ending == Ending::Exited(0)
            && (complaint(oracle, &answered, &output)?.is_none()
                || is_among_prints(&steps.answer, &output));
        Ok(Printout { steps, run, is_right })
    }

    /// A stdout that is no longer than the answer holds no board, even if the answer looks like one.
    pub fn prints(&self) -> Prints {
        let lines = self.run.stdout.trim_ascii().split(|&byte| byte == b'\n').count();
        let has_prints = lines > self.steps.answer.lines().count();
        Prints::new(&self.run.stderr, if has_prints { &self.run.stdout } else { b"" })
    }
}

/// Whether the answer's lines are all there in order, among rows of boards, and no other value
/// comes last.
fn is_among_prints(answer: &str, output: &str) -> bool {
    let words = |text: &str| {
        Vec::from_iter(
            text.lines().map(|line| Vec::from_iter(line.split_whitespace().map(String::from))),
        )
    };
    let (answer, output) = (words(answer.trim()), words(output.trim()));
    let Some(last) = answer.last() else { return false };
    let is_a_row = |line: &Vec<String>| {
        line.len() > last.len() || line.concat().len() > last.concat().len() + 2
    };
    let mut printed = output.iter();
    output.iter().any(is_a_row)
        && answer.iter().all(|wanted| printed.any(|line| line == wanted))
        && output.last().is_some_and(|end| end == last || is_a_row(end))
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
    let is_of_use =
        |input: &Input| input.text.len() <= MAX_INPUT_BYTES && input.text != apart_from.text;
    let mut inputs = Vec::from_iter(
        target.cases.iter().flat_map(Input::of_case).filter(is_of_use).take(MAX_CASES),
    );
    inputs
        .extend((0..MAX_GENERATED).map_while(|turn| maker.generated(turn).ok()).filter(is_of_use));
    let with_steps = |index: usize| {
        Ok::<_, Error>(Continue(steps_of(judge, target, &inputs[index].text, None).ok()))
    };
    let all_steps = in_parallel(judge.jobs, inputs.len(), with_steps)?;
    let mut samples = Vec::from_iter(
        inputs.iter().zip(all_steps).filter_map(|(input, steps)| Some((input, steps?))),
    );
    samples.retain(|(_, steps)| !steps.is_cut_off && steps.text.len() <= MAX_STEPS_BYTES);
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
            Ending::Exceeded(_) => stopped.fetch_add(1, Relaxed) + 1 >= MAX_STOPPED_RUNS,
            _ => printout.is_right && right.fetch_add(1, Relaxed) + 1 >= WANTED_RUNS,
        };
        Ok::<_, Error>(if is_the_last { Break(printout) } else { Continue(printout) })
    })?;
    printouts.retain(|printout| {
        printout.is_right
            && printout.run.stderr.len() + printout.run.stdout.len() <= MAX_STEPS_BYTES
    });
    Ok(printouts)
}

#[test]
fn an_answer_is_found_among_boards_but_not_before_another_answer() {
    assert!(is_among_prints("2\n", "0 1\n2 0\n2\n") && is_among_prints("2\n", "2\n[0, 1]\n"));
    assert!(!is_among_prints("2\n", "2\n0 1\n2 0\n3\n") && !is_among_prints("2\n", "1\n2\n"));
}
