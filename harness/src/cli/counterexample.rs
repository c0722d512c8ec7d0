//! What follows a failure in a search: it is made small, remembered, reported and saved.

use super::flags::*;
use super::{Call, Result};
use crate::advice::{self, Advice, Failure};
use crate::base::files::create_all;
use crate::base::{bail, About, ShortPath};
use crate::judge::{digest, Example, Inspection, RunMode};
use crate::os::Ending;
use crate::problem::{golden, FlagParts};
use crate::report::text::{safe_line, safe_path};
use crate::report::{self, say, warn};
use crate::search::{
    maker_of, reduce, Attempt, Counterexample, InputList, Origin, ProcessExecutor, Record,
    RememberedFailures, Shrinking, Tally,
};
use crate::steps::steps_of;
use crate::target::Target;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// The steps of a longer input are too many to tell anything.
const MAX_TOLD_BYTES: usize = 2000;

#[derive(Clone, Copy)]
pub struct EndedSearch<'a> {
    pub executor: &'a ProcessExecutor<'a>,
    pub list: &'a InputList<'a>,
    pub tally: &'a Tally,
}

/// Where a failing input can be found again.
struct Whereabouts {
    file: Option<PathBuf>,
    /// The words that give that input to a command.
    words: Vec<OsString>,
}

/// Returns the next command: one that traces the counterexample, or else one that runs it.
pub fn shrink_and_report(
    call: &Call,
    search: EndedSearch,
    failure: Attempt,
    position: usize,
    output: Option<&Path>,
) -> Result<String> {
    let context = search.executor.oracle.context;
    let target = context.target;
    let submission = search.executor.submission;
    // At the bounds, a stray index may as well end in a hang.
    let is_worth_a_checked_run =
        failure.judgement.verdict.is_worth_a_checked_run() || failure.input.plan_run().is_some();
    std::thread::scope(|scope| {
        if is_worth_a_checked_run {
            scope.spawn(|| submission.checked(&call.judge).is_ok());
        }
        let found = &reduce(search.list, failure, submission.program.version())?;
        let Attempt { input, judgement, .. } = &found.failure;
        // The first input shows how large the problem gets, which a shrunk one no longer does.
        let failure = Failure { plan_run: found.first.plan_run(), ..found.failure.as_failure() };
        let advice = advice::on_a_failure(context.judge, context.target, submission, failure);
        let Whereabouts { file, words } = remember(call, search, found);
        let is_explained = advice::explains_it_all(&advice);
        let mut steps = None;
        if target.roles.steps.exists() && !is_explained && input.text.len() <= MAX_TOLD_BYTES {
            steps = steps_of(&call.judge, target, &input.text, None).ok();
        }
        report::failure::failed(target, found, steps.as_ref(), position, &advice);
        if is_unconfirmed(search, &found.failure) {
            report::failure::unconfirmed_reference(target);
        }
        if is_worth_a_checked_run && !is_explained {
            call.diagnose(submission, &input.text, judgement, "");
        }
        if let Some(file) = save(call, target, found, output)?.or(file) {
            say(format!("  the input is in {}", safe_path(&file)));
        }
        report::kits(target);
        let words = Vec::from_iter(words.iter().map(OsString::as_os_str));
        let is_worth_a_trace =
            judgement.verdict.is_worth_a_checked_run() || advice.contains(&Advice::EndlessLoop);
        if is_worth_a_trace && !is_explained {
            if let Some(trace) = call.trace(target, &words) {
                report::offer_the_rules(target);
                return Ok(trace);
            }
        }
        Ok(call.again("run", target, &words))
    })
}

/// Whether the verdict rests on one reference that nothing agrees with: no case, no other
/// reference, and not even the program on another input.
fn is_unconfirmed(search: EndedSearch, failure: &Attempt) -> bool {
    let oracle = search.executor.oracle_for(&failure.input);
    failure.judgement.verdict.is_about_the_output()
        && failure.reference_usage().is_some()
        && search.tally.compared == 0
        && oracle.context.target.cases.is_empty()
        && oracle.roles.built_in_answer(&failure.input.text).is_none()
        && matches!(oracle.second_reference(), Ok(None))
}

