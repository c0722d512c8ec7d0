//! A verdict must not rest on how this computer is set up.

use crate::support::{Expect, Sandbox};

#[test]
fn a_source_in_utf_16_is_told_to_be_saved_as_utf_8() {
    let sandbox = Sandbox::with_case("", "");
    for (name, text) in [("a.c", "\u{feff}int main() {}"), ("a.js", "let a;")] {
        sandbox.write(name, Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)));
        sandbox.harness(&format!("test {name} --cases cases")).exits(2).says("save it as UTF-8");
    }
}

#[test]
fn a_page_whose_hangul_is_stored_as_letters_is_read() {
    let page =
        "1000번\n두 배\n시간 제한\t메모리 제한\n3 초\t64 MB\n예제 입력 1\n1\n예제 출력 1\n2\n";
    let letters = |character: char| match u32::from(character).checked_sub(0xac00) {
        Some(index) => {
            let end = (index % 28 > 0).then_some(0x11a7 + index % 28);
            let codes = [0x1100 + index / 588, 0x1161 + index % 588 / 28].into_iter().chain(end);
            String::from_iter(codes.filter_map(char::from_u32))
        }
        None => character.into(),
    };
    let added =
        Sandbox::new().harness("add 1000").given(String::from_iter(page.chars().map(letters)), 0);
    added.says("title: \"두 배\"").says("timeLimitMs: 3000");
}

#[test]
fn pythons_input_is_counted_however_the_program_reads_or_ends() {
    skip_without!("python3");
    let sandbox = Sandbox::with_case(&"7\n".repeat(70_000), "done");
    let judge = |before: &str, after: &str| {
        let reads = "for _ in range(70000): input()\nprint('done', flush=True)";
        sandbox.judge(
            "a.py",
            &format!("import io, os, sys\n{before}\n{reads}\n{after}"),
            "--time-limit 2",
        )
    };
    for (before, after) in [("sys.stdin = open(0)", ""), ("", "os._exit(0)")] {
        judge(before, after).exits(1).says("70,000 calls of input()").says("until April 2026");
    }
    judge("sys.stdin = io.StringIO(sys.stdin.read())", "").exits(0);
}

#[test]
fn python_cannot_tell_that_the_harness_started_it() {
    skip_without!("python3");
    let sandbox = Sandbox::with_case("", "__main__");
    sandbox.judge("a.py", "import os\nos.dup2(1, 2)\nprint(__name__)\nexit()", "").exits(0);
    let deep = "import sys\nsys.setrecursionlimit(50)\nf = lambda n: n and f(n - 1)\nf(47)\nprint(__name__)";
    sandbox.judge("a.py", deep, "").exits(0);
    sandbox
        .judge("a.py", "\ninput()", "")
        .exits(1)
        .says("line 2")
        .says("EOFError")
        .never_says("start.py");
}

#[cfg(unix)]
mod unix {
    use super::*;

    fn with_bin_on_the_path(sandbox: &Sandbox) -> String {
        format!("{}:{}", sandbox.path("bin").display(), std::env::var("PATH").unwrap())
    }

    #[test]
    fn python_works_with_a_colon_in_the_caches_path() {
        skip_without!("python3");
        let sandbox = Sandbox::with_case("", "1");
        sandbox.judge("a.py", "print(1)", "").env("XDG_CACHE_HOME", sandbox.path("a:b")).exits(0);
    }

    #[test]
    fn a_version_manager_sees_the_users_folder() {
        skip_without!("python3");
        let sandbox = Sandbox::with_case("", "1");
        let path = std::env::var("PATH").unwrap();
        sandbox.write_script(
            "bin/python3",
            &format!("[ -f .python-version ] && PATH='{path}' exec python3 \"$@\""),
        );
        ["py", "python"]
            .iter()
            .for_each(|name| sandbox.write_script(&format!("bin/{name}"), "exit 1"));
        let judge = |status| {
            sandbox
                .judge("a.py", "print(1)", "")
                .env("PATH", with_bin_on_the_path(&sandbox))
                .exits(status)
        };
        judge(2);
        sandbox.write(".python-version", "3");
        judge(0);
    }

    #[test]
    #[ignore = "needs gcc"]
    fn untouched_globals_add_to_the_heap_and_touched_ones_count_once() {
        let sandbox = Sandbox::with_case("", "");
        let judge = |touched: &str| {
            let source = format!(
                "#include <stdlib.h>\nchar globals[95 << 20];
                int main() {{ volatile char *bytes = {touched}; for (int i = 0; i < 95 << 20; i += 999) bytes[i] = 1; }}"
            );
            sandbox.judge("a.c", &source, "--memory-limit 128")
        };
        judge("malloc(100 << 20)").exits(1).says("MLE");
        judge("globals").exits(0);
    }

    #[test]
    #[cfg(all(target_os = "linux", target_arch = "x86_64"))]
    #[ignore = "needs g++"]
    fn linux_globals_that_cannot_be_linked_are_called_too_large() {
        let source = "int a[30000][30000], b[9]; int main() { return a[1][1] + b[1]; }";
        Sandbox::with_case("", "")
            .judge("a.cpp", source, "")
            .exits(1)
            .says("CE")
            .says("arrays are too large");
    }

    #[test]
    #[ignore = "needs g++, and clang with its sanitizers"]
    fn clang_makes_the_checked_build_where_gcc_has_no_sanitizers() {
        let sandbox = Sandbox::with_case("", "");
        sandbox.write_script(
            "gcc-alone",
            "case \"$*\" in *-fsanitize*) exit 1;; esac; exec g++ \"$@\"",
        );
        let source = "int a[3], b[9];\nint main(int n, char **) { a[n + 2] = 1; }";
        let checked =
            sandbox.judge("a.cpp", source, "--checked").env("CXX", "./gcc-alone").exits(1);
        checked.says("with checks on: a.cpp:2");
    }
}
