//! Kits: where they are found, what each part does, and whose fault a failure is.

use crate::support::{Expect, Sandbox};
use std::process::Command;

/// Each part is a role, a plus sign and the name of one of the `small` programs.
pub fn with_kit(sandbox: Sandbox, folder: &str, parts: &str) -> Sandbox {
    for part in parts.split(' ') {
        sandbox.install("small", &format!("{folder}/{part}"));
    }
    sandbox
}

pub fn kit(parts: &str) -> Sandbox {
    with_kit(Sandbox::new(), "kit", parts)
}

pub fn stress(sandbox: &Sandbox, program: &str, flags: &str) -> Command {
    sandbox.install("small", program);
    sandbox.harness(&format!("stress --kit kit --source {program}.exe {flags}"))
}

#[test]
#[ignore = "slow"]
fn a_public_kit_gives_the_title_and_limits_in_or_outside_a_workspace() {
    for sandbox in [Sandbox::new(), Sandbox::workspace()] {
        let sandbox = with_kit(sandbox, "kits/77", "Generator+seeds correct+double");
        sandbox.write(
            "kits/77/metadata.yaml",
            "\u{feff}title: \"두 배: 2\"\r\ntimeLimitMs: 500\r\nmemoryLimitMb: 64",
        );
        sandbox.write_case("kits/77/sample_1", "4", "8");
        sandbox.install("small", "double-but-7");
        let call = |line: &str, status| sandbox.harness(line).env("BOJ_KITS", "kits").exits(status);
        call("stress 77 --source double-but-7.exe", 1)
            .says("두 배: 2")
            .says("seed 7 of the generator");
        call("test 77 --source double-but-7.exe --forget", 0).says("of 0.5 s").says("of 64 MiB");
        call("stress 78 --source double-but-7.exe", 2).says("add 78 --validator FILE");
    }
}

#[test]
fn a_crates_kit_comes_before_the_model_and_the_model_before_a_public_kit() {
    let sandbox = with_kit(Sandbox::workspace(), "kits/14891", "generator+broken");
    let sandbox = with_kit(sandbox, "kits/1000", "validator+broken");
    let sandbox = with_kit(sandbox, "boj-1000/kit", "generator+seeds validator+natural");
    let header = "//! Title: T\n//! Judge: 1000\n//! Limits: 1 s, 9 MB";
    sandbox.write("boj-1000/src/main.rs", format!("{header}\nfn main() {{}}"));
    let reply = sandbox.harness("stress --rounds 3").env("BOJ_KITS", "kits").exits(0);
    assert_eq!(reply.says("no answer was checked").stdout.matches("3 inputs passed").count(), 5);

    sandbox.write("boj-20056/kit/testcase.txt", "3 0 1");
    sandbox.harness("stress 20056").exits(2).says("testcase.txt: line 1: N is 3");
}

#[test]
fn fixed_inputs_come_first_and_generators_take_turns() {
    let sandbox = kit(
        "singlegen+prints-1 generator+countdown generator+seeds correct+double validator+natural",
    );
    sandbox.write("kit/testcase_1.txt", "\u{feff}3 \r\n\r\n");
    sandbox.write("kit/a.in", "3");
    stress(&sandbox, "double-but-7", "--rounds 20").exits(0).says("3 fixed, 17 generated");
    stress(&sandbox, "double-above-2", "--rounds 20").exits(1).says("on input 4");
    sandbox.write("kit/a.in", "7");
    stress(&sandbox, "double-but-7", "--forget").exits(1).says("on input 1");
}

#[test]
fn an_illegal_input_is_the_kits_fault() {
    let sandbox = kit("generator+seeds correct+double validator+below-5");
    let reply = stress(&sandbox, "double-but-7", "").exits(2).never_says("WA");
    reply.says("refused seed 5 of the generator kit").says("oops");
}

