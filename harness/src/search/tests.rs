//! The loop and the trial, with made-up feeds and a made-up jury. An input is a number, and the
//! right answer is the same number.

use super::feed::{Feed, Halt, Search};
use super::input::{Input, Origin};
use super::tally::Tally;
use super::trial::{Attempt, Jury, Reply};
use crate::base::limits::Limits;
use crate::base::{Error, Result};
use crate::judge::{Judgement, Objection, Question, Verdict, Verdict::*};
use crate::os::{Ending, Run, Usage};
use crate::suite::Phase;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

struct MadeUp {
    is_legal: fn(u32) -> bool,
    reference: fn(u32) -> Result<Reply>,
    program: fn(u32) -> Verdict,
    is_doubtful: fn(u32) -> bool,
    runs: AtomicUsize,
}

fn jury(program: fn(u32) -> Verdict) -> MadeUp {
    MadeUp {
        is_legal: |_| true,
        reference: |n| answer(n, 1),
        program,
        is_doubtful: |_| false,
        runs: 0.into(),
    }
}

fn answer(text: impl ToString, milliseconds: u64) -> Result<Reply> {
    let usage = Usage { cpu: Duration::from_millis(milliseconds), ..Usage::default() };
    Ok(Reply::Answer(text.to_string(), Some(usage)))
}

fn fault() -> Error {
    Error("fault".into())
}

impl Jury for MadeUp {
    fn objection(&self, input: &mut Input) -> Result<Option<Objection>> {
        let is_legal = (self.is_legal)(input.text.parse().unwrap());
        Ok((!is_legal).then(|| Objection { reason: "illegal".into(), is_clean: true }))
    }

    fn answer(&self, input: &Input, _: Duration) -> Result<Reply> {
        (self.reference)(input.text.parse().unwrap())
    }

    fn allowance(&self) -> Limits {
        Limits::new(1, 64)
    }

    fn run(&self, question: Question, _: Option<Duration>) -> Result<Judgement> {
        self.runs.fetch_add(1, Relaxed);
        let (usage, stdout, stderr) = Default::default();
        Ok(Judgement {
            verdict: (self.program)(question.input.parse().unwrap()),
            run: Run { ending: Ending::Exited(0), usage, stdout, stderr, has_left_a_file: false },
            difference: None,
            checker_says: None,
            inspection: Default::default(),
            is_provisional: false,
            is_near_the_limit: question.input == "13",
            is_compared: question.answer.is_some(),
            checker_fault: None,
        })
    }

    fn doubt(&self, failure: &Attempt) -> Result<Option<Error>> {
        Ok((self.is_doubtful)(failure.input.text.parse().unwrap()).then(fault))
    }
}

fn planned() -> Origin {
    Origin::Planned(Box::default())
}

/// Says how a search of these inputs ends.
fn search(
    jury: &MadeUp,
    origin: Origin,
    numbers: impl IntoIterator<Item = u32>,
    jobs: usize,
) -> (String, Tally) {
    let (numbers, mut search) = (Vec::from_iter(numbers), Search::new(jury, jobs, |_| {}));
    let input =
        &|index: usize| Ok(Some(Input::new(numbers[index].to_string(), "", origin.clone())));
    let ending = match search.take(Feed::new(Phase::Generated, numbers.len(), input)) {
        Ok(()) if search.is_hollow() => "hollow".into(),
        Ok(()) => format!("{} passed, {} left out", search.tally.total(), search.tally.left_out),
        Err(Halt::Failed(failure, _)) => {
            format!("{:?} on {}", failure.judgement.verdict, failure.input.text)
        }
        Err(Halt::Unusable(doubt)) => format!("unusable on {}", doubt.input.text),
        Err(Halt::Fault(_) | Halt::Interrupted) => "stopped".into(),
    };
    (ending, search.tally)
}

/// How a search of 0 to 9 ends where a kit gave them, and where they were made up.
fn endings(jury: MadeUp) -> [String; 2] {
    [Origin::Fixed, planned()].map(|origin| search(&jury, origin, 0..10, 3).0)
}

fn wrong_on_7(number: u32) -> Verdict {
    if number == 7 {
        WrongAnswer
    } else {
        Accepted
    }
}

