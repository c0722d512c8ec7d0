//! Judges one program on a problem's golden files, for `test`, `bench` and `copy`.

use crate::arguments::Flag;
use crate::commands::Outcome;
use crate::error::Result;
use crate::golden::Case;
use crate::judge::{Judgement, Limits, Program, Usage, Verdict};
use crate::report::{self, command_line};
use crate::setup::Setup;
use crate::terminal::{complain, count, indent, progress, safe_path, warn};
use crate::workspace::Problem;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::ops::ControlFlow::Continue;

const INPUT_LINES: usize = 12;
/// The first failures are explained, some more are named, and the rest are only counted.
const EXPLAINED_FAILURES: usize = 3;
const NAMED_FAILURES: usize = 10;

pub struct Suite<'a> {
    pub setup: &'a Setup,
    pub problem: &'a Problem,
    pub program: &'a Program,
    pub cases: &'a [Case],
}

pub struct Report {
    pub outcome: Outcome,
    pub text: String,
}

struct Judged<'a> {
    case: &'a Case,
    verdict: Verdict,
    usage: Usage,
    wrote_stderr: bool,
    explanation: Option<String>,
}

impl Suite<'_> {
    /// Faulty golden files and warnings go to stderr at once.
    pub fn judge(&self) -> Result<Report> {
        let rules = self.setup.rules(self.problem, self.program);
        let results = self
            .setup
            .judge
            .in_parallel(self.cases.len(), |runner, index| {
                progress(&format!("case {} of {}", index + 1, self.cases.len()));
                let case = &self.cases[index];
                let example = match case.read() {
                    Ok(example) => example,
                    Err(fault) => return Ok(Continue(Err(fault))),
                };
                let judgement =
                    runner.judge(self.program, rules, &example.input, &example.answer)?;
                let has_failed = judgement.verdict != Verdict::Accepted;
                Ok(Continue(Ok(Judged {
                    case,
                    verdict: judgement.verdict,
                    usage: judgement.run.usage,
                    wrote_stderr: !judgement.run.stderr.is_empty(),
                    explanation: has_failed.then(|| self.explain(case, &example.input, &judgement)),
                })))
            })?;

        let judged: Vec<Judged> = results
            .into_iter()
            .filter_map(|result| result.inspect_err(complain).ok())
            .collect();
        warn_of_stderr(&judged);
        let mut lines = failures(&judged);
        let outcome = if judged.len() < self.cases.len() {
            Outcome::Fault
        } else if lines.is_empty() {
            Outcome::Success
        } else {
            Outcome::Failure
        };
        lines.push(self.summary(&judged, rules.limits));
        Ok(Report {
            outcome,
            text: lines.join("\n"),
        })
    }

    pub fn explain(&self, case: &Case, input: &str, judgement: &Judgement) -> String {
        let mut lines = Vec::new();
        if report::fits(input, INPUT_LINES) {
            lines.push(report::block("input", input, INPUT_LINES));
        }
        lines.push(report::cause(
            judgement,
            self.setup.rules(self.problem, self.program).limits,
        ));
        lines.push(format!("rerun: {}", self.rerun_command(case)));
        let heading = format!("{}  {}", judgement.verdict, safe_path(case.path()));
        format!("{heading}\n{}", indent(&lines.join("\n")))
    }

    fn rerun_command(&self, case: &Case) -> String {
        let arguments = &self.setup.arguments;
        let mut words: Vec<OsString> = vec!["test".into(), (&self.problem.operand).into()];
        if arguments
            .source
            .iter()
            .chain(&arguments.against)
            .any(|file| *file == self.problem.file)
        {
            words.extend([Flag::Source.name().into(), (&self.problem.file).into()]);
        }
        words.extend(arguments.repeat(&[
            Flag::Cases,
            Flag::TimeLimit,
            Flag::MemoryLimit,
            Flag::Rustc,
        ]));
        words.extend([Flag::Case.name().into(), case.name.clone()]);
        command_line(words)
    }

    fn summary(&self, judged: &[Judged], limits: Limits) -> String {
        let mut counts = BTreeMap::new();
        for case in judged {
            *counts.entry(case.verdict).or_insert(0) += 1;
        }
        let passed = counts.remove(&Verdict::Accepted).unwrap_or(0);
        let mut verdicts: Vec<String> = counts
            .iter()
            .map(|(verdict, count)| format!("{count} {verdict}"))
            .collect();
        if judged.len() < self.cases.len() {
            verdicts.push(format!("{} not judged", self.cases.len() - judged.len()));
        }
        if verdicts.is_empty() {
            verdicts.push(Verdict::Accepted.to_string());
        }
        let cpu = judged
            .iter()
            .map(|case| case.usage.cpu)
            .max()
            .unwrap_or_default();
        let memory = judged
            .iter()
            .map(|case| case.usage.memory)
            .max()
            .unwrap_or_default();
        let (verdicts, usage) = (verdicts.join(", "), report::usage(cpu, memory, limits));
        let news = format!("{verdicts}  {passed}/{} passed  {usage}", self.cases.len());
        report::headline(self.problem, &news)
    }
}

fn failures(judged: &[Judged]) -> Vec<String> {
    let mut lines = Vec::new();
    let mut seen = Vec::new();
    let mut unnamed = 0;
    for failure in judged {
        let Some(explanation) = &failure.explanation else {
            continue;
        };
        // Each verdict is explained at least once.
        if seen.len() < EXPLAINED_FAILURES || !seen.contains(&failure.verdict) {
            lines.push(explanation.clone());
        } else if seen.len() < EXPLAINED_FAILURES + NAMED_FAILURES {
            lines.push(format!(
                "{}  {}",
                failure.verdict,
                safe_path(failure.case.path())
            ));
        } else {
            unnamed += 1;
        }
        seen.push(failure.verdict);
    }
    if unnamed > 0 {
        lines.push(format!("… and {}", count(unnamed, "more failure")));
    }
    lines
}

fn warn_of_stderr(judged: &[Judged]) {
    let is_noisy = |case: &&Judged| case.wrote_stderr && case.verdict == Verdict::Accepted;
    let noisy: Vec<&Judged> = judged.iter().filter(is_noisy).collect();
    if let Some(first) = noisy.first() {
        warn(format!(
            "the program wrote to stderr in {}, first in {}; the judge may not allow that",
            count(noisy.len(), "passing case"),
            safe_path(first.case.path()),
        ));
    }
}
