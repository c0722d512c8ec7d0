//! Tries input after input until one fails.

use super::finding::{words, Attempt, Counterexample, Finding, FoundAt, Pass, Shrinking};
use super::schedule::{Budget, Event, Next, Schedule};
use super::supply::{Input, Supply};
use super::{Progress, Worker};
use crate::base::{bail, in_parallel, Error, Result};
use crate::judge::{digest, Caveat, Helper, Submission, Verdict};
use crate::os::{was_interrupted, Interruptible};
use crate::problem::golden::Case;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

/// A model's inputs start tiny, so a failure of so few words is as good as any later one.
const READABLE_WORDS: usize = 40;
/// A failure at the bounds that needs more words than this is shrunk by its sizes alone.
const MAX_SHRUNK_BOUNDS_WORDS: usize = 3000;
/// An answer may rightly be empty, but not so many in a row.
const PROBED_ANSWERS: usize = 20;

pub type Found = Option<Box<Counterexample>>;

pub struct Search<'a> {
    pub worker: Worker<'a>,
    pub submission: &'a Submission,
    pub supply: &'a Supply<'a>,
    pub(super) schedule: Schedule,
    /// Built only once there is a failure to doubt.
    pub(super) second_reference: OnceLock<Option<Helper>>,
}

/// What a search tries besides its rounds.
pub struct Agenda {
    pub remembered: Vec<Case>,
    /// The user asked for certain inputs, so the remembered ones come last instead of first.
    pub is_pinned: bool,
    pub tries_bounds: bool,
}

/// The most time that the reference and the program get.
#[derive(Clone, Copy)]
pub(super) struct Patience {
    pub reference: Duration,
    pub program: Duration,
}

/// What one round leaves behind.
struct Trial {
    digest: u64,
    answer_bytes: Option<usize>,
    caveats: Vec<Caveat>,
    found: Found,
}

impl<'a> Search<'a> {
    pub fn new(
        worker: Worker<'a>,
        submission: &'a Submission,
        supply: &'a Supply,
        budget: Budget,
    ) -> Self {
        let (is_program_slow, is_kit_slow) =
            (submission.program.starts_slowly(), supply.starts_slowly());
        let schedule =
            Schedule { budget, fixed_rounds: supply.fixed_rounds(), is_program_slow, is_kit_slow };
        Search { worker, submission, supply, schedule, second_reference: OnceLock::new() }
    }

    pub fn run(&self, agenda: &Agenda) -> Result<Finding> {
        let (start, mut pass) = (Instant::now(), Pass::default());
        let mut phases = [Self::try_remembered, Self::try_rounds, Self::try_bounds];
        phases.rotate_left(usize::from(agenda.is_pinned));
        for phase in phases {
            if let Some(found) = phase(self, agenda, &mut pass)? {
                let interruptible = Interruptible::start();
                return Ok(Finding::Failed(self.settle(found, start)?, interruptible));
            }
        }
        Ok(Finding::Passed(pass.into()))
    }

    /// Makes sure of a failure, and makes it small.
    fn settle(&self, first: Box<Counterexample>, start: Instant) -> Result<Box<Counterexample>> {
        let mut found = self.smallest_nearby(first);
        found.reference = self.doubt_the_kit(&found.failure)?;
        // A TLE has had its second run.
        if found.failure.judgement.verdict != Verdict::TimeLimit {
            let reruns = self.worker.rerun(self.submission, found.failure.input.question())?;
            if reruns.passed > 0 {
                found.shrinking = Shrinking::Unsteady(reruns);
                return Ok(found);
            }
        }
        let (before, searched, start) =
            (digest(&found.failure.input.text), start.elapsed(), Instant::now());
        let has_time = self.shrink_sizes(&mut found, start, searched);
        found.shrinking = match found.outline {
            // Every value at its top is easier to take in than a few fewer of them.
            Some(_) if !has_time || words(&found.failure.input.text) > MAX_SHRUNK_BOUNDS_WORDS => {
                Shrinking::ended(has_time)
            }
            _ => self.shrink(&mut found, start, searched)?,
        };
        if digest(&found.failure.input.text) != before {
            found.reference = self.doubt_the_kit(&found.failure)?;
        }
        if found.failure.judgement.verdict == Verdict::TimeLimit && !was_interrupted() {
            found.tenth = self.time_a_tenth(&found);
        }
        Ok(found)
    }

    fn try_remembered(&self, agenda: &Agenda, pass: &mut Pass) -> Result<Found> {
        for case in &agenda.remembered {
            (self.worker.progress)(Progress::Remembered);
            let Ok(example) = case.read() else { continue };
            let answer = case.is_paired().then_some(example.answer);
            let attempt = self.attempt(
                Input { answer, ..Input::new(example.input, "a remembered input") },
                None,
            )?;
            if !attempt.judgement.passed() {
                return Ok(Some(Counterexample::new(FoundAt::Remembered, attempt)));
            }
            pass.remembered += 1;
        }
        Ok(None)
    }

    fn rounds(&self) -> usize {
        match self.schedule.budget {
            Budget::Rounds(rounds) => rounds.min(self.supply.rounds()),
            _ => self.supply.rounds(),
        }
    }

