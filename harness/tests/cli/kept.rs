//! What is kept between calls saves time, and never decides a verdict.

use crate::kits::{kit, stress};
use crate::support::{doubles, Expect, Sandbox};
use std::process::Command;

/// Prints its seed times the variable `STEP`, which is 1 unless it is set.
pub const GENERATOR: &str = r#"fn main() {
    let seed: i64 = std::env::args().nth(1).unwrap().parse().unwrap();
    println!("{}", seed * std::env::var("STEP").map_or(1, |step| step.parse().unwrap()));
}"#;
const WRONG_ABOVE_4: &str = "let n = n % 5;";

/// A kit of sources, whose outputs may be kept.
fn source_kit(reference_mistake: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("kit/generator.rs", GENERATOR);
    sandbox.write("kit/correct.rs", doubles(reference_mistake));
    sandbox
}

fn copy(sandbox: &Sandbox, source: &str, flags: &str) -> Command {
    sandbox.write("mine.rs", source);
    let rounds = if flags.contains("--rounds") { "" } else { "--rounds 20" };
    sandbox.harness(&format!("copy mine.rs --stdout {rounds} {flags}"))
}

/// A statement that adds a byte to a file outside the kit.
fn logs_to(sandbox: &Sandbox, name: &str) -> String {
    let file = format!("std::fs::File::options().append(true).open({:?})", sandbox.path(name));
    format!("std::io::Write::write_all(&mut {file}.unwrap(), b\".\").unwrap();")
}

#[test]
fn work_is_not_repeated_until_something_changes() {
    let sandbox = source_kit("");
    sandbox.write("kit/correct.rs", doubles(&logs_to(&sandbox, "answers")));
    let source = doubles(&logs_to(&sandbox, "runs"));
    let work = |source: &str, flags: &str| {
        sandbox.write("runs", "");
        sandbox.write("answers", "");
        copy(&sandbox, source, flags).exits(0);
        (sandbox.read("runs").len(), sandbox.read("answers").len())
    };
    assert_eq!(work(&source, ""), (20, 20));
    // The reference is asked a few of its old questions each time.
    assert_eq!(work(&source, ""), (20, 4));
    assert_eq!(work(&source, "--rounds 21"), (21, 5));
    assert_eq!(work(&source, "--rounds 21 --time-limit 3"), (21, 4));
    assert_eq!(work(&source, "--rounds 21 --time-limit 3 --tolerance 0.1"), (21, 4));
    assert_eq!(work(&source, "--seed 2"), (20, 24));
    sandbox.write("kit/notes/about.md", "");
    assert_eq!(work(&source, "--seed 2"), (20, 20));
    sandbox.write_case("kit/new", "1", "3");
    copy(&sandbox, &source, "").exits(1);
}

#[test]
fn a_repair_in_a_file_that_the_reference_reads_shows_at_once() {
    for modulus in ["kit/data/modulus", "elsewhere"] {
        let sandbox = source_kit("");
        let read = format!("std::fs::read_to_string({:?}).unwrap()", sandbox.path(modulus));
        sandbox.write("kit/correct.rs", doubles(&format!("let n = n % {read}.len() as i64;")));
        sandbox.write(modulus, ".".repeat(5));
        copy(&sandbox, &doubles(WRONG_ABOVE_4), "").exits(0);
        sandbox.write(modulus, ".".repeat(1000));
        copy(&sandbox, &doubles(WRONG_ABOVE_4), "").exits(1).says("WA");
    }
}

#[test]
fn a_stale_answer_that_the_few_questions_miss_blames_nobody() {
    let sandbox = source_kit("");
    let is_broken = format!("std::path::Path::new({:?}).exists()", sandbox.path("broken"));
    sandbox.write("kit/correct.rs", doubles(&format!("if n == 7 && {is_broken} {{ return }}")));
    for call in ["copy mine.rs --stdout --rounds 40", "test mine.rs"] {
        sandbox.write("kit/edited.md", call);
        sandbox.write("broken", "");
        copy(&sandbox, &doubles(""), "--rounds 40 --forget").exits(1);
        copy(&sandbox, &doubles("if n == 7 { return }"), "--rounds 40").exits(0);
        std::fs::remove_file(sandbox.path("broken")).unwrap();
        sandbox.write("mine.rs", doubles(""));
        sandbox.harness(call).exits(0).says("AC");
    }
}

#[test]
fn an_executable_is_asked_everything_every_time() {
    let sandbox = kit("generator+seeds correct+logs-double");
    for _ in 0..2 {
        copy(&sandbox, &doubles(""), "").exits(0);
    }
    assert_eq!(sandbox.read("kit/correct+logs-double.log").len(), 40);
}

#[test]
fn a_generator_that_reads_a_variable_gives_its_new_inputs() {
    let sandbox = source_kit("");
    let wrong = doubles("let n = n % 100;");
    copy(&sandbox, &wrong, "").exits(0);
    copy(&sandbox, &wrong, "").env("STEP", "1000").exits(1).says("WA");
}

#[test]
fn an_edit_that_prints_the_same_still_gets_its_line() {
    let sandbox = source_kit("");
    copy(&sandbox, &doubles("let n = n * 0;"), "").exits(1).never_says("with checks on");
    let overflows = doubles("let n = (n + i64::MAX) * 0;");
    copy(&sandbox, &overflows, "").exits(1).says("with checks on");
}

#[test]
fn a_reference_that_is_covered_is_a_second_opinion() {
    let sandbox = Sandbox::new();
    for part in
        ["public/7/generator+seeds", "public/7/correct+double", "kits/7/correct+double-but-7"]
    {
        sandbox.install("small", part);
    }
    sandbox.install("small", "double");
    sandbox.install("small", "double-but-7");
    let call = |flags: &str, status| {
        let mut command = sandbox.harness(&format!("stress 7 double.exe --rounds 9 {flags}"));
        command.env("BOJ_KITS", "public").exits(status)
    };
    call("", 2).says("disagree on seed 7").never_says("WA");
    call("--reference double-but-7.exe --kit public/7", 2).says("disagree on seed 7");
    // To name one of the kits' references is to trust it alone.
    call("--reference kits/7/correct+double-but-7.exe", 1).says("WA");
}

#[test]
fn a_model_is_a_second_opinion_too() {
    let sandbox = kit("correct+prints-0");
    stress(&sandbox, "prints-1", "20056 --rounds 9").exits(2).says("and the model disagree");
}
