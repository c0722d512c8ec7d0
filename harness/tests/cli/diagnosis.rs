//! A failure names its line, or its plain cause.

use crate::support::{Expect, Sandbox};

const READS_N: &str = "fn main() {\nlet n: i32 = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap();\n";

fn square() -> Sandbox {
    Sandbox::with_case("100000", "10000000000")
}

#[track_caller]
fn blames_line_3_after_the_verdict(product: &str) {
    let source = format!("{READS_N}print!(\"{{}}\", {product}) }}");
    let report = square().judge("mine.rs", &source, "").exits(1).says("1 WA").stdout;
    let alarm = report.find("mine.rs:3: attempt to multiply with overflow").expect(&report);
    assert!(report.find("0/1 passed").unwrap() < alarm, "{report}");
}

#[test]
fn an_overflow_gets_its_line() {
    blames_line_3_after_the_verdict("n * n");
}

#[test]
fn not_under_wine_an_overflow_inside_the_library_gets_the_callers_line() {
    skip_under_wine!("backtraces are empty there");
    blames_line_3_after_the_verdict("[n, n].iter().product::<i32>()");
}

#[test]
fn checked_finds_what_passes_by_luck() {
    let sandbox = Sandbox::with_case("100000", "100000");
    let source = format!("{READS_N}let big = n + i32::MAX;\nprint!(\"{{}}\", big - i32::MAX) }}");
    sandbox.judge("mine.rs", &source, "").exits(0);
    for call in ["test --cases cases", "run cases/1.in", "stress --input cases/1.in"] {
        let reply = sandbox.harness(&format!("{call} --source mine.rs --checked")).exits(1);
        reply.says("RE").says("mine.rs:3: attempt to add with overflow");
    }
    sandbox.install("small", "prints-0");
    sandbox.harness("run --source prints-0.exe --checked").exits(0).says("going on without");
}

#[test]
#[ignore = "needs g++ and its sanitizers"]
fn sanitizers_give_one_line() {
    let sandbox = square();
    let start = "#include <cstdio>\n#include <vector>\nint a[4][4]; int main() { int n; scanf(\"%d\", &n);\n";
    for (statement, cause) in [
        ("printf(\"%d\", n * n);", "signed integer overflow"),
        ("printf(\"%d\", a[n / -n][0]);", "index -1 out of bounds"),
        ("std::vector<int> v(3); printf(\"%d\", v[n % 7]);", "assertion"),
        ("int *p = new int[n]; printf(\"%d\", p[n]);", "heap buffer overflow"),
    ] {
        let reply = sandbox.judge("a.cpp", &format!("{start}{statement} }}"), "").exits(1);
        assert!(reply.says(&format!("a.cpp:4: {cause}")).text().lines().count() < 10);
    }
}

#[test]
fn a_panic_gives_the_users_path() {
    square()
        .judge("src/mine.rs", "fn main() { panic!() }", "")
        .exits(1)
        .says("at src/mine.rs:1")
        .never_says("Main.rs");
}

#[test]
#[ignore = "needs every language's tools"]
fn tracebacks_give_the_users_path_and_a_link_error_its_name() {
    let java = "class Main { public static void main(String[] a) { a[0] = null; } }";
    for (file, source, place) in [
        ("d/Main.py", "1 / 0", "File \"d/Main.py\", line 1"),
        ("d/a.js", "null.a", "d/a.js:1"),
        ("d/a.java", java, "(d/a.java:1)"),
        ("d/a.c", "int main() { return lost(); }", "undefined reference to `lost'"),
    ] {
        square().judge(file, source, "").exits(1).says(place).never_says("builds/");
    }
}

#[test]
fn a_run_of_one_case_shows_everything() {
    let sandbox = Sandbox::with_case(&"7\n".repeat(50), "1");
    let source = "fn main() { for i in 0..99 { println!(\"out {i}\"); eprintln!(\"debug {i}\") } }";
    let first = sandbox.judge("a.rs", source, "").exits(1).never_says("debug 0");
    let one = sandbox.shell(first.after("rerun: ")).exits(1).says(&"    7\n".repeat(50));
    one.says("out 98").says("debug 0").says("debug 98").never_says("rerun");
}

