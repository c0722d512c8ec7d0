//! Shrinking inputs of a format that the harness does not know, from uniform ones near the bounds.

use crate::support::{Expect, Sandbox};

fn shrunk(shape: &str, jobs: usize) -> String {
    let sandbox = Sandbox::new();
    for part in ["generator", "validator", "correct", "wrong"] {
        sandbox.install("shapes", &format!("{shape}/{part}"));
    }
    let flags = format!("--kit {shape} --source {shape}/wrong.exe --rounds 1 --jobs {jobs}");
    sandbox.harness(&format!("stress {flags} --output found")).exits(1).says("WA");
    sandbox.read("found")
}

#[track_caller]
fn comes_down_to(words: usize, shape: &str) {
    let input = shrunk(shape, 2);
    assert!(input.split_whitespace().count() <= words, "{input}");
    assert!(input.split_whitespace().all(|word| word.len() == 1), "{input}");
}

#[test]
fn not_under_wine_a_list_keeps_the_few_numbers_that_overflow() {
    skip_under_wine!();
    let input = shrunk("list", 2);
    let numbers: Vec<i64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    assert!(numbers[0] <= 9 && numbers[1..].iter().sum::<i64>() == 1 << 31, "{input}");
}

#[test]
fn two_lists_share_a_count() {
    comes_down_to(6, "two-lists");
}

#[test]
fn not_under_wine_lists_of_one_shape_are_told_apart() {
    skip_under_wine!();
    comes_down_to(4, "two-columns");
    comes_down_to(6, "commands");
}

#[test]
fn not_under_wine_a_budget_falls_so_that_its_list_can() {
    skip_under_wine!();
    comes_down_to(3, "budget");
}

#[test]
fn not_under_wine_candidates_that_never_end_do_not_use_up_the_time() {
    skip_under_wine!();
    comes_down_to(4, "fragile");
}

#[test]
fn not_under_wine_ranges_follow_their_list() {
    skip_under_wine!();
    comes_down_to(6, "ranges");
}

#[test]
fn not_under_wine_grids_lose_rows_and_columns() {
    skip_under_wine!();
    assert_eq!(shrunk("grid", 2), "2 2\n1 0\n0 0\n");
    assert_eq!(shrunk("maze", 2), "2 2\n.#\n#.\n");
    comes_down_to(8, "square");
    comes_down_to(6, "robot");
}

#[test]
fn not_under_wine_strings_lose_characters_and_get_plainer() {
    skip_under_wine!();
    assert!(["3\naba\n", "3\nbab\n"].contains(&&*shrunk("string", 2)));
    assert_eq!(shrunk("brackets", 2), "[()]\n");
    comes_down_to(3, "names");
    assert!(shrunk("commas", 2).starts_with("2\n["));
}

#[test]
fn not_under_wine_a_graph_stays_connected_as_it_loses_nodes() {
    skip_under_wine!();
    comes_down_to(12, "graph");
}

#[test]
fn not_under_wine_trees_are_renumbered() {
    skip_under_wine!();
    comes_down_to(11, "tree");
    comes_down_to(8, "tree-queries");
    assert_eq!(shrunk("parents", 2), "6\n1 2 3 4 5\n");
}

#[test]
fn not_under_wine_two_test_cases_stay_when_one_spoils_the_next() {
    skip_under_wine!();
    comes_down_to(9, "cases");
}

#[test]
fn not_under_wine_the_number_of_jobs_does_not_change_the_result() {
    skip_under_wine!();
    assert_eq!(shrunk("tree", 1), shrunk("tree", 5));
}
