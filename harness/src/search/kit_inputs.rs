//! The real maker of inputs: a kit's files and generators, a model, or the validator run backwards.

use super::input::{Input, Origin};
use super::list::{InputMaker, SearchOptions};
use super::oracle::Oracle;
use super::progress::Progress;
use super::tally::NoBounds;
use super::too_many_tests::has_too_many_tests;
use crate::base::files::read_text;
use crate::base::text::tidy;
use crate::base::{bail, Error, Result};
use crate::bounds::{Plan, PlanRun, Survey, Transcript, Writer, HEADER};
use crate::judge::{build_with_testlib, digest, Build, KeptOutputs, PartKind, RunMode, Startup};
use crate::problem::shipped::is_a_seed_at_the_bounds;
use crate::shrink::Reduction;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::SystemTime;

/// A generator of tiny inputs may well give the same one for a few seeds.
const PROBED_SEEDS: usize = 12;
/// The survey learns from so many generated inputs, and from the cases up to this long.
const EXAMPLES: u64 = 30;
const MAX_EXAMPLE_BYTES: usize = 20_000;
const PRINT_THE_INPUT: &str = "a generator must print its input on stdout.
  For a problem that has none, put `outputOnly: true` in the kit's metadata.yaml.";

pub struct KitInputs<'a> {
    oracle: &'a Oracle<'a>,
    options: SearchOptions,
    /// The fixed inputs that are not among the target's cases.
    files: Vec<&'a PathBuf>,
    backwards: OnceLock<Result<Result<Backwards<'a>, NoBounds>>>,
    no_plans: Survey,
}

/// The validator, built so that it writes inputs, and the plans that were found for it.
struct Backwards<'a> {
    writer: Writer<'a>,
    outputs: KeptOutputs,
    survey: Survey,
}

/// Another build of the harness may try other inputs.
fn harness_version() -> Option<SystemTime> {
    std::env::current_exe().and_then(|harness| harness.metadata()?.modified()).ok()
}

impl<'a> KitInputs<'a> {
    pub fn new(oracle: &'a Oracle<'a>, options: SearchOptions) -> Self {
        let target = oracle.context.target;
        let is_a_case = |path: &Path| {
            target.cases.iter().chain(&target.repeated_cases).any(|case| case.path() == path)
        };
        let files = oracle.kit.inputs.iter().filter(|path| !is_a_case(path)).collect();
        KitInputs {
            oracle,
            options,
            files,
            backwards: OnceLock::new(),
            no_plans: Survey::default(),
        }
    }

    pub fn has_a_test_count(&self) -> Result<bool> {
        Ok(matches!(self.backwards()?, Ok(built) if built.survey.has_a_test_count()))
    }

    fn shipped_generator(&self) -> Option<usize> {
        self.oracle.context.target.shipped_generator(&self.oracle.kit)
    }

    fn backwards(&self) -> Result<&Result<Backwards<'a>, NoBounds>> {
        self.backwards.get_or_init(|| self.build_backwards()).as_ref().map_err(Clone::clone)
    }

    fn probe(&self, index: usize) -> Result<()> {
        let first = self.generated(index)?.text;
        for round in 1..PROBED_SEEDS {
            if self.generated(index + round * self.oracle.kit.generators.len())?.text != first {
                return Ok(());
            }
        }
        let generator = &self.oracle.generator(index)?.program;
        if first.trim().is_empty() {
            bail!("{generator} printed nothing; {PRINT_THE_INPUT}");
        }
        (self.oracle.context.progress)(Progress::SeedIgnored(generator));
        Ok(())
    }

    /// Only a validator can show that a blank input was meant.
    fn unless_blank(&self, input: Input) -> Result<Input> {
        if input.text.trim().is_empty() && !self.oracle.roles.legality.is_the_kit() {
            bail!("{} is empty; {PRINT_THE_INPUT}", input.name);
        }
        Ok(input)
    }

    fn fixed_input(&self, input: Input, path: &Path) -> Result<Option<Input>> {
        if has_too_many_tests(self.oracle, &input, || self.has_a_test_count())? {
            return Ok(None);
        }
        let answer = self.oracle.kit.answer_to(path).map(read_text).transpose()?;
        Ok(Some(Input { answer, ..input }))
    }

    fn build_backwards(&self) -> Result<Result<Backwards<'a>, NoBounds>> {
        let context = self.oracle.context;
        let Some(validator) = self.oracle.validator()? else {
            return Ok(Err(NoBounds::NoValidator));
        };
        (context.progress)(Progress::Surveying);
        let folders = &self.oracle.kit.folders;
        let program = match build_with_testlib(context.judge, &validator.program, folders, HEADER)?
        {
            Some(Build::Ready(program)) => program,
            Some(Build::Failed { .. }) => return Ok(Err(NoBounds::DoesNotBuild)),
            None => return Ok(Err(NoBounds::NotTestlib)),
        };
        let key = validator.outputs.edition().map(|edition| digest((edition, program.version())));
        let outputs = KeptOutputs::open(&context.judge.cache, key);
        let writer = Writer { judge: context.judge, program };
        let examples = self.examples()?;
        let is_count_stated = self.oracle.kit.metadata.is_test_count_stated();
        let question = (&examples, is_count_stated, harness_version());
        let survey = match outputs.get(question).and_then(|saved| Survey::parse(&saved)) {
            Some(survey) => survey,
            None => {
                let reference = self.oracle.reference()?.map(|reference| &reference.program);
                let survey =
                    writer.survey(&validator.program, reference, &examples, is_count_stated)?;
                outputs.put(question, &survey.to_text());
                survey
            }
        };
        if survey.small.is_empty() && survey.large.is_empty() {
            return Ok(Err(NoBounds::NothingLegal));
        }
        Ok(Ok(Backwards { writer, outputs, survey }))
    }

    /// Small inputs that are meant to be legal. They do not depend on `--seed`.
    fn examples(&self) -> Result<Vec<String>> {
        let kit = &self.oracle.kit;
        let mut texts = Vec::new();
        for (seed, index) in (1..=EXAMPLES).zip((0..kit.generators.len()).cycle()) {
            texts.push(self.oracle.generator(index)?.generate(Some(seed))?);
        }
        for case in &self.oracle.context.target.cases {
            texts.push(case.read()?.input);
        }
        for path in &kit.inputs {
            texts.push(read_text(path)?);
        }
        let short = texts.iter().filter(|text| text.len() <= MAX_EXAMPLE_BYTES);
        Ok(short.map(|text| tidy(text)).collect())
    }
}

