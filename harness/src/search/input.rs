//! An input that the search may try, and where it came from.

use super::record::Record;
use crate::base::files::read_text;
use crate::base::{Result, ShortPath};
use crate::bounds::PlanRun;
use crate::judge::RunMode;
use crate::problem::golden::Case;
use crate::problem::FlagParts;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Input {
    pub text: String,
    /// Unless the input comes with its answer, the trial asks the reference for one.
    pub answer: Option<String>,
    /// The user or a part of the kit says today that the input is legal.
    pub is_vouched: bool,
    /// The harness made it, so it may be harder than any that the judge has.
    pub is_made_up: bool,
    pub mode: RunMode,
    /// The parts that flags gave when a remembered input first failed.
    pub parts: FlagParts,
    /// What messages call it.
    pub name: String,
    /// Where it came from. The trial never looks at this.
    pub origin: Origin,
}

#[derive(Clone)]
pub enum Origin {
    /// The user gave it on the command line.
    Given,
    Case(Case),
    Remembered {
        record: Box<Record>,
        file: PathBuf,
        /// How it was made, if it is at the bounds and the cache still has that.
        plan_run: Option<Box<PlanRun>>,
    },
    /// A fixed input of the kit, or the output of a singlegen.
    KitFile(PathBuf),
    Generated {
        turn: usize,
        /// Its place among the kit's generators.
        generator: usize,
        seed: u64,
        is_at_the_bounds: bool,
    },
    /// Made from the validator, at the statement's bounds.
    Planned(Box<PlanRun>),
    Shrunk,
}

impl Input {
    pub fn vouched(text: impl Into<String>, name: impl Into<String>, origin: Origin) -> Self {
        Input { is_vouched: true, is_made_up: false, ..Input::unvouched(text, name, origin) }
    }

    pub fn unvouched(text: impl Into<String>, name: impl Into<String>, origin: Origin) -> Self {
        Input {
            text: text.into(),
            answer: None,
            is_vouched: false,
            is_made_up: true,
            mode: RunMode::default(),
            parts: FlagParts::default(),
            name: name.into(),
            origin,
        }
    }

    pub fn read(path: &Path, origin: Origin) -> Result<Self> {
        Ok(Input::vouched(read_text(path)?, ShortPath(path).to_string(), origin))
    }

    pub fn of_case(case: &Case) -> Result<Self> {
        let example = case.read()?;
        let name = case.label();
        Ok(Input {
            answer: Some(example.answer),
            mode: RunMode::GOLDEN,
            ..Input::vouched(example.input, name, Origin::Case(case.clone()))
        })
    }

    /// The shipped generator drew it with its sizes at their bounds.
    pub fn is_drawn_at_the_bounds(&self) -> bool {
        matches!(self.origin, Origin::Generated { is_at_the_bounds: true, .. })
    }

    /// Whether it is, or was shrunk from, a case that the judge's own data lacks.
    pub fn is_beyond_the_judge(&self, cases: &[Case]) -> bool {
        let name = match &self.origin {
            Origin::Case(case) => return case.is_beyond_the_judge,
            Origin::Remembered { record, .. } => record.case.as_deref().unwrap_or_default(),
            _ => return false,
        };
        cases.iter().any(|case| case.is_beyond_the_judge && case.name == name)
    }

    /// The order in which failures are worth showing. A basic mistake fails on many cases, and the
    /// smallest of those is named for the most basic rule.
    pub fn size(&self) -> impl Ord {
        let digits = self.text.chars().filter_map(|digit| digit.to_digit(10)).map(u64::from);
        (self.is_beyond_the_judge(&[]), words(&self.text), digits.sum::<u64>())
    }

    pub fn plan_run(&self) -> Option<&PlanRun> {
        match &self.origin {
            Origin::Planned(plan_run) => Some(plan_run),
            Origin::Remembered { plan_run, .. } => plan_run.as_deref(),
            _ => None,
        }
    }

    /// What is on record about a remembered input.
    pub fn record(&self) -> Option<&Record> {
        let Origin::Remembered { record, .. } = &self.origin else { return None };
        Some(record)
    }

    /// Whether it was made from the validator, or shrunk from an input that was.
    pub fn is_from_the_bounds(&self) -> bool {
        self.plan_run().is_some() || self.record().is_some_and(|record| record.is_from_the_bounds)
    }

    pub fn is_remembered(&self) -> bool {
        matches!(self.origin, Origin::Remembered { .. })
    }

    /// The file that holds a case or a remembered input.
    pub fn file(&self) -> Option<&Path> {
        match &self.origin {
            Origin::Case(case) => Some(case.path()),
            Origin::Remembered { file, .. } => Some(file),
            _ => None,
        }
    }

    /// What `--case` calls a case or a remembered input.
    pub fn case_name(&self) -> Option<OsString> {
        match &self.origin {
            Origin::Case(case) => Some(case.name.clone()),
            Origin::Remembered { record, .. } => Some(record.case_name()),
            _ => None,
        }
    }
}

pub fn words(text: &str) -> usize {
    text.split_ascii_whitespace().count()
}
