//! The changes to a plan that satisfy the conditions which validators commonly make.

use super::layout::Layout;
use super::plan::{Plan, Strategy};
use super::transcript::{Kind, Transcript, Variable};

/// A value may have to equal an earlier number. So many of the nearest ones are tried.
const MAX_TIES: usize = 4;
const MAX_SYMBOLS: u64 = 20;

impl Layout {
    /// The likeliest come first: a condition is mostly about what was read just before it.
    pub fn changes(&self, plan: &Plan, transcript: &Transcript) -> Vec<Plan> {
        let mut variables = Vec::from_iter(
            transcript
                .variables
                .iter()
                .filter(|variable| variable.min_allowed < variable.max_allowed),
        );
        variables.sort_by_key(|variable| -variable.last_choice);
        let mut likely = Vec::new();
        for variable in variables {
            let mut offer = |variables: &[&Variable], strategies: Vec<Strategy>| {
                likely.extend(
                    strategies.iter().map(|strategy| self.changed(plan, variables, strategy)),
                )
            };
            if self.is_size(variable) {
                // These two choose at random. A size must not, or the plan could pass just by being
                // tiny.
                let mut strategies = ties(variable, transcript);
                strategies.retain(|strategy| {
                    !matches!(strategy, Strategy::Above(_) | Strategy::Below(_))
                });
                strategies.extend(special_numbers());
                offer(&[variable], strategies);
                continue;
            }
            let pairs =
                self.pairs(transcript).into_iter().filter(|[_, second]| second.key == variable.key);
            pairs.for_each(|pair| offer(&pair, pair_strategies(pair)));
            offer(&[variable], self.value_strategies(variable));
            offer(&[variable], ties(variable, transcript));
        }
        let values = self.values(transcript);
        // A cell to start from must often be free, and the grid's rim walled.
        let places = Vec::from_iter(
            values
                .iter()
                .copied()
                .filter(|variable| variable.count == 1 && self.labels.contains(&variable.key)),
        );
        for grid in values.iter().filter(|variable| variable.count > 1 && !places.is_empty()) {
            let centred = self.changed(plan, &places, &Strategy::Share(2));
            likely.extend(
                self.grid_strategies(grid)
                    .iter()
                    .map(|strategy| self.changed(&centred, &[grid], strategy)),
            );
        }
        // Numbered pieces need free cells, so their count comes down with them.
        for grid in values
            .iter()
            .filter(|variable| variable.min_allowed == 0 && self.labels.contains(&variable.key))
        {
            let numbered = self.changed(plan, &[grid], &Strategy::Numbered(3));
            likely.extend(
                self.sizes.iter().map(|size| self.changed(&numbered, &[size], &Strategy::Share(2))),
            );
        }
        // Parts that must add up to a total do so when one of them takes it all.
        let nothing = self.changed(plan, &places, &Strategy::Bottom(0));
        likely.extend(places.iter().map(|part| self.changed(&nothing, &[part], &Strategy::Top(0))));
        let together = [
            Strategy::Random,
            Strategy::Bottom(0),
            Strategy::Near(1),
            Strategy::Share(2),
            Strategy::Share(values.len() as i64),
            Strategy::Few,
        ];
        likely.extend(together.iter().map(|strategy| self.changed(plan, &values, strategy)));
        likely
    }

    /// A short list passes most conditions, so this is the last resort.
    pub fn shortenings(&self, plan: &Plan) -> Vec<Plan> {
        let lowered =
            |size| [0, 1, 2].map(|above| self.changed(plan, &[size], &Strategy::Bottom(above)));
        self.sizes.iter().rev().flat_map(lowered).collect()
    }

