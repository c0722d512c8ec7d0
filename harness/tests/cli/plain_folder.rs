//! A folder of solved problems, as people keep it.

use crate::kits::with_kit;
use crate::support::{doubles, Expect, Sandbox};

/// The public kits lie beside the folder `solved`. Those of 1001 and 1002 have a case.
fn beside_a_clone() -> Sandbox {
    let sandbox =
        with_kit(Sandbox::new(), "testcase-ac/testcase/boj/1001", "generator+seeds correct+double");
    for number in [1001, 1002] {
        sandbox.write_case(&format!("testcase-ac/testcase/boj/{number}/sample_1"), "1", "2");
    }
    sandbox.write("testcase-ac/testcase/boj/1001/metadata.yaml", "title: 두 배");
    sandbox.write("testcase-ac/testcase/boj/1002/wrong_1002.rs", "");
    sandbox.write("solved/1001.rs", doubles(""));
    sandbox
}

#[test]
fn a_clone_above_is_found_and_the_variable_wins() {
    let sandbox = beside_a_clone();
    let stress = || {
        let mut stress = sandbox.harness("stress 1001 --rounds 3");
        stress.current_dir(sandbox.path("solved"));
        stress
    };
    let pass = stress().exits(0).says("두 배").says("3 generated").says("copy 1001.rs");
    pass.never_says("taking").never_says("kit:");
    stress().env("BOJ_KITS", ".").exits(2).never_says("git clone");
}

#[test]
fn with_no_clone_the_next_step_is_to_make_one() {
    let sandbox = Sandbox::new();
    sandbox.write("1001.rs", doubles(""));
    sandbox.harness("stress 1001.rs").exits(2).says("next: git clone");
}

#[test]
fn a_command_can_be_pasted_where_baekjoonhub_put_its_narrow_spaces() {
    let sandbox = beside_a_clone();
    sandbox.write("1002.\u{2005}둘/둘.rs", doubles("let n = n + 1;"));
    let failure = sandbox.harness("test 1002").exits(1).never_says("u{2005}");
    sandbox.shell(failure.after("rerun: ")).exits(1).says("WA");
}

#[test]
fn each_program_of_a_folder_gets_a_line() {
    let sandbox = beside_a_clone();
    sandbox.write("solved/boj/1002. 2048/2048.rs", doubles("let n = n + 1;"));
    for unjudged in [
        "solved/1003.rs",
        "solved/notes.rs",
        "solved/a/b.rs",
        "kits/1009/slow_1009.rs",
        "solved/generator_1002.rs",
    ] {
        sandbox.write(unjudged, doubles(""));
    }
    for line in ["test", "test .", "test solved"] {
        let reply = sandbox.harness(line).exits(1).says("1 without cases, 2 not run");
        let lines = Vec::from_iter(reply.stdout.lines().filter(|line| line.starts_with("100")));
        let expected = [
            ("1001     AC", "1001.rs"),
            ("1002     1 WA", "2048.rs"),
            ("1003     skipped", "1003.rs"),
        ];
        assert_eq!(lines.len(), 3, "{lines:?}");
        for (line, (start, end)) in lines.into_iter().zip(expected) {
            assert!(line.starts_with(start) && line.ends_with(end), "{line}");
        }
    }
    sandbox.harness("test solved/1001.rs solved/1003.rs").exits(0).says("skipped: no cases");
    sandbox.install("small", "kits/1002/generator+seeds");
    sandbox.harness("stress solved --rounds 3").exits(1).says("4 inputs passed").says("WA");
    sandbox.harness("test solved --cases solved").exits(2).says("is for one problem");
    sandbox.harness("test solved/a").exits(2).says("no program was judged");
}

#[test]
fn one_programs_fault_does_not_stop_the_others() {
    let sandbox = beside_a_clone();
    sandbox
        .write("solved/old/1001.rs", [doubles("").as_bytes(), b"const \xb0\xa1: u8 = 0;"].concat());
    sandbox.harness("test").exits(2).says("not judged").says("UTF-8").says("AC");
}

#[test]
fn a_number_stands_for_its_one_program() {
    let sandbox = beside_a_clone();
    sandbox.harness("test 1001").exits(0).says("AC");
    sandbox.harness("test 1002").exits(2).says("no program for 1002");
    sandbox.write("solved/BOJ_1001.py", "input()");
    sandbox.harness("stress 1001").exits(2).says("solved/1001.rs").says("solved/BOJ_1001.py");
}

