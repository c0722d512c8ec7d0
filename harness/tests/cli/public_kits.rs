//! A problem whose kit is a public one, from a counterexample to the paste box.

use crate::kits::{kit, with_kit};
use crate::support::{doubles, Expect, Sandbox};
use std::process::Command;

/// A folder with a clone of the public kits, and a source that is wrong on 7.
fn folder() -> Sandbox {
    let parts = "generator+seeds correct+double validator+natural";
    let sandbox = with_kit(Sandbox::new(), "clone/testcase/boj/1912", parts);
    sandbox.write("clone/testcase/boj/1912/metadata.yaml", "title: 두 배\ntimeLimitMs: 1000");
    sandbox.write("mine.rs", doubles("if n == 7 { eprintln!(\"seven\"); return }"));
    sandbox
}

fn call(sandbox: &Sandbox, line: &str) -> Command {
    let mut command = sandbox.harness(line);
    command.env("BOJ_KITS", sandbox.path("clone"));
    command
}

#[test]
fn a_failure_is_remembered_until_it_is_repaired() {
    let sandbox = folder();
    sandbox.write_case("clone/testcase/boj/1912/sample", "1", "2");
    call(&sandbox, "test 1912 mine.rs").exits(0);
    let found = call(&sandbox, "stress 1912 mine.rs").exits(1);
    let mut run = sandbox.shell(found.after("next: "));
    run.env("BOJ_KITS", "clone").exits(1).says("stderr:\nseven").says("WA");

    sandbox.write("mine.rs", sandbox.read("mine.rs") + "// edited");
    call(&sandbox, "stress 1912 mine.rs --seed 50").exits(1).says("on a remembered input");
    call(&sandbox, "test 1912 mine.rs").exits(1).says("WA  remembered").says("1/2 passed");
    assert_eq!(call(&sandbox, "copy 1912 mine.rs --stdout").exits(1).stdout, "");

    call(&sandbox, "test 1912 mine.rs --case sample").exits(0).says("1/1 passed");
    sandbox.write("mine.rs", doubles(""));
    let copy = call(&sandbox, "copy 1912 mine.rs --stdout --rounds 9").exits(0).stderr;
    assert_eq!(copy.matches("11 inputs").count(), 1, "{copy}");
    call(&sandbox, "test 1912 mine.rs --forget").exits(0).says("1/1 passed");
}

#[test]
fn the_number_comes_from_a_name_unless_that_is_ambiguous() {
    let sandbox = folder();
    let stress = |name: &str| {
        sandbox.write(name, doubles(""));
        let mut command = call(&sandbox, "stress --rounds 1");
        command.arg(name);
        command
    };
    for name in ["BOJ_1912.rs", "1912. 두 배/s1.rs", "1000/1912.rs"] {
        stress(name).exits(0).says("두 배").never_says("taking");
    }
    stress("1000-1912.rs").exits(2).says("Give the number");
    stress("plain.rs").exits(2).says("names no problem");
    stress("1913.rs").exits(2).says("add 1913 --validator");
    sandbox.write_case("cases/1", "1", "2");
    for source in ["BOJ_1912.rs", "--source BOJ_1912.rs"] {
        call(&sandbox, &format!("test {source} --cases cases")).exits(0).says("of 1 s");
    }
}

#[test]
fn a_pass_without_a_reference_is_no_ac_but_answer_files_count() {
    let sandbox = kit("generator+seeds");
    sandbox.install("small", "prints-0");
    let stress = || sandbox.harness("stress prints-0.exe --rounds 3");
    stress().exits(0).says("no answer was checked").says("--reference").never_says("AC");
    sandbox.write("mine.rs", "fn main() { panic!() }");
    sandbox.harness("stress mine.rs --rounds 1").exits(1);
    sandbox.write("mine.rs", "fn main() {}");
    sandbox.harness("test mine.rs").exits(0).says("no answer was checked").never_says("AC");
    sandbox.write_case("kit/sample", "0", "0");
    stress().exits(0).says("only 1 answer checked").never_says("AC");
    sandbox.write_case("kit/sample", "1", "2");
    stress().exits(1).says("WA");
}

#[test]
fn every_command_uses_the_kit() {
    let sandbox = folder();
    call(&sandbox, "stress 1912 mine.rs --save seven --cases tests").exits(1);
    assert_eq!(sandbox.read("tests/seven.out"), "14\n");
    let add = |input: &str| {
        sandbox.write("input", input);
        call(&sandbox, "add 1912 --input input --name own --cases tests")
    };
    add("-4").exits(2).says("refused input");
    add("4").exits(0);
    assert_eq!(sandbox.read("tests/own.out"), "8\n");

    let workspace = Sandbox::workspace();
    sandbox.write_case("clone/testcase/boj/1912/sample_1", "1", "2");
    workspace.harness("new 1912").env("BOJ_KITS", sandbox.path("clone")).exits(0);
    assert!(workspace.read("boj-1912/src/main.rs").starts_with("//! Title: 두 배\n"));
    workspace.harness("list").exits(0).says("1 s, 512 MB  1\n");
}
