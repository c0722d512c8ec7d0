//! Remembers the inputs on which programs failed. They belong to the problem, whatever the source
//! is called. Each problem has a list of records, and each input has a file.

use super::input::{Input, Origin};
use super::record::{MadeBy, Record};
use crate::base::limits::MIB;
use crate::base::Result;
use crate::bounds::PlanRun;
use crate::judge::{digest, Cache, CacheFolder};
use crate::os;
use crate::target::Target;
use std::cmp::Reverse;
use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};

/// For each problem. The oldest goes first.
const MAX_REMEMBERED: usize = 8;
/// For the inputs of all problems together.
const MAX_BYTES: u64 = 150 * MIB;

pub struct RememberedFailures<'a> {
    cache: &'a Cache,
    target: &'a Target,
    /// The files that list this problem's failures.
    lists: Vec<String>,
}

fn contents(paths: &[PathBuf]) -> Vec<Option<Vec<u8>>> {
    paths.iter().map(|path| fs::read(path).ok()).collect()
}

/// The plan only makes a report fuller, so it lies among what the cache may drop.
fn key_of_plan(record: &Record) -> u64 {
    digest(("plan", record.input))
}

impl<'a> RememberedFailures<'a> {
    /// A problem with no number is known by its generators and by what judges their inputs, so
    /// that an edit to one of them loses nothing.
    pub fn of(cache: &'a Cache, target: &'a Target) -> Self {
        let kit = &target.kit;
        let judges = if kit.references.is_empty() { &kit.validators } else { &kit.references };
        let parts = [&kit.generators, judges].into_iter().filter(|paths| !paths.is_empty());
        let keys = match &*target.problem.name {
            "" => parts.map(|paths| digest(contents(paths))).collect(),
            name => vec![digest(name)],
        };
        let lists = keys.iter().map(|key| format!("problem-{key:016x}")).collect();
        RememberedFailures { cache, target, lists }
    }

    /// The newest comes first. Nobody vouches for any of them yet.
    pub fn recall(&self) -> Vec<Input> {
        let records = self.records();
        // Where the cache is read-only, the old lists are simply read again next time.
        let _ = self.migrate(&records);
        records.into_iter().filter_map(|record| self.load(record)).collect()
    }

    /// Returns the input's file, and whether anything tells this problem from another. If nothing
    /// does, the input is not remembered.
    pub fn remember(&self, input: &Input, record: &Record) -> Result<(PathBuf, bool)> {
        if let Some(plan_run) = input.plan_run() {
            self.cache.save(key_of_plan(record), &plan_run.to_text());
        }
        let mut records = self.records();
        // A migration may have brought more than the usual number.
        let most = records.len().max(MAX_REMEMBERED);
        records.retain(|older| older.input != record.input);
        records.insert(0, record.clone());
        records.truncate(most);
        self.write(&records)?;
        Ok((self.keep(&input.text)?, !self.lists.is_empty()))
    }

    /// Writes an input to a file that a report can name, and returns that.
    pub fn keep(&self, text: &str) -> Result<PathBuf> {
        let name = Record { input: digest(text), ..Record::default() }.file_name();
        let file = self.cache.write(CacheFolder::Failures, &name, &[text])?;
        self.make_room_for(&file);
        Ok(file)
    }

    /// Notes what `--case` calls the input on which this program has just failed.
    pub fn note_the_newest(&self, case_name: &OsStr) {
        // Without the note, `trace` only asks for an input.
        let _ = self.cache.write(
            CacheFolder::FailureLists,
            &self.note(),
            &[&case_name.to_string_lossy()],
        );
    }

    pub fn newest(&self) -> Option<OsString> {
        self.cache.read(CacheFolder::FailureLists, &self.note()).map(OsString::from)
    }

    fn note(&self) -> String {
        let problem = &self.target.problem;
        format!("newest-{:016x}", digest((&problem.name, os::real_path(&problem.file))))
    }

    pub fn forget(&self) {
        self.cache.remove(CacheFolder::FailureLists, &self.note());
        for list in self.lists.iter().chain([&self.list_of_format_3()]) {
            self.cache.remove(CacheFolder::FailureLists, list);
        }
    }

