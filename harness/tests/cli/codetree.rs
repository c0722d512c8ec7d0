//! Problems that have a name and no number.

use crate::support::{doubles, root, Expect, Sandbox};
use std::fs;

/// The shipped reference of 메이즈 러너, with one change.
fn maze_runner(from: &str, to: &str) -> String {
    let reference = fs::read_to_string(root().join("harness/kits/maze-runner/correct.rs")).unwrap();
    assert!(reference.contains(from));
    reference.replace(from, to)
}

#[test]
fn a_title_is_enough_to_find_a_mistake_with_no_clone() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "코드트리_메이즈러너(0326).rs",
        maze_runner("saturating_sub(1)", "saturating_sub(0)"),
    );
    let failure =
        sandbox.harness("stress .").exits(1).says("maze-runner  WA").never_says("git clone");
    sandbox.shell(failure.after("next: ")).exits(1).says("your answer is wrong");
    sandbox.harness("test").arg("메이즈 러너").exits(1).says("WA");
    let list =
        sandbox.harness("list").exits(0).says("Samsung's of 2023, on Codetree: 1 with a program");
    assert!(list.after("메이즈 러너").ends_with("(0326).rs"));
}

#[test]
fn a_validator_refuses_what_the_rules_do_not_allow_and_says_why() {
    let sandbox = Sandbox::new();
    let maze = |rest: &str| format!("4 1 1\n0 9 0 0\n{}{rest}", "0 0 0 0\n".repeat(3));
    for (rest, cause) in [
        ("1 2\n4 4\n", "in a wall"),
        ("4 4\n4 4\n", "starts on the exit"),
        ("1 1\n5 4\n", "line 7: the row is \"5\", but must be from 1 to 4"),
        ("1 1\n", "ends too early"),
        ("1 1\n4 4\n4 4\n", "goes on after"),
    ] {
        sandbox.harness("trace maze-runner").given(maze(rest), 2).says(cause);
    }
    let as_saved = format!("\u{feff}{}", maze("\n1\t1 \n2 \u{a0}1\n\n").replace('\n', "\r\n"));
    sandbox.harness("trace maze-runner").given(as_saved, 0).says("answer\n1\n2 1\n");
}

#[test]
fn copy_names_codetree_and_no_language() {
    let sandbox = Sandbox::new();
    sandbox.write("241011/메이즈 러너/a.rs", maze_runner("", ""));
    let mut copy = sandbox.harness("copy --stdout --rounds 60");
    let report = copy.arg("241011/메이즈 러너/a.rs").exits(0).says("submit it on Codetree");
    report.never_says("our own").never_says("acmicpc").never_says("language");
}

#[test]
fn a_users_own_kit_may_have_a_slug_and_is_charged_no_calls() {
    let sandbox = Sandbox::new();
    sandbox.write_case("kits/two-times/one", "1", "2");
    sandbox.write("kits/two-times/metadata.yaml", "title: 두 배\ntimeLimitMs: 1000");
    let flushes = "for _ in 0..50_000 { eprint!(\" \") }";
    sandbox.write("두배.rs", doubles(flushes));
    sandbox.write_case("kits/old/one", "1", "3");
    sandbox.write("cleanup_old.rs", "");
    sandbox.harness("test .").exits(0).says("two-times  AC").says("1 not run");
    #[cfg(target_os = "linux")]
    sandbox.harness("test 7 두배.rs --kit kits/two-times").exits(1).says("unbuffered writes");
}

#[test]
fn a_users_glacier_is_run_with_no_flag() {
    let sandbox = Sandbox::workspace();
    let solution = sandbox.read("boj-21610-firestorm/src/main.rs");
    for name in ["회전하는빙하.rs", "rotating-glacier.rs"] {
        sandbox.write(name, &solution);
        sandbox.harness(&format!("stress {name}")).exits(1).says("glacier  WA");
    }
}

#[test]
fn an_edit_of_a_module_rebuilds_the_part_that_uses_it() {
    let sandbox = Sandbox::new();
    sandbox.install("small", "double");
    sandbox.write(
        "kits/7/correct.rs",
        "#[path = \"../a.rs\"]\nmod a;\nfn main() { print!(\"{}\", a::A) }",
    );
    for answer in ["2", "3"] {
        sandbox.write("kits/a.rs", format!("pub const A: u8 = {answer};"));
        let mut run = sandbox.harness("run 7 --source double.exe");
        run.given("1", 0).says(&format!(":\n  {answer}\n"));
    }
}

#[test]
fn codetree_refuses_a_space_in_place_of_a_newline() {
    let sandbox = Sandbox::new();
    sandbox.write("메이즈러너.rs", maze_runner("{moves}\\n", "{moves} "));
    sandbox.harness("test 메이즈러너.rs").exits(1).says("PE").never_says("WA");
}
