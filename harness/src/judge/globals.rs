//! What the judge bills a C or C++ program: all its global arrays, and whatever else it touches.
//!
//! A peak does not say how much of it lies in those arrays. Where that decides the verdict, the
//! program runs again in a build that touches them all, so that its peak is the judge's figure.

use super::build::{build_cached, recipe_for, SupportFile};
use super::{Build, Judge, Program, Submission, FREE_OUTPUT_LIMIT, OVERTIME};
use crate::base::limits::{Limits, MIB};
use crate::base::Result;
use crate::os::Ending;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::OnceLock;

const TOUCH: &str = "touch.c";
/// Smaller globals add less than the judge's and this computer's runtimes differ by.
const LEAST_BYTES: u64 = 4 * MIB;

#[derive(Default)]
pub(super) struct TouchedGlobals {
    /// There is none where this compiler cannot build it.
    program: OnceLock<Result<Option<Program>>>,
    /// The highest peak that turned out to fit. A program that always clears its arrays would
    /// otherwise run twice on every input.
    fitting_peak: AtomicU64,
}

/// The least that the judge would bill for this input, on which the program had this peak.
pub(super) fn billed_bytes(
    judge: &Judge,
    submission: &Submission,
    input: &str,
    peak: u64,
) -> Result<u64> {
    let Submission { program, limits, touched, .. } = submission;
    let declared = program.declared_bytes;
    let limit = limits.memory_mib * MIB;
    let is_in_doubt = (LEAST_BYTES..=limit).contains(&declared) && declared + peak > limit;
    if !is_in_doubt || peak <= touched.fitting_peak.load(Relaxed) + MIB {
        return Ok(declared);
    }
    let built = touched.program.get_or_init(|| build_touching(judge, program, *limits));
    let Some(touching) = built.clone()? else { return Ok(declared) };
    let roomy =
        Limits { time: limits.time * OVERTIME, memory_mib: 2 * limits.memory_mib, ..*limits };
    let run = judge.run(&touching, input, roomy, FREE_OUTPUT_LIMIT)?;
    if run.ending != Ending::Exited(0) {
        return Ok(declared);
    }
    if run.usage.memory <= limit {
        touched.fitting_peak.fetch_max(peak, Relaxed);
    }
    Ok(run.usage.memory.max(declared))
}

fn build_touching(judge: &Judge, original: &Program, limits: Limits) -> Result<Option<Program>> {
    let Some(source) = &original.source else { return Ok(None) };
    let mut recipe = recipe_for(judge, source.language, limits)?;
    recipe.support.push(SupportFile::new(TOUCH, include_str!("../../templates/touch.c")));
    recipe.launch.command.push(TOUCH.into());
    let Build::Ready(build) = build_cached(judge, &recipe, source.text.as_bytes())? else {
        return Ok(None);
    };
    Program::built(judge, source, build).map(Some)
}