#[test]
fn list_shows_samsungs_problems_first_and_stores_nothing() {
    let sandbox = beside_a_clone();
    sandbox.write("solved/17144.py", "input()");
    let list =
        sandbox.harness("list").exits(0).says("Samsung's 45: 1 with a program").says("톱니바퀴");
    assert!(list.after("17144  미세먼지 안녕!").ends_with("17144.py"));
    assert!(list.after("1001  두 배").ends_with("1001.rs"));
    assert_eq!(list.stdout.lines().count(), 1 + 45 + 5 + 21 + 2);
    assert_eq!(sandbox.cache().join("boj-harness").read_dir().map_or(1, Iterator::count), 1);
}

#[test]
fn input_txt_with_output_txt_is_a_case() {
    let sandbox = Sandbox::new();
    sandbox.install("small", "double");
    for (name, text) in [
        ("input.txt", "1"),
        ("output.txt", "2"),
        ("Sample_input.txt", "2"),
        ("sample_output.txt", "5"),
        ("input2.txt", ""),
    ] {
        sandbox.write(name, text);
    }
    sandbox
        .harness("test double.exe --cases .")
        .exits(1)
        .says("1/2 passed")
        .says("--case Sample_input");
}

#[test]
fn slips_are_named_as_such() {
    let sandbox = Sandbox::with_case("1", "2");
    sandbox.write("17837.cpp", "");
    sandbox.install("small", "double");
    for slip in ["strss", "stres", "sterss", "stresss"] {
        sandbox
            .harness(&format!("{slip} 17837.cpp --rounds 3"))
            .exits(2)
            .says("Did you mean `stress`?");
    }
    sandbox.harness("stress 17837.ccp").exits(2).says("17837.ccp: no such file");
    let refusal =
        sandbox.harness("stress double.exe --cases cases").exits(2).never_says("--cases DIR");
    sandbox
        .shell(refusal.stderr.split_once("next: ").unwrap().1.trim())
        .exits(0)
        .says("1/1 passed");
}

#[test]
fn a_name_is_pointed_out_only_where_it_could_be_read_another_way() {
    let sandbox = beside_a_clone();
    sandbox.write("top1001.rs", doubles("let n = n + 1;"));
    let failure =
        sandbox.harness("test top1001.rs").exits(1).says("taking top1001.rs for problem 1001");
    failure.says("WA  sample_1\n").says("kit: ");
}

#[test]
fn the_flags_that_a_user_needs_come_first() {
    let help = Sandbox::new().harness("stress --help").exits(0).stdout;
    let (main, others) = help.split_once("Flags:").unwrap().1.split_once("Seldom needed:").unwrap();
    assert!(main.contains("--language") && main.trim().lines().count() <= 6, "{main}");
    assert!(others.contains("--rustc") && !others.contains("--language"), "{others}");
}

#[test]
#[ignore = "needs Java"]
fn java_is_judged_and_copied_as_it_would_be_submitted() {
    let sandbox = Sandbox::with_case("", "BOJ_1001_두배");
    let source = |name: &str, package: &str, more: &str| {
        format!("{package}\npublic class {name} {{ // BOJ_1001_두배
            public static void main(String[] a) {{ new {name}(); System.out.print(\"BOJ_1001_두배\"); {more} }} }}")
    };
    let file = source("BOJ_1001_두배", "package boj.gold;", "");
    sandbox.judge("BOJ_1001_두배.java", &file, "").exits(0).never_says("unlike");
    let copy = sandbox.harness("copy BOJ_1001_두배.java --cases cases --stdout").exits(0);
    let copy = copy.says("no package and a Main that calls BOJ_1001_두배");
    assert_eq!(sandbox.read("BOJ_1001_두배.java"), file);
    sandbox.judge("Main.java", &copy.stdout, "").exits(0);
    sandbox
        .judge("A.java", &source("A", "package a;", "int b = 1 / 0;"), "")
        .exits(1)
        .says("(A.java:3)");
}

#[test]
fn in_a_folder_another_judges_number_is_not_taken() {
    let sandbox = Sandbox::new();
    sandbox.write_case("kits/1949/1", "1", "2");
    for name in ["swea_1949.rs", "codetree/1949/main.rs", "Programmers/1949.rs"] {
        sandbox.write(name, doubles(""));
    }
    sandbox.harness("test .").exits(2).never_says("AC");
}
