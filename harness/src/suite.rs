//! Judges one program on a problem's golden files, for `test`, `bench` and `copy`.

use crate::arguments::Flag;
use crate::commands::Outcome;
use crate::error::Result;
use crate::golden::Case;
use crate::judge::{Judgement, Limits, Program, Rules, Usage, Verdict};
use crate::report::{self, command_line};
use crate::setup::Setup;
use crate::terminal::{complain, count, indent, progress, safe_path, warn};
use crate::workspace::Problem;
use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::ops::ControlFlow::Continue;

const INPUT_LINES: usize = 12;
/// The failures with the shortest inputs are explained, some more are named, and the rest are only counted.
const EXPLAINED_FAILURES: usize = 3;
const NAMED_FAILURES: usize = 30;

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
    input_size: usize,
    verdict: Verdict,
    usage: Usage,
    wrote_stderr: bool,
    /// Empty for a pass.
    explanation: String,
}

impl Suite<'_> {
    pub fn rules(&self) -> Rules {
        self.setup.rules(self.problem, self.program)
    }

    /// Faulty golden files and warnings go to stderr at once.
    pub fn judge(&self) -> Result<Report> {
        let rules = self.rules();
        let results = self.setup.judge.in_parallel(self.cases.len(), |runner, index| {
            progress(&format!("case {} of {}", index + 1, self.cases.len()));
            let case = &self.cases[index];
            let example = match case.read() {
                Ok(example) => example,
                Err(fault) => return Ok(Continue(Err(fault))),
            };
            let judgement = runner.judge(self.program, rules, &example.input, &example.answer)?;
            Ok(Continue(Ok(Judged {
                case,
                input_size: example.input.len(),
                verdict: judgement.verdict,
                usage: judgement.run.usage,
                wrote_stderr: !judgement.run.stderr.is_empty(),
                explanation: match judgement.verdict {
                    Verdict::Accepted => String::new(),
                    _ => self.explain(case, &example.input, &judgement),
                },
            })))
        })?;

        let judged: Vec<Judged> =
            results.into_iter().filter_map(|result| result.inspect_err(complain).ok()).collect();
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
        Ok(Report { outcome, text: lines.join("\n") })
    }

    pub fn explain(&self, case: &Case, input: &str, judgement: &Judgement) -> String {
        let mut lines = Vec::new();
        if report::fits(input, INPUT_LINES) {
            lines.push(report::block("input", input, INPUT_LINES));
        }
        lines.push(report::cause(judgement, self.rules().limits));
        lines.push(format!("rerun: {}", self.rerun_command(case)));
        let heading = format!("{}  {}", judgement.verdict, safe_path(case.path()));
        format!("{heading}\n{}", indent(&lines.join("\n")))
    }

    fn rerun_command(&self, case: &Case) -> String {
        let arguments = &self.setup.arguments;
        let mut words: Vec<OsString> = vec!["test".into(), (&self.problem.operand).into()];
        if arguments.source.iter().chain(&arguments.against).any(|file| *file == self.problem.file)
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
        let mut verdicts: Vec<String> =
            counts.iter().map(|(verdict, count)| format!("{count} {verdict}")).collect();
        if judged.len() < self.cases.len() {
            verdicts.push(format!("{} not judged", self.cases.len() - judged.len()));
        }
        if verdicts.is_empty() {
            verdicts.push(Verdict::Accepted.to_string());
        }
        let cpu = judged.iter().map(|case| case.usage.cpu).max().unwrap_or_default();
        let memory = judged.iter().map(|case| case.usage.memory).max().unwrap_or_default();
        let (verdicts, usage) = (verdicts.join(", "), report::usage(cpu, memory, limits));
        let news = format!("{verdicts}  {passed}/{} passed  {usage}", self.cases.len());
        report::headline(self.problem, &news)
    }
}

fn failures(judged: &[Judged]) -> Vec<String> {
    let failed: Vec<&Judged> =
        judged.iter().filter(|case| case.verdict != Verdict::Accepted).collect();
    let mut by_size: Vec<usize> = (0..failed.len()).collect();
    by_size.sort_by_key(|&index| failed[index].input_size);

    let mut lines = BTreeMap::new();
    let mut explained_verdicts = BTreeSet::new();
    for index in by_size {
        let Judged { case, verdict, explanation, .. } = failed[index];
        if explained_verdicts.insert(verdict) || lines.len() < EXPLAINED_FAILURES {
            lines.insert(index, explanation.clone());
        } else if lines.len() < NAMED_FAILURES {
            lines.insert(index, format!("{verdict}  {}", safe_path(case.path())));
        }
    }
    let unnamed = failed.len() - lines.len();
    let rest = (unnamed > 0).then(|| format!("… and {}", count(unnamed, "more failure")));
    lines.into_values().chain(rest).collect()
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
