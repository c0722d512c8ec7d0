//! Names the cause of a failure where it is plain.

mod output;
mod speed;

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
    NotUtf8,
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

pub fn on_a_failure(
    judge: &Judge,
    target: &Target,
    submission: &Submission,
    failure: Failure,
) -> Vec<Advice> {
    let source = submission.program.source.as_ref();
    let is_lossy = source.is_some_and(|source| source.is_lossy) && !failure.judgement.passed();
    let mut advice = causes(judge, target, submission, failure);
    advice.extend(is_lossy.then_some(Advice::NotUtf8));
    advice
}

fn causes(
    judge: &Judge,
    target: &Target,
    submission: &Submission,
    failure: Failure,
) -> Vec<Advice> {
    let Failure { input, judgement, .. } = failure;
    let Submission { program, limits, .. } = submission;
    let source = program.source.as_ref();
    let cause = match judgement.verdict {
        Verdict::Accepted => return Vec::new(),
        Verdict::MemoryLimit => program
            .language()
            .filter(|language| language.name == JAVA.name)
            .map(|_| Advice::JavaGarbage),
        Verdict::RuntimeError => on_a_crash(failure),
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
        .or_else(|| on_python_syntax(judge, source, messages))
        .or(source.is_lossy.then_some(Advice::NotUtf8));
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

fn on_a_crash(failure: Failure) -> Option<Advice> {
    let stderr = String::from_utf8_lossy(&failure.judgement.run.stderr);
    if stderr.contains("RecursionError") {
        Some(Advice::DeepRecursion { depth: failure.plan_run.and_then(deepest_recursion) })
    } else {
        ALLOCATION_SIGNS
            .iter()
            .any(|sign| stderr.contains(sign))
            .then_some(Advice::FailedAllocation)
    }
}

/// A recursion seldom goes deeper than the largest size, or than the number of a board's cells.
fn deepest_recursion(plan_run: &PlanRun) -> Option<i64> {
    let counts = plan_run.transcript.variables.iter().map(|variable| variable.count);
    let deepest = counts.chain(plan_run.sizes().map(|size| size.max_seen)).max()?;
    (1000..=2_000_000).contains(&deepest).then_some((deepest + 999) / 1000 * 1000 + 1000)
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
    let version = toolchain_for(judge, source.language).ok()?.version;
    let minor_version = version.split('.').nth(1)?.parse().ok()?;
    (minor_version < NEWEST_PYTHON_SYNTAX).then_some(Advice::OldPython { minor_version })
}

/// Comments and conditional code do not count, nor does a source that asks where it is running.
fn line_that_opens_a_file(source: &Source) -> Option<usize> {
    let text = &*source.text;
    let mut hidden = 0_usize;
    let opens = |line: &str| {
        let code = line.split("//").next().unwrap_or(line).trim_start();
        hidden += usize::from(code.starts_with("#if")) + code.matches("/*").count();
        let is_live = hidden == 0 && !code.starts_with('#');
        hidden = hidden
            .saturating_sub(usize::from(code.starts_with("#endif")) + code.matches("*/").count());
        let names_a_file =
            code.contains(['"', '\'']) && !code.contains("dev/std") && !code.contains("(0");
        is_live && names_a_file && FILE_OPENERS.iter().any(|opener| code.contains(opener))
    };
    let is_guarded = text.contains("getProperty(\"ONLINE_JUDGE\")");
    text.lines().position(opens).filter(|_| !is_guarded).map(|index| index + 1)
}
