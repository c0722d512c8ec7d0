//! Remembers the inputs on which programs failed. They belong to the problem, whatever the
//! source is called.

use super::input::{Input, Origin};
use super::oracle::Oracle;
use crate::base::{Error, Result};
use crate::judge::{digest, Manner, Part};
use crate::os;
use crate::problem::golden::Case;
use crate::suite::Worker;
use std::fs;
use std::path::PathBuf;

/// For each problem. The oldest goes first.
const MAX_REMEMBERED: usize = 8;

pub struct Memory<'a> {
    worker: Worker<'a>,
    /// The files that list this problem's failures.
    names: Vec<String>,
}

/// One line of a memory. The digests name the files, and show when one is damaged.
#[derive(Clone, Copy, Default, PartialEq)]
struct Record {
    input: u64,
    /// The version of the kit that was last asked about it.
    kit: u64,
    answer: Option<u64>,
    manner: Manner,
    /// The version of the program for which it was made as small as could be.
    shrunk_for: Option<u64>,
    /// That kit's validator refused it. Another's may not.
    is_refused: bool,
}

#[derive(Default)]
pub struct Recalled {
    /// The newest comes first.
    pub cases: Vec<Case>,
    /// What a changed validator said of the inputs that it refused.
    pub refusals: Vec<String>,
}

impl Record {
    fn parse(line: &str) -> Option<Self> {
        let (mut words, hex) = (line.split(' '), |word| u64::from_str_radix(word, 16).ok());
        let mut record =
            Record { input: hex(words.next()?)?, kit: hex(words.next()?)?, ..Record::default() };
        for word in words {
            match word.split_once('=').unwrap_or((word, "")) {
                ("checked", _) => record.manner.is_checked = true,
                ("refused", _) => record.is_refused = true,
                ("reruns", count) => record.manner.reruns = count.parse().ok()?,
                ("shrunk", version) => record.shrunk_for = hex(version),
                (answer, _) => record.answer = Some(hex(answer)?),
            }
        }
        Some(record)
    }

    fn line(&self) -> String {
        let words = [
            Some(format!("{:x} {:x}", self.input, self.kit)),
            self.answer.map(|answer| format!("{answer:x}")),
            self.manner.is_checked.then(|| "checked".into()),
            self.is_refused.then(|| "refused".into()),
            (self.manner.reruns > 0).then(|| format!("reruns={}", self.manner.reruns)),
            self.shrunk_for.map(|version| format!("shrunk={version:x}")),
        ];
        Vec::from_iter(words.into_iter().flatten()).join(" ") + "\n"
    }
}

fn file_name(digest: u64, extension: &str) -> String {
    format!("{:08x}.{extension}", digest as u32)
}

fn contents(paths: &[PathBuf]) -> Vec<Option<Vec<u8>>> {
    paths.iter().map(|path| fs::read(path).ok()).collect()
}

impl<'a> Memory<'a> {
    /// A problem with no number is known by its generators and by what judges their inputs, so
    /// that an edit to one of them loses nothing.
    pub fn of(worker: Worker<'a>) -> Self {
        let (name, kit) = (&worker.target.problem.name, &worker.target.kit);
        let judges = if kit.references.is_empty() { &kit.validators } else { &kit.references };
        let parts = [&kit.generators, judges].into_iter().filter(|paths| !paths.is_empty());
        let keys = match name.is_empty() {
            true => parts.map(|paths| digest(contents(paths))).collect(),
            false => vec![digest(name)],
        };
        Memory { worker, names: keys.iter().map(|key| format!("problem-{key:016x}")).collect() }
    }

    /// Returns the file that holds the input.
    pub fn keep(&self, input: &str) -> Result<PathBuf> {
        self.worker.judge.cache.write(Part::Failures, &file_name(digest(input), "in"), &[input])
    }

    /// There is no case where nothing tells this problem from another.
    pub fn remember(
        &self,
        input: &Input,
        manner: Manner,
        shrunk_for: Option<u64>,
    ) -> Result<Option<Case>> {
        let record = Record { manner, shrunk_for, kit: self.kit_version(), ..Record::default() };
        let record = self.store(input, record)?;
        let mut records = self.records();
        records.retain(|older| older.input != record.input);
        records.insert(0, record);
        self.write(&records)?;
        (!self.names.is_empty()).then(|| self.case_of(record)).transpose()
    }

    pub fn forget(&self) {
        self.names.iter().chain([&self.name_by_path()]).for_each(|name| self.remove(name));
    }

