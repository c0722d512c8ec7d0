//! The feeds at the statement's bounds: plans, carried out by the validator run backwards.

use super::feed::{Feed, Halt, Search};
use super::input::{Input, Origin};
use super::oracle::{Oracle, Part};
use super::tally::NoBounds;
use crate::base::Result;
use crate::bounds::{Outline, Plan, Reading, Survey, Writer, HEADER};
use crate::judge::{Build, Ledger};
use crate::suite::{Phase, Progress};
use std::ops::Range;
use std::time::SystemTime;

/// Inputs of so many bytes in all may be judged side by side.
const BYTES_AT_ONCE: usize = 24 << 20;
/// Plans are tried in batches, the first of them short. Where the reference is too slow for half
/// of a batch, that batch and the rest are tried at a tenth of the size.
const FIRST_BATCH: usize = 4;
const BATCH: usize = 24;
const MAX_RETREATS: i32 = 3;
/// Finding that the reference is too slow is slow itself, so a feed ends after so many times.
const MAX_LEFT_OUT: usize = 16;

pub struct Planned<'a> {
    writer: Writer<'a>,
    ledger: Ledger<'a>,
    pub survey: Survey,
}

/// Another build of the harness may try other inputs.
pub fn harness_version() -> Option<SystemTime> {
    std::env::current_exe().and_then(|own| own.metadata()?.modified()).ok()
}

impl<'a> Planned<'a> {
    /// The examples are small legal inputs.
    pub fn open(
        oracle: &Oracle<'a>,
        examples: impl FnOnce() -> Result<Vec<String>>,
    ) -> Result<Result<Self, NoBounds>> {
        let worker = oracle.worker;
        let Some(Part { helper, ledger: known, .. }) = &oracle.validator else {
            return Ok(Err(NoBounds::NoValidator));
        };
        // Every standard of C++ is tried before a build is given up, which is slow.
        let does_not_build = ("does not build with", HEADER);
        if known.get(does_not_build).is_some() {
            return Ok(Err(NoBounds::DoesNotBuild));
        }
        (worker.progress)(Progress::Surveying);
        let program = match worker.judge.with_testlib(helper, &worker.target.kit.folders, HEADER)? {
            Some(Build::Ready(program)) => program,
            Some(Build::Failed { .. }) => {
                known.put(does_not_build, "");
                return Ok(Err(NoBounds::DoesNotBuild));
            }
            None => return Ok(Err(NoBounds::NotTestlib)),
        };
        let ledger = Ledger::open(&worker.judge.cache, program.version());
        let (writer, examples) = (Writer { judge: worker.judge, program }, examples()?);
        let question = (&examples, harness_version());
        let survey = match ledger.get(question).and_then(|saved| Survey::parse(&saved)) {
            Some(survey) => survey,
            None => writer
                .survey(helper, &examples)
                .inspect(|own| ledger.put(question, &own.to_text()))?,
        };
        let is_empty = survey.small.is_empty() && survey.large.is_empty();
        Ok(if is_empty {
            Err(NoBounds::NothingLegal)
        } else {
            Ok(Planned { writer, ledger, survey })
        })
    }

    /// The real validator has yet to see it.
    pub fn input(&self, plan: &Plan) -> Result<Option<Input>> {
        let mut text = match self.ledger.get(plan) {
            Some(written) => written,
            None => self.writer.write(plan).inspect(|written| self.ledger.put(plan, written))?,
        };
        let Some(end) = text.rfind('\0') else { return Ok(None) };
        let outline = Outline { plan: plan.clone(), reading: Reading::parse(&text.split_off(end)) };
        Ok(Some(Input::new(text, "an input at the bounds", Origin::Planned(outline.into()))))
    }

    pub fn feed(
        &self,
        search: &mut Search,
        phase: Phase,
        plans: &[Plan],
        indices: Range<usize>,
    ) -> Result<(), Halt> {
        let is_large = phase == Phase::LargeBounds;
        let at_once = if is_large {
            (BYTES_AT_ONCE / self.survey.largest_bytes.max(1)).max(1)
        } else {
            usize::MAX
        };
        let (mut start, mut retreats, mut left_out) = (indices.start, 0, 0);
        while start < indices.end && left_out < MAX_LEFT_OUT {
            let is_probe = start == indices.start || left_out > 0;
            let batch = start..indices.end.min(start + if is_probe { FIRST_BATCH } else { BATCH });
            let input = &|index: usize| match self.input(&plans[index])? {
                Some(Input { origin: Origin::Planned(whole), .. }) if retreats > 0 => {
                    self.input(&whole.scaled(0.1_f64.powi(retreats)))
                }
                input => Ok(input),
            };
            let before = search.tally.left_out;
            search.take(Feed { phase, indices: batch.clone(), of: plans.len(), at_once, input })?;
            let lost = search.tally.left_out - before;
            match is_large && 2 * lost >= batch.len() && retreats < MAX_RETREATS {
                true => retreats += 1,
                false => (start, left_out) = (batch.end, left_out + lost),
            }
        }
        search.tally.left_out += indices.end.saturating_sub(start);
        Ok(())
    }
}
