//! Reads a problem's page, as a browser's select-all and copy gives it, or as Markdown.

mod examples;
mod explanation;
mod test_count;

pub use examples::{Doubt, Sample};

use super::metadata::Metadata;
use crate::base::limits::{
    parse_limits, Choices, Limits, PerLanguage, NO_EXTRA_MEMORY, NO_EXTRA_TIME,
};
use crate::base::text::composed;
use crate::base::Result;
use crate::judge::LANGUAGES;

const TIME_LIMIT: [&str; 2] = ["시간 제한", "time limit"];
const LIMITS_HEADINGS: [&str; 4] = ["시간제한", "메모리제한", "timelimit", "memorylimit"];
const SPECIAL_JUDGE: [&str; 2] = ["스페셜 저지", "Special Judge"];
const INTERACTIVE: [&str; 2] = ["인터랙티브", "Interactive"];
/// What else the site prints after a title, often with no space between.
const LABELS: &str =
    "성공분류,출처분류,부분 성공,성공,실패,출처,다국어,서브태스크,언어 제한,함수 구현,전체 채점,\
    부분 점수,채점 준비 중,번외,한국어,영어,Multilingual,Subtask";
/// Problems are numbered from here, so `1번` at the start of a line is the statement's own.
const FIRST_PROBLEM: u32 = 1000;

pub struct Page {
    pub samples: Vec<Sample>,
    pub number: Option<u32>,
    pub title: Option<String>,
    pub limits: Option<Limits>,
    pub tolerance: Option<f64>,
    pub is_special_judge: bool,
    pub is_interactive: bool,
    pub states_test_count: bool,
    pub per_language: PerLanguage,
    /// The table refers to limits per language, but the text ends before them.
    pub lacks_language_limits: bool,
}

impl Page {
    pub fn metadata(&self) -> Metadata {
        let (time, memory_mib) = self.limits.map(|limits| (limits.time, limits.memory_mib)).unzip();
        Metadata {
            title: self.title.clone(),
            limits: Choices { time, memory_mib },
            no_extra_time: self.limits.is_some_and(|limits| !limits.has_extra_time).then_some(true),
            no_extra_memory: self
                .limits
                .is_some_and(|limits| !limits.has_extra_memory)
                .then_some(true),
            per_language: self.per_language.clone(),
            tolerance: self.tolerance,
            special_judge: self.is_special_judge.then_some(true),
            states_test_count: self.states_test_count.then_some(true),
            ..Metadata::default()
        }
    }
}

pub fn read(text: &str) -> Result<Page> {
    // Browsers may turn spaces into no-break ones.
    let text = composed(text).replace('\u{a0}', " ");
    let lines: Vec<&str> = text.lines().collect();
    let (statement, below) = lines.split_at(examples::start(&lines)?);
    let is_table =
        |line: &&str| TIME_LIMIT.iter().any(|heading| line.to_lowercase().contains(heading));
    let table = statement.iter().position(is_table);
    let top = &statement[..table.unwrap_or(statement.len())];
    let table = table
        .map(|start| statement[start..statement.len().min(start + 16)].join(" ").to_lowercase());
    // Labels stand on the title's line, or close below it.
    let near_title: Vec<&str> =
        top.iter().rev().copied().filter(|line| !line.trim().is_empty()).take(4).collect();
    let has_label = |label: [&str; 2]| {
        near_title.iter().any(|line| label.iter().any(|word| line.contains(word)))
    };
    let is_limits_heading = |line: &&str| LIMITS_HEADINGS.contains(&&*examples::bare(line));
    let listed = below.iter().position(is_limits_heading).map(|start| &below[start..]);
    Ok(Page {
        samples: examples::read(below, &statement.join("\n"))?,
        number: top.iter().find_map(|line| number(line)),
        title: table.as_ref().and_then(|_| title(top)),
        limits: table.as_deref().and_then(limits),
        tolerance: statement.iter().find_map(|line| tolerance(line)),
        is_special_judge: has_label(SPECIAL_JUDGE),
        is_interactive: has_label(INTERACTIVE),
        states_test_count: statement.iter().any(|line| test_count::states_the_most_tests(line)),
        per_language: per_language(listed.unwrap_or_default()),
        lacks_language_limits: listed.is_none()
            && table
                .is_some_and(|table| table.contains("하단 참고") || table.contains("see below")),
    })
}

/// From lines such as `Java 11: 3 초` and `- Java 11: 448 MB`.
fn per_language(lines: &[&str]) -> PerLanguage {
    let mut limits = PerLanguage::new();
    for (title, value) in lines.iter().filter_map(|line| line.split_once(':')) {
        let title = examples::bare(title.trim_start_matches([' ', '\t', '-', '•']));
        let language = LANGUAGES.iter().find(|language| examples::bare(language.title) == title);
        if let Some((language, stated)) = language.zip(Choices::parse(value).ok()) {
            let known = limits.entry(language.name).or_default();
            *known = known.or(stated);
        }
    }
    limits
}

