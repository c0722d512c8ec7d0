//! The search behind `stress` and `copy`, and the trial that `test` and `run` share with it.
//!
//! 1. `list` puts the inputs in order: remembered failures, cases, generated inputs, the bounds.
//!    `cases` is the short list of `test`, which goes on past a failure.
//! 2. `feed` is the loop. It hands each input to the trial, and adds the result to the `tally`.
//! 3. `trial` decides one input: validate it, answer it, run the program, doubt the kit.
//! 4. `reduce` makes a failure small, and `remembered` keeps its input for the next call.
//!
//! Those files start no process. They ask an `Executor` and an `InputMaker`, which tests replace.
//! The real ones are in `executor` and `kit_inputs`, and both get a kit's programs from `oracle`.

mod cases;
mod doubts;
mod executor;
mod feed;
mod input;
mod kit_inputs;
mod list;
mod oracle;
mod part;
mod progress;
mod record;
mod reduce;
mod remembered;
mod reruns;
mod stale;
mod tally;
#[cfg(test)]
mod tests;
mod too_many_tests;
mod traced;
mod trial;
mod vouching;

pub use cases::{judge_cases, CaseResults};
pub use doubts::{ask_for_a_second_opinion, complaint, doubt_the_checker};
pub use executor::ProcessExecutor;
pub use feed::Halt;
pub use input::{words, Input, Origin};
pub use kit_inputs::KitInputs;
pub use list::{InputList, InputMaker, SearchOptions};
pub use oracle::Oracle;
pub use progress::{Context, InputKind, Progress};
pub use record::Record;
pub use reduce::{reduce, Counterexample, Shrinking, SmallerRun};
pub use remembered::RememberedFailures;
pub use reruns::Reruns;
pub use stale::with_fresh_outputs;
pub use tally::{CloseCall, NoBounds, Tally};
pub use traced::{right_printouts, Printout};
pub use trial::{trial, AnswerSource, Attempt, KitFault, Patience, Reply, Trial};
pub use vouching::maker_of;
