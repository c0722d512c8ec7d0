//! The usual one-line cures for a program that is near the time limit or over it.

use crate::judge::{Judge, SlowCalls, Source, C, CPP17, JAVA, NODE, PYTHON, RUST};
use crate::steps::{is_a_best_play, phases, steps_of};
use crate::target::Target;
use std::time::Duration;

/// Reading or writing less than this takes no time worth saving.
const LONG_BYTES: usize = 100_000;
/// No honest simulation is slow on an input and steps that are both this short.
const SHORT_INPUT_BYTES: usize = 1000;
const SHORT_STEPS_BYTES: usize = 20_000;

#[derive(Clone, Copy)]
pub struct SlowRun {
    pub input_bytes: usize,
    pub output_bytes: usize,
    pub calls: SlowCalls,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cure {
    NewlineForEndl,
    UntieCin,
    NoFlush,
    BufWriter,
    Readline,
    NoSyncWithStdio,
    BufferedReader,
    JoinedOutput,
    PyPy,
}

/// Whether the right run on this input is only a few steps. A best play does not show how long the
/// search for it is.
pub fn has_little_to_do(judge: &Judge, target: &Target, input: &str) -> bool {
    if !target.roles.steps.exists() || input.len() > SHORT_INPUT_BYTES {
        return false;
    }
    let Ok(steps) = steps_of(judge, target, input, None) else { return false };
    steps.text.len() <= SHORT_STEPS_BYTES && !is_a_best_play(&phases(&steps.text))
}

pub fn cures(source: &Source, run: SlowRun, limit: Duration) -> Vec<Cure> {
    let text = &*source.text;
    let code = String::from_iter(text.lines().flat_map(|line| line.split("//").next()));
    let has = |word: &str| code.contains(word);
    let is_in = |language_source: &str| source.language.source == language_source;
    let calls_matter = run.calls.matter_within(limit);
    let has_long_input = run.input_bytes >= LONG_BYTES;
    let has_long_output = run.output_bytes >= LONG_BYTES;

    let mut cures = Vec::new();
    let mut add_if = |applies: bool, cure| cures.extend(applies.then_some(cure));
    if is_in(CPP17.source) {
        let is_tied = has("cin") && !code.replace(' ', "").contains("cin.tie(");
        add_if(calls_matter && has("endl"), Cure::NewlineForEndl);
        add_if(calls_matter && is_tied, Cure::UntieCin);
        add_if(has_long_input && has("cin") && !has("sync_with_stdio"), Cure::NoSyncWithStdio);
    }
    let uses_input = is_in(PYTHON.source) && text.contains("input(") && !text.contains("readline");
    add_if(calls_matter && run.calls.inputs > run.calls.writes && !uses_input, Cure::Readline);
    add_if((calls_matter || has_long_input) && uses_input, Cure::Readline);
    add_if(calls_matter && is_in(RUST.source), Cure::BufWriter);
    let may_flush = [C.source, CPP17.source, PYTHON.source].into_iter().any(is_in);
    add_if(calls_matter && may_flush && text.contains("flush"), Cure::NoFlush);
    add_if(has_long_input && is_in(JAVA.source) && has("Scanner"), Cure::BufferedReader);
    let prints_directly = (is_in(JAVA.source) && has("System.out.print") && !has("StringBuilder"))
        || (is_in(NODE.source) && has("console.log") && !has(".join("));
    add_if(has_long_output && prints_directly, Cure::JoinedOutput);
    add_if(source.language.name == PYTHON.name, Cure::PyPy);
    cures
}

#[test]
fn each_slow_habit_gets_its_cure() {
    use Cure::*;
    let many_writes = SlowCalls { writes: 50_000, inputs: 0 };
    let many_inputs = SlowCalls { writes: 0, inputs: 50_000 };
    let few = SlowCalls::default();
    for (language, text, calls, bytes, expected) in [
        ("c++17", "cin.tie(0); cout << endl;", many_writes, 0, &[NewlineForEndl][..]),
        ("c++20", "// cin.tie(0);\ncin >> a; cout << a;", many_writes, 0, &[UntieCin]),
        ("c++17", "cin >> a; cout << endl;", few, LONG_BYTES, &[NoSyncWithStdio]),
        ("c++17", "cin >> a; cout << endl;", few, LONG_BYTES - 1, &[]),
        ("c", "fflush(stdout);", many_writes, 0, &[NoFlush]),
        ("rust", "", many_writes, 0, &[BufWriter]),
        ("python", "input(); sys.stdin.readline()", many_inputs, 0, &[Readline, PyPy]),
        ("python", "input()", few, 0, &[PyPy]),
        ("python", "input()", few, LONG_BYTES, &[Readline, PyPy]),
        ("pypy", "input()", many_writes, 0, &[Readline]),
        ("java", "Scanner; System.out.println", few, LONG_BYTES, &[BufferedReader, JoinedOutput]),
        ("java", "Scanner; System.out.println", few, 0, &[]),
        ("node", "console.log(a)", few, LONG_BYTES, &[JoinedOutput]),
    ] {
        let language = crate::judge::Language::named(language).unwrap();
        let source = Source {
            path: "a".into(),
            language,
            text: text.into(),
            adaptation: None,
            is_lossy: false,
        };
        let run = SlowRun { input_bytes: bytes, output_bytes: bytes, calls };
        assert_eq!(cures(&source, run, Duration::from_secs(1)), expected, "{text}");
    }
}
