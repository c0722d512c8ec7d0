//! The kits that come with the harness, for Samsung's problems.

use crate::kits::{kit, stress, with_kit};
use crate::support::{harness, root, Expect, Sandbox};
use std::fs;
use std::process::Command;

fn reference(problem: &str) -> String {
    fs::read_to_string(root().join("harness/kits").join(problem).join("correct.rs")).unwrap()
}

#[test]
fn a_built_in_generator_reaches_the_bounds_among_its_first_twenty_inputs() {
    let sandbox = Sandbox::new();
    sandbox.write("17144.rs", reference("17144"));
    let stress = |flags: &str, status| {
        sandbox
            .harness(&format!("stress 17144.rs --forget {flags}"))
            .env("CXX", "missing")
            .exits(status)
    };
    stress("--rounds 18", 0).says("but none at the bounds").says("--rounds");
    stress("--rounds 30 --no-bounds", 0).says("but none at the bounds").says("28 generated");
    for flags in ["--rounds 20", "--rounds 20 --seed 7"] {
        stress(flags, 0).says("18 generated, 2 at the bounds").never_says("but");
    }
    sandbox.write("kits/17144/generator.rs", "fn main() { print!(\"6 6 1\\n{0}{0}{1}{1}{0}{0}\", \"0 0 0 0 0 0\\n\", \"-1 0 0 0 0 0\\n\") }");
    stress("--rounds 20", 0).says("2 at the bounds");
}

#[test]
fn a_failure_leads_with_the_smallest_case_and_a_pass_says_that_only_cases_ran() {
    let sandbox = Sandbox::new();
    sandbox.write_case("kits/1000/a-large", "1 1 1", "1");
    sandbox.write_case("kits/1000/b-small", "9", "1");
    sandbox.write_case("kits/1000/c-smallest", "1", "1");
    sandbox.install("small", "prints-0");
    let test = sandbox.harness("test 1000 prints-0.exe").exits(1);
    assert!(test.stdout.starts_with("WA  kits/1000/c-smallest"), "{}", test.stdout);
    sandbox.install("small", "kits/1000/generator+seeds");
    sandbox.harness("stress 1000 prints-0.exe").exits(1).says("on kits/1000/c-smallest");
    sandbox.install("small", "prints-1");
    sandbox.harness("test 1000 prints-1.exe").exits(0).says("only the stored cases ran");
}

#[test]
fn a_public_kit_adds_only_its_stored_inputs() {
    let sandbox = with_kit(Sandbox::new(), "public/17144", "generator+broken validator+broken");
    sandbox.write("17144.rs", reference("17144"));
    let room = |dust| {
        format!("6 6 1\n{dust} 0 0 0 0 0\n{0}{1}{1}{0}{0}", "0 0 0 0 0 0\n", "-1 0 0 0 0 0\n")
    };
    sandbox.write_case("public/17144/sample_1", room(1), "1");
    sandbox.write("public/17144/testcase_1.txt", room(2));
    let mut stress = sandbox.harness("stress 17144.rs --rounds 5");
    stress.env("BOJ_KITS", "public").exits(0).says("1 fixed, 4 generated");
    sandbox.harness("test 17144.rs --case sample_1").env("BOJ_KITS", "public").exits(0);
}

#[test]
fn the_rules_are_printed_without_the_solution() {
    let sandbox = Sandbox::new();
    let rules = |problem| sandbox.harness(&format!("trace {problem} --rules"));
    rules("17144").exits(0).says("gives a fifth of its dust").never_says("//!").never_says("fn ");
    rules("14891").exits(0).says("Tooth 2 touches tooth 6");
    rules("1000").exits(2).says("only the rules of Samsung's problems");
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
    let cases = fs::read_dir(&kit)
        .unwrap()
        .flatten()
        .filter(|file| file.path().extension().unwrap() == "in")
        .count();
    test("").says(&format!(" {cases}/{cases} "));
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
#[ignore = "slow"]
fn the_inputs_that_run_longest_do_so() {
    for (number, answer) in
        [("16234", "1274"), ("16236", "209"), ("17142", "1265"), ("3190", "10000")]
    {
        let kit = root().join("harness/kits").join(number);
        let mut rustc = Command::new("rustc");
        let sandbox = Sandbox::new();
        let generator = sandbox.path("generator.exe");
        rustc
            .args(["--edition", "2021", "-O", "-o"])
            .args([&generator, &kit.join("generator.rs")])
            .exits(0);
        let input = Command::new(generator).arg("20").exits(0).stdout;
        let reply =
            harness(&["run", "1", kit.join("correct.rs").to_str().unwrap()]).given(input, 0);
        assert_eq!(reply.stdout.trim(), answer);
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
    sandbox.write("kits/1000/validator.cpp", "#include \"testlib.h\"\nint main() {}");
    let stress = || sandbox.harness("stress 1000 prints-0.exe");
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

#[test]
fn a_small_built_in_case_is_shown_under_its_name() {
    let sandbox = Sandbox::new();
    sandbox.install("small", "prints-0");
    sandbox.harness("stress 15684 prints-0.exe").exits(1).says("WA  on one-rung-is-enough ");
}
