//! Inputs at a statement's bounds, from its validator.
//!
//! Built with `backwards/` in the place of testlib, a validator writes an input instead of reading
//! one: each read chooses a value, and a failed condition, such as an `ensure`, ends the try. Take
//! this validator:
//!
//! ```text
//! int n = inf.readInt(1, 100000, "N");
//! inf.readInts(n, 1, 1000, "a");
//! ```
//!
//! - A **variable** is one place in it that reads. Here there are two, `N` and `a`.
//! - A **size** is a variable that says how often another is read, as `N` does.
//! - The **layout** is which variables are sizes, and what each of them counts.
//! - A **strategy** is how a variable chooses its values: at the top of its range, rising, at
//!   random.
//! - A **plan** gives each size a cap and each variable a strategy, and so stands for one input.
//!   With `N` capped at 3 and `a` rising, the validator writes `3` and then `1 2 3`.
//! - A **transcript** is the validator's report on that: `N` was 3 of 100,000, and every condition
//!   held. A **plan run** is a plan together with its transcript.
//! - A **survey** finds the plans that are worth judging a program on.
//!
//! The survey has five stages:
//!
//! 1. `probe` finds the layout, by lowering each variable and seeing whether less is read.
//! 2. `repair` changes a small plan until every condition passes, trying the strategies in
//!    `changes`.
//! 3. `raise` lifts the sizes as far as the conditions allow, except one that `test_count` keeps
//!    small.
//! 4. `shapes` gives the values each shape that stays legal, such as a chain or all alike.
//! 5. `grow` enlarges the kit's small inputs, for boards and wherever the plans fall short.
//!
//! The kit's inputs are read first, since a validator does not say which characters free text has,
//! or how many decimals a real. A guess at those would blame right programs.

mod changes;
mod grow;
mod insertion;
mod layout;
mod plan;
mod plan_run;
mod probe;
mod raise;
mod repair;
mod shapes;
mod test_count;
mod transcript;

pub use plan::Plan;
pub use plan_run::PlanRun;
pub use test_count::{may_have_too_many_tests, speaks_of_a_cap_on_tests, MAX_TESTS};
pub use transcript::{Kind, Transcript, Variable};

use crate::base::files::clean_text;
use crate::base::limits::{Limits, MIB};
use crate::base::{bail, Error, Result};
use crate::judge::{digest, Judge, KitProgram, Program, FREE_OUTPUT_LIMIT};
use crate::os::{was_interrupted, Ending, Run};
use grow::grow_examples;
use probe::find_sizes;
use raise::raise_sizes;
use repair::first_legal;
use shapes::give_shapes;
use std::cell::{Cell, OnceCell};
use std::collections::HashSet;
use std::time::Duration;
use test_count::find_test_count;

/// What takes the place of `testlib.h`.
pub const HEADER: &str = concat!(
    "#pragma once\n",
    include_str!("backwards/choose.h"),
    include_str!("backwards/pattern.h"),
    include_str!("backwards/writer.h"),
    include_str!("backwards/testlib.h"),
);
pub const MAX_INPUT_BYTES: usize = 64 * MIB as usize;
const MAX_SMALL_BYTES: usize = 200_000;
/// The public validators allow so many tests where the statement sets no bound.
const CONVENTIONAL_CAP: i64 = 100_000;
const SMALL_TRY: Limits = Limits { time: Duration::from_millis(200), ..Limits::new(0, 512) };
const LARGE_TRY: Limits = Limits::new(4, 2048);
const MAX_QUOTES: usize = 100;
const MAX_QUOTE_BYTES: usize = 100;
/// The budgets for finding a first legal plan: without the lines quoted from the kit's inputs, and
/// then with them. They count tries of a small plan. A try that is stopped at `SMALL_TRY` counts
/// as refused, so a very slow machine may find other plans.
const FIRST_SEARCH: usize = 2000;
const SECOND_SEARCH: usize = 800;
/// So many values chosen, or bytes validated, cost as much as one small try.
const CHOICES_PER_TRY: usize = 15_000;
const BYTES_PER_TRY: usize = 30_000;
/// Each shape is also tried with no size above these.
const TINY_CAPS: [i64; 3] = [1, 2, 3];

/// A validator that was built with `HEADER`.
pub struct Writer<'a> {
    pub judge: &'a Judge,
    pub program: Program,
}

