//! Remembers the inputs on which a source failed, through its edits. Whatever goes wrong here
//! costs only the memory.

use super::supply::{Input, Supply};
use super::Worker;
use crate::base::Result;
use crate::judge::{digest, Part};
use crate::os;
use crate::problem::golden::Case;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

/// For each problem and source. The oldest goes first.
const MAX_REMEMBERED: usize = 8;

/// One line of a source's memory. The digests name the files, and show when one is damaged.
#[derive(Clone, Copy, PartialEq)]
struct Record {
    input: u64,
    /// The version of the kit that found the input legal, and answered it.
    kit: u64,
    answer: Option<u64>,
}

impl Record {
    fn parse(line: &str) -> Option<Self> {
        let digests = line.split(' ').map(|word| u64::from_str_radix(word, 16).ok());
        match digests.collect::<Option<Vec<_>>>()?[..] {
            [input, kit] => Some(Record { input, kit, answer: None }),
            [input, kit, answer] => Some(Record { input, kit, answer: Some(answer) }),
            _ => None,
        }
    }

    fn line(&self) -> String {
        let digests = [self.input, self.kit].into_iter().chain(self.answer);
        Vec::from_iter(digests.map(|digest| format!("{digest:x}"))).join(" ") + "\n"
    }
}

fn file_name(digest: u64, extension: &str) -> String {
    format!("{:08x}.{extension}", digest as u32)
}

impl Worker<'_> {
    /// Returns the file that holds the input.
    pub fn keep_input(self, input: &str) -> Result<PathBuf> {
        self.judge.cache.write(Part::Failures, &file_name(digest(input), "in"), &[input])
    }

    pub fn remember(self, input: &Input) -> Result<Case> {
        let (record, mut records) = (self.store(input, self.kit_version())?, self.records());
        records.retain(|older| older.input != record.input);
        records.insert(0, record);
        records.truncate(MAX_REMEMBERED);
        self.write(&records)?;
        self.case_of(record)
    }

    pub fn forget(self) {
        let _ = self.judge.cache.file(Part::Memories, &self.memory_name()).map(fs::remove_file);
    }

    /// The newest comes first. If the kit has changed, it is asked about each again.
    pub fn recall(self) -> Vec<Case> {
        let mut records = self.records();
        records.retain(|&record| self.load(record).is_some());
        let kit = if records.is_empty() { 0 } else { self.kit_version() };
        if records.iter().any(|record| record.kit != kit) {
            // A kit that cannot be built today may be tomorrow.
            let Ok(oracle) = self.oracle() else { return Vec::new() };
            let renewed = |record: Record| match record.kit == kit {
                true => Some(record),
                false => self.store(&self.ask_again(&oracle, self.load(record)?)?, kit).ok(),
            };
            records = records.into_iter().filter_map(renewed).collect();
            let _ = self.write(&records);
        }
        records.into_iter().flat_map(|record| self.case_of(record)).collect()
    }

    /// The old answer stands only where nothing gives a new one.
    fn ask_again(self, oracle: &Supply, mut input: Input) -> Option<Input> {
        let (old_answer, mut input) = (input.answer.take(), oracle.validated(input).ok()?);
        let answer = oracle.answer(&input, Duration::MAX).ok()?;
        let may_vary = !self.target.kit.checkers.is_empty();
        let is_steady = may_vary || answer == oracle.answer(&input, Duration::MAX).ok()?;
        input.answer = answer.or(old_answer);
        is_steady.then_some(input)
    }

    fn kit_version(self) -> u64 {
        let kit = &self.target.kit;
        let contents =
            |paths: &Vec<PathBuf>| Vec::from_iter(paths.iter().map(|own| fs::read(own).ok()));
        digest([&kit.validators, &kit.references].map(contents))
    }

    fn memory_name(self) -> String {
        let problem = &self.target.problem;
        format!("{:016x}", digest((&problem.name, os::real_path(&problem.file))))
    }

    fn records(self) -> Vec<Record> {
        let text = self.judge.cache.read(Part::Memories, &self.memory_name()).unwrap_or_default();
        text.lines().filter_map(Record::parse).take(MAX_REMEMBERED).collect()
    }

    fn write(self, records: &[Record]) -> Result<()> {
        let text: String = records.iter().map(Record::line).collect();
        self.judge.cache.write(Part::Memories, &self.memory_name(), &[&text]).map(drop)
    }

    fn store(self, Input { text, answer, .. }: &Input, kit: u64) -> Result<Record> {
        self.keep_input(text)?;
        if let Some(answer) = answer {
            self.judge.cache.write(Part::Failures, &file_name(digest(answer), "out"), &[answer])?;
        }
        Ok(Record { input: digest(text), kit, answer: answer.as_ref().map(digest) })
    }

    fn load(self, record: Record) -> Option<Input> {
        let read = |wanted, extension| {
            let text = self.judge.cache.read(Part::Failures, &file_name(wanted, extension));
            text.filter(|text| digest(text) == wanted)
        };
        let answer = record.answer.map_or(Some(None), |answer| read(answer, "out").map(Some))?;
        Some(Input { answer, ..Input::new(read(record.input, "in")?, "a remembered input") })
    }

    fn case_of(self, record: Record) -> Result<Case> {
        let file = |digest, extension| {
            self.judge.cache.file(Part::Failures, &file_name(digest, extension))
        };
        let answer = record.answer.map(|answer| file(answer, "out")).transpose()?;
        Ok(Case::remembered(file(record.input, "in")?, answer))
    }
}
