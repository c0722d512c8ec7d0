//! Makes a failure small without letting it turn into another.
//!
//! It looks among the generated inputs for a shorter failure, lowers the sizes of a plan, and
//! then hands the text to the shrinker. A TLE is left as it is, since every try would be slow.

use super::input::{words, Input, Origin};
use super::list::List;
use super::planned::Planned;
use super::symptom::Symptom;
use super::trial::{trial, Attempt, Jury, Patience, Reply, Trial};
use crate::base::text::tidy;
use crate::base::{in_parallel, Error, Result};
use crate::bounds::{Outline, Plan};
use crate::judge::{Judgement, Manner, Question, Startup, Verdict};
use crate::os::was_interrupted;
use crate::shrink::{Shrinker, MAX_WORDS};
use crate::suite::{Progress, Reruns};
use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// The only clock of a search, besides the limits on one run.
const SHRINK_TIME: Duration = Duration::from_secs(12);
/// Shrinking ends when so many tries in a row gain nothing, and so many more for each word left.
const IDLE_TRIES: usize = 200;
const IDLE_TRIES_PER_WORD: usize = 40;
/// A failure at the bounds that needs more words than this is shrunk by its sizes alone: every
/// value at its top is easier to take in than a few fewer of them.
const MAX_SHRUNK_PLANNED_WORDS: usize = 3000;
/// So much of the generated inputs is searched for a shorter failure.
const NEARBY_SHARE: usize = 4;
/// A tenth of a shorter input says nothing about a method.
const LEAST_TIMED_BYTES: usize = 1000;

pub struct Counterexample {
    pub failure: Attempt,
    /// The input on which the failure first showed, without its text.
    pub first: Input,
    pub first_words: usize,
    pub shrinking: Shrinking,
    pub tenth: Option<Tenth>,
}

#[derive(Clone, Copy)]
pub enum Shrinking {
    Finished,
    OutOfTime,
    Interrupted,
    NoValidator,
    NoReference,
    TooLarge,
    TooSlow,
    Unsteady(Reruns),
}

/// A slow program's run on a smaller input, which tells a wrong method from slow reading.
pub struct Tenth {
    pub percent: usize,
    pub time: Duration,
    pub is_over: bool,
}

struct Reducer<'a, 'kit> {
    list: &'a List<'kit>,
    jury: &'a dyn Jury,
    start: Instant,
    symptom: Symptom,
    manner: Manner,
    patience: Patience,
    /// The cost of the tries since the last gain, in runs of a quick program.
    idle: AtomicUsize,
    /// A fault of the machine, which ends all tries.
    fault: Mutex<Option<Error>>,
}

pub fn reduce(list: &List, mut failure: Attempt) -> Result<Counterexample> {
    let first = Input { text: String::new(), answer: None, ..failure.input.clone() };
    let first_words = words(&failure.input.text);
    let patience = |cpu: Duration| cpu * 3 + Duration::from_millis(200);
    let reducer = Reducer {
        list,
        jury: &list.court,
        start: Instant::now(),
        symptom: Symptom::of(&failure.judgement),
        manner: Manner { is_golden: false, ..failure.input.manner },
        patience: Patience {
            reference: patience(failure.reference.unwrap_or(failure.judgement.run.usage).cpu),
            program: patience(failure.judgement.run.usage.cpu),
        },
        idle: 0.into(),
        fault: None.into(),
    };
    reducer.show(&failure);
    let (shrinking, tenth) = match failure.judgement.verdict {
        Verdict::TimeLimit => (Shrinking::TooSlow, reducer.time_a_tenth(&failure.input)?),
        _ => (reducer.shrink(&mut failure)?, None),
    };
    reducer.fault.into_inner().unwrap().map_or(Ok(()), Err)?;
    Ok(Counterexample { failure, first, first_words, shrinking, tenth })
}

impl Reducer<'_, '_> {
    fn shrink(&self, best: &mut Attempt) -> Result<Shrinking> {
        let reruns = self.rerun(best)?;
        if reruns.passed > 0 {
            return Ok(Shrinking::Unsteady(reruns));
        } else if let Origin::Remembered { is_small: true } = best.input.origin {
            return Ok(Shrinking::Finished);
        }
        let mut gains = Vec::from_iter(self.shortest_nearby(&best.input));
        if let Some(planned) = self.list.planned.get() {
            gains.extend(self.shrink_sizes(planned, &best.input));
        }
        let start = gains.last().unwrap_or(best).input.clone();
        let shrinking = self.shrink_text(start, &mut gains)?;
        // The result must fail whenever it is run, and stand up to every doubt.
        while let Some(mut smaller) = gains.pop() {
            if let Origin::Shrunk = smaller.input.origin {
                smaller.input.origin = Origin::Fixed;
            }
            if self.rerun(&smaller)?.passed == 0 && self.jury.doubt(&smaller)?.is_none() {
                *best = smaller;
                break;
            }
        }
        Ok(shrinking)
    }

