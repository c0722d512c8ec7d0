//! A program behaves here as it does when its author runs it.

use crate::support::{Expect, Sandbox};
use std::process::Command;

#[test]
#[ignore = "needs Python"]
fn python_gives_the_same_output_and_status_with_and_without_the_harness() {
    let deepest = "def f(n):\n try: return f(n + 1)\n except RecursionError: return n\n";
    let raised = "import sys\nsys.setrecursionlimit(10**4)\n";
    let in_a_thread = "import threading\nthreading.Thread(target=lambda: print(f(1))).start()";
    let chain = |length| format!("def f(n): return n > 1 and f(n - 1)\nprint(f({length}))");
    let sandbox = Sandbox::new();
    sandbox.write("input.txt", "7\n");
    for source in [
        format!("{deepest}print(f(1))"),
        format!("{raised}{deepest}print(f(1), sys.getrecursionlimit())"),
        format!("{deepest}{in_a_thread}"),
        chain(999),
        chain(1000),
        "import sys\nprint(sys.getrecursionlimit(), __name__, input)".into(),
        "class S: read = input\nprint(S().read())".into(),
        "print(callable(help), callable(copyright), callable(exit))".into(),
    ] {
        sandbox.write("a.py", &source);
        let input = std::fs::File::open(sandbox.path("input.txt")).unwrap();
        let plain =
            Command::new("python3").arg(sandbox.path("a.py")).stdin(input).output().unwrap();
        let ours = sandbox.harness("run a.py input.txt").exits(plain.status.code().unwrap());
        assert_eq!(ours.stdout.as_bytes(), plain.stdout, "{source}");
    }
}

#[test]
#[ignore = "needs Java"]
fn java_runs_the_class_that_its_author_runs() {
    let sandbox = Sandbox::with_case("", "A");
    let main = |body: &str| format!("public static void main(String[] z) {{ {body} }}");
    let [right, wrong] = ["A", "B"].map(|word| main(&format!("System.out.print(\"{word}\");")));
    let runs = "public void run() { System.out.print(\"A\"); }";
    let helper = "static class Node {} static class H { static String[] s = {\"A\"}, t;
        static String get(int n) { return s[n]; } }";
    let imports = "package p; import static p.Sol.H.*; import p.Sol.Node;";
    let uses = main("int n = 0; t = s; new B().node = new Node(); System.out.print(get(n));");
    for (name, source) in [
        (
            "main",
            format!("public class main {{ main() {{}} {} {runs} }}", main("new main().run();")),
        ),
        ("run", format!("class run implements Runnable {{ {runs} {} }}", main("new run().run();"))),
        ("A", format!("class A {{ enum E {{ A }} {} }}", main("System.out.print(E.A);"))),
        (
            "Sol",
            format!("class Old {{ {wrong} }} class Main {{ {wrong} }} class Sol {{ {right} }}"),
        ),
        ("Sol", format!("public class Sol {{}} class Real {{ {right} }}")),
        (
            "Sol",
            format!("{imports} public class Sol {{ {helper} {uses} }} class B {{ Node node; }}"),
        ),
        ("Main", format!("package Main; public class Main {{ {right} }}")),
    ] {
        sandbox.judge(&format!("{name}.java"), &source, "").exits(0);
    }
}

#[test]
#[ignore = "needs Java"]
fn java_in_cp949_is_judged_and_copied() {
    let sandbox = Sandbox::with_case("", "가");
    let source = |printed: &[u8]| {
        let start = b"// \xb0\xa1\nclass Main { public static void main(String[] a) {";
        [start, &b" System.out.print(\""[..], printed, b"\"); } }"].concat()
    };
    sandbox.write("Main.java", source(b"\\uac00"));
    let copy = sandbox.harness("copy Main.java --cases cases --stdout").exits(0);
    copy.says("class Main").says("the Hangul in its comments was lost");
    sandbox.write("Main.java", source(b"\xb0\xa1"));
    sandbox.harness("test Main.java --cases cases").exits(2).says("save it as UTF-8");
}

#[test]
#[ignore = "needs gcc"]
fn an_array_with_a_first_value_is_billed_too() {
    let source = "#include <stdlib.h>\nint a[20000000] = {1};
        int main(int n, char **words) {
            volatile char *heap = malloc(69 << 20);
            for (int i = 0; i < 69 << 20; i += 4096) heap[i] = 1;
            return a[n];
        }";
    Sandbox::with_case("", "").judge("a.c", source, "--memory-limit 128").exits(1).says("MLE");
}

#[test]
#[ignore = "needs gcc"]
fn copy_refuses_a_bad_index_that_stress_lets_pass() {
    let sandbox = Sandbox::new();
    sandbox.install("small", "kit/generator+seeds");
    sandbox.install("small", "kit/correct+double");
    let source = "#include <stdio.h>\nint a[9], n;\nint main() { scanf(\"%d\", &n);
        volatile int stray = a[-(n == 3)]; printf(\"%d\", 2 * n); }";
    sandbox.write("a.c", source);
    sandbox.harness("stress a.c --rounds 9").exits(0);
    let refusal = sandbox.harness("copy a.c --rounds 9 --stdout").exits(1);
    assert_eq!(refusal.says("a.c:4: index -1").stdout, "");
}
