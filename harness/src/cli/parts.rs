//! `add` with the programs of a kit: each is tried, and then stored.

use super::Call;
use crate::base::files::{create_copy, read_bytes};
use crate::base::{bail, About, Error, Result, ShortPath};
use crate::judge::{PartKind, Verdict};
use crate::problem::{program_extension, Kit};
use crate::report::text::{count, safe_path};
use crate::report::{say, warn};
use crate::search::{
    ask_for_a_second_opinion, complaint, doubt_the_checker, Input, InputMaker, KitInputs, Oracle,
    Reply,
};
use crate::target::Target;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

const TRIED_SEEDS: usize = 5;
/// A reference is tried on so many of the kit's inputs, besides the cases.
const TRIED_INPUTS: usize = 30;
/// A brute force may be too slow for such an input, which says nothing against it.
const REFERENCE_WAIT: Duration = Duration::from_secs(1);

pub fn add(call: &Call, target: &Target) -> Result<()> {
    let Some(folder) = &target.problem.users_kit else {
        bail!("which problem is it for? Give its number");
    };
    let oracle = Oracle::new(call.context(target));
    let maker = KitInputs::new(&oracle, call.options.search);
    let cases: Vec<Input> = target.cases.iter().map(Input::of_case).collect::<Result<_>>()?;
    let mut accepted = Vec::new();
    for (kind, path) in call.options.parts.clone() {
        let place = place(kind, &path, folder)?;
        let tried = try_out(&oracle, &maker, kind, &cases).about("nothing was stored")?;
        accepted.push((kind, path, place, tried));
    }
    for (kind, path, place, tried) in accepted {
        let Some(copy) = place else {
            say(format!("unchanged: {} already has this {}", safe_path(folder), kind.name()));
            continue;
        };
        fs::create_dir_all(folder).in_file(folder)?;
        create_copy(&path, &copy)?;
        // A header beside the original does not come along.
        if let Err(fault) = oracle.build_one(kind, &copy) {
            let _ = fs::remove_file(&copy);
            bail!("not stored: {fault}");
        }
        say(format!("stored {}, tried on {tried}", safe_path(&copy)));
    }
    if cases.is_empty() {
        warn("this problem has no cases to try a program on; add its page");
    }
    Ok(())
}

/// Where a part goes, unless the kit already has it.
fn place(kind: PartKind, path: &Path, folder: &Path) -> Result<Option<PathBuf>> {
    let kit = if folder.is_dir() { Kit::read(folder)? } else { Kit::default() };
    let others = kit.candidates(kind);
    let text = read_bytes(path)?;
    if others.iter().any(|other| read_bytes(other).is_ok_and(|other| other == text)) {
        return Ok(None);
    }
    let stem = match (kind, others) {
        (PartKind::Reference, []) => "correct".into(),
        (_, []) => kind.name().into(),
        (PartKind::Generator, _) => {
            let is_free = |stem: &String| {
                let mut stems = others.iter().filter_map(|other| other.file_stem());
                !stems.any(|taken| taken.eq_ignore_ascii_case(stem))
            };
            (2..).map(|number| format!("generator-{number}")).find(is_free).unwrap_or_default()
        }
        (_, [other, ..]) => {
            bail!("{} is already the {}; delete it first", ShortPath(other), kind.name())
        }
    };
    Ok(Some(folder.join(stem).with_extension(program_extension(path))))
}

/// Returns what the part was tried on, in words.
fn try_out(oracle: &Oracle, maker: &KitInputs, kind: PartKind, cases: &[Input]) -> Result<String> {
    let on_cases = count(cases.len(), "case");
    match kind {
        PartKind::Generator | PartKind::Singlegen => {
            for turn in 0..TRIED_SEEDS {
                oracle.validated(maker.generated(turn)?)?;
            }
            Ok(count(TRIED_SEEDS, "seed"))
        }
        PartKind::Validator => {
            oracle.validator()?;
            for case in cases {
                oracle.validated(case.clone())?;
            }
            Ok(on_cases)
        }
        PartKind::Checker => {
            oracle.comparator()?;
            for case in cases {
                doubt_the_checker(oracle, case)?.map_or(Ok(()), Err)?;
            }
            Ok(on_cases)
        }
        PartKind::Reference => {
            try_on_cases(oracle, cases)?;
            Ok(match try_on_inputs(oracle, first_inputs(oracle, maker))? {
                0 => on_cases,
                inputs => format!("{on_cases} and {}", count(inputs, "input")),
            })
        }
    }
}

fn try_on_cases(oracle: &Oracle, cases: &[Input]) -> Result<()> {
    oracle.reference()?;
    for case in cases {
        let answer = oracle.expected(case)?.unwrap_or_default();
        if let Some(reason) = complaint(oracle, case, &answer)? {
            let fault = format!("{} is wrong on {}", oracle.answerer(), case.name);
            return Err(Error::explained(fault, &reason, "Take another accepted program."));
        }
    }
    Ok(())
}

/// Returns how many of them the reference answered. It must not crash, nor contradict another.
fn try_on_inputs(oracle: &Oracle, inputs: Vec<Input>) -> Result<usize> {
    let mut answered = 0;
    for mut input in inputs {
        match oracle.answer(&input, REFERENCE_WAIT)? {
            Reply::Answer(answer, _) => input.answer = Some(answer),
            Reply::Crashed(fault) => return Err(fault),
            Reply::OverLimit(..) | Reply::Nothing => break,
        }
        ask_for_a_second_opinion(oracle, &input, Verdict::Accepted)?.map_or(Ok(()), Err)?;
        answered += 1;
    }
    Ok(answered)
}

/// The first legal inputs of a search. A fault in the parts that make them is no reason to refuse
/// a reference, so it only leaves fewer.
fn first_inputs(oracle: &Oracle, maker: &KitInputs) -> Vec<Input> {
    let mut inputs = Vec::from_iter((0..TRIED_INPUTS).map_while(|turn| maker.generated(turn).ok()));
    if inputs.is_empty() && !oracle.kit.covered_references.is_empty() {
        if let Ok(Ok(survey)) = maker.survey() {
            let plans = (1..=TRIED_INPUTS as u64).filter_map(|seed| survey.varied(seed));
            inputs.extend(plans.filter_map(|plan| maker.planned(&plan).ok()?));
        }
    }
    inputs.extend(
        (0..maker.file_count()).take(TRIED_INPUTS).filter_map(|index| maker.file(index).ok()?),
    );
    inputs.into_iter().flat_map(|input| oracle.validated(input)).collect()
}
