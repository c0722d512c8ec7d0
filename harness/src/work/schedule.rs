//! When each phase of a search ends. These rules have no clock: they are told how long things took.

use super::bounds::Scale;
use std::time::Duration;

/// A search lasts its time, and longer if that is what it takes to try this many inputs.
const ENOUGH_INPUTS: usize = 300;
const LONGEST_SEARCH: Duration = Duration::from_secs(30);
/// A program that is slow to start gets this many times as long to search.
const SLOW_FACTOR: u32 = 3;
/// At the bounds, no further input is started after this long.
const SMALL_BOUNDS_TIME: Duration = Duration::from_millis(1500);
const LARGE_BOUNDS_TIME: Duration = Duration::from_secs(5);
/// After a first failure, the search goes on this far for a smaller one.
const FURTHER_ROUNDS: usize = 1500;
const FURTHER_TIME: Duration = Duration::from_secs(2);
/// Shrinking lasts its time. Where candidates are slow, it goes on until this many are tried or
/// the whole search has lasted `SLOW_TOTAL`.
const SHRINK_TIME: Duration = Duration::from_secs(8);
const ENOUGH_CANDIDATES: usize = 2500;
const SLOW_TOTAL: Duration = Duration::from_secs(24);

#[derive(Clone, Copy)]
pub enum Budget {
    Rounds(usize),
    Time(Duration),
    /// This long, however few inputs that is.
    Brief(Duration),
}

pub struct Schedule {
    pub budget: Budget,
    /// The inputs that come before any generated one.
    pub fixed_rounds: usize,
    pub is_program_slow: bool,
    pub is_kit_slow: bool,
}

/// What has happened so far. A `time` is that of the phase alone.
pub enum Event {
    Passed { inputs: usize, time: Duration },
    TriedBounds { scale: Scale, inputs: usize, time: Duration },
    LookedFurther { inputs: usize, time: Duration },
    Shrank { candidates: usize, time: Duration, searched: Duration, is_over_time_limit: bool },
}

#[derive(Debug, PartialEq)]
pub enum Next {
    Search,
    LookFurther,
    Shrink,
    Report,
}

impl Schedule {
    pub fn after(&self, event: Event) -> Next {
        match event {
            Event::Passed { inputs, time } if self.is_enough(inputs, time) => Next::Report,
            Event::Passed { .. } => Next::Search,
            Event::TriedBounds { scale, inputs, time } => {
                let factor = if self.is_program_slow { SLOW_FACTOR } else { 1 };
                let is_done = match scale {
                    Scale::Invented => self.is_enough(self.fixed_rounds + inputs, time),
                    Scale::Small => time > SMALL_BOUNDS_TIME * factor,
                    Scale::Large => time > LARGE_BOUNDS_TIME * factor,
                };
                if is_done {
                    Next::Report
                } else {
                    Next::Search
                }
            }
            Event::LookedFurther { inputs, time } => {
                // A printed command must find its input again, even on a busy machine.
                let factor = if let Budget::Rounds(_) = self.budget { 3 } else { 1 };
                match inputs < FURTHER_ROUNDS && time <= FURTHER_TIME * factor {
                    true => Next::LookFurther,
                    false => Next::Shrink,
                }
            }
            Event::Shrank { time, .. } if time < SHRINK_TIME => Next::Shrink,
            // Near a time limit every candidate is slow, and gains little.
            Event::Shrank { is_over_time_limit: true, .. } => Next::Report,
            Event::Shrank { candidates, time, searched, .. } => {
                let is_owed_more = self.is_program_slow || candidates < ENOUGH_CANDIDATES;
                match is_owed_more && searched + time < SLOW_TOTAL {
                    true => Next::Shrink,
                    false => Next::Report,
                }
            }
        }
    }

    fn is_enough(&self, inputs: usize, time: Duration) -> bool {
        let factor = if self.is_program_slow || self.is_kit_slow { SLOW_FACTOR } else { 1 };
        let has_many = inputs > self.fixed_rounds + ENOUGH_INPUTS || time > LONGEST_SEARCH;
        match self.budget {
            Budget::Rounds(rounds) => inputs >= rounds,
            Budget::Brief(budget) => time > budget && inputs > self.fixed_rounds,
            Budget::Time(budget) => has_many && time > budget * factor,
        }
    }
}

/// A candidate that takes so much longer than the input that it came from is probably stuck.
pub fn patience(cost: Duration) -> Duration {
    cost * 3 + Duration::from_millis(100)
}

#[cfg(test)]
mod tests {
    use super::{Next::*, *};

    const SECOND: Duration = Duration::from_secs(1);
    const QUICK: Schedule = Schedule {
        budget: Budget::Time(Duration::from_secs(7)),
        fixed_rounds: 10,
        is_program_slow: false,
        is_kit_slow: false,
    };
    const SLOW: Schedule = Schedule { is_program_slow: true, ..QUICK };
    const COUNTED: Schedule = Schedule { budget: Budget::Rounds(50), ..QUICK };

    #[test]
    fn a_search_lasts_its_time_or_until_it_has_tried_enough() {
        let next =
            |own: Schedule, inputs, time| own.after(Event::Passed { inputs, time: SECOND * time });
        assert_eq!([next(QUICK, 9000, 7), next(QUICK, 311, 8)], [Search, Report]);
        assert_eq!([next(QUICK, 310, 30), next(QUICK, 1, 31)], [Search, Report]);
        assert_eq!([next(SLOW, 9000, 21), next(SLOW, 9000, 22)], [Search, Report]);
        let brief = || Schedule { budget: Budget::Brief(SECOND), ..SLOW };
        assert_eq!([next(brief(), 10, 9), next(brief(), 11, 2)], [Search, Report]);
        assert_eq!([next(COUNTED, 49, 9000), next(COUNTED, 50, 0)], [Search, Report]);
    }

    #[test]
    fn the_bounds_get_their_time_whatever_the_rounds() {
        let next = |own: Schedule, time| {
            own.after(Event::TriedBounds { scale: Scale::Large, inputs: 99, time: SECOND * time })
        };
        assert_eq!([next(COUNTED, 5), next(COUNTED, 6), next(SLOW, 15)], [Search, Report, Search]);
    }

    #[test]
    fn a_smaller_failure_is_sought_briefly() {
        let next = |own: Schedule, inputs, time| {
            own.after(Event::LookedFurther { inputs, time: SECOND * time })
        };
        assert_eq!([next(QUICK, 1499, 2), next(COUNTED, 1, 6)], [LookFurther, LookFurther]);
        assert_eq!([next(QUICK, 1500, 0), next(QUICK, 1, 3)], [Shrink, Shrink]);
    }

    #[test]
    fn shrinking_runs_over_only_for_slow_candidates_within_the_time_limit() {
        let next = |own: Schedule, candidates, time, is_over_time_limit| {
            let (time, searched) = (SECOND * time, SECOND * 4);
            own.after(Event::Shrank { candidates, time, searched, is_over_time_limit })
        };
        assert_eq!([next(QUICK, 9000, 7, true), next(QUICK, 1, 8, true)], [Shrink, Report]);
        assert_eq!([next(QUICK, 2499, 19, false), next(QUICK, 2500, 8, false)], [Shrink, Report]);
        assert_eq!([next(SLOW, 9000, 19, false), next(SLOW, 1, 20, false)], [Shrink, Report]);
    }
}
