//! The models' aimed inputs and shrinking steps, seen through programs that crash on cue.

use crate::support::{golden_inputs, Expect, Sandbox};

/// The input that `stress` reports for the `picky` program of this description.
/// It starts from the named golden input, if there is one.
fn found(problem: &str, solution: &str, description: &str, start: Option<&str>) -> String {
    let sandbox = Sandbox::new();
    sandbox.install(solution, "right");
    sandbox.install("picky", description);
    let flags = format!("--source {description}.exe --rounds 3000 --output found");
    let mut stress = sandbox.harness(&format!("stress {problem} {flags}"));
    if let Some(name) = start {
        let input =
            golden_inputs(problem).into_iter().find(|path| path.file_stem().unwrap() == name);
        stress.arg("--input").arg(input.unwrap());
    }
    stress.exits(1).says(if start.is_some() { "RE  on input 1," } else { "RE" });
    sandbox.read("found")
}

#[test]
fn not_under_wine_a_hundred_commands_come_down_to_the_one_that_matters() {
    skip_under_wine!();
    let gears = "00000000\n".repeat(4);
    assert_eq!(
        found("14891", "gears", "third-gear-backwards", Some("k-100-mixed-1")),
        gears + "1\n3 -1\n"
    );
}

#[test]
fn not_under_wine_a_crowded_grid_comes_down_to_the_fireballs_that_matter() {
    skip_under_wine!();
    assert_eq!(
        found("20056", "fireballs", "heavy-fireball", Some("max-random-200")),
        "4 1 1\n1 1 700 1 0\n"
    );
    let meeting = found("20056", "fireballs", "meeting", Some("max-random-200"));
    let (header, balls) = meeting.split_once('\n').unwrap();
    assert_eq!(header, "4 2 1", "{meeting}");
    assert!(balls.split_whitespace().all(|number| number.len() == 1), "{meeting}");
}

#[test]
fn not_under_wine_a_field_of_ice_comes_down_to_one_cell() {
    skip_under_wine!();
    let input = found("20058", "ice", "thick-ice", Some("max-mixed-melting"));
    let not_zero: Vec<&str> = input.split_whitespace().filter(|word| *word != "0").collect();
    assert_eq!(not_zero, ["2", "1", "70"], "{input}");
}

#[test]
#[ignore = "slow"]
fn not_under_wine_some_inputs_are_convoys() {
    skip_under_wine!();
    found("20056", "fireballs", "convoy", None);
}

#[test]
#[ignore = "slow"]
fn not_under_wine_some_inputs_pile_up_on_one_cell() {
    skip_under_wine!();
    found("20056", "fireballs", "pile-up", None);
}

#[test]
#[ignore = "slow"]
fn not_under_wine_some_inputs_are_funnels() {
    skip_under_wine!();
    found("20056", "fireballs", "funnel", None);
}