#[test]
fn a_source_that_opens_a_file_is_told_so() {
    let opens = "\nstd::fs::File::open(\"input.txt\").unwrap();\n";
    square()
        .judge("a.rs", &format!("fn main() {{{opens}}}"), "")
        .exits(1)
        .says("line 2 opens a file");
    square().judge("a.rs", &format!("fn main() {{/*{opens}*/}}"), "").exits(1).never_says("advice");
}

#[test]
fn rounding_is_told_from_a_wrong_number() {
    for (output, answer, is_rounding) in [
        ("0.33", "0.333333333", true),
        ("3.0 x", "3 x", true),
        ("1e+06", "1000000", true),
        ("0", "0.4", false),
        ("0.3", "0.4", false),
        ("1000001", "1000000", false),
    ] {
        let sandbox = Sandbox::with_case(output, answer);
        sandbox.install("echo", "echo");
        let reply = sandbox.harness("test --cases cases --source echo.exe").exits(1);
        assert_eq!(reply.stdout.contains("--tolerance"), is_rounding, "{output}");
    }
}

#[test]
fn not_under_wine_the_lone_icy_cell_is_explained() {
    skip_under_wine!();
    let sandbox = Sandbox::new();
    sandbox.install("ice", "lone-cell-is-no-lump");
    sandbox.harness("stress 20058 lone-cell-is-no-lump.exe").exits(1).says("lone icy cell");
}

#[test]
#[cfg(unix)]
#[ignore = "needs g++"]
fn unix_a_precompiled_header_gives_the_same_program_and_never_a_verdict() {
    let sandbox = Sandbox::with_case("", "1");
    sandbox.write("Cargo.toml", "[workspace]\nmembers = [\"boj-*\"]");
    // With -H, g++ marks a precompiled header that it uses with `!`.
    sandbox
        .write_script("cxx", &format!("exec g++ \"$@\" -H 2>>'{}'", sandbox.path("log").display()));
    for edit in ["", " "] {
        let source = format!("#include <bits/stdc++.h>\nint main() {{ std::cout << 1; }}{edit}");
        sandbox.judge("a.cpp", &source, "").env("CXX", "./cxx").exits(0);
    }
    assert_eq!(sandbox.read("log").lines().filter(|line| line.starts_with("! ")).count(), 1);
    let builds = sandbox.list("target/harness/builds").into_iter();
    let read =
        |build| std::fs::read(sandbox.path(&format!("target/harness/builds/{build}/program/Main")));
    let programs = Vec::from_iter(builds.flat_map(read));
    assert!(programs.len() == 2 && programs[0] == programs[1]);

    let judge = |source: &str| sandbox.judge("a.cpp", source, "").env("CXX", "./cxx").exits(0);
    let twice = "#include <bits/stdc++.h>\n".repeat(2) + "int main() { std::cout << 1; }";
    judge(&twice);
    let header = sandbox
        .list("target/harness/builds")
        .into_iter()
        .map(|build| format!("target/harness/builds/{build}/program/bits/stdc++.h.gch"))
        .find(|name| sandbox.path(name).exists())
        .unwrap();
    std::fs::File::options()
        .write(true)
        .open(sandbox.path(&header))
        .unwrap()
        .set_len(9999)
        .unwrap();
    judge("#include <bits/stdc++.h>\nint main() { std::cout << 2 - 1; }");
    assert!(sandbox.path(&header).metadata().unwrap().len() > 9999);
}

#[test]
fn a_failed_allocation_is_named() {
    let source = "fn main() { std::hint::black_box(vec![1_u8; 1 << 60]); }";
    square().judge("a.rs", source, "").exits(1).says("RE").says("an allocation failed");
}

#[test]
fn a_source_in_another_encoding_is_no_compile_error() {
    let sandbox = square();
    sandbox.write("a.py", b"# \xc7\xd1\xb1\xdb\n");
    sandbox
        .harness("test --cases cases a.py")
        .exits(2)
        .says("a.py: not UTF-8 text; save it as UTF-8");
}

#[test]
fn debug_prints_are_pointed_out() {
    let sandbox = Sandbox::with_case("n = 4\n8\ndone", "8");
    sandbox.install("echo", "echo");
    sandbox.harness("test echo.exe --cases cases").exits(1).says("debug prints belong on stderr");
}
