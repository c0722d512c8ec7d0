//! Who supplies a problem's inputs, answers, legality and steps. It is decided here and nowhere
//! else.

use crate::base::Result;
use crate::judge::{Example, PartKind};
use crate::models::Model;
use crate::problem::Kit;
use crate::shrink::Reduction;

#[derive(Clone, Copy, Default)]
pub enum Supplier {
    /// A program of the kit, or one that a flag names.
    Kit,
    Model(&'static Model),
    #[default]
    Nobody,
}

/// How an output is told right from wrong.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Comparison {
    Text {
        tolerance: Option<f64>,
    },
    Checker,
    /// Several answers are right, and nothing says which.
    #[default]
    Impossible,
}

#[derive(Clone, Copy, Default)]
pub struct Roles {
    /// Who generates inputs.
    pub inputs: Supplier,
    pub answers: Supplier,
    pub legality: Supplier,
    pub steps: Supplier,
    pub comparison: Comparison,
    /// An input that someone vouches for is taken on trust.
    pub trusts_inputs: bool,
    /// There are inputs to try, even without a validator to make some from.
    pub(super) has_inputs: bool,
    /// The generated inputs reach the statement's bounds by themselves.
    pub inputs_reach_the_bounds: bool,
    /// Whatever the kit covers, a model still has its say.
    model: Option<&'static Model>,
}

impl Supplier {
    pub fn exists(self) -> bool {
        !matches!(self, Supplier::Nobody)
    }

    pub fn is_the_kit(self) -> bool {
        matches!(self, Supplier::Kit)
    }
}

impl Roles {
    /// The kit takes each role that it has a program for, and the model takes the others.
    pub(super) fn decide(kit: &Kit, model: Option<&'static Model>, tolerance: Option<f64>) -> Self {
        let otherwise = model.map_or(Supplier::Nobody, Supplier::Model);
        let supplier =
            |kind| if kit.candidates(kind).is_empty() { otherwise } else { Supplier::Kit };
        let [inputs, answers, legality] =
            [PartKind::Generator, PartKind::Reference, PartKind::Validator].map(supplier);
        let comparison = match tolerance.or(kit.metadata.tolerance) {
            _ if !kit.checkers.is_empty() => Comparison::Checker,
            None if kit.metadata.is_special_judge() => Comparison::Impossible,
            tolerance => Comparison::Text { tolerance },
        };
        let trusts_inputs = match legality {
            Supplier::Kit => false,
            // With a generator and a reference of their own, users may go beyond the statement.
            Supplier::Model(_) => inputs.is_the_kit() && answers.is_the_kit(),
            Supplier::Nobody => true,
        };
        Roles {
            inputs,
            answers,
            legality,
            steps: if kit.tracer.is_some() { Supplier::Kit } else { otherwise },
            comparison,
            trusts_inputs,
            has_inputs: inputs.exists() || kit.has_inputs(),
            inputs_reach_the_bounds: matches!(legality, Supplier::Model(_))
                || kit.metadata.reaches_bounds == Some(true)
                || kit.metadata.is_output_only(),
            model,
        }
    }

    pub fn unfilled() -> Self {
        Roles::decide(&Kit::default(), None, None)
    }

    pub fn lacks_a_checker(&self) -> bool {
        self.comparison == Comparison::Impossible
    }

    /// The part whose lack takes the most from a search.
    pub fn missing_part(&self) -> Option<PartKind> {
        let makes_inputs =
            self.inputs.exists() || self.legality.exists() || self.inputs_reach_the_bounds;
        if self.lacks_a_checker() {
            Some(PartKind::Checker)
        } else if !self.answers.exists() {
            Some(PartKind::Reference)
        } else {
            (!makes_inputs).then_some(PartKind::Validator)
        }
    }

    /// Whether the problem's rules are built in, so that just one answer is right.
    pub fn knows_the_rules(&self) -> bool {
        self.model.is_some()
    }

    /// The answer by the built-in rules, if there are any. They refuse an illegal input.
    pub fn built_in_answer(&self, input: &str) -> Option<Result<String>> {
        self.model.map(|model| Ok(model.parse(input)?.answer()))
    }

    /// Refuses a case that the built-in rules contradict.
    pub fn confirm(&self, case: &Example) -> Result<()> {
        self.model.map_or(Ok(()), |model| model.confirm(case))
    }

    /// The reductions that need the problem's rules.
    pub fn simplifications(&self, input: &str) -> Vec<Reduction<'static>> {
        let scenario = self.model.and_then(|model| model.parse(input).ok());
        scenario.map_or(Vec::new(), |scenario| scenario.simplifications())
    }

    /// Whether an answer and an output differ only over a lone icy cell.
    pub fn is_lone_cell(&self, answer: &[u8], output: &[u8]) -> bool {
        self.model.is_some_and(|model| (model.is_lone_cell)(answer, output))
    }
}