    /// The variables that have a choice, and are no sizes.
    pub fn values<'a>(&self, transcript: &'a Transcript) -> Vec<&'a Variable> {
        transcript
            .variables
            .iter()
            .filter(|variable| {
                variable.min_allowed < variable.max_allowed && !self.is_size(variable)
            })
            .collect()
    }

    /// Numbers that follow each other on a line. One variable may read both, as it does a list of
    /// two.
    pub fn pairs<'a>(&self, transcript: &'a Transcript) -> Vec<[&'a Variable; 2]> {
        let numbers = Vec::from_iter(
            self.values(transcript).into_iter().filter(|variable| variable.kind == Kind::Number),
        );
        let before = |second: &Variable| {
            numbers.iter().copied().find(|first| second.follows.as_ref() == Some(&first.key))
        };
        let reads_two = |variable: &&&Variable| {
            self.labels.contains(&variable.key)
                && variable.count > 1
                && variable.count % 2 == 0
                && variable.follows.is_none()
        };
        let apart = numbers.iter().filter_map(|&second| Some([before(second)?, second]));
        apart
            .chain(numbers.iter().filter(reads_two).map(|&variable| [variable, variable]))
            .collect()
    }

    fn value_strategies(&self, variable: &Variable) -> Vec<Strategy> {
        use Strategy::*;
        let mut strategies = Vec::new();
        if variable.count > 1 {
            strategies.extend([
                Shuffled,
                Rising(0),
                Rising(1),
                Falling,
                Cycle(0),
                Cycle(1),
                SpreadUp,
                SpreadDown,
                Earlier,
            ]);
            strategies.extend(self.grid_strategies(variable));
            strategies.extend([Odometer(0), Symmetric { is_random: true }]);
            strategies.extend((variable.kind == Kind::Letter).then_some(Capitalised));
        }
        strategies.extend([
            Top(0),
            Top(1),
            Share(1),
            Share(2),
            Share(10),
            Bottom(0),
            Bottom(1),
            Near(0),
            Near(1),
            Random,
            Few,
            Ends,
        ]);
        strategies.extend((2..variable.kinds().unwrap_or(0) - 2).map(Bottom));
        strategies.extend(special_numbers().filter(|_| variable.kind == Kind::Number));
        strategies
    }

    pub fn grid_strategies(&self, variable: &Variable) -> Vec<Strategy> {
        let kinds = if variable.max_allowed.abs_diff(variable.min_allowed) < MAX_SYMBOLS {
            variable.max_allowed - variable.min_allowed + 1
        } else {
            1
        };
        let mut strategies =
            Vec::from_iter((0..kinds).map(|only| Strategy::Once { background: [only; 2] }));
        let pairs = (0..kinds).flat_map(|one| (0..kinds).map(move |other| (one, other)));
        let mixed = pairs.clone().filter(|(one, other)| one < other && (3..=6).contains(&kinds));
        strategies.extend(mixed.map(|(one, other)| Strategy::Once { background: [one, other] }));
        if let [.., rows, _] | [rows] = self.counters(variable)[..] {
            let frames = pairs.filter(|(rim, inside)| rim != inside && kinds <= 3);
            strategies.extend(frames.map(|(rim, inside)| Strategy::Frame {
                rim,
                inside,
                rows: rows.clone(),
            }));
        }
        strategies
    }
}

/// How far the number of nodes exceeds the top of an edge's first end. It is 1 where u < v.
pub fn more_nodes([first, second]: [&Variable; 2]) -> i64 {
    i64::from(second.max_allowed.checked_sub(first.max_allowed) == Some(1))
}

fn pair_strategies(pair: [&Variable; 2]) -> Vec<Strategy> {
    use Strategy::*;
    vec![
        Ordered,
        Apart,
        Chain(more_nodes(pair)),
        Star(more_nodes(pair)),
        Ring,
        Odometer(0),
        Odometer(1),
        Random,
        Rising(0),
        Bottom(0),
        Share(2),
    ]
}

fn special_numbers() -> impl Iterator<Item = Strategy> {
    let multiples = [(2, 0), (2, 1), (3, 0), (4, 0), (10, 0)]
        .map(|(of, remainder)| Strategy::Multiple { of, remainder });
    multiples.into_iter().chain([Strategy::Power(2), Strategy::Power(3)])
}

/// Strategies that go by a number which was read earlier, the nearest first.
pub fn ties(variable: &Variable, transcript: &Transcript) -> Vec<Strategy> {
    let earlier =
        Vec::from_iter(transcript.variables.iter().take_while(|other| other.key != variable.key));
    let numbers = earlier
        .into_iter()
        .rev()
        .filter(|other| matches!(other.kind, Kind::Number | Kind::Length | Kind::Scaled));
    let numbers = Vec::from_iter(numbers.take(MAX_TIES).filter(|_| variable.kind != Kind::Letter));
    let tied = |(times, plus)| {
        numbers.iter().map(move |number| Strategy::Tied { to: number.key.clone(), times, plus })
    };
    let mut strategies = Vec::from_iter(
        [(1, 0), (1, -1), (1, 1), (2, 0), (2, -1), (2, 1)].into_iter().flat_map(tied),
    );
    if variable.kind != Kind::Length {
        strategies.extend(numbers.iter().flat_map(|number| {
            [Strategy::Above(number.key.clone()), Strategy::Below(number.key.clone())]
        }));
    }
    strategies
}
