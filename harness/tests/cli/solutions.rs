//! The shipped solutions and their golden files.

use crate::support::{golden_inputs, harness, root, Expect, Sandbox};
use std::fs;
use std::process::Command;

const SHIPPED: [&str; 4] = ["14891", "20056", "20058", "glacier"];

#[test]
fn the_solutions_pass_their_golden_files() {
    let reply = harness(&["test"]).args(SHIPPED).exits(0);
    assert_eq!(reply.stdout.matches(" AC ").count(), SHIPPED.len());
    assert_eq!(reply.says("only the stored cases ran").text().lines().count(), SHIPPED.len() + 1);
}

#[test]
fn every_golden_input_is_legal_and_has_the_models_answer() {
    for problem in SHIPPED {
        let inputs = golden_inputs(problem);
        assert!(inputs.len() >= 15, "{problem}");
        for input in inputs {
            let trace = harness(&["trace", problem, "--step", "0"]).arg(&input).exits(0);
            let (_, models) = trace.stdout.rsplit_once("answer\n").unwrap();
            let read = |extension| fs::read_to_string(input.with_extension(extension));
            let stored = read("out").or_else(|_| read("ans")).unwrap();
            let stored = stored.trim_start_matches('\u{feff}').split_whitespace();
            assert!(stored.eq(models.split_whitespace()), "{input:?}: the model gives {models}");
        }
    }
}

#[test]
fn not_under_wine_the_solutions_agree_with_the_models() {
    skip_under_wine!();
    let reply = harness(&["stress", "--rounds", "300"]).args(SHIPPED).exits(0);
    assert_eq!(reply.stdout.matches(" AC ").count(), SHIPPED.len());
}

#[test]
fn not_under_wine_the_solutions_overflow_nowhere() {
    skip_under_wine!();
    for call in [&["test"][..], &["stress", "--seed", "2", "--rounds", "300"]] {
        harness(call).args(SHIPPED).arg("--checked").exits(0).never_says("warning");
    }
}

/// A solution built alone in an empty folder, where a warning or an overflow is an error.
struct Pasted(Sandbox);

impl Pasted {
    fn new(folder: &str) -> Self {
        let sandbox = Sandbox::new();
        sandbox.write("Main.rs", fs::read(root().join(folder).join("src/main.rs")).unwrap());
        let build = "rustc --edition 2021 -O -o Main.exe Main.rs -D warnings -C overflow-checks";
        sandbox.shell(build).exits(0);
        Pasted(sandbox)
    }

    fn command(&self) -> Command {
        Command::new(self.0.path("Main.exe"))
    }

    #[track_caller]
    fn answers(&self, input: &str, answer: &str) {
        let retyped = [
            input.to_string(),
            input.trim_end().to_string(),
            format!("\u{feff}{}", input.replace('\n', " \r\n\r\n")),
            format!("\n {}", input.replace([' ', '\n'], "\t\u{a0}\x0b")),
            format!("{input}\n메모 and 1 2 3"),
        ];
        let not_utf8 = [input.as_bytes(), b"\n\xb8\xde"].concat();
        for input in retyped.map(String::into_bytes).into_iter().chain([not_utf8]) {
            assert_eq!(self.command().given(input, 0).text(), answer);
        }
    }

    #[track_caller]
    fn refuses(&self, input: &str, cause: &str) {
        let reply = self.command().given(input, 1).says(cause);
        assert_eq!((reply.stdout.as_str(), reply.stderr.lines().count()), ("", 1));
    }
}

#[test]
fn gears_takes_sloppy_input_and_refuses_bad_input() {
    let gears = Pasted::new("boj-14891");
    let teeth = "00100001\n01000000\n00000000\n00000000\n";
    gears.answers(&format!("{teeth}1\n1 1\n"), "3\n");
    gears.answers(&format!("{teeth}0\n"), "0\n");
    gears.answers(&format!("{teeth}201\n{}1 1\n", "4 -1\n".repeat(200)), "3\n");
    gears.refuses("", "ended");
    gears.refuses(&format!("{teeth}99999999999\n1 1\n"), "ended");
    for gear in ["0010000", "001000010", "00100002", "+0100001"] {
        gears.refuses(&format!("{gear}\n{teeth}"), gear);
    }
    for (command, value) in [("0 1", "\"0\""), ("5 1", "\"5\""), ("1 2", "\"2\""), ("1 x", "\"x\"")]
    {
        gears.refuses(&format!("{teeth}1\n{command}\n"), value);
    }
}

#[test]
fn fireballs_takes_sloppy_input_and_refuses_bad_input() {
    let fireballs = Pasted::new("boj-20056");
    fireballs.answers("4 2 1\n1 1 7 1 2\n1 3 9 1 6\n", "12\n");
    fireballs.answers("4 2 0\n1 1 7 1 2\n1 3 9 1 6\n", "16\n");
    fireballs.answers("1 2 1\n1 1 7 0 2\n1 1 9 5 3\n", "12\n");
    fireballs.answers("1000 2 1\n1000 1000 65535 65535 7\n465 465 65535 0 0\n", "104856\n");
    fireballs.answers("4 1 4000000000\n1 1 7 1 2\n", "7\n");
    let crowd = format!("4 65535 1\n{}", "1 1 65535 65535 1\n".repeat(65535));
    assert_eq!(fireballs.command().given(crowd, 0).stdout, "3435868980\n");
    fireballs.refuses("4 2 1\n1 1 7 1 2\n", "ended");
    fireballs.refuses("0 0 1", "\"0\"");
    fireballs.refuses("4000000 0 1", "4000000");
    fireballs.refuses("4 4000000000 1", "4000000000");
    for (line, value) in [
        ("5 1 7 1 2", "\"5\""),
        ("1 0 7 1 2", "\"0\""),
        ("1 1 -7 1 2", "-7"),
        ("1 1 7 70000 2", "70000"),
        ("1 1 7 1 8", "\"8\""),
    ] {
        fireballs.refuses(&format!("4 1 1\n{line}\n"), value);
    }
}

#[test]
fn firestorm_takes_sloppy_input_and_refuses_bad_input() {
    let ice = Pasted::new("boj-21610-firestorm");
    ice.answers("2 1\n0 0 0 0\n0 0 1 0\n0 1 1 1\n0 0 0 0\n2\n", "1\n1\n");
    ice.answers("1 0\n1 0\n0 2\n", "3\n1\n");
    ice.answers("0 1\n4294967295\n0\n", "4294967294\n1\n");
    ice.refuses("2 1\n0 0 0 0\n", "ended");
    ice.refuses("40 1\n", "40");
    ice.refuses("1 1\n1 -1\n1 1\n0\n", "-1");
    ice.refuses("1 1\n1 1\n1 1\n2\n", "\"2\"");

    let glacier = |input: &str| ice.command().arg("--glacier").given(input, 0).stdout;
    assert_eq!(glacier("2 1\n0 0 0 0\n0 0 1 0\n0 1 1 1\n0 0 0 0\n2\n"), "0\n0\n");
    assert_eq!(glacier("1 2\n1000 2\n128 256\n1\n0\n"), "1378\n3\n");
}