    fn records(&self) -> Vec<Record> {
        let mut records = Vec::new();
        for list in self.lists.iter().chain([&self.list_of_format_3()]) {
            let text = self.cache.read(CacheFolder::FailureLists, list).unwrap_or_default();
            let parse = |line| Record::parse(line, || self.maker_of_old_line(list, line));
            records.extend(text.lines().filter_map(parse));
        }
        let mut seen = HashSet::new();
        records.retain(|record| seen.insert(record.input));
        records
    }

    fn write(&self, records: &[Record]) -> Result<()> {
        let text: String = records.iter().map(Record::line).collect();
        for list in &self.lists {
            if self.cache.read(CacheFolder::FailureLists, list).unwrap_or_default() != text {
                self.cache.write(CacheFolder::FailureLists, list, &[&text])?;
            }
        }
        Ok(())
    }

    fn load(&self, record: Record) -> Option<Input> {
        let text = self.cache.read(CacheFolder::Failures, &record.file_name())?;
        if digest(&text) != record.input {
            return None;
        }
        let file = self.cache.file(CacheFolder::Failures, &record.file_name()).ok()?;
        let mode = record.mode;
        let parts = record.parts.clone();
        let is_made_up = record.maker == MadeBy::Harness;
        let plan =
            if record.is_from_the_bounds { self.cache.load(key_of_plan(&record)) } else { None };
        let plan_run = plan.and_then(|text| PlanRun::parse(&text)).map(Box::new);
        let origin = Origin::Remembered { record: record.into(), file, plan_run };
        Some(Input {
            mode,
            parts,
            is_made_up,
            ..Input::unvouched(text, "a remembered input", origin)
        })
    }

    /// Files that no list names go first, from the oldest. Then the largest go.
    fn make_room_for(&self, newest: &Path) {
        let lists =
            self.cache.files(CacheFolder::FailureLists).into_iter().flat_map(fs::read_to_string);
        let lists = Vec::from_iter(lists);
        let lines = lists.iter().flat_map(|list| list.lines());
        let records = lines.filter_map(|line| Record::parse(line, MadeBy::default));
        let listed: HashSet<String> = records.map(|record| record.file_name()).collect();

        let files = self.cache.files(CacheFolder::Failures).into_iter();
        let mut files =
            Vec::from_iter(files.filter_map(|file| Some((file.metadata().ok()?, file))));
        files.sort_by_cached_key(|(facts, file)| {
            let is_listed =
                listed.contains(&*file.file_name().unwrap_or_default().to_string_lossy());
            (is_listed, Reverse(is_listed.then_some(facts.len())), facts.modified().ok())
        });
        let mut total: u64 = files.iter().map(|(facts, _)| facts.len()).sum();
        for (facts, file) in files {
            if total > MAX_BYTES && file != newest && fs::remove_file(file).is_ok() {
                total -= facts.len();
            }
        }
    }

    /// Format 3 kept a list for each source's path.
    fn list_of_format_3(&self) -> String {
        let problem = &self.target.problem;
        format!("{:016x}", digest((&problem.name, os::real_path(&problem.file))))
    }

    /// Writes the lists of formats 3 and 4 in today's format.
    fn migrate(&self, records: &[Record]) -> Result<()> {
        if !self.lists.is_empty() {
            self.write(records)?;
            self.cache.remove(CacheFolder::FailureLists, &self.list_of_format_3());
        }
        Ok(())
    }

    /// An old input is put down to today's generator, so that it counts until that changes.
    fn maker_of_old_line(&self, list: &str, line: &str) -> MadeBy {
        let kit = &self.target.kit;
        // A source with no number may have been rewritten for another problem, with another kit.
        if self.target.problem.name.is_empty() && list == self.list_of_format_3() {
            let judges = digest([contents(&kit.validators), contents(&kit.references)]);
            if line.split(' ').nth(1) != Some(&format!("{judges:x}")) {
                return MadeBy::Harness;
            }
        }
        kit.generators.first().map_or(MadeBy::User, |generator| MadeBy::of_file(generator, None))
    }
}
