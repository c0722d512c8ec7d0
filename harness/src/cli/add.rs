use super::call::read_given;
use super::flags::*;
use super::operands::problem_and_file;
use super::{parts, Call, Command, Outcome, Programs, Result, Stop};
use crate::base::files::{create_all, read_text};
use crate::base::text::{gist, tidy};
use crate::base::{bail, About, Error};
use crate::judge::{Example, LANGUAGES};
use crate::problem::metadata::{self, Metadata};
use crate::problem::page::{self, Page, Sample};
use crate::problem::{golden, scaffold, Problem};
use crate::report;
use crate::search::{complaint, Input, Oracle, Origin, Reply};
use crate::target::{Roles, Target};
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::time::Duration;

pub const COMMAND: Command = Command {
    name: "add",
    usage: "[PROBLEM] [PAGE | --input FILE --name NAME] [FLAGS]",
    summary: "Store a page's examples and limits, one case, or a part of a kit",
    details: "\
Select all on the problem's page, copy, and paste it here or save it as the file
PAGE. A --reference, --validator, --generator or --checker is tried on the cases
and then stored; with --input it only checks that input. All of it goes into the
problem's crate, or else into kits/NUMBER. Nothing is ever overwritten.",
    examples: "harness add 23288 page.txt
harness add 19237 --reference found.cpp
harness add 20056 --input mine.txt --name two-meet-twice",
    operands: 0..=2,
    takes_input: true,
    programs: Programs::None,
    flags: &[
        &[&REFERENCE, &VALIDATOR, &GENERATOR, &CHECKER, &INPUT, &NAME, &ANSWER],
        &[&CASES],
        SUPPLY,
    ],
    run,
};

fn run(call: &Call) -> Result<Outcome, Stop> {
    let (operand, file) = problem_and_file(call);
    let has_parts = !call.options.parts.is_empty();
    let target = |operand: Option<&OsString>| call.target(problem_to_add_to(call, operand)?);
    match (call.options.input.clone(), call.options.name.clone(), call.options.answer.clone(), file)
    {
        (None, None, None, None) if has_parts => parts::add(call, &target(operand)?)?,
        (None, None, None, _) => {
            // Better to hear of a faulty call before the page is pasted.
            target(operand)?;
            let given = read_given(file)?;
            let mut page = page::read(&given.text).about(&given.name)?;
            let on_page = page.number.map(|number| OsString::from(number.to_string()));
            let operand =
                if call.workspace.is_none() { operand.or(on_page.as_ref()) } else { operand };
            add_page(call, &target(operand)?, &mut page, &given.name)?;
            if has_parts {
                parts::add(call, &target(operand)?)?;
            }
        }
        (Some(input), Some(name), answer, None) => {
            let target = &target(operand)?;
            let name = golden::case_name(&name)?;
            let folder = target.problem.case_folder()?;
            let example = read_example(call, target, &input, answer.as_deref())?;
            let stored = golden::store(folder, &[(name, &example)])?[0];
            report::add::stored(stored, &folder.join(format!("{name}.in")), &example);
        }
        _ => bail!("one case needs both --input FILE and --name NAME, and no PAGE"),
    }
    Ok(Outcome::Success)
}

/// A page needs a crate in a workspace, but the parts of a kit do not.
fn problem_to_add_to(call: &Call, operand: Option<&OsString>) -> Result<Problem> {
    let is_a_part_without_a_crate = !call.options.parts.is_empty()
        && operand.is_some_and(|name| call.is_a_problem(name) && !call.is_in_the_workspace(name));
    if call.workspace.is_none() || is_a_part_without_a_crate || call.options.cases.is_some() {
        let name = operand.map(|name| name.to_string_lossy()).unwrap_or_default();
        return Ok(Problem::without_crate(&name));
    }
    call.one_problem(operand)
}

fn add_page(call: &Call, target: &Target, page: &mut Page, origin: &str) -> Result<()> {
    let (Target { problem, roles, .. }, folder) = (target, target.problem.case_folder()?);
    if let (Some(shown), Some(meant)) = (page.number, problem.name.number()) {
        if shown != meant {
            bail!("{origin}: this is the page of {shown}, not of {meant}; nothing was stored");
        }
    }
    if page.number.is_none() {
        refuse_another_problems_page(call, target, page).about(origin)?;
    }
    let names: Vec<String> =
        page.samples.iter().map(|sample| format!("sample-{}", sample.number)).collect();
    let existing = golden::by_name(folder)?;
    for (sample, name) in page.samples.iter_mut().zip(&names) {
        let old = existing.get(OsStr::new(name)).and_then(|case| case.read().ok());
        fit_the_rules(roles, sample)
            .about(format!("example {} does not fit {}", sample.number, problem.name))?;
        // The user may have said by hand where the answer ends.
        let whole = sample.example.answer.clone() + &sample.left_out;
        let lines = |text: &str| tidy(text).replace("\n\n", "\n");
        if let Some(old) = old.filter(|old| lines(&whole).starts_with(&lines(&old.answer))) {
            sample.example.answer = old.answer;
        }
    }
    let cases: Vec<_> =
        names.iter().zip(&page.samples).map(|(name, sample)| (&**name, &sample.example)).collect();
    for ((stored, name), sample) in
        golden::store(folder, &cases)?.into_iter().zip(&names).zip(&page.samples)
    {
        report::add::stored_sample(stored, &folder.join(format!("{name}.in")), sample);
    }
    match (call.options.cases.is_some(), problem.has_crate) {
        (true, _) => report::add::flags_to_use(page, &LANGUAGES),
        (false, true) => follow_page(target, page)?,
        (false, false) => store_metadata(folder, page.metadata())?,
    }
    report::add::special_rules(page);
    Ok(())
}

