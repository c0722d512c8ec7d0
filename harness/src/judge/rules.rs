//! The judge's rules, applied to one finished run. A new rule for a verdict goes
//! here. These functions start no process, so each rule has a quick test below.

use super::{Comparator, Mismatch, Question, SlowCalls, Verdict, FREE_OUTPUT_LIMIT};
use crate::base::limits::{Limits, MIB};
use crate::os::{Ending, Resource, Run, Usage};
use std::time::Duration;

/// A program is stopped once its output is so far past a plausible length.
pub const OUTPUT_MARGIN: u64 = 16 * MIB;

/// All that is known of a run.
#[derive(Clone, Copy)]
pub struct RunFacts {
    pub ending: Ending,
    pub usage: Usage,
    /// What the output is worth, should the run have ended well.
    pub output: Verdict,
    pub calls: SlowCalls,
    /// All the global arrays, with the rest of the peak where that could be told from them.
    pub declared_bytes: u64,
    pub limits: Limits,
    /// The CPU time after which the run is a TLE. It is past the limit where this computer's time
    /// proves little.
    pub deadline: Duration,
    /// A checked build found a fault on the same input.
    pub has_a_check_fired: bool,
}

#[derive(Debug, PartialEq)]
pub struct Ruling {
    pub verdict: Verdict,
    /// What the run would take on the judge.
    pub time: Duration,
    pub memory: u64,
    /// The verdict rests on a count or a declaration, which is the same on any computer.
    pub is_estimated: bool,
    /// It passed, but in a time that proves little.
    pub is_near_the_limit: bool,
}

pub fn rule(facts: RunFacts) -> Ruling {
    let RunFacts { ending, usage, calls, declared_bytes, limits, deadline, .. } = facts;
    // The judge may count the time on the clock. A short sleep is only this computer's noise.
    let asleep = if usage.asleep > limits.time / 4 { usage.asleep } else { Duration::ZERO };
    let time = usage.cpu + asleep + calls.cost();

    let measured = ending.failure().unwrap_or(facts.output);
    let has_too_many_calls = match measured {
        Verdict::Accepted => {
            calls.matter_within(limits.time) && usage.cpu + calls.cost() > limits.time
        }
        Verdict::TimeLimit => calls.cost() > limits.time,
        _ => false,
    };
    let declares_too_much = declared_bytes > limits.memory_mib * MIB;
    let verdict = if declares_too_much {
        Verdict::MemoryLimit
    } else if has_too_many_calls {
        Verdict::TimeLimit
    } else if measured == Verdict::Accepted && facts.has_a_check_fired {
        Verdict::RuntimeError
    } else {
        measured
    };
    let near_from = if deadline > limits.time { limits.time * 2 / 3 } else { limits.time };
    Ruling {
        verdict,
        time,
        memory: usage.memory.max(declared_bytes),
        is_estimated: declares_too_much || has_too_many_calls,
        is_near_the_limit: verdict == Verdict::Accepted && time > near_from,
    }
}

pub fn verdict_of(mismatch: Option<Mismatch>) -> Verdict {
    match mismatch {
        None | Some(Mismatch::LineBreaks) => Verdict::Accepted,
        Some(Mismatch::Whitespace) => Verdict::PresentationError,
        Some(Mismatch::Token(_)) => Verdict::WrongAnswer,
    }
}

/// The most that a right output could take.
pub fn plausible_output_bytes(question: Question) -> u64 {
    match (question.answer, question.comparator) {
        (None, _) | (_, Comparator::Nothing) => FREE_OUTPUT_LIMIT - OUTPUT_MARGIN,
        (Some(answer), Comparator::Text { .. }) => 2 * answer.len() as u64 + 64 * 1024,
        // The right output may be far longer than any that we know.
        (Some(answer), Comparator::Checker(_)) => 2 * answer.len() as u64 + 16 * MIB,
    }
}

/// How a run counts as having ended. It may have been allowed to go on past its deadline.
pub fn ending_of(run: &Run, deadline: Duration, plausible_bytes: u64) -> Ending {
    let is_late = run.usage.cpu > deadline && !matches!(run.ending, Ending::Exceeded(_));
    let ending = if is_late { Ending::Exceeded(Resource::Time) } else { run.ending };
    // An endless printer that flushes each line runs out of time before it fills the limit.
    let is_a_flood = run.stdout.len() as u64 > plausible_bytes;
    if is_a_flood && ending.failure() == Some(Verdict::TimeLimit) {
        Ending::Exceeded(Resource::Output)
    } else {
        ending
    }
}

