//! A kit's `metadata.yaml`, of which we read the keys that stand on lines of their own.

use crate::base::files::read_text;
use crate::base::limits::{parse_megabytes, parse_seconds, Limits, DEFAULT_LIMITS};
use crate::base::{bail, About, Result};
use std::path::Path;

#[derive(Clone)]
pub struct Metadata {
    pub title: String,
    pub limits: Limits,
    /// The problem has one input, which is empty.
    pub is_output_only: bool,
    /// The names of the Python programs that need PyPy.
    pub for_pypy: Vec<String>,
}

impl Default for Metadata {
    fn default() -> Self {
        Metadata {
            title: String::new(),
            limits: DEFAULT_LIMITS,
            is_output_only: false,
            for_pypy: Vec::new(),
        }
    }
}

impl Metadata {
    pub fn read(kit: &Path) -> Result<Self> {
        let file = kit.join("metadata.yaml");
        match file.is_file() {
            true => Self::parse(&read_text(&file)?).in_file(&file),
            false => Ok(Metadata::default()),
        }
    }

    fn parse(text: &str) -> Result<Self> {
        let (mut metadata, mut has_read_any) = (Metadata::default(), false);
        let lines = text.lines().map(str::trim).filter(|line| !matches!(scalar(line), "" | "---"));
        for (key, value) in lines.clone().filter_map(|line| line.split_once(':')) {
            let value = scalar(value);
            match scalar(key).to_lowercase().as_str() {
                "title" => metadata.title = value.into(),
                // A limit of 0 stands for the default.
                "timelimitms" | "memorylimitmb" if value == "0" => {}
                "timelimitms" => {
                    let seconds =
                        value.parse::<f64>().map_or(value.into(), |ms| (ms / 1000.0).to_string());
                    metadata.limits.time = parse_seconds(&seconds).about(key)?;
                }
                "memorylimitmb" => {
                    metadata.limits.memory_mib = parse_megabytes(value).about(key)?
                }
                "outputonly" => metadata.is_output_only = value.eq_ignore_ascii_case("true"),
                "externallink" | "isspecialjudge" | "authors" | "codes" => {}
                _ if value.eq_ignore_ascii_case("pypy3") => {
                    metadata.for_pypy.push(scalar(key).into())
                }
                _ => continue,
            }
            has_read_any = true;
        }
        if !has_read_any && lines.count() > 0 {
            bail!("nothing in it can be read; put `title: …`, `timeLimitMs: 1000` and `memoryLimitMb: 256` on lines of their own");
        }
        Ok(metadata)
    }
}

/// A value without its quotes, and without the comment after it.
fn scalar(value: &str) -> &str {
    let value = value.trim();
    for quote in ['"', '\''] {
        let Some(rest) = value.strip_prefix(quote) else { continue };
        let is_end =
            |&end: &usize| matches!(rest[end + 1..].trim_start().chars().next(), None | Some('#'));
        if let Some(end) = rest.match_indices(quote).map(|(end, _)| end).find(is_end) {
            return &rest[..end];
        }
    }
    let is_comment = |&start: &usize| start == 0 || value[..start].ends_with([' ', '\t']);
    let comment = value.match_indices('#').map(|(start, _)| start).find(is_comment);
    value[..comment.unwrap_or(value.len())].trim_end()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comment_is_no_part_of_a_title() {
        for (typed, title) in
            [("C# # 언어", "C#"), ("\"#1 # 2\" # \"3\"", "#1 # 2"), ("'A: B'", "A: B")]
        {
            assert_eq!(Metadata::parse(&format!("title: {typed}")).unwrap().title, title);
        }
    }

    #[test]
    fn a_limit_of_zero_is_the_default_and_a_program_may_be_for_pypy() {
        let metadata = Metadata::parse("timeLimitMs: 0\ncodes:\n  correct.py: pypy3").unwrap();
        assert_eq!(
            (metadata.limits, metadata.for_pypy),
            (DEFAULT_LIMITS, vec!["correct.py".into()])
        );
    }

    #[test]
    fn a_file_that_gives_nothing_is_refused_unless_it_is_blank() {
        for text in ["{title: A, timeLimitMs: 500}", "timeLimitMs = 500", "time: 1"] {
            assert!(Metadata::parse(text).is_err(), "{text}");
        }
        assert!(Metadata::parse("---\n\n# to do: limits\n").is_ok());
    }
}
