//! Which inputs a search tries, and in what order.

use super::*;
use std::collections::HashSet;

fn searched(list: InputList) -> String {
    let (tally, halt) = list.search();
    ending(&tally, halt)
}

#[test]
fn the_number_of_inputs_goes_by_the_slowest_program_to_start() {
    for (startup, count) in [(Startup::Quick, 2000), (Startup::Slow, 500), (Startup::Slowest, 200)]
    {
        let expected = format!("{count} passed, {count} compared");
        assert_eq!(searched(MadeUp { startup, ..made_up(|_| Accepted) }.list(None, 2)), expected);
        let kit = made_up(|_| Accepted);
        assert_eq!(searched(InputList { program_startup: startup, ..kit.list(None, 2) }), expected);
    }
}

#[test]
fn a_slow_program_gets_fewer_inputs_of_each_kind_unless_the_rounds_are_given() {
    let slow =
        || MadeUp { cpu: Duration::from_secs(4), survey: large_plans(9), ..made_up(|_| Accepted) };
    let kit = slow();
    assert!(kit.list(None, 1).search().0.has_fewer_inputs);
    assert_eq!(*kit.runs.lock().unwrap(), [0, 1, 2, 3, 100_000, 99_999, 99_998, 99_997]);
    assert_eq!(searched(slow().list(Some(20), 1)), "29 passed, 29 compared");
    let starts_slowly = MadeUp { cpu: Duration::from_millis(150), ..made_up(|_| Accepted) };
    let list = InputList { program_startup: Startup::Slowest, ..starts_slowly.list(None, 1) };
    assert_eq!(searched(list), "200 passed, 200 compared");
}

#[test]
fn long_inputs_are_fewer_unless_the_rounds_are_given() {
    let generator = |turn| format!("{turn:<8}{}", " ".repeat((1 << 16) - 8));
    let kit = MadeUp { generator: Some(generator), ..made_up(|_| Accepted) };
    assert_eq!(searched(kit.list(None, 2)), "256 passed, 256 compared");
    assert_eq!(searched(kit.list(Some(300), 2)), "300 passed, 300 compared");
}

#[test]
fn remembered_inputs_come_first_and_the_bounds_after_a_hundred_generated() {
    let kit = MadeUp { survey: large_plans(2), ..made_up(|_| Accepted) };
    let remembered = &[Input::unvouched("555", "", Origin::Given)];
    InputList { remembered, ..kit.list(Some(102), 1) }.search();
    let expected = [555].into_iter().chain(0..100).chain([100_000, 99_999, 100, 101]);
    assert_eq!(*kit.runs.lock().unwrap(), Vec::from_iter(expected));
}

#[test]
fn another_seed_gives_other_inputs() {
    let mut seeds = HashSet::new();
    for seed in [0, 1, 2, 3, 1 << 40, u64::MAX - 7] {
        let options =
            SearchOptions { seed, rounds: None, tries_bounds: true, checks_the_first: false };
        seeds.extend((0..2000).map(|turn| options.seed_of_turn(turn)));
    }
    assert_eq!(seeds.len(), 6 * 2000);
    assert!(seeds.contains(&1) && seeds.iter().all(|&seed| i32::try_from(seed).is_ok()));
}

#[test]
fn the_program_runs_at_the_bounds_and_answers_are_compared_where_the_reference_can() {
    let brute_force = |program| MadeUp {
        reference: |n| if n > 2000 { too_slow() } else { answer(n, 1, 1) },
        survey: large_plans(10),
        ..made_up(program)
    };
    let crashes = brute_force(|n| fails_if(n == 99_991, RuntimeError));
    assert_eq!(searched(crashes.list(Some(5), 2)), "RuntimeError on 99991");
    let wrong = brute_force(|n| fails_if((900..2000).contains(&n), WrongAnswer));
    assert_eq!(searched(wrong.list(Some(5), 2)), "WrongAnswer on 1000");

    let (tally, _) = brute_force(|_| Accepted).list(Some(5), 2).search();
    assert_eq!((tally.sizes[0].max_seen, tally.compared_sizes[0].max_seen), (100_000, 1000));
    assert_eq!((tally.unanswered, tally.compared), (20, 15));
}

#[test]
fn a_program_that_is_as_slow_as_the_reference_is_not_waited_for_on_every_input() {
    let kit = MadeUp {
        reference: |n| if n > 20_000 { too_slow() } else { answer(n, 1, 1) },
        survey: large_plans(10),
        ..made_up(|n| fails_if(n > 20_000, TimeLimit))
    };
    assert_eq!(searched(kit.list(Some(0), 1)), "TimeLimit excused on 100000");
    assert_eq!(kit.runs.lock().unwrap()[..4], [100_000, 99_999, 10_000, 9999]);
    assert_eq!(kit.runs.lock().unwrap().len(), 12);
}

#[test]
fn a_size_falls_short_below_half_of_its_bound() {
    let size =
        |most| Variable::parse(&format!("variable N number - 1 1 100 1 {most} 0 N")).unwrap();
    assert_eq!(Tally::shortest_of(&[size(50), size(100)]), None);
    assert_eq!(Tally::shortest_of(&[size(49)]), Some(&size(49)));
    assert_eq!(Tally::shortest_of(&[size(40), size(9), size(70)]), Some(&size(9)));
}

#[test]
fn blank_answers_prove_nothing_until_one_is_not_blank() {
    let wrong_on_7: fn(u32) -> Verdict = |n| fails_if(n == 7, WrongAnswer);
    for program in [wrong_on_7, |_| Accepted] {
        let kit = MadeUp { reference: |_| answer("\n", 1, 1), ..made_up(program) };
        assert_eq!(searched(kit.list(Some(10), 3)), "only blank answers");
    }
    let reference = |n| answer(if n == 9 { "9" } else { "" }, 1, 1);
    let kit = MadeUp { reference, ..made_up(wrong_on_7) };
    assert_eq!(searched(kit.list(Some(10), 3)), "WrongAnswer on 7");
}
