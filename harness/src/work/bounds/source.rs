//! Turns plans into inputs that count: the real validator accepts them, and the reference answers.

use crate::base::limits::MIB;
use crate::bounds::{Plan, Reading, Survey, Writer, Written, HEADER};
use crate::judge::{digest, Answer, Helper};
use crate::os::Usage;
use crate::work::finding::{NotTried, Outline};
use crate::work::stress::Search;
use crate::work::supply::Input;
use crate::work::Progress;
use std::env;
use std::time::Duration;

/// The reference gets its own time limit, but no less and no more than this.
const LEAST_PATIENCE: Duration = Duration::from_secs(1);
const MOST_PATIENCE: Duration = Duration::from_secs(3);
/// So many generated inputs are there to quote from.
const EXAMPLES: usize = 30;

pub struct Source<'a> {
    pub search: &'a Search<'a>,
    pub survey: Survey,
    validator: &'a Helper,
    writer: Writer<'a>,
}

/// Whether what is made goes through the cache.
#[derive(Clone, Copy, PartialEq)]
pub enum Keeping {
    Cached,
    Fresh,
}

pub struct Made {
    pub input: Input,
    pub outline: Outline,
    /// A TLE or MLE means something only if the reference is well within the limits.
    pub leaves_room: bool,
}

pub enum Unmade {
    Illegal,
    Unanswered(Box<Outline>),
}

fn examples(Search { supply, worker, .. }: &Search) -> Vec<String> {
    let generate = |turn: usize| {
        supply
            .generators
            .get(turn % supply.generators.len().max(1))?
            .generate(worker.judge, Some(turn as u64))
            .ok()
    };
    let fixed = supply.fixed.iter().map(|input| input.text.clone());
    (0..EXAMPLES).filter_map(generate).chain(fixed).collect()
}

impl<'a> Source<'a> {
    pub fn new(search: &'a Search<'a>) -> Result<Self, NotTried> {
        let (judge, kit) = (search.worker.judge, &search.worker.target.kit);
        let validator = search.supply.validator.as_ref().ok_or(NotTried::NoValidator)?;
        (search.worker.progress)(Progress::Surveying);
        let built = judge
            .with_testlib(validator, kit.folder.as_deref(), HEADER)
            .ok_or(NotTried::NotTestlib)?;
        let writer = Writer { judge, program: built.or(Err(NotTried::DoesNotBuild))? };
        // Another build of the harness may find other plans.
        let built_at = env::current_exe().and_then(|own| own.metadata()?.modified()).ok();
        let key = digest((writer.program.version(), &kit.generators, built_at));
        let survey =
            judge.cache.load(key).and_then(|saved| Survey::parse(&saved.text)).unwrap_or_else(
                || {
                    let survey = writer.survey(|| examples(search));
                    judge.cache.save(key, &survey.to_text(), "");
                    survey
                },
            );
        match survey.small.is_empty() {
            true => Err(NotTried::NothingLegal),
            false => Ok(Source { search, survey, validator, writer }),
        }
    }

    pub fn make(&self, plan: &Plan, keeping: Keeping) -> Result<Made, Unmade> {
        let (text, outline) = self.legal_text(plan, keeping).ok_or(Unmade::Illegal)?;
        let mut input = Input::new(text, "an input at the bounds");
        let mut leaves_room = true;
        match &self.search.supply.reference {
            Some(reference) => {
                let Some(answer) = self.answer(reference, &input, keeping) else {
                    return Err(Unmade::Unanswered(outline.into()));
                };
                let limits = self.search.worker.target.limits_in(reference.program.language());
                leaves_room = answer.usage.cpu <= limits.time / 2
                    && answer.usage.memory <= limits.memory_mib * MIB / 4 * 3;
                input.answer = Some(answer.text);
            }
            None => {
                input.answer =
                    self.search.supply.answer(&input, Duration::MAX).or(Err(Unmade::Illegal))?
            }
        }
        Ok(Made { input, outline, leaves_room })
    }

    pub fn legal_text(&self, plan: &Plan, keeping: Keeping) -> Option<(String, Outline)> {
        let judge = self.writer.judge;
        let key = digest((self.writer.program.version(), self.validator.program.version(), plan));
        let Written { text, report } =
            match (keeping == Keeping::Cached).then(|| judge.cache.load(key)).flatten() {
                Some(saved) => Written { text: saved.text, report: saved.note },
                None => {
                    let is_legal = |own: &Written| {
                        matches!(self.validator.objection(judge, &own.text, ""), Ok(None))
                    };
                    let written = self.writer.write(plan).filter(is_legal)?;
                    if keeping == Keeping::Cached {
                        judge.cache.save(key, &written.text, &written.report);
                    }
                    written
                }
            };
        Some((text, Outline { plan: plan.clone(), reading: Reading::parse(&report) }))
    }

    /// That the reference gave no answer is kept too, since finding that out is slow.
    fn answer(&self, reference: &Helper, input: &Input, keeping: Keeping) -> Option<Answer> {
        let judge = self.writer.judge;
        let limit = self.search.worker.target.limits_in(reference.program.language()).time;
        let patience = limit.clamp(LEAST_PATIENCE, MOST_PATIENCE);
        let ask = || reference.answer(judge, &input.text, patience, &input.origin).ok();
        if keeping == Keeping::Fresh {
            return ask();
        }
        let key = digest((reference.program.version(), patience, &input.text));
        if let Some(saved) = judge.cache.load(key) {
            let (micros, memory) = saved.note.split_once(' ')?;
            let usage = Usage {
                cpu: Duration::from_micros(micros.parse().ok()?),
                memory: memory.parse().ok()?,
                ..Usage::default()
            };
            return Some(Answer { text: saved.text, usage });
        }
        let answer = ask();
        match &answer {
            Some(Answer { text, usage }) => {
                judge.cache.save(key, text, &format!("{} {}", usage.cpu.as_micros(), usage.memory))
            }
            None => judge.cache.save(key, "", ""),
        }
        answer
    }
}
