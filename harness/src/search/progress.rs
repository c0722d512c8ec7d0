//! What every stage of a search needs, and how it tells of its progress.

use crate::base::Error;
use crate::judge::{Judge, KitProgram, Verdict};
use crate::target::Target;
use std::path::Path;

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub judge: &'a Judge,
    pub target: &'a Target,
    pub progress: fn(Progress),
}

pub enum Progress<'a> {
    Building(&'a Path),
    /// A kit's program had to give way to the next of its kind.
    PassedOver(&'a Error),
    SeedIgnored(&'a KitProgram),
    Surveying,
    Trying {
        kind: InputKind,
        number: usize,
        of: usize,
    },
    /// The smallest failing input so far.
    Shrinking {
        verdict: Verdict,
        input: &'a str,
    },
}

/// Where the inputs that are being tried come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum InputKind {
    Cases,
    Remembered,
    Fixed,
    Generated,
    /// Made from the validator, in place of a generator.
    FromTheValidator,
    SmallBounds,
    LargeBounds,
}
