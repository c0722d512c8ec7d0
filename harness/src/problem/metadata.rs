//! A kit's `metadata.yaml`, of which we read the keys that stand on lines of their own.

use super::header::{parse_language_limits, parse_tolerance};
use crate::base::files::read_text;
use crate::base::limits::{parse_megabytes, parse_seconds, Choices, Limits, PerLanguage};
use crate::base::{bail, About, Error, Result};
use std::path::{Path, PathBuf};

pub const FILE: &str = "metadata.yaml";
/// A key with one of these in it was surely meant to give a limit.
const LIMIT_WORDS: [&str; 5] = ["limit", "time", "memory", "extra", "제한"];
const HOW_TO_WRITE: &str =
    "put `title: …`, `timeLimitMs: 1000` and `memoryLimitMb: 256` on lines of their own";

/// A key that a file leaves out is `None`, so that the kit below it decides.
#[derive(Clone, Default, PartialEq)]
pub struct Metadata {
    pub title: Option<String>,
    pub limits: Choices,
    pub no_extra_time: Option<bool>,
    pub no_extra_memory: Option<bool>,
    pub per_language: PerLanguage,
    pub tolerance: Option<f64>,
    pub special_judge: Option<bool>,
    /// The problem has one input, which is empty.
    pub output_only: Option<bool>,
    /// The statement itself allows as many tests as the validator does.
    pub states_test_count: Option<bool>,
    /// The generators make inputs at the bounds too, so none are made from the validator.
    pub reaches_bounds: Option<bool>,
    /// The kit's reference prints its steps under `--trace`. This says nothing of a kit below it.
    pub has_steps: bool,
    /// The cases that Codetree's own data lacks, so that it has accepted programs which fail them.
    pub beyond_the_judge: Vec<String>,
    /// The Python programs that need PyPy.
    pub for_pypy: Vec<PathBuf>,
}

impl Metadata {
    pub fn read(kit: &Path) -> Result<Self> {
        let file = kit.join(FILE);
        match file.is_file() {
            true => Self::parse(&read_text(&file)?, kit).in_file(&file),
            false => Ok(Metadata::default()),
        }
    }

    pub(super) fn parse(text: &str, kit: &Path) -> Result<Self> {
        if text.trim_end().contains('\r') {
            bail!("its lines end in CR alone; save it with LF or CRLF line ends");
        }
        let mut metadata = Metadata::default();
        let mut has_read_any = false;
        let lines = text.lines().map(str::trim).filter(|line| !matches!(scalar(line), "" | "---"));
        for line in lines.clone() {
            let (key, value) = line.split_once(':').unwrap_or((line, ""));
            has_read_any |= metadata.take(scalar(key), value, kit).about(key)?;
        }
        if !has_read_any && lines.count() > 0 {
            bail!("nothing in it can be read; {HOW_TO_WRITE}");
        }
        Ok(metadata)
    }

