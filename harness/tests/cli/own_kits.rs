//! Many problems in one plain folder: each keeps its own examples, parts, limits and failures.

use crate::kits::with_kit;
use crate::support::{doubles, Expect, Reply, Sandbox};
use std::fs;

const PAGE: &str = "1234번\n두 배\n시간 제한\t메모리 제한\n1 초 (추가 시간 없음)\t4 MB (하단 참고)\n\
    예제 입력 1\n4\n예제 출력 1\n8\n메모리 제한\n- Java 8: 9 MB\n- Rust 2021: 77 MB\n시간 제한\nRust 2021: 3 초";

#[track_caller]
fn call(sandbox: &Sandbox, line: &str, status: i32) -> Reply {
    sandbox.harness(line).env("BOJ_KITS", "public").exits(status)
}

fn folder(public_parts: &str) -> Sandbox {
    let sandbox = with_kit(Sandbox::new(), "public/1234", public_parts);
    sandbox.write("page.txt", PAGE);
    for program in ["double", "double-but-7", "prints-1", "broken"] {
        sandbox.install("small", program);
    }
    sandbox
}

#[test]
fn a_page_and_a_found_reference_complete_a_public_kit() {
    let sandbox = folder("generator+seeds");
    sandbox.write("public/1234/metadata.yaml", "title: old\ntimeLimitMs: 9000");
    call(&sandbox, "add page.txt", 0).says("kits/1234/metadata.yaml");
    call(&sandbox, "add 1234 page.txt", 0).never_says("stored");
    sandbox.write("1234.rs", doubles("if n == 7 { return }"));
    let unchecked = call(&sandbox, "stress 1234.rs --rounds 9", 0)
        .says("두 배")
        .says("of 3 s")
        .says("of 77 MiB");
    assert!(unchecked.never_says("over ").stdout.ends_with("add 1234 --reference FILE\n"));

    call(&sandbox, "add 1234 --reference prints-1.exe", 2)
        .says("is wrong on kits/1234/sample-1.in");
    call(&sandbox, "add 1234 --reference double.exe", 0);
    call(&sandbox, "add 1234 --reference double.exe", 0).says("unchanged");
    assert_eq!(sandbox.list("public/1234").len(), 2);
}

#[test]
fn parts_are_tried_stored_and_never_overwritten() {
    let sandbox = folder("generator+seeds correct+prints-1");
    call(&sandbox, "add 1234 page.txt", 0);
    for part in ["validator", "generator", "checker"] {
        call(&sandbox, &format!("add 1234 --{part} broken.exe"), 2).says("nothing was stored");
    }
    sandbox.write("found.rs", doubles(""));
    sandbox.write("legal.rs", "fn main() {}");
    call(&sandbox, "add 1234 --reference found.rs --validator legal.rs", 0)
        .says("tried on 1 case and 30 inputs");
    call(&sandbox, "add 1234 --reference legal.rs", 2).says("delete it first");
    call(&sandbox, "stress 1234 double-but-7.exe --save seven", 1);
    assert_eq!(sandbox.read("kits/1234/seven.out"), "14\n");
    let run = sandbox.harness("run 1234 double-but-7.exe").given("7", 0).says("expected:\n  14");
    assert_eq!(run.stdout, "0\n");
    sandbox.write("own", "5");
    call(&sandbox, "add 1234 --input own --name own", 0).says("kits/1234/own.in");
    call(&sandbox, "add 20056 --input own --name x --reference missing.c", 2).says("missing.c");
}

#[test]
fn a_missing_part_is_named_with_the_command_that_adds_it() {
    let sandbox = folder("correct+double");
    call(&sandbox, "stress 1234 double.exe", 2)
        .says("add 1234 --validator FILE")
        .never_says("clone");
    call(&sandbox, "test 1234 double.exe", 2).says("add 1234 page.txt");
    sandbox.harness("stress 1234 double.exe").exits(2).says("git clone");
}

#[test]
#[ignore = "slow"]
fn the_kit_here_serves_no_other_problem() {
    let sandbox = with_kit(
        folder("generator+seeds correct+double"),
        "kit",
        "generator+seeds correct+prints-1",
    );
    call(&sandbox, "stress 1234 double.exe --rounds 3", 0).says("AC");
    call(&sandbox, "stress double.exe", 1).says("kit: kit");
    sandbox.write("a.rs", "");
    for command in ["stress", "copy --stdout", "test"] {
        call(&sandbox, &format!("{command} 1000 a.rs"), 2)
            .says("move it to kits/1000, or pass --kit");
    }
    let sandbox = with_kit(sandbox, "1000/kit", "generator+seeds correct+prints-1");
    sandbox.harness("stress 1000 ../double.exe").current_dir(sandbox.path("1000")).exits(1);
}

