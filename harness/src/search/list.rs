//! The list of inputs, in the order that finds mistakes soonest. Counts set its length, unless the
//! program is slow. At the bounds, a plan that is too slow to write is left out, and an input that
//! the reference is too slow for is tried again smaller.

use super::feed::{Feed, Halt, Search};
use super::input::Input;
use super::progress::{InputKind, Progress};
use super::tally::{NoBounds, Tally};
use super::trial::Executor;
use crate::base::{Error, Result};
use crate::bounds::{Plan, Survey};
use crate::judge::{RunMode, Startup, Verdict};
use crate::os::was_interrupted;
use crate::problem::golden::Case;
use crate::problem::shipped::SEEDS_PER_SEARCH;
use crate::shrink::Reduction;
use std::time::Duration;

/// Most failures come within so many generated inputs, so the bounds come after them.
pub(super) const FIRST_GENERATED: usize = 100;
/// Where inputs are long there are fewer, so that a feed has about so many bytes.
const GENERATED_BYTES: usize = 16 << 20;
const LARGE_BYTES: usize = 100 << 20;
const LEAST_LARGE: usize = 6;
/// Inputs of so many bytes in all may be judged side by side.
const BYTES_AT_ONCE: usize = 24 << 20;
/// Plans stand in for a generator up to so many times, after which they mostly repeat.
const MAX_FROM_THE_VALIDATOR: usize = 500;
/// A large input that is too hard for the reference is tried again at these shares of its size.
const SMALLER_SHARES: [f64; 4] = [0.1, 0.01, 0.001, 0.0001];

/// Makes the inputs of a search, from a kit or a model.
pub trait InputMaker: Sync {
    /// The kit's files that hold an input and are no cases. One may turn out not to be worth
    /// trying.
    fn file_count(&self) -> usize;
    fn file(&self, index: usize) -> Result<Option<Input>>;
    fn singlegen_count(&self) -> usize;
    fn singlegen(&self, index: usize) -> Result<Option<Input>>;
    /// Returns whether there is any generator. One that prints nothing is an error.
    fn probe_generators(&self) -> Result<bool>;
    fn generated(&self, turn: usize) -> Result<Input>;
    /// Whether the generated input of this turn is known to be at the bounds.
    fn is_at_the_bounds(&self, _turn: usize) -> bool {
        false
    }

    /// Finds the plans for inputs at the bounds, or says why there are none.
    fn survey(&self) -> Result<Result<&Survey, NoBounds>>;
    /// A plan may give no input. The real validator has yet to see one that it gives.
    fn planned(&self, plan: &Plan) -> Result<Option<Input>>;
    /// Reductions that know the problem's rules.
    fn simplifications(&self, text: &str) -> Vec<Reduction<'static>>;
    /// The slowest to start of the kit's programs that every new input needs.
    fn startup(&self) -> Startup;
    /// Says that the reference never printed anything.
    fn silent_reference(&self) -> Error;
}

/// What the flags ask of a search.
#[derive(Clone, Copy, Hash)]
pub struct SearchOptions {
    pub seed: u64,
    /// The number of fixed and generated inputs, in place of the usual one.
    pub rounds: Option<usize>,
    pub tries_bounds: bool,
    /// The cases and the first small inputs are also run with checks on.
    pub checks_the_first: bool,
}

pub struct InputList<'a> {
    pub executor: &'a dyn Executor,
    pub maker: &'a dyn InputMaker,
    pub options: SearchOptions,
    pub given: Option<Input>,
    pub remembered: &'a [Input],
    pub cases: &'a [Case],
    /// How long the judged program takes to start.
    pub program_startup: Startup,
    pub jobs: usize,
    pub progress: fn(Progress),
}

/// How many inputs of each kind a search usually has.
struct Counts {
    generated: usize,
    large: usize,
}

impl Counts {
    fn for_startup(startup: Startup) -> Self {
        match startup {
            Startup::Quick => Counts { generated: 2000, large: 60 },
            Startup::Slow => Counts { generated: 500, large: 20 },
            Startup::Slowest => Counts { generated: 200, large: 20 },
        }
    }
}

impl Default for SearchOptions {
    fn default() -> Self {
        SearchOptions { seed: 1, rounds: None, tries_bounds: true, checks_the_first: false }
    }
}

