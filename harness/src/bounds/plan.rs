//! A plan says how each read of a validator chooses its value, and so stands for one input.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

/// Names one place in the validator that reads.
pub type Key = String;

pub const UNCAPPED: i64 = i64::MAX;

/// How a value is chosen from a read's range. `backwards/choose.h` carries each out.
#[derive(Clone, PartialEq)]
pub enum Strategy {
    /// So far below the top, which is how a read chooses unless it is told otherwise.
    Top(i64),
    Bottom(i64),
    Near(i64),
    /// The top divided by this, and by the list's length if there is one.
    Share(i64),
    /// The largest number with this remainder.
    Multiple {
        of: i64,
        remainder: i64,
    },
    /// The largest power of this.
    Power(i64),
    Random,
    /// Among the lowest ten.
    Few,
    /// With each number of digits about as likely as any other.
    AnyScale,
    /// The top or the bottom.
    Ends,
    /// By ones, from so far above the bottom.
    Rising(i64),
    Falling,
    /// Evenly over the whole range.
    SpreadUp,
    SpreadDown,
    /// Rising, and round again.
    Cycle(i64),
    /// All different, in a random order.
    Shuffled,
    /// An item that comes earlier, as a parent does.
    Earlier,
    Tied {
        to: Key,
        times: i64,
        plus: i64,
    },
    Below(Key),
    Above(Key),
    /// This and the next five choose for two reads of one line at once.
    Ordered,
    Apart,
    /// The number is how many more nodes there are than the first read's range holds.
    Chain(i64),
    Star(i64),
    Tree(i64),
    /// Directed edges by which every node reaches every other.
    Ring,
    /// A line's reads are the digits of a counter that starts here, so that no two lines are alike.
    /// Each start has a counter of its own.
    Odometer(i64),
    /// A grid's symbols, by their place in the range.
    Frame {
        rim: i64,
        inside: i64,
        rows: Key,
    },
    /// Every other symbol occurs just once.
    Once {
        background: [i64; 2],
    },
    /// A matrix with zeros on its diagonal, and the top or random numbers elsewhere.
    Symmetric {
        is_random: bool,
    },
    /// Pieces with the numbers 1, 2, 3 and so on, and one free cell in every so many.
    Numbered(i64),
    /// Names with a capital. Every variable gets the same ones, so that queries find theirs.
    Capitalised,
    /// A string is one of the plan's quotes, each in turn.
    Quote,
}

/// A strategy as the C++ side reads it.
#[derive(Clone, PartialEq, Hash)]
struct StrategyText(String);

#[derive(Clone, Default, PartialEq, Hash)]
pub struct Plan {
    pub seed: u64,
    rules: BTreeMap<Key, StrategyText>,
    /// The most that each size may be. Every size has an entry.
    pub caps: BTreeMap<Key, i64>,
    /// The size that counts tests, where the statement sets no bound on it.
    pub test_count: Option<Key>,
    pub stop: Option<Sentinel>,
    /// Lines of legal inputs, for strings that the validator takes apart by hand.
    pub quotes: Vec<String>,
    /// What each variable read in legal inputs, as the C++ side noted it.
    pub styles: Vec<String>,
    /// A whole input, which leaves nothing to choose.
    pub given: String,
}

/// A word that ends a list of records, such as the 0 of a last line `0 0`.
#[derive(Clone, PartialEq, Hash)]
pub struct Sentinel {
    pub variable: Key,
    pub word: String,
}

impl Plan {
    /// `size` is the one that says how many values there are. A sequence starts anew with it.
    pub fn choose(&mut self, variable: &Key, strategy: &Strategy, size: Option<&Key>) {
        let (name, first, second) = match *strategy {
            Strategy::Top(below) => ("top", below, 0),
            Strategy::Bottom(above) => ("bottom", above, 0),
            Strategy::Near(value) => ("near", value, 0),
            Strategy::Share(parts) => ("share", parts, 0),
            Strategy::Multiple { of, remainder } => ("multiple", of, remainder),
            Strategy::Power(base) => ("power", base, 0),
            Strategy::Random => ("random", 0, 0),
            Strategy::Few => ("random", 9, 0),
            Strategy::AnyScale => ("any-scale", 0, 0),
            Strategy::Ends => ("ends", 0, 0),
            Strategy::Rising(start) => ("rising", start, 0),
            Strategy::Falling => ("falling", 0, 0),
            Strategy::SpreadUp => ("spread", 0, 0),
            Strategy::SpreadDown => ("spread", 1, 0),
            Strategy::Cycle(start) => ("cycle", start, 0),
            Strategy::Shuffled => ("shuffled", 0, 0),
            Strategy::Earlier => ("earlier", 0, 0),
            Strategy::Ring => ("ring", 0, 0),
            Strategy::Numbered(period) => ("numbered", period, 0),
            Strategy::Capitalised => ("capitalised", 0, 0),
            Strategy::Quote => ("quote", 0, 0),
            Strategy::Tied { times, plus, .. } => ("tied", times, plus),
            Strategy::Below(_) => ("below", 0, 0),
            Strategy::Above(_) => ("above", 0, 0),
            Strategy::Ordered => ("ordered", 0, 0),
            Strategy::Apart => ("apart", 0, 0),
            Strategy::Chain(more) => ("chain", more, 0),
            Strategy::Star(more) => ("star", more, 0),
            Strategy::Tree(more) => ("tree", more, 0),
            Strategy::Odometer(start) => ("odometer", start, 0),
            Strategy::Frame { rim, inside, .. } => ("frame", rim, inside),
            Strategy::Once { background: [one, other] } => ("once", one, other),
            Strategy::Symmetric { is_random } => ("symmetric", is_random.into(), 0),
        };
        let (other, rows) = match strategy {
            Strategy::Tied { to, .. } | Strategy::Below(to) | Strategy::Above(to) => {
                (Some(to), None)
            }
            Strategy::Frame { rows, .. } => (size, Some(rows)),
            _ => (size, None),
        };
        let [other, rows] = [other, rows].map(|key| key.map_or("-", String::as_str));
        self.rules.insert(
            variable.clone(),
            StrategyText(format!("{name} {first} {second} {other} {rows}")),
        );
    }

