//! A plan, with what the validator read when it was carried out.

use super::plan::Plan;
use super::transcript::{Kind, Transcript, Variable};
use super::CONVENTIONAL_CAP;

#[derive(Clone, Default)]
pub struct PlanRun {
    pub plan: Plan,
    pub transcript: Transcript,
}

impl PlanRun {
    /// Where nothing is counted, the numbers themselves are the sizes.
    pub fn sizes(&self) -> impl Iterator<Item = &Variable> {
        self.transcript.variables.iter().filter(|variable| match self.plan.caps.is_empty() {
            true => variable.kind == Kind::Number,
            false => self.plan.caps.contains_key(&variable.key),
        })
    }

    /// Whether the input was grown by a first number that is no known size, and whose cap is the
    /// one that validators invent for tests.
    pub fn is_past_the_known_bounds(&self) -> bool {
        let is_unknown = |first: &Variable| {
            first.max_allowed == CONVENTIONAL_CAP && !self.plan.caps.contains_key(&first.key)
        };
        !self.plan.given.is_empty() && self.transcript.variables.first().is_some_and(is_unknown)
    }

    /// The plan, a blank line, and the variables that were read.
    pub fn to_text(&self) -> String {
        let variables = self.transcript.variables.iter().map(|variable| format!("{variable}\n"));
        format!("{}\n{}", self.plan, String::from_iter(variables))
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (plan, variables) = text.split_once("\n\n")?;
        let mut transcript = Transcript::default();
        transcript.variables = variables.lines().map(Variable::parse).collect::<Option<_>>()?;
        Some(PlanRun { plan: Plan::parse(plan)?, transcript })
    }

    pub fn total_size(&self) -> i128 {
        self.sizes().map(|variable| i128::from(variable.max_seen)).sum()
    }

    /// The plan with every size at a share of what it was here.
    pub fn scaled(&self, share: f64) -> Plan {
        let scaled = |variable: &Variable| (variable.max_seen as f64 * share).ceil() as i64;
        self.plan.with_caps(|size, cap| self.transcript.variable(size).map_or(cap, scaled))
    }
}
