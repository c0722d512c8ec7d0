//! Arguments, help, and naming problems.

use crate::support::{harness, root, Expect, Sandbox};

#[test]
fn every_command_has_help_that_starts_with_an_example_and_fits_80_columns() {
    let overview = harness(&["--help"]).exits(0).stdout;
    for command in ["test", "stress", "run", "trace", "bench", "new", "add", "copy", "list"] {
        assert!(overview.contains(&format!("\n  {command} ")));
        let page = harness(&[command, "--help"]).exits(0).stdout;
        assert!(page.starts_with(&format!("Examples:\n  harness {command}")), "{page}");
        assert_eq!(page.lines().chain(overview.lines()).find(|line| line.len() > 80), None);
    }
    harness(&["--version"]).exits(0).says(env!("CARGO_PKG_VERSION"));
}

#[test]
fn a_faulty_call_is_refused_with_its_cause() {
    let sandbox = Sandbox::workspace();
    let calls = [
        ("--fast", "unknown flag --fast"),
        ("test --seed 1", "does not apply to `test`"),
        ("--jobs 0", "--jobs: expected a whole number"),
        ("--jobs=1 -j 2", "given twice"),
        ("--source", "needs a value"),
        ("--time-limit -1", "expected seconds"),
        ("--time-limit 1e99", "expected seconds"),
        ("--memory-limit lots", "expected whole MB"),
        ("test --source a.rs", "names no problem"),
        ("bench 14891 20056 --against a.rs", "exactly one PROBLEM"),
        ("stress --generator a.rs", "exactly one PROBLEM"),
        ("--tolerance 7", "from 0 to 1"),
        ("copy", "which problem?"),
        ("new", "usage: harness new NUMBER"),
        ("--language go", "expected one of rust, c, c++17"),
        ("add 14891 --input a.in", "--name"),
        ("20057", "harness new 20057"),
        ("21610", "boj-21610-firestorm, which solves 20058"),
        ("trace gears", "boj-14891"),
    ];
    for (line, cause) in calls {
        sandbox.harness(line).exits(2).says(cause);
    }
}

#[test]
fn a_folder_means_all_its_problems_or_its_main_one() {
    for folder in ["boj-21610-firestorm", "./boj-21610-firestorm/"] {
        harness(&[folder]).exits(0).says("20058 ").says("glacier ").never_says("14891");
    }
    let source = "boj-21610-firestorm/src/main.rs";
    harness(&["boj-21610-firestorm", "--source", source]).exits(0).never_says("glacier");
}

#[test]
fn commands_work_from_any_folder_of_the_workspace() {
    harness(&["GLACIER"]).current_dir(root().join("harness/src")).exits(0);
    harness(&["test", "."]).current_dir(root().join("boj-14891")).exits(0).says("14891");
}

#[test]
fn two_crates_of_one_problem_are_told_apart_by_folder() {
    let sandbox = Sandbox::workspace();
    sandbox.write("boj-20056-again/src/main.rs", sandbox.read("boj-20056/src/main.rs"));
    sandbox.harness("run 20056").exits(2).says("name the folder");
    sandbox.harness("run boj-20056-again").given("4 0 1", 0);
}

#[test]
fn outside_a_workspace_commands_say_what_they_need() {
    let sandbox = Sandbox::new();
    for line in ["new 1000", "bench"] {
        sandbox.harness(line).exits(2).says("needs a workspace");
    }
    for line in ["copy 14891", "run 14891", "stress 20056"] {
        sandbox.harness(line).exits(2).says("found no program for").says("mine.py");
    }
    assert_eq!(sandbox.list(""), [""; 0]);
}
