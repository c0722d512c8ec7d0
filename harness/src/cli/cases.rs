//! Which cases a call judges: golden files, and the failures that are remembered.

use super::flags::*;
use super::Call;
use crate::base::{bail, Error, Result, ShortPath};
use crate::os;
use crate::problem::golden::{self, Case, REMEMBERED_PREFIX};
use crate::report::command_line;
use crate::work::Target;

impl Call {
    /// Having none is an error, since a pass would then prove nothing.
    pub fn cases(&self, target: &Target) -> Result<Vec<Case>> {
        let mut cases = self.golden_cases(target)?;
        cases.extend(self.remembered(target));
        if cases.is_empty() {
            return Err(self.no_cases(target));
        }
        let wanted = self.arguments.all(CASE);
        if let Some(name) = wanted.iter().find(|name| cases.iter().all(|case| case.name != **name))
        {
            let folder = cases[0].path().parent().unwrap_or(cases[0].path());
            bail!("{}: no case is called {name:?}", ShortPath(folder));
        }
        cases.retain(|case| wanted.is_empty() || wanted.contains(&case.name));
        Ok(cases)
    }

    pub fn golden_cases(&self, Target { problem, kit, .. }: &Target) -> Result<Vec<Case>> {
        match &problem.samples {
            Some(folder) if self.arguments.has(CASES) => golden::find(folder),
            Some(folder) => golden::find_if_any(folder),
            None => kit.cases(),
        }
    }

    /// A call that chooses its cases gets a remembered one only by its name.
    pub fn remembered(&self, target: &Target) -> Vec<Case> {
        let (worker, wanted) = (self.worker(target), self.arguments.all(CASE));
        if self.arguments.has(FORGET) {
            worker.forget();
        }
        let is_named =
            wanted.iter().any(|name| name.to_string_lossy().starts_with(REMEMBERED_PREFIX));
        let has_chosen =
            self.arguments.has(CASES) || !wanted.is_empty() || self.command.name == "bench";
        if is_named || !has_chosen {
            worker.recall()
        } else {
            Vec::new()
        }
    }

    fn no_cases(&self, target: &Target) -> Error {
        let problem = &target.problem;
        let search = format!("`{}` searches without any", self.again("stress", target, &[]));
        let (folder, advice) = match (&problem.samples, &target.kit.folder) {
            (Some(folder), _) if self.arguments.has(CASES) => {
                (folder, "a case is NAME.in with NAME.out or NAME.ans".into())
            }
            (Some(folder), _) => (
                folder,
                format!("add the statement's with `{}`", command_line(["add", &problem.operand])),
            ),
            (None, Some(folder)) => (folder, format!("give --cases DIR, or {search}")),
            (None, None) => {
                let other =
                    if target.model.is_some() { format!("Or {search}.") } else { public_kits() };
                let name = &problem.name;
                return Error(format!(
                    "no workspace here holds golden files of {name}; give --cases DIR.\n  {other}"
                ));
            }
        };
        Error(format!("{}: no cases; {advice}", ShortPath(folder)))
    }
}

/// How to come by a kit without writing one.
pub fn public_kits() -> String {
    let state = match os::path_variable("BOJ_KITS") {
        Some(kits) if kits.is_dir() => {
            format!("BOJ_KITS is {}, which lacks this problem. ", kits.display())
        }
        Some(kits) => format!("BOJ_KITS is {}, which is no folder. ", kits.display()),
        None => String::new(),
    };
    format!(
        "{state}To get the public kits of thousands of problems:
    git clone --depth 1 https://github.com/testcase-ac/testcase-ac
    {}",
        os::SET_BOJ_KITS
    )
}
