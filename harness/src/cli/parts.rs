//! `add` with the programs of a kit: each is tried on the problem's cases, and then stored.

use super::flags::*;
use super::Call;
use crate::base::files::{create_copy, read_bytes};
use crate::base::{bail, About, Error, Result, ShortPath};
use crate::judge::Role;
use crate::problem::Kit;
use crate::report::text::{count, safe_path};
use crate::report::{say, warn};
use crate::search::{Input, Oracle, Origin};
use crate::suite::{Target, Worker};
use std::fs;
use std::path::{Path, PathBuf};

const TRIED_SEEDS: u64 = 5;

pub fn add(call: &Call, target: &Target) -> Result<()> {
    let Some(folder) = &target.problem.own_kit else {
        bail!("which problem is it for? Give its number");
    };
    let parts = Vec::from_iter(
        PARTS.into_iter().filter_map(|(role, flag)| Some((role, call.arguments.get(flag)?))),
    );
    let (worker, cases) = (call.worker(target), call.golden_cases(target)?);
    let cases: Vec<Input> = cases.iter().map(Input::of_case).collect::<Result<_>>()?;
    let mut places = Vec::new();
    for (role, path) in &parts {
        places.push(place(*role, path, folder)?);
        try_out(worker, *role, &cases)
            .map_err(|fault| Error(format!("nothing was stored: {fault}")))?;
    }
    for ((role, path), place) in parts.iter().zip(places) {
        let Some(copy) = place else {
            say(format!("unchanged: {} already has this {}", safe_path(folder), role.name()));
            continue;
        };
        fs::create_dir_all(folder).in_file(folder)?;
        create_copy(path, &copy)?;
        // A header beside the original does not come along.
        worker
            .helper(*role, &copy)
            .inspect_err(|_| drop(fs::remove_file(&copy)))
            .about("not stored")?;
        let tried = if *role == Role::Generator {
            count(TRIED_SEEDS as usize, "seed")
        } else {
            count(cases.len(), "case")
        };
        say(format!("stored {}, tried on {tried}", safe_path(&copy)));
    }
    if cases.is_empty() {
        warn("this problem has no cases to try a program on; add its page");
    }
    Ok(())
}

/// Where a part goes, unless the kit already has it.
fn place(role: Role, path: &Path, folder: &Path) -> Result<Option<PathBuf>> {
    let kit = if folder.is_dir() { Kit::read(folder)? } else { Kit::default() };
    let (others, text) = (kit.candidates(role), read_bytes(path)?);
    if others.iter().any(|other| read_bytes(other).is_ok_and(|own| own == text)) {
        return Ok(None);
    }
    let stem = match (role, others) {
        (Role::Reference, []) => "correct".into(),
        (_, []) => role.name().into(),
        (Role::Generator, _) => format!("generator-{}", others.len() + 1),
        (_, [other, ..]) => {
            bail!("{} is already the {}; delete it first", ShortPath(other), role.name())
        }
    };
    Ok(Some(folder.join(stem).with_extension(path.extension().unwrap_or_default())))
}

fn try_out(worker: Worker, role: Role, cases: &[Input]) -> Result<()> {
    // A fault in one of the kit's other parts is no reason to refuse this one.
    let mut target = worker.target.clone();
    target.kit.references.retain(|_| role == Role::Reference);
    target.kit.validators.retain(|_| matches!(role, Role::Validator | Role::Generator));
    target.kit.generators.retain(|_| role == Role::Generator);
    target.kit.checkers.retain(|_| matches!(role, Role::Checker | Role::Reference));
    let worker = Worker { target: &target, ..worker };
    let (oracle, check) = (Oracle::build(worker, &target.kit.generators)?, worker.check()?);
    for (generator, seed) in oracle.generators.iter().cycle().zip(1..=TRIED_SEEDS) {
        oracle.validated(generator.seeded(seed, Origin::Fixed)?)?;
    }
    for case in cases {
        match (role, &oracle.reference) {
            (Role::Validator, _) => drop(oracle.validated(case.clone())?),
            (Role::Checker, _) => worker
                .doubt_the_checker(&check, case.question(), &case.name)?
                .map_or(Ok(()), Err)?,
            (_, Some(reference)) => {
                let answer = oracle.expected(case)?.unwrap_or_default();
                if let Some(reason) = worker.complaint(&check, case.question(), &answer)? {
                    let fault = format!("{} is wrong on {}", reference.helper, case.name);
                    return Err(Error::explained(fault, &reason, "Take another accepted program."));
                }
            }
            _ => {}
        }
    }
    Ok(())
}