    fn rerun(&self, Attempt { input, judgement, .. }: &Attempt) -> Result<Reruns> {
        let question =
            Question { manner: Manner { reruns: 0, ..input.manner }, ..input.question() };
        Reruns::count(judgement.run.usage.cpu, || Ok(self.jury.run(question, None)?.passed()))
    }

    fn show(&self, Attempt { input, judgement, .. }: &Attempt) {
        let progress = self.list.court.oracle.worker.progress;
        progress(Progress::Shrinking { verdict: judgement.verdict, input: &input.text });
    }

    fn has_time(&self) -> bool {
        !was_interrupted()
            && self.start.elapsed() < SHRINK_TIME
            && self.fault.lock().unwrap().is_none()
    }

    fn ended(&self) -> Shrinking {
        match self.has_time() {
            true => Shrinking::Finished,
            false if was_interrupted() => Shrinking::Interrupted,
            false => Shrinking::OutOfTime,
        }
    }

    /// A failure is in hand, so a candidate on which the kit is at fault is only passed over.
    fn failing_alike(&self, input: Result<Option<Input>>) -> Option<Attempt> {
        let tried = input.transpose()?.and_then(|input| {
            trial(self.jury, Input { manner: self.manner, ..input }, Some(self.patience))
        });
        let trial = tried.map_err(|fault| *self.fault.lock().unwrap() = Some(fault)).ok()?;
        let cost = match (&trial, self.list.startup()) {
            (Trial::Skipped, _) | (_, Startup::Quick) => 1,
            (_, Startup::Slow) => 5,
            (_, Startup::Slowest) => 15,
        };
        self.idle.fetch_add(cost, Relaxed);
        let Trial::Failed(smaller) = trial else { return None };
        (Symptom::of(&smaller.judgement) == self.symptom).then_some(*smaller)
    }

    fn shortest_nearby(&self, input: &Input) -> Option<Attempt> {
        let has_answers = self.list.court.oracle.worker.target.has_answers();
        let next = match input.origin {
            Origin::Generated { turn } => turn + 1,
            Origin::Case | Origin::Fixed if has_answers && self.list.agenda.given.is_none() => 0,
            _ => return None,
        };
        let (count, jobs) = (self.list.generated_count(), self.list.court.oracle.worker.judge.jobs);
        // With no validator, this is the only way to a smaller failure.
        let reach =
            if self.list.court.oracle.validator.is_some() { count / NEARBY_SHARE } else { count };
        let rank = |text: &str| (words(text), text.trim_end().len());
        let generated = |turn| self.has_time().then(|| self.list.generated(turn).ok()).flatten();
        let ranks = in_parallel(jobs, reach.min(count - next), |offset| {
            let ranked = generated(next + offset).map(|own| (rank(&own.text), next + offset));
            Ok::<_, ()>(if ranked.is_some() { Continue(ranked) } else { Break(None) })
        });
        let longest = rank(&input.text);
        let mut shorter =
            Vec::from_iter(ranks.ok()?.into_iter().flatten().filter(|own| own.0 < longest));
        shorter.sort();
        shorter.truncate(reach / NEARBY_SHARE);
        let found = in_parallel(jobs, shorter.len(), |index| {
            let input =
                generated(shorter[index].1).map(|own| Input { origin: Origin::Fixed, ..own });
            let found = self.failing_alike(Ok(input));
            Ok::<_, ()>(if found.is_some() { Break(found) } else { Continue(None) })
        });
        found.ok()?.pop()?.inspect(|own| self.show(own))
    }

