//! The languages other than Rust. Each needs its tools, so most are ignored until `.ci/run` asks.

use crate::support::{Expect, Sandbox};

const JAVA: &str = "import java.util.*;
public class Main {
    static class Pair { int a, b; }
    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        Pair pair = new Pair() {{ a = in.nextInt(); b = in.nextInt(); }};
        System.out.println(\"합 \" + (pair.a + pair.b));
    }
}";
const PYTHON: &str = "print('합', sum(map(int, input().split())))";
const NODE: &str = "const [a, b] = require('fs').readFileSync(0, 'utf8').split(' ').map(Number);
console.log('합', a + b);";
const CPP: &str = "#include <bits/stdc++.h>
int main() { int a, b; std::cin >> a >> b; std::cout << \"합 \" << a + b; }";

fn sum() -> Sandbox {
    Sandbox::with_case("1 2\n", "합 3\n")
}

#[test]
#[ignore = "needs every language's tools"]
fn each_language_runs_with_its_own_limits() {
    let sandbox = sum();
    let light = CPP.replace("bits/stdc++.h", "iostream");
    let cpp20 = format!("{light}\ntemplate <class T> concept Any = true;");
    for (file, source, flags, time, memory) in [
        ("a.cpp", CPP, "", 2, 512),
        ("a.cxx", &cpp20, "--language C++20", 2, 512),
        ("풀이.java", &format!("\u{feff}{JAVA}"), "", 5, 1040),
        ("a.py", PYTHON, "", 8, 1056),
        ("a.py", PYTHON, "--language pypy", 8, 1152),
        ("a.JS", NODE, "", 8, 1024),
    ] {
        let reply = sandbox.judge(file, source, flags).exits(0).never_says("warning");
        reply.says(&format!("of {time} s")).says(&format!("of {memory} MiB"));
    }
    sandbox.judge("a.cpp", &cpp20, "").exits(1).says("CE").says("--language c++20");
    let cpp23 = format!("{light}\nstatic_assert(__cplusplus > 202002);");
    sandbox.judge("a.cpp", &cpp23, "").exits(1).says("--language c++23");
    sandbox.judge("a.py", "print(", "").exits(1).says("CE");
}

#[test]
fn a_missing_runtime_names_what_to_install() {
    let sandbox = sum();
    for (flags, package) in [("java", "JDK"), ("pypy", "pypy3"), ("node", "Node.js")] {
        let mut call = sandbox.judge("a.txt", "", &format!("--language {flags}"));
        call.env("PATH", sandbox.path("cases")).exits(2).says("install").says(package);
    }
}

#[test]
#[ignore = "needs a JDK"]
fn java_speaks_english_and_starts_small() {
    let sandbox = sum();
    let judge = |source: String| sandbox.judge("Sum.java", &source, "").exits(1);
    let settings =
        "System.getProperty(\"user.country\") + (Runtime.getRuntime().totalMemory() >> 28)";
    judge(JAVA.replace("pair.a + pair.b", settings)).says("US0");
    sandbox.judge("Sum.java", JAVA, "--memory-limit 8").exits(1).says("MLE").says("garbage");
}

#[test]
#[ignore = "needs Python and PyPy"]
fn python_is_judged_alone_and_told_of_pypy() {
    let sandbox = sum();
    let fails = format!("assert False\n{PYTHON}");
    sandbox.judge("a.py", &fails, "").env("PYTHONOPTIMIZE", "1").exits(1).says("RE");
    let installed = "[os.listdir(p) for p in sys.path if p.endswith('-packages')]";
    let packages = format!("import os, sys\nassert not any({installed})\n{PYTHON}\nexit()");
    sandbox.judge("a.py", &packages, "").env("XDG_CACHE_HOME", "cases/../cache").exits(0);
    sandbox.judge("a.py", "while 1: 0", "--time-limit 0.2").exits(1).says("try --language pypy");
    let pypy = sandbox.judge("a.py", "while 1: 0", "--time-limit 0.2 --language pypy").exits(1);
    pypy.says("a.py --language pypy").never_says("advice");
}

#[test]
#[ignore = "needs Python"]
fn python_gets_extra_time_and_memory_unless_the_header_says_otherwise() {
    let sandbox = Sandbox::workspace();
    sandbox.harness("new 1000 --memory-limit 128").exits(0);
    sandbox.write_case("boj-1000/samples/1", "", "");
    sandbox.write("a.py", "held = b'1' * (200 << 20)");
    sandbox.harness("1000 --source a.py").exits(0).says("of 8 s").says("of 288 MiB");
    let source = sandbox.read("boj-1000/src/main.rs");
    let strict = source.replace("128 MB", "128 MB, no extra time, no extra memory");
    sandbox.write("boj-1000/src/main.rs", strict);
    sandbox.harness("1000 --source a.py").exits(1).says("MLE").says("of 2 s");
}

#[test]
#[ignore = "needs g++"]
fn a_header_of_ones_own_is_a_compile_error() {
    let sandbox = sum();
    sandbox.write("lib.h", CPP);
    let mut by_variable = sandbox.judge("a.cpp", "#include \"lib.h\"", "");
    by_variable.env("CPLUS_INCLUDE_PATH", sandbox.path("")).exits(1).says("CE");
    let by_path = format!("#include \"{}\"", sandbox.path("lib.h").display());
    sandbox.judge("a.cpp", &by_path, "").exits(1).says("CE").says("lib.h, but the judge");
}

#[test]
#[ignore = "needs clang and libc++"]
fn clang_takes_what_the_judges_gcc_does() {
    let sandbox = sum();
    let gnu = CPP.replace("a + b", "std::__gcd(6, 9) * std::__lg(a + b)");
    sandbox.judge("a.cpp", &gnu, "").env("CXX", "clang++ -stdlib=libc++").exits(0);
    let old_c = "f() { return; } main() { char c = 253; printf(\"합 %d\", -c); }";
    let strict = "clang -funsigned-char -Werror=implicit-function-declaration -Werror=implicit-int";
    for compiler in ["gcc", strict] {
        sandbox.judge("a.c", old_c, "").env("CC", compiler).exits(0);
    }
}

#[test]
#[ignore = "needs node"]
fn node_finds_stdin_by_every_usual_path() {
    for path in ["'/dev/stdin'", "'./dev/stdin'", "'dev/stdin'"] {
        sum().judge("a.js", &NODE.replace("(0,", &format!("({path},")), "").exits(0);
    }
}

#[test]
#[ignore = "needs Python and PyPy"]
fn a_reference_may_be_marked_for_pypy() {
    let sandbox = crate::kits::kit("generator+seeds");
    sandbox.write("kit/correct.py", "import __pypy__; print(1)");
    sandbox.write("kit/metadata.yaml", "codes:\n  correct.py: pypy3");
    crate::kits::stress(&sandbox, "prints-1", "--rounds 1").exits(0);
}
