//! The kits that come with the harness, for Samsung's problems.

use crate::kits::{kit, stress, with_kit};
use crate::support::{harness, root, Expect, Sandbox};
use std::fs;
use std::path::PathBuf;

fn kits() -> Vec<PathBuf> {
    let entries = fs::read_dir(root().join("harness/kits")).unwrap();
    let kits =
        entries.map(|entry| entry.unwrap().path()).filter(|path| path.join("correct.rs").is_file());
    let kits = Vec::from_iter(kits);
    assert_eq!(kits.len(), 62);
    kits
}

#[test]
fn a_few_references_pass_their_cases_and_draw_their_steps() {
    check_references(
        kits()
            .into_iter()
            .filter(|kit| ["17144", "19237", "maze-runner"].iter().any(|name| kit.ends_with(name))),
    );
}

#[test]
#[ignore = "slow"]
fn every_reference_passes_its_cases_and_draws_its_steps() {
    check_references(kits());
}

/// A fault of the generator or the validator would be exit 2.
#[test]
#[ignore = "slow"]
fn every_codetree_kit_makes_legal_inputs_of_each_scale() {
    let kits = kits()
        .into_iter()
        .filter(|kit| kit.join("generator.rs").exists() && kit.join("validator.rs").exists());
    let kits = Vec::from_iter(kits);
    assert_eq!(kits.len(), 20);
    for kit in kits {
        let mut stress =
            harness(&["stress", kit.file_name().unwrap().to_str().unwrap(), "--rounds", "90"]);
        stress.arg(kit.join("correct.rs")).exits(0).says("AC").never_says("bounds");
    }
}

/// The answers of these cases came from the public references, or from accepted programs.
fn check_references(kits: impl IntoIterator<Item = PathBuf>) {
    for kit in kits {
        let number = kit.file_name().unwrap().to_str().unwrap();
        let reference = kit.join("correct.rs");
        let files = fs::read_dir(&kit).unwrap().map(|entry| entry.unwrap().path());
        let answers = Vec::from_iter(files.filter(|path| path.extension().unwrap() == "out"));
        assert!(answers.len() >= 2, "{number}");
        assert!(fs::read_to_string(&reference).unwrap().starts_with(&format!("//! {number} ")));
        harness(&["test", number, reference.to_str().unwrap()]).exits(0).says("AC");
        let mut has_a_later_step = false;
        for answer in answers {
            let case = answer.file_stem().unwrap().to_str().unwrap();
            let steps = harness(&["trace", number, "--case", case]).exits(0).stdout;
            let expected = format!("answer\n{}\n", fs::read_to_string(&answer).unwrap().trim_end());
            assert!(steps.starts_with("step ") && steps.ends_with(&expected), "{number} {case}");
            let lines = Vec::from_iter(steps.rsplit_once("answer\n").unwrap().0.lines());
            let is_a_row = |line: &str| {
                line.contains(' ')
                    && line
                        .split_whitespace()
                        .all(|cell| cell.len() == 1 || cell.parse::<i64>().is_ok())
            };
            for two in lines.windows(2).filter(|two| is_a_row(two[1])) {
                assert!(
                    is_a_row(two[0]) || two[0].ends_with(':'),
                    "{number}: no legend after {}",
                    two[0]
                );
            }
            has_a_later_step |= steps.lines().any(|line| line.starts_with("step 1, "));
        }
        assert!(has_a_later_step, "{number}");
    }
}

#[test]
fn a_case_that_a_lower_kit_has_too_is_judged_once() {
    let sandbox = Sandbox::new();
    let kit = root().join("harness/kits/17837");
    let read = |extension| {
        fs::read_to_string(kit.join("red-after-blue").with_extension(extension)).unwrap()
    };
    sandbox.write_case("kits/17837/sample-1", read("in").replace('\n', " \r\n"), read("out"));
    let test = |more: &str| {
        sandbox.harness(&format!("test 17837 {more}")).arg(kit.join("correct.rs")).exits(0)
    };
    test("").says(" 5/5 ");
    test("--case red-after-blue").says(" 1/1 ");
}

#[test]
#[ignore = "slow"]
fn the_limits_are_those_of_the_pages() {
    let sandbox = Sandbox::new();
    skip_without!("python3");
    sandbox.write("a.py", "");
    for (number, limit) in [
        (16235, "1.3"),
        (17140, "0.5"),
        (17142, "1.5"),
        (19236, "1"),
        (21608, "1"),
        (21609, "1"),
        (21610, "1"),
        (17144, "5"),
    ] {
        sandbox.harness(&format!("test {number} a.py")).exits(1).says(&format!(" of {limit} s"));
    }
}

#[test]
fn the_inputs_that_run_longest_do_so() {
    for (number, answer) in [
        ("16234", "1274"),
        ("16236", "209"),
        ("17142", "1265"),
        ("3190", "10000"),
        ("17143", "5050"),
    ] {
        let kit = root().join("harness/kits").join(number);
        let run = |name: &str, input: String| {
            harness(&["run", "1", kit.join(name).to_str().unwrap()]).given(input, 0).stdout
        };
        assert_eq!(run("correct.rs", run("singlegen.rs", String::new())).trim(), answer);
    }
}

#[test]
fn a_shipped_kit_lies_between_yours_and_the_public_one() {
    let sandbox = with_kit(Sandbox::new(), "public/19238", "correct+prints-0");
    sandbox.write("public/19238/metadata.yaml", "title: old\ntimeLimitMs: 9000");
    sandbox.install("small", "prints-0");
    let run = || {
        let mut run = sandbox.harness("run 19238 prints-0.exe");
        run.env("BOJ_KITS", "public").given("2 1 5\n0 0\n0 0\n1 1\n1 1 2 2\n", 0)
    };
    run().says("expected:\n  7").says("of 1 s").never_says("kit:");
    // Whatever is done to the unpacked copy is undone.
    let unpacked = sandbox.cache().join("boj-harness/kits/19238");
    for name in ["correct.rs", "correct-a.rs"] {
        fs::write(unpacked.join(name), "fn main() {}").unwrap();
    }
    run().says("expected:\n  7");
    sandbox.install("small", "kits/19238/correct+prints-1");
    run().says("kits/19238/correct+prints-1.exe does not always give the expected answer");
    sandbox
        .harness("test 19238 prints-0.exe")
        .exits(1)
        .says("kit: kits/19238, with the harness's own");
}

#[test]
fn a_kit_that_lacks_testlib_or_a_compiler_says_how_to_get_it() {
    skip_without!("g++");
    let sandbox = Sandbox::new();
    sandbox.install("small", "prints-0");
    let stress = || sandbox.harness("stress 23291 prints-0.exe");
    stress().exits(2).says("needs testlib.h").says("git clone").never_says("Repair");
    let without_gxx = stress().env("CXX", "missing").exits(2);
    without_gxx.says("install g++").says("whatever your own").never_says("Repair");
}

#[test]
fn a_missing_reference_is_named_before_the_search() {
    let reply = stress(&kit("generator+seeds"), "double-above-2", "").exits(1).says("RE");
    assert!(reply.stderr.starts_with("warning: double-above-2.exe has no reference"));
    assert!(reply.stderr.contains("--reference FILE"));
}
