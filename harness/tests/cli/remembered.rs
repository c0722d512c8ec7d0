//! A remembered failure is only an input. Today's kit says whether it is legal, and answers it.

use crate::kept::GENERATOR;
use crate::kits::{kit, with_kit};
use crate::support::{doubles, Expect, Reply, Sandbox};
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};

/// Problem 7, with a kit of the user's own and some programs beside it.
fn folder(parts: &str) -> Sandbox {
    let sandbox = with_kit(Sandbox::new(), "kits/7", parts);
    sandbox.write_case("kits/7/sample", "3", "6");
    for program in ["double", "double-but-7", "double-above-2", "seeds"] {
        sandbox.install("small", program);
    }
    sandbox
}

#[track_caller]
fn call(sandbox: &Sandbox, line: &str, status: i32) -> Reply {
    let rounds = if line.starts_with("stress") { "--rounds 9" } else { "" };
    sandbox.harness(&format!("{line} {rounds}")).exits(status)
}

pub fn write_to_the_cache(sandbox: &Sandbox, name: &str, text: &str) {
    sandbox.write(sandbox.cache().join("boj-harness").join(name).to_str().unwrap(), text);
}

pub fn digest(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

#[test]
fn a_wrong_references_answer_goes_with_it() {
    let sandbox = folder("generator+seeds correct+double-but-7");
    call(&sandbox, "stress 7 double.exe", 1);
    fs::remove_file(sandbox.path("kits/7/correct+double-but-7.exe")).unwrap();
    call(&sandbox, "test 7 double.exe", 0).says("only 1 answer checked").says("(1 remembered)");
    sandbox.install("small", "kits/7/correct+double");
    call(&sandbox, "test 7 double.exe", 0).says("AC  2/2");
}

#[test]
fn with_no_validator_an_input_counts_while_its_generator_gives_it() {
    let sandbox = folder("correct+double");
    sandbox.write("kits/7/generator.rs", GENERATOR);
    call(&sandbox, "stress 7 double-above-2.exe", 1).says("RE");
    let test = || sandbox.harness("test 7 double-above-2.exe");
    test().env("STEP", "3").exits(0).says("set aside 1 remembered input");
    sandbox.write("kits/7/generator.rs", GENERATOR.replace("seed *", "2 + seed *"));
    test().exits(0).says("AC  1/1");
    call(&sandbox, "stress 7 double-above-2.exe", 0).says("set aside");
    sandbox.write("kits/7/generator.rs", GENERATOR);
    test().exits(1).says("remembered");
}

#[test]
fn an_input_of_one_kit_is_not_held_against_the_program_of_another() {
    let sandbox = with_kit(Sandbox::new(), "A", "generator+seeds correct+double");
    let sandbox = with_kit(sandbox, "B", "generator+countdown correct+double");
    sandbox.install("small", "1500A+prints-0");
    sandbox.install("small", "1500B+double-above-2");
    sandbox.write("input", "2");
    call(&sandbox, "stress 1500A+prints-0.exe --kit A", 1);
    call(&sandbox, "stress 1500A+prints-0.exe --kit A --input input", 1);
    call(&sandbox, "stress 1500B+double-above-2.exe --kit B", 0).says("set aside 2");
    call(&sandbox, "test 1500A+prints-0.exe", 1).says("2 WA");
}

#[test]
fn the_parts_that_flags_gave_serve_while_they_exist_and_the_kit_lacks_them() {
    let sandbox = folder("checker+checks-parity");
    fs::remove_file(sandbox.path("kits/7/checker+checks-parity.exe")).unwrap();
    call(&sandbox, "stress 7 double-but-7.exe --generator seeds.exe --reference double.exe", 1);
    let failed = call(&sandbox, "test 7 double-but-7.exe", 1).says("WA  remembered");
    sandbox.shell(failed.after("rerun: ")).exits(1).says("WA");
    sandbox.install("small", "kits/7/correct+double-but-7");
    call(&sandbox, "test 7 double-but-7.exe", 0).says("AC  2/2");
    fs::remove_file(sandbox.path("kits/7/correct+double-but-7.exe")).unwrap();
    fs::remove_file(sandbox.path("double.exe")).unwrap();
    call(&sandbox, "test 7 double-but-7.exe", 0).says("set aside");
}

#[test]
#[ignore = "slow"]
fn not_under_wine_an_input_that_is_too_hard_for_the_reference_is_run_without_an_answer() {
    skip_under_wine!("CPU time is 0 there");
    let sandbox = folder("generator+seeds correct+double");
    sandbox.write("kits/7/metadata.yaml", "timeLimitMs: 400");
    call(&sandbox, "stress 7 double-above-2.exe", 1).says("RE");
    sandbox.write("kits/7/correct+a.rs", doubles("if n < 3 { loop {} }"));
    call(&sandbox, "test 7 double.exe", 0).says("only 1 answer checked").says("2/2 passed");
}

#[test]
fn files_that_no_list_names_make_room_first() {
    let sandbox = folder("generator+seeds correct+double");
    call(&sandbox, "stress 7 double-but-7.exe", 1);
    let failures = sandbox.cache().join("boj-harness/failures");
    let remembered = fs::read_dir(&failures).unwrap().next().unwrap().unwrap().path();
    let resize = |file: &std::path::Path, mib: u64| {
        File::options()
            .create(true)
            .truncate(false)
            .write(true)
            .open(file)
            .unwrap()
            .set_len(mib << 20)
            .unwrap()
    };
    resize(&remembered, 42);
    for forgotten in 0..5 {
        resize(&failures.join(format!("{forgotten}.in")), 23);
    }
    sandbox.install("small", "prints-0");
    call(&sandbox, "stress 20056 prints-0.exe", 1);
    assert!(remembered.exists());
    assert_eq!(fs::read_dir(&failures).unwrap().count(), 1 + 4 + 1);
}

#[test]
fn every_input_of_formats_3_and_4_carries_over_and_no_answer_does() {
    let sandbox = folder("generator+seeds correct+double");
    let source = sandbox.path("double-but-7.exe").canonicalize().unwrap();
    let source = std::path::Path::new(source.to_str().unwrap().trim_start_matches(r"\\?\"));
    let wrong_answer = digest("0\n");
    write_to_the_cache(&sandbox, &format!("failures/{:08x}.out", wrong_answer as u32), "0\n");
    let line = |number: u32, words: &str| {
        let input = format!("{number}\n");
        write_to_the_cache(&sandbox, &format!("failures/{:08x}.in", digest(&input) as u32), &input);
        format!("{:x} 5 {wrong_answer:x}{words}\n", digest(&input))
    };
    let format_3 = String::from_iter((1..=8).map(|number| line(number, "")));
    let format_4 = line(9, " checked reruns=2 shrunk=ab") + &line(10, " refused");
    write_to_the_cache(
        &sandbox,
        &format!("memories/{:016x}", digest(("7", Some(source)))),
        &format_3,
    );
    write_to_the_cache(&sandbox, &format!("memories/problem-{:016x}", digest("7")), &format_4);

    call(&sandbox, "test 7 double-but-7.exe", 1).says("1 WA  10/11 passed (10 remembered)");
    call(&sandbox, "test 7 double.exe", 0).says("AC  11/11 passed");
    fs::remove_file(sandbox.path("kits/7/generator+seeds.exe")).unwrap();
    call(&sandbox, "test 7 double-but-7.exe", 0).says("set aside 10");
}

#[test]
#[ignore = "slow"]
fn a_changed_kit_is_asked_again_and_a_damaged_memory_is_only_lost() {
    let sandbox = kit("generator+seeds");
    sandbox.write_case("kit/sample", "1", "2");
    sandbox.install("small", "double-but-7");
    let call = |line: &str, status| {
        let mut command = sandbox.harness(&format!("{line} double-but-7.exe"));
        command.env("XDG_CACHE_HOME", "cache").exits(status)
    };
    sandbox.write("kit/correct.rs", doubles(""));
    call("stress", 1);
    for name in sandbox.list("cache/boj-harness/failures") {
        sandbox.write(&format!("cache/boj-harness/failures/{name}"), "1\n");
    }
    call("test", 0).says("1/1 passed");
    call("stress", 1);
    sandbox.write("kit/correct.rs", doubles("let n = if n == 7 { 0 } else { n };"));
    call("test", 0).says("2/2 passed");
    sandbox.install("small", "kit/validator+below-5");
    call("test", 0).says("1/1 passed").says("set aside 1 remembered input");
}

#[test]
fn only_the_newest_failures_are_remembered() {
    let sandbox = kit("correct+double");
    sandbox.install("small", "prints-1");
    for number in 1..=10 {
        sandbox.write("input", number.to_string());
        sandbox.harness("stress prints-1.exe --input input").exits(1);
    }
    sandbox.harness("test prints-1.exe").exits(1).says("0/8 passed").never_says("    1\n");
}

#[test]
#[cfg(unix)]
fn unix_ctrl_c_reports_and_keeps_the_smallest_failure_so_far() {
    let sandbox = kit("correct+double");
    sandbox.install("small", "prints-1");
    sandbox.write("input", "900000");
    // The first candidate of three digits presses Ctrl-C, and no shorter one is legal.
    let (pid, pressed) = (sandbox.path("pid"), sandbox.path("pressed"));
    let press = format!("mkdir '{}' && kill -INT $(cat '{}')", pressed.display(), pid.display());
    sandbox
        .write_script("kit/validator", &format!("read n; [ $n = 900 ] && {press}; [ $n -ge 100 ]"));
    let line = format!(
        "echo $$ > pid; exec '{}' stress prints-1.exe --input input -j 1",
        crate::support::HARNESS
    );
    sandbox.shell(&line).exits(1).says("stopped by Ctrl-C").says("    900\n");
    sandbox.harness("test prints-1.exe").exits(1).says("    900\n");
}
