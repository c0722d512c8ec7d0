//! Names the cause of a failure where it is plain.

mod exam;
mod output;
mod recursion;
mod speed;

pub use output::has_extra_lines;
pub use speed::{Cure, SlowRun};

use crate::base::limits::{Limits, MIB};
use crate::bounds::PlanRun;
use crate::judge::{
    build_submission, toolchain_for, uses_libcxx, Build, Judge, Judgement, Language, NarrowType,
    Source, Submission, Verdict, JAVA, PYTHON,
};
use crate::os::{self, Ending};
use crate::target::Target;

/// Python 3.12 was the last to add syntax that people write without noticing.
const NEWEST_PYTHON_SYNTAX: u32 = 12;

const FILE_OPENERS: [&str; 7] =
    ["open(", "fstream ", "File(", "FileInputStream(", "FileReader(", "readFileSync(", "fs::read"];

const ALLOCATION_SIGNS: [&str; 9] = [
    "bad_alloc",
    "bad_array_new_length",
    "larger than max_size",
    "memory allocation of",
    "capacity overflow",
    "MemoryError",
    "allocation failed",
    "Invalid array length",
    "Invalid typed array length",
];

/// What linkers say of global arrays that their addresses cannot span.
const HUGE_ARRAY_SIGNS: [&str; 4] = [
    "relocation truncated",
    "failed to convert GOTPCREL",
    "relocation overflow",
    "ADRP out of range",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advice {
    JavaGarbage,
    FailedAllocation,
    Narrow(NarrowType),
    Faster(Cure),
    SmallStack {
        mib: u64,
    },
    OpensFile {
        line: usize,
    },
    Rounding,
    DebugPrints,
    LoneCell,
    /// The depth is one that fits the problem's bounds, where those are known.
    DeepRecursion {
        depth: Option<i64>,
    },
    /// The program has raised the limit, and goes deeper still.
    RecursionPastItsLimit,
    /// Python 3.12 and 3.13 count the calls through a cache against a limit of their own.
    RecursionThroughACache,
    /// It reads T tests and prints `#1`, as for Samsung's own exam.
    WrittenForTheExam,
    EndlessLoop,
    HugeArrays,
    NewerStandard {
        name: &'static str,
    },
    OldPython {
        minor_version: u32,
    },
    OtherLibrary,
}

/// A run that may have failed.
#[derive(Clone, Copy)]
pub struct Failure<'a> {
    pub input: &'a str,
    pub answer: Option<&'a str>,
    pub judgement: &'a Judgement,
    /// There is one if the failure showed at the bounds.
    pub plan_run: Option<&'a PlanRun>,
}

/// Whether the program was not answering this judge's question, so that no line of it is to blame.
pub fn explains_it_all(advice: &[Advice]) -> bool {
    advice.contains(&Advice::WrittenForTheExam)
}

pub fn on_a_failure(
    judge: &Judge,
    target: &Target,
    submission: &Submission,
    failure: Failure,
) -> Vec<Advice> {
    if !failure.judgement.passed() && exam::is_written_for_the_exam(judge, submission, failure) {
        return vec![Advice::WrittenForTheExam];
    }
    let Failure { input, judgement, .. } = failure;
    let Submission { program, limits, .. } = submission;
    let source = program.source.as_ref();
    let cause = match judgement.verdict {
        Verdict::Accepted => return Vec::new(),
        Verdict::MemoryLimit => program
            .language()
            .filter(|language| language.name == JAVA.name)
            .map(|_| Advice::JavaGarbage),
        Verdict::RuntimeError => on_a_crash(judge, source, failure),
        Verdict::WrongAnswer if judgement.difference.is_some() => {
            on_a_wrong_answer(target, failure)
        }
        _ => None,
    };
    let opens_file = source.and_then(line_that_opens_a_file).map(|line| Advice::OpensFile { line });
    if let Some(advice) = cause.or(opens_file) {
        return vec![advice];
    }
    if judgement.verdict == Verdict::TimeLimit {
        if speed::has_little_to_do(judge, target, input) && !judgement.is_estimated {
            return vec![Advice::EndlessLoop];
        }
        let output_bytes = judgement.run.stdout.len();
        let run = SlowRun { input_bytes: input.len(), output_bytes, calls: judgement.calls };
        return on_a_pass(judge, submission, Some(run));
    }
    let small_stack = on_the_stack(judgement, limits.memory_mib);
    Vec::from_iter(small_stack.or(program.narrow_type.map(Advice::Narrow)))
}

/// The run, if there is one, was near the time limit or over it.
pub fn on_a_pass(judge: &Judge, submission: &Submission, run: Option<SlowRun>) -> Vec<Advice> {
    let Some(source) = &submission.program.source else { return Vec::new() };
    let cures = run.map(|run| speed::cures(source, run, submission.limits.time));
    let cures = cures.into_iter().flatten().map(Advice::Faster);
    cures.chain(on_the_library(judge, source)).collect()
}

