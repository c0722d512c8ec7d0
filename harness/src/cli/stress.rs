use super::call::{for_each, read_given};
use super::flags::*;
use super::{Call, Command, Outcome, Result, Stop};
use crate::base::files::create_all;
use crate::base::{bail, About, Error, ShortPath};
use crate::judge::Example;
use crate::os;
use crate::problem::{golden, Problem};
use crate::report::text::{safe_line, safe_path};
use crate::report::{self, command_line, say};
use crate::work::schedule::Budget;
use crate::work::stress::{Counterexample, Failure, Finding, Search, Shrinking};
use crate::work::supply::Supply;
use crate::work::Target;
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
    flags: &[PROGRAM, &[&CHECKED, &SEED, &ROUNDS, &OUTPUT, &SAVE, &JOBS], SUPPLY, RULES],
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

    let mut targets = call.targets()?;
    if arguments.operands.is_empty() && call.flag_for_one_problem().is_none() {
        targets.iter().flatten().filter(|own| !own.has_inputs()).for_each(report::stress::skipped);
        targets.retain(|target| target.as_ref().map_or(true, Target::has_inputs));
    }
    if targets.is_empty() {
        bail!("no problem here has a model or a kit; name one to see what it needs");
    }
    let search_time = SEARCH_TIME / targets.len() as u32;
    for_each(targets, |target| stress(call, target, search_time, &mut output))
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
    target: &Target,
    time: Duration,
    output: &mut Option<&Path>,
) -> Result<Outcome, Stop> {
    let (arguments, problem, worker) = (&call.arguments, &target.problem, call.worker(target));
    let save = arguments.get(SAVE);
    let save = save.as_deref().map(golden::check_name).transpose()?;
    let given = arguments.get(INPUT).map(|file| read_given(Some(file))).transpose()?;
    if given.is_none() && !target.has_inputs() {
        return Err(needs_a_kit(target).into());
    } else if save.is_some() && !target.has_answers() {
        bail!("--save needs a reference, which gives the golden answer");
    }
    save.map(|_| problem.samples()).transpose().about("--save")?;

    let seed = arguments.get(SEED).map_or(DEFAULT_SEED, |seed| seed as u64);
    let build = if target.has_answers() { Call::submission } else { Call::unanswered };
    let (supply, submission) = std::thread::scope(|scope| {
        let submission = scope.spawn(|| build(call, target));
        (worker.supply(given, seed), submission.join().expect("a build panicked"))
    });
    let (supply, submission) = (&supply?, submission?);
    supply.passed_over.iter().for_each(report::passed_over);
    for generator in &supply.generators {
        supply.probe(generator)?.inspect(|sign| report::stress::seed_ignored(generator, sign));
    }

    let budget = arguments.get(ROUNDS).map_or(Budget::Time(time), Budget::Rounds);
    let search = Search::new(worker, &submission, supply, budget);
    let again = |seed: u64, rounds: usize| {
        let words = [SEED.text.name, &seed.to_string(), ROUNDS.text.name, &rounds.to_string()];
        call.again("stress", target, &words.map(AsRef::as_ref))
    };
    let found = match search.run()? {
        Finding::Failed(found) => found,
        Finding::Passed(pass) => {
            let further = again(seed.wrapping_add(pass.inputs as u64), 10 * pass.inputs);
            report::stress::passed(&search, &pass, supply.is_endless().then_some(further));
            return Ok(Outcome::Success);
        }
    };
    report::stress::failed(&search, &found, &again(seed, found.round + 1));

    let kept = keep(problem, supply, &found, output.take(), save);
    let file = match &kept {
        Ok(Some(file)) => file.clone(),
        _ => call.judge.cache.keep_failure(&problem.name, &found.failure.input.text)?,
    };
    let trace = |name| command_line(["trace", name, &ShortPath(&file).to_string()]);
    say(match target.model {
        Some(model) => format!("  trace: {}", trace(model.name)),
        None => format!("  the input is in {}", safe_path(&file)),
    });
    if found.failure.judgement.verdict.may_have_a_line() {
        call.diagnose(target, &submission, &found.failure.input.text, "");
    }
    Ok(kept.map(|_| Outcome::Failure)?)
}

fn needs_a_kit(Target { problem, kit, .. }: &Target) -> Error {
    let folder = kit.folder.as_ref().or(problem.own_kit.as_ref());
    let folder = folder
        .map_or("a folder, and give it as --kit DIR".into(), |own| ShortPath(own).to_string());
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
    let Failure { input, answer, .. } = &found.failure;
    if let Some(path) = output {
        create_all(&[(path, &input.text)])?;
        say(format!("  wrote {}", safe_path(path)));
    }
    let Some(name) = save else { return Ok(output.map(PathBuf::from)) };
    if let Shrinking::Unsteady(_) = found.shrinking {
        say("  not saved: a golden case must fail every time");
        return Ok(output.map(PathBuf::from));
    }
    let Some(answer) = answer.clone() else { bail!("not saved: nothing gave this input's answer") };
    let example = &Example { input: input.text.clone(), answer };
    if let (Some(model), Some(_)) = (supply.model, &supply.reference) {
        model.check(example).about("not saved")?;
    }
    let folder = problem.samples()?;
    golden::store(folder, &[(name, example)])?;
    say(format!("  saved as the golden case {}", safe_line(name)));
    Ok(Some(folder.join(format!("{name}.in"))))
}
