//! Grows a kit's small inputs, for rules that no plan meets: one shark, a border of zeros.
//!
//! The generator knows the rules, and the real validator says what is still legal. The shrinker's
//! guesses say which number counts which list. Each change is tried at its smallest, then at the
//! bound, and then in between.

use super::insertion::{Board, Filling, Insertion, EFFORT};
use super::plan::{Key, Plan};
use super::plan_run::PlanRun;
use super::raise::bisect;
use super::transcript::{Kind, Transcript, Variable};
use super::{Surveyor, MAX_INPUT_BYTES};
use crate::judge::digest;
use crate::shrink::{list_sets, Guesses};
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

/// For each example that is grown.
const GROWING_TRIES: usize = 700;
const MAX_SYMBOLS: usize = 6;
const MAX_ITEMS: i64 = 1_000_000;
/// The symbols that stand for a free cell wherever they occur.
const FLOORS: [&str; 2] = ["0", "."];

#[derive(Clone, Copy, PartialEq)]
enum Spread {
    /// Each symbol takes its share of the free cells, at random.
    Mixed,
    /// Each takes all that it may, outwards from one place, so that an island stays whole.
    Lump,
}

struct Grower<'a> {
    surveyor: &'a Surveyor<'a>,
    has_tries: &'a dyn Fn() -> bool,
    test_count: Option<&'a Key>,
}

/// Most of the examples must look like boards, since a small list of edges may do so by chance.
pub fn are_boards(examples: &[String]) -> bool {
    2 * examples.iter().filter(|example| Board::find(example).is_some()).count() > examples.len()
}

fn read_given(surveyor: &Surveyor, input: &str) -> Transcript {
    surveyor.try_within(&Plan::default().giving(input.into()), MAX_INPUT_BYTES)
}

/// Dense, mixed, full and sparse boards, as plans. `start` names the sizes.
pub(super) fn grow_examples(
    surveyor: &Surveyor,
    start: &Plan,
    examples: &[String],
) -> Vec<PlanRun> {
    let mut longest = Vec::from_iter(examples);
    longest.sort_by_key(|text| Reverse(text.len()));
    longest.dedup();
    let mut legal = longest.into_iter().filter(|example| surveyor.is_legal(example));
    let Some(first) = legal.next() else { return Vec::new() };

    let symbols = symbols_of(first, &read_given(surveyor, first));
    let plain =
        symbols.iter().take(1).flat_map(|symbol| [Filling::Plain(symbol), Filling::Framed(symbol)]);
    let plain = Vec::from_iter(plain);
    let copies = [Filling::Round, Filling::Copy];
    let test_count = start.test_count.as_ref();
    let grower = Grower { surveyor, test_count, has_tries: &surveyor.allowance(GROWING_TRIES) };
    let second = legal.next().unwrap_or(first);
    let dense = grower.lengthened(second, &[&copies[..], &plain].concat());
    let mut grown = vec![grower.with_numbers_raised(&dense, 1)];
    if !symbols.is_empty() {
        let grower = Grower { surveyor, test_count, has_tries: &surveyor.allowance(GROWING_TRIES) };
        let sparse = grower.lengthened(first, &[&plain[..], &copies].concat());
        let mixed = grower.scattered(&sparse, &symbols, Spread::Mixed);
        let full = grower.scattered(&sparse, &symbols, Spread::Lump);
        let boards = [(&mixed, 1), (&mixed, 2), (&full, 1), (&sparse, 1)];
        grown.extend(boards.map(|(board, parts)| grower.with_numbers_raised(board, parts)));
    }

    let plan = Plan::default().with_sizes_of(start);
    let mut seen = HashSet::new();
    grown.retain(|text| seen.insert(digest(text)));
    let tried = grown
        .into_iter()
        .map(|text| PlanRun { transcript: read_given(surveyor, &text), plan: plan.giving(text) });
    // With no number in it, an input has not grown, and says nothing of the bounds.
    tried
        .filter(|run| run.transcript.variables.iter().any(|variable| variable.kind == Kind::Number))
        .collect()
}

/// A board's floor, the most that a cell may hold, and its commonest symbols, the highest first.
fn symbols_of(example: &str, transcript: &Transcript) -> Vec<String> {
    let mut tally = BTreeMap::<&str, usize>::new();
    let board = Board::find(example);
    board
        .iter()
        .flat_map(|board| &board.cells)
        .for_each(|cell| *tally.entry(cell).or_default() += 1);
    let mut symbols = Vec::from_iter(tally.keys().copied());
    symbols.sort_by_key(|symbol| Reverse((FLOORS.contains(symbol), tally[symbol])));
    symbols.truncate(MAX_SYMBOLS);
    if let Some(others) = symbols.get_mut(1..) {
        others.sort_by_key(|symbol| Reverse((symbol.len(), *symbol)));
    }
    let mut symbols = Vec::from_iter(symbols.into_iter().map(String::from));
    let cells = transcript
        .variables
        .iter()
        .filter(|variable| variable.kind == Kind::Number)
        .max_by_key(|variable| variable.count);
    let top = cells.filter(|cells| {
        cells.count > 1 && cells.max_seen < cells.max_allowed && !symbols.is_empty()
    });
    if let Some(cells) = top {
        symbols.insert(1, cells.max_allowed.to_string());
    }
    symbols
}