/// The plans that were found. Those for large inputs come in the order of their worth.
#[derive(Default)]
pub struct Survey {
    pub small: Vec<Plan>,
    pub large: Vec<Plan>,
    /// As many tests as the validator allows, where the statement may allow fewer.
    pub most_tests: Option<Plan>,
    pub largest_bytes: usize,
    /// An input with every size at its top would be over `MAX_INPUT_BYTES`.
    pub is_cut_short: bool,
}

/// Tries plans without writing them out, and keeps count of the cost.
struct Surveyor<'a> {
    writer: &'a Writer<'a>,
    /// The validator as it is really built, which confirms the inputs that were grown.
    validator: &'a KitProgram,
    reference: Option<&'a KitProgram>,
    spent: Cell<usize>,
    /// A fault of the machine, which ends the survey.
    fault: OnceCell<Error>,
}

impl Writer<'_> {
    /// The input, a NUL, and the report that `Transcript::parse` takes. It is empty for a plan that
    /// gives no input, and `None` where the run was stopped at a limit.
    pub fn write(&self, plan: &Plan) -> Result<Option<String>> {
        let run = self.run(format!("{plan}bytes {MAX_INPUT_BYTES}"), LARGE_TRY)?;
        if let Ending::Exceeded(_) = run.ending {
            return Ok(None);
        }
        let report = String::from_utf8_lossy(&run.stderr);
        let text = clean_text(run.stdout).ok().filter(|_| Transcript::parse(&report).is_legal());
        Ok(Some(text.map_or(String::new(), |text| text + "\0" + &report)))
    }

    /// It is empty if nothing legal was found. The examples are small legal inputs.
    pub fn survey(
        &self,
        validator: &KitProgram,
        reference: Option<&KitProgram>,
        examples: &[String],
        is_test_count_stated: bool,
    ) -> Result<Survey> {
        let surveyor = Surveyor {
            writer: self,
            validator,
            reference,
            spent: 0.into(),
            fault: OnceCell::new(),
        };
        let survey = surveyor.survey(examples, is_test_count_stated);
        surveyor.fault.into_inner().map_or(Ok(survey), Err)
    }

    fn run(&self, request: String, limits: Limits) -> Result<Run> {
        if was_interrupted() {
            bail!("interrupted");
        }
        self.judge.run(&self.program, &request, limits, FREE_OUTPUT_LIMIT)
    }
}

/// Plans fill a board with one pattern or another, but seldom meet the rules that its pieces obey.
fn is_worth_growing(plans_fall_short: bool, examples: &[String]) -> bool {
    plans_fall_short || grow::are_boards(examples)
}

/// Lines of legal inputs that a plan may repeat. They are taken from the ends, because an input's
/// last lines mostly belong to its longest list.
fn quotes(examples: &[String]) -> Vec<String> {
    let ends =
        examples.iter().flat_map(|text| text.lines().rev().take(text.lines().count().div_ceil(4)));
    let short = ends.map(str::trim_end).filter(|line| (1..=MAX_QUOTE_BYTES).contains(&line.len()));
    let mut seen = HashSet::new();
    short.filter(|line| seen.insert(*line)).take(MAX_QUOTES).map(Into::into).collect()
}

