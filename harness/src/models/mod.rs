//! Plain, rule-by-rule models of the shipped problems. They share no logic with the solutions.

mod fireballs;
mod gears;
mod ice;
mod reader;
mod trace;

use crate::base::limits::Limits;
use crate::base::{bail, Result, Rng};
use crate::judge::{compare, Example};
use crate::shrink::{reduction, Reduction};
use reader::Reader;
use std::fmt::Display;
use trace::{board, Trace};

pub static MODELS: [Model; 4] = [gears::MODEL, fireballs::MODEL, ice::FIRESTORM, ice::GLACIER];

pub struct Model {
    pub name: &'static str,
    pub title: &'static str,
    /// What `trace --rules` prints.
    pub rules: &'static str,
    /// Used where no solution's header gives them.
    pub limits: Limits,
    /// Whether an answer and an output differ only over a lone icy cell, which no judge tests.
    pub is_lone_cell: fn(&[u8], &[u8]) -> bool,
    read: fn(&mut Reader) -> Result<Box<dyn Scenario>>,
    generate: fn(&mut Rng, Scale) -> Box<dyn Scenario>,
}

/// One legal input of a problem. It displays as that input.
pub trait Scenario: Display {
    /// Returns the answer.
    fn simulate(&self, trace: &mut Trace) -> String;

    /// Reductions that need the rules. Their inputs need be neither legal nor smaller.
    fn simplifications(&self) -> Vec<Reduction<'static>>;

    fn answer(&self) -> String {
        self.simulate(&mut Trace::off())
    }
}

/// A reduction that changes a copy of the input by each option in turn.
fn edits<T: Clone + Display + Sync + 'static, O: Clone + Sync + 'static>(
    original: &T,
    options: impl IntoIterator<Item = O>,
    change: fn(&mut T, O),
) -> Reduction<'static> {
    let original = original.clone();
    reduction(Vec::from_iter(options).into_iter(), move |option| {
        let mut copy = original.clone();
        change(&mut copy, option);
        copy.to_string()
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Scale {
    /// Few numbers and a small state, to follow by eye.
    Tiny,
    /// Few numbers, but of any size.
    Short,
    Medium,
    Largest,
}

impl Model {
    pub fn named(name: &str) -> Option<&'static Model> {
        MODELS.iter().find(|model| model.name.eq_ignore_ascii_case(name))
    }

    /// The steps from one on, as far as so many bytes, and then the answer.
    pub fn steps(
        &self,
        input: &str,
        first_step: usize,
        max_bytes: usize,
    ) -> Result<(String, String)> {
        let mut trace = Trace::from(first_step, max_bytes);
        let answer = self.parse(input)?.simulate(&mut trace);
        Ok((trace.text, answer))
    }

    /// Refuses an illegal input or a wrong answer.
    pub fn confirm(&self, example: &Example) -> Result<()> {
        let modelled = self.parse(&example.input)?.answer();
        if compare(example.answer.as_bytes(), modelled.as_bytes(), None).is_some() {
            let given: String = example.answer.trim_end().chars().take(40).collect();
            bail!(
                "the answer is {given:?}, but the model gives {:?}; correct it, or leave it out",
                modelled.trim_end()
            );
        }
        Ok(())
    }

    /// Refuses whatever the statement does not allow.
    pub fn parse(&self, text: &str) -> Result<Box<dyn Scenario>> {
        let mut reader = Reader::new(text);
        let scenario = (self.read)(&mut reader)?;
        reader.finish().map(|()| scenario)
    }

    /// The input depends on the seed and the round alone. Early rounds are small.
    pub fn generate(&self, seed: u64, round: usize) -> Box<dyn Scenario> {
        let scale = match (round, round % 32) {
            (0..40, _) => Scale::Tiny,
            (40..160, _) => Scale::Short,
            (_, 0) => Scale::Largest,
            (_, 1..=9) => Scale::Medium,
            (_, 10..=23) => Scale::Short,
            _ => Scale::Tiny,
        };
        (self.generate)(&mut Rng::new(seed, round), scale)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn generated_inputs_are_legal_and_read_back_unchanged() {
        for model in &MODELS {
            for round in 0..1500 {
                let text = model.generate(7, round).to_string();
                match model.parse(&text) {
                    Ok(scenario) => assert_eq!(scenario.to_string(), text),
                    Err(cause) => panic!("{} round {round}: {cause}", model.name),
                }
            }
        }
    }

    #[test]
    fn an_input_depends_on_its_seed_and_round_alone() {
        for model in &MODELS {
            let input = |seed| model.generate(seed, 161).to_string();
            assert_eq!(input(1), input(1));
            assert_ne!(input(1), input(2));
        }
    }
}
