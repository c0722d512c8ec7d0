//! The three ways to a smaller failure. Each adds what it finds to the reducer's gains.

use super::reducer::{Reducer, BYTES_PER_RUN};
use super::Shrinking;
use crate::base::text::tidy;
use crate::base::{in_parallel, Error, Result};
use crate::bounds::{Plan, PlanRun};
use crate::judge::Verdict;
use crate::os::was_interrupted;
use crate::search::input::{words, Input, Origin};
use crate::search::list::FIRST_GENERATED;
use crate::search::trial::{Attempt, Reply};
use crate::shrink::{Shrinker, Spent, Tried, MAX_WORDS};
use std::ops::ControlFlow::{Break, Continue};

/// Generated inputs are made in batches of this many, and the shortest quarter of each is tried.
const NEARBY_BATCH: usize = 100;
/// A person can follow an input of so many words.
const FOLLOWABLE_WORDS: usize = 45;
const MAX_TURNS_FOR_A_LARGE_FAILURE: usize = 1000;
/// Shrinking also ends when so many runs in a row gain nothing, and so many more for each word
/// left.
const IDLE_RUNS: usize = 200;
const IDLE_RUNS_PER_WORD: usize = 40;
/// A failure at the bounds that needs more words than this is shrunk by its sizes alone: every
/// value at its top is easier to take in than a few fewer of them.
const MAX_SHRUNK_PLANNED_WORDS: usize = 3000;

/// The smallest failing input that was made from a plan.
struct Planned {
    plan_run: PlanRun,
    bytes: usize,
}

pub fn look_among_generated(reducer: &mut Reducer, input: &Input) -> Result<()> {
    let list = reducer.list;
    let count = list.generated_count();
    let is_large = |words: usize| words > FOLLOWABLE_WORDS;
    let first_turn = match input.origin {
        Origin::Generated { turn, .. } => turn + 1,
        Origin::Case(_) | Origin::KitFile(_) if list.given.is_none() => 0,
        Origin::Planned(_) if is_large(words(&input.text)) => count.min(FIRST_GENERATED),
        _ => return Ok(()),
    };
    // With no validator, this is the only way to a smaller failure, so it goes further.
    let reach = if legal_form(reducer, input).is_some() { count / 4 } else { count };
    let usual_end = count.min(first_turn + reach);
    // A large failure gets a real try at small inputs, however few rounds were asked for.
    let mut turns = Vec::from_iter(
        first_turn
            ..usual_end.max(first_turn + list.usual_count().min(MAX_TURNS_FOR_A_LARGE_FAILURE)),
    );
    turns.retain(|&turn| !list.maker.is_at_the_bounds(turn));
    let length = |input: &Input| (words(&input.text), input.text.trim_end().len());
    let mut shortest = length(input);
    let (usual, more) = turns.split_at(turns.partition_point(|&turn| turn < usual_end));
    for batch in usual.chunks(NEARBY_BATCH).chain(more.chunks(NEARBY_BATCH)) {
        let is_extra = batch[0] >= usual_end;
        if !reducer.may_go_on() || (is_extra && !is_large(shortest.0)) {
            break;
        }
        let made = in_parallel(list.jobs, batch.len(), |index| {
            list.maker.generated(batch[index]).map(Continue)
        });
        let Ok(mut shorter) = made else { break };
        reducer.spent +=
            shorter.iter().map(|input| input.text.len()).sum::<usize>() / BYTES_PER_RUN;
        shorter.retain(|input| {
            length(input) < shortest && (!is_extra || 2 * words(&input.text) <= shortest.0)
        });
        shorter.sort_by_cached_key(length);
        // The very shortest inputs seldom show a mistake that needed a large one at first.
        let followable = shorter.partition_point(|input| !is_large(words(&input.text)));
        shorter.truncate(batch.len().div_ceil(4).max(if is_large(shortest.0) {
            followable
        } else {
            0
        }));
        let tries = in_parallel(list.jobs, shorter.len(), |index| {
            let tried = reducer.try_candidate(shorter[index].clone());
            let is_last = tried.failure.is_some() || was_interrupted();
            Ok::<_, Error>(if is_last { Break(tried) } else { Continue(tried) })
        })?;
        for Tried { runs, failure } in tries {
            reducer.spent += runs;
            if let Some(smaller) = failure {
                shortest = length(&smaller.input);
                reducer.adopt(smaller);
            }
        }
    }
    Ok(())
}

