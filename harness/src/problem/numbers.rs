//! The numbers in one name that may be Baekjoon's.

use super::catalogue::Catalogue;
use super::site::{sites_in, Site};
use super::words::Words;
use super::Name;

/// What may stand beside a number in a name that has only a number.
const USUAL_WORDS: [&str; 10] = ["b", "main", "n", "no", "p", "prob", "problem", "q", "문제", "번"];

#[derive(Default)]
pub struct Numbers {
    pub all: Vec<u32>,
    /// As in `1912_연속합`.
    pub has_the_title: bool,
    /// As in `BOJ_1912`.
    pub follows_baekjoon: bool,
    /// As in `1912. anything` or `[1912] anything`.
    pub is_set_off: bool,
    /// As in `1912` or `Main_1912`.
    pub is_only_a_number: bool,
}

impl Numbers {
    pub fn in_name(name: &str, catalogue: &Catalogue) -> Self {
        let words = Words::of(name);
        let mut all = Vec::from_iter(words.0.iter().filter_map(|word| as_number(word)));
        all.dedup();
        let mut titled = None;
        for number in all.clone() {
            let title = catalogue.title_of(&Name::new(number));
            if titled.is_none() && words.spell(&title) {
                titled = Some(number);
            }
            // The 2048 of `12100_2048` is part of a title.
            all.retain(|&other| other == number || !Words::of(&title).spell(&other.to_string()));
        }
        let mut after_baekjoon = None;
        for pair in words.0.windows(2) {
            if after_baekjoon.is_none() && sites_in(&Words::of(&pair[0])) == [Site::Baekjoon] {
                after_baekjoon = as_number(&pair[1]);
            }
        }
        if let Some(number) = after_baekjoon.or(titled) {
            all = vec![number];
        }
        let unusual = words.0.iter().filter(|word| !USUAL_WORDS.contains(&word.as_str()));
        Numbers {
            has_the_title: titled.is_some_and(|number| all == [number]),
            follows_baekjoon: after_baekjoon.is_some(),
            is_set_off: false,
            is_only_a_number: unusual.count() == 1,
            all,
        }
    }

    /// A number that is part of a date or a range does not count.
    pub fn in_folder_name(name: &str, catalogue: &Catalogue) -> Self {
        let mut numbers = Numbers::in_name(name, catalogue);
        if is_a_range(name) && !numbers.has_the_title && !numbers.follows_baekjoon {
            return Numbers::default();
        }
        // Whatever follows in `1912. 2048` is a title.
        let start = name.trim_start_matches('[').split_once(['.', ']']);
        if let Some(number) = start.and_then(|(start, _)| as_number(start)) {
            numbers.all = vec![number];
            numbers.is_set_off = true;
        }
        numbers
    }
}

fn is_a_range(name: &str) -> bool {
    for three in name.as_bytes().windows(3) {
        if let [b'0'..=b'9', b'-' | b'.' | b'_', b'0'..=b'9'] = three {
            return true;
        }
    }
    name.contains('~') || Words::of(name).spell("번대")
}

pub fn as_number(digits: &str) -> Option<u32> {
    digits.parse().ok().filter(|number| digits.len() <= 5 && *number >= 1000)
}

/// The number in the name of a folder, if it has just one.
pub fn number_of_folder(folder: &std::path::Path) -> Option<u32> {
    let name = folder.file_name()?.to_string_lossy();
    match Numbers::in_folder_name(&name, &Catalogue::untitled()).all[..] {
        [number] => Some(number),
        _ => None,
    }
}
