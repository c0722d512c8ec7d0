//! `test` and `stress` on several programs, or on a folder of them.

use super::call::Found;
use super::naming::number_of;
use super::operands::{flag_for_one_problem, resolve, target_of};
use super::{Call, Outcome, Result, Stop};
use crate::base::bail;
use crate::judge::{precompile_headers, public_kits, CLONE_COMMAND};
use crate::os;
use crate::problem::Problem;
use crate::report;
use crate::target::Target;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// `lack` says what a problem needs before it can be judged, if anything. Such a problem is passed
/// over, and no program's fault stops the others.
pub fn judge_each(
    call: &Call,
    programs: &[Found],
    lack: impl Fn(&Target) -> Option<&'static str>,
    mut judge: impl FnMut(&Target) -> Result<Outcome, Stop>,
) -> Result<Outcome, Stop> {
    let (named, unnumbered) = with_problems(call, programs)?;
    let mut outcomes = Vec::new();
    let mut is_any_skipped = false;
    for (file, name) in named.into_iter().take_while(|_| !os::was_interrupted()) {
        let problem = Problem::without_crate(name.as_deref().unwrap_or_default());
        let outcome = match name.and_then(|name| target_for(call, &name, file)) {
            Ok(target) => match lack(&target) {
                Some(lack) => {
                    report::pass::skipped(&target.problem, lack);
                    is_any_skipped = true;
                    continue;
                }
                None => judge(&target),
            },
            Err(fault) => Err(fault.into()),
        };
        if let Err(Stop::Fault(_)) = outcome {
            report::pass::not_judged(&Problem {
                file: file.into(),
                is_one_of_many: true,
                ..problem
            });
        }
        outcomes.push(outcome.unwrap_or_else(report::stop));
        // The next C++ source gains from it as much as the next edit would.
        precompile_headers(&call.judge, || report::status("precompiling bits/stdc++.h"));
    }
    report::routine::unnumbered(&unnumbered);
    if is_any_skipped && public_kits().is_none() {
        report::next(CLONE_COMMAND);
    }
    match outcomes.into_iter().max() {
        Some(outcome) => Ok(outcome),
        None if is_any_skipped => bail!("no program was judged"),
        None => bail!("no program here has a problem's number in its name, as 1912.py does;\n  name both, as in `harness {} 1912 mine.py`", call.command.name),
    }
}

/// A program with the name of its problem, or with why that cannot be told.
type Named<'a> = (&'a Path, Result<String>);

/// The programs to judge, in the order of their numbers, and then those that have none.
fn with_problems<'a>(call: &Call, programs: &'a [Found]) -> Result<(Vec<Named<'a>>, Vec<PathBuf>)> {
    let given = Vec::from_iter(
        call.arguments.operands.iter().map(|name| name.to_string_lossy().into_owned()),
    );
    let flag = flag_for_one_problem(call);
    let (mut named, mut unnumbered) = (Vec::new(), Vec::new());
    let mut seen = HashSet::new();
    let is_new =
        |Found { file, .. }: &&Found| seen.insert(os::real_path(file).unwrap_or(file.clone()));
    for &Found { ref file, is_an_operand } in programs.iter().filter(is_new) {
        match (
            number_of(call, file).map(|number| number.map(|number| number.to_string())),
            &given[..],
        ) {
            (_, [only]) if is_an_operand => named.push((&**file, Ok(only.clone()))),
            (Ok(Some(name)), _) if given.is_empty() || given.contains(&name) => {
                named.push((file, Ok(name)))
            }
            (Ok(None), []) if is_an_operand && flag.is_some() => {
                named.push((file, Ok(String::new())))
            }
            (Ok(None), _) => unnumbered.push(file.clone()),
            (Err(fault), []) => named.push((file, Err(fault))),
            _ => {}
        }
    }
    let problems = HashSet::<&String>::from_iter(named.iter().flat_map(|(_, name)| name));
    if let Some(flag) = flag.filter(|_| problems.len() > 1) {
        bail!(
            "{} is for one problem, but these programs are for {}",
            flag.to_string_lossy(),
            problems.len()
        );
    }
    named.sort_by_key(|(_, name)| name.as_ref().ok().and_then(|name| name.parse::<u32>().ok()));
    Ok((named, unnumbered))
}

fn target_for(call: &Call, name: &str, file: &Path) -> Result<Target> {
    let problem =
        if name.is_empty() { Problem::default() } else { resolve(call, name.as_ref())?.remove(0) };
    let mut target = target_of(call, problem)?.solved_by(file);
    target.problem.is_one_of_many = true;
    Ok(target)
}
