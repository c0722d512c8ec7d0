//! One program of a kit, with the outputs that are kept for it.
//!
//! A program may read things that no key covers, such as a variable. So a few of the questions that
//! it once answered are kept too, and are asked again whenever it is loaded.

use super::trial::Reply;
use crate::base::Result;
use crate::judge::{digest, Judge, KeptOutputs, KitProgram, Objection, PartKind};
use crate::os::{Ending, Usage};
use std::time::{Duration, Instant};

/// How many questions are asked again.
const SAMPLES: u64 = 4;
/// Only a question that was quick to answer is worth asking in every call.
const MAX_SAMPLE_TIME: Duration = Duration::from_millis(500);
const MAX_SAMPLE_BYTES: usize = 2000;

pub struct Part<'a> {
    pub program: KitProgram,
    pub outputs: KeptOutputs,
    judge: &'a Judge,
}

impl<'a> Part<'a> {
    /// Without a version of its kit, the outputs are kept for this call only.
    pub fn new(judge: &'a Judge, program: KitProgram, kit_version: Option<u64>) -> Result<Self> {
        let key = kit_version.map(|kit| digest((kit, program.kind, program.built.version())));
        let part = Part { program, outputs: KeptOutputs::open(&judge.cache, key), judge };
        for slot in 0..SAMPLES {
            if let Some(question) = part.outputs.get(("sample", slot)) {
                part.drop_if_stale(&question)?;
            }
        }
        Ok(part)
    }

    /// A singlegen has no seed.
    pub fn generate(&self, seed: Option<u64>) -> Result<String> {
        let question = seed.map_or(String::new(), |seed| seed.to_string());
        if let Some(text) = self.outputs.get(&question) {
            return Ok(text);
        }
        let start = Instant::now();
        let text = self.program.generate(self.judge, seed)?;
        self.keep(&question, &text, start);
        Ok(text)
    }

    /// What is kept is the reason for a refusal, or nothing for a legal input.
    pub fn objection(&self, input: &str) -> Result<Option<Objection>> {
        if let Some(reason) = self.outputs.get(input) {
            return Ok((!reason.is_empty()).then_some(Objection { reason, is_clean: true }));
        }
        let start = Instant::now();
        let objection = self.program.objection(self.judge, input)?;
        match &objection {
            None => self.keep(input, "", start),
            Some(Objection { reason, is_clean: true }) => self.keep(input, reason, start),
            Some(Objection { is_clean: false, .. }) => {}
        }
        Ok(objection)
    }

    /// What is kept is the answer, and then a line with its time and memory.
    pub fn answer(&self, input: &str, name: &str, wait: Duration) -> Result<Reply> {
        if let Some((answer, usage)) = self.outputs.get(input).and_then(split_usage) {
            return Ok(Reply::Answer(answer, Some(usage)));
        }
        self.ask(input, name, wait)
    }

    /// Runs the reference, whatever is kept.
    pub fn ask(&self, input: &str, name: &str, wait: Duration) -> Result<Reply> {
        let start = Instant::now();
        let run = self.program.run(self.judge, input, wait)?;
        let ending = run.ending;
        let usage = run.usage;
        Ok(match (self.program.printed(run, name), ending) {
            (Ok(answer), _) => {
                let figures = format!("{} {}", usage.cpu.as_micros(), usage.memory);
                self.keep(input, &format!("{answer}\n{figures}"), start);
                Reply::Answer(answer, Some(usage))
            }
            (Err(fault), Ending::Exceeded(resource)) => Reply::OverLimit(resource, fault),
            (Err(fault), _) => Reply::Crashed(fault),
        })
    }

    /// Asks a question again, if an earlier call answered it. One mismatch drops every output.
    pub fn drop_if_stale(&self, question: &str) -> Result<bool> {
        let Some(kept) = self.outputs.get_from_earlier_call(question) else { return Ok(false) };
        let Part { program, judge, .. } = self;
        let is_same = match program.kind {
            PartKind::Generator | PartKind::Singlegen => {
                program.generate(judge, question.parse().ok()).is_ok_and(|text| text == kept)
            }
            PartKind::Validator => program.objection(judge, question)?.is_none() == kept.is_empty(),
            PartKind::Reference | PartKind::Checker => {
                let answer = program.printed(program.run(judge, question, Duration::MAX)?, "").ok();
                answer == split_usage(kept).map(|(answer, _)| answer)
            }
        };
        if !is_same {
            self.outputs.clear();
        }
        Ok(!is_same)
    }

    fn keep(&self, question: &str, output: &str, start: Instant) {
        self.outputs.put(question, output);
        if question.len() <= MAX_SAMPLE_BYTES && start.elapsed() <= MAX_SAMPLE_TIME {
            let slot = ("sample", digest(question) % SAMPLES);
            // A change in the program is likelier to show on a longer input.
            if self.outputs.get(slot).is_none_or(|sample| sample.len() < question.len()) {
                self.outputs.put(slot, question);
            }
        }
    }
}

fn split_usage(mut kept: String) -> Option<(String, Usage)> {
    let figures = kept.split_off(kept.rfind('\n')?);
    let (micros, memory) = figures.trim().split_once(' ')?;
    let cpu = Duration::from_micros(micros.parse().ok()?);
    Some((kept, Usage { cpu, memory: memory.parse().ok()?, ..Usage::default() }))
}
