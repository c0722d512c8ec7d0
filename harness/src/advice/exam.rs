//! Samsung's own exam gives T tests in one run, and wants `#1` before the first answer.

use super::Failure;
use crate::base::limits::MIB;
use crate::judge::{Judge, Submission};

/// The program must show it, by printing `#1` on this input or on the same with a T before it.
pub fn is_written_for_the_exam(judge: &Judge, submission: &Submission, failure: Failure) -> bool {
    if starts_with_a_tests_number(failure.answer.unwrap_or_default().as_bytes()) {
        return false;
    } else if starts_with_a_tests_number(&failure.judgement.run.stdout) {
        return true;
    }
    let Some(source) = &submission.program.source else { return false };
    // Without such a string it cannot print `#1`, and a slow program need not be run again.
    if !["\"#", "'#", "`#"].iter().any(|start| source.text.contains(start)) {
        return false;
    }
    let limits = submission.limits.within(submission.limits.time / 2);
    let run = judge.run(&submission.program, &format!("1\n{}", failure.input), limits, MIB);
    run.is_ok_and(|run| starts_with_a_tests_number(&run.stdout))
}

fn starts_with_a_tests_number(output: &[u8]) -> bool {
    matches!(output, [b'#', b'1', b' ' | b'\r' | b'\n', ..])
}
