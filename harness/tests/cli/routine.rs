//! From a new problem to the paste box: `new`, `add`, `run`, `list` and `copy`.

use crate::support::{Expect, Sandbox};
use std::fs;

const PAGE: &str = "두 수의 몫\r\n시간 제한\t메모리 제한\r\n1 초\t128 MB\r\n\
    예제 입력 1  복사\r\n1 4\r\n예제 출력 1  복사\r\n0.25\r\n\r\n\
    예제 입력 2  복사\r\n\r\n1 3\r\n\r\n예제 출력 2  복사\r\n0.333333333\r\n출처\r\n없음";
const SOURCE: &str = "boj-1008/src/main.rs";

fn solved() -> Sandbox {
    let sandbox = Sandbox::workspace();
    sandbox.harness("new 1008 --time-limit 1 --memory-limit 128").exits(0);
    sandbox.harness("add 1008").given(PAGE, 0).never_says("warning");
    let division = "let first = read::<f64>(words) / read::<f64>(words);";
    let source = sandbox.read(SOURCE).replace("let first: String = read(words);", division);
    let source = source.replace("the first word is ", "");
    sandbox.write(SOURCE, format!("//! Tolerance: 1e-6\r\n//! 나눗셈\r\n{source}"));
    sandbox
}

#[test]
fn a_new_crate_is_whole_and_keeps_locked_builds_working() {
    let sandbox = Sandbox::workspace();
    sandbox.shell("cargo generate-lockfile --offline").exits(0);
    sandbox.harness("new 1000 --time-limit 0.5").exits(0).says("boj-1000/src/main.rs");
    let mut check = sandbox.shell("cargo check --locked --offline --package boj-1000");
    check.env_remove("CARGO_TARGET_DIR").exits(0).never_says("warning");
    let list = sandbox.harness("list").exits(0);
    let row: Vec<&str> = list.after("Problem 1000").split_whitespace().collect();
    assert_eq!(row.join(" ").replace('\\', "/"), "boj-1000/src/main.rs 0.5 s, 512 MB 0");
    assert!(sandbox.list("").iter().all(|name| !name.starts_with('.')));
}

#[test]
fn new_refuses_a_taken_or_faulty_number() {
    let sandbox = Sandbox::workspace();
    sandbox.write("boj-7/notes.txt", "mine");
    let before = sandbox.list("");
    for (number, cause) in [
        ("20058", "boj-21610-firestorm"),
        ("014891", "already"),
        ("7", "already"),
        ("../1", "number"),
        ("0", "number"),
    ] {
        sandbox.harness(&format!("new {number}")).exits(2).says(cause);
    }
    assert_eq!(sandbox.list(""), before);
}

#[test]
fn new_leaves_no_crate_that_cargo_cannot_load() {
    let sandbox = Sandbox::workspace();
    sandbox.harness("new 1000").exits(0);
    assert_eq!(sandbox.list("boj-1000"), ["Cargo.toml", "README.md", "src"]);

    sandbox.write("boj-1000/Cargo.toml", sandbox.read("boj-1000/Cargo.toml").replace("1000", "7"));
    sandbox.harness("new 7").exits(2).says("a package called boj-7");
    sandbox.write("Cargo.toml", "[workspace]\nmembers = [\"boj-14891\"]\nresolver = \"2\"\n");
    sandbox.harness("new 8").exits(2).says("leave boj-8 out");
    assert!(!sandbox.path("boj-7").exists() && !sandbox.path("boj-8").exists());
}

#[test]
fn copy_takes_any_source_without_a_workspace() {
    let sandbox = Sandbox::with_case("", "1");
    sandbox.write("mine.txt", "fn main() { print!(\"1\") }");
    let copy = |flags: &str| {
        sandbox.harness(&format!("copy --source mine.txt --cases cases --stdout {flags}"))
    };
    let reply =
        copy("1000 --language rust").exits(0).says("submit/1000 with the language Rust 2021");
    assert_eq!(reply.says("passed with rustc 1.").stdout, sandbox.read("mine.txt"));
    copy("").exits(2).says("--language");
}

#[test]
fn a_page_is_stored_once_and_never_overwrites() {
    let sandbox = Sandbox::workspace();
    sandbox.harness("new 1008").exits(0);
    sandbox.harness("add 1008").given("문제", 2).says("no examples");
    sandbox.harness("add 1008").given(PAGE, 0).says("0.333333333");
    assert_eq!(sandbox.read("boj-1008/samples/sample-2.in"), "1 3\n");
    sandbox.harness("add 1008").given(PAGE, 0).says("unchanged").never_says("stored");

    for extension in ["in", "out"] {
        fs::remove_file(sandbox.path(&format!("boj-1008/samples/sample-1.{extension}"))).unwrap();
    }
    sandbox.harness("add 1008").given(PAGE.replace("1 3", "2 6"), 2).says("a different case");
    assert_eq!(sandbox.list("boj-1008/samples"), ["sample-2.in", "sample-2.out"]);
}

#[test]
fn adding_again_completes_a_half_case() {
    let sandbox = solved();
    fs::remove_file(sandbox.path("boj-1008/samples/sample-2.in")).unwrap();
    sandbox.harness("test 1008").exits(2).says("sample-2.in is missing");
    sandbox.harness("add 1008").given(PAGE, 0).says("stored");
    sandbox.harness("test 1008").exits(0).says("2/2 passed");
}

