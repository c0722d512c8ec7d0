//! The `//!` lines at the top of a solution, which describe its problem.

use crate::base::limits::{parse_limits, Choices, Limits, PerLanguage};
use crate::base::{bail, About, Result};
use crate::judge::Language;

pub struct Header {
    pub title: String,
    pub number: u32,
    pub limits: Limits,
    pub per_language: PerLanguage,
    pub tolerance: Option<f64>,
    pub variants: Vec<String>,
}

pub fn parse(source: &str) -> Result<Header> {
    let title = required(source, "Title", "A+B")?;
    let address = required(source, "Judge", "https://acmicpc.net/problem/1000")?;
    let limits = required(source, "Limits", "2 s, 512 MB")?;
    let tolerance = optional(source, "Tolerance")?.map(parse_tolerance);
    let variants = values(source, "Variant").map(parse_variant);
    // A line whose value starts with no number is prose.
    let languages = entries(source)
        .filter(|(_, value)| value.starts_with(|character: char| character.is_ascii_digit()));
    let languages = languages.filter_map(|(key, value)| parse_language_limits(key, value));
    Ok(Header {
        title: title.into(),
        number: parse_address(address).about("Judge")?,
        limits: parse_limits(limits).about("Limits")?,
        per_language: languages.collect::<Result<_>>().about("Limits")?,
        tolerance: tolerance.transpose().about("Tolerance")?,
        variants: variants.collect::<Result<_>>().about("Variant")?,
    })
}

/// The header's line for a key.
pub fn line(key: &str, value: impl std::fmt::Display) -> String {
    format!("//! {key}: {value}")
}

/// Puts each line in the place of the one with its key, or else after `Limits`. Every other byte
/// stays.
pub fn with_lines(source: &str, new_lines: &[String]) -> String {
    let key = |line: &str| Some(line.split_once("//!")?.1.split_once(':')?.0.trim().to_lowercase());
    let mut lines: Vec<String> = source.split_inclusive('\n').map(String::from).collect();
    for new in new_lines {
        let header =
            || lines.iter().take_while(|line| !is_code(line.trim_start_matches('\u{feff}').trim()));
        let find = |wanted: Option<String>| header().position(|line| key(line) == wanted);
        match (find(key(new)), find(Some("limits".into()))) {
            (Some(at), _) => {
                lines[at] = lines[at].replace(lines[at].trim_start_matches('\u{feff}').trim(), new)
            }
            (_, Some(at)) => lines.insert(at + 1, lines[at].replace(lines[at].trim_end(), new)),
            _ => {}
        }
    }
    lines.concat()
}

fn is_code(line: &str) -> bool {
    !(line.is_empty() || line.starts_with("//") || line.starts_with("#!"))
}

fn entries(source: &str) -> impl Iterator<Item = (&str, &str)> {
    let preamble = source.lines().map(str::trim).take_while(|line| !is_code(line));
    let entries = preamble.filter_map(|line| line.strip_prefix("//!")?.split_once(':'));
    entries.map(|(key, value)| (key.trim(), value.trim()))
}

fn values<'a>(source: &'a str, wanted: &'a str) -> impl Iterator<Item = &'a str> {
    entries(source).filter(|(key, _)| key.eq_ignore_ascii_case(wanted)).map(|(_, value)| value)
}

/// From a line such as `Limits java: 3 s, 512 MB`, if the key has that form.
pub fn parse_language_limits(key: &str, value: &str) -> Option<Result<(&'static str, Choices)>> {
    let [first, language] = Vec::from_iter(key.split_whitespace())[..] else { return None };
    let parse = || Ok((Language::named(language)?.name, Choices::parse(value)?));
    first.eq_ignore_ascii_case("limits").then(parse)
}

fn optional<'a>(source: &'a str, key: &'a str) -> Result<Option<&'a str>> {
    if values(source, key).count() > 1 {
        bail!("the header has more than one `{key}:` line");
    }
    Ok(values(source, key).next())
}

fn required<'a>(source: &'a str, key: &'a str, example: &str) -> Result<&'a str> {
    match optional(source, key)? {
        Some(value) if !value.is_empty() => Ok(value),
        _ => bail!("the header, above all code, needs a line like `//! {key}: {example}`"),
    }
}

fn parse_address(address: &str) -> Result<u32> {
    let path = address.split(['?', '#', ' ']).next().unwrap_or(address);
    parse_number(path.trim_end_matches(['/', '>']).rsplit('/').next().unwrap_or(path))
}

pub fn parse_number(text: &str) -> Result<u32> {
    match text.trim().parse() {
        Ok(number) if number > 0 => Ok(number),
        _ => bail!("expected a problem's number, such as 1000, found {text:?}"),
    }
}

pub fn parse_tolerance(text: &str) -> Result<f64> {
    match text.parse() {
        Ok(tolerance) if (0.0..=1.0).contains(&tolerance) => Ok(tolerance),
        _ => bail!("expected a number from 0 to 1, such as 1e-6, found {text:?}"),
    }
}

/// The name becomes a folder and a flag.
fn parse_variant(text: &str) -> Result<String> {
    let is_allowed = |character: char| character.is_alphanumeric() || "-_".contains(character);
    if !text.starts_with(char::is_alphabetic) || !text.chars().all(is_allowed) {
        bail!("expected one word that starts with a letter, found {text:?}");
    }
    Ok(text.to_lowercase())
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str =
        "//! Title: A+B\n//! Judge: https://acmicpc.net/problem/1000\n//! Limits: 0.5 s, 128 MB\n";

    #[test]
    fn spacing_letter_case_and_prose_do_not_matter() {
        let typed = "\n#![allow(unused)]\n //!title :  A+B \n//! Idea: add\n\n\
            //! JUDGE: https://www.acmicpc.net/problem/1000/\n//!limits:0.5초,128mb\n\
            //! variant: Slow\n//! tolerance: 1E-6\nfn main() {}\n//! Title: not the header";
        let header = parse(typed).unwrap();
        assert_eq!((header.title.as_str(), header.number), ("A+B", 1000));
        assert_eq!(header.limits.to_string(), "0.5 s, 128 MB");
        assert_eq!(header.tolerance, Some(1e-6));
        assert_eq!(header.variants, ["slow"]);
    }

    #[test]
    fn a_faulty_line_is_named() {
        let faults = [
            (CLEAN.replace("//! Title: A+B\n", ""), "Title:"),
            (CLEAN.replace("1000", "many"), "Judge: expected"),
            (CLEAN.replace("0.5 s", "500 ms"), "Limits: expected seconds"),
            (CLEAN.replace("0.5 s", "nan s"), "Limits: expected seconds"),
            (CLEAN.replace("128 MB", "1 GB"), "Limits: expected whole MB"),
            (format!("{CLEAN}//! Limits: 1 s, 1 MB"), "more than one `Limits:`"),
            (format!("{CLEAN}//! Tolerance: -1"), "Tolerance: expected"),
            (format!("{CLEAN}//! Variant: ../up"), "Variant: expected"),
        ];
        for (source, cause) in faults {
            let message = parse(&source).err().expect(cause).0;
            assert!(message.contains(cause), "{message}");
        }
    }
}
