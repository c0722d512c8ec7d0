//! Keeps the tally of a pass, so that `copy` need not repeat the search of `stress`.
//!
//! A text has at most one kept pass. It counts only under the key of today's list, kit and limits,
//! and any failure of that text deletes it.

use super::input::Input;
use super::kit_inputs::harness_version;
use super::list::InputList;
use super::progress::{Context, InputKind};
use super::tally::{CloseCall, NoBounds, Tally};
use crate::base::Result;
use crate::bounds::Variable;
use crate::judge::{digest, Cache, Caveat, Program, SlowCalls, Submission, Verdict};
use std::time::Duration;

const CAVEATS: [Caveat; 5] = [
    Caveat::WroteStderr,
    Caveat::LineBreaks,
    Caveat::ChecksUnfinished,
    Caveat::LeftAFile,
    Caveat::WritesUncounted,
];
/// A build that failed is not among these, since it may succeed the next time.
const LASTING_REASONS: [NoBounds; 4] =
    [NoBounds::Unwanted, NoBounds::NoValidator, NoBounds::NotTestlib, NoBounds::NothingLegal];
const CLOSE_VERDICTS: [Verdict; 3] = [Verdict::Accepted, Verdict::TimeLimit, Verdict::MemoryLimit];

pub struct KeptPass<'a> {
    cache: &'a Cache,
    name: u64,
    key: u64,
}

impl<'a> KeptPass<'a> {
    /// There is none where something could change the verdict without changing the key.
    pub(super) fn of(
        context: Context<'a>,
        submission: &Submission,
        kit_version: Option<u64>,
        list: &InputList,
    ) -> Result<Option<Self>> {
        let (Some(name), Some(kit)) = (name_for(&submission.program), kit_version) else {
            return Ok(None);
        };
        let version = |input: &Input| digest((&input.text, &input.answer, input.mode));
        let cases: Vec<u64> = (list.cases.iter())
            .map(|case| Ok(version(&Input::of_case(case)?)))
            .collect::<Result<_>>()?;
        let others = Vec::from_iter(list.given.iter().chain(list.remembered).map(version));
        let rules = (submission.limits, submission.is_time_exact, submission.checks_all);
        let key = digest((
            (submission.program.version(), rules, &context.target.problem.name),
            (kit, cases, others, list.options, harness_version()),
        ));
        Ok(Some(KeptPass { cache: &context.judge.cache, name, key }))
    }

    pub fn load(&self) -> Option<Tally> {
        let saved = self.cache.load(self.name)?;
        parse(saved.strip_prefix(&format!("{}\n", self.key))?)
    }

    pub fn save(&self, tally: &Tally) {
        if tally.no_bounds.is_none_or(|reason| LASTING_REASONS.contains(&reason)) {
            self.cache.save(self.name, &format!("{}\n{}", self.key, to_text(tally)));
        }
    }

    /// Deletes the pass of this program's text, whatever it was judged on.
    pub fn void(cache: &Cache, program: &Program) {
        if let Some(name) = name_for(program) {
            cache.discard(name);
        }
    }
}

fn name_for(program: &Program) -> Option<u64> {
    program.source.as_ref().map(|source| digest(("pass", &source.text)))
}

/// One fact a line. The input of a close call comes last, after a blank line.
fn to_text(tally: &Tally) -> String {
    let mut lines = vec![
        format!("answers {} {} {}", tally.compared, tally.unanswered, tally.set_aside),
        format!("worst {} {}", tally.worst_time.as_nanos(), tally.worst_memory),
        format!("flags {} {}", u8::from(tally.has_an_answer), u8::from(tally.is_cut_short)),
    ];
    lines.extend(tally.passed.iter().map(|(kind, count)| format!("passed {kind:?} {count}")));
    lines.extend(tally.caveats.iter().map(|caveat| format!("caveat {caveat:?}")));
    lines.extend(tally.no_bounds.map(|reason| format!("no-bounds {reason:?}")));
    lines.extend(tally.sizes.iter().map(|size| format!("size {size}")));
    lines.extend(tally.compared_sizes.iter().map(|size| format!("compared-size {size}")));
    let mut close_input = "";
    if let Some(CloseCall { verdict, time, position, input, output_bytes, calls }) =
        &tally.close_call
    {
        let (time, SlowCalls { writes, inputs }) = (time.as_nanos(), calls);
        lines.push(format!("close {verdict:?} {time} {position} {output_bytes} {writes} {inputs}"));
        close_input = input;
    }
    format!("{}\n\n{close_input}", lines.join("\n"))
}

