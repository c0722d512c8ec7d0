use super::call::{for_each, read_given};
use super::cases::public_kits;
use super::flags::*;
use super::{Call, Command, Outcome, Result, Stop};
use crate::base::files::create_all;
use crate::base::{bail, About, Error, ShortPath};
use crate::judge::Example;
use crate::os;
use crate::problem::{golden, Problem};
use crate::report::text::{safe_line, safe_path};
use crate::report::{self, command_line, say, warn};
use crate::work::finding::{Bounds, Counterexample, Finding, FoundAt, Pass, Shrinking};
use crate::work::schedule::Budget;
use crate::work::stress::{Agenda, Search};
use crate::work::supply::Supply;
use crate::work::{Progress, Target};
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const COMMAND: Command = Command {
    name: "stress",
    usage: "[PROBLEM...] [SOURCE] [FLAGS]",
    summary: "Find a small input on which a program is wrong",
    details: "\
Runs the program on small inputs for about 7 s, and then on inputs at the
statement's bounds. One that fails is shrunk and remembered. Inputs come from
the problem's kit: a folder of programs whose names start with generator,
correct, validator and checker. Set BOJ_KITS to the public kits, or write your
own in ./kit. The shipped problems need none.",
    examples: "harness stress 1912 mine.py
harness stress BOJ_17144.java --save found --cases tests
harness stress 1000 --generator gen.py --reference slow.py",
    operands: 0..=usize::MAX,
    flags: &[
        PROGRAM,
        &[&CHECKED, &SEED, &ROUNDS, &OUTPUT, &SAVE, &CASES, &FORGET, &NO_BOUNDS, &JOBS],
        SUPPLY,
        RULES,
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

    let mut targets = call.targets()?;
    if arguments.operands.is_empty() && call.flag_for_one_problem().is_none() {
        targets.iter().flatten().filter(|own| !own.has_inputs()).for_each(report::stress::skipped);
        targets.retain(|target| target.as_ref().map_or(true, Target::has_inputs));
    }
    if targets.is_empty() {
        bail!("no problem here has a model or a kit; name one to see what it needs");
    }
    let search_time = SEARCH_TIME / targets.len() as u32;
    for_each(targets, |target| {
        let budget = arguments.get(ROUNDS).map_or(Budget::Time(search_time), Budget::Rounds);
        let pass = stress(call, target, budget, &mut output)?;
        Ok(if pass.is_some() { Outcome::Success } else { Outcome::Failure })
    })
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

/// Searches and reports. The first failure takes `output`.
pub fn stress(
    call: &Call,
    target: &Target,
    budget: Budget,
    output: &mut Option<&Path>,
) -> Result<Option<Pass>, Stop> {
    let (arguments, problem, worker) = (&call.arguments, &target.problem, call.worker(target));
    let save = arguments.get(SAVE);
    let save = save.as_deref().map(golden::check_name).transpose()?;
    let given = arguments.get(INPUT).map(|file| read_given(Some(file))).transpose()?;
    let tries_bounds = !arguments.has(NO_BOUNDS) && !matches!(budget, Budget::Brief(_));
    if given.is_none()
        && !target.has_inputs()
        && (!tries_bounds || target.kit.validators.is_empty())
    {
        return Err(needs_a_kit(target).into());
    } else if save.is_some() && !target.has_answers() {
        bail!("--save needs a reference, which gives the golden answer");
    }
    save.map(|_| problem.samples()).transpose().about("--save")?;

    let seed = arguments.get(SEED).map_or(DEFAULT_SEED, |seed| seed as u64);
    let has_answers = target.has_answers() || target.kit.has_answer_files();
    let build = if has_answers { Call::submission } else { Call::unanswered };
    let (supply, submission) = std::thread::scope(|scope| {
        let submission = scope.spawn(|| build(call, target));
        (worker.supply(given, seed), submission.join().expect("a build panicked"))
    });
    let (supply, submission) = (&supply?, submission?);
    supply.passed_over.iter().for_each(report::passed_over);
    for generator in &supply.generators {
        report::progress(Progress::Passed { inputs: 0 });
        supply.probe(generator)?.inspect(|sign| report::stress::seed_ignored(generator, sign));
    }

    let is_pinned = supply.is_first_given || (arguments.has(SEED) && arguments.has(ROUNDS));
    let agenda = Agenda { remembered: call.remembered(target), is_pinned, tries_bounds };
    let search = Search::new(worker, &submission, supply, budget);
    let again = |seed: u64, rounds: usize| {
        let words = [SEED.text.name, &seed.to_string(), ROUNDS.text.name, &rounds.to_string()];
        call.again("stress", target, &words.map(AsRef::as_ref))
    };
    let (found, interruptible) = match search.run(&agenda)? {
        Finding::Failed(found, interruptible) => (found, interruptible),
        Finding::Passed(pass) => {
            if let (0, &Bounds::NotTried(reason)) = (pass.inputs, &pass.bounds) {
                warn(format!(
                    "no input was made from the validator: {}",
                    report::bounds::not_tried(reason)
                ));
                return Err(needs_a_kit(target).into());
            }
            let further = again(seed.wrapping_add(pass.inputs as u64), 10 * pass.inputs);
            let has_more = supply.is_endless() || (pass.inputs > supply.fixed_rounds());
            report::stress::passed(&search, &pass, has_more.then_some(further));
            return Ok(Some(*pass));
        }
    };
    let (input, verdict) = (&found.failure.input, found.failure.judgement.verdict);
    let remembered = worker.remember(input);
    report::stress::failed(&search, &found);
    let reproduce = match found.found_at {
        FoundAt::Round(round) => again(seed, round + 1),
        FoundAt::Bounds { rounds } => again(seed, rounds),
        FoundAt::Remembered => call.again("stress", target, &[]),
    };
    say(format!("  reproduce: {reproduce}"));
    match &remembered {
        Ok(case) => say(format!("  run just this input: {}", call.rerun(target, case))),
        Err(cause) => warn(format!("this failure is not remembered: {cause}")),
    }
    let kept = keep(problem, supply, &found, output.take(), save);
    let file = kept.clone().ok().flatten().or(remembered.ok().map(|case| case.path().into()));
    if let Some(file) = file.or_else(|| worker.keep_input(&input.text).ok()) {
        let trace = |name| command_line(["trace", name, &ShortPath(&file).to_string()]);
        say(match target.model {
            Some(model) => format!("  trace: {}", trace(model.name)),
            None => format!("  the input is in {}", safe_path(&file)),
        });
    }
    drop(interruptible);
    // At the bounds, a stray index may as well end in a hang.
    let is_at_the_bounds = matches!(found.found_at, FoundAt::Bounds { .. });
    if (verdict.may_have_a_line() || is_at_the_bounds) && !os::was_interrupted() {
        call.diagnose(target, &submission, &input.text, verdict, "");
    }
    Ok(kept.map(|_| None)?)
}

fn needs_a_kit(Target { problem, kit, .. }: &Target) -> Error {
    let folder = kit.folder.as_deref().or(problem.own_kit.as_deref()).unwrap_or("./kit".as_ref());
    Error(format!(
        "{} has no model, and no kit that gives inputs.
  {}
  Or write these, in any language, in {}:
    generator.py   prints an input, given a seed as its argument
    correct.py     a right solution, however slow
    validator.py   exits with 0 if its input is legal, so that a failure can be shrunk
  --generator, --reference and --validator name them one by one.",
        problem.name,
        public_kits(),
        ShortPath(folder)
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
    let input = &found.failure.input;
    if let Some(path) = output {
        create_all(&[(path, &input.text)])?;
        say(format!("  wrote {}", safe_path(path)));
    }
    let Some(name) = save else { return Ok(output.map(PathBuf::from)) };
    if let Shrinking::Unsteady(_) = found.shrinking {
        say("  not saved: a golden case must fail every time");
        return Ok(output.map(PathBuf::from));
    }
    let Some(answer) = input.answer.clone() else {
        bail!("not saved: nothing gave this input's answer")
    };
    let example = &Example { input: input.text.clone(), answer };
    if let (Some(model), Some(_)) = (supply.model, &supply.reference) {
        model.check(example).about("not saved")?;
    }
    let folder = problem.samples()?;
    golden::store(folder, &[(name, example)])?;
    say(format!("  saved as the golden case {}", safe_line(name)));
    Ok(Some(folder.join(format!("{name}.in"))))
}
