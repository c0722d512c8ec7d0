use super::{Command, Outcome};
use crate::arguments::Flag::{
    self, Against, Cases, Jobs, MemoryLimit, Runs, Rustc, Source, TimeLimit,
};
use crate::error::{bail, Result};
use crate::golden::{Case, Example};
use crate::judge::{Build, Language, Program, Runner, Usage, Verdict};
use crate::models::Rng;
use crate::report;
use crate::setup::{for_each, Setup, DEFAULT_LIMITS};
use crate::suite::Suite;
use crate::terminal::{indent, progress, safe_line, say, table};
use crate::workspace::Problem;
use std::cmp::Reverse;
use std::time::{Duration, Instant};

pub const COMMAND: Command = Command {
    name: "bench",
    usage: "[PROBLEM...] [FLAGS]",
    summary: "Time solutions on their slowest golden cases",
    details: "Programs take turns with the floor, a Rust program that only reads its input.
Times are medians of the whole process, and the spread is half of the
interquartile range. A program that fails any case is not timed.",
    examples: "harness bench
harness bench 20056 --against mine.cpp",
    operands: 0..=usize::MAX,
    flags: &[Against, Runs, Source, Cases, Flag::Case, Jobs, TimeLimit, MemoryLimit, Rustc],
    run,
};

const FLOOR: &str = "use std::io::Read;
fn main() {
    let mut input = Vec::new();
    std::io::stdin().read_to_end(&mut input).unwrap();
    std::hint::black_box(input);
}";
const TIMED_CASES: usize = 5;
const RANKING_PASSES: usize = 5;
const WARM_UP_RUNS: usize = 2;
/// Without `--runs`, a case gets as many runs within these bounds as fit its time.
const MIN_RUNS: usize = 7;
const MAX_RUNS: usize = 101;
const TIME_PER_CASE: Duration = Duration::from_millis(700);

/// The solution first, then each `--against`.
struct Bench<'a> {
    suites: Vec<Suite<'a>>,
    floor: Program,
    runner: Runner,
}

struct Timing {
    median: Duration,
    spread: Duration,
    memory: u64,
}

fn run(setup: &Setup) -> Result<Outcome> {
    Ok(for_each(setup.problems()?, |problem| bench(setup, problem)))
}

fn bench(setup: &Setup, problem: &Problem) -> Result<Outcome> {
    let cases = &setup.cases(problem)?;
    let rivals = setup.arguments.against.iter().map(|file| problem.clone().solved_by(file));
    let entrants: Vec<Problem> = std::iter::once(problem.clone()).chain(rivals).collect();
    let builds = entrants.iter().map(|entrant| setup.build(entrant));
    let builds: Vec<Build> = builds.collect::<Result<_>>()?;

    let mut suites = Vec::new();
    for (problem, build) in entrants.iter().zip(&builds) {
        let suite = match build {
            Build::Ready(program) => Suite { setup, problem, program, cases },
            Build::Failed { messages } => {
                say(report::compile_error(problem, messages));
                return Ok(Outcome::Failure);
            }
        };
        let report = suite.judge()?;
        if report.outcome != Outcome::Success {
            say(format!("{}\nnot timed: {} must pass first", report.text, label(&suite)));
            return Ok(report.outcome);
        }
        suites.push(suite);
    }
    let floor = match setup.judge.build_source(Language::Rust, FLOOR.as_bytes())? {
        Build::Ready(program) => program,
        Build::Failed { messages } => bail!("the floor program does not compile:\n{messages}"),
    };

    let mut bench = Bench { suites, floor, runner: setup.judge.runner()? };
    let headings = ["case", "program", "median", "spread", "memory", "÷ floor", "÷ solution"];
    let mut rows = vec![headings.map(String::from).to_vec()];
    for case in bench.slowest_cases(cases)? {
        let Some(timings) = bench.time(case, setup.arguments.runs)? else {
            return Ok(Outcome::Failure);
        };
        rows.extend(bench.rows(case, &timings));
    }
    if entrants.len() == 1 {
        rows.iter_mut().for_each(|row| row.truncate(headings.len() - 1));
    }
    say(format!("{}\n{}", report::headline(problem, "timed"), indent(&table(&rows))));
    Ok(Outcome::Success)
}

