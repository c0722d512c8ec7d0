//! Small inputs share one process, and nothing but a pass comes of that.

use crate::support::{Expect, Sandbox};
use std::process::Command;

/// The inputs are the numbers from 1, and each answer is twice its input.
fn stress(file: &str, source: &str) -> (Sandbox, Command) {
    let sandbox = Sandbox::new();
    sandbox.install("small", "kit/generator+seeds");
    sandbox.install("small", "kit/correct+double");
    let log = sandbox.path("starts").to_str().unwrap().replace('\\', "/");
    sandbox.write(file, source.replace("LOG", &log));
    let command = sandbox.harness(&format!("stress {file} --rounds 40 --jobs 1 --time-limit 2"));
    (sandbox, command)
}

fn java(body: &str) -> String {
    format!(
        "public class Main {{ static int runs;
            public static void main(String[] z) throws Exception {{
                int n = new java.util.Scanner(System.in).nextInt();
                boolean first = runs++ == 0 && System.setProperty(\"seen\", \"\") == null;
                {body}
            }}
        }}"
    )
}

const PYTHON: &str = "import builtins, math, os, sys, threading
n = int(input())
first = not hasattr(builtins, 'seen') and not hasattr(math, 'seen') and 'seen' not in globals()
builtins.seen = math.seen = seen = True
";

#[test]
#[ignore = "needs Python and Java"]
fn one_process_serves_many_inputs_however_they_are_read_and_ended() {
    let log = "open('LOG', 'a').write(f'{os.getpid()}\\n')";
    let java_log = "try (var log = new java.io.FileWriter(\"LOG\", true)) {
        log.write(ProcessHandle.current().pid() + \"\\n\"); }";
    let python = |line: &str| ("a.py", format!("import os, sys, threading\n{log}\n{line}"));
    for (file, source) in [
        python("print(2 * int(open(0).read())); sys.exit()"),
        python("sys.stdout.buffer.write(b'%d' % (2 * int(sys.stdin.buffer.read())))"),
        python("threading.Timer(0.01, lambda: print(2 * int(os.read(0, 9)))).start()"),
        ("Main.java", java(&format!("{java_log} new Thread(() -> System.out.print(2 * n)).start();"))),
        ("Main.java", java(&format!("{java_log} System.out.print(2 * n); System.out.close(); if (n == 9) System.exit(0);"))),
    ] {
        let (sandbox, mut command) = stress(file, &source);
        command.exits(0).says("40 inputs passed");
        let starts = sandbox.read("starts");
        let processes = std::collections::HashSet::<&str>::from_iter(starts.lines()).len();
        assert!(processes < 10, "{processes} processes for {source}");
    }
}

#[test]
#[ignore = "needs Python and Java"]
fn state_does_not_leak_into_a_pass() {
    // The first two are wrong on 33 in a fresh process only, and the others right in one only.
    for (file, source, status) in [
        ("a.py", format!("{PYTHON}print(2 * n + (first and n == 33))"), 1),
        ("Main.java", java("System.out.print(2 * n + (first && n == 33 ? 1 : 0));"), 1),
        ("a.py", format!("{PYTHON}sys.argv.append(0); print(2 * n + len(sys.argv) - 2)"), 0),
        ("Main.java", java("System.out.print(first ? 2 * n : 0);"), 0),
    ] {
        stress(file, &source).1.exits(status);
    }
}

#[test]
#[ignore = "needs Python and Java"]
fn a_failure_in_a_warm_process_gets_its_plain_verdict() {
    let unflushed = "var out = new java.io.PrintWriter(System.out); out.print(2 * n); if (n != 33) out.flush();";
    for (file, source, verdict) in [
        ("a.py", format!("{PYTHON}print(2 * n)\nsys.exit(n == 33)"), "RE"),
        ("a.py", format!("{PYTHON}print(2 * n, flush=True)\nwhile n == 33: pass"), "TLE"),
        ("Main.java", java("System.out.print(2 * n); if (n == 33) System.exit(3);"), "RE"),
        ("Main.java", java(unflushed), "WA"),
    ] {
        stress(file, &source).1.exits(1).says(&format!("{verdict}  on input 33"));
    }
}
