//! Runs the search for `stress` and `copy`, and reports what it came to.

use super::call::read_given;
use super::missing::{lacks_inputs, warn_of_missing_parts};
use super::{cases, counterexample, Call, Outcome, Result, Stop};
use crate::advice::{self, SlowRun};
use crate::base::About;
use crate::judge::{Submission, Verdict};
use crate::os::Interruptible;
use crate::report::{self, warn};
use crate::search::{
    with_fresh_outputs, Halt, InputList, KitInputs, Oracle, ProcessExecutor, RememberedFailures,
    SearchOptions, Tally,
};
use crate::target::Target;
use std::path::Path;

/// The search has printed all but its last line.
pub enum Searched {
    Passed,
    /// Nothing failed, but no answer was compared.
    Unchecked,
    Failed {
        verdict: Verdict,
        next: String,
    },
    Stopped(Outcome),
}

/// The first failure takes `output`.
pub fn search(
    call: &Call,
    target: &Target,
    options: SearchOptions,
    output: &mut Option<&Path>,
) -> Result<Searched, Stop> {
    warn_of_missing_parts(call, target);
    let given = call.options.input.clone().map(|file| read_given(Some(file))).transpose()?;
    let mut remembered = cases::remembered(call, target);
    let oracle = Oracle::new(call.context(target));
    let submission = build_side_by_side(call, target, &oracle, options)?;
    let mut executor = ProcessExecutor::new(&oracle, &submission);
    executor.prepare_remembered(&mut remembered)?;
    // The kit is not in doubt for refusing an input of the user's.
    let given =
        given.map(|input| oracle.validated(input)).transpose().about("--input is not legal")?;
    let maker = KitInputs::new(&oracle, options);
    let list = InputList {
        executor: &executor,
        maker: &maker,
        options,
        given,
        remembered: &remembered,
        cases: &target.cases,
        program_startup: submission.program.startup(),
        jobs: call.judge.jobs,
        progress: report::progress,
    };

    let _interruptible = Interruptible::start();
    let (tally, halt) = with_fresh_outputs(
        || Ok(list.search()),
        |(_, halt)| executor.with_oracles(halt.as_ref().and_then(Halt::input)),
    )?;
    match halt {
        None if tally.total() == 0 && tally.close_call.is_none() => {
            if let Some(reason) = tally.no_bounds {
                warn(format!("no input was made: {}", report::why_no_bounds(reason)));
            }
            Err(lacks_inputs(call, target).into())
        }
        None => Ok(passed(call, target, &submission, tally)?),
        Some(Halt::Failed { failure, position }) => {
            let verdict = failure.judgement.verdict;
            let search =
                counterexample::EndedSearch { executor: &executor, list: &list, tally: &tally };
            let next =
                counterexample::shrink_and_report(call, search, *failure, position, output.take())?;
            Ok(Searched::Failed { verdict, next })
        }
        Some(Halt::Unusable(kit_fault)) => {
            let file =
                RememberedFailures::of(&call.judge.cache, target).keep(&kit_fault.input.text);
            report::failure::unusable(target, &kit_fault, file.ok().as_deref());
            Ok(Searched::Stopped(Outcome::Fault))
        }
        Some(Halt::Interrupted) => {
            report::pass::interrupted(target, &tally);
            Ok(Searched::Stopped(Outcome::Interrupted))
        }
        Some(Halt::Fault(fault)) => Err(fault.into()),
    }
}

/// Builds the program while the kit's parts are built.
fn build_side_by_side(
    call: &Call,
    target: &Target,
    oracle: &Oracle,
    options: SearchOptions,
) -> Result<Submission, Stop> {
    std::thread::scope(|scope| {
        let submission = scope.spawn(|| {
            let submission = call.submission(target)?;
            oracle.comparator()?;
            if options.checks_the_first {
                submission.checked(&call.judge)?;
            }
            Ok(submission)
        });
        oracle.build_all()?;
        submission.join().expect("a build panicked")
    })
}

fn passed(call: &Call, target: &Target, submission: &Submission, tally: Tally) -> Result<Searched> {
    let failures = RememberedFailures::of(&call.judge.cache, target);
    let close_file = tally.close_call.as_ref().map(|run| failures.keep(&run.input)).transpose()?;
    let slow_run = tally.close_call.as_ref().filter(|run| run.verdict != Verdict::MemoryLimit);
    let slow_run = slow_run.map(|run| SlowRun {
        input_bytes: run.input.len(),
        output_bytes: run.output_bytes,
        calls: run.calls,
    });
    let advice = advice::on_a_pass(&call.judge, submission, slow_run);
    report::pass::print(target, &tally, close_file.as_deref(), &advice);
    Ok(if tally.compared == 0 { Searched::Unchecked } else { Searched::Passed })
}
