//! What is remembered of one failure, as a line of text. It never holds an answer or a verdict.

use crate::judge::{digest, RunMode};
use crate::problem::{part_kind_by_name, FlagParts};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    /// The digest of the input. It names the input's file, and shows when that is damaged.
    pub input: u64,
    pub mode: RunMode,
    pub maker: MadeBy,
    pub parts: FlagParts,
    /// The failure first showed on an input that was made from the validator.
    pub is_from_the_bounds: bool,
    /// The reference did not answer it in the time that it got.
    pub was_too_hard: bool,
    /// The case that it was shrunk from, whose name may say which rule it needs.
    pub case: Option<String>,
    /// The version of the program for which the input was made as small as could be.
    pub shrunk_for: Option<u64>,
}

/// Who made an input. This decides whether it counts where nothing validates inputs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum MadeBy {
    User,
    /// A generator, a singlegen or a fixed input, known by the digest of its content.
    File {
        content: u64,
        seed: Option<u64>,
    },
    /// The harness made it from a validator or a model, or shrank it.
    #[default]
    Harness,
}

impl MadeBy {
    pub fn of_file(path: &Path, seed: Option<u64>) -> Self {
        MadeBy::File { content: digest(std::fs::read(path).ok()), seed }
    }
}

impl Record {
    pub fn file_name(&self) -> String {
        format!("{:08x}.in", self.input as u32)
    }

    pub fn case_name(&self) -> OsString {
        format!("remembered-{:08x}", self.input as u32).into()
    }

    /// Such as `9f3c by=5e1a seed=7 checked reference=/solutions/slow.py`.
    pub fn line(&self) -> String {
        let mut words = vec![format!("{:x}", self.input)];
        match self.maker {
            MadeBy::User => words.push("by=user".into()),
            MadeBy::Harness => words.push("by=harness".into()),
            MadeBy::File { content, seed } => {
                words.push(format!("by={content:x}"));
                words.extend(seed.map(|seed| format!("seed={seed}")));
            }
        }
        let marks = [
            ("checked", self.mode.is_checked),
            ("bounds", self.is_from_the_bounds),
            ("hard", self.was_too_hard),
            ("uncharged", self.mode.is_uncharged),
        ];
        words.extend(marks.into_iter().filter(|&(_, is_set)| is_set).map(|(mark, _)| mark.into()));
        if self.mode.reruns > 0 {
            words.push(format!("reruns={}", self.mode.reruns));
        }
        words.extend(self.shrunk_for.map(|version| format!("shrunk={version:x}")));
        words.extend(self.case.iter().map(|name| format!("case={}", escape(name.as_ref()))));
        words.extend(self.parts.kit.iter().map(|folder| format!("kit={}", escape(folder))));
        for (kind, path) in &self.parts.programs {
            words.push(format!("{}={}", kind.name(), escape(path)));
        }
        words.join(" ") + "\n"
    }

    /// Lines of formats 3 and 4 name no maker, and get `old_maker`. Their other words, which stand
    /// for a kit and an answer, are passed over.
    pub fn parse(line: &str, old_maker: impl FnOnce() -> MadeBy) -> Option<Self> {
        let hex = |word| u64::from_str_radix(word, 16).ok();
        let mut words = line.split(' ');
        let mut record = Record { input: hex(words.next()?)?, ..Record::default() };
        let mut maker = None;
        for word in words {
            match word.split_once('=').unwrap_or((word, "")) {
                ("by", "user") => maker = Some(MadeBy::User),
                ("by", "harness") => maker = Some(MadeBy::Harness),
                ("by", content) => {
                    maker = Some(MadeBy::File { content: hex(content)?, seed: None })
                }
                ("seed", number) => {
                    let Some(MadeBy::File { seed, .. }) = &mut maker else { return None };
                    *seed = Some(number.parse().ok()?);
                }
                ("checked", _) => record.mode.is_checked = true,
                ("bounds", _) => record.is_from_the_bounds = true,
                ("uncharged", _) => record.mode.is_uncharged = true,
                ("hard", _) => record.was_too_hard = true,
                ("reruns", count) => record.mode.reruns = count.parse().ok()?,
                ("shrunk", version) => record.shrunk_for = hex(version),
                ("case", name) => record.case = Some(unescape(name).to_string_lossy().into()),
                ("kit", folder) => record.parts.kit = Some(unescape(folder)),
                (name, path) => {
                    record
                        .parts
                        .programs
                        .extend(part_kind_by_name(name).map(|kind| (kind, unescape(path))));
                }
            }
        }
        Some(Record { maker: maker.unwrap_or_else(old_maker), ..record })
    }
}

fn escape(path: &Path) -> String {
    path.to_string_lossy().replace('%', "%25").replace(' ', "%20").replace('\n', "%0A")
}

fn unescape(word: &str) -> PathBuf {
    word.replace("%0A", "\n").replace("%20", " ").replace("%25", "%").into()
}

#[test]
fn a_record_reads_back_whole() {
    let programs = vec![(crate::judge::PartKind::Reference, "/내 풀이/100%20=a\n.py".into())];
    for maker in [MadeBy::User, MadeBy::Harness, MadeBy::File { content: 0xab, seed: Some(7) }] {
        let record = Record {
            input: u64::MAX,
            mode: RunMode { is_checked: true, is_uncharged: true, reruns: 3, ..RunMode::default() },
            maker,
            parts: FlagParts { kit: Some("/a kit".into()), programs: programs.clone() },
            is_from_the_bounds: true,
            was_too_hard: true,
            case: Some("two meet".into()),
            shrunk_for: Some(9),
        };
        assert_eq!(Record::parse(record.line().trim_end(), || panic!()), Some(record));
    }
}
