//! All that is known of one call's problem. Every command starts from a target, so that no two
//! can disagree about a problem.

mod find;
mod kit_folders;
mod roles;

pub use find::{find_target, TargetFlags};
pub use kit_folders::{catalogue, has_no_input};
pub use roles::{Comparison, Roles};

use crate::base::limits::{Choices, Limits};
use crate::judge::{public_kits, Language};
use crate::problem::golden::Case;
use crate::problem::{shipped, FlagParts, Kit, Problem, Site};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// What a program may use where its memory is not judged.
const WAIVED_MIB: u64 = 1024;

#[derive(Clone, Default)]
pub struct Target {
    pub problem: Problem,
    /// With the parts that flags replace. It is empty if there is none.
    pub kit: Kit,
    /// Where the harness's own part of the kit is unpacked, if it has one for this problem.
    pub shipped_kit: Option<PathBuf>,
    pub public_kit: Option<PathBuf>,
    pub flag_parts: FlagParts,
    /// The golden files and the kit's cases, or the folder that takes their place.
    pub cases: Vec<Case>,
    /// The cases of lower kits that are the same as one of those.
    pub repeated_cases: Vec<Case>,
    pub roles: Roles,
    pub chosen_language: Option<&'static Language>,
    pub chosen_limits: Choices,
    /// The program is not the crate's own solution.
    pub is_stand_in: bool,
    /// The call judges several programs, so reports are brief and name the program.
    pub is_one_of_many: bool,
    pub tries_bounds: bool,
}

impl Target {
    /// The same problem with another program, which gets no arguments, as on the judge.
    pub fn solved_by(&self, file: &Path) -> Self {
        let problem = Problem { file: file.into(), is_variant: false, ..self.problem.clone() };
        Target { problem, is_stand_in: true, ..self.clone() }
    }

    /// Today's kit, with its gaps filled by the parts that flags gave in an earlier call. There is
    /// none if one of those is gone, or if today's call asks for something else.
    pub fn kit_completed_by(&self, earlier: &FlagParts) -> Option<(Kit, Roles)> {
        let today = &self.flag_parts;
        let asks_for_others = today.programs.iter().any(|part| !earlier.programs.contains(part));
        let has_another_kit =
            today.kit != earlier.kit && (today.kit.is_some() || !self.kit.folders.is_empty());
        if today == earlier || asks_for_others || has_another_kit || self.roles.knows_the_rules() {
            return None;
        }
        let mut kit = match &earlier.kit {
            Some(folder) if today.kit.is_none() => Kit::read(folder).ok()?,
            _ => Kit::default(),
        };
        for (kind, path) in &earlier.programs {
            kit.replace(*kind, path.exists().then(|| path.clone())?);
        }
        let mut completed = self.kit.clone().over(kit);
        // A reference that today's kit replaces has no say any more.
        completed.covered_references.clone_from(&self.kit.covered_references);
        let roles = Roles::decide(&completed, None, self.problem.tolerance);
        Some((completed, roles))
    }

    pub fn language(&self) -> Option<&'static Language> {
        self.chosen_language.or_else(|| Language::filed_as(&self.problem.file))
    }

    /// Whether a search has anything to try besides the cases.
    pub fn can_search(&self) -> bool {
        self.roles.has_inputs || (self.tries_bounds && self.roles.legality.is_the_kit())
    }

    /// Whether the public kits are yet to be cloned, and would serve this call.
    pub fn may_have_a_public_kit(&self) -> bool {
        self.problem.name.number().is_some()
            && self.flag_parts.kit.is_none()
            && self.rules().is_none()
            && public_kits().is_none()
    }

    /// The rules of one of Samsung's problems, in our own words.
    pub fn rules(&self) -> Option<String> {
        match self.shipped_kit {
            Some(_) => shipped::rules(&self.problem.name),
            None => self.roles.built_in_rules(),
        }
    }

    /// The place of the shipped generator among the kit's.
    pub fn shipped_generator(&self, kit: &Kit) -> Option<usize> {
        let folder = self.shipped_kit.as_deref()?;
        kit.generators.iter().position(|generator| generator.parent() == Some(folder))
    }

    /// What the program is held to, with its language's extra.
    pub fn limits(&self) -> Limits {
        self.limits_in(self.language())
    }

    pub fn limits_in(&self, language: Option<&Language>) -> Limits {
        let stated = self.problem.limits;
        let Some(language) = language else { return self.chosen_limits.over(stated) };
        let exact = self.exact_limits(language);
        let limits = exact.over(language.limits(stated));
        // On such a problem the judge lists another limit for the language.
        match exact.memory_mib.is_none() && limits.memory_mib < language.runtime_mib {
            true => Limits { memory_mib: WAIVED_MIB, is_memory_waived: true, ..limits },
            false => limits,
        }
    }

    fn exact_limits(&self, language: &Language) -> Choices {
        let listed = self.problem.per_language.get(language.name);
        self.chosen_limits.or(listed.copied().unwrap_or_default())
    }

    /// Whether a run needed extra time, which only the problem's page could promise.
    pub fn needs_unconfirmed_time(&self, cpu: Duration) -> bool {
        let stated = self.problem.limits.time;
        let is_by_formula =
            self.language().is_some_and(|language| self.exact_limits(language).time.is_none());
        let has_page =
            self.problem.case_folder().is_ok_and(|folder| folder.join("sample-1.in").exists());
        let is_confirmed = has_page || self.kit.metadata.no_extra_time.is_some();
        cpu > stated && self.limits().time > stated && is_by_formula && !is_confirmed
    }

    /// Whether the limits are ones that we took from Codetree's records, for want of stated ones.
    pub fn has_our_own_limits(&self) -> bool {
        self.problem.site() == Site::Codetree
            && self.chosen_limits.time.is_none()
            && self.kit.folders.first() == self.shipped_kit.as_ref()
    }

    /// A user's first validator often states the ranges, and forgets the guarantees.
    pub fn has_users_validator(&self) -> bool {
        let Some(validator) = self.kit.validators.first() else { return false };
        let mut others = self.shipped_kit.iter().chain(&self.public_kit);
        !others.any(|folder| validator.parent() == Some(folder))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Java, on a problem of 1 s and 128 MB.
    fn target(listed: Choices, chosen_limits: Choices) -> Target {
        let problem = Problem {
            file: "Main.java".into(),
            limits: Limits::new(1, 128),
            per_language: [("java", listed)].into(),
            ..Problem::default()
        };
        Target { problem, chosen_limits, ..Target::default() }
    }

    #[test]
    fn a_flag_beats_a_limit_per_language_and_that_beats_the_formula() {
        let limits = |listed: &str, chosen: &str| {
            let [listed, chosen] =
                [listed, chosen].map(|text| Choices::parse(text).unwrap_or_default());
            let Limits { time, memory_mib, .. } = target(listed, chosen).limits();
            (time.as_secs(), memory_mib)
        };
        assert_eq!(limits("", ""), (3, 272));
        assert_eq!(limits("5 s, 448 MB", ""), (5, 448));
        assert_eq!(limits("5 s, 448 MB", "2 s"), (2, 448));
        assert_eq!(limits("5 s, 448 MB", "9 MB"), (5, 9));
    }
}