impl Ending {
    /// The verdict that this ending earns whatever was printed.
    pub fn failure(self) -> Option<Verdict> {
        match self {
            Ending::Exited(0) => None,
            Ending::Exited(_) | Ending::Crashed(_) => Some(Verdict::RuntimeError),
            Ending::Exceeded(Resource::Time | Resource::Sleep) => Some(Verdict::TimeLimit),
            Ending::Exceeded(Resource::Memory) => Some(Verdict::MemoryLimit),
            Ending::Exceeded(Resource::Output) => Some(Verdict::OutputLimit),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A right program under limits of 3 s and 128 MB, which a search stops at 6 s.
    fn run(cpu_milliseconds: u64, writes: u64) -> RunFacts {
        RunFacts {
            ending: Ending::Exited(0),
            usage: Usage { cpu: Duration::from_millis(cpu_milliseconds), ..Usage::default() },
            output: Verdict::Accepted,
            calls: SlowCalls { writes, inputs: 0 },
            declared_bytes: 0,
            limits: Limits::new(3, 128),
            deadline: Duration::from_secs(6),
            has_a_check_fired: false,
        }
    }

    fn outcome(facts: RunFacts) -> String {
        let Ruling { verdict, is_estimated, is_near_the_limit, .. } = rule(facts);
        let notes = [(is_estimated, ", estimated"), (is_near_the_limit, ", near")];
        format!(
            "{verdict:?}{}",
            String::from_iter(notes.map(|(is, note)| if is { note } else { "" }))
        )
    }

    #[test]
    fn near_the_limit_starts_at_two_thirds_of_it() {
        assert_eq!(outcome(run(2000, 0)), "Accepted");
        assert_eq!(outcome(run(2001, 0)), "Accepted, near");
        assert_eq!(outcome(run(5999, 0)), "Accepted, near");
        assert_eq!(
            outcome(RunFacts { deadline: Duration::from_secs(3), ..run(3000, 0) }),
            "Accepted"
        );
    }

    #[test]
    fn calls_that_take_a_run_past_the_limit_are_a_tle() {
        assert_eq!(outcome(run(0, 100_000)), "Accepted, near");
        assert_eq!(outcome(run(1, 100_000)), "TimeLimit, estimated");
        assert_eq!(rule(run(1, 100_000)).time, Duration::from_millis(3001));
        let reads = SlowCalls { writes: 0, inputs: 100_001 };
        assert_eq!(outcome(RunFacts { calls: reads, ..run(0, 0) }), "TimeLimit, estimated");
    }

    #[test]
    fn calls_decide_only_where_saving_them_is_a_cure() {
        assert_eq!(outcome(run(2900, 24_999)), "Accepted, near");
        assert_eq!(outcome(run(2900, 25_000)), "TimeLimit, estimated");
        let wrong = RunFacts { output: Verdict::WrongAnswer, ..run(2500, 1_000_000) };
        assert_eq!(outcome(wrong), "WrongAnswer");
        let ending = Ending::Exceeded(Resource::Time);
        assert_eq!(outcome(RunFacts { ending, ..run(6000, 100_000) }), "TimeLimit");
        assert_eq!(outcome(RunFacts { ending, ..run(6000, 100_001) }), "TimeLimit, estimated");
    }

    #[test]
    fn a_check_that_fires_fails_only_a_run_that_would_pass() {
        let fired = RunFacts { has_a_check_fired: true, ..run(2500, 0) };
        assert_eq!(outcome(fired), "RuntimeError");
        assert_eq!(outcome(RunFacts { output: Verdict::WrongAnswer, ..fired }), "WrongAnswer");
    }

    #[test]
    fn a_run_past_its_deadline_is_out_of_time_unless_it_floods() {
        let usage = Usage { cpu: Duration::from_secs(2), ..Usage::default() };
        let run = Run { stdout: vec![0; 9], ..Run::of(usage) };
        let ending = |seconds, bytes| ending_of(&run, Duration::from_secs(seconds), bytes);
        assert_eq!(ending(2, 8), Ending::Exited(0));
        assert_eq!(ending(1, 9), Ending::Exceeded(Resource::Time));
        assert_eq!(ending(1, 8), Ending::Exceeded(Resource::Output));
    }

    #[test]
    fn declared_memory_counts_whether_it_is_used_or_not() {
        let declaring = |declared_bytes| RunFacts { declared_bytes, ..run(0, 0) };
        assert_eq!(outcome(declaring(128 * MIB)), "Accepted");
        assert_eq!(rule(declaring(128 * MIB)).memory, 128 * MIB);
        assert_eq!(outcome(declaring(128 * MIB + 1)), "MemoryLimit, estimated");
    }

    #[test]
    fn a_long_sleep_is_near_the_limit_and_never_a_verdict() {
        let sleeping = |milliseconds, deadline| {
            let usage = Usage { asleep: Duration::from_millis(milliseconds), ..Usage::default() };
            RunFacts { usage, deadline: Duration::from_secs(deadline), ..run(0, 25_000) }
        };
        assert_eq!(rule(sleeping(750, 6)).time, Duration::from_millis(750));
        assert_eq!(outcome(sleeping(1300, 6)), "Accepted, near");
        assert_eq!(outcome(sleeping(1300, 3)), "Accepted");
        assert_eq!(outcome(sleeping(3900, 3)), "Accepted, near");
    }
}