#[test]
fn the_model_checks_what_is_added() {
    let sandbox = Sandbox::workspace();
    sandbox.write_case("two", "4 2 1 1 1 7 1 2 1 3 9 1 6", "16");
    sandbox.write("illegal.in", "3 0 1");
    let add = |flags: &str| sandbox.harness(&format!("add 20056 {flags}"));
    add("--input two.in --answer two.out --name two")
        .exits(2)
        .says("the model gives another answer");
    add("--input illegal.in --name two").exits(2).says("illegal.in: line 1");
    for name in ["../two", "/two", ".two", ".."] {
        add(&format!("--input two.in --name {name}")).exits(2).says("cannot name a case");
    }
    add("").given(PAGE, 2).says("does not fit 20056");
    assert_eq!(sandbox.list("boj-20056"), ["Cargo.toml", "src"]);

    add("--input two.in --name 둘").exits(0);
    assert_eq!(sandbox.read("boj-20056/samples/둘.out"), "12\n");
    add("").given("예제 입력 1\n4 0 1\n예제 출력 1\n0\n\n아무것도 없다.", 0);
    assert_eq!(sandbox.read("boj-20056/samples/sample-1.out"), "0\n");
}

#[test]
fn without_a_model_a_case_needs_its_answer() {
    let sandbox = solved();
    sandbox.write_case("half", "1 2", "0.5");
    sandbox.harness("add 1008 --input half.in --name half").exits(2).says("--answer");
    sandbox.harness("add 1008 --input half.in --answer half.out --name half").exits(0);
    sandbox.harness("test 1008").exits(0).says("3/3 passed");
}

#[test]
fn run_shows_the_output_and_what_it_cost() {
    let sandbox = solved();
    assert_eq!(sandbox.harness("run 1008").given("3 2", 0).says("MiB").stdout, "1.5\n");
    sandbox.write("short.txt", "3");
    sandbox.harness("run 1008 short.txt").exits(1).says("RE").says("cannot read \"\" as f64");
}

#[test]
fn inside_a_crate_the_problem_goes_without_saying() {
    let sandbox = solved();
    sandbox.write("boj-1008/src/mine.txt", "3 2");
    sandbox.write("boj-1008/src/page.txt", PAGE);
    let inside =
        |line: &str| sandbox.harness(line).current_dir(sandbox.path("boj-1008/src")).exits(0);
    assert_eq!(inside("run mine.txt").stdout, "1.5\n");
    assert_eq!(inside("run --case sample-1").says("AC").stdout, "0.25\n");
    inside("add page.txt").says("unchanged");
    inside("copy --stdout").says("submit/1008");
    inside("test --case sample-2").says("1/1 passed");
    inside("test --source main.rs --tolerance 0.1").says("2/2 passed");
    sandbox.harness("run 1008 --case sample-2 --tolerance 0").exits(1).says("WA");
}

#[test]
fn the_scaffold_reads_words_that_are_not_numbers() {
    let sandbox = Sandbox::workspace();
    sandbox.harness("new 1000").exits(0);
    sandbox.harness("run 1000").given("#.#\n...", 0).says("#.#");
    sandbox.harness("run 1000").exits(0);
}

#[test]
fn copy_hands_over_the_exact_file_only_when_it_passes() {
    let sandbox = solved();
    let copy = |flags: &str| sandbox.harness(&format!("copy 1008 --stdout {flags}"));
    let reply = copy("").exits(0).says("https://acmicpc.net/submit/1008").says("Rust 2021");
    assert_eq!(reply.stdout, sandbox.read(SOURCE));

    sandbox.write(SOURCE, sandbox.read(SOURCE).replace("//! Tolerance: 1e-6", ""));
    assert_eq!(copy("").exits(1).says("WA").stdout, "");
    assert_eq!(copy("--force").exits(0).stdout, sandbox.read(SOURCE));

    sandbox.write(SOURCE, sandbox.read(SOURCE) + &"\n".repeat(512 * 1024));
    assert_eq!(copy("--force").exits(2).says("512 KB").stdout, "");
}

#[test]
fn copy_refuses_a_variant_and_names_the_line_to_change() {
    let reply = Sandbox::workspace().harness("copy glacier --stdout").exits(2);
    assert_eq!(reply.says("const DEFAULT_RULE").stdout, "");
}

#[test]
#[cfg(unix)]
fn unix_copy_uses_the_clipboard_program_that_works() {
    let sandbox = solved();
    // Only the harness sees the narrow PATH, so that no real clipboard is touched.
    let restore_path = format!("PATH='{}'", std::env::var("PATH").unwrap());
    let source = sandbox.read(SOURCE);
    sandbox.write(SOURCE, format!("\u{feff}{source}"));
    sandbox.write_script("bin/rustc", &format!(r#"{restore_path} exec rustc "$@""#));
    let copy = || {
        let mut command = sandbox.harness("copy 1008");
        command.env("PATH", sandbox.path("bin"));
        command
    };
    copy().exits(2).says("no clipboard program").never_says("AC");

    sandbox.write_script("bin/clip.exe", &format!("{restore_path}; cat > windows"));
    copy().exits(0);
    let wide: Vec<u8> = source.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(fs::read(sandbox.path("windows")).unwrap(), wide);

    sandbox.write_script("bin/wl-copy", "exit 1");
    sandbox.write_script("bin/xclip", &format!("{restore_path}; cat > x11"));
    copy().exits(0).says("copied");
    assert_eq!(sandbox.read("x11"), source);
}

#[test]
fn an_output_with_no_last_newline_is_not_joined_to_the_report() {
    let sandbox = Sandbox::new();
    sandbox.install("echo", "echo");
    let reply = sandbox.harness("run --source echo.exe").given("7", 0);
    assert!(reply.stdout == "7" && reply.stderr.starts_with('\n'), "{}", reply.text());
}