    fn shrink_sizes(&self, planned: &Planned, input: &Input) -> Option<Attempt> {
        let (mut outline, mut bytes, mut best) = (input.outline()?.clone(), input.text.len(), None);
        // Returns whether the plan fails too, and is now the one to report.
        let mut adopt = |outline: &mut Outline, plan: Plan| {
            let is_smaller = |own: &Input| {
                own.text.len() < bytes
                    || own.outline().is_some_and(|new| new.total_size() < outline.total_size())
            };
            let input = if self.has_time() { planned.input(&plan) } else { Ok(None) };
            let Some(smaller) = self.failing_alike(input.map(|own| own.filter(is_smaller))) else {
                return false;
            };
            self.show(&smaller);
            (*outline, bytes) =
                (smaller.input.outline().cloned().unwrap_or_default(), smaller.input.text.len());
            best = Some(smaller);
            true
        };
        let mut scale_down = |outline: &mut Outline, share| loop {
            if !adopt(outline, outline.scaled(share)) {
                break;
            }
        };
        scale_down(&mut outline, 0.1);
        // Just over a limit, a failure would not repeat.
        if self.symptom.verdict != Verdict::MemoryLimit {
            scale_down(&mut outline, 0.5);
            for size in outline.plan.caps.clone().keys() {
                let mut passes = 0;
                while let Some(fails) =
                    outline.reading.site(size).map(|own| own.most).filter(|most| most - passes > 1)
                {
                    let cap = if passes == 0 { 1 } else { passes + (fails - passes) / 2 };
                    let plan = outline.plan.with_cap(size, cap);
                    if !adopt(&mut outline, plan) {
                        passes = cap;
                    }
                }
            }
        }
        best
    }

    fn shrink_text(&self, input: Input, gains: &mut Vec<Attempt>) -> Result<Shrinking> {
        let (length, worker) =
            (AtomicUsize::new(words(&input.text)), self.list.court.oracle.worker);
        let is_planned = input.outline().is_some_and(|own| own.plan.given.is_empty());
        if is_planned && length.load(Relaxed) > MAX_SHRUNK_PLANNED_WORDS {
            return Ok(self.ended());
        } else if length.load(Relaxed) > MAX_WORDS {
            return Ok(Shrinking::TooLarge);
        }
        let candidate = |text: &str| Input::new(text, "a shrunk input", Origin::Shrunk);
        let mut starts =
            [input.text.clone(), tidy(&input.text)].into_iter().map(|text| candidate(&text));
        let Some(start) =
            starts.find(|own| matches!(self.jury.objection(&mut own.clone()), Ok(None)))
        else {
            return Ok(Shrinking::NoValidator);
        };
        if self.symptom.verdict.is_about_the_output()
            && matches!(self.jury.answer(&start, self.patience.reference)?, Reply::Nothing)
        {
            return Ok(Shrinking::NoReference);
        }
        self.idle.store(0, Relaxed);
        let may_go_on = &|_| {
            self.has_time()
                && self.idle.load(Relaxed) < IDLE_TRIES + IDLE_TRIES_PER_WORD * length.load(Relaxed)
        };
        let own_steps = &|text: &str| {
            let scenario = worker.target.model.and_then(|model| model.parse(text).ok());
            scenario.map_or(Vec::new(), |scenario| scenario.simplifications())
        };
        let fails = &|text: &str| self.failing_alike(Ok(Some(candidate(text))));
        Shrinker { jobs: worker.judge.jobs, may_go_on, own_steps, fails }.shrink(
            start.text,
            &mut |smaller| {
                self.show(&smaller);
                self.idle.store(0, Relaxed);
                // Only one input of each length is worth going back to.
                let now = words(&smaller.input.text);
                if length.swap(now, Relaxed) == now {
                    gains.pop();
                }
                gains.push(smaller);
            },
        );
        Ok(self.ended())
    }

    fn time_a_tenth(&self, whole: &Input) -> Result<Option<Tenth>> {
        let planned = self.list.planned.get().filter(|_| whole.text.len() >= LEAST_TIMED_BYTES);
        let Some((planned, outline)) = planned.zip(whole.outline()) else { return Ok(None) };
        // A grid's sides go by the square root.
        for share in [0.1, 0.32, 0.47] {
            let Some(mut input) = planned.input(&outline.scaled(share))? else { continue };
            let percent = 100 * input.text.len() / whole.text.len();
            if (5..=30).contains(&percent) && self.jury.objection(&mut input)?.is_none() {
                let limit = Some(self.list.court.submission.limits.time);
                let Judgement { run, verdict, .. } = self.jury.run(input.question(), limit)?;
                let (time, is_over) = (run.usage.cpu, verdict == Verdict::TimeLimit);
                return Ok(Some(Tenth { percent, time, is_over }));
            }
        }
        Ok(None)
    }
}
