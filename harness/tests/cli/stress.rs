//! `harness stress`. What it finds is tested in `mistakes`.

use crate::support::{Expect, Sandbox};
use std::process::Command;

fn stress_fireballs(sandbox: &Sandbox, flags: &str) -> Command {
    sandbox.install("fireballs", "speed-rounded");
    sandbox.harness(&format!("stress 20056 {flags} --source speed-rounded.exe"))
}

#[test]
fn the_printed_command_traces_the_failure() {
    let sandbox = Sandbox::new();
    let found = stress_fireballs(&sandbox, "--seed 9").exits(1).says("WA");
    let answer = format!("the answer should be:\n    {}\n", found.after("expected:\n").trim());
    sandbox.shell(found.after("next: ")).exits(1).says(&answer);
}

#[test]
fn a_failure_is_kept_without_overwriting_anything() {
    let sandbox = Sandbox::workspace();
    stress_fireballs(&sandbox, "--output found.txt --save found").exits(1);
    assert_eq!(sandbox.read("found.txt"), sandbox.read("boj-20056/samples/found.in"));
    sandbox.harness("test 20056").exits(0).says("2/2 passed (1 remembered)");

    sandbox.write_case("boj-20056/samples/mine", "4 0 1", "0");
    stress_fireballs(&sandbox, "--output boj-20056/samples/mine.in")
        .exits(2)
        .says("already exists");
    stress_fireballs(&sandbox, "--save mine").exits(2).says("a different case").says("input:");
    assert_eq!(sandbox.read("boj-20056/samples/mine.in"), "4 0 1");
    stress_fireballs(&sandbox, "--save ../up").exits(2).says("cannot name a case");
}

#[test]
fn shrinking_keeps_the_verdict() {
    let sandbox = Sandbox::new();
    sandbox.install("small", "wrong-or-crashes");
    for seed in 1..=6 {
        let call = format!(
            "stress 20056 --source wrong-or-crashes.exe --seed {seed} --forget --output {seed}"
        );
        let report = sandbox.harness(&call).exits(1).stdout;
        let smallest = if report.contains(" RE ") { "4 0 2\n" } else { "4 0 1\n" };
        assert_eq!(sandbox.read(&seed.to_string()), smallest);
    }
    assert!((1..=6).any(|seed| sandbox.read(&seed.to_string()) == "4 0 2\n"));
}

#[test]
fn problems_without_a_model_are_named_when_skipped() {
    let sandbox = Sandbox::workspace();
    sandbox.harness("new 1000").exits(0);
    sandbox.harness("stress --rounds 2").exits(0).says("1000     skipped").says("2 inputs passed");
    sandbox.harness("stress 1000").exits(2).says("--generator");
}

#[test]
fn a_generator_and_a_reference_stand_in_for_a_model() {
    let sandbox = Sandbox::workspace();
    sandbox.harness("new 1000").exits(0);
    for name in ["seeds", "prints-1", "broken", "double", "double-but-7"] {
        sandbox.install("small", name);
    }
    let stress = |generator: &str, reference: &str, flags: &str| {
        let kit = format!("--generator {generator}.exe --reference {reference}.exe");
        sandbox.harness(&format!("stress 1000 --source double-but-7.exe --rounds 9 {kit} {flags}"))
    };
    stress("seeds", "double", "--save seven").exits(1).never_says("warning");
    assert_eq!(sandbox.read("boj-1000/samples/seven.out"), "14\n");
    stress("seeds", "double", "--seed 8 --forget").exits(1).says("seven.in");
    std::fs::remove_dir_all(sandbox.path("boj-1000/samples")).unwrap();
    stress("seeds", "double", "--seed 8 --forget").exits(0).says("9 inputs passed");
    stress("prints-1", "double", "").exits(0).says("ignore the seed");
    stress("broken", "double", "").exits(2).says("generator broken").says("oops");
    stress("seeds", "broken", "").exits(2).says("reference broken.exe failed on seed 1");
}
