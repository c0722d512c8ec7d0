//! The list of inputs, in the order that finds mistakes soonest. Counts set it, and no clock does:
//! the same kit, seed and language give the same list on any machine.

use super::feed::{Feed, Halt, Search};
use super::input::{words, Input, Origin};
use super::jury::Court;
use super::memory::Memory;
use super::oracle::Part;
use super::planned::{harness_version, Planned};
use super::tally::{NoBounds, Tally};
use crate::base::files::read_text;
use crate::base::{bail, Error, Result};
use crate::bounds::Plan;
use crate::judge::{digest, Check, Role, Startup};
use crate::os::was_interrupted;
use crate::problem::golden::Case;
use crate::problem::Kit;
use crate::suite::{Phase, Progress};
use std::fs;
use std::path::Path;
use std::sync::OnceLock;

/// Most failures come within so many generated inputs, so the bounds come after them.
const FIRST_GENERATED: usize = 100;
/// Where inputs are long there are fewer, so that a feed has about so many bytes.
const GENERATED_BYTES: usize = 16 << 20;
const LARGE_BYTES: usize = 100 << 20;
const LEAST_LARGE: usize = 6;
/// Plans stand in for a generator up to so many times, after which they mostly repeat.
const MAX_INVENTED: usize = 500;
/// A generator of tiny inputs may well give the same one for a few seeds.
const PROBED_SEEDS: usize = 12;
/// The survey learns from so many generated inputs, and from the cases up to this long.
const EXAMPLES: u64 = 30;
const MAX_EXAMPLE_BYTES: usize = 20_000;
/// A remembered failure of so few words is not shrunk again, even after an edit.
const SMALL_WORDS: usize = 20;
const PRINT_THE_INPUT: &str = "a generator must print its input on stdout.
  For a problem that has none, put `outputOnly: true` in the kit's metadata.yaml.";

/// What the call asks for.
pub struct Agenda {
    pub given: Option<Input>,
    pub remembered: Vec<Case>,
    pub cases: Vec<Case>,
    pub seed: u64,
    /// The number of fixed and generated inputs, in place of the usual one.
    pub rounds: Option<usize>,
    pub tries_bounds: bool,
}

pub struct List<'a> {
    pub court: Court<'a>,
    pub(super) agenda: &'a Agenda,
    kit: &'a Kit,
    pub(super) planned: OnceLock<Planned<'a>>,
}

/// How many generated inputs, and how many large ones, programs that start so get.
fn usual_counts(startup: Startup) -> (usize, usize) {
    match startup {
        Startup::Quick => (2000, 60),
        Startup::Slow => (500, 20),
        Startup::Slowest => (200, 20),
    }
}

impl<'a> List<'a> {
    pub fn new(court: Court<'a>, agenda: &'a Agenda) -> Self {
        List { kit: &court.oracle.worker.target.kit, court, agenda, planned: OnceLock::new() }
    }

    /// Returns what passed, and why the search stopped early if it did.
    pub fn search(&self) -> (Tally, Option<Halt>) {
        let worker = self.court.oracle.worker;
        let mut search = Search::new(&self.court, worker.judge.jobs, worker.progress);
        let halt = match (self.walk(&mut search), &self.court.oracle.reference) {
            (Err(Halt::Fault(_)), _) if was_interrupted() => Some(Halt::Interrupted),
            (Ok(()), Some(Part { helper, .. })) if search.is_hollow() => Some(Halt::Fault(Error(format!(
                "{helper} never printed anything, so nothing was compared.\n  Does it write to a file?"
            )))),
            (walked, _) => walked.err(),
        };
        (search.tally, halt)
    }

