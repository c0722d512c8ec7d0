//! `test` and `stress` on several programs, or on a folder of them.

use super::naming::no_program_for;
use super::operands::{resolve, target_of};
use super::{Call, Outcome, Result, Selection, Stop};
use crate::base::{bail, Error};
use crate::judge::{precompile_headers, public_kits, CLONE_COMMAND};
use crate::os;
use crate::problem::{Name, Problem};
use crate::report::{self, folder::Lack, folder::Totals};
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
    report::expect_many_programs();
    let mut totals = Totals::default();
    for (file, name) in selection.programs.iter().take_while(|_| !os::was_interrupted()) {
        let outcome = match name.clone().and_then(|name| target_for(call, &name, file)) {
            Ok(target) => match lack(&target) {
                Some(lack) => {
                    report::folder::skipped(&target.problem, lack);
                    totals.skipped.push(lack);
                    continue;
                }
                None => judge(&target),
            },
            Err(fault) => Err(fault.into()),
        };
        if let Err(Stop::Fault(_)) = outcome {
            let problem = Problem::without_crate(name.as_deref().unwrap_or_default());
            report::folder::not_judged(&Problem { file: file.into(), ..problem });
        }
        totals.outcomes.push(outcome.unwrap_or_else(report::stop));
        // The next C++ source gains from it as much as the next edit would.
        precompile_headers(&call.judge, || report::status("precompiling bits/stdc++.h"));
    }
    for name in &selection.missing {
        totals.outcomes.push(report::stop(Error(no_program_for(call, name)).into()));
    }
    if !totals.skipped.is_empty() && public_kits().is_none() {
        report::next(CLONE_COMMAND);
    }
    report::folder::totals(&totals, &selection.not_run, call.command.name);
    match totals.outcomes.into_iter().max() {
        Some(outcome) => Ok(outcome),
        None => bail!("no program was judged"),
    }
}

fn refuse_a_flag_for_one_problem(call: &Call, selection: &Selection) -> Result<()> {
    let problems =
        HashSet::<&Name>::from_iter(selection.programs.iter().flat_map(|(_, name)| name));
    if let Some(flag) = call.options.for_one_problem().filter(|_| problems.len() > 1) {
        bail!("{flag} is for one problem, but these programs are for {}", problems.len());
    }
    Ok(())
}

fn target_for(call: &Call, name: &Name, file: &Path) -> Result<Target> {
    let problem =
        if name.is_empty() { Problem::default() } else { resolve(call, name.as_ref())?.remove(0) };
    let mut target = target_of(call, problem)?.solved_by(file);
    target.chosen_language = target.chosen_language.filter(|language| language.fits(file));
    Ok(target)
}
