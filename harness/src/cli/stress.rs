use super::call::{for_each, read_given};
use super::flags::*;
use super::{Call, Command, Outcome, Result, Stop};
use crate::base::files::create_all;
use crate::base::{bail, About, Error, ShortPath};
use crate::models::Model;
use crate::os;
use crate::problem::{golden, Problem};
use crate::report::text::{safe_line, safe_path};
use crate::report::{self, command_line, say};
use crate::work::stress::{Budget, Counterexample, Finding, Search, Shrinking};
use crate::work::supply::Supply;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const COMMAND: Command = Command {
    name: "stress",
    usage: "[PROBLEM...] [FLAGS]",
    summary: "Find a small input on which a program is wrong",
    details: "Runs the program on inputs from the problem's model or kit for about 7 s, and shrinks
one that fails. A kit is a folder of programs whose names start with generator,
correct, validator and checker. Each is optional, and a flag replaces that part.",
    examples: "harness stress 20056 --source mine.cpp
harness stress 17144 --source Main.java --kit kits/17144
harness stress 1000 --generator gen.py --reference slow.py --save found",
    operands: 0..=usize::MAX,
    flags: &[
        &SOURCE,
        &LANGUAGE,
        &KIT,
        &CHECKER,
        &CHECKED,
        &TOLERANCE,
        &SEED,
        &ROUNDS,
        &OUTPUT,
        &SAVE,
        &GENERATOR,
        &REFERENCE,
        &VALIDATOR,
        &INPUT,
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

fn run(call: &Call) -> Result<Outcome, Stop> {
    let arguments = &call.arguments;
    let output = arguments.get(OUTPUT);
    let mut output = output.as_deref();
    output.map(check_output).transpose()?;

    let mut problems = call.problems()?;
    if arguments.operands.is_empty() && call.flag_for_one_problem().is_none() {
        problems.retain(|problem| match problem {
            Ok(problem)
                if Model::named(&problem.name).is_none()
                    && call.kit(problem).is_ok_and(|kit| !kit.has_inputs()) =>
            {
                report::stress::skipped(problem);
                false
            }
            _ => true,
        });
    }
    if problems.is_empty() {
        bail!("no problem here has a model or a kit; name one to see what it needs");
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
    time: Duration,
    output: &mut Option<&Path>,
) -> Result<Outcome, Stop> {
    let arguments = &call.arguments;
    let save = arguments.get(SAVE);
    let save = save.as_deref().map(golden::check_name).transpose()?;
    let (kit, model) = (call.kit(problem)?, Model::named(&problem.name));
    let given = arguments.get(INPUT).map(|file| read_given(Some(file))).transpose()?;
    let has_answers = model.is_some() || !kit.references.is_empty();
    if model.is_none() && given.is_none() && !kit.has_inputs() {
        return Err(needs_a_kit(problem, kit.folder).into());
    } else if save.is_some() && !has_answers {
        bail!("--save needs a reference, which gives the golden answer");
    }
    save.map(|_| problem.samples()).transpose().about("--save")?;

    let (is_first_given, seed) =
        (given.is_some(), arguments.get(SEED).map_or(DEFAULT_SEED, |seed| seed as u64));
    let (supply, submission) = std::thread::scope(|scope| {
        let submission = scope.spawn(|| {
            if has_answers {
                call.submission(problem)
            } else {
                call.unanswered(problem)
            }
        });
        (
            call.worker(problem).supply(&kit, given, seed),
            submission.join().expect("a build panicked"),
        )
    });
    let (supply, submission) = (&supply?, submission?);
    supply.passed_over.iter().for_each(report::passed_over);
    for generator in &supply.generators {
        supply
            .probe(generator)?
            .into_iter()
            .for_each(|symptom| report::stress::seed_ignored(generator, symptom));
    }

    let search =
        Search { worker: call.worker(problem), submission: &submission, supply, is_first_given };
    let again = |seed: u64, rounds: usize| {
        let (seed, rounds) = (seed.to_string(), rounds.to_string());
        call.again(
            "stress",
            problem,
            &[SEED.text.name, &seed, ROUNDS.text.name, &rounds].map(AsRef::as_ref),
        )
    };
    let found =
        match search.run(arguments.get(ROUNDS).map_or(Budget::Time(time), Budget::Rounds))? {
            Finding::Failed(found) => found,
            Finding::Passed(pass) => {
                let further = supply
                    .is_endless()
                    .then(|| again(seed.wrapping_add(pass.inputs as u64), 10 * pass.inputs));
                report::stress::passed(problem, &search, &pass, further);
                return Ok(Outcome::Success);
            }
        };
    report::stress::failed(problem, &search, &found, &again(seed, found.round + 1));

    let kept = keep(problem, supply, &found, output.take(), save);
    let file = match &kept {
        Ok(Some(file)) => file.clone(),
        _ => call.judge.cache.keep_failure(&problem.name, &found.failure.example.input)?,
    };
    say(match model {
        Some(model) => format!(
            "  trace: {}",
            command_line(["trace", model.name, &ShortPath(&file).to_string()])
        ),
        None => format!("  the input is in {}", safe_path(&file)),
    });
    if found.failure.judgement.verdict.may_have_a_line() {
        call.diagnose(problem, &submission, &found.failure.example.input, "");
    }
    Ok(kept.map(|_| Outcome::Failure)?)
}

fn needs_a_kit(problem: &Problem, folder: Option<PathBuf>) -> Error {
    let folder = folder.or(problem.own_kit.clone());
    let folder = folder
        .map_or("a folder, and give it as --kit DIR".into(), |own| ShortPath(&own).to_string());
    let public = match os::path_variable("BOJ_KITS") {
        Some(kits) if !kits.is_dir() => {
            format!("BOJ_KITS is {}, which is no folder.", kits.display())
        }
        _ => "Or set BOJ_KITS to a folder that has this problem's kit under its number.".into(),
    };
    Error(format!(
        "{} has no model, and no kit that gives inputs.
  Write these, in any language, in {folder}:
    generator.py   prints an input, given a seed as its argument
    correct.py     a right solution, however slow
    validator.py   exits with 0 if its input is legal, so that a failure can be shrunk
  --generator, --reference and --validator name them one by one.
  {public}",
        problem.name
    ))
}

/// Writes the files that the user asked for, and returns one that holds the input.
fn keep(
    problem: &Problem,
    supply: &Supply,
    found: &Counterexample,
    output: Option<&Path>,
    save: Option<&str>,
) -> Result<Option<PathBuf>> {
    let example = &found.failure.example;
    if let Some(path) = output {
        create_all(&[(path, &example.input)])?;
        say(format!("  wrote {}", safe_path(path)));
    }
    let Some(name) = save else { return Ok(output.map(PathBuf::from)) };
    if let Shrinking::Unsteady(_) = found.shrinking {
        say("  not saved: a golden case must fail every time");
        return Ok(output.map(PathBuf::from));
    }
    if let (Some(model), Some(_)) = (supply.model, &supply.reference) {
        model.check(example).about("not saved")?;
    }
    let folder = problem.samples()?;
    golden::store(folder, &[(name, example)])?;
    say(format!("  saved as the golden case {}", safe_line(name)));
    Ok(Some(folder.join(format!("{name}.in"))))
}