pub fn on_a_build(judge: &Judge, source: &Source, limits: Limits, messages: &str) -> Vec<Advice> {
    let builds = |&language: &&'static Language| {
        let newer = Source { language, ..source.clone() };
        matches!(build_submission(judge, &newer, limits), Ok(Build::Ready(_)))
    };
    let newer = source.language.successors().find(builds);
    let cause = newer
        .map(|language| Advice::NewerStandard { name: language.name })
        .or(HUGE_ARRAY_SIGNS
            .iter()
            .any(|sign| messages.contains(sign))
            .then_some(Advice::HugeArrays))
        .or_else(|| on_python_syntax(judge, source, messages));
    cause.into_iter().chain(on_the_library(judge, source)).collect()
}

fn on_the_library(judge: &Judge, source: &Source) -> Option<Advice> {
    uses_libcxx(judge, source.language).then_some(Advice::OtherLibrary)
}

fn on_a_wrong_answer(target: &Target, failure: Failure) -> Option<Advice> {
    let answer = failure.answer.unwrap_or_default().as_bytes();
    let output = &failure.judgement.run.stdout[..];
    if target.roles.is_lone_cell(answer, output) {
        Some(Advice::LoneCell)
    } else if output::has_extra_lines(answer, output) {
        Some(Advice::DebugPrints)
    } else {
        output::differs_by_rounding(answer, output).then_some(Advice::Rounding)
    }
}

fn on_a_crash(judge: &Judge, source: Option<&Source>, failure: Failure) -> Option<Advice> {
    let stderr = String::from_utf8_lossy(&failure.judgement.run.stderr);
    if stderr.contains("RecursionError") {
        let version = source.and_then(|source| pythons_minor_version(judge, source));
        let text = source.map_or("", |source| &source.text);
        Some(recursion::advice(text, version, failure.plan_run))
    } else if ALLOCATION_SIGNS.iter().any(|sign| stderr.contains(sign)) {
        Some(Advice::FailedAllocation)
    } else {
        None
    }
}

fn pythons_minor_version(judge: &Judge, source: &Source) -> Option<u32> {
    toolchain_for(judge, source.language).ok()?.version.split('.').nth(1)?.parse().ok()
}

fn on_the_stack(judgement: &Judgement, memory_mib: u64) -> Option<Advice> {
    let Ending::Crashed(crash) = judgement.run.ending else { return None };
    // Rust reports an overflow itself, and then aborts.
    let is_reported =
        String::from_utf8_lossy(&judgement.run.stderr).contains("overflowed its stack");
    let mib = os::stack_ceiling() / MIB;
    (mib < memory_mib && (crash.may_be_a_stack_overflow() || is_reported))
        .then_some(Advice::SmallStack { mib })
}

/// Python quotes the line that it refuses, which shows whether that uses newer syntax.
fn on_python_syntax(judge: &Judge, source: &Source, messages: &str) -> Option<Advice> {
    let may_be_newer = |line: &str| {
        let is_generic = line.split('(').next().is_some_and(|head| head.contains('['));
        ["f\"", "f'", "f-string", ":="].iter().any(|sign| line.contains(sign))
            || ["match ", "type ", "except*"].iter().any(|start| line.starts_with(start))
            || (is_generic && ["def ", "class "].iter().any(|start| line.starts_with(start)))
    };
    if source.language.source != PYTHON.source || !messages.lines().map(str::trim).any(may_be_newer)
    {
        return None;
    }
    let minor_version = pythons_minor_version(judge, source)?;
    (minor_version < NEWEST_PYTHON_SYNTAX).then_some(Advice::OldPython { minor_version })
}

/// Comments and conditional code do not count, nor does a source that asks where it is running.
fn line_that_opens_a_file(source: &Source) -> Option<usize> {
    if source.text.contains("getProperty(\"ONLINE_JUDGE\")") {
        return None;
    }
    let mut hidden = 0_usize;
    for (number, line) in (1..).zip(source.text.lines()) {
        let code = line.split("//").next().unwrap_or(line).trim_start();
        hidden += usize::from(code.starts_with("#if")) + code.matches("/*").count();
        let is_live = hidden == 0 && !code.starts_with('#');
        let closed = usize::from(code.starts_with("#endif")) + code.matches("*/").count();
        hidden = hidden.saturating_sub(closed);
        let names_a_file =
            code.contains(['"', '\'']) && !code.contains("dev/std") && !code.contains("(0");
        if is_live && names_a_file && FILE_OPENERS.iter().any(|opener| code.contains(opener)) {
            return Some(number);
        }
    }
    None
}
