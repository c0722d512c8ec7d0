//! Times programs beside the floor, a program that only reads its input.

use crate::base::limits::DEFAULT_LIMITS;
use crate::base::{bail, Result, Rng};
use crate::judge::{
    build_submission, run_and_judge, Build, Comparator, Example, Judge, Judgement, Question,
    RunMode, Source, Submission, RUST,
};
use crate::os::Usage;
use crate::problem::golden::Case;
use std::cmp::Reverse;
use std::time::{Duration, Instant};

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

pub enum Timed {
    /// One timing for each submission, and then the floor's.
    All(Vec<Timing>),
    Failed {
        submission: usize,
        judgement: Box<Judgement>,
    },
}

#[derive(Debug, PartialEq)]
pub struct Timing {
    pub median: Duration,
    pub spread: Duration,
    pub memory: u64,
}

impl Timing {
    fn of(mut samples: Vec<Usage>) -> Self {
        samples.sort_by_key(|usage| usage.wall);
        let quartile = |which: usize| samples[samples.len() * which / 4].wall;
        let memory = samples.iter().map(|usage| usage.memory).max().unwrap_or(0);
        Timing { median: quartile(2), spread: (quartile(3) - quartile(1)) / 2, memory }
    }
}

/// The cases that are worth timing.
pub fn slowest<'a>(
    judge: &Judge,
    solution: &Submission,
    comparator: &Comparator,
    cases: &'a [Case],
) -> Result<Vec<&'a Case>> {
    let mut times = vec![Duration::MAX; cases.len()];
    let mut sizes = vec![0; cases.len()];
    for index in (0..RANKING_PASSES).flat_map(|_| 0..cases.len()) {
        let example = cases[index].read()?;
        let judgement = run_and_judge(judge, solution, question(&example, comparator))?;
        times[index] = times[index].min(judgement.run.usage.wall);
        sizes[index] = example.input.len();
    }
    Ok(worth_timing(&times, &sizes).into_iter().map(|index| &cases[index]).collect())
}

pub fn time(
    judge: &Judge,
    submissions: &[Submission],
    comparator: &Comparator,
    case: &Case,
    runs: Option<usize>,
) -> Result<Timed> {
    let floor = Source {
        path: "floor.rs".into(),
        language: &RUST,
        text: FLOOR.into(),
        is_lossy: false,
        adaptation: None,
    };
    let floor = match build_submission(judge, &floor, DEFAULT_LIMITS)? {
        Build::Ready(program) => program,
        Build::Failed { messages } => bail!("the floor program does not compile:\n{messages}"),
    };
    let example = case.read()?;
    let mut order: Vec<usize> = (0..=submissions.len()).collect();
    let mut samples = vec![Vec::new(); order.len()];
    let start = Instant::now();
    for round in 0..runs.unwrap_or(MAX_RUNS).saturating_add(WARM_UP_RUNS) {
        if runs.is_none() && samples[0].len() >= MIN_RUNS && start.elapsed() > TIME_PER_CASE {
            break;
        }
        // Shuffled, so that no program always finds the caches as one other left them.
        Rng::new(0, round).shuffle(&mut order);
        for &index in &order {
            let run = match submissions.get(index) {
                None => judge.run(&floor, &example.input, DEFAULT_LIMITS, 0)?,
                Some(submission) => {
                    let judgement =
                        run_and_judge(judge, submission, question(&example, comparator))?;
                    if !judgement.passed() {
                        return Ok(Timed::Failed {
                            submission: index,
                            judgement: judgement.into(),
                        });
                    }
                    judgement.run
                }
            };
            if round >= WARM_UP_RUNS {
                samples[index].push(run.usage);
            }
        }
    }
    Ok(Timed::All(samples.into_iter().map(Timing::of).collect()))
}

fn question<'a>(example: &'a Example, comparator: &'a Comparator) -> Question<'a> {
    Question {
        input: &example.input,
        answer: Some(&example.answer),
        comparator,
        mode: RunMode::GOLDEN,
    }
}

/// Where all cases are as fast as the floor the ranking is noise, so the largest always counts.
fn worth_timing(times: &[Duration], sizes: &[usize]) -> Vec<usize> {
    let largest = (0..sizes.len()).max_by_key(|&index| sizes[index]);
    let mut ranking: Vec<usize> = (0..times.len()).collect();
    ranking.sort_by_key(|&index| Reverse((Some(index) == largest, times[index])));
    ranking.truncate(TIMED_CASES);
    ranking.sort();
    ranking
}

#[test]
fn a_timing_is_the_median_with_half_the_interquartile_range() {
    let time = Duration::from_secs;
    let usage = |wall| Usage { wall: time(wall), memory: 100 - wall, ..Usage::default() };
    let timing = Timing::of([90, 3, 8, 1, 5].map(usage).into());
    assert_eq!(timing, Timing { median: time(5), spread: time(5) / 2, memory: 99 });
}

#[test]
fn the_slowest_cases_and_the_largest_are_timed() {
    let times = [7, 1, 6, 2, 8, 3, 9].map(Duration::from_secs);
    assert_eq!(worth_timing(&times, &[0, 0, 0, 5, 0, 0, 0]), [0, 2, 3, 4, 6]);
}
