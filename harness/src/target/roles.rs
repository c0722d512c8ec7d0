//! Who supplies a problem's inputs, answers, legality and steps. It is decided here and nowhere
//! else.

use crate::base::{About, Error, Result};
use crate::judge::{Example, PartKind};
use crate::models::Model;
use crate::problem::Kit;
use crate::shrink::Reduction;

#[derive(Clone, Copy, Default)]
pub enum Supplier {
    /// A program of the kit, or one that a flag names.
    Kit,
    Model,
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
    /// The problem may have several right answers, although only one would pass.
    pub may_have_other_answers: bool,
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
        let otherwise = model.map_or(Supplier::Nobody, |_| Supplier::Model);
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
            Supplier::Model => inputs.is_the_kit() && answers.is_the_kit(),
            Supplier::Nobody => true,
        };
        Roles {
            inputs,
            answers,
            legality,
            steps: if kit.tracer.is_some() { Supplier::Kit } else { otherwise },
            comparison,
            may_have_other_answers: comparison != Comparison::Checker
                && model.is_none()
                && kit.metadata.special_judge != Some(false),
            trusts_inputs,
            has_inputs: inputs.exists() || kit.has_inputs(),
            inputs_reach_the_bounds: matches!(legality, Supplier::Model)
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
    pub(super) fn knows_the_rules(&self) -> bool {
        self.model.is_some()
    }

    pub(super) fn built_in_rules(&self) -> Option<String> {
        self.model.map(|model| format!("{} {}\n\n{}\n", model.name, model.title, model.rules))
    }

    pub fn built_in_input(&self, seed: u64, turn: usize) -> Result<String> {
        Ok(self
            .model
            .ok_or(Error("there is no generator".into()))?
            .generate(seed, turn)
            .to_string())
    }

    /// The input as the judge would give it, if the built-in rules show that it is legal.
    pub fn laid_out(&self, input: &str, name: &str) -> Result<String> {
        let model =
            self.model.ok_or_else(|| Error(format!("nothing shows that {name} is legal")))?;
        Ok(model.parse(input).about(name)?.to_string())
    }

    /// The steps from one on, as far as so many bytes, and then the answer.
    pub fn built_in_steps(
        &self,
        input: &str,
        first: usize,
        bytes: usize,
    ) -> Result<(String, String)> {
        self.model
            .ok_or(Error("nothing gives this problem's steps".into()))?
            .steps(input, first, bytes)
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
