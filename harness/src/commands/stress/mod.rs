mod outside;
mod search;

use super::{add, Command, Outcome};
use crate::arguments::Flag::{
    Generator, Jobs, MemoryLimit, Output, Reference, Rounds, Rustc, Save, Seed, Source, TimeLimit,
};
use crate::error::{bail, About, Result, ShortPath};
use crate::files::create_all;
use crate::golden;
use crate::judge::{Build, Language, Verdict};
use crate::models::Model;
use crate::report::{self, command_line};
use crate::setup::{for_each, no_model, Setup};
use crate::terminal::{count, indent, safe_line, safe_path, say, warn};
use crate::workspace::Problem;
use outside::Outside;
use search::{Ending, Failure, Finding, Inputs, Search, Shrinking};
use std::ffi::OsString;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

pub const COMMAND: Command = Command {
    name: "stress",
    usage: "[PROBLEM...] [FLAGS]",
    summary: "Find a small input on which a program is wrong",
    details: "Runs the program against the problem's model on generated inputs for about 7 s,
and shrinks the first that fails. For a problem without a model, give --generator
and --reference; their inputs are not shrunk.",
    examples: "harness stress 20056 --source mine.cpp
harness stress 1000 --generator gen.py --reference slow.py --save found",
    operands: 0..=usize::MAX,
    flags: &[
        Source,
        Seed,
        Rounds,
        Output,
        Save,
        Generator,
        Reference,
        Jobs,
        TimeLimit,
        MemoryLimit,
        Rustc,
    ],
    run,
};

const DEFAULT_SEED: u64 = 1;
/// Shared among the problems.
const SEARCH_TIME: Duration = Duration::from_secs(7);
const SHRINK_TIME: Duration = Duration::from_secs(5);
/// Python takes so long to start that it needs this many times as long for both.
const PYTHON_PATIENCE: u32 = 3;
const SHOWN_INPUT_LINES: usize = 40;
const SHOWN_OUTPUT_LINES: usize = 8;

fn run(setup: &Setup) -> Result<Outcome> {
    let arguments = &setup.arguments;
    if arguments.generator.is_some() != arguments.reference.is_some() {
        bail!("--generator and --reference go together");
    }
    let mut output = arguments.output.as_deref();
    output.map(check_output).transpose()?;

    let mut problems = setup.problems()?;
    if arguments.operands.is_empty() {
        problems.retain(|problem| match problem {
            Ok(problem) if Model::named(&problem.name).is_none() => {
                say(report::headline(problem, "skipped: no model"));
                false
            }
            _ => true,
        });
    }
    if problems.is_empty() {
        bail!("no problem here has a model; name one, with --generator and --reference");
    }
    let search_time = SEARCH_TIME / problems.len() as u32;
    Ok(for_each(problems, |problem| stress(setup, problem, search_time, &mut output)))
}

/// Better to hear of it before the search than after.
fn check_output(path: &Path) -> Result<()> {
    if path.symlink_metadata().is_ok() {
        bail!("{}: already exists, and --output writes only a new file", ShortPath(path));
    }
    if !Path::new(".").join(path).parent().is_some_and(Path::is_dir) {
        bail!("{}: its folder does not exist", ShortPath(path));
    }
    Ok(())
}

