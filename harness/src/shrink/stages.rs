//! The shrinker's order of work. A sweep goes down the table, and sweeps go on until the highest
//! effort gains nothing.

use super::guesses::Guesses;
use super::{adjacency, cases, labels, lists, uncounted, values, Reduction, EFFORTS};

/// A longer input keeps its values until drops have had a good try: lowering the terms of a sum
/// that overflows would leave none to spare.
const SHORT_BYTES: usize = 300;
/// Beyond this each candidate is slow, so at first only those that gain much are tried.
const LARGE_BYTES: usize = 5000;

/// Those that remove the most come first.
const DROPS: &[Pass] = &[
    Pass::General(cases::drop_cases),
    Pass::General(adjacency::drop_nodes),
    Pass::General(lists::drop_counted),
    Pass::General(labels::drop_labelled),
    Pass::General(uncounted::drop_uncounted),
];
const LOWERINGS: &[Pass] = &[
    Pass::General(values::lower_in_bulk),
    Pass::General(values::lower_each),
    Pass::General(values::simplify_characters),
];

pub const STAGES: [Stage; 7] =
    [MODEL_REDUCTIONS, COARSEST_DROPS, COARSER_DROPS, COARSE_DROPS, ALL_DROPS, PARAMETERS, VALUES];

/// What knows the problem's rules gains the most for the fewest candidates.
const MODEL_REDUCTIONS: Stage = Stage { passes: &[Pass::Model], is_due: |_| true, coarse: None };
/// Keeps just the ends of each list of a large input.
const COARSEST_DROPS: Stage = coarse_drops(1, 0.2);
/// Keeps longer ends.
const COARSER_DROPS: Stage = coarse_drops(2, 0.2);
/// Takes any sizeable part out of a large input.
const COARSE_DROPS: Stage = coarse_drops(40, 0.02);
/// Removes whatever can go, down to single items.
const ALL_DROPS: Stage = Stage { passes: DROPS, is_due: |sweep| !sweep.is_hasty(), coarse: None };
/// Lowers a budget or a target, which may be what keeps a list long.
const PARAMETERS: Stage = Stage {
    passes: &[Pass::General(values::lower_parameters)],
    is_due: |sweep| sweep.bytes > SHORT_BYTES && !sweep.has_gained,
    coarse: None,
};
/// Makes what is left easy to read.
const VALUES: Stage = Stage {
    passes: LOWERINGS,
    is_due: |sweep| sweep.bytes <= SHORT_BYTES || (sweep.effort > EFFORTS[0] && !sweep.has_gained),
    coarse: None,
};

pub struct Stage {
    pub passes: &'static [Pass],
    pub is_due: fn(Sweep) -> bool,
    pub coarse: Option<Coarse>,
}

/// A pass offers the reductions of one kind.
pub enum Pass {
    Model,
    General(for<'a> fn(&'a Guesses<'a>, usize) -> Vec<Reduction<'a>>),
}

/// A coarse stage tries only some candidates, and a hit starts the sweep anew.
#[derive(Clone, Copy)]
pub struct Coarse {
    /// How far into each reduction to go.
    pub depth: usize,
    /// The share of the bytes that must go.
    pub least_gain: f64,
}

#[derive(Clone, Copy)]
pub struct Sweep {
    pub effort: usize,
    pub bytes: usize,
    pub has_gained: bool,
}

impl Sweep {
    fn is_hasty(self) -> bool {
        self.effort == EFFORTS[0] && self.bytes > LARGE_BYTES
    }
}

const fn coarse_drops(depth: usize, least_gain: f64) -> Stage {
    Stage { passes: DROPS, is_due: Sweep::is_hasty, coarse: Some(Coarse { depth, least_gain }) }
}
