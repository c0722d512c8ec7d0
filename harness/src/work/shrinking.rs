//! Makes a failure small without letting it turn into another.

use super::finding::{words, Attempt, Counterexample, Shrinking};
use super::schedule::{patience, Event, Next};
use super::stress::{Patience, Search};
use super::supply::Input;
use super::Progress;
use crate::base::Result;
use crate::judge::{Judgement, Verdict, OVERTIME};
use crate::os::{was_interrupted, Ending, Resource};
use crate::shrink::{Shrinker, MAX_WORDS};
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// What must stay the same as an input shrinks.
#[derive(Debug, PartialEq)]
struct Symptom {
    verdict: Verdict,
    crash: Option<(Ending, Option<String>)>,
}

impl Symptom {
    fn of(Judgement { verdict, run, .. }: &Judgement) -> Self {
        let crash = || (run.ending, kind_of_crash(&String::from_utf8_lossy(&run.stderr)));
        Symptom { verdict: *verdict, crash: (*verdict == Verdict::RuntimeError).then(crash) }
    }
}

/// The place of a panic, or the name of an exception. Messages hold numbers, which shrink too.
fn kind_of_crash(stderr: &str) -> Option<String> {
    let kind = |line: &str| {
        let after = |sign: &str| line.split_once(sign).map(|(_, rest)| rest.to_owned());
        let head = line.split([':', ' ']).next()?;
        let is_exception = ["Error", "Exception"].iter().any(|end| head.ends_with(end));
        let in_java = after("Exception in thread ")
            .and_then(|rest| Some(rest.split([' ', ':']).nth(1)?.to_owned()));
        after("panicked at ")
            .or(after("an instance of "))
            .or(in_java)
            .or(is_exception.then(|| head.into()))
    };
    stderr.lines().rev().find_map(kind)
}

impl Search<'_> {
    /// Keeps the symptom the same, and ends on an input that fails whenever it is run.
    pub(super) fn shrink(
        &self,
        found: &mut Counterexample,
        start: Instant,
        searched: Duration,
    ) -> Result<Shrinking> {
        let failure = &found.failure;
        let verdict = failure.judgement.verdict;
        if words(&failure.input.text) > MAX_WORDS {
            return Ok(Shrinking::TooLarge);
        } else if !self.supply.can_shrink(&failure.input.text) {
            return Ok(Shrinking::NoValidator);
        } else if verdict.is_about_the_output() && !self.worker.target.has_answers() {
            return Ok(Shrinking::NoReference);
        }
        let cost = Mutex::new(failure.cost);
        let may_go_on = &|candidates| {
            self.may_shrink(verdict, candidates, start.elapsed(), *cost.lock().unwrap(), searched)
        };
        let fails = &|text: &str| {
            let (start, cost) = (Instant::now(), *cost.lock().unwrap());
            let input = self.supply.is_legal(text).then(|| Input::new(text, "a shrunk input"))?;
            let smaller = self.failing_alike(failure, input, cost)?;
            Some(Attempt { cost: smaller.cost.max(start.elapsed()), ..smaller })
        };
        let own_steps = &|text: &str| {
            let scenario = self.supply.model.and_then(|model| model.parse(text).ok());
            scenario.map_or(Vec::new(), |scenario| scenario.simplifications())
        };
        let mut history = Vec::new();
        let shrinker = Shrinker { jobs: self.worker.judge.jobs, may_go_on, own_steps, fails };
        let is_finished = shrinker.shrink(failure.input.text.clone(), &mut |smaller| {
            let length = words(&smaller.input.text);
            (self.worker.progress)(Progress::Shrinking { words: length });
            *cost.lock().unwrap() = smaller.cost;
            // Only one input of each length is worth going back to.
            if history.last().is_some_and(|last: &Attempt| words(&last.input.text) == length) {
                history.pop();
            }
            history.push(smaller);
        });
        while let Some(smaller) = history.pop() {
            let question = smaller.input.question();
            if verdict == Verdict::TimeLimit
                || self.worker.rerun(self.submission, question)?.passed == 0
            {
                (found.failure, found.outline) = (smaller, None);
                break;
            }
        }
        Ok(Shrinking::ended(is_finished))
    }

    pub(super) fn may_shrink(
        &self,
        verdict: Verdict,
        candidates: usize,
        time: Duration,
        cost: Duration,
        searched: Duration,
    ) -> bool {
        let is_over_time_limit = verdict == Verdict::TimeLimit;
        // A candidate that starts now must end in time, and so must the last runs of the best.
        let time = if is_over_time_limit { time } else { time + cost * 3 };
        let event = Event::Shrank { candidates, time, searched, is_over_time_limit };
        !was_interrupted() && self.schedule.after(event) == Next::Shrink
    }

    /// The attempt at a legal input, if it fails as the `original` did. `cost` is the last one's.
    pub(super) fn failing_alike(
        &self,
        original: &Attempt,
        input: Input,
        cost: Duration,
    ) -> Option<Attempt> {
        let (symptom, limit, reference) =
            (Symptom::of(&original.judgement), self.submission.limits.time, patience(cost));
        // A TLE that only just misses the limit would read as bad luck.
        let is_slow = symptom.verdict == Verdict::TimeLimit;
        let program = if is_slow { limit * OVERTIME } else { reference.min(limit) };
        let smaller = self.attempt(input, Some(Patience { reference, program })).ok()?;
        let run = &smaller.judgement.run;
        let is_clear =
            !is_slow || run.usage.cpu > program || run.ending == Ending::Exceeded(Resource::Sleep);
        let is_alike =
            Symptom::of(&smaller.judgement) == symptom && smaller.is_minor() <= original.is_minor();
        (is_clear && is_alike && self.ask_the_second_reference(&smaller.input).is_ok())
            .then_some(smaller)
    }
}

#[test]
fn a_crash_is_known_by_its_kind_and_not_by_its_numbers() {
    for (stderr, kind) in [
        ("Traceback:\n  raise KeyError\nIndexError: list index 7", "IndexError"),
        ("Exception in thread \"main\" java.lang.Stack: 7\n\tat Main", "java.lang.Stack"),
        ("TypeError: reading '7'\n    at Main.js:1\nNode.js v20", "TypeError"),
        ("thread 'main' (7) panicked at a.rs:3:9:\nthe index is 7", "a.rs:3:9:"),
        ("after throwing an instance of 'std::bad_alloc'\n  what(): 7", "'std::bad_alloc'"),
    ] {
        assert_eq!(kind_of_crash(stderr).as_deref(), Some(kind));
    }
}