impl InputMaker for KitInputs<'_> {
    fn file_count(&self) -> usize {
        self.files.len() + usize::from(self.oracle.kit.metadata.is_output_only())
    }

    fn file(&self, index: usize) -> Result<Option<Input>> {
        match self.files.get(index) {
            Some(&path) => {
                self.fixed_input(Input::read(path, Origin::KitFile(path.clone()))?, path)
            }
            None => Ok(Some(Input::vouched("", "the empty input", Origin::Given))),
        }
    }

    fn singlegen_count(&self) -> usize {
        self.oracle.kit.singlegens.len()
    }

    fn singlegen(&self, index: usize) -> Result<Option<Input>> {
        let path = &self.oracle.kit.singlegens[index];
        let singlegen = self.oracle.build_one(PartKind::Singlegen, path)?;
        let name = format!("the input of {}", singlegen.program);
        let input = Input::vouched(singlegen.generate(None)?, name, Origin::KitFile(path.clone()));
        self.fixed_input(self.unless_blank(input)?, path)
    }

    fn probe_generators(&self) -> Result<bool> {
        let generators = self.oracle.kit.generators.len();
        (0..generators).try_for_each(|index| self.probe(index))?;
        Ok(self.oracle.roles.inputs.exists())
    }

    fn generated(&self, turn: usize) -> Result<Input> {
        let seed = self.options.seed_of_turn(turn);
        if !self.oracle.roles.inputs.is_the_kit() {
            let text = self.oracle.roles.built_in_input(self.options.seed, turn)?;
            let origin = Origin::Generated { turn, generator: 0, seed, is_at_the_bounds: false };
            return Ok(Input::vouched(text, format!("the model's input {}", turn + 1), origin));
        }
        let is_at_the_bounds = self.is_at_the_bounds(turn);
        // The user's generators take turns with ours, but never ours at the bounds.
        let index = match self.shipped_generator() {
            Some(index) if is_at_the_bounds => index,
            _ => turn % self.oracle.kit.generators.len(),
        };
        let generator = self.oracle.generator(index)?;
        let name = format!("seed {seed} of {}", generator.program);
        let origin = Origin::Generated { turn, generator: index, seed, is_at_the_bounds };
        self.unless_blank(Input::vouched(generator.generate(Some(seed))?, name, origin))
    }

    fn is_at_the_bounds(&self, turn: usize) -> bool {
        self.shipped_generator().is_some()
            && is_a_seed_at_the_bounds(self.options.seed_of_turn(turn))
    }

    fn survey(&self) -> Result<Result<&Survey, NoBounds>> {
        if self.oracle.roles.inputs_reach_the_bounds {
            return Ok(Ok(&self.no_plans));
        }
        if !self.options.tries_bounds {
            return Ok(Err(NoBounds::Unwanted));
        }
        Ok(self.backwards()?.as_ref().map(|built| &built.survey).map_err(|reason| *reason))
    }

    fn planned(&self, plan: &Plan) -> Result<Option<Input>> {
        let Some(Ok(Ok(Backwards { writer, outputs, .. }))) = self.backwards.get() else {
            return Ok(None);
        };
        let mut text = match outputs.get(plan) {
            Some(written) => written,
            None => {
                let Some(written) = writer.write(plan)? else { return Ok(None) };
                outputs.put(plan, &written);
                written
            }
        };
        let Some(end) = text.rfind('\0') else { return Ok(None) };
        let plan_run =
            PlanRun { plan: plan.clone(), transcript: Transcript::parse(&text.split_off(end)) };
        let is_uncharged =
            plan_run.is_past_the_known_bounds() && !self.oracle.kit.metadata.is_test_count_stated();
        let input =
            Input::unvouched(text, "an input at the bounds", Origin::Planned(plan_run.into()));
        Ok(Some(Input { mode: RunMode { is_uncharged, ..input.mode }, ..input }))
    }

    fn simplifications(&self, text: &str) -> Vec<Reduction<'static>> {
        self.oracle.roles.simplifications(text)
    }

    fn startup(&self) -> Startup {
        let parts = self.oracle.build_all().unwrap_or_default();
        parts.iter().map(|part| part.program.built.startup()).max().unwrap_or_default()
    }

    fn silent_reference(&self) -> Error {
        let reference = self.oracle.answerer();
        Error(format!(
            "{reference} never printed anything, so nothing was compared.\n  Does it write to a file?"
        ))
    }
}
