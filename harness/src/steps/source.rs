//! Gets the text of the steps from whoever supplies them.

use super::phase::phases;
use crate::base::files::clean_text;
use crate::base::limits::MIB;
use crate::base::{bail, About, Error, Result};
use crate::judge::{build_kit_program, Judge, PartKind};
use crate::os::Ending;
use crate::target::Target;
use std::time::Duration;

/// Longer steps are cut off, and so are a program's prints.
pub const MAX_BYTES: u64 = 32 * MIB;

const REPAIR: &str = "  Repair it, or give another --kit.";
const CHECK: &str = "  Nothing has validated this input, so first check that it is legal.";

#[derive(Clone)]
pub struct Steps {
    pub text: String,
    pub answer: String,
    /// The text ends somewhere within a step, and more would have followed.
    pub is_cut_off: bool,
}

/// The usual advice is to give another `--reference`, which would have no steps.
fn with_advice(fault: Error, advice: &str) -> Error {
    Error(fault.0.replace(&PartKind::Reference.way_out(), advice))
}

/// With a first step, the supplier may leave out those before it.
pub fn steps_of(
    judge: &Judge,
    target: &Target,
    input: &str,
    first_step: Option<usize>,
) -> Result<Steps> {
    let Some(path) = &target.kit.tracer else {
        let (text, answer) =
            target.roles.built_in_steps(input, first_step.unwrap_or(0), MAX_BYTES as usize)?;
        return Ok(Steps { is_cut_off: text.len() as u64 > MAX_BYTES, text, answer });
    };
    let kit = &target.kit;
    let reference =
        build_kit_program(judge, PartKind::Reference, path, kit.language_of(path), &kit.folders)
            .map_err(|fault| with_advice(fault, REPAIR))?;
    let mut run = reference.trace(judge, input, first_step, MAX_BYTES)?;
    let is_cut_off = matches!(run.ending, Ending::Exceeded(_));
    let mut text = match run.ending {
        Ending::Exited(0) | Ending::Exceeded(_) => std::mem::take(&mut run.stderr),
        // Its stderr stays, to show why it crashed.
        _ => Vec::new(),
    };
    if is_cut_off {
        text.truncate(text.iter().rposition(|&byte| byte == b'\n').unwrap_or(0));
        run = reference.run(judge, input, Duration::MAX)?;
    }
    let answer = reference.printed(run, "this input").map_err(|fault| {
        with_advice(fault, if target.roles.legality.exists() { REPAIR } else { CHECK })
    })?;
    let text = clean_text(text).about(format_args!("the steps of {reference}"))?;
    if phases(&text).is_empty() && first_step.is_none() {
        bail!("{reference} printed no step under --trace; a step starts with a line such as\n  `step 1, after moving` on stderr");
    }
    Ok(Steps { text, answer, is_cut_off })
}
