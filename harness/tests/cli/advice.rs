//! A failure's advice is true, and no innocent line is blamed.

use crate::support::{Expect, Sandbox};

const READ: &str = "let text = std::io::read_to_string(std::io::stdin()).unwrap();";

#[test]
fn a_program_for_samsungs_own_exam_is_told_so() {
    let sandbox = Sandbox::new();
    let tests = "let tests: u8 = text.lines().next().unwrap().parse().unwrap();";
    for body in [
        format!("{tests} for test in 1..=tests {{ println!(\"#{{test}} 0\") }}"),
        "println!(\"#1 {}\", text.len())".into(),
    ] {
        sandbox.write("17144.rs", format!("fn main() {{ {READ} {body} }}"));
        for command in ["test", "stress"] {
            let report = sandbox.harness(&format!("{command} 17144.rs")).exits(1);
            report.says("wants no `#1`").never_says("with checks on").never_says(" trace ");
        }
    }
    sandbox.write("17144.rs", format!("fn main() {{ {READ} {tests} println!(\"#{{tests}}#\") }}"));
    sandbox.harness("test 17144.rs").exits(1).never_says("exam");
}

#[test]
fn an_endless_loop_is_called_one_and_does_not_cost_every_case_its_limit() {
    let sandbox = Sandbox::new();
    sandbox.write("a.rs", "fn main() { loop {} }");
    let test = |problem| sandbox.harness(&format!("test {problem} a.rs --time-limit 0.1")).exits(1);
    test("17144").says("look for an endless loop").says(" not run");
    // A best play does not show how long the search for it takes.
    test("17825").never_says("endless");
}

#[test]
fn a_pasted_input_may_have_blank_lines_tabs_and_no_break_spaces() {
    let trace = |input: &str, status| Sandbox::new().harness("trace 14501").given(input, status);
    trace("\n2\n\n1\t5\n 1\u{a0}\u{a0}7\n", 0).says("answer\n12\n");
    trace("2\n\n1\t5\n9 7\n", 2).says("its blank lines left out").says("T is \"9\"");
}

#[test]
fn hangul_in_another_encoding_is_harmless_only_in_comments() {
    skip_without!("gcc");
    let sandbox = Sandbox::with_case("", "1");
    let write = |start: &str, end: &str| {
        sandbox.write("a.c", [start.as_bytes(), b"\xb0\xa1", end.as_bytes()].concat())
    };
    write("int main() { puts(\"1\"); } // ", "\n");
    let copy = || sandbox.harness("copy a.c --cases cases --stdout");
    copy().exits(0).says("the Hangul in its comments was lost");
    write("int main() {\nputs(\"", "\"); }");
    copy().exits(2).says("line 2 has Hangul").says("save it as UTF-8");
}

#[test]
#[cfg(target_os = "linux")]
fn linux_copy_runs_c_with_checks_on() {
    skip_without!("gcc");
    let sandbox = Sandbox::with_case("2147483647", "1");
    let overflow = "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); volatile int more = n + 1; puts(\"1\"); }";
    sandbox.judge("a.c", overflow, "").exits(0);
    sandbox.harness("copy a.c --cases cases --stdout").exits(1).says("with checks on: a.c:2");
}

#[test]
#[ignore = "needs Java"]
fn a_main_is_started_only_as_java_11_would_start_it() {
    let sandbox = Sandbox::with_case("", "1");
    let body = "{ System.out.println(1); }";
    for main in [
        "static void main(String[] a)",
        "public void main(String[] a)",
        "public static void main()",
    ] {
        let reply =
            sandbox.judge("Main.java", &format!("class Main {{ {main} {body} }}"), "").exits(1);
        reply.says("RE").says("public static void main(String[] args)");
    }
    let main = format!("public static void main(String[] a) {body}");
    for source in [
        format!("class args {{ {main} }}"),
        format!("class A {{ static class B {{ {main} }} }}"),
        format!("class A {{ {main} }} public class Main extends A {{}}"),
        format!("package math; import java.math.*; public class A {{ BigInteger b; {main} }}"),
    ] {
        sandbox.judge("Main.java", &source, "").exits(0).never_says("unlike");
    }
    let crash = "class Main { public static void main(String[] a) { a[0] = null; } }";
    sandbox.judge("Main.java", crash, "").exits(1).says("Main.java:1").never_says("reflect");
}