fn leading_number(text: &str) -> Option<(u32, &str)> {
    let end = text.find(|character: char| !character.is_ascii_digit()).unwrap_or(text.len());
    Some((text[..end].parse().ok()?, &text[end..]))
}

/// From a line such as `1000번` or `# 1000번: A+B`, with what follows the number.
fn numbered(line: &str) -> Option<(u32, &str)> {
    let (number, rest) = leading_number(line.trim_start_matches([' ', '\t', '#', '*', '-', '[']))?;
    let rest = rest.trim_start().strip_prefix('번')?.trim();
    let is_heading =
        number >= FIRST_PROBLEM && (rest.is_empty() || rest.starts_with([':', '：', '-', ']']));
    is_heading.then(|| (number, rest.trim_start_matches([':', '：', '-', ' '])))
}

fn number(line: &str) -> Option<u32> {
    let in_address = || leading_number(line.split_once("acmicpc.net/problem/")?.1);
    numbered(line).or_else(in_address).map(|(number, _)| number)
}

/// A Markdown page's first heading, or else the last line above the table, without its labels.
fn title(top: &[&str]) -> Option<String> {
    let mut lines = top.iter().filter(|line| line.starts_with("# ")).chain(top.iter().rev());
    lines.find_map(|line| {
        let mut title =
            numbered(line).map_or(line.trim_start_matches('#'), |(_, rest)| rest).trim();
        // An archive's heading may end in the picture and the name of the problem's tier.
        if let Some((before, _)) = title.split_once("<img") {
            title = before.trim_end_matches([' ', '-']);
        }
        let labels = || LABELS.split(',').chain(SPECIAL_JUDGE).chain(INTERACTIVE);
        while let Some(rest) = labels().find_map(|label| title.strip_suffix(label)) {
            title = rest.trim_end();
        }
        title.contains(char::is_alphanumeric).then(|| title.replace(char::is_control, " "))
    })
}

/// From the table at the top, whose values follow its row of headings.
fn limits(table: &str) -> Option<Limits> {
    let number_before = |unit: &str| {
        let mut heads = table.match_indices(unit).map(|(end, _)| table[..end].trim_end());
        heads.find_map(|head| {
            head.rsplit(|character: char| !character.is_ascii_digit() && character != '.')
                .next()
                .filter(|digits| !digits.is_empty())
        })
    };
    let time = number_before("초").or(number_before("sec"))?;
    let memory = number_before("mb")?;
    let notes = NO_EXTRA_TIME.iter().chain(&NO_EXTRA_MEMORY).filter(|note| table.contains(*note));
    parse_limits(&notes.fold(format!("{time}, {memory}"), |text, note| format!("{text}, {note}")))
        .ok()
}

/// Copying flattens an exponent, so 10⁻⁹ arrives as `10-9`.
fn tolerance(line: &str) -> Option<f64> {
    let line = line
        .to_lowercase()
        .replace("<sup>", "")
        .replace(['−', '–'], "-")
        .replace(['^', '{', '(', ' '], "");
    let subject =
        ["오차", "absoluteerror", "relativeerror"].iter().find_map(|word| line.find(word))?;
    let starts = line.char_indices().map(|(start, _)| start);
    let stated = starts.filter_map(|start| {
        let rest = Some(&line[start..])
            .filter(|_| !line[..start].ends_with(|character: char| character.is_ascii_digit()))?;
        let value = match rest.strip_prefix("10-").or(rest.strip_prefix("1e-")) {
            Some(exponent) => format!("1e-{}", leading_number(exponent)?.0),
            None => format!(
                "0.{}",
                rest.strip_prefix("0.")?
                    .split(|character: char| !character.is_ascii_digit())
                    .next()?
            ),
        };
        Some((start.abs_diff(subject), value.parse().ok().filter(|&value: &f64| value > 0.0)?))
    });
    stated.min_by_key(|&(distance, _)| distance).map(|(_, value)| value)
}

#[test]
fn a_title_loses_its_tier_but_not_its_own_signs() {
    let tier = "# 16234번： 인구 이동 - <img src=\"12.svg\" style=\"height:20px\" /> Gold IV";
    assert_eq!(title(&[tier]).unwrap(), "인구 이동");
    assert_eq!(title(&["# 1000번: A<B - 2"]).unwrap(), "A<B - 2");
}

#[test]
fn a_pages_limits_and_notes_become_metadata() {
    let lines = |limits: &str| {
        let page =
            format!("합\n시간 제한\t메모리 제한\n{limits}\n예제 입력 1\n1\n예제 출력 1\n2\n");
        read(&page).unwrap().metadata().lines()[1..].join(", ")
    };
    let plain = "timeLimitMs: 500, memoryLimitMb: 4";
    assert_eq!(lines("0.5 초\t4 MB"), plain);
    assert_eq!(lines("0.5 초 (추가 시간 없음)\t4 MB"), format!("{plain}, noExtraTime: true"));
    assert_eq!(lines("0.5 초\t4 MB (추가 메모리 없음)"), format!("{plain}, noExtraMemory: true"));
}