    /// Returns whether the key is known.
    fn take(&mut self, key: &str, quoted: &str, kit: &Path) -> Result<bool> {
        let value = scalar(quoted);
        let is_true =
            || value.to_lowercase().parse().or(Err(Error("expected true or false".into())));
        match key.to_lowercase().as_str() {
            "title" => self.title = Some(unescaped(quoted)),
            // A limit of 0 stands for the default.
            "timelimitms" | "memorylimitmb" if value == "0" => {}
            "timelimitms" => {
                let seconds =
                    value.parse::<f64>().map_or(value.into(), |ms| (ms / 1000.0).to_string());
                self.limits.time = Some(parse_seconds(&seconds)?);
            }
            "memorylimitmb" => self.limits.memory_mib = Some(parse_megabytes(value)?),
            "noextratime" => self.no_extra_time = Some(is_true()?),
            "noextramemory" => self.no_extra_memory = Some(is_true()?),
            "tolerance" => self.tolerance = Some(parse_tolerance(value)?),
            "outputonly" => self.output_only = Some(is_true()?),
            "isspecialjudge" => self.special_judge = Some(is_true()?),
            "testcountisstated" => self.states_test_count = Some(is_true()?),
            "generatorreachesbounds" => self.reaches_bounds = Some(is_true()?),
            "beyondthejudge" => {
                self.beyond_the_judge = value.split(',').map(|name| name.trim().into()).collect();
            }
            "trace" => self.has_steps = is_true()?,
            "externallink" | "authors" | "codes" => {}
            _ if value.eq_ignore_ascii_case("pypy3") => self.for_pypy.push(kit.join(key)),
            // A file's name may hold any word.
            key if !key.contains('.') && LIMIT_WORDS.iter().any(|word| key.contains(word)) => {
                let Some(limits) = parse_language_limits(key, value) else {
                    bail!("this key would be ignored; {HOW_TO_WRITE}");
                };
                self.per_language.extend([limits?]);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    pub fn over(self, mut below: Metadata) -> Self {
        below.per_language.extend(self.per_language);
        Metadata {
            title: self.title.or(below.title),
            limits: self.limits.or(below.limits),
            no_extra_time: self.no_extra_time.or(below.no_extra_time),
            no_extra_memory: self.no_extra_memory.or(below.no_extra_memory),
            per_language: below.per_language,
            tolerance: self.tolerance.or(below.tolerance),
            special_judge: self.special_judge.or(below.special_judge),
            output_only: self.output_only.or(below.output_only),
            states_test_count: self.states_test_count.or(below.states_test_count),
            reaches_bounds: self.reaches_bounds.or(below.reaches_bounds),
            has_steps: self.has_steps,
            beyond_the_judge: [self.beyond_the_judge, below.beyond_the_judge].concat(),
            for_pypy: [self.for_pypy, below.for_pypy].concat(),
        }
    }

    pub fn is_special_judge(&self) -> bool {
        self.special_judge == Some(true)
    }

    pub fn is_test_count_stated(&self) -> bool {
        self.states_test_count == Some(true)
    }

    pub fn is_output_only(&self) -> bool {
        self.output_only == Some(true)
    }

    pub fn limits_over(&self, usual: Limits) -> Limits {
        let has_extra_time = self.no_extra_time != Some(true);
        let has_extra_memory = self.no_extra_memory != Some(true);
        Limits { has_extra_time, has_extra_memory, ..self.limits.over(usual) }
    }

    /// The lines that give what a page can tell.
    pub fn lines(&self) -> Vec<String> {
        let Choices { time, memory_mib } = self.limits;
        let lines = [
            self.title.as_ref().map(|title| format!("title: \"{}\"", escaped(title))),
            time.map(|time| format!("timeLimitMs: {}", time.as_millis())),
            memory_mib.map(|mib| format!("memoryLimitMb: {mib}")),
            self.no_extra_time.map(|value| format!("noExtraTime: {value}")),
            self.no_extra_memory.map(|value| format!("noExtraMemory: {value}")),
            self.tolerance.map(|tolerance| format!("tolerance: {tolerance:e}")),
            self.special_judge.map(|value| format!("isSpecialJudge: {value}")),
            self.states_test_count.map(|value| format!("testCountIsStated: {value}")),
        ];
        let languages =
            self.per_language.iter().map(|(name, limits)| format!("limits {name}: {limits}"));
        lines.into_iter().flatten().chain(languages).collect()
    }
}

/// A value without its quotes, and without the comment after it.
fn scalar(value: &str) -> &str {
    let value = value.trim();
    for quote in ['"', '\''] {
        let Some(rest) = value.strip_prefix(quote) else { continue };
        let is_last =
            |&end: &usize| matches!(rest[end + 1..].trim_start().chars().next(), None | Some('#'));
        let mut ends = rest.match_indices(quote).map(|(end, _)| end).filter(is_last);
        // Format 4 escaped nothing, so its last quote may only seem to be escaped.
        if let Some(end) =
            ends.clone().find(|&end| !is_escaped(&rest[..end], quote)).or(ends.next())
        {
            return &rest[..end];
        }
    }
    let is_comment = |&start: &usize| start == 0 || value[..start].ends_with([' ', '\t']);
    let comment = value.match_indices('#').map(|(start, _)| start).find(is_comment);
    value[..comment.unwrap_or(value.len())].trim_end()
}

/// Whether a quote that comes after this text is part of the value.
fn is_escaped(before: &str, quote: char) -> bool {
    let escape = if quote == '"' { '\\' } else { quote };
    (before.len() - before.trim_end_matches(escape).len()) % 2 == 1
}

fn escaped(title: &str) -> String {
    title.replace('\\', r"\\").replace('"', "\\\"")
}

/// Reads the escapes that a title needs. Any other backslash stands for itself.
fn unescaped(quoted: &str) -> String {
    let value = scalar(quoted);
    match quoted.trim_start().chars().next() {
        Some('"') => {
            let pieces = value.split(r"\\").map(|piece| piece.replace("\\\"", "\""));
            Vec::from_iter(pieces).join("\\")
        }
        Some('\'') => value.replace("''", "'"),
        _ => value.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Metadata> {
        Metadata::parse(text, "kit".as_ref())
    }

    #[test]
    fn a_comment_is_no_part_of_a_title() {
        for (typed, title) in
            [("C# # 언어", "C#"), ("\"#1 # 2\" # \"3\"", "#1 # 2"), ("'A: B'", "A: B")]
        {
            assert_eq!(parse(&format!("title: {typed}")).unwrap().title.unwrap(), title);
        }
    }

    #[test]
    fn any_title_reads_back_whole_and_so_does_one_that_was_stored_unescaped() {
        for (title, line) in [
            (r#"a" #b"#, r#"title: "a\" #b""#),
            (r"\n\", r#"title: "\\n\\""#),
            (r#"\\""#, r#"title: "\\\\\"""#),
        ] {
            assert_eq!(
                Metadata { title: Some(title.into()), ..Metadata::default() }.lines(),
                [line]
            );
            assert_eq!(parse(line).unwrap().title.unwrap(), title);
        }
        for title in [r#"A: "B""#, r"a\b", r"a\"] {
            assert_eq!(parse(&format!("title: \"{title}\"")).unwrap().title.unwrap(), title);
        }
        assert_eq!(parse("title: 'It''s' # note").unwrap().title.unwrap(), "It's");
    }

    #[test]
    fn a_limit_of_zero_is_the_default_and_a_program_may_be_for_pypy() {
        let metadata = parse("timeLimitMs: 0\ncodes:\n  correct.py: pypy3\n  time.c: c").unwrap();
        assert_eq!(
            (metadata.limits.time, metadata.for_pypy),
            (None, vec!["kit/correct.py".into()])
        );
    }

    #[test]
    fn a_file_whose_limits_would_be_missed_is_refused() {
        for (text, cause) in [
            ("name: A", "nothing in it"),
            ("title: A\ntimeLimit: 500", "timeLimit: this key"),
            ("title: A\nmemoryLimitMb = 5", "this key"),
            ("title: A\rtimeLimitMs: 500\r", "CR alone"),
            ("limits jawa: 3 s", "expected one of"),
            ("noExtraTime: yes", "true or false"),
        ] {
            assert!(parse(text).err().unwrap().0.contains(cause), "{text}");
        }
        assert!(parse("---\n\n# to do: limits\n").is_ok());
    }

    #[test]
    fn its_lines_read_back() {
        let text = "title: \"A: B\"\ntimeLimitMs: 1500\nmemoryLimitMb: 4\nnoExtraTime: true\n\
            tolerance: 1e-6\nlimits java: 3 s, 448 MB\nlimits node: 256 MB";
        assert_eq!(parse(text).unwrap().lines().join("\n"), text);
    }
}
