//! Grows a kit's small inputs, for rules that no plan meets: one shark, a border of zeros.
//!
//! The generator knows the rules, and the real validator says what is still legal. The shrinker's
//! guesses say which number counts which list. Each change is tried at its smallest, then at the
//! bound, and then in between.

use super::insertion::{Board, Filling, Insertion};
use super::plan::Plan;
use super::raise::round_number_between;
use super::reading::{Kind, Reading, Site};
use super::repair::Tried;
use super::{Surveyor, MAX_INPUT_BYTES};
use crate::judge::digest;
use crate::shrink::{readings, Guesses};
use std::collections::{BTreeMap, HashSet};

/// For each example that is grown.
const GROWING_TRIES: usize = 700;
/// How many counts, and how many readings of each, are looked at.
const EFFORT: usize = 10;
const MAX_SYMBOLS: usize = 6;
const MAX_ITEMS: i64 = 1_000_000;
/// The symbols that stand for a free cell wherever they occur.
const FLOORS: [&str; 2] = ["0", "."];

/// The stand-in reads far faster than testlib, but does not hold a string to its pattern.
#[derive(Clone, Copy)]
enum Change {
    Length,
    Values,
}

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
}

/// A small list of edges may look like one by chance.
pub fn are_boards(examples: &[String]) -> bool {
    let is_board = |own: &&String| Board::find(own, Guesses::new(own).counts(EFFORT)).is_some();
    2 * examples.iter().filter(is_board).count() > examples.len()
}

impl Surveyor<'_> {
    fn read(&self, input: &str) -> Reading {
        self.try_within(&Plan::default().giving(input.into()), MAX_INPUT_BYTES)
    }

    /// Dense, mixed, full and sparse boards, as plans. `start` names the sizes.
    pub(super) fn grow(&self, start: &Plan, examples: &[String]) -> Vec<Tried> {
        let mut longest = Vec::from_iter(examples);
        longest.sort_by_key(|text| std::cmp::Reverse(text.len()));
        longest.dedup();
        let (mut legal, mut grown) =
            (longest.into_iter().filter(|own| self.is_legal(own)), Vec::new());
        let Some(first) = legal.next() else { return Vec::new() };

        let symbols = symbols_of(first, &self.read(first));
        let floor = symbols.first().map(String::as_str);
        let plain = Vec::from_iter(
            floor.into_iter().flat_map(|own| [Filling::Plain(own), Filling::Framed(own)]),
        );
        let copies = [Filling::Round, Filling::Copy];
        if floor.is_some() {
            let grower = Grower { surveyor: self, has_tries: &self.allowance(GROWING_TRIES) };
            let sparse = grower.lengthened(first, &[&plain[..], &copies].concat());
            let mixed = grower.scattered(&sparse, &symbols, Spread::Mixed);
            grown.extend([1, 2].map(|share| grower.with_numbers_raised(&mixed, share)));
            grown.push(
                grower.with_numbers_raised(&grower.scattered(&sparse, &symbols, Spread::Lump), 1),
            );
            grown.push(grower.with_numbers_raised(&sparse, 1));
        }
        let grower = Grower { surveyor: self, has_tries: &self.allowance(GROWING_TRIES) };
        let dense =
            grower.lengthened(legal.next().unwrap_or(first), &[&copies[..], &plain].concat());
        grown.insert(grown.len().min(1), grower.with_numbers_raised(&dense, 1));

        let (plan, mut seen) = (Plan::default().with_sizes_of(start), HashSet::new());
        let plans = grown
            .into_iter()
            .filter(|text| seen.insert(digest(text)))
            .map(|text| plan.giving(text));
        let tried =
            plans.map(|plan| Tried { reading: self.try_within(&plan, MAX_INPUT_BYTES), plan });
        // With no number in it, an input has not grown, and says nothing of the bounds.
        tried.filter(|own| own.reading.sites.iter().any(|site| site.kind == Kind::Number)).collect()
    }
}

/// A board's floor, the most that a cell may hold, and its commonest symbols, the highest first.
fn symbols_of(example: &str, reading: &Reading) -> Vec<String> {
    let mut tally = BTreeMap::<&str, usize>::new();
    let board = Board::find(example, Guesses::new(example).counts(EFFORT));
    board.iter().flat_map(|own| &own.cells).for_each(|cell| *tally.entry(cell).or_default() += 1);
    let mut symbols = Vec::from_iter(tally.keys().copied());
    symbols.sort_by_key(|own| std::cmp::Reverse((FLOORS.contains(own), tally[own])));
    symbols.truncate(MAX_SYMBOLS);
    if let Some(others) = symbols.get_mut(1..) {
        others.sort_by_key(|own| std::cmp::Reverse((own.len(), *own)));
    }
    let mut symbols = Vec::from_iter(symbols.into_iter().map(String::from));
    let cells =
        reading.sites.iter().filter(|own| own.kind == Kind::Number).max_by_key(|own| own.count);
    let top = cells.filter(|own| own.count > 1 && own.most < own.high && !symbols.is_empty());
    top.inspect(|own| symbols.insert(1, own.high.to_string()));
    symbols
}

