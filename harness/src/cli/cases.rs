//! Which cases a call judges: the target's, and the failures that are remembered.

use super::flags::*;
use super::missing::lacks_cases;
use super::Call;
use crate::base::{bail, Result, ShortPath};
use crate::problem::golden::Case;
use crate::search::{Input, RememberedFailures};
use crate::target::Target;
use std::ffi::OsString;

pub struct Chosen {
    pub cases: Vec<Case>,
    pub remembered: Vec<Input>,
}

pub fn remembered(call: &Call, target: &Target) -> Vec<Input> {
    let failures = RememberedFailures::of(&call.judge.cache, target);
    if call.arguments.has(FORGET) {
        failures.forget();
    }
    failures.recall()
}

/// Those that `--case` names, or all. Having none is an error, since a pass would prove nothing.
pub fn choose(call: &Call, target: &Target, mut remembered: Vec<Input>) -> Result<Chosen> {
    let mut cases = target.cases.clone();
    let mut files = cases.iter().map(Case::path).chain(remembered.iter().filter_map(Input::file));
    let Some(first_file) = files.next() else { return Err(lacks_cases(call, target)) };

    let wanted = call.arguments.all(CASE);
    let names = cases.iter().map(|case| case.name.clone());
    let names = Vec::from_iter(names.chain(remembered.iter().filter_map(Input::case_name)));
    if let Some(name) = wanted.iter().find(|name| !names.contains(name)) {
        let folder = first_file.parent().unwrap_or(first_file);
        bail!("{}: no case is called {name:?}", ShortPath(folder));
    }
    let is_wanted = |name: &OsString| wanted.is_empty() || wanted.contains(name);
    cases.retain(|case| is_wanted(&case.name));
    remembered.retain(|input| input.case_name().as_ref().is_some_and(is_wanted));
    Ok(Chosen { cases, remembered })
}
