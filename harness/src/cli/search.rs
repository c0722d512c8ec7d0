//! Runs the search for `stress` and `copy`, and reports what it came to.

use super::call::read_given;
use super::flags::*;
use super::{Call, Outcome, Result, Stop};
use crate::base::files::create_all;
use crate::base::{bail, About, ShortPath};
use crate::judge::{digest, Example, Inspection, Manner, Verdict};
use crate::os::{Ending, Interruptible};
use crate::problem::golden;
use crate::report::pass::Summary;
use crate::report::text::{safe_line, safe_path};
use crate::report::{self, command_line, say, warn};
use crate::search::{
    reduce, Agenda, Attempt, Counterexample, Court, Halt, List, Memory, Oracle, Origin, Shrinking,
};
use crate::suite::Target;
use std::path::{Path, PathBuf};

const DEFAULT_SEED: u64 = 1;

/// The search has printed all but its last line.
pub enum Searched {
    Passed(Summary),
    /// Nothing failed, but no answer was compared.
    Unchecked,
    Failed {
        verdict: Verdict,
        next: String,
    },
    Stopped(Outcome),
}

/// Whether an earlier pass of the same text on the same list stands for a search.
#[derive(PartialEq)]
pub enum Earlier {
    Counts,
    IsIgnored,
}

impl Call {
    /// The first failure takes `output`.
    pub fn search(
        &self,
        target: &Target,
        earlier: Earlier,
        output: &mut Option<&Path>,
    ) -> Result<Searched, Stop> {
        let (agenda, worker) = (&self.agenda(target)?, self.worker(target));
        let (oracle, submission) = std::thread::scope(|scope| {
            let submission = scope.spawn(|| self.submission(target));
            let oracle = Oracle::build(worker, &target.kit.generators);
            (oracle, submission.join().expect("a build panicked"))
        });
        let (oracle, submission) = (&oracle?, &submission?);
        let (list, memory) =
            (&List::new(Court::new(oracle, submission, &agenda.cases), agenda), Memory::of(worker));
        let (version, may_reuse) =
            (list.version()?, earlier == Earlier::Counts && !submission.checks_all);
        let passed = self.judge.cache.load(version).filter(|_| may_reuse);
        if let Some(summary) = passed.and_then(|own| Summary::parse(&own)) {
            summary.print(target);
            return Ok(Searched::Passed(summary));
        }
        // Whatever this search comes to outdates that pass.
        self.judge.cache.discard(version);

        let _interruptible = Interruptible::start();
        let (tally, halt) = list.search();
        match halt {
            None if tally.total() == 0 => {
                tally.no_bounds.inspect(|&why| {
                    warn(format!("no input was made: {}", report::why_no_bounds(why)))
                });
                return Err(self.lacks_inputs(target).into());
            }
            None => {}
            Some(Halt::Failed(failure, number)) => {
                return Ok(self.settle(list, *failure, number, output)?)
            }
            Some(Halt::Unusable(doubt)) => {
                let file = memory.keep(&doubt.input.text).ok();
                report::failure::unusable(target, &doubt, file.as_deref());
                return Ok(Searched::Stopped(Outcome::Fault));
            }
            Some(Halt::Interrupted) => {
                report::pass::interrupted(target, &tally);
                return Ok(Searched::Stopped(Outcome::Interrupted));
            }
            Some(Halt::Fault(fault)) => return Err(fault.into()),
        }
        let near_file = tally.near.as_ref().map(|near| memory.keep(&near.input)).transpose()?;
        let summary = Summary::of(target, &tally, near_file.as_deref());
        summary.print(target);
        if tally.compared == 0 {
            return Ok(Searched::Unchecked);
        } else if agenda.given.is_none() {
            self.judge.cache.save(version, &summary.to_text());
        }
        Ok(Searched::Passed(summary))
    }

    fn agenda(&self, target: &Target) -> Result<Agenda> {
        let arguments = &self.arguments;
        let mut cases = self.golden_cases(target)?;
        if target.problem.samples.is_some() {
            cases.extend(target.kit.cases()?);
        }
        Ok(Agenda {
            given: arguments.get(INPUT).map(|file| read_given(Some(file))).transpose()?,
            remembered: self.remembered(target)?,
            cases,
            seed: arguments.get(SEED).map_or(DEFAULT_SEED, |seed| seed as u64),
            rounds: arguments.get(ROUNDS),
            tries_bounds: !arguments.has(NO_BOUNDS),
        })
    }

