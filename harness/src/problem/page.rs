//! Reads a problem's page, as a browser's select-all and copy gives it.

use crate::base::limits::{parse_megabytes, parse_seconds, Limits};
use crate::base::{bail, Result};
use crate::judge::Example;
use std::collections::BTreeMap;

/// The button beside each example's heading.
const COPY_BUTTON: &str = "복사";
/// What may follow an example, written without spaces.
const OTHER_HEADINGS: [&str; 18] = [
    "힌트",
    "노트",
    "출처",
    "알고리즘분류",
    "메모",
    "비슷한문제",
    "채점및기타정보",
    "채점",
    "제한",
    "시간제한",
    "메모리제한",
    "서브태스크",
    "제출할수있는언어",
    "첨부",
    "링크",
    "각주",
    "예제설명",
    "BaekjoonOnlineJudge",
];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Heading {
    Input(u32),
    Output(u32),
    Other,
}

/// The examples by number.
pub fn examples(page: &str) -> Result<BTreeMap<u32, Example>> {
    let mut blocks: BTreeMap<Heading, Vec<&str>> = BTreeMap::new();
    let mut current = Heading::Other;
    let mut may_be_button = false;
    for line in page.lines() {
        if let Some(heading) = Heading::of(line) {
            if blocks.insert(heading, Vec::new()).is_some() && heading != Heading::Other {
                bail!("the heading {:?} appears twice; paste one page, once", line.trim());
            }
            current = heading;
            may_be_button = !line.contains(COPY_BUTTON);
        } else if may_be_button && line.trim() == COPY_BUTTON {
            may_be_button = false;
        } else {
            may_be_button &= line.trim().is_empty();
            blocks.entry(current).or_default().push(line);
        }
    }

    let mut examples = BTreeMap::new();
    for heading in blocks.keys() {
        let (Heading::Input(number) | Heading::Output(number)) = *heading else {
            continue;
        };
        let text = |heading| blocks.get(&heading).map(|lines| block_text(lines));
        match (text(Heading::Input(number)), text(Heading::Output(number))) {
            (Some(input), Some(answer)) => examples.insert(number, Example { input, answer }),
            (None, _) => bail!("예제 출력 {number} has no 예제 입력 {number}; copy the whole page"),
            (_, None) => bail!("예제 입력 {number} has no 예제 출력 {number}; copy the whole page"),
        };
    }
    if examples.is_empty() {
        bail!("no examples: expected a problem page's text, with 예제 입력 1 and 예제 출력 1");
    }
    Ok(examples)
}

/// From the table at the top, whose values follow its row of headings.
pub fn limits(page: &str) -> Option<Limits> {
    let (_, table) = page.split_once("시간 제한")?;
    let number_before = |unit: &str| table.split_once(unit)?.0.split_whitespace().next_back();
    Some(Limits {
        time: parse_seconds(number_before("초")?).ok()?,
        memory_mib: parse_megabytes(number_before("MB")?).ok()?,
        ..crate::base::limits::DEFAULT_LIMITS
    })
}

impl Heading {
    fn of(line: &str) -> Option<Self> {
        let text: String = line.split_whitespace().collect();
        let text = text.strip_suffix(COPY_BUTTON).unwrap_or(&text);
        let number_after = |prefix| text.strip_prefix(prefix)?.parse().ok();
        let input = number_after("예제입력").map(Heading::Input);
        let output = number_after("예제출력").map(Heading::Output);
        input.or(output).or(OTHER_HEADINGS.contains(&text).then_some(Heading::Other))
    }
}

/// Without the blank lines around it. Browsers may turn its spaces into no-break ones.
fn block_text(lines: &[&str]) -> String {
    let has_text = |line: &&str| !line.trim().is_empty();
    let end = lines.iter().rposition(has_text).map_or(0, |last| last + 1);
    let start = lines.iter().position(has_text).unwrap_or(end);
    let lines = lines[start..end].iter();
    lines.map(|line| line.replace('\u{a0}', " ") + "\n").collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(page: &str) -> Vec<[String; 2]> {
        let examples = examples(page).unwrap().into_values();
        examples.map(|example| [example.input, example.answer]).collect()
    }

    #[test]
    fn headings_may_carry_the_button_and_stray_spaces() {
        let headings =
            ["예제 입력 1", " 예제  입력\u{a0}1  복사 ", "예제 입력 1복사", "예제 입력 1\n\n복사"];
        for heading in headings {
            let page = format!("입력\n두 수\n{heading}\n\n1 2\n\n \n예제 출력 1\t복사\n3");
            assert_eq!(read(&page), [["1 2\n", "3\n"]], "{heading}");
        }
    }

    #[test]
    fn leading_spaces_inner_blank_lines_and_empty_inputs_are_kept() {
        let page = "예제 입력 1 복사\n\n예제 출력 1 복사\n\n  *\n\n\u{a0}**\n\n";
        assert_eq!(read(page), [["", "  *\n\n **\n"]]);
    }

    #[test]
    fn an_example_ends_at_the_next_heading() {
        for heading in ["힌트", "노트 ", "출처", "알고리즘 분류", "채점 및 기타 정보"]
        {
            let page = format!("예제 입력 1\n복사\n복사\n예제 출력 1\n힌트 없음\n{heading}\n7");
            assert_eq!(read(&page), [["복사\n", "힌트 없음\n"]], "{heading}");
        }
    }

    #[test]
    fn half_an_example_or_a_doubled_page_is_refused() {
        let refusal = |page: &str| examples(page).err().unwrap().0;
        let whole = "예제 입력 1\n1\n예제 출력 1\n2\n";
        assert!(refusal(&format!("{whole}예제 입력 2\n3")).contains("no 예제 출력 2"));
        assert!(refusal(&whole.repeat(2)).contains("twice"));
        assert!(refusal("문제\n없음").contains("no examples"));
    }

    #[test]
    fn limits_come_from_the_table() {
        let page = "시간 제한\t메모리 제한\t제출\n0.25 초 (추가 시간 없음)\t1024 MB\t77\n3초 뒤에";
        assert_eq!(limits(page).unwrap().to_string(), "0.25 s, 1024 MB");
        assert_eq!(limits("예제 입력 1"), None);
    }
}
