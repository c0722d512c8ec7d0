//! All that is known of one call's problem. Every command starts from a target, so that no two
//! can disagree about a problem.

use crate::base::limits::Limits;
use crate::judge::Language;
use crate::models::Model;
use crate::problem::scaffold::Choices;
use crate::problem::{Kit, Problem};
use std::path::Path;

#[derive(Clone)]
pub struct Target {
    pub problem: Problem,
    /// With the parts that flags replace. It is empty if there is none.
    pub kit: Kit,
    /// Supplies what the kit lacks.
    pub model: Option<&'static Model>,
    pub chosen_language: Option<&'static Language>,
    pub chosen_limits: Choices,
    /// The program is not the crate's own solution.
    pub is_stand_in: bool,
}

impl Target {
    /// The same problem with another program, which gets no arguments, as on the judge.
    pub fn solved_by(&self, file: &Path) -> Self {
        let problem = Problem { file: file.into(), is_variant: false, ..self.problem.clone() };
        Target { problem, is_stand_in: true, ..self.clone() }
    }

    pub fn language(&self) -> Option<&'static Language> {
        self.chosen_language.or(Language::of(&self.problem.file))
    }

    /// What the program is held to, with its language's extra.
    pub fn limits(&self) -> Limits {
        self.limits_in(self.language())
    }

    pub fn limits_in(&self, language: Option<&Language>) -> Limits {
        let stated = self.problem.limits;
        self.chosen_limits.over(language.map_or(stated, |own| own.limits(stated)))
    }

    pub fn has_inputs(&self) -> bool {
        self.model.is_some() || self.kit.has_inputs()
    }

    pub fn has_answers(&self) -> bool {
        self.model.is_some() || !self.kit.references.is_empty()
    }
}
