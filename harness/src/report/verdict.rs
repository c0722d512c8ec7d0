//! Verdicts and their causes, kept short however large the output.

use super::terminal::Style;
use super::text::*;
use super::{command_line, difference};
use crate::base::limits::Limits;
use crate::base::text::last_words;
use crate::judge::{Caveat, CheckFailure, Inspection, Judgement, SlowCalls, Verdict, OVERTIME};
use crate::os::{Ending, Resource, Run};
use crate::search::Reruns;
use crate::target::Target;
use std::fmt::{self, Display};
use std::path::Path;
use std::time::Duration;

/// The judge says that times on its new server cannot be compared with these.
pub const OLD_SERVER: &str =
    "this estimate comes from the judge's server until April 2026, not its new one";

pub const OUR_OWN_LIMITS: &str =
    "these limits are our own, and Codetree's inputs are easier than our largest";
pub const BEYOND_THE_JUDGE: &str = "Codetree may accept this program, though it breaks the rule";

impl Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let label = match self {
            Verdict::Accepted => "AC",
            Verdict::PresentationError => "PE",
            Verdict::WrongAnswer => "WA",
            Verdict::Partial => "PARTIAL",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::OutputLimit => "OLE",
            Verdict::RuntimeError => "RE",
            Verdict::CompileError => "CE",
        };
        let style = if *self == Verdict::Accepted { Style::Good } else { Style::Bad };
        out.write_str(&style.paint(label))
    }
}

/// What a run without a failure comes to. Only `Accepted` is called AC.
#[derive(Debug, PartialEq)]
pub enum Standing {
    Accepted,
    NoAnswerChecked,
    FewAnswersChecked(usize),
    NearTheLimit,
    /// The program was over a limit on the input at this position, and the reference excuses it.
    OverTheLimit {
        verdict: Verdict,
        position: usize,
    },
}

impl Standing {
    pub fn of(compared: usize, passed: usize, is_near: bool) -> Self {
        match compared {
            0 => Standing::NoAnswerChecked,
            _ if compared < passed => Standing::FewAnswersChecked(compared),
            _ if is_near => Standing::NearTheLimit,
            _ => Standing::Accepted,
        }
    }

    pub fn painted(&self) -> String {
        let style = if *self == Standing::Accepted { Style::Good } else { Style::Changed };
        style.paint(self)
    }
}

impl Display for Standing {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Standing::Accepted => write!(out, "AC"),
            Standing::NoAnswerChecked => write!(out, "no answer was checked"),
            Standing::FewAnswersChecked(answers) => {
                write!(out, "only {} checked", count(answers, "answer"))
            }
            Standing::NearTheLimit => write!(out, "near the limit"),
            Standing::OverTheLimit { verdict, position } => {
                let strained = if verdict == Verdict::MemoryLimit { "large" } else { "slow" };
                write!(
                    out,
                    "over the limit on input {position}, where the reference is {strained} too"
                )
            }
        }
    }
}

/// What a pass owes to rules that may not be the judge's.
pub fn limit_notes(target: &Target, cpu: Duration) -> Vec<String> {
    let page = command_line(["add", &target.problem.operand, "PAGE"]);
    let notes = [
        target.roles.lacks_a_checker().then(|| "answers were not compared: several are right, and there is no checker".into()),
        target.limits().is_memory_waived.then(|| {
            format!("memory was not judged: the usual limit leaves no room for the runtime;\n`{page}` brings the real one")
        }),
        target.needs_unconfirmed_time(cpu).then(|| {
            format!("it needed its language's extra time, which some problems do not give;\n`{page}` finds out")
        }),
    ];
    notes.into_iter().flatten().collect()
}

/// One line about a problem: its name, what happened, and as much of its title as fits.
pub fn headline(target: &Target, summary: &str) -> String {
    let problem = &target.problem;
    if target.is_one_of_many {
        return headline_of_a_file(&problem.operand, summary, &problem.file);
    }
    let start = format!("{:7}  {summary}", safe_line(&problem.operand));
    let start = start.trim_start();
    let title = cut_to(&safe_line(&problem.title), LINE_COLUMNS.saturating_sub(width(start) + 2));
    format!("{start}  {title}").trim_end().into()
}

pub fn headline_of_a_file(problem: &str, summary: &str, file: &Path) -> String {
    format!("{:7}  {summary}  {}", safe_line(problem), safe_path(file)).trim_start().into()
}

pub fn compile_error(target: &Target, messages: &str) -> String {
    let subject = if target.is_one_of_many { "it".into() } else { safe_path(&target.problem.file) };
    let summary = format!("{}  {subject} does not compile", Verdict::CompileError);
    format!("{}\n{}", headline(target, &summary), safe_text(indent(messages)))
}

