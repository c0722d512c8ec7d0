//! Which of a validator's reads are sizes, and what each of them counts.

use super::plan::{Key, Plan, Strategy};
use super::transcript::{Kind, Transcript, Variable};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub struct Layout {
    /// Every size is small, and every value is at its top.
    pub plan: Plan,
    /// In the order of their first reads.
    pub sizes: Vec<Variable>,
    /// For each variable, the sizes that say how often it is read.
    pub counted_by: BTreeMap<Key, Vec<Variable>>,
    /// The variables that name one of a size's items, as a node's number does. Their top goes by
    /// that size.
    pub labels: BTreeSet<Key>,
    pub probed: Vec<Variable>,
}

impl Layout {
    /// With the variables that only the probe came to.
    pub fn with_all_variables(&self, transcript: &Transcript) -> Transcript {
        let mut all = transcript.clone();
        all.variables.extend(
            self.probed
                .iter()
                .filter(|variable| transcript.variable(&variable.key).is_none())
                .cloned(),
        );
        all
    }

    pub fn is_size(&self, variable: &Variable) -> bool {
        self.plan.caps.contains_key(&variable.key)
    }

    /// The numbers that say how often a variable is read, the innermost last.
    pub fn counters(&self, variable: &Variable) -> Vec<&Key> {
        let sizes = self.counted_by.get(&variable.key).into_iter().flatten();
        sizes.filter(|size| size.kind != Kind::Length).map(|size| &size.key).collect()
    }

    /// The first size, if it says how often another is read.
    pub fn count_of_cases(&self) -> Option<&Variable> {
        let (first, others) = self.sizes.split_first()?;
        let is_within = |size: &Variable| self.counters(size).contains(&&first.key);
        others.iter().any(|size| size.kind == Kind::Number && is_within(size)).then_some(first)
    }

    /// The plan with one strategy for some variables.
    pub fn changed(&self, plan: &Plan, variables: &[&Variable], strategy: &Strategy) -> Plan {
        let mut plan = plan.clone();
        for variable in variables {
            // A pattern of the whole grid goes on from string to string.
            let size = match strategy {
                Strategy::Odometer(_)
                | Strategy::Frame { .. }
                | Strategy::Once { .. }
                | Strategy::Symmetric { .. } => self.counters(variable).pop(),
                _ => self
                    .counted_by
                    .get(&variable.key)
                    .and_then(|sizes| sizes.last())
                    .map(|size| &size.key),
            };
            plan.choose(&variable.key, strategy, size);
        }
        plan
    }
}
