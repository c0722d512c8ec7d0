//! `harness bench`. Nothing here asserts a speed.

use crate::support::{Expect, Sandbox};

fn workspace() -> Sandbox {
    let sandbox = Sandbox::workspace();
    sandbox.write_case("boj-20056/samples/empty", "4 0 1", "0");
    sandbox
}

#[test]
fn each_program_gets_a_row_with_its_ratios() {
    let sandbox = workspace();
    sandbox.install("small", "prints-0");
    let reply =
        sandbox.harness("bench 20056 --against prints-0.exe --runs 3").exits(0).says("median");
    let rows: Vec<&str> = reply.stdout.lines().skip(2).collect();
    assert_eq!(rows.len(), 3);
    for (row, name) in rows.into_iter().zip(["solution", "prints-0", "floor"]) {
        assert!(
            row.contains(name) && row.contains("MiB") && row.matches('×').count() == 2,
            "{row}"
        );
    }
}

#[test]
fn a_wrong_answer_is_not_timed_even_if_it_comes_late() {
    let sandbox = workspace();
    for rival in ["prints-1", "right-once"] {
        sandbox.install("small", rival);
        let reply = sandbox.harness(&format!("bench 20056 --against {rival}.exe")).exits(1);
        reply.says("WA").says("not timed").never_says("median");
    }
}
