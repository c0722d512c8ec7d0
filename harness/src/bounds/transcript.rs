//! What a validator read while it wrote one input.

use super::plan::Key;
use std::fmt::{self, Display};

/// The top of a range for which the validator's call gives none. `backwards/pattern.h` has it too.
const OPEN_BOUND: i64 = 1_000_001;
/// A range of up to so many values is a choice of kinds, such as a type of query or of cell.
const MAX_KINDS: u64 = 12;

#[derive(Clone, Default)]
pub struct Transcript {
    pub legality: Legality,
    /// How many of the validator's conditions were met, and how often the last had passed.
    conditions_met: usize,
    pub last_passes: usize,
    /// How often any condition had passed before the first one failed.
    pub passes: usize,
    /// Only a probe goes on after a failed condition, so any other transcript has at most one.
    pub failed_conditions: usize,
    /// The values that were chosen, letters included.
    pub choices: usize,
    pub bytes: usize,
    /// In the order of their first reads.
    pub variables: Vec<Variable>,
    /// What each variable has read in legal inputs so far, such as its letters or its decimals.
    pub styles: Vec<String>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Legality {
    Legal,
    #[default]
    Refused,
    TooLarge,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Variable {
    pub key: Key,
    pub name: String,
    pub kind: Kind,
    /// The variable just before it on its line.
    pub follows: Option<Key>,
    pub count: i64,
    /// The widest range that it allowed.
    pub min_allowed: i64,
    pub max_allowed: i64,
    /// The values that it got.
    pub min_seen: i64,
    pub max_seen: i64,
    pub last_choice: i64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Number,
    /// A number that is counted in other units than ones, such as a real in hundredths.
    Scaled,
    /// A whole string, which has the next three kinds of variable within it.
    String,
    Length,
    Letter,
    Choice,
    /// How many records come before the end of the input, or before a stop.
    Records,
    /// How many tests there are, where the statement sets no bound on that.
    Tests,
}

impl Transcript {
    /// A probe reports as it goes, so the last report counts. With none, the validator crashed.
    pub fn parse(report: &str) -> Self {
        let last = report.rsplit_once("outcome\t").and_then(|(_, last)| {
            let mut lines = last.lines();
            let mut words = lines.next()?.split(' ');
            let legality = match words.next()? {
                "legal" => Legality::Legal,
                "large" => Legality::TooLarge,
                _ => Legality::Refused,
            };
            let [conditions_met, last_passes, passes, failed_conditions, choices, bytes] =
                Vec::from_iter(words.flat_map(str::parse))[..]
            else {
                return None;
            };
            Some(Transcript {
                legality,
                conditions_met,
                last_passes,
                passes,
                failed_conditions,
                choices,
                bytes,
                variables: lines.clone().filter_map(Variable::parse).collect(),
                styles: lines
                    .filter_map(|line| line.strip_prefix("style "))
                    .map(Into::into)
                    .collect(),
            })
        });
        last.unwrap_or_default()
    }

    pub fn is_legal(&self) -> bool {
        self.legality == Legality::Legal
    }

    /// How much of the validator was reached.
    pub fn coverage(&self) -> usize {
        match self.legality {
            Legality::Legal => usize::MAX,
            Legality::Refused => {
                self.conditions_met
                    + self.variables.iter().filter(|variable| variable.kind != Kind::Choice).count()
            }
            Legality::TooLarge => 0,
        }
    }

    pub fn progress(&self) -> impl Ord {
        (self.coverage(), self.last_passes, self.passes)
    }

    pub fn variable(&self, key: &Key) -> Option<&Variable> {
        self.variables.iter().find(|variable| variable.key == *key)
    }
}

impl Variable {
    pub fn parse(line: &str) -> Option<Self> {
        let words: Vec<&str> = line.strip_prefix("variable ")?.splitn(10, ' ').collect();
        let [key, kind, follows, ref numbers @ .., name] = words[..] else { return None };
        let [count, min_allowed, max_allowed, min_seen, max_seen, last_choice] =
            Vec::from_iter(numbers.iter().flat_map(|word| word.parse()))[..]
        else {
            return None;
        };
        let kind = match kind {
            "number" => Kind::Number,
            "scaled" => Kind::Scaled,
            "length" => Kind::Length,
            "letter" => Kind::Letter,
            "choice" => Kind::Choice,
            "records" => Kind::Records,
            "tests" => Kind::Tests,
            _ => Kind::String,
        };
        let key = key.into();
        let name = name.into();
        let follows = (follows != "-").then(|| follows.into());
        Some(Variable {
            key,
            name,
            kind,
            follows,
            count,
            min_allowed,
            max_allowed,
            min_seen,
            max_seen,
            last_choice,
        })
    }

    /// The line of the validator that reads it, from 1.
    pub fn source_line(&self) -> usize {
        self.key.split(':').next().and_then(|line| line.parse().ok()).unwrap_or(0)
    }

    /// Whether its top is left unsaid, by the statement or by the validator's call. In the latter
    /// case, a later condition may still set one.
    pub fn is_open(&self) -> bool {
        self.kind == Kind::Tests
            || (matches!(self.kind, Kind::Length | Kind::Records) && self.max_allowed == OPEN_BOUND)
    }

    /// How many kinds there are, if this chooses among a few.
    pub fn kinds(&self) -> Option<i64> {
        let span = self.max_allowed.abs_diff(self.min_allowed);
        (span < MAX_KINDS).then(|| span as i64 + 1)
    }
}

/// As `parse` reads it.
impl Display for Variable {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Variable {
            key,
            name,
            count,
            min_allowed,
            max_allowed,
            min_seen,
            max_seen,
            last_choice,
            ..
        } = self;
        let kind = format!("{:?}", self.kind).to_lowercase();
        let follows = self.follows.as_deref().unwrap_or("-");
        write!(
            out,
            "variable {key} {kind} {follows} {count} {min_allowed} {max_allowed} {min_seen} {max_seen} {last_choice} {name}"
        )
    }
}

#[test]
fn the_last_report_counts_and_a_crash_is_a_refusal() {
    let report = "outcome\trefused 1 0 0 0 1 2\noutcome\tlegal 2 0 0 0 9 30\nvariable 4:N:number number - 1 -5 99 7 7 1 row count\n";
    let transcript = Transcript::parse(report);
    let variable = &transcript.variables[0];
    assert!(transcript.is_legal() && transcript.bytes == 30);
    assert_eq!(
        (variable.min_allowed, variable.max_allowed, variable.max_seen, &*variable.name),
        (-5, 99, 7, "row count")
    );
    assert!(!Transcript::parse("Segmentation fault").is_legal());
}
