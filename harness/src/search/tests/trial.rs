//! What the trial and the loop make of single inputs.

use super::*;
use crate::search::cases::judge_cases;
use crate::search::feed::{Feed, Search};
use crate::search::progress::InputKind;

fn search(kit: &MadeUp, is_vouched: bool, numbers: &[u32], jobs: usize) -> (String, Tally) {
    let input = &|index: usize| {
        let input = Input::vouched(numbers[index].to_string(), "", Origin::Given);
        Ok(Some(Input { is_vouched, is_made_up: !is_vouched, ..input }))
    };
    let mut search = Search::new(kit, jobs, |_| {});
    let halt = search.take(Feed::new(InputKind::Generated, numbers.len(), input)).err();
    (ending(&search.tally, halt), search.tally)
}

/// How a search of 0 to 9 ends where someone vouched for the inputs, and where nobody did.
fn endings(kit: MadeUp) -> [String; 2] {
    [true, false].map(|is_vouched| search(&kit, is_vouched, &Vec::from_iter(0..10), 3).0)
}

fn wrong_on_7(number: u32) -> Verdict {
    fails_if(number == 7, WrongAnswer)
}

#[test]
fn the_earliest_failure_wins_whatever_the_jobs() {
    let kit = made_up(|n| fails_if(n >= 40, if n % 2 == 0 { RuntimeError } else { WrongAnswer }));
    for jobs in [1, 2, 16] {
        assert_eq!(search(&kit, true, &Vec::from_iter(0..500), jobs).0, "RuntimeError on 40");
    }
}

#[test]
fn an_input_that_was_seen_is_not_run_or_counted_again() {
    let kit = made_up(|_| Accepted);
    let repeats = Vec::from_iter((0..50).map(|n| n % 5));
    assert_eq!(search(&kit, true, &repeats, 1).0, "5 passed, 5 compared");
    assert_eq!(kit.runs.lock().unwrap().len(), 5);
    let neighbours = Vec::from_iter((0..50).map(|n| n / 10));
    assert_eq!(search(&kit, true, &neighbours, 8).0, "5 passed, 5 compared");
}

#[test]
fn an_illegal_input_never_blames_the_program() {
    let kit = MadeUp { is_legal: |n| n != 7, ..made_up(wrong_on_7) };
    assert_eq!(endings(kit), ["unusable on 7", "9 passed, 9 compared"]);
}

#[test]
fn a_given_answer_needs_neither_the_validator_nor_the_reference() {
    let kit = MadeUp { is_legal: |_| false, ..made_up(wrong_on_7) };
    let given = Input { answer: Some("7".into()), ..Input::vouched("7", "", Origin::Given) };
    let (tally, halt) = InputList { given: Some(given), ..kit.list(Some(0), 1) }.search();
    assert_eq!(ending(&tally, halt), "WrongAnswer on 7");
    assert!(kit.asked.lock().unwrap().is_empty());
}

#[test]
fn a_slow_reference_excuses_only_a_slow_program() {
    let slow_on_7 = || made_up(|n| fails_if(n == 7, TimeLimit));
    let at_half = MadeUp { reference: |n| answer(n, 500, 1), ..slow_on_7() };
    assert_eq!(endings(at_half), ["TimeLimit on 7"; 2]);
    for reference in [|n| answer(n, 501, 1), |_| too_slow()] {
        let excused = endings(MadeUp { reference, ..slow_on_7() });
        assert_eq!(excused, ["TimeLimit on 7", "TimeLimit excused on 7"]);
        let crashes = MadeUp { reference, ..made_up(|n| fails_if(n == 7, RuntimeError)) };
        assert_eq!(endings(crashes), ["RuntimeError on 7"; 2]);
        let large = MadeUp { reference, ..made_up(|n| fails_if(n == 7, MemoryLimit)) };
        assert_eq!(endings(large), ["MemoryLimit on 7"; 2]);
    }
}

#[test]
fn nothing_excuses_a_verdict_that_rests_on_a_count() {
    let kit = MadeUp { reference: |_| too_slow(), is_estimated: true, ..made_up(|_| TimeLimit) };
    assert_eq!(search(&kit, false, &[7], 1).0, "TimeLimit on 7");
}

