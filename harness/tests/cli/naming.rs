//! A file is run if the user named it, or if its path names a problem and its text reads stdin.

use crate::support::{doubles, Expect, Sandbox};

fn with_cases() -> Sandbox {
    let sandbox = Sandbox::new();
    for number in [1000, 1001, 2024] {
        sandbox.write_case(&format!("kits/{number}/one"), "1", "2");
    }
    sandbox
}

#[test]
fn plain_harness_runs_nothing_outside_a_workspace() {
    let sandbox = with_cases();
    sandbox.write("1000.rs", doubles(""));
    sandbox.harness("").exits(2).says("Usage:").says("nothing was run").never_says("AC");
}

#[test]
fn a_guess_is_counted_and_runs_only_when_it_is_named() {
    let sandbox = with_cases();
    for guess in ["Downloads/cleanup_2024.rs", "2024_report/export.rs", "1001/PGS_캐시.rs"] {
        sandbox.write(guess, doubles("let n = n + 1;"));
    }
    sandbox.write("11월/1113/BOJ_1001_두배.rs", doubles(""));
    sandbox.write("백준/checkerboard_1000.rs", doubles(""));
    sandbox.write("백준/1002.rs", doubles(""));
    let reply = sandbox.harness("test .").exits(0).never_says("WA");
    let totals = reply.stdout.lines().last().unwrap();
    assert!(totals.starts_with("2 passed, 0 failed, 1 without cases, 3 not run"), "{totals}");
    sandbox.shell(reply.after("name it: ")).exits(1).says("WA");
    sandbox.harness("test Downloads/cleanup_2024.rs").exits(1).says("for problem 2024");
}

#[test]
fn a_number_that_the_user_gave_is_enough_and_must_have_a_program() {
    let sandbox = with_cases();
    sandbox.write("programmers-study/1000.rs", doubles(""));
    sandbox.harness("test .").exits(2).says("1 not run");
    sandbox.harness("test 1000").exits(0).says("AC");
    sandbox.harness("test 1000 10950 .").exits(2).says("AC").says("no program for 10950");
    sandbox.write("1000.rs", doubles("let n = n + 1;"));
    sandbox.harness("test 1000").exits(1);
    sandbox.write("1001.rs", doubles(""));
    sandbox.harness("test 1001 .").exits(0).says("1 passed, 0 failed");
}

#[test]
fn a_command_in_an_error_can_be_pasted() {
    let sandbox = with_cases();
    sandbox.write("(a)\u{2005}1000-1001.rs", doubles(""));
    let refusal = sandbox.harness("test").arg("(a)\u{2005}1000-1001.rs").exits(2);
    sandbox.shell(refusal.stderr.lines().last().unwrap().trim()).exits(0).says("AC");
}

#[test]
fn a_language_goes_only_to_the_files_that_it_fits() {
    let sandbox = with_cases();
    sandbox.write("1000.rs", doubles(""));
    sandbox.harness("test . --language pypy").exits(0).says("AC");
}

#[test]
#[cfg(unix)]
fn a_link_is_pointed_out_and_a_pipe_is_no_program() {
    let sandbox = with_cases();
    sandbox.write("real/1001.rs", doubles(""));
    sandbox.shell("ln -s real link && mkfifo 1000.rs").exits(0);
    sandbox.harness("test .").exits(0).says("link is a link to a folder").says("1 passed");
    for command in ["test", "copy --stdout"] {
        sandbox.harness(&format!("{command} 1000.rs")).exits(2).says("not a regular file");
    }
}

#[test]
fn an_empty_folder_does_not_hide_the_clone_above_it() {
    let sandbox = Sandbox::new();
    sandbox.write_case("testcase-ac/1000/one", "1", "2");
    sandbox.write("solved/testcase-ac/.git/HEAD", "");
    sandbox.write("solved/1000.rs", doubles(""));
    sandbox.harness("test 1000").current_dir(sandbox.path("solved")).exits(0).says("AC");
}

#[test]
#[ignore = "needs Java and PyPy"]
fn a_helper_is_no_program_and_a_folder_may_choose_pypy() {
    let sandbox = with_cases();
    let main = "public class Main { public static void main(String[] a) { System.out.print(System.in == null ? 1 : 2); } }";
    sandbox.write("boj/1000/Main.java", main);
    sandbox.write("boj/1000/TestHelper.java", "no Java");
    sandbox.write("PyPy3/백준/1001. 둘/a.py", "import __pypy__\nprint(2 * int(input()))");
    sandbox.harness("test .").exits(0).says("2 passed").says("1 not run");
    sandbox.harness("test 1000").exits(0);
}