#[test]
fn the_earliest_failure_wins_whatever_the_jobs() {
    let jury = jury(|n| {
        if n < 40 {
            Accepted
        } else if n % 2 == 0 {
            RuntimeError
        } else {
            WrongAnswer
        }
    });
    for jobs in [1, 2, 16] {
        assert_eq!(search(&jury, Origin::Fixed, 0..500, jobs).0, "RuntimeError on 40");
    }
}

#[test]
fn an_input_that_was_seen_is_not_run_or_counted_again() {
    let jury = jury(|_| Accepted);
    assert_eq!(search(&jury, Origin::Fixed, (0..50).map(|n| n % 5), 1).0, "5 passed, 0 left out");
    assert_eq!(jury.runs.load(Relaxed), 5);
    assert_eq!(search(&jury, Origin::Fixed, (0..50).map(|n| n / 10), 8).0, "5 passed, 0 left out");
}

#[test]
fn an_input_that_the_validator_refuses_never_blames_the_program() {
    assert_eq!(
        endings(MadeUp { is_legal: |n| n != 7, ..jury(wrong_on_7) }),
        ["unusable on 7", "9 passed, 0 left out"]
    );
}

#[test]
fn a_limit_on_a_made_up_input_counts_only_where_the_reference_is_well_within_it() {
    let slow_on_7 = || jury(|n| if n == 7 { TimeLimit } else { Accepted });
    assert_eq!(
        endings(MadeUp { reference: |n| answer(n, 500), ..slow_on_7() }),
        ["TimeLimit on 7"; 2]
    );
    assert_eq!(
        endings(MadeUp { reference: |n| answer(n, 501), ..slow_on_7() }),
        ["TimeLimit on 7", "9 passed, 1 left out"]
    );
    assert_eq!(
        endings(MadeUp { reference: |n| answer(n, 900), ..jury(wrong_on_7) }),
        ["WrongAnswer on 7"; 2]
    );
}

#[test]
fn only_a_made_up_input_is_left_out_and_only_for_a_slow_reference() {
    let slow = |n| if n == 3 { Ok(Reply::TooSlow(fault())) } else { answer(n, 1) };
    assert_eq!(
        endings(MadeUp { reference: slow, ..jury(|_| Accepted) }),
        ["unusable on 3", "9 passed, 1 left out"]
    );
    let crashes = |n| if n == 3 { Ok(Reply::Crashed(fault())) } else { answer(n, 1) };
    assert_eq!(endings(MadeUp { reference: crashes, ..jury(|_| Accepted) }), ["unusable on 3"; 2]);
    assert_eq!(endings(MadeUp { is_doubtful: |_| true, ..jury(wrong_on_7) }), ["unusable on 7"; 2]);
}

#[test]
fn a_fault_of_the_machine_stops_the_search_wherever_it_comes() {
    let full_disk = |n| if n == 8 { Err(fault()) } else { answer(n, 1) };
    assert_eq!(endings(MadeUp { reference: full_disk, ..jury(|_| Accepted) }), ["stopped"; 2]);
}

#[test]
fn blank_answers_prove_nothing_until_one_is_not_blank() {
    for program in [wrong_on_7, |_| Accepted] {
        assert_eq!(
            endings(MadeUp { reference: |_| answer("\n", 1), ..jury(program) }),
            ["hollow"; 2]
        );
    }
    let prints_on_9 = |n| answer(if n == 9 { "9" } else { "" }, 1);
    assert_eq!(
        endings(MadeUp { reference: prints_on_9, ..jury(wrong_on_7) }),
        ["WrongAnswer on 7"; 2]
    );
}

#[test]
fn the_tally_knows_what_was_compared_and_what_was_near_the_limit() {
    let some = |n| if n < 12 { answer(n, 1) } else { Ok(Reply::Nothing) };
    let (_, tally) =
        search(&MadeUp { reference: some, ..jury(|_| Accepted) }, Origin::Fixed, 0..20, 2);
    assert_eq!((tally.total(), tally.compared, &*tally.near.unwrap().input), (20, 12, "13"));
}