#[test]
fn a_large_reference_excuses_only_a_large_program() {
    let large_on_7 = || made_up(|n| fails_if(n == 7, MemoryLimit));
    let at_three_quarters = MadeUp { reference: |n| answer(n, 1, 96), ..large_on_7() };
    assert_eq!(endings(at_three_quarters), ["MemoryLimit on 7"; 2]);
    for reference in [|n| answer(n, 1, 97), |_| Ok(Reply::OverLimit(Resource::Memory, fault()))] {
        let excused = endings(MadeUp { reference, ..large_on_7() });
        assert_eq!(excused, ["MemoryLimit on 7", "MemoryLimit excused on 7"]);
        let endless = MadeUp { reference, ..made_up(|n| fails_if(n == 7, TimeLimit)) };
        assert_eq!(endings(endless), ["TimeLimit on 7"; 2]);
    }
}

#[test]
fn a_slow_reference_takes_away_only_the_comparison() {
    let reference = |n| if n == 3 { too_slow() } else { answer(n, 1, 1) };
    assert_eq!(
        endings(MadeUp { reference, ..made_up(|_| Accepted) }),
        ["10 passed, 9 compared"; 2]
    );
}

#[test]
fn a_reference_that_is_often_too_slow_is_not_asked_again() {
    let always = MadeUp { reference: |_| too_slow(), ..made_up(|_| Accepted) };
    let reference = |n| if n % 3 == 2 { too_slow() } else { answer(n, 1, 1) };
    let sometimes = MadeUp { reference, ..made_up(|_| Accepted) };
    for (kit, asked) in [(always, 4), (sometimes, 48)] {
        search(&kit, true, &Vec::from_iter(0..100), 1);
        assert_eq!(kit.asked.lock().unwrap().len(), asked);
        assert_eq!(kit.runs.lock().unwrap().len(), 100);
    }
}

#[test]
fn a_long_output_with_no_answer_counts_only_where_someone_vouched() {
    let floods = || made_up(|n| fails_if(n == 7, OutputLimit));
    assert_eq!(endings(floods()), ["OutputLimit on 7"; 2]);
    let unanswered = MadeUp { reference: |_| Ok(Reply::Nothing), ..floods() };
    assert_eq!(endings(unanswered), ["OutputLimit on 7", "9 passed, 0 compared"]);
}

#[test]
fn a_kit_that_crashes_or_is_in_doubt_gives_no_verdict() {
    let reference = |n| if n == 3 { Ok(Reply::Crashed(fault())) } else { answer(n, 1, 1) };
    assert_eq!(endings(MadeUp { reference, ..made_up(|_| Accepted) }), ["unusable on 3"; 2]);
    let doubtful = MadeUp { is_doubtful: |_| true, ..made_up(wrong_on_7) };
    assert_eq!(endings(doubtful), ["unusable on 7"; 2]);
}

#[test]
fn a_fault_of_the_machine_stops_the_search_wherever_it_comes() {
    let reference = |n| if n == 8 { Err(fault()) } else { answer(n, 1, 1) };
    assert_eq!(endings(MadeUp { reference, ..made_up(|_| Accepted) }), ["fault"; 2]);
}

#[test]
fn the_tally_knows_what_was_compared_and_the_slowest_run_near_the_limit() {
    let reference = |n| if n < 12 { answer(n, 1, 1) } else { Ok(Reply::Nothing) };
    let is_near_the_limit = |n| n == 13 || n == 15;
    let kit = MadeUp { reference, is_near_the_limit, ..made_up(|_| Accepted) };
    let (ending, tally) = search(&kit, true, &Vec::from_iter(0..20), 2);
    assert_eq!(ending, "20 passed, 12 compared");
    assert_eq!(tally.worst_time, Duration::from_micros(19));
    let close_call = tally.close_call.unwrap();
    assert_eq!((&*close_call.input, close_call.position), ("15", 16));
}

#[test]
fn test_goes_on_past_failures_repeats_and_faults() {
    let reference = |n| if n == 3 { Ok(Reply::Crashed(fault())) } else { answer(n, 1, 1) };
    let kit = MadeUp { reference, is_legal: |n| n != 5, ..made_up(wrong_on_7) };
    let inputs =
        [7, 3, 5, 7, 1].map(|number| Input::unvouched(number.to_string(), "", Origin::Given));
    let results = judge_cases(&kit, 2, |_| {}, &[], &inputs).unwrap();
    let verdicts = results.attempts.iter().map(|attempt| attempt.judgement.verdict);
    assert_eq!(Vec::from_iter(verdicts), [WrongAnswer, WrongAnswer, Accepted]);
    assert_eq!((results.faults.len(), results.set_aside), (1, 1));
}