impl Grower<'_> {
    /// The numbers that are read once, and could be higher.
    fn numbers(&self, input: &str) -> Vec<Variable> {
        let mut variables = read_given(self.surveyor, input).variables;
        variables.retain(|variable| {
            variable.kind == Kind::Number
                && variable.count == 1
                && variable.max_seen < variable.max_allowed
        });
        variables.retain(|variable| Some(&variable.key) != self.test_count);
        variables
    }

    /// The highest number up to `top` that is legal.
    fn most(&self, top: i64, is_legal: impl Fn(usize) -> bool) -> Option<usize> {
        let works =
            |&number: &i64| number <= top && (self.has_tries)() && is_legal(number as usize);
        // A size may have to stay odd, or even.
        let least = [1, 2].into_iter().find(works)?;
        let highest = [top, top - 1].into_iter().filter(|&number| number > least).find(works);
        Some(bisect(highest.unwrap_or(least), top - 1, 100, |number| works(&number)) as usize)
    }

    /// Our header reads far faster than testlib, so it judges the changes that keep the layout.
    /// It could not judge a longer string, since it knows no string's pattern.
    fn has_legal_values(&self, input: String) -> bool {
        read_given(self.surveyor, &input).is_legal()
    }

    /// Each count goes as far as the first filling takes it, and then on with the others.
    fn lengthened(&self, example: &str, fillings: &[Filling]) -> String {
        let mut input = example.to_owned();
        // One size's bound may go by a later one.
        for &filling in fillings.iter().chain(fillings.first()) {
            for Variable { key, .. } in self.numbers(&input) {
                let now = self.numbers(&input).into_iter().find(|variable| variable.key == key);
                input = now
                    .and_then(|variable| self.inserted(&input, &variable, filling))
                    .unwrap_or(input);
            }
        }
        input
    }

    fn inserted(&self, input: &str, variable: &Variable, filling: Filling) -> Option<String> {
        let text = &Guesses::new(input);
        let count = text.counts(EFFORT).iter().find(|count| count.index == word_of(variable))?;
        let top = variable.max_allowed.min(MAX_ITEMS) - variable.max_seen;
        list_sets(count.lists.iter()).iter().take(EFFORT).find_map(|lists| {
            let mut places = vec![(count.value - 1) / 2, 0, count.value - 1];
            places.dedup();
            places.into_iter().find_map(|after| {
                let insertion = Insertion { text, count, lists, after, filling };
                let is_legal = |text: String| self.surveyor.is_legal(&text);
                insertion.of(self.most(top, |more| insertion.of(more).is_some_and(is_legal))?)
            })
        })
    }

    /// The rim is filled apart, since it has rules of its own.
    fn scattered(&self, sparse: &str, symbols: &[String], spread: Spread) -> String {
        let Some(mut board) = Board::find(sparse) else {
            return sparse.into();
        };
        let is_taken = |&cell: &usize| board.cells[cell] != symbols[0] && !board.is_rim(cell);
        let centre = (0..board.cells.len()).find(is_taken).unwrap_or(0);
        for is_rim in [false, true] {
            let mut free = Vec::from_iter(0..board.cells.len());
            free.retain(|&cell| board.cells[cell] == symbols[0] && board.is_rim(cell) == is_rim);
            free.sort_by_cached_key(|&cell| match spread {
                Spread::Mixed => digest(cell),
                Spread::Lump => board.distance(centre, cell) as u64,
            });
            let share = free.len() / if spread == Spread::Mixed { symbols.len() + 1 } else { 1 };
            for symbol in &symbols[1..] {
                let is_legal = |more| self.has_legal_values(board.with(symbol, &free[..more]));
                let taken = self.most(share.min(free.len()) as i64, is_legal).unwrap_or(0);
                free.drain(..taken).for_each(|cell| board.cells[cell] = symbol);
            }
        }
        board.with("", &[])
    }

    /// Raises the numbers that count no list, such as a number of turns, to their tops divided by
    /// `parts`.
    fn with_numbers_raised(&self, input: &str, parts: i64) -> String {
        self.numbers(input).iter().fold(input.to_owned(), |input, variable| {
            let text = Guesses::new(&input);
            let raised = |more: usize| {
                text.rewrite(|word| match word.index() == word_of(variable) {
                    true => Some((variable.max_seen + more as i64).to_string().into()),
                    false => word.kept(),
                })
            };
            let top = (variable.max_allowed / parts).saturating_sub(variable.max_seen);
            raised(self.most(top, |more| self.has_legal_values(raised(more))).unwrap_or(0))
        })
    }
}

/// In a given input, each choice is one word.
fn word_of(variable: &Variable) -> usize {
    variable.last_choice as usize - 1
}
