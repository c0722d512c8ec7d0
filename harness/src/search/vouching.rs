//! Who stands behind an input, where no validator can say that it is legal.

use super::input::{Input, Origin};
use super::oracle::Oracle;
use super::record::MadeBy;
use crate::base::Result;

/// Who says that this input is legal, should it be remembered.
pub fn maker_of(oracle: &Oracle, input: &Input) -> MadeBy {
    let generators = &oracle.kit.generators;
    match &input.origin {
        Origin::Given | Origin::Case(_) => MadeBy::User,
        Origin::Remembered { record, .. } => record.maker,
        Origin::KitFile(path) => MadeBy::of_file(path, None),
        Origin::Generated { generator, seed, .. } if oracle.roles.inputs.is_the_kit() => {
            MadeBy::of_file(&generators[*generator], Some(*seed))
        }
        Origin::Generated { .. } | Origin::Planned(_) | Origin::Shrunk => MadeBy::Harness,
    }
}

/// Whether whoever made a remembered input would still give it today. It has its own parts if the
/// oracle has those that flags gave when it failed.
pub fn is_still_vouched_for(
    oracle: &Oracle,
    input: &Input,
    has_its_own_parts: bool,
) -> Result<bool> {
    let Origin::Remembered { record, .. } = &input.origin else { return Ok(false) };
    let kit = &oracle.kit;
    match record.maker {
        MadeBy::Harness => Ok(false),
        // Under another `--kit`, the same number may stand for another problem.
        MadeBy::User => {
            Ok(has_its_own_parts || input.parts.kit == oracle.context.target.flag_parts.kit)
        }
        MadeBy::File { seed: None, .. } => {
            let mut files = kit.generators.iter().chain(&kit.singlegens).chain(&kit.inputs);
            Ok(files.any(|file| MadeBy::of_file(file, None) == record.maker))
        }
        MadeBy::File { seed, .. } => {
            let is_the_maker = |file: &_| MadeBy::of_file(file, seed) == record.maker;
            let Some(index) = kit.generators.iter().map(AsRef::as_ref).position(is_the_maker)
            else {
                return Ok(false);
            };
            // The same file may behave differently now, through a module or a variable. That
            // shows unless it ignores its seed, and so never gives an input twice.
            let generator = &oracle.generator(index)?.program;
            let again = generator.generate(oracle.context.judge, seed)?;
            Ok(again == input.text || again != generator.generate(oracle.context.judge, seed)?)
        }
    }
}
