//! Small inputs share one process, and nothing but a pass comes of that.

use crate::support::{Expect, Sandbox};
use std::process::Command;

/// The inputs are the numbers from 1, and each answer is twice its input.
fn stress(file: &str, source: &str) -> (Sandbox, Command) {
    let sandbox = Sandbox::new();
    sandbox.install("small", "kit/generator+seeds");
    sandbox.install("small", "kit/correct+double");
    sandbox.write(file, source);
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

const PYTHON: &str = "import math, sys
n = int(input())
first = not hasattr(math, 'seen') and 'seen' not in dir()
math.seen = seen = True
";

/// These programs tell how they were started, and are right on 33 only in a warm process.
#[test]
#[ignore = "needs Python and Java"]
fn one_process_serves_many_inputs_however_they_are_read_and_ended() {
    let is_plain = "import sys\nplain = sys.stdin.name == '<stdin>'\nanswer = lambda n: 2 * n + (plain and n == 33)";
    let is_plain_in_java = "!System.getProperty(\"sun.java.command\").contains(\" \")";
    for (file, source) in [
        ("a.py", format!("{is_plain}\nprint(answer(int(open(0).read()))); sys.exit()")),
        ("a.py", format!("{is_plain}\nsys.stdout.buffer.write(b'%d' % answer(int(sys.stdin.buffer.read())))")),
        ("Main.java", java(&format!("System.out.print(2 * n + (n == 33 && {is_plain_in_java} ? 1 : 0)); System.out.close();"))),
    ] {
        stress(file, &source).1.exits(0).says("40 inputs passed");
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

#[test]
#[ignore = "needs Python and Java"]
fn what_the_driver_cannot_reset_is_run_plainly() {
    let python = |start: &str, on_33: &str| {
        ("a.py", format!("{start}\nn = int(input())\nprint(2 * n)\nif n == 33: {on_33}"))
    };
    let in_java = |on_33: &str| {
        ("Main.java", java(&format!("if (n == 33) {{ {on_33} }} System.out.print(2 * n);")))
    };
    let from_a_daemon = "import threading\nn = int(input())\nif n == 33: t = threading.Timer(0.05, print, [66]); t.daemon = True; t.start()\nelse: print(2 * n)";
    let precision = "import decimal\nn = int(input())\nif n < 33: decimal.getcontext().prec = 2\nprint(2 * n + (n == 33 and decimal.getcontext().prec > 2))";
    let locale = "if (n < 33) java.util.Locale.setDefault(java.util.Locale.KOREA); if (n == 33 && java.util.Locale.getDefault() != java.util.Locale.KOREA) n++; System.out.print(2 * n);";
    for (file, source) in [
        python("import atexit", "atexit.register(print, 1)"),
        python("", "exit(0.0)"),
        ("a.py", from_a_daemon.into()),
        ("a.py", precision.into()),
        in_java("System.in.close(); System.in.read();"),
        ("Main.java", java(locale)),
    ] {
        stress(file, &source).1.exits(1).says("on input 33");
    }
    for (file, source) in [
        python("import sys", "sys.stderr.write('late')"),
        in_java("System.err.print(1);"),
        in_java("new Thread(() -> { throw new Error(); }).start();"),
    ] {
        stress(file, &source).1.exits(0).says("wrote to stderr");
    }
}
