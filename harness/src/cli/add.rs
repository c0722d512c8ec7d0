use super::call::read_given;
use super::flags::*;
use super::{Call, Command, Outcome, Result, Stop};
use crate::base::files::read_text;
use crate::base::text::tidy;
use crate::base::{bail, About};
use crate::judge::{Example, LANGUAGES};
use crate::models::Model;
use crate::problem::golden::{self, Stored};
use crate::problem::page::{self, Page, Sample};
use crate::problem::{scaffold, Problem};
use crate::report;
use crate::work::supply::Input;
use crate::work::Target;
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::time::Duration;

pub const COMMAND: Command = Command {
    name: "add",
    usage: "[PROBLEM] [PAGE | --input FILE --name NAME] [FLAGS]",
    summary: "Store a page's examples, or one case, as golden files",
    details: "\
Select all on the problem's page, copy, and paste it here or save it as the file
PAGE. The examples become sample-1, sample-2 and so on, and a new crate's header
gets the page's title and limits. An --input is checked and answered by the
problem's kit or model; with neither, give --answer. No case is ever
overwritten. With --cases, no workspace is needed.",
    examples: "harness add 1000 page.txt
harness add --cases tests
harness add 20056 --input mine.txt --name two-meet-twice",
    operands: 0..=2,
    flags: &[&[&CASES, &ANSWER, &NAME, &INPUT, &KIT, &REFERENCE, &VALIDATOR, &CHECKER]],
    run,
};

fn run(call: &Call) -> Result<Outcome, Stop> {
    let (arguments, (operand, file)) = (&call.arguments, call.problem_and_file());
    let target =
        if arguments.has(CASES) { call.loose_target(operand) } else { call.one_target(operand) }?;
    let problem = &target.problem;
    match (arguments.get(INPUT), arguments.get(NAME), arguments.get(ANSWER), file) {
        (None, None, None, _) => {
            let page = add_page(&target, file)?;
            match arguments.has(CASES) {
                true => report::add::flags_to_use(&page, &LANGUAGES),
                false => follow_page(&target, &page)?,
            }
            report::add::special_rules(&page);
        }
        (Some(input), Some(name), answer, None) => {
            let (name, folder) = (golden::check_name(&name)?, problem.samples()?);
            let example = read_example(call, &target, &input, answer.as_deref())?;
            let stored = golden::store(folder, &[(name, &example)])?[0];
            report::add::stored(stored, &folder.join(format!("{name}.in")), &example);
        }
        _ => bail!("one case needs both --input FILE and --name NAME, and no PAGE"),
    }
    Ok(Outcome::Success)
}

fn add_page(Target { problem, model, .. }: &Target, file: Option<&OsString>) -> Result<Page> {
    let (given, folder) = (read_given(file)?, problem.samples()?);
    let mut page = page::read(&given.text).about(&given.origin)?;
    if let (Some(shown), Ok(meant)) = (page.number, problem.name.parse::<u32>()) {
        if shown != meant {
            let origin = given.origin;
            bail!("{origin}: this is the page of {shown}, not of {meant}; nothing was stored");
        }
    }
    let names: Vec<String> =
        page.samples.iter().map(|sample| format!("sample-{}", sample.number)).collect();
    let existing = golden::by_name(folder)?;
    for (sample, name) in page.samples.iter_mut().zip(&names) {
        let old = existing.get(OsStr::new(name)).and_then(|case| case.read().ok());
        if let Some(model) = model {
            fit_model(model, sample)
                .about(format!("example {} does not fit {}", sample.number, model.name))?;
        }
        // The user may have said by hand where the answer ends.
        let whole = sample.example.answer.clone() + &sample.left_out;
        let lines = |text: &str| tidy(text).replace("\n\n", "\n");
        if let Some(old) = old.filter(|old| lines(&whole).starts_with(&lines(&old.answer))) {
            sample.example.answer = old.answer;
        }
    }
    let cases: Vec<_> =
        names.iter().zip(&page.samples).map(|(name, own)| (&**name, &own.example)).collect();
    for ((stored, name), sample) in
        golden::store(folder, &cases)?.into_iter().zip(&names).zip(&page.samples)
    {
        report::add::stored(stored, &folder.join(format!("{name}.in")), &sample.example);
        if stored == Stored::Now {
            report::add::doubts(sample, &folder.join(format!("{name}.out")));
        }
    }
    Ok(page)
}

/// The model knows how long the answer is, so no doubt remains.
fn fit_model(model: &Model, sample: &mut Sample) -> Result<()> {
    let example = &mut sample.example;
    let length = model.parse(&example.input)?.answer().lines().count();
    let end = example.answer.split_inclusive('\n').take(length).map(str::len).sum();
    sample.left_out.insert_str(0, example.answer.split_off(end).trim_start());
    sample.doubt = None;
    model.check(example)
}

fn follow_page(Target { problem, kit, .. }: &Target, page: &Page) -> Result<()> {
    let filled = scaffold::fill_header(problem, &kit.metadata.title, page)?;
    let changed = scaffold::changed_lines(problem, &filled);
    if !changed.is_empty() {
        report::add::filled_in(problem, &changed);
    }
    let (limits, tolerance) =
        (page.limits.unwrap_or(filled.limits), page.tolerance.or(filled.tolerance));
    let missing =
        scaffold::changed_lines(&filled, &Problem { limits, tolerance, ..filled.clone() });
    if !missing.is_empty() {
        report::add::lines_to_use(&filled, page, &missing);
    }
    Ok(())
}

fn read_example(
    call: &Call,
    target: &Target,
    input: &Path,
    answer: Option<&Path>,
) -> Result<Example> {
    let input = read_given(Some(input))?;
    let Some(model) = target.model else { return ask_the_kit(call, target, input, answer) };
    // The model's layout, for programs that read by lines.
    let example = model.parse(&input.text).about(input.origin)?.example();
    if let Some(path) = answer {
        model.check(&Example { input: input.text, answer: read_text(path)? }).in_file(path)?;
    }
    Ok(example)
}

/// The validator must accept the input, and the reference answers it or must agree.
fn ask_the_kit(
    call: &Call,
    target: &Target,
    input: Input,
    answer: Option<&Path>,
) -> Result<Example> {
    let (worker, given) = (call.worker(target), answer.map(read_text).transpose()?);
    let oracle = match (worker.oracle(), &given) {
        (Err(fault), Some(answer)) => {
            report::warn(format!("the case is stored unchecked: {fault}"));
            return Ok(Example { input: input.text, answer: answer.clone() });
        }
        (oracle, _) => oracle?,
    };
    oracle.passed_over.iter().for_each(report::passed_over);
    let mut input = oracle.validated(input)?;
    input.answer =
        given.map_or_else(|| oracle.answer(&input, Duration::MAX), |own| Ok(Some(own)))?;
    if let Some(reference) = &oracle.reference {
        worker.doubt_the_reference(reference, &call.check(target)?, &input)?;
    }
    let Some(answer) = input.answer else {
        bail!("nothing gives this input's answer; give --answer FILE, or --reference FILE with any right program");
    };
    Ok(Example { input: input.text, answer })
}