impl SearchOptions {
    /// The seed that a generator gets in one turn. It fits an `int`, which is how many read it.
    pub fn seed_of_turn(&self, turn: usize) -> u64 {
        let seed = (i128::from(self.seed) - 1) * i128::from(SEEDS_PER_SEARCH) + turn as i128 + 1;
        seed.rem_euclid(i32::MAX.into()) as u64
    }
}

impl InputList<'_> {
    /// Returns what passed, and why the search stopped early if it did.
    pub fn search(&self) -> (Tally, Option<Halt>) {
        let mut search = Search::new(self.executor, self.jobs, self.progress);
        search.startup = self.options.rounds.is_none().then(|| self.program_startup.allowance());
        let halt = match self.take_every_feed(&mut search) {
            Err(Halt::Fault(_)) if was_interrupted() => Some(Halt::Interrupted),
            Err(halt) => Some(halt),
            Ok(()) if search.has_only_blank_answers() => {
                Some(Halt::Fault(self.maker.silent_reference()))
            }
            Ok(()) => None,
        };
        (search.tally, halt)
    }

    fn take_every_feed(&self, search: &mut Search) -> Result<(), Halt> {
        let maker = self.maker;
        let given = |_| Ok(self.given.clone());
        let remembered = |index: usize| Ok(Some(self.remembered[index].clone()));
        let mut cases = Vec::from_iter(self.cases);
        cases.sort_by_cached_key(|case| Input::of_case(case).ok().map(|input| input.size()));
        let case = |index: usize| Ok(Some(self.among_the_first(Input::of_case(cases[index])?, 0)));
        let file = |index| maker.file(index);
        search.take(Feed::new(InputKind::Fixed, self.given.iter().len(), &given))?;
        search.take(Feed::new(InputKind::Remembered, self.remembered.len(), &remembered))?;
        search.take(Feed::new(InputKind::Cases, self.cases.len(), &case))?;
        search.take(Feed::new(InputKind::Fixed, maker.file_count(), &file))?;

        let has_a_generator = maker.probe_generators()?;
        let count = if has_a_generator { self.generated_count() } else { 0 };
        let generated = |turn| self.generated(turn);
        let turns =
            |indices, total| Feed { indices, ..Feed::new(InputKind::Generated, total, &generated) };
        search.take(turns(0..count.min(FIRST_GENERATED), count))?;

        let singlegen = |index| maker.singlegen(index);
        search.take(Feed::new(InputKind::Fixed, maker.singlegen_count(), &singlegen))?;
        match maker.survey()? {
            Ok(survey) => self.try_the_bounds(search, survey, has_a_generator)?,
            Err(reason) => search.tally.no_bounds = Some(reason),
        }

        let mut turns_at_the_bounds =
            (0..FIRST_GENERATED).filter(|&turn| maker.is_at_the_bounds(turn));
        match turns_at_the_bounds.next() {
            Some(_) if !self.options.tries_bounds => {
                search.tally.no_bounds = Some(NoBounds::Unwanted)
            }
            Some(first) if first >= count => search.tally.no_bounds = Some(NoBounds::FewRounds),
            _ => {}
        }

        let count = self.affordable(count)?;
        search.take(turns(FIRST_GENERATED..count.max(FIRST_GENERATED), count))?;
        Ok(())
    }

    fn generated(&self, turn: usize) -> Result<Option<Input>> {
        if self.maker.is_at_the_bounds(turn) && !self.options.tries_bounds {
            return Ok(None);
        }
        Ok(Some(self.among_the_first(self.maker.generated(turn)?, turn)))
    }

    fn try_the_bounds(
        &self,
        search: &mut Search,
        survey: &Survey,
        has_a_generator: bool,
    ) -> Result<(), Halt> {
        search.tally.is_cut_short = survey.is_cut_short;
        let count = if has_a_generator { 0 } else { self.count_from_the_validator() };
        let seeds = (0..count).map(|turn| self.options.seed_of_turn(turn));
        let varied = Vec::from_iter(seeds.filter_map(|seed| survey.varied(seed)));
        let (first, rest) = varied.split_at(varied.len().min(FIRST_GENERATED));
        let early = |index: usize| {
            Ok(self.maker.planned(&first[index])?.map(|input| self.among_the_first(input, index)))
        };
        search.take(Feed::new(InputKind::FromTheValidator, first.len(), &early))?;
        self.try_plans(search, InputKind::SmallBounds, &survey.tiny_and_small())?;
        self.try_large_plans(search, survey)?;
        self.try_plans(search, InputKind::FromTheValidator, rest)?;
        search.tally.too_many_tests = self.time_the_most_tests(survey)?;
        Ok(())
    }

    fn among_the_first(&self, mut input: Input, turn: usize) -> Input {
        input.mode.is_checked |= self.options.checks_the_first
            && turn < FIRST_GENERATED
            && !input.is_drawn_at_the_bounds();
        input
    }

    /// Returns their number if the program is too slow for them. The judge may have no such input,
    /// so nothing else that happens on it counts.
    fn time_the_most_tests(&self, survey: &Survey) -> Result<Option<i64>> {
        let Some(plan) = &survey.most_tests else { return Ok(None) };
        let Some(mut input) = self.maker.planned(plan)? else { return Ok(None) };
        if self.executor.lay_out_or_refuse(&mut input)?.is_some() {
            return Ok(None);
        }
        input.mode = RunMode { is_uncharged: true, ..RunMode::GOLDEN };
        let is_too_slow =
            self.executor.run(&input, Some(Duration::MAX))?.verdict == Verdict::TimeLimit;
        let tests = input.plan_run().zip(plan.test_count.as_ref());
        let tests = tests.and_then(|(plan_run, count)| plan_run.transcript.variable(count));
        Ok(if is_too_slow { tests.map(|tests| tests.max_seen) } else { None })
    }

    fn try_plans(&self, search: &mut Search, kind: InputKind, plans: &[Plan]) -> Result<(), Halt> {
        let input = |index: usize| self.maker.planned(&plans[index]);
        search.take(Feed::new(kind, plans.len(), &input)).map(drop)
    }

    /// The program runs on each at its full size. Where that is too hard for the reference, the
    /// answers are compared at a size that it can do.
    fn try_large_plans(&self, search: &mut Search, survey: &Survey) -> Result<(), Halt> {
        let bytes = survey.largest_bytes.max(1);
        let affordable = (LARGE_BYTES / bytes).max(LEAST_LARGE);
        let count = Counts::for_startup(self.program_startup).large.min(affordable);
        let at_once = (BYTES_AT_ONCE / bytes).max(1);
        let mut plans = Vec::from_iter(survey.large.iter().take(count));
        for share in [None].into_iter().chain(SMALLER_SHARES.map(Some)) {
            let input = |index: usize| {
                let whole = self.maker.planned(plans[index])?;
                match whole.as_ref().and_then(Input::plan_run).zip(share) {
                    Some((plan_run, share)) => self.maker.planned(&plan_run.scaled(share)),
                    None => Ok(whole),
                }
            };
            let feed = Feed { at_once, ..Feed::new(InputKind::LargeBounds, plans.len(), &input) };
            let too_hard = search.take(feed)?;
            plans = too_hard.into_iter().map(|index| plans[index]).collect();
        }
        Ok(())
    }

    /// The slowest to start of all the programs that a new input needs.
    pub(super) fn startup(&self) -> Startup {
        self.maker.startup().max(self.program_startup)
    }

    /// How many generated inputs there are without `--rounds`.
    pub(super) fn usual_count(&self) -> usize {
        Counts::for_startup(self.startup()).generated
    }

    pub(super) fn generated_count(&self) -> usize {
        let Some(rounds) = self.options.rounds else { return self.usual_count() };
        let fixed =
            self.given.iter().len() + self.maker.file_count() + self.maker.singlegen_count();
        rounds.saturating_sub(fixed)
    }

    fn count_from_the_validator(&self) -> usize {
        let most = if self.options.rounds.is_some() {
            100 * MAX_FROM_THE_VALIDATOR
        } else {
            MAX_FROM_THE_VALIDATOR
        };
        self.generated_count().min(most)
    }

    /// Lowers the usual number of generated inputs where they are long.
    fn affordable(&self, count: usize) -> Result<usize> {
        if self.options.rounds.is_some() || count <= FIRST_GENERATED {
            return Ok(count);
        }
        let mut bytes = 0;
        for turn in 0..FIRST_GENERATED {
            if !self.maker.is_at_the_bounds(turn) {
                bytes += self.maker.generated(turn)?.text.len();
            }
        }
        Ok(count.min(GENERATED_BYTES * FIRST_GENERATED / bytes.max(1)))
    }
}
