use super::{Command, Outcome};
use crate::arguments::Flag::{Answer, Input, Name};
use crate::error::{bail, About, Result};
use crate::files::{file_operand, read_text, read_text_or_stdin, source_name};
use crate::golden::{self, Example, Stored};
use crate::judge::compare;
use crate::models::Model;
use crate::setup::{no_model, Setup};
use crate::terminal::{indent, safe_path, say, warn};
use crate::workspace::Problem;
use crate::{page, report};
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
    flags: &[Input, Answer, Name],
    run,
};

const SHOWN_INPUT_LINES: usize = 20;
/// An explanation that was taken for part of the answer is at its end, and must show.
const SHOWN_ANSWER_LINES: usize = 200;

fn run(setup: &Setup) -> Result<Outcome> {
    let arguments = &setup.arguments;
    let problem = setup.problem(&arguments.operands[0])?;
    match (&arguments.input, &arguments.name, arguments.answer.as_deref()) {
        (None, None, None) => add_page(&problem)?,
        (Some(input), Some(name), answer) => {
            let name = golden::check_name(name)?;
            let example = read_example(&problem, file_operand(Some(input)), answer)?;
            store(&problem, &[(name, &example)])?;
        }
        _ => bail!("one case needs both --input FILE and --name NAME"),
    }
    Ok(Outcome::Success)
}

fn add_page(problem: &Problem) -> Result<()> {
    let text = read_text_or_stdin(None)?;
    let mut cases = Vec::new();
    for (number, mut example) in page::examples(&text).about("stdin")? {
        if let Some(model) = Model::named(&problem.name) {
            // These answers are numbers, so words begin an explanation.
            let is_numeric = |line: &&str| !line.contains(char::is_alphabetic);
            let lines = example.answer.lines().take_while(is_numeric);
            example.answer = lines.collect::<Vec<_>>().join("\n").trim_end().to_string() + "\n";
            check(model, &example)
                .about(format!("example {number} does not fit {}", model.name))?;
        }
        cases.push((format!("sample-{number}"), example));
    }
    let cases: Vec<_> = cases.iter().map(|(name, example)| (name.as_str(), example)).collect();
    store(problem, &cases)?;

    let own_limits = problem.rules.limits;
    if let Some(limits) = page::limits(&text).filter(|limits| *limits != own_limits) {
        let file = safe_path(&problem.file);
        warn(format!("the page's limits are {limits}, but the header of {file} has {own_limits}"));
    }
    Ok(())
}

fn read_example(problem: &Problem, file: Option<&Path>, answer: Option<&Path>) -> Result<Example> {
    let input = read_text_or_stdin(file)?;
    let Some(model) = Model::named(&problem.name) else {
        let answer = answer.ok_or(no_model(&problem.name)).about("--answer FILE is needed")?;
        return Ok(Example { input, answer: read_text(answer)? });
    };
    // The model's layout, for programs that read by lines.
    let example = model.parse(&input).about(source_name(file))?.example();
    if let Some(path) = answer {
        check_answer(&read_text(path)?, &example.answer).in_file(path)?;
    }
    Ok(example)
}

pub fn check(model: &Model, example: &Example) -> Result<()> {
    check_answer(&example.answer, &model.parse(&example.input)?.example().answer)
}

fn check_answer(given: &str, models: &str) -> Result<()> {
    if compare(given.as_bytes(), models.as_bytes(), None).is_some() {
        let given: String = given.trim_end().chars().take(40).collect();
        bail!("the answer is {given:?}, but the model gives {:?}", models.trim_end());
    }
    Ok(())
}

fn store(problem: &Problem, cases: &[(&str, &Example)]) -> Result<()> {
    let folder = problem.samples()?;
    for (stored, (name, example)) in golden::store(folder, cases)?.into_iter().zip(cases) {
        let path = safe_path(&folder.join(format!("{name}.in")));
        if stored == Stored::Already {
            say(format!("unchanged {path}"));
            continue;
        }
        say(format!("stored {path}"));
        say(indent(&report::block("input", &example.input, SHOWN_INPUT_LINES)));
        say(indent(&report::block("answer", &example.answer, SHOWN_ANSWER_LINES)));
    }
    Ok(())
}
