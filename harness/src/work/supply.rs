//! Inputs, their answers and the test of legality. A kit supplies each, or else the model does.

use super::{Progress, Worker};
use crate::base::files::read_text;
use crate::base::text::{indent, tidy};
use crate::base::{bail, in_parallel, About, Error, Result, ShortPath};
use crate::judge::{Helper, Judge, Question, Role};
use crate::models::Model;
use crate::problem::Kit;
use std::ops::ControlFlow::Continue;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A generator of tiny inputs may well give the same one for a few seeds.
const PROBED_SEEDS: u64 = 12;
const PRINT_THE_INPUT: &str = "a generator must print its input on stdout. For a problem that has \
    none, put `outputOnly: true` in the kit's metadata.yaml";

/// The rounds go through the fixed inputs and the singlegens, and then the generators in turn.
pub struct Supply<'a> {
    judge: &'a Judge,
    kit: &'a Kit,
    pub model: Option<&'static Model>,
    pub seed: u64,
    /// The first input is the user's, and no other should take its place.
    pub is_first_given: bool,
    pub fixed: Vec<Input>,
    singlegens: Vec<Helper>,
    pub generators: Vec<Helper>,
    pub reference: Option<Helper>,
    pub validator: Option<Helper>,
    /// The faults of programs that had to give way to the next of their kind.
    pub passed_over: Vec<Error>,
}

#[derive(Clone)]
pub struct Input {
    pub text: String,
    /// Where it came from, for messages.
    pub origin: String,
    pub answer: Option<String>,
}

pub enum SeedIgnored {
    SameInput,
    NotRepeatable,
}

/// The first of some candidates that builds, with the faults of those before it.
pub fn first_usable(
    judge: &Judge,
    role: Role,
    candidates: &[PathBuf],
    kit: &Kit,
) -> Result<(Option<Helper>, Vec<Error>)> {
    let (mut faults, mut doubtful) = (Vec::new(), None);
    for path in candidates {
        match judge.helper(role, path, kit.language_of(path), kit.folder.as_deref()) {
            Ok(helper) if role == Role::Reference && helper.program.has_narrow_long() => {
                doubtful = doubtful.or(Some(helper));
            }
            Ok(helper) => return Ok((Some(helper), faults)),
            Err(fault) => faults.push(fault),
        }
    }
    match faults.first().filter(|_| doubtful.is_none()) {
        None => Ok((doubtful, faults)),
        Some(fault) if role == Role::Reference => {
            bail!("{fault}\n  No reference is left. --reference FILE takes any right program, however slow.")
        }
        Some(fault) => bail!("{fault}\n{}", role.way_out()),
    }
}

impl<'a> Worker<'a> {
    /// Builds the kit's programs side by side. The `given` input comes before all others.
    pub fn supply(self, given: Option<Input>, seed: u64) -> Result<Supply<'a>> {
        self.supply_from(&self.target.kit, given, seed)
    }

    /// Supplies only answers and the test of legality.
    pub fn oracle(self) -> Result<Supply<'a>> {
        self.supply_from(&self.target.kit.without_inputs(), None, 0)
    }

    fn supply_from(self, kit: &Kit, given: Option<Input>, seed: u64) -> Result<Supply<'a>> {
        // Every generator is built, but only the first usable validator and reference.
        let mut parts = vec![(Role::Validator, &kit.validators[..])];
        parts.extend(kit.generators.chunks(1).map(|path| (Role::Generator, path)));
        parts.extend(kit.singlegens.chunks(1).map(|path| (Role::Singlegen, path)));
        parts.push((Role::Reference, &kit.references[..]));
        parts.retain(|(_, candidates)| !candidates.is_empty());
        let built = in_parallel(self.judge.jobs, parts.len(), |index| {
            let (role, candidates) = parts[index];
            let part = &candidates[0].file_name().unwrap_or_default().to_string_lossy();
            (self.progress)(Progress::Building { part, number: index + 1, of: parts.len() });
            first_usable(self.judge, role, candidates, kit).map(Continue)
        })?;
        let (helpers, faults): (Vec<_>, Vec<_>) = built.into_iter().unzip();
        let mut helpers: Vec<Helper> = helpers.into_iter().flatten().collect();
        let mut take = |role| -> Vec<Helper> {
            let taken;
            (taken, helpers) = helpers.drain(..).partition(|helper| helper.role == role);
            taken
        };
        let is_first_given = given.is_some();
        let empty = kit.metadata.is_output_only.then(|| Input::new("", "the empty input"));
        let fixed = given
            .into_iter()
            .chain(empty)
            .map(Ok)
            .chain(kit.inputs.iter().map(|path| Input::read(path)?.answered(kit, path)));
        Ok(Supply {
            judge: self.judge,
            kit: &self.target.kit,
            model: self.target.model,
            seed,
            is_first_given,
            fixed: fixed.collect::<Result<_>>()?,
            singlegens: take(Role::Singlegen),
            generators: take(Role::Generator),
            reference: take(Role::Reference).pop(),
            validator: take(Role::Validator).pop(),
            passed_over: faults.concat(),
        })
    }
}

