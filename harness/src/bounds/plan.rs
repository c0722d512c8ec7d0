//! A plan says how each read of a validator chooses its value, and so stands for one input.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

/// Names one place in the validator that reads.
pub type Key = String;

pub const UNCAPPED: i64 = i64::MAX;

/// A way of choosing from a read's range. `backwards/choose.h` carries each out.
#[derive(Clone, PartialEq)]
pub enum Way {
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
    /// One-way edges by which every node reaches every other.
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
    /// Names with a capital. Every site gets the same ones, so that queries find theirs.
    Capitalised,
    /// A string is one of the plan's quotes, each in turn.
    Quote,
}

/// A way as the C++ side reads it.
#[derive(Clone, PartialEq, Hash)]
struct Rule(String);

#[derive(Clone, Default, PartialEq, Hash)]
pub struct Plan {
    pub seed: u64,
    rules: BTreeMap<Key, Rule>,
    /// The most that each size may be. Every size has an entry.
    pub caps: BTreeMap<Key, i64>,
    pub stop: Option<Stop>,
    /// Lines of legal inputs, for strings that the validator takes apart by hand.
    pub quotes: Vec<String>,
    /// What each site read in legal inputs, as the C++ side noted it.
    pub habits: Vec<String>,
    /// A whole input, which leaves nothing to choose.
    pub given: String,
}

/// A word that ends a list of records, such as the 0 of a last line `0 0`.
#[derive(Clone, PartialEq, Hash)]
pub struct Stop {
    pub site: Key,
    pub word: String,
}

impl Plan {
    /// `size` is the one that says how many values there are. A sequence starts anew with it.
    pub fn choose(&mut self, site: &Key, way: &Way, size: Option<&Key>) {
        let (name, first, second) = match *way {
            Way::Top(below) => ("top", below, 0),
            Way::Bottom(above) => ("bottom", above, 0),
            Way::Near(value) => ("near", value, 0),
            Way::Share(parts) => ("share", parts, 0),
            Way::Multiple { of, remainder } => ("multiple", of, remainder),
            Way::Power(base) => ("power", base, 0),
            Way::Random => ("random", 0, 0),
            Way::Few => ("random", 9, 0),
            Way::AnyScale => ("any-scale", 0, 0),
            Way::Ends => ("ends", 0, 0),
            Way::Rising(start) => ("rising", start, 0),
            Way::Falling => ("falling", 0, 0),
            Way::SpreadUp => ("spread", 0, 0),
            Way::SpreadDown => ("spread", 1, 0),
            Way::Cycle(start) => ("cycle", start, 0),
            Way::Shuffled => ("shuffled", 0, 0),
            Way::Earlier => ("earlier", 0, 0),
            Way::Ring => ("ring", 0, 0),
            Way::Numbered(period) => ("numbered", period, 0),
            Way::Capitalised => ("capitalised", 0, 0),
            Way::Quote => ("quote", 0, 0),
            Way::Tied { times, plus, .. } => ("tied", times, plus),
            Way::Below(_) => ("below", 0, 0),
            Way::Above(_) => ("above", 0, 0),
            Way::Ordered => ("ordered", 0, 0),
            Way::Apart => ("apart", 0, 0),
            Way::Chain(more) => ("chain", more, 0),
            Way::Star(more) => ("star", more, 0),
            Way::Tree(more) => ("tree", more, 0),
            Way::Odometer(start) => ("odometer", start, 0),
            Way::Frame { rim, inside, .. } => ("frame", rim, inside),
            Way::Once { background: [one, other] } => ("once", one, other),
            Way::Symmetric { is_random } => ("symmetric", is_random.into(), 0),
        };
        let (other, rows) = match way {
            Way::Tied { to, .. } | Way::Below(to) | Way::Above(to) => (Some(to), None),
            Way::Frame { rows, .. } => (size, Some(rows)),
            _ => (size, None),
        };
        let [other, rows] = [other, rows].map(|key| key.map_or("-", String::as_str));
        self.rules.insert(site.clone(), Rule(format!("{name} {first} {second} {other} {rows}")));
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
        let mut plan = Plan { caps: other.caps.clone(), ..self.clone() };
        plan.rules.retain(|site, _| !other.caps.contains_key(site));
        plan.rules.extend(
            other.rules.clone().into_iter().filter(|(site, _)| other.caps.contains_key(site)),
        );
        plan
    }

    /// Reads back what `Display` wrote.
    pub fn parse(text: &str) -> Option<Self> {
        let mut plan = Plan::default();
        for line in text.lines() {
            match line.splitn(3, ' ').collect::<Vec<_>>()[..] {
                ["seed", seed] => plan.seed = seed.parse().ok()?,
                ["way", site, rule] => drop(plan.rules.insert(site.into(), Rule(rule.into()))),
                ["cap", size, cap] => drop(plan.caps.insert(size.into(), cap.parse().ok()?)),
                ["stop", site, word] => {
                    plan.stop = Some(Stop { site: site.into(), word: word.into() })
                }
                ["quote", ..] => plan.quotes.push(line.strip_prefix("quote ")?.into()),
                ["habit", ..] => plan.habits.push(line.strip_prefix("habit ")?.into()),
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
        self.rules.iter().try_for_each(|(site, Rule(rule))| writeln!(out, "way {site} {rule}"))?;
        self.caps.iter().try_for_each(|(size, cap)| writeln!(out, "cap {size} {cap}"))?;
        self.quotes.iter().try_for_each(|quote| writeln!(out, "quote {quote}"))?;
        self.habits.iter().try_for_each(|habit| writeln!(out, "habit {habit}"))?;
        self.given.lines().try_for_each(|line| writeln!(out, "given {line}"))?;
        self.stop.iter().try_for_each(|Stop { site, word }| writeln!(out, "stop {site} {word}"))
    }
}

#[test]
fn a_plan_reads_back_and_takes_only_the_sizes_of_another() {
    let (size, value) = (Key::from("3:N:number"), Key::from("5:a:number"));
    let stop = Some(Stop { site: size.clone(), word: "-1".into() });
    let mut small =
        Plan { stop, quotes: vec!["P  x".into()], ..Plan::default() }.with_cap(&size, 9);
    let mut large = small.with_cap(&size, UNCAPPED);
    large.choose(&size, &Way::Power(3), None);
    large.choose(&value, &Way::Random, None);
    small.choose(&value, &Way::Falling, Some(&size));
    let grown = small.with_sizes_of(&large);
    large.choose(&value, &Way::Falling, Some(&size));
    assert!(Plan::parse(&grown.to_string()) == Some(large));
}
