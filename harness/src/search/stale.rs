//! Nobody is blamed on the strength of an output that an earlier call kept. The parts are asked
//! again about the input in question, and if one has changed its mind, the work starts over.

use super::input::{Input, Origin};
use super::oracle::Oracle;
use crate::base::Result;

/// Does the work again for as long as what it holds against anyone rests on a stale output.
/// `suspects` gives the inputs on which it does so, each with the oracle that was asked.
pub fn with_fresh_outputs<'a, 'b: 'a, T>(
    work: impl Fn() -> Result<T>,
    suspects: impl Fn(&T) -> Vec<(&'a Oracle<'b>, Input)>,
) -> Result<T> {
    loop {
        let result = work()?;
        let mut was_stale = false;
        for (oracle, input) in suspects(&result) {
            was_stale |= drop_stale_outputs(oracle, &input)?;
        }
        if !was_stale {
            return Ok(result);
        }
    }
}

/// Asks each part that had a hand in the input. Returns whether one has changed its mind.
fn drop_stale_outputs(oracle: &Oracle, input: &Input) -> Result<bool> {
    if let (Origin::Generated { generator, seed, .. }, true) =
        (&input.origin, oracle.roles.inputs.is_the_kit())
    {
        if oracle.generator(*generator)?.drop_if_stale(&seed.to_string())? {
            return Ok(true);
        }
    }
    for part in oracle.validator()?.into_iter().chain(oracle.reference()?) {
        if part.drop_if_stale(&input.text)? {
            return Ok(true);
        }
    }
    Ok(false)
}