    fn walk(&self, search: &mut Search) -> Result<(), Halt> {
        let (Agenda { given, remembered, cases, .. }, kit) = (self.agenda, self.kit);
        search.take(Feed::new(Phase::Fixed, given.iter().len(), &|_| Ok(given.clone())))?;
        search.take(Feed::new(Phase::Remembered, remembered.len(), &|index| {
            self.recalled(&remembered[index])
        }))?;
        search.take(Feed::new(Phase::Cases, cases.len(), &|index| {
            Input::of_case(&cases[index]).map(Some)
        }))?;
        let files = Vec::from_iter(
            kit.inputs.iter().filter(|path| cases.iter().all(|case| case.path() != *path)),
        );
        let file = |index: usize| self.answered(Input::read(files[index])?, files[index]);
        search.take(Feed::new(Phase::Fixed, files.len(), &file))?;
        let empty = |_| Ok(Some(Input::new("", "the empty input", Origin::Fixed)));
        search.take(Feed::new(Phase::Fixed, kit.metadata.is_output_only.into(), &empty))?;

        let (mut of, input) = (self.generated_count(), &|turn| self.generated(turn).map(Some));
        let generated = |indices, of| Feed { indices, ..Feed::new(Phase::Generated, of, input) };
        (0..self.court.oracle.generators.len()).try_for_each(|index| self.probe(index))?;
        search.take(generated(0..of.min(FIRST_GENERATED), of))?;
        search
            .take(Feed::new(Phase::Fixed, kit.singlegens.len(), &|index| self.singlegen(index)))?;
        self.try_the_bounds(search)?;
        if self.agenda.rounds.is_none() && of > FIRST_GENERATED {
            let lengths = (0..FIRST_GENERATED).map(|turn| Ok(self.generated(turn)?.text.len()));
            of = of.min(GENERATED_BYTES * FIRST_GENERATED / lengths.sum::<Result<usize>>()?.max(1));
        }
        search.take(generated(FIRST_GENERATED..of, of))
    }

    fn try_the_bounds(&self, search: &mut Search) -> Result<(), Halt> {
        let oracle = self.court.oracle;
        // A model's own inputs reach its bounds.
        if self.kit.metadata.is_output_only
            || (oracle.worker.target.model.is_some() && oracle.validator.is_none())
        {
            return Ok(());
        }
        let opened = if self.agenda.tries_bounds {
            Planned::open(oracle, || self.examples())?
        } else {
            Err(NoBounds::Unwanted)
        };
        let planned = match opened {
            Ok(planned) => self.planned.get_or_init(|| planned),
            Err(reason) => {
                search.tally.no_bounds = Some(reason);
                return Ok(());
            }
        };
        let (survey, seed) = (&planned.survey, self.agenda.seed);
        search.tally.is_cut_short = survey.is_cut_short;
        let mut feed = |phase, plans: &[Plan], start, end: usize| {
            planned.feed(search, phase, plans, start..end.min(plans.len()))
        };

        let count = if self.has_a_generator() { 0 } else { self.rounds(MAX_INVENTED) };
        let seeds = (0..count.min(100 * MAX_INVENTED) as u64).map(|turn| turn.wrapping_add(seed));
        let invented = Vec::from_iter(seeds.filter_map(|seed| survey.varied(seed)));
        let affordable = (LARGE_BYTES / survey.largest_bytes.max(1)).max(LEAST_LARGE);
        let large = usual_counts(self.court.submission.program.startup()).1.min(affordable);
        feed(Phase::Generated, &invented, 0, FIRST_GENERATED)?;
        feed(Phase::SmallBounds, &survey.tiny_and_small(), 0, usize::MAX)?;
        feed(Phase::LargeBounds, &survey.large[..large.min(survey.large.len())], 0, usize::MAX)?;
        feed(Phase::Generated, &invented, FIRST_GENERATED, usize::MAX)
    }

    fn has_a_generator(&self) -> bool {
        self.court.oracle.worker.target.model.is_some() || !self.kit.generators.is_empty()
    }

    /// The slowest to start of the programs that every new input needs.
    pub(super) fn startup(&self) -> Startup {
        let startups = self.court.oracle.parts().map(|part| part.helper.program.startup());
        startups.fold(self.court.submission.program.startup(), Ord::max)
    }

    fn rounds(&self, most: usize) -> usize {
        let fixed =
            self.agenda.given.iter().len() + self.kit.inputs.len() + self.kit.singlegens.len();
        self.agenda
            .rounds
            .map_or(usual_counts(self.startup()).0.min(most), |rounds| rounds.saturating_sub(fixed))
    }

    pub(super) fn generated_count(&self) -> usize {
        if self.has_a_generator() {
            self.rounds(usize::MAX)
        } else {
            0
        }
    }

    /// The generators take turns, and the seed goes up by one each time.
    pub(super) fn generated(&self, turn: usize) -> Result<Input> {
        let (oracle, origin) = (self.court.oracle, Origin::Generated { turn });
        if let (Some(model), []) = (oracle.worker.target.model, &oracle.generators[..]) {
            let text = model.generate(self.agenda.seed, turn).to_string();
            return Ok(Input::new(text, format!("the model's input {}", turn + 1), origin));
        }
        let generator = &oracle.generators[turn % oracle.generators.len()];
        let seed = self.agenda.seed.wrapping_add(turn as u64);
        self.unless_blank(generator.seeded(seed, origin)?)
    }