/// Why a run was not accepted.
pub fn cause(judgement: &Judgement, limits: Limits, is_stderr_shown: bool) -> String {
    let Judgement { verdict, run, difference, checker_says, inspection, .. } = judgement;
    let why = match (difference, checker_says, last_words(&run.stderr)) {
        _ if judgement.is_estimated => estimate(judgement, limits),
        (Some(difference), ..) => difference::describe(difference),
        (_, Some(message), _) => block("the checker says", message, usize::MAX),
        _ if run.ending == Ending::Exited(0) => "the judge's build passes, but only by luck".into(),
        (.., stderr)
            if *verdict == Verdict::RuntimeError && !stderr.is_empty() && !is_stderr_shown =>
        {
            format!("{}\n{}", ending(run, limits), block("stderr", &stderr, usize::MAX))
        }
        _ => ending(run, limits),
    };
    match inspection {
        Inspection::Fired(failed_check) => format!("{why}\n{failed_check}"),
        _ => why,
    }
}

/// The cause of a verdict that rests on the judge's records, and not on this computer's measures.
fn estimate(judgement: &Judgement, limits: Limits) -> String {
    if judgement.verdict == Verdict::MemoryLimit {
        let declared = mebibytes(judgement.memory);
        let limit = limits.memory_mib;
        return format!(
            "declares {declared} in all; the limit is {limit} MiB\nthe judge bills global arrays whether they are used or not\n{OLD_SERVER}"
        );
    }
    let here = milliseconds(judgement.run.usage.cpu);
    let there = milliseconds(judgement.time);
    let calls = slow_calls(judgement.calls);
    let limit = seconds(limits.time);
    format!("{calls},\nso its {here} here would be about {there} there; the limit is {limit}\n{OLD_SERVER}")
}

pub fn slow_calls(calls: SlowCalls) -> String {
    let kinds = [(calls.writes, "unbuffered writes"), (calls.inputs, "calls of input()")];
    // Python makes a few writes of its own.
    let made =
        kinds.into_iter().filter(|&(number, _)| number > (calls.writes + calls.inputs) / 100);
    let made =
        Vec::from_iter(made.map(|(number, kind)| format!("{} {kind}", grouped(number as i64))));
    format!("made {}, which are slow on the judge", made.join(" and "))
}

impl Display for CheckFailure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let place = Style::Heading.paint(format!("{}:{}", safe_path(&self.file), self.line));
        write!(out, "with checks on: {place}: {}", safe_line(excerpt(&self.cause, 1)))
    }
}

pub fn ending(run: &Run, limits: Limits) -> String {
    let time_limit = seconds(limits.time);
    match run.ending {
        Ending::Exited(_) | Ending::Crashed(_) => run.ending.to_string(),
        Ending::Exceeded(Resource::Time) if run.usage.cpu > limits.time * OVERTIME => {
            format!(
                "still running after {} of CPU time; the limit is {time_limit}",
                milliseconds(run.usage.cpu)
            )
        }
        Ending::Exceeded(Resource::Time) => {
            format!(
                "used at least {} of CPU time; the limit is {time_limit}",
                milliseconds(run.usage.cpu)
            )
        }
        Ending::Exceeded(Resource::Sleep) => {
            let wall = run.usage.wall.as_secs_f64();
            format!("asleep or blocked after {wall:.1} s; the limit is {time_limit}")
        }
        Ending::Exceeded(Resource::Memory) => {
            let peak = mebibytes(run.usage.memory);
            let limit = limits.memory_mib;
            format!("reached {peak}; the limit is {limit} MiB")
        }
        Ending::Exceeded(Resource::Output) => "printed far more than an answer".into(),
    }
}

/// Time and memory against their limits.
pub fn usage(cpu: Duration, memory: u64, limits: Limits) -> String {
    let cpu = milliseconds(cpu);
    let memory = mebibytes(memory);
    let room = if limits.is_memory_waived {
        String::new()
    } else {
        format!(" of {} MiB", limits.memory_mib)
    };
    format!("{cpu:>5} of {}  {memory}{room}", seconds(limits.time))
}

/// The place, if any, is a phrase such as " in 3 cases".
pub fn caveat(caveat: Caveat, place: &str) -> String {
    match caveat {
        Caveat::WroteStderr => {
            format!("the program wrote to stderr{place}; the judge may not allow that")
        }
        Caveat::ChecksUnfinished => format!("the checked build did not run to its end{place}"),
        Caveat::WritesUncounted => format!("this system counts no writes, so a flush on every line, as by endl, would go unseen{place}"),
        Caveat::LeftAFile => {
            format!("the program left a file behind{place}; the judge may call that RE")
        }
        Caveat::LineBreaks => {
            let what = "the output has a space for a newline, or the reverse";
            format!("{what}{place}; the judge is reported to accept that")
        }
    }
}

pub fn unsteady(Reruns { passed, total }: Reruns) -> Option<String> {
    let causes = "look for uninitialised memory, randomness, hash order or a time near the limit";
    let outcome = format!("the same input passed {passed} of {}", count(total, "rerun"));
    (passed > 0).then(|| format!("this failure does not repeat: {outcome};\n{causes}"))
}