/// The first failure takes `output`.
fn stress(
    setup: &Setup,
    problem: &Problem,
    search_time: Duration,
    output: &mut Option<&Path>,
) -> Result<Outcome> {
    let arguments = &setup.arguments;
    let save = arguments.save.as_deref().map(golden::check_name).transpose()?;
    if save.is_some() {
        problem.samples().about("--save")?;
    }
    let seed = arguments.seed.unwrap_or(DEFAULT_SEED);
    let model = Model::named(&problem.name);
    let inputs = match (&arguments.generator, &arguments.reference, model) {
        (Some(generator), Some(reference), _) => {
            Inputs::Outside(Outside::prepare(&setup.judge, generator, reference, seed)?)
        }
        (_, _, Some(model)) => Inputs::Model(model),
        _ => bail!("{}; give --generator FILE and --reference FILE", no_model(&problem.name)),
    };
    let program = match setup.build(problem)? {
        Build::Ready(program) => program,
        Build::Failed { messages } => {
            say(report::compile_error(problem, &messages));
            return Ok(Outcome::Failure);
        }
    };

    let patience = if program.language == Some(Language::Python) { PYTHON_PATIENCE } else { 1 };
    let rules = setup.rules(problem, &program);
    let search = Search { judge: &setup.judge, program, rules, inputs, seed };
    let start = Instant::now();
    let ending = match arguments.rounds {
        Some(rounds) => Ending::AfterRounds(rounds),
        None => Ending::At(start + search_time * patience),
    };
    let mut failure = match search.run(ending)? {
        Finding::Failure(failure) => *failure,
        Finding::Passed { inputs, wrote_stderr } => {
            if wrote_stderr {
                warn("the program wrote to stderr; the judge may not allow that");
            }
            let (inputs, seconds) = (count(inputs, "input"), start.elapsed().as_secs_f64());
            let news =
                format!("{}  {inputs} passed in {seconds:.1} s, seed {seed}", Verdict::Accepted);
            say(report::headline(problem, &news));
            return Ok(Outcome::Success);
        }
    };
    let shrinking = search.shrink(&mut failure, Instant::now() + SHRINK_TIME * patience)?;
    show(setup, problem, &search, &failure, shrinking);

    let kept = keep(setup, problem, &failure, output.take(), save);
    let file = match &kept {
        Ok(Some(file)) => file.clone(),
        _ => keep_in_cache(setup, problem, &failure)?,
    };
    match model {
        Some(model) => {
            let file = ShortPath(&file).to_string();
            say(format!("  trace: {}", command_line(["trace", model.name, &file])));
        }
        None => say(format!("  the input is in {}", safe_path(&file))),
    }
    kept.map(|_| Outcome::Failure)
}

fn show(
    setup: &Setup,
    problem: &Problem,
    search: &Search,
    failure: &Failure,
    shrinking: Shrinking,
) {
    let Failure { round, example, judgement } = failure;
    let how = match shrinking {
        Shrinking::Impossible => "",
        Shrinking::Finished => ", shrunk",
        Shrinking::OutOfTime => ", shrunk until time ran out",
    };
    say(report::headline(problem, &format!("{}  on input {}{how}", judgement.verdict, round + 1)));

    let mut words: Vec<OsString> = vec!["stress".into(), (&problem.operand).into()];
    words.extend(setup.arguments.repeat(&[
        Source,
        Generator,
        Reference,
        TimeLimit,
        MemoryLimit,
        Rustc,
    ]));
    let (seed, rounds) = (search.seed.to_string(), (round + 1).to_string());
    words.extend([Seed.name(), &seed, Rounds.name(), &rounds].map(OsString::from));
    let actual = String::from_utf8_lossy(&judgement.run.stdout);
    let lines = [
        report::block("input", &example.input, SHOWN_INPUT_LINES),
        report::block("expected", &example.answer, SHOWN_OUTPUT_LINES),
        report::block("actual", &actual, SHOWN_OUTPUT_LINES),
        report::cause(judgement, search.rules.limits),
        format!("reproduce: {}", command_line(words)),
    ];
    say(indent(&lines.join("\n")));
}

/// Writes the files that the user asked for, and returns one that holds the input.
fn keep(
    setup: &Setup,
    problem: &Problem,
    failure: &Failure,
    output: Option<&Path>,
    save: Option<&str>,
) -> Result<Option<PathBuf>> {
    let example = &failure.example;
    if let Some(path) = output {
        create_all(&[(path, &example.input)])?;
        say(format!("  wrote {}", safe_path(path)));
    }
    let Some(name) = save else {
        return Ok(output.map(PathBuf::from));
    };
    if let (Some(model), Some(_)) = (Model::named(&problem.name), &setup.arguments.reference) {
        add::check(model, example).about("not saved")?;
    }
    let folder = problem.samples()?;
    golden::store(folder, &[(name, example)])?;
    say(format!("  saved as the golden case {}", safe_line(name)));
    Ok(Some(folder.join(format!("{name}.in"))))
}

/// Named by its content, so that a printed command goes on meaning the same input.
fn keep_in_cache(setup: &Setup, problem: &Problem, failure: &Failure) -> Result<PathBuf> {
    let mut hasher = DefaultHasher::new();
    (&problem.name, &failure.example.input).hash(&mut hasher);
    let folder = setup.judge.cache.join("failures");
    let file = folder.join(format!("{:08x}.in", hasher.finish() as u32));
    fs::create_dir_all(&folder).in_file(&folder)?;
    fs::write(&file, &failure.example.input).in_file(&file)?;
    Ok(file)
}