pub fn lower_sizes(reducer: &mut Reducer, plan_run: PlanRun, bytes: usize) {
    let mut best = Planned { plan_run, bytes };
    while try_plan(reducer, &best.plan_run.scaled(0.1), &mut best) {}
    // Just over a limit, a failure would not repeat.
    if reducer.symptom.verdict == Verdict::MemoryLimit {
        return;
    }
    while try_plan(reducer, &best.plan_run.scaled(0.5), &mut best) {}
    for size in best.plan_run.plan.caps.clone().keys() {
        let mut passes = 0;
        while let Some(fails) =
            best.plan_run.transcript.variable(size).map(|variable| variable.max_seen)
        {
            if fails - passes <= 1 {
                break;
            }
            let cap = if passes == 0 { 1 } else { passes + (fails - passes) / 2 };
            if !try_plan(reducer, &best.plan_run.plan.with_cap(size, cap), &mut best) {
                passes = cap;
            }
        }
    }
}

/// Returns whether the plan gives a smaller input that fails too, and is now the best.
fn try_plan(reducer: &mut Reducer, plan: &Plan, best: &mut Planned) -> bool {
    if !reducer.may_go_on() {
        return false;
    }
    let Ok(Some(input)) = reducer.list.maker.planned(plan) else { return false };
    let Some(plan_run) = input.plan_run().cloned() else { return false };
    let bytes = input.text.len();
    if bytes >= best.bytes && plan_run.total_size() >= best.plan_run.total_size() {
        return false;
    }
    let Tried { runs, failure } = reducer.try_candidate(input);
    reducer.spent += runs;
    let Some(smaller) = failure else { return false };
    *best = Planned { plan_run, bytes };
    reducer.adopt(smaller);
    true
}

pub fn shrink_text(reducer: &mut Reducer, input: Input) -> Result<Shrinking> {
    let length = words(&input.text);
    let is_planned = input.plan_run().is_some_and(|plan_run| plan_run.plan.given.is_empty());
    if is_planned && length > MAX_SHRUNK_PLANNED_WORDS {
        return Ok(reducer.ended());
    } else if length > MAX_WORDS {
        return Ok(Shrinking::TooLarge);
    }
    let Some(start) = legal_form(reducer, &input) else { return Ok(Shrinking::NoValidator) };
    if reducer.symptom.verdict.is_about_the_output()
        && matches!(reducer.list.executor.answer(&start, reducer.reference_wait)?, Reply::Nothing)
    {
        return Ok(Shrinking::NoReference);
    }
    let shrinker = Shrinker {
        jobs: reducer.list.jobs,
        may_go_on: &|spent: Spent| {
            reducer.has_runs_left(spent.runs)
                && spent.idle_runs < IDLE_RUNS + IDLE_RUNS_PER_WORD * spent.words_left
        },
        model_reductions: &|text| reducer.list.maker.simplifications(text),
        try_text: &|text| reducer.try_candidate(reducer.candidate(text)),
    };
    let mut gains: Vec<Attempt> = Vec::new();
    let spent = shrinker.shrink(start.text, &mut |smaller| {
        reducer.show(&smaller);
        // Only one input of each length is worth going back to.
        if gains.last().is_some_and(|last| words(&last.input.text) == words(&smaller.input.text)) {
            gains.pop();
        }
        gains.push(smaller);
    });
    reducer.spent += spent.runs;
    reducer.gains.extend(gains);
    Ok(reducer.ended())
}

/// The input as a candidate of the shrinker, if anything can show that it is legal.
fn legal_form(reducer: &Reducer, input: &Input) -> Option<Input> {
    let mut forms = [&input.text, &tidy(&input.text)].map(|text| reducer.candidate(text));
    let is_legal =
        |form: &mut Input| matches!(reducer.list.executor.lay_out_or_refuse(form), Ok(None));
    let index = forms.iter_mut().position(is_legal)?;
    forms.into_iter().nth(index)
}
