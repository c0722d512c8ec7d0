use super::call::read_given;
use super::flags::*;
use super::{Call, Command, Outcome, Result, Stop};
use crate::base::files::read_text;
use crate::base::{bail, About};
use crate::judge::Example;
use crate::models::Model;
use crate::problem::{golden, page, Problem};
use crate::report::text::safe_path;
use crate::report::{self, warn};
use std::path::Path;

pub const COMMAND: Command = Command {
    name: "add",
    usage: "PROBLEM [--input FILE [--answer FILE] --name NAME]",
    summary: "Store a page's examples, or one case, as golden files",
    details: "Select all on the problem's page, copy, and give the text on stdin. The examples
become sample-1, sample-2 and so on. Where the problem has a model, every case is
checked against it. No case is ever overwritten.",
    examples: "harness add 1000 < page.txt
harness add 20056 --input mine.txt --name two-meet-twice",
    operands: 1..=1,
    flags: &[&INPUT, &ANSWER, &NAME],
    run,
};

fn run(call: &Call) -> Result<Outcome, Stop> {
    let arguments = &call.arguments;
    let problem = call.one_problem(arguments.operands.first())?;
    match (arguments.get(INPUT), arguments.get(NAME), arguments.get(ANSWER)) {
        (None, None, None) => add_page(&problem)?,
        (Some(input), Some(name), answer) => {
            let name = golden::check_name(&name)?;
            store(&problem, &[(name, &read_example(&problem, &input, answer.as_deref())?)])?;
        }
        _ => bail!("one case needs both --input FILE and --name NAME"),
    }
    Ok(Outcome::Success)
}

fn add_page(problem: &Problem) -> Result<()> {
    let text = read_given(None::<&Path>)?.text;
    let mut cases = Vec::new();
    for (number, mut example) in page::examples(&text).about("stdin")? {
        if let Some(model) = Model::named(&problem.name) {
            // These answers are numbers, so words begin an explanation.
            let is_numeric = |line: &&str| !line.contains(char::is_alphabetic);
            let lines = example.answer.lines().take_while(is_numeric);
            example.answer = lines.collect::<Vec<_>>().join("\n").trim_end().to_string() + "\n";
            model.check(&example).about(format!("example {number} does not fit {}", model.name))?;
        }
        cases.push((format!("sample-{number}"), example));
    }
    let cases: Vec<_> = cases.iter().map(|(name, example)| (name.as_str(), example)).collect();
    store(problem, &cases)?;

    let own_limits = problem.limits;
    if let Some(limits) = page::limits(&text).filter(|limits| *limits != own_limits) {
        let file = safe_path(&problem.file);
        warn(format!("the page's limits are {limits}, but the header of {file} has {own_limits}"));
    }
    Ok(())
}

fn read_example(problem: &Problem, input: &Path, answer: Option<&Path>) -> Result<Example> {
    let input = read_given(Some(input))?;
    let Some(model) = Model::named(&problem.name) else {
        let answer =
            answer.ok_or(Model::refuse_unknown(&problem.name)).about("--answer FILE is needed")?;
        return Ok(Example { input: input.text, answer: read_text(answer)? });
    };
    // The model's layout, for programs that read by lines.
    let example = model.parse(&input.text).about(input.origin)?.example();
    if let Some(path) = answer {
        model.check(&Example { input: input.text, answer: read_text(path)? }).in_file(path)?;
    }
    Ok(example)
}

fn store(problem: &Problem, cases: &[(&str, &Example)]) -> Result<()> {
    let folder = problem.samples()?;
    for (stored, (name, example)) in golden::store(folder, cases)?.into_iter().zip(cases) {
        report::routine::stored(stored, &folder.join(format!("{name}.in")), example);
    }
    Ok(())
}
