//! Says whether an input is legal and what its answer is. The target says whom to ask.
//!
//! A call has one oracle. Each of its parts is built when it is first needed, and only once.

use super::input::{Input, Origin};
use super::part::Part;
use super::progress::{Context, Progress};
use super::trial::Reply;
use crate::base::text::{indent, tidy, with_single_spaces};
use crate::base::{bail, in_parallel, About, Error, Result};
use crate::judge::{
    build_kit_program, Comparator, KitProgram, Language, Objection, PartKind, Question,
};
use crate::problem::Kit;
use crate::target::{Comparison, Roles};
use std::ops::ControlFlow::Continue;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

/// A part that is built on first use. A fault in that is remembered for this call only.
type Lazy<T> = OnceLock<Result<T>>;

pub struct Oracle<'a> {
    pub context: Context<'a>,
    pub kit: Kit,
    pub roles: Roles,
    kit_version: OnceLock<Option<u64>>,
    validator: Lazy<Option<Part<'a>>>,
    reference: Lazy<Option<Part<'a>>>,
    second_reference: OnceLock<Option<Part<'a>>>,
    generators: Vec<Lazy<Part<'a>>>,
    comparator: Lazy<Comparator>,
}

fn built<T>(part: &Lazy<T>, build: impl FnOnce() -> Result<T>) -> Result<&T> {
    part.get_or_init(build).as_ref().map_err(Clone::clone)
}

impl<'a> Oracle<'a> {
    pub fn new(context: Context<'a>) -> Self {
        Oracle::with_kit(context, context.target.kit.clone(), context.target.roles)
    }

    /// Takes any input on trust, and answers none.
    pub fn without_parts(context: Context<'a>) -> Self {
        Oracle::with_kit(context, Kit::default(), Roles::unfilled())
    }

    pub fn with_kit(context: Context<'a>, kit: Kit, roles: Roles) -> Self {
        Oracle {
            context,
            kit_version: OnceLock::new(),
            validator: OnceLock::new(),
            reference: OnceLock::new(),
            second_reference: OnceLock::new(),
            generators: kit.generators.iter().map(|_| OnceLock::new()).collect(),
            comparator: OnceLock::new(),
            kit,
            roles,
        }
    }

