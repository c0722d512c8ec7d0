//! Which cases a call judges: golden files, and the failures that are remembered.

use super::flags::*;
use super::Call;
use crate::base::text::gist;
use crate::base::{bail, Result, ShortPath};
use crate::problem::golden::{self, Case};
use crate::report::warn;
use crate::search::Memory;
use crate::suite::Target;

impl Call {
    pub fn cases(&self, target: &Target) -> Result<Vec<Case>> {
        let mut cases = self.golden_cases(target)?;
        cases.extend(self.remembered(target)?);
        self.chosen(target, cases)
    }

    /// Those that `--case` names. Having none is an error, since a pass would then prove nothing.
    pub fn chosen(&self, target: &Target, mut cases: Vec<Case>) -> Result<Vec<Case>> {
        let Some(first) = cases.first() else { return Err(self.lacks_cases(target)) };
        let wanted = self.arguments.all(CASE);
        if let Some(name) = wanted.iter().find(|name| cases.iter().all(|case| case.name != **name))
        {
            let folder = first.path().parent().unwrap_or(first.path());
            bail!("{}: no case is called {name:?}", ShortPath(folder));
        }
        cases.retain(|case| wanted.is_empty() || wanted.contains(&case.name));
        Ok(cases)
    }

    pub fn golden_cases(&self, Target { problem, kit, .. }: &Target) -> Result<Vec<Case>> {
        match &problem.samples {
            // `--save` creates its folder.
            Some(folder) if self.arguments.has(CASES) && !self.arguments.has(SAVE) => {
                golden::find(folder)
            }
            Some(folder) => golden::find_if_any(folder),
            None => kit.cases(),
        }
    }

    pub fn remembered(&self, target: &Target) -> Result<Vec<Case>> {
        let memory = Memory::of(self.worker(target));
        if self.arguments.has(FORGET) {
            memory.forget();
        }
        let recalled = memory.recall()?;
        for refusal in recalled.refusals {
            warn(format!("an input is no longer tried: {}", gist(&refusal)));
        }
        Ok(recalled.cases)
    }
}