#[test]
fn not_under_wine_the_search_goes_on_for_a_smaller_failure() {
    skip_under_wine!();
    let sandbox = kit("generator+countdown correct+double");
    stress(&sandbox, "prints-1", "--rounds 910 --output found").exits(1).says("with a validator");
    assert_eq!(sandbox.read("found"), "99\n");
}

#[test]
fn a_given_input_is_shrunk_but_never_to_where_the_reference_fails() {
    let sandbox = kit("correct+double-above-2 validator+natural");
    sandbox.write("mine.txt", "987654321");
    stress(&sandbox, "prints-1", "--input mine.txt --output found").exits(1);
    assert_eq!(sandbox.read("found"), "3\n");
    stress(&sandbox, "double", "--input mine.txt").exits(0).says("none at the bounds");
}

#[test]
fn without_a_reference_crashes_are_still_found() {
    let sandbox = kit("generator+seeds validator+natural");
    stress(&sandbox, "double-above-2", "").exits(1).says("RE").never_says("expected");
    stress(&sandbox, "prints-1", "--save one").exits(2).says("needs a reference");
}

#[test]
fn shrinking_ends_on_an_input_that_always_fails_and_leaves_one_that_hangs() {
    let sandbox = kit("correct+double validator+natural");
    sandbox.write("mine.txt", "40");
    for program in ["wrong-once-below-9", "hangs-below-9"] {
        stress(&sandbox, program, &format!("--input mine.txt --forget --output {program}"))
            .exits(1);
        assert!(sandbox.read(program).trim().parse::<u32>().unwrap() >= 9);
    }
}

#[test]
fn a_reference_that_never_prints_is_a_fault() {
    for program in ["silent", "double"] {
        let sandbox = kit("generator+seeds correct+silent");
        stress(&sandbox, program, "--rounds 20").exits(2).says("never printed anything");
    }
}

#[test]
fn a_failure_that_does_not_repeat_is_neither_shrunk_nor_saved() {
    let sandbox =
        with_kit(Sandbox::workspace(), "kit", "generator+seeds correct+prints-1 validator+natural");
    let reply = stress(&sandbox, "right-once", "14891 --save flaky --rounds 1").exits(1);
    reply.says("does not repeat").says("not saved").never_says("shrunk");
    assert!(!sandbox.path("boj-14891/samples").exists());
}

#[test]
fn the_first_reference_that_we_can_run_is_taken() {
    let sandbox = kit("generator+seeds correct_c+double correct_d+prints-0");
    sandbox.write("kit/correct_a.cs", "");
    stress(&sandbox, "double", "--rounds 3").exits(0).never_says("warning");
    sandbox.write("kit/correct_b.rs", "fn main( {");
    stress(&sandbox, "double", "--rounds 3").exits(0).says("correct_b.rs does not compile");
    stress(&sandbox, "double", "--reference kit/correct_b.rs").exits(2).never_says("CE");
}

#[test]
fn a_checker_decides_in_test_stress_and_copy() {
    let sandbox = kit("generator+seeds correct+double checker+checks-parity");
    sandbox.write_case("cases/1", "1", "2");
    let prints = |number: i32| format!("fn main() {{ print!(\"{number}\") }}");
    sandbox.judge("a.rs", &prints(3), "--kit kit").exits(1).says("WA").says("3 against 2");
    sandbox.judge("a.rs", &prints(-2), "--kit kit").exits(1).says("PE");
    sandbox.judge("a.rs", &prints(-4), "--kit kit").exits(2).says("checker").says("exit status 4");
    sandbox.judge("a.rs", &prints(4), "--kit cases").exits(1);
    sandbox
        .harness(
            "copy --source a.rs --cases cases --stdout --kit cases --checker kit/checker+checks-parity.exe",
        )
        .exits(0);
    stress(&sandbox, "prints-0", "--rounds 9").exits(0);
    stress(&sandbox, "prints-1", "--rounds 9").exits(1).says("1 against 2");
}

