//! The search in process, with a made-up kit and a made-up program. An input is a list of numbers,
//! and what the two do depends on its first number.

mod list;
mod reduce;
mod trial;

use super::feed::Halt;
use super::input::{Input, Origin};
use super::list::{InputList, InputMaker, SearchOptions};
use super::tally::{NoBounds, Tally};
use super::trial::{Attempt, Depth, Executor, Reply};
use crate::base::limits::{Limits, MIB};
use crate::base::{Error, Result};
use crate::bounds::{Plan, PlanRun, Survey, Transcript, Variable};
use crate::judge::{Judgement, Startup, Verdict, Verdict::*};
use crate::os::{Resource, Run, Usage};
use crate::shrink::Reduction;
use std::sync::Mutex;
use std::time::Duration;

/// The top of the one size that the made-up validator reads.
const BOUND: i64 = 100_000;

struct MadeUp {
    is_legal: fn(u32) -> bool,
    reference: fn(u32) -> Result<Reply>,
    program: fn(u32) -> Verdict,
    is_doubtful: fn(u32) -> bool,
    /// Whether the program's verdict rests on the judge's records.
    is_estimated: bool,
    is_near_the_limit: fn(u32) -> bool,
    /// What the generator prints in each turn.
    generator: Option<fn(usize) -> String>,
    survey: Result<Survey, NoBounds>,
    startup: Startup,
    /// What each run of the program takes.
    cpu: Duration,
    /// The inputs that the program and the reference got, and the turns that were generated.
    runs: Mutex<Vec<u32>>,
    asked: Mutex<Vec<u32>>,
    turns: Mutex<Vec<usize>>,
}

fn made_up(program: fn(u32) -> Verdict) -> MadeUp {
    MadeUp {
        is_legal: |_| true,
        reference: |n| answer(n, 1, 1),
        program,
        is_doubtful: |_| false,
        is_estimated: false,
        is_near_the_limit: |_| false,
        generator: Some(|turn| turn.to_string()),
        survey: Err(NoBounds::NoValidator),
        startup: Startup::Quick,
        cpu: Duration::ZERO,
        runs: Mutex::default(),
        asked: Mutex::default(),
        turns: Mutex::default(),
    }
}

/// Plans whose inputs are the bound, the bound less one, and so on.
fn large_plans(count: u64) -> Result<Survey, NoBounds> {
    let plan = |seed| Plan::default().with_seed(seed).with_cap(&"N".into(), BOUND);
    Ok(Survey { large: (0..count).map(plan).collect(), ..Survey::default() })
}

fn answer(text: impl ToString, milliseconds: u64, mib: u64) -> Result<Reply> {
    let cpu = Duration::from_millis(milliseconds);
    Ok(Reply::Answer(text.to_string(), Some(Usage { cpu, memory: mib * MIB, ..Usage::default() })))
}

fn too_slow() -> Result<Reply> {
    Ok(Reply::OverLimit(Resource::Time, fault()))
}

fn fault() -> Error {
    Error("fault".into())
}

fn first_number(input: &Input) -> Option<u32> {
    input.text.split_whitespace().next()?.parse().ok()
}

fn fails_if(condition: bool, verdict: Verdict) -> Verdict {
    if condition {
        verdict
    } else {
        Accepted
    }
}

/// How a search ended, in words.
fn ending(tally: &Tally, halt: Option<Halt>) -> String {
    match (halt, &tally.close_call) {
        (None, Some(close)) if close.verdict != Accepted => {
            format!("{:?} excused on {}", close.verdict, close.input)
        }
        (None, _) => format!("{} passed, {} compared", tally.total(), tally.compared),
        (Some(Halt::Failed { failure, .. }), _) => {
            format!("{:?} on {}", failure.judgement.verdict, failure.input.text)
        }
        (Some(Halt::Unusable(kit_fault)), _) => format!("unusable on {}", kit_fault.input.text),
        (Some(Halt::Fault(fault)), _) => fault.0,
        (Some(Halt::Interrupted), _) => "interrupted".into(),
    }
}

impl MadeUp {
    fn list(&self, rounds: Option<usize>, jobs: usize) -> InputList<'_> {
        InputList {
            executor: self,
            maker: self,
            options: SearchOptions { seed: 1, rounds, tries_bounds: true, checks_the_first: false },
            given: None,
            remembered: &[],
            cases: &[],
            program_startup: Startup::Quick,
            jobs,
            progress: |_| {},
        }
    }
}

impl Executor for MadeUp {
    fn lay_out_or_refuse(&self, input: &mut Input) -> Result<Option<String>> {
        Ok((!first_number(input).is_some_and(self.is_legal)).then(|| "illegal".into()))
    }

    fn answer(&self, input: &Input, _: Duration) -> Result<Reply> {
        let number = first_number(input).unwrap();
        self.asked.lock().unwrap().push(number);
        (self.reference)(number)
    }

    fn reference_limits(&self, _: &Input) -> Result<Limits> {
        Ok(Limits::new(1, 128))
    }

    fn run(&self, input: &Input, _: Option<Duration>) -> Result<Judgement> {
        let number = first_number(input).unwrap();
        self.runs.lock().unwrap().push(number);
        Ok(Judgement {
            verdict: (self.program)(number),
            run: Run::of(Usage { cpu: self.cpu, ..Usage::default() }),
            memory: 0,
            calls: Default::default(),
            is_estimated: self.is_estimated,
            time: Duration::from_micros(number.into()),
            difference: None,
            checker_says: None,
            inspection: Default::default(),
            is_provisional: false,
            is_near_the_limit: (self.is_near_the_limit)(number),
            is_compared: input.answer.is_some(),
            checker_fault: None,
            are_writes_uncounted: false,
        })
    }

    fn doubt(&self, failure: &Attempt, _: Depth) -> Result<Option<Error>> {
        Ok(first_number(&failure.input).is_some_and(self.is_doubtful).then(fault))
    }
}

impl InputMaker for MadeUp {
    fn file_count(&self) -> usize {
        0
    }

    fn file(&self, _: usize) -> Result<Option<Input>> {
        Err(fault())
    }

    fn singlegen_count(&self) -> usize {
        0
    }

    fn singlegen(&self, _: usize) -> Result<Option<Input>> {
        Err(fault())
    }

    fn probe_generators(&self) -> Result<bool> {
        Ok(self.generator.is_some())
    }

    fn generated(&self, turn: usize) -> Result<Input> {
        self.turns.lock().unwrap().push(turn);
        Ok(Input::vouched(
            self.generator.ok_or_else(fault)?(turn),
            "",
            Origin::Generated { turn, generator: 0, seed: 0, is_at_the_bounds: false },
        ))
    }

    fn survey(&self) -> Result<Result<&Survey, NoBounds>> {
        Ok(self.survey.as_ref().map_err(|reason| *reason))
    }

    fn planned(&self, plan: &Plan) -> Result<Option<Input>> {
        let size = (plan.caps["N"] - plan.seed as i64).max(0);
        let mut transcript = Transcript::default();
        transcript
            .variables
            .extend(Variable::parse(&format!("variable N number - 1 1 {BOUND} {size} {size} 0 N")));
        let plan_run = PlanRun { plan: plan.clone(), transcript };
        Ok(Some(Input::unvouched(size.to_string(), "", Origin::Planned(plan_run.into()))))
    }

    fn simplifications(&self, _: &str) -> Vec<Reduction<'static>> {
        Vec::new()
    }

    fn startup(&self) -> Startup {
        self.startup
    }

    fn silent_reference(&self) -> Error {
        Error("only blank answers".into())
    }
}
