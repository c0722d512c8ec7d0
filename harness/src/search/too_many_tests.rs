//! Keeps out a stored input that has far more tests than the judge is known to give.

use super::input::Input;
use super::oracle::Oracle;
use super::record::MadeBy;
use super::vouching::maker_of;
use crate::base::Result;
use crate::bounds::{may_have_too_many_tests, speaks_of_a_cap_on_tests};
use std::path::PathBuf;

/// Whether the input has as many tests as the validator allows, where the statement sets no
/// bound. A few public kits have such an input, and format 5 remembered some. The last argument
/// needs a survey, so it is asked only where the rest leaves a doubt.
pub fn has_too_many_tests(
    oracle: &Oracle,
    input: &Input,
    has_a_test_count: impl FnOnce() -> Result<bool>,
) -> Result<bool> {
    let is_public = |path: &&PathBuf| path.parent() == oracle.context.target.public_kit.as_deref();
    let kit = &oracle.kit;
    let mut public_files = kit.singlegens.iter().chain(&kit.inputs).filter(is_public);
    let is_suspect = may_have_too_many_tests(&input.text)
        && !kit.metadata.is_test_count_stated()
        && !input.is_from_the_bounds()
        && match maker_of(oracle, input) {
            MadeBy::User => false,
            MadeBy::Harness => true,
            maker => public_files.any(|file| MadeBy::of_file(file, None) == maker),
        };
    if !is_suspect {
        return Ok(false);
    }
    let source = oracle.validator()?.and_then(|validator| validator.program.built.source.as_ref());
    // Such a validator counts up to a closing 0, so the first line is a test and no count.
    if source.is_some_and(|source| speaks_of_a_cap_on_tests(&source.text)) {
        return Ok(true);
    }
    let is_one_test = input.text.lines().next().is_some_and(|line| line.trim() == "1");
    Ok(!is_one_test && has_a_test_count()?)
}