fn remember(call: &Call, search: EndedSearch, found: &Counterexample) -> Whereabouts {
    let target = search.executor.oracle.context.target;
    let input = &found.failure.input;
    let by_name = |name| vec![CASE.text.name.into(), name];
    let by_file = |file: &Path| vec![ShortPath(file).to_string().into()];
    if let Origin::Case(case) = &input.origin {
        let is_ambiguous = target.cases.iter().filter(|other| other.name == case.name).count() > 1;
        let words = if is_ambiguous { by_file(case.path()) } else { by_name(case.name.clone()) };
        return Whereabouts { file: None, words };
    }
    let record = record_of(search, found);
    match RememberedFailures::of(&call.judge.cache, target).remember(input, &record) {
        Ok((file, true)) => Whereabouts { file: Some(file), words: by_name(record.case_name()) },
        Ok((file, false)) => Whereabouts { words: by_file(&file), file: Some(file) },
        Err(cause) => {
            warn(format!("this failure is not remembered: {cause}"));
            Whereabouts { file: None, words: by_file("FILE".as_ref()) }
        }
    }
}

fn record_of(search: EndedSearch, found: &Counterexample) -> Record {
    let Attempt { input, judgement, .. } = &found.failure;
    let only_checks_fail = matches!(judgement.inspection, Inspection::Fired(_))
        && judgement.run.ending == Ending::Exited(0);
    let mut mode = RunMode { is_checked: input.mode.is_checked || only_checks_fail, ..input.mode };
    let mut shrunk_for = None;
    match found.shrinking {
        Shrinking::Unsteady(reruns) => mode.reruns = mode.reruns.max(reruns.total),
        Shrinking::Finished | Shrinking::OutOfRuns => {
            shrunk_for = Some(search.executor.submission.program.version());
        }
        _ => {}
    }
    // A remembered input that fails again keeps the parts that it was found with.
    let parts = if input.parts == FlagParts::default() {
        &search.executor.oracle.context.target.flag_parts
    } else {
        &input.parts
    };
    let case = match &found.first.origin {
        Origin::Case(case) => Some(case.name.to_string_lossy().into()),
        _ => found.first.record().and_then(|record| record.case.clone()),
    };
    let maker = maker_of(search.executor.oracle, input);
    Record {
        input: digest(&input.text),
        mode,
        maker,
        parts: parts.clone(),
        is_from_the_bounds: found.first.is_from_the_bounds(),
        was_too_hard: found.failure.was_too_hard_for_the_reference(),
        case,
        shrunk_for,
    }
}

/// Writes the files that the user asked for, and returns one that holds the input.
fn save(
    call: &Call,
    target: &Target,
    found: &Counterexample,
    output: Option<&Path>,
) -> Result<Option<PathBuf>> {
    let input = &found.failure.input;
    if let Some(path) = output {
        create_all(&[(path, &input.text)])?;
        say(format!("  wrote {}", safe_path(path)));
    }
    let Some(name) = call.options.save.clone() else { return Ok(output.map(PathBuf::from)) };
    if let Shrinking::Unsteady(_) = found.shrinking {
        say("  not saved: a golden case must fail every time");
        return Ok(output.map(PathBuf::from));
    }
    let Some(answer) = input.answer.clone() else {
        bail!("not saved: nothing gave this input's answer")
    };
    let example = &Example { input: input.text.clone(), answer };
    target.roles.confirm(example).about("not saved")?;
    let name = golden::case_name(&name)?;
    let folder = target.problem.case_folder()?;
    golden::store(folder, &[(name, example)])?;
    say(format!("  saved as the golden case {}", safe_line(name)));
    Ok(Some(folder.join(format!("{name}.in"))))
}