    /// Makes a failure small, reports it and keeps it.
    fn settle(
        &self,
        list: &List,
        failure: Attempt,
        number: usize,
        output: &mut Option<&Path>,
    ) -> Result<Searched> {
        let (worker, submission) = (list.court.oracle.worker, list.court.submission);
        let (target, verdict) = (worker.target, failure.judgement.verdict);
        // At the bounds, a stray index may as well end in a hang.
        let may_have_a_line = (verdict.may_have_a_line() || failure.input.outline().is_some())
            && self.judge.cache.load(clean_run(target, &failure)).is_none();
        std::thread::scope(|scope| {
            if may_have_a_line {
                scope.spawn(|| submission.checked(&self.judge).is_ok());
            }
            let found = &reduce(list, failure)?;
            let Attempt { input, judgement, .. } = &found.failure;
            let advice = worker.advice(submission, input.question(), judgement);
            let (file, next) = self.remember(list, found);
            report::failure::failed(target, found, number, advice);
            if may_have_a_line && self.diagnose(target, submission, &input.text, judgement, "") {
                self.judge.cache.save(clean_run(target, &found.failure), "");
            }
            if let Some(file) = self.keep(target, found, output.take())?.or(file) {
                let trace = |name| command_line(["trace", name, &ShortPath(&file).to_string()]);
                say(match target.model {
                    Some(model) => format!("  trace: {}", trace(model.name)),
                    None => format!("  the input is in {}", safe_path(&file)),
                });
            }
            report::kits(target);
            Ok(Searched::Failed { verdict, next })
        })
    }

    /// Returns the file that holds the input, and the command that runs just that.
    fn remember(&self, list: &List, found: &Counterexample) -> (Option<PathBuf>, String) {
        let (worker, Attempt { input, judgement, .. }) = (list.court.oracle.worker, &found.failure);
        let run_on =
            |file: &Path| self.again("run", worker.target, &[ShortPath(file).to_string().as_ref()]);
        if let Origin::Case = input.origin {
            return (None, run_on(input.name.as_ref()));
        }
        let only_checks_fail = matches!(judgement.inspection, Inspection::Fired(_))
            && judgement.run.ending == Ending::Exited(0);
        let mut manner =
            Manner { is_checked: input.manner.is_checked || only_checks_fail, ..input.manner };
        let mut shrunk_for = None;
        match found.shrinking {
            Shrinking::Unsteady(reruns) => manner.reruns = manner.reruns.max(reruns.total),
            Shrinking::Finished | Shrinking::OutOfTime => {
                shrunk_for = Some(list.court.submission.program.version())
            }
            _ => {}
        }
        let memory = Memory::of(worker);
        match memory.remember(input, manner, shrunk_for) {
            Ok(Some(case)) => return (Some(case.path().into()), self.rerun(worker.target, &case)),
            Ok(None) => {}
            Err(cause) => warn(format!("this failure is not remembered: {cause}")),
        }
        let file = memory.keep(&input.text).ok();
        (file.clone(), run_on(&file.unwrap_or("FILE".into())))
    }

    /// Writes the files that the user asked for, and returns one that holds the input.
    fn keep(
        &self,
        target: &Target,
        found: &Counterexample,
        output: Option<&Path>,
    ) -> Result<Option<PathBuf>> {
        let input = &found.failure.input;
        if let Some(path) = output {
            create_all(&[(path, &input.text)])?;
            say(format!("  wrote {}", safe_path(path)));
        }
        let Some(name) = self.arguments.get(SAVE) else { return Ok(output.map(PathBuf::from)) };
        if let Shrinking::Unsteady(_) = found.shrinking {
            say("  not saved: a golden case must fail every time");
            return Ok(output.map(PathBuf::from));
        }
        let Some(answer) = input.answer.clone() else {
            bail!("not saved: nothing gave this input's answer")
        };
        let example = &Example { input: input.text.clone(), answer };
        target.model.map(|model| model.check(example)).transpose().about("not saved")?;
        let (name, folder) = (golden::check_name(&name)?, target.problem.case_folder()?);
        golden::store(folder, &[(name, example)])?;
        say(format!("  saved as the golden case {}", safe_line(name)));
        Ok(Some(folder.join(format!("{name}.in"))))
    }
}

/// Names the fact that no check fired on a run. An edit that changes nothing about the run is not
/// worth another checked build, which takes longer than all else.
fn clean_run(target: &Target, Attempt { input, judgement, .. }: &Attempt) -> u64 {
    digest((&target.problem.file, &input.text, &judgement.run.stdout, judgement.verdict as u8))
}
