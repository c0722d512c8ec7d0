//! `test` and `stress` on several programs, or on a folder of them.

use super::selection::no_program_for;
use super::{Call, Outcome, Result, Selection, Stop};
use crate::base::{bail, Error};
use crate::judge::{precompile_headers, public_kits, CLONE_COMMAND};
use crate::os;
use crate::problem::{Name, Problem};
use crate::report::{self, folder::Lack, folder::Totals, Stops};
use crate::target::Target;
use std::collections::HashSet;
use std::path::Path;

/// `lack` says what a problem needs before it can be judged, if anything. Such a problem is passed
/// over, and no program's fault stops the others.
pub fn judge_each(
    call: &Call,
    selection: &Selection,
    lack: impl Fn(&Target) -> Option<Lack>,
    mut judge: impl FnMut(&Target) -> Result<Outcome, Stop>,
) -> Result<Outcome, Stop> {
    refuse_a_flag_for_one_problem(call, selection)?;
    let (mut totals, mut stops) = (Totals::default(), Stops::default());
    for (file, name) in &selection.programs {
        if os::was_interrupted() {
            break;
        }
        let outcome = match name.clone().and_then(|name| target_for(call, &name, file)) {
            Ok(target) => match lack(&target) {
                Some(lack) => {
                    report::folder::skipped(&target, lack);
                    totals.skipped.push(lack);
                    continue;
                }
                None => judge(&target),
            },
            Err(fault) => Err(fault.into()),
        };
        if let Err(Stop::Fault(_)) = outcome {
            report::folder::not_judged(name.as_deref().unwrap_or_default(), file);
        }
        totals.outcomes.push(outcome.unwrap_or_else(|stop| stops.report(stop)));
        // The next C++ source gains from it as much as the next edit would.
        precompile_headers(&call.judge, || report::status("precompiling bits/stdc++.h"));
    }
    for name in &selection.missing {
        totals.outcomes.push(report::stop(Error(no_program_for(call, name)).into()));
    }
    if !totals.skipped.is_empty() && public_kits().is_none() {
        report::next(CLONE_COMMAND);
    }
    if call.command.name == "test" && totals.outcomes.contains(&Outcome::Success) {
        report::cases::only_stored_cases_ran();
    }
    report::folder::totals(&totals, &selection.not_run, call.command.name);
    match totals.outcomes.into_iter().max() {
        Some(outcome) => Ok(outcome),
        None => bail!("no program was judged"),
    }
}

fn refuse_a_flag_for_one_problem(call: &Call, selection: &Selection) -> Result<()> {
    let names = selection.programs.iter().flat_map(|(_, name)| name);
    match (call.options.for_one_problem(), HashSet::<&Name>::from_iter(names).len()) {
        (Some(flag), problems @ 2..) => {
            bail!("{flag} is for one problem, but these programs are for {problems}")
        }
        _ => Ok(()),
    }
}

fn target_for(call: &Call, name: &Name, file: &Path) -> Result<Target> {
    let problem =
        if name.is_empty() { Problem::default() } else { call.resolve(name.as_ref())?.remove(0) };
    let mut target = call.target(problem)?.solved_by(file);
    target.chosen_language = target.chosen_language.filter(|language| language.fits(file));
    target.is_one_of_many = true;
    Ok(target)
}