fn parse(text: &str) -> Option<Tally> {
    let (facts, close_input) = text.split_once("\n\n")?;
    let mut tally = Tally::default();
    for line in facts.lines() {
        let (fact, rest) = line.split_once(' ')?;
        let name = rest.split(' ').next()?;
        let numbers = Vec::<usize>::from_iter(rest.split(' ').flat_map(str::parse));
        match (fact, &numbers[..]) {
            ("answers", &[compared, unanswered, set_aside]) => {
                tally = Tally { compared, unanswered, set_aside, ..tally };
            }
            ("worst", &[time, memory]) => {
                tally.worst_time = Duration::from_nanos(time as u64);
                tally.worst_memory = memory as u64;
            }
            ("flags", &[has_an_answer, is_cut_short]) => {
                tally.has_an_answer = has_an_answer == 1;
                tally.is_cut_short = is_cut_short == 1;
            }
            ("passed", &[count]) => {
                tally.passed.insert(named(&InputKind::ALL, name)?, count);
            }
            ("caveat", _) => {
                tally.caveats.insert(named(&CAVEATS, name)?);
            }
            ("no-bounds", _) => tally.no_bounds = Some(named(&LASTING_REASONS, name)?),
            ("size", _) => tally.sizes.push(Variable::parse(rest)?),
            ("compared-size", _) => tally.compared_sizes.push(Variable::parse(rest)?),
            ("close", &[time, position, output_bytes, writes, inputs]) => {
                tally.close_call = Some(CloseCall {
                    verdict: named(&CLOSE_VERDICTS, name)?,
                    time: Duration::from_nanos(time as u64),
                    position,
                    input: close_input.into(),
                    output_bytes,
                    calls: SlowCalls { writes: writes as u64, inputs: inputs as u64 },
                });
            }
            _ => return None,
        }
    }
    Some(tally)
}

fn named<T: Copy + std::fmt::Debug>(values: &[T], name: &str) -> Option<T> {
    values.iter().copied().find(|value| format!("{value:?}") == name)
}

#[test]
fn a_tally_reads_back_whole() {
    let size = |line: &str| vec![Variable::parse(line).unwrap()];
    let tally = Tally {
        passed: InputKind::ALL.into_iter().zip(1..).collect(),
        compared: 9,
        unanswered: 8,
        set_aside: 7,
        has_an_answer: true,
        worst_time: Duration::from_micros(1234),
        worst_memory: 56,
        close_call: Some(CloseCall {
            verdict: Verdict::TimeLimit,
            time: Duration::from_secs(2),
            position: 3,
            input: "1\n\n2\n".into(),
            output_bytes: 4,
            calls: SlowCalls { writes: 5, inputs: 6 },
        }),
        caveats: CAVEATS.into(),
        sizes: size("variable 4:N:number number - 1 -5 99 7 8 1 row count"),
        compared_sizes: size("variable 5:s:length length 4:N:number 2 1 9 3 4 0 s"),
        no_bounds: Some(NoBounds::NotTestlib),
        is_cut_short: true,
    };
    assert_eq!(parse(&to_text(&tally)), Some(tally));
    assert_eq!(parse(&to_text(&Tally::default())), Some(Tally::default()));
}
