//! Which cases a call judges: the target's, and the failures that are remembered.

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
    if call.options.forgets {
        failures.forget();
    }
    failures.recall()
}

/// Those that `--case` names, or all. Having none is an error, since a pass would prove nothing.
pub fn choose(call: &Call, target: &Target, mut remembered: Vec<Input>) -> Result<Chosen> {
    let mut cases = target.cases.clone();
    if cases.is_empty() && remembered.is_empty() {
        return Err(lacks_cases(call, target));
    }

    let wanted = &call.options.case_names;
    // A case that is judged under another name can still be asked for by its own.
    let is_the_only_one = |twin: &&Case| {
        wanted.contains(&twin.name) && target.cases.iter().all(|case| case.name != twin.name)
    };
    cases.extend(target.repeated_cases.iter().filter(is_the_only_one).cloned());
    let names = cases.iter().map(|case| case.name.clone());
    let names = Vec::from_iter(names.chain(remembered.iter().filter_map(Input::case_name)));
    if let Some(name) = wanted.iter().find(|name| !names.contains(name)) {
        let own = cases
            .first()
            .filter(|case| !case.is_of_a_lower_kit)
            .and_then(|case| case.path().parent());
        let place =
            own.map_or(target.problem.name.to_string(), |folder| ShortPath(folder).to_string());
        bail!("{place}: no case is called {name:?}");
    }
    let is_wanted = |name: &OsString| wanted.is_empty() || wanted.contains(name);
    cases.retain(|case| is_wanted(&case.name));
    remembered.retain(|input| input.case_name().as_ref().is_some_and(is_wanted));
    Ok(Chosen { cases, remembered })
}

/// The input that `--case` names, for a command that takes either that or a file.
pub fn one_case(call: &Call, target: &Target, has_a_file: bool) -> Result<Option<Input>> {
    match call.options.case_names.len() {
        0 => return Ok(None),
        1 if !has_a_file => {}
        _ => bail!("`{}` takes one input: a FILE, or one --case", call.command.name),
    }
    let mut chosen = choose(call, target, remembered(call, target))?;
    match chosen.cases.first() {
        Some(case) => Input::of_case(case).map(Some),
        None => Ok(Some(chosen.remembered.remove(0))),
    }
}

/// The case or remembered input on which the program failed last, or else the problem's newest.
pub fn newest_failure(call: &Call, target: &Target) -> Option<Input> {
    let failures = RememberedFailures::of(&call.judge.cache, target);
    let (name, remembered) = (failures.newest(), failures.recall());
    if let Some(case) = target.cases.iter().find(|case| Some(&case.name) == name.as_ref()) {
        return Input::of_case(case).ok();
    }
    let own = remembered.iter().position(|input| input.case_name() == name);
    remembered.into_iter().nth(own.unwrap_or(0))
}