    pub fn validator(&self) -> Result<Option<&Part<'a>>> {
        let build = || self.first_usable(PartKind::Validator, &self.kit.validators);
        built(&self.validator, build).map(Option::as_ref)
    }

    pub fn reference(&self) -> Result<Option<&Part<'a>>> {
        let build = || self.first_usable(PartKind::Reference, &self.kit.references);
        built(&self.reference, build).map(Option::as_ref)
    }

    /// Another of the kit's references, or one that the first covers.
    pub fn second_reference(&self) -> Result<Option<&Part<'a>>> {
        let Some(first) = self.reference()? else { return Ok(None) };
        let others = self.kit.references.iter().chain(&self.kit.covered_references);
        let mut others = others
            .filter(|path| **path != first.program.path)
            .filter(|path| **path != self.context.target.problem.file);
        let build = || others.find_map(|path| self.build_one(PartKind::Reference, path).ok());
        Ok(self.second_reference.get_or_init(build).as_ref())
    }

    /// The generators take turns.
    pub fn generator(&self, turn: usize) -> Result<&Part<'a>> {
        let index = turn % self.generators.len();
        built(&self.generators[index], || {
            self.build_one(PartKind::Generator, &self.kit.generators[index])
        })
    }

    /// How outputs are told right from wrong.
    pub fn comparator(&self) -> Result<&Comparator> {
        built(&self.comparator, || match self.roles.comparison {
            Comparison::Text { tolerance } => Ok(Comparator::Text { tolerance }),
            Comparison::Impossible => Ok(Comparator::Nothing),
            Comparison::Checker => {
                match self.first_usable(PartKind::Checker, &self.kit.checkers)? {
                    Some(checker) => Ok(Comparator::Checker(checker.program)),
                    None => bail!("there is no checker"),
                }
            }
        })
    }

    /// Builds the validator, the reference and the generators side by side, and returns them.
    pub fn build_all(&self) -> Result<Vec<&Part<'a>>> {
        let build = |index| match index {
            0 => self.validator(),
            1 => self.reference(),
            _ => self.generator(index - 2).map(Some),
        };
        let count = 2 + self.generators.len();
        let is_built = self.generators.iter().all(|part| part.get().is_some())
            && self.validator.get().and(self.reference.get()).is_some();
        let jobs = if is_built { 1 } else { self.context.judge.jobs };
        let parts = in_parallel(jobs, count, |index| build(index).map(Continue))?;
        Ok(parts.into_iter().flatten().collect())
    }

    pub fn question<'b>(&'b self, input: &'b Input) -> Result<Question<'b>> {
        Ok(Question {
            input: &input.text,
            answer: input.answer.as_deref(),
            comparator: self.comparator()?,
            mode: input.mode,
        })
    }

    /// What gives the answers, in words.
    pub fn answerer(&self) -> String {
        match self.reference() {
            Ok(Some(reference)) => reference.program.to_string(),
            _ => "the model".into(),
        }
    }

    /// Says why the input is illegal, if it is. One that someone vouched for is first laid out as
    /// the judge would. Any other must be shown to be legal just as it stands.
    pub fn lay_out_or_refuse(&self, input: &mut Input) -> Result<Option<String>> {
        if input.is_vouched && self.roles.trusts_inputs {
            return Ok(None);
        }
        if let Some(validator) = self.validator()? {
            return ask_the_validator(validator, input);
        }
        Ok(match self.roles.laid_out(&input.text, &input.name) {
            Err(fault) => Some(fault.0),
            Ok(text) if !input.is_vouched && text != input.text => {
                Some(format!("{} is not laid out as the judge's inputs are", input.name))
            }
            Ok(text) => {
                input.text = text;
                None
            }
        })
    }

    pub fn validated(&self, mut input: Input) -> Result<Input> {
        match self.lay_out_or_refuse(&mut input)? {
            Some(reason) => Err(Error(reason)),
            None => Ok(input),
        }
    }

    pub fn answer(&self, input: &Input, wait: Duration) -> Result<Reply> {
        if let Some(reference) = self.reference()? {
            return reference.answer(&input.text, &input.name, wait);
        }
        Ok(match self.roles.built_in_answer(&input.text).transpose().about(&input.name) {
            Ok(answer) => answer.map_or(Reply::Nothing, |answer| Reply::Answer(answer, None)),
            Err(fault) => Reply::Crashed(fault),
        })
    }

    /// The answer to a legal input, where any trouble is an error.
    pub fn expected(&self, input: &Input) -> Result<Option<String>> {
        let reply = match self.reference()? {
            Some(reference) => reference.ask(&input.text, &input.name, Duration::MAX)?,
            None => self.answer(input, Duration::MAX)?,
        };
        match reply {
            Reply::Answer(answer, _) => Ok(Some(answer)),
            Reply::Nothing => Ok(None),
            Reply::OverLimit(_, fault) | Reply::Crashed(fault) => Err(fault),
        }
    }

    pub fn build_one(&self, kind: PartKind, path: &Path) -> Result<Part<'a>> {
        let program = self.program(kind, path)?;
        Part::new(self.context.judge, program, self.version_for(path))
    }

    /// The first of some candidates that builds.
    fn first_usable(&self, kind: PartKind, candidates: &[PathBuf]) -> Result<Option<Part<'a>>> {
        let mut faults = Vec::new();
        let mut usable = None;
        for path in candidates {
            match self.program(kind, path) {
                // Such a reference may be wrong on this computer, so it is the last resort.
                Ok(program)
                    if kind == PartKind::Reference && program.built.narrow_type.is_some() =>
                {
                    usable = usable.or(Some(program));
                }
                Ok(program) => {
                    usable = Some(program);
                    break;
                }
                Err(fault) => faults.push(fault),
            }
        }
        let Some(program) = usable else {
            return faults.first().map_or(Ok(None), |fault| Err(fault.clone()));
        };
        for fault in &faults {
            (self.context.progress)(Progress::PassedOver(fault));
        }
        let version = self.version_for(&program.path);
        Part::new(self.context.judge, program, version).map(Some)
    }

    fn program(&self, kind: PartKind, path: &Path) -> Result<KitProgram> {
        (self.context.progress)(Progress::Building(path));
        build_kit_program(
            self.context.judge,
            kind,
            path,
            self.kit.language_of(path),
            &self.kit.folders,
        )
    }

    fn kit_version(&self) -> Option<u64> {
        *self.kit_version.get_or_init(|| self.kit.version())
    }

    /// The kit's version covers a source that lies in the kit. An executable may run anything, and
    /// a file that a flag names may use anything beside it.
    fn version_for(&self, part: &Path) -> Option<u64> {
        let is_in_the_kit = self.kit.folders.iter().any(|folder| part.parent() == Some(folder));
        if is_in_the_kit && Language::of(part).is_some() {
            self.kit_version()
        } else {
            None
        }
    }
}

/// Stray spaces and blank lines in someone's input are no reason to refuse it, unless the format
/// needs them.
fn ask_the_validator(validator: &Part, input: &mut Input) -> Result<Option<String>> {
    let mut forms = vec![input.text.clone()];
    if input.is_vouched {
        forms.insert(0, tidy(&input.text));
    }
    if matches!(input.origin, Origin::Given) {
        let spaced = with_single_spaces(&input.text);
        let without_blank_lines =
            spaced.split_inclusive('\n').filter(|&line| line != "\n").collect();
        forms.extend([spaced, without_blank_lines]);
    }
    forms.dedup();
    let mut objections = Vec::new();
    for form in forms {
        let Some(objection) = validator.objection(&form)? else {
            input.text = form;
            return Ok(None);
        };
        objections.push((form, objection));
    }
    // The cleanest form is refused for the real cause, and not for its spacing.
    let Some((form, Objection { reason, is_clean })) = objections.pop() else { return Ok(None) };
    let has_lost_lines = form.lines().count() < input.text.trim_end().lines().count();
    let name =
        format!("{}{}", input.name, if has_lost_lines { ", its blank lines left out" } else { "" });
    let (deed, way_out) = match is_clean {
        true => ("refused", "  Correct that input, or give another --validator FILE.".into()),
        false => ("failed on", PartKind::Validator.way_out()),
    };
    Ok(Some(format!("{} {deed} {name}:\n{}\n{way_out}", validator.program, indent(&reason))))
}