    /// If the kit has changed, it is asked about each input again. A fault in that loses nothing.
    pub fn recall(&self) -> Result<Recalled> {
        self.migrate()?;
        let (mut records, mut recalled) = (self.records(), Recalled::default());
        records.retain(|&record| self.load(record).is_some());
        let kit = if records.is_empty() { 0 } else { self.kit_version() };
        if records.iter().any(|record| record.kit != kit) {
            let oracle = Oracle::build(self.worker, &[])?;
            for record in records.iter_mut().filter(|record| record.kit != kit) {
                let Some(mut input) = self.load(*record) else { continue };
                let was_refused = record.is_refused;
                (record.kit, record.is_refused) = (kit, false);
                match oracle.objection(&mut input)? {
                    Some(objection) if objection.is_clean => {
                        record.is_refused = true;
                        recalled.refusals.extend((!was_refused).then_some(objection.reason));
                    }
                    Some(objection) => return Err(Error(objection.reason)),
                    // The old answer stands only where nothing gives a new one.
                    None => {
                        input.answer = oracle.expected(&input)?.or(input.answer);
                        *record = self.store(&input, *record)?;
                    }
                }
            }
            self.write(&records)?;
        }
        records.retain(|record| !record.is_refused);
        recalled.cases =
            records.into_iter().map(|record| self.case_of(record)).collect::<Result<_>>()?;
        Ok(recalled)
    }

    pub fn shrunk_for(&self, input: &str) -> Option<u64> {
        let wanted = digest(input);
        self.records().iter().find(|record| record.input == wanted)?.shrunk_for
    }

    /// Format 3 kept a list for each source's path.
    fn name_by_path(&self) -> String {
        let problem = &self.worker.target.problem;
        format!("{:016x}", digest((&problem.name, os::real_path(&problem.file))))
    }

    fn migrate(&self) -> Result<()> {
        let (name, is_numbered) =
            (self.name_by_path(), !self.worker.target.problem.name.is_empty());
        let mut old = self.read(&name);
        // With no number, the file may have been written for another problem since.
        old.retain(|record| is_numbered || record.kit == self.kit_version());
        if !old.is_empty() && !self.names.is_empty() {
            self.write(&[old, self.records()].concat())?;
            self.remove(&name);
        }
        Ok(())
    }

    fn kit_version(&self) -> u64 {
        let kit = &self.worker.target.kit;
        digest([contents(&kit.validators), contents(&kit.references)])
    }

    fn read(&self, name: &str) -> Vec<Record> {
        let text = self.worker.judge.cache.read(Part::Memories, name).unwrap_or_default();
        text.lines().filter_map(Record::parse).collect()
    }

    fn records(&self) -> Vec<Record> {
        let mut seen = std::collections::HashSet::new();
        let records = self.names.iter().flat_map(|name| self.read(name));
        records.filter(|record| seen.insert(record.input)).take(MAX_REMEMBERED).collect()
    }

    fn write(&self, records: &[Record]) -> Result<()> {
        let text: String = records.iter().take(MAX_REMEMBERED).map(Record::line).collect();
        self.names.iter().try_for_each(|name| {
            self.worker.judge.cache.write(Part::Memories, name, &[&text]).map(drop)
        })
    }

    fn remove(&self, name: &str) {
        let _ = self.worker.judge.cache.file(Part::Memories, name).map(fs::remove_file);
    }

    fn store(&self, Input { text, answer, .. }: &Input, record: Record) -> Result<Record> {
        self.keep(text)?;
        if let Some(answer) = answer {
            let name = file_name(digest(answer), "out");
            self.worker.judge.cache.write(Part::Failures, &name, &[answer])?;
        }
        Ok(Record { input: digest(text), answer: answer.as_ref().map(digest), ..record })
    }

    fn load(&self, record: Record) -> Option<Input> {
        let read = |wanted, extension| {
            let text = self.worker.judge.cache.read(Part::Failures, &file_name(wanted, extension));
            text.filter(|text| digest(text) == wanted)
        };
        let answer = record.answer.map_or(Some(None), |answer| read(answer, "out").map(Some))?;
        let input = Input::new(read(record.input, "in")?, "a remembered input", Origin::Fixed);
        Some(Input { answer, ..input })
    }

    fn case_of(&self, record: Record) -> Result<Case> {
        let file = |digest, extension| {
            self.worker.judge.cache.file(Part::Failures, &file_name(digest, extension))
        };
        let answer = record.answer.map(|answer| file(answer, "out")).transpose()?;
        Ok(Case::remembered(file(record.input, "in")?, answer, record.manner))
    }
}
