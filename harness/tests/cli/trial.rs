//! No command has a way round the trial, so all of them say the same of an input.

use crate::bounds::{list_kit, sums};
use crate::kits::with_kit;
use crate::support::{doubles, Expect, Sandbox};

/// Problem 7, with a kit of the user's own, a program that is wrong on 7, and that input.
fn folder(parts: &str) -> Sandbox {
    let sandbox = with_kit(Sandbox::new(), "kits/7", parts);
    sandbox.install("small", "double-but-7");
    sandbox.write("seven", "7\n");
    sandbox
}

#[test]
#[ignore = "slow"]
fn a_remembered_input_gets_the_patience_that_it_first_had() {
    let sandbox = folder("validator+natural");
    sandbox.write("kits/7/metadata.yaml", "timeLimitMs: 100");
    // Its sleep is past the short wait, and the margin for sleep on top of that.
    let slow = "if n == 7 { std::thread::sleep(std::time::Duration::from_millis(2300)) }";
    sandbox.write("slow.rs", doubles(slow));
    sandbox
        .harness("stress 7 double-but-7.exe --input seven --reference slow.rs")
        .exits(1)
        .says("WA");
    sandbox.harness("test 7 double-but-7.exe").exits(1).says("WA  remembered");
}

#[test]
fn run_doubts_the_kit_as_test_does() {
    let sandbox = folder("correct+double");
    let found = sandbox.harness("stress 7 double-but-7.exe --input seven").exits(1);
    sandbox.install("small", "kits/7/reference+double-but-7");
    sandbox.harness("test 7 double-but-7.exe").exits(2).says("disagree");
    sandbox.shell(found.after("next: ")).exits(2).says("disagree").never_says("WA");
    let own = sandbox.harness("run 7 double-but-7.exe seven").exits(0).never_says("WA");
    assert_eq!(own.says("no expected answer").stdout.trim(), "0");
}

#[test]
fn run_calls_a_wrong_output_wrong_and_keeps_its_status() {
    let sandbox = folder("correct+double");
    sandbox.harness("run 7 double-but-7.exe seven").exits(0).says("WA").says("expected:\n  14");
    sandbox.harness("run 7 double-but-7.exe").given("3", 0).says("matched").never_says("WA");
}

#[test]
fn an_illegal_input_of_the_users_is_its_own_fault() {
    let refusal = folder("correct+double validator+below-5")
        .harness("stress 7 double-but-7.exe --input seven")
        .exits(2);
    refusal.says("--input is not legal").says("refused seven").never_says("in doubt");
}

#[test]
fn a_reference_that_nothing_confirms_is_said_to_be_so() {
    let sandbox = folder("generator+seeds correct+prints-1");
    let stress = || sandbox.harness("stress 7 double-but-7.exe --rounds 3").exits(1).says("WA");
    stress().says("nothing has confirmed this reference").says("add 7 page.txt");
    sandbox.write_case("kits/7/sample", "5", "1");
    stress().never_says("confirmed");
}

#[test]
fn a_kept_pass_does_not_cover_an_input_that_was_remembered_since() {
    let sandbox = folder("generator+seeds");
    std::fs::remove_file(sandbox.path("kits/7/generator+seeds.exe")).unwrap();
    sandbox.write("kits/7/correct.rs", doubles(""));
    sandbox.write_case("kits/7/sample", "1", "2");
    sandbox.write("mine.rs", doubles("if n == 7 { return }"));
    sandbox.harness("copy 7 mine.rs --stdout").exits(0);
    sandbox.harness("stress 7 double-but-7.exe --input seven").exits(1);
    sandbox.harness("copy 7 mine.rs --stdout").exits(1).says("on a remembered input");
}

#[test]
#[ignore = "slow"]
fn not_under_wine_a_slow_input_from_the_bounds_is_reported_again_as_at_first() {
    skip_under_wine!("CPU time is 0 there");
    skip_without!("g++");
    let sandbox = list_kit();
    sandbox.write("a.c", sums("long long", "for (int j = 0; j < i; j++) work++;"));
    for place in ["on input", "on a remembered input"] {
        let report = sandbox.harness("stress a.c --rounds 2 --time-limit 0.3").exits(1).says(place);
        report.says("TLE").says("the judge's data may lack it").says("N = 100000").says("a tenth");
    }
}