    fn probe(&self, index: usize) -> Result<()> {
        let (oracle, first) = (self.court.oracle, self.generated(index)?.text);
        for round in 1..PROBED_SEEDS {
            if self.generated(index + round * oracle.generators.len())?.text != first {
                return Ok(());
            }
        }
        let generator = &oracle.generators[index].helper;
        if first.trim().is_empty() {
            bail!("{generator} printed nothing; {PRINT_THE_INPUT}");
        }
        (oracle.worker.progress)(Progress::SeedIgnored(generator));
        Ok(())
    }

    fn singlegen(&self, index: usize) -> Result<Option<Input>> {
        let path = &self.kit.singlegens[index..=index];
        let Some(part) = Part::first_of(self.court.oracle.worker, Role::Singlegen, path)? else {
            return Ok(None);
        };
        let name = format!("the input of {}", part.helper);
        let input = Input::new(part.generate(None)?, name, Origin::Fixed);
        self.answered(self.unless_blank(input)?, &path[0])
    }

    /// Only a validator can show that a blank input was meant.
    fn unless_blank(&self, input: Input) -> Result<Input> {
        if input.text.trim().is_empty() && self.kit.validators.is_empty() {
            bail!("{} is empty; {PRINT_THE_INPUT}", input.name);
        }
        Ok(input)
    }

    fn answered(&self, input: Input, path: &Path) -> Result<Option<Input>> {
        Ok(Some(Input { answer: self.kit.answer_to(path).map(read_text).transpose()?, ..input }))
    }

    fn recalled(&self, case: &Case) -> Result<Option<Input>> {
        let input = Input::of_case(case)?;
        let shrunk_for = Memory::of(self.court.oracle.worker).shrunk_for(&input.text);
        let is_small = shrunk_for.is_some_and(|version| {
            words(&input.text) <= SMALL_WORDS || version == self.court.submission.program.version()
        });
        Ok(Some(Input {
            name: "a remembered input".into(),
            origin: Origin::Remembered { is_small },
            ..input
        }))
    }

    /// Small inputs that are meant to be legal. They do not depend on the seed.
    fn examples(&self) -> Result<Vec<String>> {
        let generators = self.court.oracle.generators.iter().cycle();
        let generated = (1..=EXAMPLES).zip(generators).map(|(seed, own)| own.generate(Some(seed)));
        let cases = self.agenda.cases.iter().map(|case| Ok(case.read()?.input));
        let files = self.kit.inputs.iter().map(|path| read_text(path));
        let texts = generated
            .chain(cases)
            .chain(files)
            .filter(|text| text.as_ref().map_or(true, |own| own.len() <= MAX_EXAMPLE_BYTES));
        texts.map(|text| Ok(crate::base::text::tidy(&text?))).collect()
    }

    /// Changes whenever the list, an answer or the program's verdict may.
    pub fn version(&self) -> Result<u64> {
        let (Court { oracle, submission, .. }, agenda, kit) = (&self.court, self.agenda, self.kit);
        let (checker, tolerance) = match &submission.check {
            Check::Checker(checker) => (Some(checker.program.version()), None),
            Check::Text { tolerance } => (None, Some(tolerance.map(f64::to_bits))),
            Check::Nothing => (None, None),
        };
        let parts = oracle.parts().map(|part| (part.helper.role, part.helper.program.version()));
        let parts = Vec::from_iter(parts);
        let files =
            kit.folders.iter().flat_map(fs::read_dir).flatten().flatten().map(|entry| entry.path());
        let mut files =
            Vec::from_iter(files.map(|path| digest((fs::read(&path).ok(), path.file_name()))));
        files.sort();
        let cases = agenda.remembered.iter().chain(&agenda.cases).map(Input::of_case);
        let cases: Vec<u64> = cases
            .map(|input| input.map(|own| digest((own.text, own.answer, own.manner))))
            .collect::<Result<_>>()?;
        let limits = (submission.limits, submission.is_time_exact);
        let program = (submission.program.version(), limits, checker, tolerance);
        let call =
            (&oracle.worker.target.problem.name, agenda.seed, agenda.rounds, agenda.tries_bounds);
        Ok(digest((program, parts, files, cases, call, harness_version())))
    }
}
