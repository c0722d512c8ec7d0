//! One search stands behind `stress` and `copy`, and no pass says more than was checked.

use crate::kits::{kit, stress};
use crate::support::{doubles, Expect, Sandbox};
use std::process::Command;

fn copy(sandbox: &Sandbox, source: &str, flags: &str) -> Command {
    sandbox.write("mine.rs", source);
    sandbox.harness(&format!("copy mine.rs --stdout --rounds 20 {flags}"))
}

#[test]
fn copy_searches_beyond_the_cases_and_other_cases_hide_no_failure() {
    let (sandbox, wrong) = (kit("generator+seeds correct+double"), doubles("if n == 7 { return }"));
    sandbox.write_case("kit/sample", "1", "2");
    assert_eq!(copy(&sandbox, &wrong, "").exits(1).says("WA").says("--checker").stdout, "");
    sandbox.write_case("tests/1", "1", "2");
    copy(&sandbox, &wrong, "--cases tests --seed 50").exits(1).says("on a remembered input");
    sandbox.write("kit/metadata.yaml", "isSpecialJudge: false");
    copy(&sandbox, &wrong, "").exits(1).never_says("--checker");
    copy(&sandbox, "fn main() { panic!() }", "").exits(1).never_says("--checker");
}

#[test]
fn copy_refuses_where_no_answer_was_compared() {
    let sandbox = kit("generator+seeds");
    let refused = copy(&sandbox, "fn main() {}", "").exits(2).says("no answer was compared");
    assert_eq!(refused.says("--reference FILE").says("page.txt").stdout, "");
    assert_eq!(copy(&sandbox, "fn main() {}", "--force").exits(0).stdout, "fn main() {}");
}

#[test]
fn what_is_known_of_a_reference_or_a_validator_goes_when_it_changes() {
    let sandbox = kit("generator+seeds");
    sandbox.write("kit/correct.rs", doubles(""));
    sandbox.write("kit/validator.rs", "fn main() {}");
    stress(&sandbox, "double", "--rounds 9").exits(0);
    sandbox.write("kit/correct.rs", doubles("let n = n % 8;"));
    stress(&sandbox, "double", "--rounds 9").exits(1);
    sandbox.write("kit/validator.rs", doubles("assert!(n < 5);"));
    stress(&sandbox, "double", "--rounds 9 --forget").exits(2).says("refused seed 5");
}

#[test]
fn a_references_spacing_never_counts_against_it() {
    let sandbox = kit("generator+seeds correct-a+padded-double correct-b+double");
    sandbox.write_case("kit/sample", "1", "2");
    stress(&sandbox, "double-but-7", "--rounds 9").exits(1).says("WA");
}

#[test]
fn a_references_crash_is_not_kept() {
    let sandbox = kit("generator+seeds correct+double-if-marked");
    stress(&sandbox, "double-but-7", "--rounds 9").exits(2).says("exit status 9").says("input:");
    sandbox.write("kit/correct+double-if-marked.mark", "");
    stress(&sandbox, "double-but-7", "--rounds 9").exits(1).says("WA");
}

#[test]
fn a_checker_that_protests_fails_the_program_and_one_that_crashes_shows_both_answers() {
    let sandbox = kit("generator+seeds correct+double checker+checks-parity");
    let reply = copy(&sandbox, "fn main() { print!(\"-3\") }", "").exits(1).says("WA");
    reply.says("expected:\n    2").says("actual:\n    -3");
    let reply = copy(&sandbox, "fn main() { print!(\"-4\") }", "").exits(2).says("exit status 4");
    reply.says("expected:\n    2").says("actual:\n    -4");
}

#[test]
fn a_special_judge_with_no_checker_compares_nothing() {
    let sandbox = kit("generator+seeds correct+double");
    sandbox.write("kit/metadata.yaml", "isSpecialJudge: true");
    let reply = stress(&sandbox, "prints-1", "--rounds 5").exits(0).never_says("AC");
    reply.says("no answer was checked").says("there is no checker");
    stress(&sandbox, "prints-1", "--rounds 5 --tolerance 0.1").exits(1);
}

#[test]
#[ignore = "slow"]
fn a_remembered_failure_keeps_how_it_failed() {
    let (sandbox, overflows) =
        (kit("generator+seeds correct+double"), doubles("let n = (n + i64::MAX) - i64::MAX;"));
    copy(&sandbox, &overflows, "").exits(0);
    sandbox.harness("stress mine.rs --checked").exits(1);
    copy(&sandbox, &overflows, "").exits(1).says("overflow");

    stress(&sandbox, "wrong-every-third", "--rounds 1 --forget").exits(1).says("does not repeat");
    for _ in 0..3 {
        sandbox.harness("test wrong-every-third.exe").exits(1);
    }
}

#[test]
#[cfg(unix)]
fn unix_ctrl_c_says_how_far_it_got_and_is_no_pass() {
    let sandbox = kit("correct+double");
    let press = format!("kill -INT $(cat '{}')", sandbox.path("pid").display());
    sandbox.write_script("kit/generator", &format!("[ $1 = 5 ] && {press}; echo $1"));
    sandbox.write("mine.rs", doubles(""));
    let line = format!(
        "echo $$ > pid; exec '{}' copy mine.rs --stdout --force -j 1",
        crate::support::HARNESS
    );
    assert_eq!(sandbox.shell(&line).exits(130).says("no verdict after 5 inputs").stdout, "");
}

#[test]
fn a_failing_case_gives_way_to_a_shorter_generated_failure() {
    let sandbox = kit("generator+seeds correct+double");
    sandbox.write_case("kit/long", "7 and more words", "14");
    stress(&sandbox, "double-but-7", "--output found")
        .exits(1)
        .says("WA  on input 1, shrunk from 4 words to 1")
        .says("it also fails on kit/long.in")
        .never_says("token");
    assert_eq!(sandbox.read("found"), "7\n");
}
