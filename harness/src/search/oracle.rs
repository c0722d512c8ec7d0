//! Says whether an input is legal and what its answer is. A kit does each, or else the model.

use super::input::{Input, Origin};
use super::trial::Reply;
use crate::base::text::{indent, tidy};
use crate::base::{in_parallel, About, Error, Result};
use crate::judge::{Helper, Ledger, Objection, Role};
use crate::os::{Ending, Resource, Usage};
use crate::suite::Worker;
use std::ops::ControlFlow::Continue;
use std::path::PathBuf;
use std::time::Duration;

/// A kit's program, with what it is known to do. A crash is never kept.
pub struct Part<'a> {
    pub helper: Helper,
    pub ledger: Ledger<'a>,
    worker: Worker<'a>,
}

pub struct Oracle<'a> {
    pub worker: Worker<'a>,
    pub validator: Option<Part<'a>>,
    pub reference: Option<Part<'a>>,
    /// Built beside the others, where the caller wants them.
    pub generators: Vec<Part<'a>>,
}

impl<'a> Part<'a> {
    pub fn first_of(worker: Worker<'a>, role: Role, paths: &[PathBuf]) -> Result<Option<Self>> {
        Ok(worker.first_usable(role, paths)?.map(|helper| {
            let version = crate::judge::digest((role, helper.program.version()));
            Part { helper, ledger: Ledger::open(&worker.judge.cache, version), worker }
        }))
    }

    pub fn generate(&self, seed: Option<u64>) -> Result<String> {
        if let Some(text) = self.ledger.get(seed) {
            return Ok(text);
        }
        self.helper.generate(self.worker.judge, seed).inspect(|text| self.ledger.put(seed, text))
    }

    pub fn seeded(&self, seed: u64, origin: Origin) -> Result<Input> {
        let name = format!("seed {seed} of {}", self.helper);
        Ok(Input::new(self.generate(Some(seed))?, name, origin))
    }

    fn objection(&self, text: &str) -> Result<Option<Objection>> {
        if let Some(reason) = self.ledger.get(text) {
            return Ok((!reason.is_empty()).then_some(Objection { reason, is_clean: true }));
        }
        let objection = self.helper.objection(self.worker.judge, text)?;
        if objection.as_ref().is_none_or(|own| own.is_clean) {
            self.ledger.put(text, objection.as_ref().map_or("", |own| &own.reason));
        }
        Ok(objection)
    }

    /// A fact is the answer with its time and memory, or just a time that was not enough.
    pub fn answer(&self, input: &Input, patience: Duration) -> Result<Reply> {
        if let Some(mut fact) = self.ledger.get(&input.text) {
            let figures = fact.split_off(fact.rfind('\n').unwrap_or(0));
            match Vec::from_iter(figures.split_whitespace().flat_map(str::parse))[..] {
                [micros, memory] => {
                    let usage =
                        Usage { cpu: Duration::from_micros(micros), memory, ..Usage::default() };
                    return Ok(Reply::Answer(fact, Some(usage)));
                }
                [micros] if patience <= Duration::from_micros(micros) => {
                    return Ok(Reply::TooSlow(Error(format!("{} is too slow", self.helper))));
                }
                _ => {}
            }
        }
        let run = self.helper.run(self.worker.judge, &input.text, patience)?;
        let (ending, usage, micros) = (run.ending, run.usage, run.usage.cpu.as_micros());
        Ok(match (self.helper.printed(run, &input.name), ending) {
            (Ok(answer), _) => {
                self.ledger.put(&input.text, &format!("{answer}\n{micros} {}", usage.memory));
                Reply::Answer(answer, Some(usage))
            }
            (Err(fault), Ending::Exceeded(resource)) => {
                if resource == Resource::Time {
                    self.ledger.put(&input.text, &micros.to_string());
                }
                Reply::TooSlow(fault)
            }
            (Err(fault), _) => Reply::Crashed(fault),
        })
    }
}

