//! Finds out which reads are sizes, by lowering each and seeing whether less is read.

use super::changes::ties;
use super::layout::Layout;
use super::plan::{Plan, Sentinel, Strategy};
use super::transcript::{Kind, Legality, Transcript, Variable};
use super::{Surveyor, MAX_SMALL_BYTES, SMALL_TRY};
use std::cmp::Reverse;

/// How far above its bottom a probe takes each number. The second is for sizes that are exponents.
const SPANS: [i64; 2] = [8, 3];
const MAX_VARIABLES: usize = 60;
const STRINGS_TRIES: usize = 500;
const MAX_STOP_WORDS: usize = 8;

pub(super) fn find_sizes(surveyor: &Surveyor, start: &Plan) -> Layout {
    let mut walks =
        SPANS.into_iter().filter_map(|span| Some((span, walk_to_the_end(surveyor, start, span)?)));
    let Some((span, (mut plan, mut whole))) = walks.next() else { return Layout::default() };
    choose_string_strategies(surveyor, &mut plan, &mut whole, span);
    let mut layout =
        Layout { plan: plan.clone(), probed: whole.variables.clone(), ..Layout::default() };
    let may_be_size = |variable: &&Variable| {
        matches!(variable.kind, Kind::Number | Kind::Length | Kind::Records)
            && variable.min_seen == variable.max_seen
            && variable.max_seen > variable.min_allowed
    };
    for size in whole.variables.iter().filter(may_be_size).take(MAX_VARIABLES) {
        let lowered = walk(
            surveyor,
            &plan.with_cap(
                &size.key,
                size.max_seen - 1 - i64::from(size.max_seen - size.min_allowed > 3),
            ),
            span,
        );
        let pairs = Vec::from_iter(
            whole
                .variables
                .iter()
                .filter_map(|variable| Some((variable, lowered.variable(&variable.key)?))),
        );
        // A graph's nodes may count nothing, and only bound the numbers of its edges.
        let bounds_a_list = pairs.iter().any(|(variable, now)| {
            now.max_allowed < variable.max_allowed && variable.count > size.count
        });
        // A walk that ends early has crashed, or met a marker such as -1.
        if pairs.len() < whole.variables.len()
            || (lowered.choices >= whole.choices && !bounds_a_list)
        {
            continue;
        }
        for (variable, now) in pairs {
            if now.count < variable.count && variable.key != size.key {
                layout.counted_by.entry(variable.key.clone()).or_default().push(size.clone());
            }
            layout
                .labels
                .extend((now.max_allowed != variable.max_allowed).then(|| variable.key.clone()));
        }
        layout.sizes.push(size.clone());
    }
    layout.plan.caps = layout
        .sizes
        .iter()
        .map(|size| (size.key.clone(), small_cap(&layout, size, span)))
        .collect();
    layout
}

/// Quotes a string where that helps. And one is often as long as an earlier number says, which
/// makes that number a size.
fn choose_string_strategies(
    surveyor: &Surveyor,
    plan: &mut Plan,
    whole: &mut Transcript,
    span: i64,
) {
    let has_tries = surveyor.allowance(STRINGS_TRIES);
    for variable in whole.variables.clone().iter().take_while(|_| has_tries()) {
        let strategies = match variable.kind {
            Kind::String if !plan.quotes.is_empty() => vec![Strategy::Quote],
            Kind::Length => ties(variable, whole),
            _ => continue,
        };
        for strategy in strategies {
            if whole.is_legal() && whole.failed_conditions == 0 {
                return;
            }
            let mut changed = plan.clone();
            changed.choose(&variable.key, &strategy, None);
            let transcript = walk(surveyor, &changed, span);
            let merit = |transcript: &Transcript| {
                (transcript.is_legal(), Reverse(transcript.failed_conditions), transcript.passes)
            };
            if transcript.is_legal() && merit(&transcript) > merit(whole) {
                (*plan, *whole) = (changed, transcript);
            }
        }
    }
}

/// An input that does not end by itself is waiting for a word that stops it.
fn walk_to_the_end(surveyor: &Surveyor, start: &Plan, span: i64) -> Option<(Plan, Transcript)> {
    let endless = walk(surveyor, start, span);
    if endless.legality != Legality::TooLarge {
        return Some((start.clone(), endless));
    }
    let repeated = endless.variables.iter().filter(|variable| variable.count > 1);
    let stops = repeated.flat_map(|variable| {
        stop_words(surveyor, variable)
            .into_iter()
            .map(|word| Sentinel { variable: variable.key.clone(), word })
    });
    let mut walks = stops.take(MAX_VARIABLES).map(|stop| {
        let mut plan = start.clone();
        plan.stop = Some(stop);
        let transcript = walk(surveyor, &plan, span);
        (plan, transcript)
    });
    walks.find(|(_, transcript)| transcript.is_legal())
}

/// A string's stop is one that the validator's source spells out.
fn stop_words(surveyor: &Surveyor, variable: &Variable) -> Vec<String> {
    let source =
        surveyor.writer.program.source.as_ref().map(|source| &*source.text).unwrap_or_default();
    let compared = source.split("= \"").skip(1).filter_map(|rest| rest.split('"').next());
    let words = compared.filter(|word| !word.is_empty() && !word.contains([' ', '\\', '[']));
    match variable.kind {
        Kind::Number => [0, -1, variable.min_allowed, variable.max_allowed]
            .map(|number| number.to_string())
            .into(),
        Kind::String => words.take(MAX_STOP_WORDS).map(Into::into).collect(),
        _ => Vec::new(),
    }
}

fn walk(surveyor: &Surveyor, plan: &Plan, span: i64) -> Transcript {
    surveyor.ask(format!("{plan}dry probe {span} bytes {MAX_SMALL_BYTES}"), SMALL_TRY)
}

/// Small sizes keep the order of their bounds, since conditions such as N ≤ M rely on it.
fn small_cap(layout: &Layout, size: &Variable, span: i64) -> i64 {
    let by_bound = (2.0 * (size.max_allowed.max(1) as f64).log10()) as i64 + 2;
    match size.kind {
        _ if span != SPANS[0] => size.min_allowed + span,
        Kind::Records => 3,
        // Unlike any number, so that a length that must equal one does not do so by luck.
        Kind::Length if size.is_open() => 4,
        Kind::Length => (by_bound + 7).min(size.max_allowed - 1).max(size.min_allowed),
        _ if layout.labels.contains(&size.key) => 100,
        _ => by_bound.max(size.min_allowed + 2),
    }
}