impl Grower<'_> {
    /// The numbers that are read once and could be higher, each with its index among the words.
    fn numbers(&self, input: &str) -> Vec<(usize, Site)> {
        let reading = self.surveyor.read(input);
        let numbers =
            reading.sites.into_iter().filter(|own| own.kind == Kind::Number && own.count == 1);
        numbers
            .filter(|own| own.most < own.high)
            .map(|own| (own.last_step as usize - 1, own))
            .collect()
    }

    /// The legal text that `make` gives for the highest number up to `top`, with that number.
    fn most(
        &self,
        top: i64,
        change: Change,
        make: impl Fn(usize) -> Option<String>,
    ) -> Option<(i64, String)> {
        let legal = |number: i64| {
            let text = ((self.has_tries)() && number <= top).then(|| make(number as usize))??;
            let is_legal = match change {
                Change::Length => self.surveyor.is_legal(&text),
                Change::Values => self.surveyor.read(&text).is_legal(),
            };
            is_legal.then_some((number, text))
        };
        // A size may have to stay odd, or even.
        let mut best = legal(1).or_else(|| legal(2))?;
        let (mut refused, mut next) = (top + 1, top);
        while refused - best.0 > (best.0 / 100).max(1) {
            match legal(next).or_else(|| legal(next - 1).filter(|_| next == top)) {
                Some(better) => best = better,
                None => refused = next,
            }
            next = round_number_between(best.0, refused);
        }
        Some(best)
    }

    /// Each count goes as far as the first filling takes it, and then on with the others.
    fn lengthened(&self, example: &str, fillings: &[Filling]) -> String {
        let mut input = example.to_owned();
        // One size's bound may go by a later one.
        for &filling in fillings.iter().chain(fillings.first()) {
            for (_, Site { key, .. }) in self.numbers(&input) {
                let now = self.numbers(&input).into_iter().find(|(_, own)| own.key == key);
                input = now
                    .and_then(|(index, site)| self.inserted(&input, index, &site, filling))
                    .unwrap_or(input);
            }
        }
        input
    }

    fn inserted(&self, input: &str, index: usize, site: &Site, filling: Filling) -> Option<String> {
        let text = &Guesses::new(input);
        let count = text.counts(EFFORT).iter().find(|own| own.index == index)?;
        readings(count.lists.iter()).iter().take(EFFORT).find_map(|lists| {
            let mut places = vec![(count.value - 1) / 2, 0, count.value - 1];
            places.dedup();
            places.into_iter().find_map(|after| {
                let insertion = Insertion { text, count, lists, after, filling };
                Some(
                    self.most(site.high.min(MAX_ITEMS) - site.most, Change::Length, |more| {
                        insertion.of(more)
                    })?
                    .1,
                )
            })
        })
    }

    /// The rim is filled apart, since it has rules of its own.
    fn scattered(&self, sparse: &str, symbols: &[String], spread: Spread) -> String {
        let text = Guesses::new(sparse);
        let Some(mut board) = Board::find(sparse, text.counts(EFFORT)) else {
            return sparse.into();
        };
        let is_taken = |&cell: &usize| board.cells[cell] != symbols[0] && !board.is_rim(cell);
        let centre = (0..board.cells.len()).find(is_taken).unwrap_or(0);
        for is_rim in [false, true] {
            let mut free =
                Vec::from_iter((0..board.cells.len()).filter(|&cell| {
                    board.cells[cell] == symbols[0] && board.is_rim(cell) == is_rim
                }));
            free.sort_by_cached_key(|&cell| match spread {
                Spread::Mixed => digest(cell),
                Spread::Lump => board.distance(centre, cell) as u64,
            });
            let share = free.len() / if spread == Spread::Mixed { symbols.len() + 1 } else { 1 };
            for symbol in &symbols[1..] {
                let found = self.most(share.min(free.len()) as i64, Change::Values, |more| {
                    Some(board.with(symbol, &free[..more]))
                });
                free.drain(..found.map_or(0, |own| own.0 as usize))
                    .for_each(|cell| board.cells[cell] = symbol);
            }
        }
        board.with("", &[])
    }

    /// Turns and the like go to their tops, or to a part of the way there.
    fn with_numbers_raised(&self, input: &str, parts: i64) -> String {
        self.numbers(input).into_iter().fold(input.to_owned(), |input, (index, site)| {
            let text = Guesses::new(&input);
            let raised = self.most(
                (site.high / parts).saturating_sub(site.most).min(i64::MAX - 1),
                Change::Values,
                |more| {
                    let value = (site.most + more as i64).to_string();
                    Some(text.rewrite(|word| {
                        if word.index() == index {
                            Some(value.clone().into())
                        } else {
                            word.kept()
                        }
                    }))
                },
            );
            raised.map_or(input.clone(), |own| own.1)
        })
    }
}
