//! What the flags ask for. They are read here once, and nowhere else.

use super::flags::*;
use super::Arguments;
use crate::base::limits::Choices;
use crate::judge::{Language, PartKind};
use crate::search::SearchOptions;
use std::ffi::OsString;
use std::path::PathBuf;

pub struct Options {
    /// `--source`, or else the one program that the operands give.
    pub source: Option<PathBuf>,
    pub language: Option<&'static Language>,
    pub rustc: Option<PathBuf>,
    pub jobs: Option<usize>,

    pub limits: Choices,
    pub tolerance: Option<f64>,
    pub checks_all: bool,

    pub kit: Option<PathBuf>,
    pub parts: Vec<(PartKind, PathBuf)>,
    pub cases: Option<PathBuf>,
    pub case_names: Vec<OsString>,
    pub forgets: bool,

    pub search: SearchOptions,
    pub input: Option<PathBuf>,
    pub output: Option<PathBuf>,
    pub save: Option<OsString>,

    pub answer: Option<PathBuf>,
    pub name: Option<OsString>,
    pub to_stdout: bool,
    pub is_forced: bool,
    pub step: Option<usize>,
    pub shows_rules: bool,
    pub rivals: Vec<PathBuf>,
    pub runs: Option<usize>,

    /// The first flag that was given and that makes sense for just one problem.
    pub flag_for_one_problem: Option<OsString>,
}

impl Options {
    pub fn read(arguments: &Arguments) -> Self {
        let about_one: FlagGroup = &[&AGAINST, &CASES, &CHECKER, &INPUT];
        let usual = SearchOptions::default();
        Options {
            source: arguments.get(SOURCE),
            language: arguments.get(LANGUAGE),
            rustc: arguments.get(RUSTC),
            jobs: arguments.get(JOBS),
            limits: Choices {
                time: arguments.get(TIME_LIMIT),
                memory_mib: arguments.get(MEMORY_LIMIT),
            },
            tolerance: arguments.get(TOLERANCE),
            checks_all: arguments.has(CHECKED),
            kit: arguments.get(KIT),
            parts: PARTS
                .into_iter()
                .filter_map(|(kind, flag)| Some((kind, arguments.get(flag)?)))
                .collect(),
            cases: arguments.get(CASES),
            case_names: arguments.all(CASE),
            forgets: arguments.has(FORGET),
            search: SearchOptions {
                seed: arguments.get(SEED).map_or(usual.seed, |seed| seed as u64),
                rounds: arguments.get(ROUNDS),
                tries_bounds: !arguments.has(NO_BOUNDS),
                ..usual
            },
            input: arguments.get(INPUT),
            output: arguments.get(OUTPUT),
            save: arguments.get(SAVE),
            answer: arguments.get(ANSWER),
            name: arguments.get(NAME),
            to_stdout: arguments.has(STDOUT),
            is_forced: arguments.has(FORCE),
            step: arguments.get(STEP),
            shows_rules: arguments.has(SHOW_RULES),
            rivals: arguments.all(AGAINST),
            runs: arguments.get(RUNS),
            flag_for_one_problem: arguments
                .words_of(&[about_one, SUPPLY].concat())
                .into_iter()
                .next(),
        }
    }

    /// Names something that was given, and makes sense for just one problem.
    pub fn for_one_problem(&self) -> Option<String> {
        let flag = self.flag_for_one_problem.as_ref().map(|flag| flag.to_string_lossy().into());
        self.source.as_ref().map(|_| "a source".into()).or(flag)
    }
}
