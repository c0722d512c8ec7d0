//! The models' aimed inputs and shrinking steps, seen through programs that crash on cue.

use crate::support::{Expect, Sandbox};

/// The input that `stress` reports for the `picky` program of this description.
fn found(problem: &str, solution: &str, description: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.install(solution, "right");
    sandbox.install("picky", description);
    let flags = format!("--source {description}.exe --rounds 3000 --output found");
    sandbox.harness(&format!("stress {problem} {flags}")).exits(1).says("RE");
    sandbox.read("found")
}

#[test]
fn not_under_wine_a_hundred_commands_come_down_to_the_one_that_matters() {
    skip_under_wine!();
    let gears = "00000000\n".repeat(4);
    assert_eq!(found("14891", "gears", "large-third-gear-backwards"), gears + "1\n3 -1\n");
}

#[test]
fn not_under_wine_a_crowded_grid_comes_down_to_the_fireballs_that_matter() {
    skip_under_wine!();
    assert_eq!(found("20056", "fireballs", "large-heavy-fireball"), "4 1 1\n1 1 700 1 0\n");
    let meeting = found("20056", "fireballs", "large-meeting");
    let (header, balls) = meeting.split_once('\n').unwrap();
    assert_eq!(header, "4 2 1", "{meeting}");
    assert!(balls.split_whitespace().all(|number| number.len() == 1), "{meeting}");
}

#[test]
fn not_under_wine_a_field_of_ice_comes_down_to_one_cell() {
    skip_under_wine!();
    let input = found("20058", "ice", "large-thick-ice");
    let not_zero: Vec<&str> = input.split_whitespace().filter(|word| *word != "0").collect();
    assert_eq!(not_zero, ["2", "1", "70"], "{input}");
}

#[test]
fn not_under_wine_some_inputs_are_convoys() {
    skip_under_wine!();
    found("20056", "fireballs", "convoy");
}

#[test]
fn not_under_wine_some_inputs_pile_up_on_one_cell() {
    skip_under_wine!();
    found("20056", "fireballs", "pile-up");
}

#[test]
fn not_under_wine_some_inputs_are_funnels() {
    skip_under_wine!();
    found("20056", "fireballs", "funnel");
}