#[test]
#[ignore = "slow"]
fn a_failure_outlives_a_new_name_a_crashing_kit_and_a_full_cache() {
    let sandbox = folder("generator+seeds correct+double");
    call(&sandbox, "stress 1234 double-but-7.exe", 1);
    sandbox.install("small", "moved/double-but-7");
    let still_fails = || call(&sandbox, "test 1234 moved/double-but-7.exe", 1).says("remembered");
    still_fails();
    for (part, message) in [("validator", "set aside"), ("correct", "failed on a remembered input")]
    {
        sandbox.write(&format!("kits/1234/{part}.rs"), "fn main() { None.unwrap() }");
        call(&sandbox, "test 1234 double-but-7.exe", 2).says(message);
        fs::remove_dir_all(sandbox.path("kits")).unwrap();
        still_fails();
    }
    let huge = sandbox.cache().join("boj-harness/builds/0/huge");
    fs::create_dir_all(huge.parent().unwrap()).unwrap();
    fs::File::create(&huge).unwrap().set_len(500 << 20).unwrap();
    call(&sandbox, "stress 20056 prints-1.exe", 1);
    assert!(!huge.exists());
    still_fails();
}

#[test]
fn with_no_number_another_problems_kit_gets_no_old_failure() {
    let sandbox = Sandbox::new();
    let stress = |generator: &str, reference: &str, program: &str, status| {
        sandbox.write("gen.rs", format!("fn main() {{ println!({generator:?}) }}"));
        sandbox.write("ref.rs", reference);
        sandbox.write("main.rs", program);
        sandbox
            .harness("stress main.rs --generator gen.rs --reference ref.rs --rounds 1")
            .exits(status)
    };
    stress("word", "fn main() { print!(\"1\") }", "fn main() {}", 1);
    stress("word", "fn main() { print!(\"2\") }", "fn main() {}", 1).says("remembered");
    stress("4", &doubles(""), &doubles(""), 0);
}

#[test]
#[ignore = "needs a JDK and Python"]
fn limits_that_the_judge_does_not_have_blame_no_program() {
    let sandbox = folder("correct+double");
    sandbox.write("public/1234/metadata.yaml", "timeLimitMs: 1\nmemoryLimitMb: 4");
    sandbox.write_case("public/1234/sample_1", "4", "8");
    sandbox.write(
        "Main.java",
        "class Main { public static void main(String[] a) { System.out.print(8); } }",
    );
    call(&sandbox, "test 1234 Main.java", 0).says("memory was not judged").says("extra time");
    sandbox.write("page.txt", PAGE.replace("Java 8: 9", "Java 11: 448"));
    call(&sandbox, "add 1234 page.txt", 0);
    call(&sandbox, "test 1234 Main.java", 0).says("of 1 s").says("of 448 MiB").never_says("add");
    sandbox.write("a.py", "def f(): f()\nf()");
    call(&sandbox, "test 1234 a.py", 1).says("setrecursionlimit");
}

#[test]
#[cfg(unix)]
#[ignore = "needs gcc"]
fn unix_a_time_near_the_limit_is_no_verdict_unless_the_limit_is_exact() {
    let sandbox = folder("generator+seeds correct+double");
    sandbox.write("public/1234/metadata.yaml", "timeLimitMs: 200");
    let burns = |milliseconds: u32, flags: &str, status| {
        let source = format!("#include <stdio.h>\n#include <time.h>\nint main() {{ while (clock() < {milliseconds}000); puts(\"2\"); }}");
        sandbox.write("a.c", source);
        call(&sandbox, &format!("copy 1234 a.c --stdout --rounds 1 --forget {flags}"), status)
    };
    for milliseconds in [150, 260] {
        let report = burns(milliseconds, "", 0).never_says("AC").says("failures/").stderr;
        assert!(report.lines().next().unwrap().contains("near the limit"), "{report}");
    }
    burns(450, "", 1).says("TLE");
    burns(260, "--time-limit 0.2", 1).says("TLE");
    sandbox.write_case("kits/1234/1", "1", "2");
    burns(260, "", 1).says("TLE");
}

#[test]
fn a_crate_gets_the_limits_per_language_in_its_header() {
    let sandbox = Sandbox::workspace();
    sandbox.harness("new 1234").exits(0);
    sandbox.harness("add 1234").given(PAGE, 0).says("//! Limits rust: 3 s, 77 MB");
    let old = "//! The time limit was given to `harness new`.\n//! Limits apply: see the page\n";
    sandbox.write("boj-1234/src/main.rs", old.to_owned() + &sandbox.read("boj-1234/src/main.rs"));
    sandbox.harness("test 1234").exits(1).says("of 3 s").says("of 77 MiB");
}

#[test]
fn a_file_left_behind_gets_a_warning_and_notepads_names_are_cases() {
    let sandbox = Sandbox::new();
    sandbox.write("cases/1.in.txt", "4");
    sandbox.write("cases/1.OUT.TXT", "8");
    sandbox.install("small", "leaves-a-file");
    sandbox
        .harness("test leaves-a-file.exe --cases cases --case 1")
        .exits(0)
        .says("left a file behind");
}