    /// The earliest failing round comes first, so the number of jobs does not matter.
    fn try_rounds(&self, _: &Agenda, pass: &mut Pass) -> Result<Found> {
        let start = Instant::now();
        let trials = in_parallel(self.worker.judge.jobs, self.rounds(), |round| {
            (self.worker.progress)(Progress::Passed { inputs: round });
            let trial = self.trial(round, self.supply.input(round)?)?;
            let is_found = trial.found.as_ref().is_some_and(|found| !found.failure.is_minor());
            let event = Event::Passed { inputs: round + 1, time: start.elapsed() };
            let is_last = is_found || self.schedule.after(event) != Next::Search;
            Ok::<_, Error>(if is_last { Break(trial) } else { Continue(trial) })
        })?;
        if !trials.is_empty() && trials.iter().all(|trial| trial.answer_bytes == Some(0)) {
            self.insist_on_an_answer(trials.len()..self.supply.rounds())?;
        }
        (pass.inputs, pass.time) = (trials.len(), start.elapsed());
        pass.answered = trials.iter().filter(|trial| trial.answer_bytes.is_some()).count();
        pass.digests.extend(trials.iter().map(|trial| trial.digest));
        pass.repeats = pass.inputs - pass.digests.len();
        pass.caveats.extend(trials.iter().flat_map(|trial| &trial.caveats));
        let failures = trials.into_iter().filter_map(|trial| trial.found);
        Ok(failures.min_by_key(|found| found.failure.is_minor()))
    }

    fn trial(&self, round: usize, input: Input) -> Result<Trial> {
        let start = Instant::now();
        let mut attempt = self.attempt(self.supply.validated(input)?, None)?;
        attempt.cost = attempt.cost.max(start.elapsed());
        Ok(Trial {
            digest: digest(&attempt.input.text),
            answer_bytes: attempt.input.answer.as_ref().map(|answer| answer.trim().len()),
            caveats: attempt.judgement.caveats().collect(),
            // Of several TLEs, the one to report is the one that was run again.
            found: (!attempt.judgement.passed() && !attempt.judgement.is_provisional)
                .then(|| Counterexample::new(FoundAt::Round(round), attempt)),
        })
    }

    /// Answers the input, unless it came with its answer, and judges the program on it.
    pub(super) fn attempt(&self, mut input: Input, patience: Option<Patience>) -> Result<Attempt> {
        let (start, worker, submission) = (Instant::now(), self.worker, self.submission);
        if input.answer.is_none() {
            input.answer =
                self.supply.answer(&input, patience.map_or(Duration::MAX, |own| own.reference))?;
        }
        let judgement = match patience {
            Some(patience) => {
                worker.judge.judge_within(submission, input.question(), patience.program)
            }
            None => worker.judge.judge(submission, input.question()),
        }?;
        let advice = worker.advice(submission, input.question(), &judgement);
        let cost = start.elapsed().max(judgement.run.usage.cpu);
        Ok(Attempt { input, judgement, advice, cost })
    }

    /// Two programs that both write to a file would otherwise agree on everything.
    fn insist_on_an_answer(&self, rounds: std::ops::Range<usize>) -> Result<()> {
        let Some(reference) = &self.supply.reference else { return Ok(()) };
        for round in rounds.take(PROBED_ANSWERS) {
            let input = self.supply.validated(self.supply.input(round)?)?;
            if self.supply.answer(&input, Duration::MAX)?.is_some_and(|own| !own.trim().is_empty())
            {
                return Ok(());
            }
        }
        let hint = "does it write to a file?";
        bail!("{reference} never printed anything, so nothing was compared; {hint}")
    }

    /// Goes on briefly, judging only the inputs that would be an improvement.
    fn smallest_nearby(&self, first: Box<Counterexample>) -> Box<Counterexample> {
        let FoundAt::Round(round) = first.found_at else { return first };
        let is_models = self.supply.generators.is_empty() && round >= self.supply.fixed_rounds();
        if (self.supply.is_first_given && round == 0)
            || (is_models && first.first_words <= READABLE_WORDS)
            || first.failure.is_minor()
            || first.failure.judgement.verdict == Verdict::TimeLimit
        {
            return first;
        }
        (self.worker.progress)(Progress::GoingOn);
        let (start, next, first_words) = (Instant::now(), round + 1, first.first_words);
        let rank = |text: &str, round| (words(text), text.trim_end().len(), round);
        let best = Mutex::new((rank(&first.failure.input.text, round), first));
        // A failure is in hand, so a fault of the kit only ends this.
        let _ = in_parallel(self.worker.judge.jobs, self.rounds() - next, |inputs| {
            let event = Event::LookedFurther { inputs, time: start.elapsed() };
            if was_interrupted() || self.schedule.after(event) != Next::LookFurther {
                return Ok::<_, Error>(Break(()));
            }
            let (round, input) = (next + inputs, self.supply.input(next + inputs)?);
            let rank = rank(&input.text, round);
            if rank < best.lock().unwrap().0 {
                let found = self.trial(round, input)?.found.filter(|own| !own.failure.is_minor());
                let mut best = best.lock().unwrap();
                if let Some(found) = found.filter(|_| rank < best.0) {
                    *best = (rank, Counterexample { first_words, ..*found }.into());
                }
            }
            Ok(Continue(()))
        });
        best.into_inner().unwrap().1
    }
}
