//! Time and memory are counted as the judge does, whatever this computer's own measures say.

use crate::support::{Expect, Sandbox};

/// An input of so many lines, with the same lines as its answer.
fn echoing(lines: usize) -> Sandbox {
    let text = "7\n".repeat(lines);
    Sandbox::with_case(&format!("{lines}\n{text}"), &text)
}

#[test]
#[cfg(target_os = "linux")]
fn linux_a_write_for_every_line_is_a_tle_and_a_buffer_cures_it() {
    let sandbox = echoing(70_000);
    let writing_to = |out: &str| {
        let body = "for _ in 0..70000 { writeln!(out, \"7\").unwrap() }";
        format!("use std::io::*; fn main() {{ let mut out = {out}; {body} }}")
    };
    let slow = sandbox.judge("a.rs", &writing_to("stdout()"), "").exits(1).says("TLE");
    slow.says("69,863 unbuffered writes").says("the limit is 2 s").says("BufWriter");
    sandbox.judge("a.rs", &writing_to("BufWriter::new(stdout())"), "").exits(0).says("AC");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs g++"]
fn linux_endl_and_a_tied_cin_get_their_cures() {
    let sandbox = echoing(70_000);
    let judge = |start: &str, end: &str, status| {
        let echo = format!("int n, a; cin >> n; while (n--) cin >> a, cout << a << {end};");
        let source =
            format!("#include <iostream>\nusing namespace std; int main() {{ {start} {echo} }}");
        sandbox.judge("a.cpp", &source, "").exits(status)
    };
    judge("cin.tie(0);", "endl", 1).says("in place of endl").never_says("cin.tie");
    judge("", "'\\n'", 1).says("cin.tie(nullptr)").never_says("endl");
    judge("cin.tie(0);", "'\\n'", 0);
}

#[test]
#[ignore = "needs Python and PyPy"]
fn pythons_input_is_counted_and_readline_is_not() {
    let sandbox = echoing(70_000);
    let echo = "print(*[int(input()) for _ in range(int(input()))], sep='\\n')";
    let slow = sandbox.judge("a.py", echo, "--time-limit 2").exits(1).says("TLE");
    slow.says("70,001 calls of input()").says("sys.stdin.readline").says("--language pypy");
    let repaired = format!("import sys\ninput = sys.stdin.readline\n{echo}");
    sandbox.judge("a.py", &repaired, "--time-limit 2").exits(0).never_says("warning");
    if cfg!(target_os = "linux") {
        let flushes = "for _ in range(70000): print(7, flush=True)";
        sandbox.judge("a.py", flushes, "--time-limit 2 --language pypy").exits(1).says("not flush");
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_declared_array_is_billed_though_it_is_not_used() {
    let sandbox = Sandbox::with_case("", "");
    let judge = |count: u32| {
        let source = format!("int values[{count}]; int main() {{ return values[0]; }}");
        sandbox.judge("a.c", &source, "--memory-limit 128")
    };
    judge(100 << 18).exits(0).says(" 100.");
    judge(200 << 18).exits(1).says("MLE").says("declares 200.");
}

#[test]
fn a_sleep_past_the_limit_is_near_it() {
    let sleeps = "fn main() { std::thread::sleep(std::time::Duration::from_millis(900)) }";
    let sandbox = Sandbox::with_case("", "");
    sandbox.judge("a.rs", sleeps, "--time-limit 0.3").exits(0).says("near the limit");
}

#[test]
fn python_takes_integers_of_any_length_and_names_its_version_on_newer_syntax() {
    skip_without!("python3");
    let digits = "9".repeat(10_000);
    let sandbox = Sandbox::with_case(&digits, &digits);
    sandbox.judge("a.py", "print(int(input()))", "").exits(0);
    let newer = sandbox.judge("a.py", "type Number = int\nprint(input())", "").output().unwrap();
    assert!(newer.status.success() || String::from_utf8_lossy(&newer.stdout).contains("Python 3."));
    sandbox.judge("a.py", "print(", "").exits(1).never_says("newer");
}

#[cfg(unix)]
mod unix {
    use super::*;

    const EMPTY: &str = "int main() {}";

    #[test]
    #[ignore = "needs g++"]
    fn a_file_of_the_compilers_own_is_not_taken_for_the_users() {
        let sandbox = Sandbox::with_case("", "");
        let lists = "echo '/SDKs/MacOSX.sdk/SDKSettings.json:' >> uses";
        sandbox.write_script("cxx", &format!("g++ \"$@\" && {lists}"));
        sandbox.judge("a.cpp", EMPTY, "").env("CXX", "./cxx").exits(0);
    }

    #[test]
    #[ignore = "needs g++, clang and libc++"]
    fn a_real_gcc_is_preferred_and_libcxx_is_named() {
        let sandbox = Sandbox::with_case("", "");
        let path = std::env::var("PATH").unwrap();
        sandbox.write_script("bin/g++", "exec clang++ -stdlib=libc++ \"$@\"");
        for version in 9..=20 {
            sandbox.write_script(&format!("bin/g++-{version}"), "exit 1");
        }
        let judge = |source: &str, status| {
            let mut call = sandbox.judge("a.cpp", source, "--time-limit 0.2");
            call.env("PATH", format!("{}:{path}", sandbox.path("bin").display())).exits(status)
        };
        let needs_gcc = "#include <ext/pb_ds/tag_and_trait.hpp>\nint main() {}";
        let endless = "int main() { for (volatile int a = 1; a;) {} }";
        for (source, status) in [(EMPTY, 0), (needs_gcc, 1), (endless, 1)] {
            judge(source, status).says("not the judge's library").says("install GCC");
        }
        sandbox.write_script("bin/g++-15", &format!("PATH='{path}' exec g++ \"$@\""));
        judge(needs_gcc, 0).never_says("libc++");
    }

    #[test]
    #[cfg(target_arch = "x86_64")]
    #[ignore = "needs gcc"]
    fn other_floating_point_is_turned_off_or_named() {
        let sandbox = Sandbox::with_case("", "16");
        let width = "#include <stdio.h>\nint main() { printf(\"%zu\", sizeof(long double)); }";
        let mut narrow = sandbox.judge("a.c", width, "");
        narrow.env("CC", "gcc -mlong-double-64").exits(1).says("`long double` has 64 bits here");
        let arguments = sandbox.path("arguments").display().to_string();
        sandbox.write_script("cc", &format!("echo \"$@\" >> '{arguments}'; exec gcc \"$@\""));
        sandbox.judge("a.c", width, "").env("CC", "./cc").exits(0);
        assert!(sandbox.read("arguments").contains("-ffp-contract=off"));
    }
}
