//! The one search behind `stress` and `copy`.
//!
//! ```text
//! list        the feeds, in order: given, remembered, cases, fixed, generated, planned
//! feed        the loop, which hands each input to the trial and adds it to the tally
//! trial       legal? → answer → run → compare → doubt, all asked of a jury
//! jury        the real one: the oracle, the judged program, and the doubts about the kit
//! oracle      a kit's programs or a model, with what is known of them from earlier runs
//! reduce      makes a failure small, and `memory` keeps it for the next call
//! ```

mod feed;
mod input;
mod jury;
mod list;
mod memory;
mod oracle;
mod planned;
mod reduce;
mod symptom;
mod tally;
#[cfg(test)]
mod tests;
mod trial;

pub use feed::Halt;
pub use input::{words, Input, Origin};
pub use jury::Court;
pub use list::{Agenda, List};
pub use memory::Memory;
pub use oracle::Oracle;
pub use reduce::{reduce, Counterexample, Shrinking, Tenth};
pub use tally::{NoBounds, Tally};
pub use trial::{Attempt, Doubt};