#[test]
#[ignore = "needs Python"]
fn a_python_checker_that_crashes_is_no_wrong_answer() {
    let sandbox = Sandbox::with_case("", "");
    sandbox.write("checker.py", "assert False");
    let mut call = sandbox.judge("a.py", "", "--checker checker.py");
    call.env("PYTHONOPTIMIZE", "1").exits(2).says("AssertionError");
}

#[test]
#[ignore = "needs g++"]
fn a_kits_program_may_use_headers_and_any_standard() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "boj/1/generator.cpp",
        "#include \"testlib.h\"\nint main() { if consteval {} puts(INPUT); }",
    );
    sandbox.write(
        "boj/1/correct.cpp",
        "#include <cstdio>\nint concept = 1; int main() { puts(\"2\"); }",
    );
    sandbox.install("small", "double");
    let stress = || sandbox.harness("stress --kit boj/1 --source double.exe --rounds 1");
    let header = |input: u32| format!("#include <cstdio>\n#define INPUT \"{input}\"");
    stress().exits(2).says("testlib.h");
    sandbox.write("elsewhere/testlib.h", header(1));
    stress().env("CPLUS_INCLUDE_PATH", "elsewhere").exits(0);
    sandbox.write("boj/1/correct-boost.cpp", "#include <boost/missing.hpp>");
    stress().env("CPLUS_INCLUDE_PATH", "elsewhere").exits(0).says("it needs Boost; the next");
    for (input, status) in [(1, 0), (5, 1)] {
        sandbox.write("third_party/testlib/testlib.h", header(input));
        stress().exits(status);
    }
}

#[test]
fn a_crates_kit_has_cases_for_test_too() {
    let sandbox = Sandbox::workspace();
    let input = "00000000\n".repeat(4) + "1\n1 1\n";
    sandbox.write_case("boj-14891/samples/copied", &input, "0\n");
    sandbox.write_case("boj-14891/kit/copied", &input, "0\n");
    sandbox.write("boj-14891/kit/correct.rs", "This is never built.");
    sandbox.harness("test 14891").exits(0).says("1/1 passed");
    std::fs::remove_file(sandbox.path("boj-14891/kit/correct.rs")).unwrap();
    sandbox.write_case("boj-14891/kit/x", &input, "1\n");
    for command in ["test", "stress"] {
        sandbox.harness(&format!("{command} 14891")).exits(1).says("WA").says("kit/x.in");
    }
}

#[test]
fn your_false_wins_over_a_public_true() {
    let sandbox = Sandbox::new();
    sandbox.write("public/7/metadata.yaml", "isSpecialJudge: true\nnoExtraMemory: true");
    sandbox.write_case("public/7/1", "1", "2");
    sandbox.write("mine.rs", "fn main() {}");
    let test = |status| sandbox.harness("test 7 mine.rs").env("BOJ_KITS", "public").exits(status);
    test(0).says("of 512 MiB");
    sandbox.write("kits/7/metadata.yaml", "isSpecialJudge: false\nnoExtraMemory: false");
    test(1).says("of 528 MiB");
}

#[test]
#[ignore = "needs Python"]
fn a_python_source_cannot_import_from_your_folder_but_a_reference_can() {
    let sandbox = kit("generator+seeds");
    let folder = sandbox.path("lib");
    let imports = format!("import sys, json.tool\nsys.path.append({folder:?})\nimport mine");
    sandbox.write("lib/mine.py", "print(2 * int(input()))");
    sandbox.write("kit/correct.py", &imports);
    sandbox.write("a.py", &imports);
    sandbox.harness("copy a.py --stdout --rounds 3").exits(1).says("No module named 'mine'");
    sandbox.write("a.py", "print(2 * int(input()))");
    sandbox.harness("copy a.py --stdout --rounds 3").exits(0);
    sandbox.write("lib/mine.py", "print(3 * int(input()))");
    sandbox.harness("copy a.py --stdout --rounds 3").exits(1).says("WA");
}
