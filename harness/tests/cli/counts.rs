//! A count of tests that the statement sets no bound on stays small. Any other goes to its bound.

use crate::bounds::with_validator;
use crate::remembered::{digest, write_to_the_cache};
use crate::support::{Expect, Sandbox};

const DOUBLES: &str =
    "for (int i = 0; i < n; i++) scanf(\"%d\", &a), printf(\"%d\\n\", 2 * a), END;";
const RUNNING_SUMS: &str =
    "for (int i = 0; i < n; i++) scanf(\"%d\", &a), printf(\"%d\\n\", sum += a), END;";

/// A kit for a count and then a number on each line, with a program that cannot do 5,000 of them.
fn counted(name: &str, body: &str) -> Sandbox {
    let sandbox = with_validator(&format!(
        "int n = inf.readInt(1, 100000, \"{name}\"); inf.readEoln();
        while (n--) inf.readInt(1, 999, \"a\"), inf.readEoln();"
    ));
    let program = |end: &str| {
        let body = body.replace("END", end);
        format!("#include <stdio.h>\nint n, a, sum; int main() {{ scanf(\"%d\", &n); {body} }}")
    };
    sandbox.write("kit/correct.c", program("0"));
    sandbox.write("a.c", program("i > 5000 && puts(\"too many\")"));
    sandbox
}

#[test]
fn independent_tests_stay_few_under_any_name() {
    skip_without!("g++");
    let pass = counted("N", DOUBLES).harness("stress a.c --rounds 3").exits(0);
    let pass = pass.says("AC").says("reached N 100\n").never_says("but only");
    assert_eq!(pass.stdout.matches("the number of tests was kept small").count(), 1);
}

#[test]
fn a_stated_count_goes_to_its_bound() {
    skip_without!("g++");
    let sandbox = counted("T", DOUBLES);
    sandbox.write(
        "page.txt",
        "테스트 케이스의 수 T (T ≤ 100,000)\n예제 입력 1\n1\n1\n예제 출력 1\n2\n",
    );
    sandbox.harness("add page.txt").exits(0).says("testCountIsStated: true");
    sandbox.harness("stress a.c --rounds 3").exits(1).says("WA");
}

#[test]
fn too_slow_for_an_unstated_count_is_said_with_an_if() {
    skip_without!("g++");
    let sandbox = counted("T", DOUBLES);
    sandbox.write("a.c", sandbox.read("a.c").replace("puts(\"too many\")", "({ for (;;); 0; })"));
    let pass = sandbox.harness("stress a.c --rounds 3 --time-limit 0.3").exits(0);
    assert!(
        pass.stdout.starts_with("too slow if the statement allows 100,000 tests"),
        "{}",
        pass.stdout
    );
}

#[test]
#[ignore = "needs g++"]
fn calls_are_not_charged_on_an_input_that_grew_by_an_unread_count() {
    let sandbox = with_validator(
        "int n = inf.readInt(1, 100000, \"C\"); inf.readEoln();
while (n--) { std::string line = inf.readLine(); if (line != \"7 8\") abort(); }",
    );
    sandbox.write_case("kit/sample", "3\n7 8\n7 8\n7 8\n", "1\n1\n1\n");
    let flushes = "#include <iostream>\nint main() { int n; std::cin >> n; while (n--) std::cout << 1 << std::endl; }";
    sandbox.write("a.cc", flushes);
    sandbox.harness("stress a.cc").exits(0).says("C 100,000");
    sandbox.write("kit/metadata.yaml", "testCountIsStated: true");
    sandbox.harness("stress a.cc").exits(1).says("unbuffered writes");
}

#[test]
fn items_that_depend_on_each_other_go_to_the_bound() {
    skip_without!("g++");
    counted("N", RUNNING_SUMS)
        .harness("stress a.c --rounds 3")
        .exits(1)
        .says("WA")
        .never_says("kept small");
}

#[test]
fn tests_up_to_a_closing_zero_stay_few_and_each_reaches_its_own_bounds() {
    skip_without!("g++");
    let sandbox = with_validator(
        "for (int count = 0;; ensuref(++count <= 100000)) {
            int n = inf.readInt(0, 5000, \"n\"); inf.readEoln();
            if (n == 0) break;
            inf.readInts(n, 1, 9, \"a\"); inf.readEoln();
        }",
    );
    sandbox.install("echo", "echo");
    sandbox.install("echo", "kit/correct");
    let pass = sandbox.harness("stress echo.exe --rounds 3").exits(0).says("kept small");
    pass.says("n 5,000 of 5,000").says("tests 100").never_says("but only");
}

#[test]
fn format_5_remembered_too_many_tests_and_they_are_set_aside() {
    skip_without!("g++");
    let input = format!("100000\n{}", "1\n".repeat(100_000));
    for (body, status) in [(DOUBLES, 0), (RUNNING_SUMS, 1)] {
        let sandbox = counted("N", body);
        sandbox.write_case("kit/sample", "1\n1\n", if status == 0 { "2" } else { "1" });
        write_to_the_cache(&sandbox, &format!("failures/{:08x}.in", digest(&input) as u32), &input);
        let list = format!("memories/problem-{:016x}", digest("7"));
        write_to_the_cache(&sandbox, &list, &format!("{:x} by=harness\n", digest(&input)));
        let reply = sandbox.harness("test 7 a.c --kit kit").exits(status);
        reply.says(if status == 0 { "set aside 1 remembered input" } else { "WA  remembered" });
    }
}

#[test]
#[ignore = "slow"]
fn a_public_kits_own_input_of_too_many_tests_is_passed_over() {
    skip_without!("g++");
    let sandbox = counted("T", DOUBLES);
    sandbox.write("kit/testcase.txt", format!("100000\n{}", "1\n".repeat(100_000)));
    sandbox.harness("run 7 a.c kit/testcase.txt --kit kit").exits(0).says("WA");
    std::fs::create_dir(sandbox.path("testcase-ac")).unwrap();
    std::fs::rename(sandbox.path("kit"), sandbox.path("testcase-ac/7")).unwrap();
    sandbox.harness("stress 7 a.c --rounds 3").exits(0).never_says("fixed");
    sandbox.write("kits/7/metadata.yaml", "testCountIsStated: true");
    sandbox.write("a.c", sandbox.read("a.c").replace("puts(\"too many\")", "({ for (;;); 0; })"));
    sandbox.harness("stress 7 a.c --no-bounds --time-limit 0.2").exits(1).says("TLE  on input 1");
}

#[test]
fn only_a_cap_of_exactly_100_000_is_taken_for_an_invented_one() {
    skip_without!("g++");
    let sandbox = counted("T", DOUBLES);
    sandbox
        .write("kit/validator.cpp", sandbox.read("kit/validator.cpp").replace("100000", "100001"));
    sandbox.write("a.c", sandbox.read("kit/correct.c"));
    sandbox.harness("stress a.c --rounds 3").exits(0).says("T 100,001 of 100,001");
}

#[test]
fn tests_must_be_independent_in_either_order() {
    skip_without!("g++");
    // The items rise, and each answer is the highest so far. A few of them thus seem
    // independent in the order that the validator writes, and the other order is not even legal.
    let sandbox = with_validator(
        "int n = inf.readInt(1, 100000, \"N\"), last = 0; inf.readEoln();
        while (n--) last = inf.readInt(last + 1, last + 2, \"a\"), inf.readEoln();",
    );
    let highest = "while (n--) scanf(\"%d\", &a), printf(\"%d\\n\", top = a > top ? a : top);";
    let source =
        format!("#include <stdio.h>\nint n, a, top; int main() {{ scanf(\"%d\", &n); {highest} }}");
    sandbox.write("kit/correct.c", &source);
    sandbox.harness("stress kit/correct.c --rounds 3").exits(0).says("N 100,000 of 100,000");
}

#[test]
fn a_first_test_of_1_is_not_taken_for_a_count() {
    skip_without!("g++");
    let sandbox = with_validator(
        "for (int count = 1; inf.readInt(0, 9) != 0; inf.readEoln())
            ensuref(count++ <= 100000, \"too many cases\");
        inf.readEoln();",
    );
    sandbox.install("echo", "kit/correct");
    sandbox.write("kit/testcase.txt", "1\n".repeat(100_000) + "0\n");
    let echo = "int c, n; while ((c = getchar()) != -1 && n++ < 5000) putchar(c);";
    sandbox.write("a.c", format!("#include <stdio.h>\nint main() {{ static {echo} }}"));
    std::fs::create_dir(sandbox.path("testcase-ac")).unwrap();
    std::fs::rename(sandbox.path("kit"), sandbox.path("testcase-ac/7")).unwrap();
    sandbox.harness("stress 7 a.c --rounds 3").exits(0);
}