#[test]
fn a_case_may_be_called_correct() {
    let sandbox = Sandbox::new();
    sandbox.write_case("kits/1000/correct", "1", "3");
    sandbox.write("1000.rs", doubles(""));
    sandbox.harness("test 1000.rs").exits(1).says("WA");
    sandbox.harness("run 1000.rs").given("5", 0).says("10").never_says("correct.out");
}

#[test]
fn a_file_that_is_found_runs_only_if_it_reads_stdin() {
    let sandbox = with_cases();
    for (file, text) in [
        ("백준/1000. A+B/plot.py", "def parse_input(path): return open(path)"),
        ("lib/deliveryService.js", "module.exports = {}"),
        ("boj/1001.cpp", "int medicine; int main() {}"),
        ("메이즈러너.rs", "fn main() {}"),
        // These read stdin, but their paths name no problem plainly.
        ("delivery-service/reset.py", "input('sure?')"),
        ("pubg_battleground_stats.py", "input()"),
        ("hide_and_seek_3.py", "input()"),
        ("turbojpeg/test_1920.py", "input()"),
    ] {
        sandbox.write(file, text);
    }
    sandbox.harness("test .").exits(2).says("0 passed, 0 failed, 0 without cases, 8 not run");
    sandbox.harness("test 1001").exits(2).says("no program for 1001");
    sandbox.harness("list").exits(0).says("left out 8 files");
    sandbox.harness("test 메이즈러너.rs").exits(1).says("WA");

    let workspace = Sandbox::workspace();
    workspace.write("boj-14891/scripts/plot.py", "print(1)");
    workspace.harness("test boj-14891/scripts").exits(2).says("1 not run");
}

#[test]
fn a_problem_with_no_input_needs_no_reading() {
    let sandbox = Sandbox::new();
    sandbox.write("백준/4673. 셀프 넘버/a.rs", "fn main() { print!(\"1\") }");
    sandbox.write_case("kits/4673/sample-1", "", "1");
    sandbox.harness("test .").exits(0).says("1 passed");
    std::fs::remove_dir_all(sandbox.path("kits")).unwrap();
    sandbox.write("testcase-ac/4673/metadata.yaml", "outputOnly: true");
    sandbox.write("testcase-ac/4673/correct.rs", "fn main() { print!(\"1\") }");
    sandbox.harness("stress .").exits(0).says("1 passed");
}

#[test]
fn a_file_that_is_named_is_always_judged_or_said_to_name_no_problem() {
    let sandbox = with_cases();
    for file in ["삼성SW_1000.rs", "1000_구름이동.rs", "sw0412/1000.rs", "swea/1000.rs", "mine.rs"]
    {
        sandbox.write(file, doubles(""));
    }
    sandbox
        .harness("test 삼성SW_1000.rs 1000_구름이동.rs sw0412/1000.rs")
        .exits(0)
        .says("3 passed");
    sandbox.harness("test swea/1000.rs").exits(0).says("for problem 1000");
    sandbox
        .harness("test mine.rs sw0412/1000.rs")
        .exits(2)
        .says("mine.rs names no problem")
        .says("1 passed");
    sandbox.write("a1234b5678/sum.rs", doubles(""));
    sandbox.harness("test --source a1234b5678/sum.rs --cases kits/1000").exits(0).says("AC");
}

#[test]
fn a_title_names_a_problem_and_half_a_title_gets_a_question() {
    let sandbox = Sandbox::new();
    for file in ["14891_톱니바퀴.rs", "아기 상어.rs", "메두사.rs"] {
        sandbox.write(file, doubles(""));
    }
    let list = sandbox.harness("list").exits(0).says("14891_톱니바퀴.rs");
    assert!(list.after("16236").ends_with("아기 상어.rs"));
    sandbox.harness("test").args(["아기 상어", "메두사.rs"]).exits(1).says("16236");
    for command in ["test", "stress", "trace"] {
        sandbox
            .harness(&format!("{command} 메두사.rs"))
            .exits(2)
            .says("Did you mean 메두사와 전사들?");
    }
    sandbox
        .harness("trace 루돌프")
        .exits(2)
        .says("Did you mean 루돌프의 반란?")
        .never_says("testlib");
}

#[test]
fn list_and_test_show_the_same_title() {
    let sandbox = Sandbox::new();
    sandbox.write("kits/17144/metadata.yaml", "title: 내 먼지");
    sandbox.write("17144.rs", doubles(""));
    sandbox.harness("list").exits(0).says("내 먼지");
    sandbox.harness("stress 17144.rs").exits(1).says("내 먼지");
}