impl Surveyor<'_> {
    fn survey(&self, examples: &[String], is_test_count_stated: bool) -> Survey {
        let mut start = Plan::default();
        for example in examples {
            let transcript = self.try_small(&start.giving(example.clone()));
            if transcript.is_legal() {
                start.styles = transcript.styles;
            }
        }
        let mut layout = find_sizes(self, &start);
        let mut small = first_legal(self, &layout, FIRST_SEARCH);
        start.quotes = quotes(examples);
        if small.is_none() && !start.quotes.is_empty() {
            let quoting = find_sizes(self, &start);
            if !quoting.sizes.is_empty() {
                (small, layout) = (first_legal(self, &quoting, SECOND_SEARCH), quoting);
            }
        }
        let mut survey = Survey::default();
        let mut falls_short = true;
        if !is_test_count_stated {
            layout.plan.test_count =
                find_test_count(self, &layout, small.as_ref().map(|small| &small.plan));
        }
        if let Some(mut small) = small {
            small.plan.test_count.clone_from(&layout.plan.test_count);
            small.transcript = self.try_small(&small.plan);
            let raised = raise_sizes(self, &layout, &small);
            falls_short = raised.falls_short();
            survey = give_shapes(self, &layout, &small, raised);
        }
        if is_worth_growing(falls_short, examples) {
            let grown = grow_examples(self, &layout.plan, examples);
            let bytes = grown.iter().map(|run| run.transcript.bytes);
            survey.largest_bytes = bytes.fold(survey.largest_bytes, usize::max);
            let place = survey.large.len().min(shapes::FIRST_SHAPES);
            survey.large.splice(place..place, grown.into_iter().map(|run| run.plan));
        }
        survey
    }

    fn try_small(&self, plan: &Plan) -> Transcript {
        self.try_within(plan, MAX_SMALL_BYTES)
    }

    fn try_within(&self, plan: &Plan, bytes: usize) -> Transcript {
        self.ask(
            format!("{plan}dry bytes {bytes}"),
            if bytes > MAX_SMALL_BYTES { LARGE_TRY } else { SMALL_TRY },
        )
    }

    fn is_legal(&self, input: &str) -> bool {
        self.spent.set(self.spent.get() + 1 + input.len() / BYTES_PER_TRY);
        let objection = self.validator.objection(self.writer.judge, input);
        matches!(objection.map_err(|fault| self.fault.set(fault)), Ok(None))
    }

    fn ask(&self, request: String, limits: Limits) -> Transcript {
        let run = self.fault.get().is_none().then(|| self.writer.run(request, limits));
        let Some(Ok(run)) = run.map(|run| run.map_err(|fault| self.fault.set(fault))) else {
            return Transcript::default();
        };
        let transcript = Transcript::parse(&String::from_utf8_lossy(&run.stderr));
        let cost = match run.ending {
            Ending::Exceeded(_) => limits.time.as_millis() as usize / 2,
            _ => 1 + transcript.choices / CHOICES_PER_TRY,
        };
        self.spent.set(self.spent.get() + cost);
        transcript
    }

    /// Returns the test of whether so many more tries have not yet been spent.
    fn allowance(&self, tries: usize) -> impl Fn() -> bool + '_ {
        let end = self.spent.get() + tries;
        move || self.spent.get() < end && self.fault.get().is_none()
    }
}

impl Survey {
    /// A small plan with other sizes and another seed. Half are of the second shape, the random
    /// one.
    pub fn varied(&self, seed: u64) -> Option<Plan> {
        let pick = |what: &str, options: usize| digest((seed, what)) as usize % options.max(1);
        let shape = if pick("random", 2) == 0 { 1 } else { pick("shape", self.small.len()) };
        let plan = self.small.get(shape).or(self.small.first())?.with_seed(seed);
        Some(plan.with_caps(|size, cap| 1 + pick(size, cap as usize) as i64))
    }

    /// Whether the inputs hold a number of tests that the statement sets no bound on.
    pub fn has_a_test_count(&self) -> bool {
        self.small.iter().any(|plan| plan.test_count.is_some())
    }

    pub fn tiny_and_small(&self) -> Vec<Plan> {
        let at_most =
            |most: i64| self.small.iter().map(move |plan| plan.with_caps(|_, cap| cap.min(most)));
        TINY_CAPS.into_iter().chain([i64::MAX]).flat_map(at_most).collect()
    }

    pub fn to_text(&self) -> String {
        let plans = self
            .small
            .iter()
            .chain(&self.most_tests)
            .chain(&self.large)
            .map(|plan| format!("\n{plan}"));
        let (small, most_tests) = (self.small.len(), self.most_tests.iter().len());
        let is_cut_short = usize::from(self.is_cut_short);
        format!(
            "{small} {most_tests} {} {is_cut_short}\n{}",
            self.largest_bytes,
            String::from_iter(plans)
        )
    }

    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split("\n\n");
        let head = Vec::<usize>::from_iter(parts.next()?.split_whitespace().flat_map(str::parse));
        let [small, most_tests, largest_bytes, is_cut_short] = head[..] else { return None };
        let mut large: Vec<Plan> = parts.map(Plan::parse).collect::<Option<_>>()?;
        let small = large.drain(..small.min(large.len())).collect();
        let most_tests = large.drain(..most_tests.min(large.len())).next();
        Some(Survey { small, large, most_tests, largest_bytes, is_cut_short: is_cut_short == 1 })
    }
}

#[test]
fn boards_are_grown_even_where_the_plans_reach_the_bounds() {
    let boards =
        ["3 4\n0 1 0 0\n1 0 0 2\n0 0 1 0\n", "4 3\n0 1 0\n1 0 0\n0 0 1\n2 0 0\n"].map(String::from);
    let lists = ["3\n5 1 4\n", "2\n9 7\n"].map(String::from);
    assert!(is_worth_growing(false, &boards));
    assert!(is_worth_growing(true, &lists));
    assert!(!is_worth_growing(false, &lists));
}
