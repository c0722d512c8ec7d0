//! Inputs at a statement's bounds, from its validator.
//!
//! Built with `backwards/` in the place of testlib, a validator writes an input instead of reading
//! one: each read chooses a value as a plan says, and a failed check ends the try. A survey
//!
//! 1. scouts which reads are sizes, and what each of them counts (`scout`);
//! 2. changes a small plan until every check passes (`repair`, with the ways of `changes`);
//! 3. raises the sizes as far as the checks allow (`grow`);
//! 4. gives the values each shape that stays legal (`shapes`).

mod changes;
mod grow;
mod layout;
mod plan;
mod reading;
mod repair;
mod scout;
mod shapes;

pub use plan::{Key, Plan};
pub use reading::{Kind, Reading, Site};

use crate::base::files::clean_text;
use crate::base::limits::{Limits, MIB};
use crate::judge::{digest, Judge, Program, FREE_OUTPUT_LIMIT};
use crate::os::Run;
use layout::Layout;
use std::collections::HashSet;
use std::sync::Mutex;
use std::time::{Duration, Instant};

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
const SMALL_TRY: Limits = Limits { time: Duration::from_millis(200), ..Limits::new(0, 512) };
const LARGE_TRY: Limits = Limits::new(4, 2048);
const MAX_QUOTES: usize = 100;
const MAX_QUOTE_BYTES: usize = 100;
/// The search for a first legal plan, without quotes and then with them.
const FIRST_SEARCH: Duration = Duration::from_secs(5);
const SECOND_SEARCH: Duration = Duration::from_secs(2);
/// A survey is kept, so its budget is in processor time, which load does not change. The clock is
/// for systems on which starting a process is slow.
const LEAST_COST_OF_A_TRY: Duration = Duration::from_millis(2);
const LONGEST_SURVEY: Duration = Duration::from_secs(30);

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
    pub largest_bytes: usize,
    /// An input with every size at its top would be over `MAX_INPUT_BYTES`.
    pub is_cut_short: bool,
}

/// One input, with the report that `Reading::parse` takes.
pub struct Written {
    pub text: String,
    pub report: String,
}

/// Tries plans without writing them out, and keeps count of the cost.
struct Surveyor<'a> {
    writer: &'a Writer<'a>,
    start: Instant,
    cost: Mutex<Duration>,
}

impl Writer<'_> {
    pub fn write(&self, plan: &Plan) -> Option<Written> {
        let run = self.run(format!("{plan}bytes {MAX_INPUT_BYTES}"), LARGE_TRY)?;
        let report = String::from_utf8_lossy(&run.stderr).into_owned();
        let text = Reading::parse(&report).is_legal().then(|| clean_text(run.stdout))?.ok()?;
        Some(Written { text, report })
    }

    /// It is empty if nothing legal was found. Only then are `examples`, legal inputs, asked for.
    pub fn survey(&self, examples: impl FnOnce() -> Vec<String>) -> Survey {
        let surveyor = Surveyor { writer: self, start: Instant::now(), cost: Mutex::default() };
        let search = |layout: Layout, time| Some((surveyor.first_legal(&layout, time)?, layout));
        let found = search(surveyor.scout(Vec::new()), FIRST_SEARCH).or_else(|| {
            let quoting = surveyor.scout(Some(quotes(&examples())).filter(|own| !own.is_empty())?);
            search(Some(quoting).filter(|own| !own.sizes.is_empty())?, SECOND_SEARCH)
        });
        let Some((small, layout)) = found else { return Survey::default() };
        surveyor.shapes(&layout, &small, surveyor.grow(&layout, &small))
    }

    fn run(&self, request: String, limits: Limits) -> Option<Run> {
        self.judge.run(&self.program, &request, limits, FREE_OUTPUT_LIMIT).ok()
    }
}

/// An input's last lines mostly belong to its longest list.
fn quotes(examples: &[String]) -> Vec<String> {
    let ends =
        examples.iter().flat_map(|text| text.lines().rev().take(text.lines().count().div_ceil(4)));
    let short = ends.map(str::trim_end).filter(|line| (1..=MAX_QUOTE_BYTES).contains(&line.len()));
    let mut seen = HashSet::new();
    short.filter(|line| seen.insert(*line)).take(MAX_QUOTES).map(Into::into).collect()
}

impl Surveyor<'_> {
    fn try_small(&self, plan: &Plan) -> Reading {
        self.try_within(plan, MAX_SMALL_BYTES)
    }

    fn try_within(&self, plan: &Plan, bytes: usize) -> Reading {
        self.ask(
            format!("{plan}dry bytes {bytes}"),
            if bytes > MAX_SMALL_BYTES { LARGE_TRY } else { SMALL_TRY },
        )
    }

    fn ask(&self, request: String, limits: Limits) -> Reading {
        let Some(run) = self.writer.run(request, limits) else {
            *self.cost.lock().unwrap() += limits.time;
            return Reading::default();
        };
        *self.cost.lock().unwrap() += run.usage.cpu.max(LEAST_COST_OF_A_TRY);
        Reading::parse(&String::from_utf8_lossy(&run.stderr))
    }

    /// Returns the test of whether so much more has not yet been spent.
    fn allowance(&self, more: Duration) -> impl Fn() -> bool + Sync + '_ {
        let end = *self.cost.lock().unwrap() + more;
        move || *self.cost.lock().unwrap() < end && self.start.elapsed() < LONGEST_SURVEY
    }
}

impl Survey {
    /// A small plan with other sizes and another seed. Half are of the second shape, the random one.
    pub fn varied(&self, seed: u64) -> Plan {
        let pick = |what: &str, options: usize| digest((seed, what)) as usize % options.max(1);
        let shape = if pick("random", 2) == 0 { 1 } else { pick("shape", self.small.len()) };
        let plan = self.small[shape.min(self.small.len() - 1)].with_seed(seed);
        plan.with_caps(|size, cap| 1 + pick(size, cap as usize) as i64)
    }

    pub fn to_text(&self) -> String {
        let plans = self.small.iter().chain(&self.large).map(|plan| format!("\n{plan}"));
        let (small, is_cut_short) = (self.small.len(), usize::from(self.is_cut_short));
        format!("{small} {} {is_cut_short}\n{}", self.largest_bytes, String::from_iter(plans))
    }

    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split("\n\n");
        let head = Vec::<usize>::from_iter(parts.next()?.split_whitespace().flat_map(str::parse));
        let [small, largest_bytes, is_cut_short] = head[..] else { return None };
        let mut large: Vec<Plan> = parts.map(Plan::parse).collect::<Option<_>>()?;
        let small = large.drain(..small.min(large.len())).collect();
        Some(Survey { small, large, largest_bytes, is_cut_short: is_cut_short == 1 })
    }
}