    pub fn with_cap(&self, size: &Key, cap: i64) -> Self {
        let mut plan = self.clone();
        plan.caps.insert(size.clone(), cap);
        plan
    }

    pub fn with_caps(&self, cap: impl Fn(&Key, i64) -> i64) -> Self {
        let caps = self.caps.iter().map(|(size, &old)| (size.clone(), cap(size, old))).collect();
        Plan { caps, ..self.clone() }
    }

    pub fn giving(&self, given: String) -> Self {
        Plan { given, ..self.clone() }
    }

    pub fn with_seed(&self, seed: u64) -> Self {
        Plan { seed, ..self.clone() }
    }

    /// These values, at another plan's sizes.
    pub fn with_sizes_of(&self, other: &Plan) -> Self {
        let mut plan =
            Plan { caps: other.caps.clone(), test_count: other.test_count.clone(), ..self.clone() };
        plan.rules.retain(|variable, _| !other.caps.contains_key(variable));
        plan.rules.extend(
            other
                .rules
                .clone()
                .into_iter()
                .filter(|(variable, _)| other.caps.contains_key(variable)),
        );
        plan
    }

    /// Reads back what `Display` wrote.
    pub fn parse(text: &str) -> Option<Self> {
        let mut plan = Plan::default();
        for line in text.lines() {
            match line.splitn(3, ' ').collect::<Vec<_>>()[..] {
                ["seed", seed] => plan.seed = seed.parse().ok()?,
                ["strategy", variable, rule] => {
                    drop(plan.rules.insert(variable.into(), StrategyText(rule.into())))
                }
                ["cap", size, cap] => drop(plan.caps.insert(size.into(), cap.parse().ok()?)),
                ["stop", variable, word] => {
                    plan.stop = Some(Sentinel { variable: variable.into(), word: word.into() })
                }
                ["tests", size] => plan.test_count = Some(size.into()),
                ["quote", ..] => plan.quotes.push(line.strip_prefix("quote ")?.into()),
                ["style", ..] => plan.styles.push(line.strip_prefix("style ")?.into()),
                ["given", ..] => plan.given.extend([line.strip_prefix("given ")?, "\n"]),
                _ => return None,
            }
        }
        Some(plan)
    }
}

impl Display for Plan {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "seed {}", self.seed)?;
        self.rules.iter().try_for_each(|(variable, StrategyText(rule))| {
            writeln!(out, "strategy {variable} {rule}")
        })?;
        self.caps.iter().try_for_each(|(size, cap)| writeln!(out, "cap {size} {cap}"))?;
        self.test_count.iter().try_for_each(|size| writeln!(out, "tests {size}"))?;
        self.quotes.iter().try_for_each(|quote| writeln!(out, "quote {quote}"))?;
        self.styles.iter().try_for_each(|style| writeln!(out, "style {style}"))?;
        self.given.lines().try_for_each(|line| writeln!(out, "given {line}"))?;
        self.stop
            .iter()
            .try_for_each(|Sentinel { variable, word }| writeln!(out, "stop {variable} {word}"))
    }
}

#[test]
fn a_plan_reads_back_and_takes_only_the_sizes_of_another() {
    let size = Key::from("3:N:number");
    let value = Key::from("5:a:number");
    let stop = Some(Sentinel { variable: size.clone(), word: "-1".into() });
    let mut small = Plan {
        stop,
        test_count: Some(size.clone()),
        quotes: vec!["P  x".into()],
        ..Plan::default()
    }
    .with_cap(&size, 9);
    let mut large = small.with_cap(&size, UNCAPPED);
    large.choose(&size, &Strategy::Power(3), None);
    large.choose(&value, &Strategy::Random, None);
    small.choose(&value, &Strategy::Falling, Some(&size));
    let grown = small.with_sizes_of(&large);
    large.choose(&value, &Strategy::Falling, Some(&size));
    assert!(Plan::parse(&grown.to_string()) == Some(large));
}