impl Input {
    pub fn new(text: impl Into<String>, origin: impl Into<String>) -> Self {
        Input { text: text.into(), origin: origin.into(), answer: None }
    }

    fn answered(self, kit: &Kit, origin: &Path) -> Result<Self> {
        Ok(Input { answer: kit.answer_to(origin).map(read_text).transpose()?, ..self })
    }

    pub fn question(&self) -> Question<'_> {
        Question { input: &self.text, answer: self.answer.as_deref() }
    }

    pub fn read(path: &Path) -> Result<Self> {
        Ok(Input::new(read_text(path)?, ShortPath(path).to_string()))
    }
}

impl Supply<'_> {
    pub fn fixed_rounds(&self) -> usize {
        self.fixed.len() + self.singlegens.len()
    }

    pub fn rounds(&self) -> usize {
        if self.is_endless() {
            usize::MAX
        } else {
            self.fixed_rounds()
        }
    }

    pub fn is_endless(&self) -> bool {
        self.model.is_some() || !self.generators.is_empty()
    }

    pub fn starts_slowly(&self) -> bool {
        self.reference.iter().chain(&self.validator).any(|helper| helper.program.starts_slowly())
    }

    /// A round's input, which is not yet known to be legal.
    pub fn input(&self, round: usize) -> Result<Input> {
        if let Some(input) = self.fixed.get(round) {
            return Ok(input.clone());
        } else if let Some(singlegen) = self.singlegens.get(round - self.fixed.len()) {
            let text = singlegen.generate(self.judge, None)?;
            let input = Input::new(text, format!("the input of {singlegen}"));
            return self.unless_blank(input.answered(self.kit, &singlegen.path)?);
        }
        let turn = round - self.fixed_rounds();
        if let (Some(model), []) = (self.model, &self.generators[..]) {
            let text = model.generate(self.seed, turn).to_string();
            return Ok(Input::new(text, format!("the model's input {}", turn + 1)));
        }
        let (generator, seed) =
            (&self.generators[turn % self.generators.len()], self.seed.wrapping_add(turn as u64));
        let text = generator.generate(self.judge, Some(seed))?;
        self.unless_blank(Input::new(text, format!("seed {seed} of {generator}")))
    }

    /// Only a validator can show that a blank input was meant.
    fn unless_blank(&self, input: Input) -> Result<Input> {
        if input.text.trim().is_empty() && self.validator.is_none() {
            bail!("{} is empty; {PRINT_THE_INPUT}", input.origin);
        }
        Ok(input)
    }

    /// The input as the judge would lay it out. An illegal one is the kit's fault.
    pub fn validated(&self, Input { text, origin, answer }: Input) -> Result<Input> {
        let text = match (&self.validator, self.model) {
            (Some(validator), _) => {
                // Stray spaces are no reason to refuse, unless the format needs them.
                let tidied = tidy(&text);
                let objection = |text| validator.objection(self.judge, text, &origin);
                match objection(&tidied)? {
                    None => tidied,
                    Some(_) if tidied != text && objection(&text)?.is_none() => text,
                    Some(reason) => bail!("{validator} refused {origin}:\n{}\n  Correct that input, or give another --validator FILE.", indent(&reason)),
                }
            }
            // With a generator and a reference of their own, users may go beyond the statement.
            (None, Some(model)) if self.reference.is_none() || self.generators.is_empty() => {
                model.parse(&text).about(&origin)?.to_string()
            }
            _ => text,
        };
        Ok(Input { text, origin, answer })
    }

    /// Asked of a validated input, which a model may still not know.
    pub fn can_shrink(&self, text: &str) -> bool {
        self.validator.is_some() || self.is_legal(text)
    }

    /// Whether a text is legal just as it stands. With no way to tell, none is.
    pub fn is_legal(&self, text: &str) -> bool {
        match (&self.validator, self.model) {
            (Some(validator), _) => matches!(validator.objection(self.judge, text, ""), Ok(None)),
            (None, Some(model)) => model.parse(text).is_ok_and(|input| input.to_string() == text),
            (None, None) => false,
        }
    }

    /// There is none where nothing supplies answers.
    pub fn answer(&self, input: &Input, patience: Duration) -> Result<Option<String>> {
        Ok(match (&self.reference, self.model) {
            (Some(reference), _) => {
                Some(reference.answer(self.judge, &input.text, patience, &input.origin)?.text)
            }
            (None, Some(model)) => Some(model.parse(&input.text).about(&input.origin)?.answer()),
            (None, None) => None,
        })
    }

    pub fn probe(&self, generator: &Helper) -> Result<Option<SeedIgnored>> {
        let first = generator.generate(self.judge, Some(self.seed))?;
        for offset in 1..PROBED_SEEDS {
            if generator.generate(self.judge, Some(self.seed.wrapping_add(offset)))? != first {
                let is_repeatable = generator.generate(self.judge, Some(self.seed))? == first;
                return Ok((!is_repeatable).then_some(SeedIgnored::NotRepeatable));
            }
        }
        if first.trim().is_empty() {
            bail!("{generator} printed nothing; {PRINT_THE_INPUT}");
        }
        Ok(Some(SeedIgnored::SameInput))
    }
}
