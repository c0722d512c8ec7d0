//! How a failure is made small.

use super::*;
use crate::search::{reduce, Counterexample, Record, Shrinking};

fn counterexample(list: InputList) -> Counterexample {
    let (_, Some(Halt::Failed { failure, .. })) = list.search() else { panic!("nothing failed") };
    reduce(&list, *failure, 0).unwrap()
}

#[test]
fn a_failure_at_the_bounds_comes_down_to_the_least_size_that_fails() {
    let kit = MadeUp { survey: large_plans(1), ..made_up(|n| fails_if(n >= 4321, RuntimeError)) };
    let found = counterexample(kit.list(Some(0), 2));
    assert_eq!(found.failure.input.text.trim(), "4321");
    assert!(found.is_replaced && matches!(found.shrinking, Shrinking::Finished));
}

#[test]
fn shrinking_keeps_the_verdict_and_avoids_what_is_illegal_or_in_doubt() {
    let shrunk = |kit: MadeUp| {
        let given = Some(Input::vouched("900\n", "", Origin::Given));
        counterexample(InputList { given, ..kit.list(Some(0), 2) }).failure.input.text
    };
    assert_eq!(shrunk(made_up(|n| if n < 30 { RuntimeError } else { WrongAnswer })), "30\n");
    assert_eq!(shrunk(MadeUp { is_legal: |n| n >= 40, ..made_up(|_| WrongAnswer) }), "40\n");
    assert_eq!(shrunk(MadeUp { is_doubtful: |n| n < 50, ..made_up(|_| WrongAnswer) }), "50\n");
}

#[test]
fn a_time_limit_is_not_shrunk() {
    let kit = MadeUp { survey: large_plans(1), ..made_up(|n| fails_if(n > 10, TimeLimit)) };
    let found = counterexample(kit.list(Some(0), 2));
    assert!(!found.is_replaced && matches!(found.shrinking, Shrinking::TooSlow));
}

#[test]
fn a_shorter_generated_failure_is_tried_before_all_inputs_are_made() {
    let generator = |turn| format!("{turn} {}", "1 ".repeat(if turn == 60 { 1 } else { 9 }));
    // An error of the machine ends the shrinking as soon as the shorter input is tried.
    let reference = |n| if n == 60 { Err(fault()) } else { answer(n, 1, 1) };
    let kit = MadeUp { generator: Some(generator), reference, ..made_up(|_| WrongAnswer) };
    let list = kit.list(None, 1);
    let (_, Some(Halt::Failed { failure, .. })) = list.search() else { panic!("nothing failed") };
    assert!(reduce(&list, *failure, 0).is_err());
    assert_eq!(kit.turns.lock().unwrap().iter().max(), Some(&100));
}

#[test]
fn the_budget_is_in_runs_so_the_jobs_do_not_change_where_shrinking_stops() {
    // Only the first number can fall, and only by small steps.
    let generator = |_| format!("4000000000\n{}", "987654321 ".repeat(60));
    let kit = || MadeUp {
        generator: Some(generator),
        startup: Startup::Slowest,
        ..made_up(|n| fails_if(n > 1000 && n % 3 == 1, WrongAnswer))
    };
    let found = [1, 7].map(|jobs| counterexample(kit().list(Some(1), jobs)).failure.input.text);
    assert_eq!(found[0], found[1]);
    assert!(found[0].len() < 20, "{}", found[0]);
}

#[test]
fn slow_runs_use_up_the_budget() {
    let kit =
        MadeUp { reference: |n| answer(n, 9000, 1), ..made_up(|n| fails_if(n > 77, WrongAnswer)) };
    let given = Some(Input::vouched("900000\n", "", Origin::Given));
    let found = counterexample(InputList { given, ..kit.list(Some(0), 1) });
    assert!(kit.asked.lock().unwrap().len() <= 6);
    assert_ne!(found.failure.input.text, "78\n");
}

#[test]
fn a_remembered_failure_is_shrunk_again_only_if_it_is_long_and_the_program_is_edited() {
    let is_shrunk = |words: usize, shrunk_for| {
        let record = Record { shrunk_for, ..Record::default() }.into();
        let origin = Origin::Remembered { plan_run: None, record, file: "".into() };
        let remembered = &[Input::unvouched("9 ".repeat(words), "", origin)];
        let kit = made_up(|_| WrongAnswer);
        counterexample(InputList { remembered, ..kit.list(Some(0), 1) }).is_replaced
    };
    assert!(is_shrunk(20, None) && is_shrunk(21, Some(7)));
    assert!(!is_shrunk(20, Some(7)) && !is_shrunk(21, Some(0)));
}

#[test]
fn making_long_inputs_uses_up_the_budget() {
    let generator = |turn| format!("{turn:03} {}", "7".repeat(1_300_000));
    let kit = MadeUp { generator: Some(generator), ..made_up(|_| WrongAnswer) };
    let found = counterexample(kit.list(None, 2));
    assert!(matches!(found.shrinking, Shrinking::OutOfRuns));
    assert_eq!(kit.turns.lock().unwrap().iter().max(), Some(&200));
}