impl Bench<'_> {
    fn slowest_cases<'a>(&mut self, cases: &'a [Case]) -> Result<Vec<&'a Case>> {
        let Suite { setup, program, .. } = self.suites[0];
        if !setup.arguments.case_names.is_empty() {
            return Ok(cases.iter().collect());
        }
        let rules = self.suites[0].rules();
        let mut best_times = vec![Duration::MAX; cases.len()];
        let mut sizes = vec![0; cases.len()];
        for _ in 0..RANKING_PASSES {
            for (index, case) in cases.iter().enumerate() {
                let Example { input, answer } = case.read()?;
                let run = self.runner.judge(program, rules, &input, &answer)?.run;
                best_times[index] = best_times[index].min(run.usage.wall);
                sizes[index] = input.len();
            }
        }
        // Where all cases are as fast as the floor the ranking is noise, so the largest always counts.
        let largest = (0..cases.len()).max_by_key(|&index| sizes[index]);
        let mut ranking: Vec<usize> = (0..cases.len()).collect();
        ranking.sort_by_key(|&index| Reverse((Some(index) == largest, best_times[index])));
        ranking.truncate(TIMED_CASES);
        ranking.sort();
        Ok(ranking.into_iter().map(|index| &cases[index]).collect())
    }

    /// One timing per suite and then the floor's, or none if a run fails.
    fn time(&mut self, case: &Case, runs: Option<usize>) -> Result<Option<Vec<Timing>>> {
        progress(&format!("timing {}", safe_line(case.name.as_encoded_bytes())));
        let Example { input, answer } = case.read()?;
        let mut order: Vec<usize> = (0..=self.suites.len()).collect();
        let mut samples = vec![Vec::new(); order.len()];
        let start = Instant::now();
        for round in 0..runs.unwrap_or(MAX_RUNS).saturating_add(WARM_UP_RUNS) {
            if runs.is_none() && samples[0].len() >= MIN_RUNS && start.elapsed() > TIME_PER_CASE {
                break;
            }
            // Shuffled, so that no program always finds the caches as one other left them.
            Rng::new(0, round).shuffle(&mut order);
            for &index in &order {
                let run = match self.suites.get(index) {
                    None => self.runner.run(&self.floor, &input, DEFAULT_LIMITS, 0)?,
                    Some(suite) => {
                        let rules = suite.rules();
                        let judgement = self.runner.judge(suite.program, rules, &input, &answer)?;
                        if judgement.verdict != Verdict::Accepted {
                            say(suite.explain(case, &input, &judgement));
                            say(format!("not timed: {} does not always pass", label(suite)));
                            return Ok(None);
                        }
                        judgement.run
                    }
                };
                if round >= WARM_UP_RUNS {
                    samples[index].push(run.usage);
                }
            }
        }
        Ok(Some(samples.into_iter().map(Timing::of).collect()))
    }

    fn rows(&self, case: &Case, timings: &[Timing]) -> Vec<Vec<String>> {
        let (solution, floor) = (&timings[0], &timings[self.suites.len()]);
        let rivals = self.suites[1..].iter().map(label);
        let labels = ["solution".into()].into_iter().chain(rivals).chain(["floor".into()]);
        let mut case_name = safe_line(case.name.as_encoded_bytes());
        let row = |(label, timing): (String, &Timing)| {
            let ratio = |other: &Timing| timing.median.div_duration_f64(other.median);
            vec![
                std::mem::take(&mut case_name),
                label,
                format!("{:6.2} ms", timing.median.as_secs_f64() * 1e3),
                format!("±{:.2} ms", timing.spread.as_secs_f64() * 1e3),
                report::mebibytes(timing.memory),
                format!("{:6.2}×", ratio(floor)),
                format!("{:6.2}×", ratio(solution)),
            ]
        };
        labels.zip(timings).map(row).collect()
    }
}

impl Timing {
    fn of(mut samples: Vec<Usage>) -> Self {
        samples.sort_by_key(|usage| usage.wall);
        let quartile = |which: usize| samples[samples.len() * which / 4].wall;
        Timing {
            median: quartile(2),
            spread: (quartile(3) - quartile(1)) / 2,
            memory: samples.iter().map(|usage| usage.memory).max().unwrap_or(0),
        }
    }
}

fn label(suite: &Suite) -> String {
    crate::terminal::safe_path(&suite.problem.file)
}
