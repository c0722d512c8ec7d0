use super::call::for_each;
use super::flags::*;
use super::{Call, Command, Outcome, Result, Stop};
use crate::base::files::create_all;
use crate::base::{bail, About, ShortPath};
use crate::models::Model;
use crate::problem::{golden, Problem};
use crate::report::text::{safe_line, safe_path};
use crate::report::{self, command_line, say, warn};
use crate::work::helper::Helper;
use crate::work::stress::{Budget, Failure, Finding, Inputs, Search};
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
        &SOURCE,
        &LANGUAGE,
        &SEED,
        &ROUNDS,
        &OUTPUT,
        &SAVE,
        &GENERATOR,
        &REFERENCE,
        &JOBS,
        &TIME_LIMIT,
        &MEMORY_LIMIT,
        &RUSTC,
    ],
    run,
};

const DEFAULT_SEED: u64 = 1;
/// Shared among the problems.
const SEARCH_TIME: Duration = Duration::from_secs(7);
const SHRINK_TIME: Duration = Duration::from_secs(5);
/// Python takes so long to start that it needs this many times as long for both.
const PYTHON_PATIENCE: u32 = 3;

fn run(call: &Call) -> Result<Outcome, Stop> {
    let arguments = &call.arguments;
    if arguments.has(GENERATOR) != arguments.has(REFERENCE) {
        bail!("--generator and --reference go together");
    }
    let output = arguments.get(OUTPUT);
    let mut output = output.as_deref();
    output.map(check_output).transpose()?;

    let mut problems = call.problems()?;
    if arguments.operands.is_empty() {
        problems.retain(|problem| match problem {
            Ok(problem) if Model::named(&problem.name).is_none() => {
                report::stress::skipped(problem);
                false
            }
            _ => true,
        });
    }
    if problems.is_empty() {
        bail!("no problem here has a model; name one, with --generator and --reference");
    }
    let search_time = SEARCH_TIME / problems.len() as u32;
    for_each(problems, |problem| stress(call, problem, search_time, &mut output))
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
    call: &Call,
    problem: &Problem,
    search_time: Duration,
    output: &mut Option<&Path>,
) -> Result<Outcome, Stop> {
    let arguments = &call.arguments;
    let save = arguments.get(SAVE);
    let save = save.as_deref().map(golden::check_name).transpose()?;
    if save.is_some() {
        problem.samples().about("--save")?;
    }
    let seed = arguments.get(SEED).map_or(DEFAULT_SEED, |seed| seed as u64);
    let model = Model::named(&problem.name);
    let inputs = match (arguments.get(GENERATOR), arguments.get(REFERENCE), model) {
        (Some(generator), Some(reference), _) => {
            let generator = Helper::build(&call.judge, "generator", &generator)?;
            let reference = Helper::build(&call.judge, "reference", &reference)?;
            if let Some(symptom) = generator.probe(&call.judge, seed)? {
                report::stress::seed_ignored(&generator, symptom);
            }
            Inputs::Outside { generator, reference }
        }
        (_, _, Some(model)) => Inputs::Model(model),
        _ => bail!(
            "{}; give --generator FILE and --reference FILE",
            Model::refuse_unknown(&problem.name)
        ),
    };
    let search =
        Search { worker: call.worker(), submission: call.submission(problem)?, inputs, seed };
    let is_python = search.submission.program.starts_slowly();
    let patience = if is_python { PYTHON_PATIENCE } else { 1 };
    let start = Instant::now();
    let budget = match arguments.get(ROUNDS) {
        Some(rounds) => Budget::Rounds(rounds),
        None => Budget::Until(start + search_time * patience),
    };
    let mut failure = match search.run(budget)? {
        Finding::Failure(failure) => *failure,
        Finding::Passed { inputs, wrote_stderr } => {
            if wrote_stderr {
                warn("the program wrote to stderr; the judge may not allow that");
            }
            report::stress::passed(problem, inputs, start.elapsed(), seed);
            return Ok(Outcome::Success);
        }
    };
    let shrinking = search.shrink(&mut failure, Instant::now() + SHRINK_TIME * patience)?;
    let (seed, rounds) = (seed.to_string(), (failure.round + 1).to_string());
    let more = [SEED.text.name, &seed, ROUNDS.text.name, &rounds].map(AsRef::as_ref);
    let again = call.again("stress", problem, &more);
    report::stress::failed(problem, &failure, shrinking, search.submission.limits, &again);

    let kept = keep(call, problem, &failure, output.take(), save);
    let file = match &kept {
        Ok(Some(file)) => file.clone(),
        _ => call.judge.cache.keep_failure(&problem.name, &failure.example.input)?,
    };
    match model {
        Some(model) => {
            let file = ShortPath(&file).to_string();
            say(format!("  trace: {}", command_line(["trace", model.name, &file])));
        }
        None => say(format!("  the input is in {}", safe_path(&file))),
    }
    Ok(kept.map(|_| Outcome::Failure)?)
}

/// Writes the files that the user asked for, and returns one that holds the input.
fn keep(
    call: &Call,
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
    if let (Some(model), Some(_)) = (Model::named(&problem.name), call.arguments.get(REFERENCE)) {
        model.check(example).about("not saved")?;
    }
    let folder = problem.samples()?;
    golden::store(folder, &[(name, example)])?;
    say(format!("  saved as the golden case {}", safe_line(name)));
    Ok(Some(folder.join(format!("{name}.in"))))
}
