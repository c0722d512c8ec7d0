//! A candidate for the search: an input, and where it came from.

use crate::base::files::read_text;
use crate::base::{Result, ShortPath};
use crate::bounds::Outline;
use crate::judge::{Manner, Question};
use crate::problem::golden::Case;
use std::path::Path;

#[derive(Clone)]
pub struct Input {
    pub text: String,
    /// Unless it comes with one, the trial asks for it.
    pub answer: Option<String>,
    /// What messages call it.
    pub name: String,
    pub origin: Origin,
    pub manner: Manner,
}

#[derive(Clone)]
pub enum Origin {
    /// The user's own, or one of the kit's files.
    Fixed,
    Case,
    Remembered {
        is_small: bool,
    },
    Generated {
        turn: usize,
    },
    /// Made from the validator. No part of the kit was written with it in mind.
    Planned(Box<Outline>),
    Shrunk,
}

impl Input {
    pub fn new(text: impl Into<String>, name: impl Into<String>, origin: Origin) -> Self {
        let (text, name) = (text.into(), name.into());
        Input { text, answer: None, name, origin, manner: Manner::default() }
    }

    pub fn read(path: &Path) -> Result<Self> {
        Ok(Input::new(read_text(path)?, ShortPath(path).to_string(), Origin::Fixed))
    }

    pub fn of_case(case: &Case) -> Result<Self> {
        let (example, name) = (case.read()?, ShortPath(case.path()).to_string());
        let answer = case.is_paired().then_some(example.answer);
        Ok(Input { answer, manner: case.manner(), ..Input::new(example.input, name, Origin::Case) })
    }

    pub fn question(&self) -> Question<'_> {
        Question { input: &self.text, answer: self.answer.as_deref(), manner: self.manner }
    }

    /// The harness made it, so no part of the kit is to blame if it is illegal or too hard.
    pub fn is_made_up(&self) -> bool {
        matches!(self.origin, Origin::Planned(_) | Origin::Shrunk)
    }

    pub fn outline(&self) -> Option<&Outline> {
        let Origin::Planned(outline) = &self.origin else { return None };
        Some(outline)
    }
}

pub fn words(text: &str) -> usize {
    text.split_ascii_whitespace().count()
}
