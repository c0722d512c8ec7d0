//! Every mistake planted in the test programs must be caught: by a golden file that can be
//! followed by eye, and by stress in at most 40 numbers.

use crate::support::{golden_inputs, harness, program, Expect, Sandbox};
use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

const SMALL_CASE_BYTES: usize = 300;
/// These go to the golden files only, since shrinking them would use up all its time.
const NEED_LARGE_INPUTS: [&str; 11] = [
    "16-bit-",
    "signed-",
    "8-bit-lump",
    "8-bit-q",
    "room-for-",
    "offset-adds-96",
    "at-most-999-steps",
    "level-3-",
    "level-4-",
    "level-5-",
    "level-6-",
];

#[test]
fn not_under_wine_mistakes_in_gears_are_caught() {
    skip_under_wine!();
    catch_mistakes("14891", "gears");
}

#[test]
#[ignore = "slow"]
fn not_under_wine_mistakes_in_fireballs_are_caught() {
    skip_under_wine!();
    catch_mistakes("20056", "fireballs");
}

#[test]
#[ignore = "slow"]
fn not_under_wine_mistakes_in_firestorm_are_caught() {
    skip_under_wine!();
    catch_mistakes("20058", "ice");
}

#[test]
#[ignore = "slow"]
fn not_under_wine_mistakes_in_the_glacier_are_caught() {
    skip_under_wine!();
    catch_mistakes("glacier", "ice");
}

fn catch_mistakes(problem: &str, name: &str) {
    let sandbox = Sandbox::new();
    let rule = if problem == "glacier" { "glacier-" } else { "" };
    let call = |command: &str, mistake: &str| -> Command {
        let mut call = harness(&[command, problem, "--source"]);
        call.arg(sandbox.install(name, &format!("{rule}{mistake}")));
        call.arg("--forget").env("CARGO_TARGET_DIR", sandbox.cache());
        call
    };
    call("test", "right").exits(0);

    let text = fs::read_to_string(program(name)).unwrap();
    let mistakes = text.split("planted(\"").skip(1).map(|rest| rest.split('"').next().unwrap());
    let mistakes: BTreeSet<&str> = mistakes.collect();
    assert!(mistakes.len() > 20);
    let mut small_cases = golden_inputs(problem);
    small_cases.retain(|path| {
        fs::read_to_string(path).unwrap().replace('\r', "").len() <= SMALL_CASE_BYTES
    });
    let only_small_cases =
        small_cases.iter().flat_map(|path| ["--case".as_ref(), path.file_stem().unwrap()]);

    for mistake in mistakes {
        if NEED_LARGE_INPUTS.iter().any(|kind| mistake.starts_with(kind)) {
            call("test", mistake).exits(1);
            continue;
        }
        call("test", mistake).args(only_small_cases.clone()).exits(1);
        // Outside the workspace, so that no golden file helps.
        let source = format!("--source {rule}{mistake}.exe --forget");
        sandbox
            .harness(&format!("stress {problem} {source} --rounds 1000 --output {mistake}"))
            .exits(1);
        let input = sandbox.read(mistake);
        assert!(input.split_whitespace().count() <= 40, "{mistake}:\n{input}");
    }
}