/// One part of a kit may be wrong about an example, but hardly both.
fn refuse_another_problems_page(call: &Call, target: &Target, page: &Page) -> Result<()> {
    let oracle = Oracle::new(call.context(target));
    if !target.roles.answers.is_the_kit() {
        return Ok(());
    }
    for Sample { number, example, .. } in &page.samples {
        let mut input = Input::vouched(&example.input, format!("example {number}"), Origin::Given);
        input.answer = Some(example.answer.clone());
        let Ok(Some(objection)) = oracle.lay_out_or_refuse(&mut input) else { continue };
        let is_contradicted = match oracle.answer(&input, Duration::MAX) {
            Ok(Reply::Answer(answer, _)) => complaint(&oracle, &input, &answer)?.is_some(),
            Ok(Reply::Crashed(_) | Reply::OverLimit(..)) => true,
            Ok(Reply::Nothing) | Err(_) => false,
        };
        if is_contradicted {
            let fault = "this seems to be another problem's page; nothing was stored";
            let reason =
                format!("{}\nand {} gives another answer", gist(&objection), oracle.answerer());
            return Err(Error::explained(fault, &reason, "Copy the whole page, with its number."));
        }
    }
    Ok(())
}

fn store_metadata(folder: &Path, metadata: Metadata) -> Result<()> {
    let file = folder.join(metadata::FILE);
    let known = Metadata::read(folder)?.lines();
    let mut lines = metadata.lines();
    let is_new = !file.exists();
    lines.retain(|line| !known.contains(line));
    if !lines.is_empty() {
        if is_new {
            std::fs::create_dir_all(folder).in_file(folder)?;
            create_all(&[(&file, &(lines.join("\n") + "\n"))])?;
        }
        report::add::metadata(&file, &lines, is_new);
    }
    Ok(())
}

/// Built-in rules know how long the answer is, so no doubt remains.
fn fit_the_rules(roles: &Roles, sample: &mut Sample) -> Result<()> {
    let example = &mut sample.example;
    let Some(answer) = roles.built_in_answer(&example.input) else { return Ok(()) };
    let length = answer?.lines().count();
    let end = example.answer.split_inclusive('\n').take(length).map(str::len).sum();
    sample.left_out.insert_str(0, example.answer.split_off(end).trim_start());
    sample.doubt = None;
    roles.confirm(example)
}

fn follow_page(Target { problem, kit, .. }: &Target, page: &Page) -> Result<()> {
    let filled = scaffold::fill_header(problem, kit, page)?;
    let changed = scaffold::changed_lines(problem, &filled);
    if !changed.is_empty() {
        report::add::filled_in(problem, &changed);
    }
    let limits = page.limits.unwrap_or(filled.limits);
    let tolerance = page.tolerance.or(filled.tolerance);
    let stated =
        Problem { limits, tolerance, per_language: page.per_language.clone(), ..filled.clone() };
    let missing = scaffold::changed_lines(&filled, &stated);
    if !missing.is_empty() {
        report::add::lines_to_use(&filled, page, &missing);
    }
    // A header has no key for this, which concerns only the kit.
    let states_test_count = page.metadata().states_test_count;
    match &problem.users_kit {
        Some(kit) if states_test_count.is_some() => {
            store_metadata(kit, Metadata { states_test_count, ..Metadata::default() })
        }
        _ => Ok(()),
    }
}

/// The input must be legal, and the model or the reference answers it or must agree.
fn read_example(
    call: &Call,
    target: &Target,
    input: &Path,
    answer: Option<&Path>,
) -> Result<Example> {
    let input = read_given(Some(input))?;
    let given = answer.map(read_text).transpose()?;
    let oracle = Oracle::new(call.context(target));
    let input = Input { answer: given, ..oracle.validated(input)? };
    let expected = oracle.expected(&input)?;
    let complaint = |expected: &String| complaint(&oracle, &input, expected);
    if let Some(reason) = expected.as_ref().map(complaint).transpose()?.flatten() {
        let fault = format!("{} gives another answer to {}", oracle.answerer(), input.name);
        return Err(Error::explained(fault, &reason, "Correct the answer, or leave --answer out."));
    }
    let Some(answer) = input.answer.or(expected) else {
        bail!("nothing gives this input's answer; give --answer FILE or --reference FILE");
    };
    let example = Example { input: input.text, answer };
    target.roles.confirm(&example)?;
    Ok(example)
}