impl<'a> Oracle<'a> {
    /// Builds the parts side by side.
    pub fn build(worker: Worker<'a>, generators: &[PathBuf]) -> Result<Self> {
        let kit = &worker.target.kit;
        let mut wanted =
            vec![(Role::Validator, &kit.validators[..]), (Role::Reference, &kit.references[..])];
        wanted.extend(generators.chunks(1).map(|path| (Role::Generator, path)));
        let build =
            |index: usize| Part::first_of(worker, wanted[index].0, wanted[index].1).map(Continue);
        let mut parts = in_parallel(worker.judge.jobs, wanted.len(), build)?.into_iter();
        let (validator, reference) = (parts.next().flatten(), parts.next().flatten());
        Ok(Oracle { worker, validator, reference, generators: parts.flatten().collect() })
    }

    pub fn parts(&self) -> impl Iterator<Item = &Part<'a>> {
        self.generators.iter().chain(&self.validator).chain(&self.reference)
    }

    /// Lays the input out as the judge would, unless it is illegal. A shrunk one must be legal
    /// just as it stands, and with no way to tell, none is.
    pub fn objection(&self, input: &mut Input) -> Result<Option<Objection>> {
        let (is_shrunk, kit) = (matches!(input.origin, Origin::Shrunk), &self.worker.target.kit);
        let refusal = |reason| Ok(Some(Objection { reason, is_clean: true }));
        // With a generator and a reference of their own, users may go beyond the statement.
        let model_decides = is_shrunk || kit.references.is_empty() || kit.generators.is_empty();
        match (&self.validator, self.worker.target.model.filter(|_| model_decides)) {
            (Some(validator), _) => validate(validator, input),
            (None, Some(model)) => {
                match model.parse(&input.text).about(&input.name).map(|own| own.to_string()) {
                    Ok(text) if is_shrunk && text != input.text => refusal(String::new()),
                    Ok(text) => {
                        input.text = text;
                        Ok(None)
                    }
                    Err(fault) => refusal(fault.0),
                }
            }
            (None, None) if is_shrunk => refusal(String::new()),
            (None, None) => Ok(None),
        }
    }

    pub fn answer(&self, input: &Input, patience: Duration) -> Result<Reply> {
        Ok(match (&self.reference, self.worker.target.model) {
            (Some(reference), _) => return reference.answer(input, patience),
            (None, Some(model)) => match model.parse(&input.text).about(&input.name) {
                Ok(scenario) => Reply::Answer(scenario.answer(), None),
                Err(fault) => Reply::Crashed(fault),
            },
            (None, None) => Reply::Nothing,
        })
    }

    /// The answer to a legal input, where any trouble is an error.
    pub fn expected(&self, input: &Input) -> Result<Option<String>> {
        match self.answer(input, Duration::MAX)? {
            Reply::Answer(answer, _) => Ok(Some(answer)),
            Reply::Nothing => Ok(None),
            Reply::TooSlow(fault) | Reply::Crashed(fault) => Err(fault),
        }
    }

    pub fn validated(&self, mut input: Input) -> Result<Input> {
        self.objection(&mut input)?.map_or(Ok(input), |objection| Err(Error(objection.reason)))
    }
}

/// Stray spaces in someone's input are no reason to refuse it, unless the format needs them.
fn validate(validator: &Part, input: &mut Input) -> Result<Option<Objection>> {
    let tidied = (!input.is_made_up()).then(|| tidy(&input.text));
    if let Some(tidied) = tidied.filter(|own| *own != input.text) {
        if validator.objection(&tidied)?.is_none() {
            input.text = tidied;
            return Ok(None);
        }
    }
    Ok(validator.objection(&input.text)?.map(|Objection { reason, is_clean }| {
        let (validator, name) = (&validator.helper, &input.name);
        let (deed, way_out) = match is_clean {
            true => ("refused", "  Correct that input, or give another --validator FILE.".into()),
            false => ("failed on", Role::Validator.way_out()),
        };
        let reason = format!("{validator} {deed} {name}:\n{}\n{way_out}", indent(&reason));
        Objection { reason, is_clean }
    }))
}
