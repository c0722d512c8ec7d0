//! Which problem a program's path says that it is for. A source is code that we run, so a guess is
//! told apart from a name that vouches for the file.

use super::site::{sites_in, Site};
use super::words::Words;
use super::Name;
use std::ffi::OsStr;
use std::ops::RangeInclusive;
use std::path::Path;

/// What may stand beside a number in a name that has only a number.
const USUAL_WORDS: &str = "b main n no p prob problem q 문제 번";
/// `Solution.java` is not among them, since other judges ask for that name and Baekjoon does not.
const MAIN_FILES: &str = "a answer code index main sol solution solve";
/// Other problems, whose titles hold that of one of ours.
const LOOK_ALIKES: [&str; 1] = ["술래잡기 체스"];
const YEARS: RangeInclusive<u32> = 2000..=2099;

#[derive(Debug, Default, PartialEq)]
pub struct Label {
    /// Several are left where the path does not say which is meant.
    pub problems: Vec<Name>,
    pub evidence: Evidence,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// The path names another judge, or the file only helps the `Main.java` beside it.
    Contrary,
    #[default]
    Guess,
    /// The file may be run without being named.
    Vouched,
}

/// The problems that a path may name.
pub struct Catalogue<'a> {
    /// Gives a problem's title, or an empty one.
    pub title_of: Titles<'a>,
    pub unnumbered: &'a [Unnumbered],
}

type Titles<'a> = &'a dyn Fn(&Name) -> String;

/// A problem that has no number, with its slug and its titles.
pub struct Unnumbered {
    pub name: Name,
    pub phrases: Vec<String>,
}

impl Unnumbered {
    /// Whether the whole of a word, as the user typed it, means this problem.
    pub fn is_called(&self, word: &str) -> bool {
        let letters = |text: &str| Words::of(text).0.concat();
        let mut phrases = self.phrases.iter().map(String::as_str).chain([&*self.name]);
        !word.contains(['/', '\\']) && phrases.any(|phrase| letters(phrase) == letters(word))
    }
}

/// The path is a whole one. A file's own name outranks its folder's, and a number a title.
pub fn label_of(file: &Path, catalogue: &Catalogue) -> Label {
    let text = |name: Option<&OsStr>| name.unwrap_or_default().to_string_lossy().into_owned();
    let stem = text(file.file_stem());
    let folder = text(problems_folder(file).and_then(Path::file_name));
    let site = Site::of(file);
    let by_number = by_number(file, &stem, &folder, site, catalogue.title_of);
    let has_a_number = |name: &str| {
        let numbers = Clues::in_name(name, &|_| String::new()).numbers;
        site != Some(Site::Codetree) && numbers.iter().any(|number| !YEARS.contains(number))
    };
    let own = unnumbered_in(&stem, catalogue);
    let is_by_folder = own.is_none();
    let titled =
        own.or_else(|| unnumbered_in(&folder, catalogue).filter(|_| !has_a_number(&folder)));
    let Some(name) = titled.filter(|_| !has_a_number(&stem)) else { return by_number };
    let evidence = match site {
        Some(Site::Baekjoon) if !by_number.problems.is_empty() => return by_number,
        Some(Site::Baekjoon) => Evidence::Guess,
        Some(Site::Other) => Evidence::Contrary,
        _ if is_by_folder && is_a_helper(file, &stem) => Evidence::Contrary,
        Some(Site::Codetree) | None => Evidence::Vouched,
    };
    Label { problems: vec![name], evidence }
}

fn unnumbered_in(name: &str, catalogue: &Catalogue) -> Option<Name> {
    let words = Words::of(name);
    let is_named = |problem: &&Unnumbered| {
        problem.is_called(name) || problem.phrases.iter().any(|phrase| words.spell(phrase))
    };
    let is_a_look_alike = LOOK_ALIKES.iter().any(|title| words.spell(title));
    catalogue
        .unnumbered
        .iter()
        .find(is_named)
        .filter(|_| !is_a_look_alike)
        .map(|problem| problem.name.clone())
}

fn by_number(file: &Path, stem: &str, folder: &str, site: Option<Site>, titles: Titles) -> Label {
    // As in `12100. 2048 (Easy)/2048 (Easy).py`.
    let is_its_folders_title = folder.split_once('.').is_some_and(|(number, title)| {
        as_number(number).is_some() && Words::of(title).0 == Words::of(stem).0
    });
    let own = Clues::in_name(if is_its_folders_title { "" } else { stem }, titles);
    let by_folder = own.numbers.is_empty();
    let clues = if by_folder { Clues::in_folder_name(folder, titles) } else { own };
    let is_sure = match clues.numbers[..] {
        [_] if clues.has_the_title => true,
        [number] if by_folder && YEARS.contains(&number) => {
            clues.follows_baekjoon || (is_its_folders_title && site == Some(Site::Baekjoon))
        }
        [_] if site == Some(Site::Baekjoon) => true,
        [_] => clues.is_only_a_number && (!by_folder || is_a_main_file(file, stem)),
        _ => false,
    };
    let evidence = match site {
        Some(Site::Codetree | Site::Other) => Evidence::Contrary,
        _ if by_folder && is_a_helper(file, stem) => Evidence::Contrary,
        _ if is_sure => Evidence::Vouched,
        _ => Evidence::Guess,
    };
    Label { problems: clues.numbers.iter().map(Name::new).collect(), evidence }
}

/// The number in the name of a folder, if it has just one.
pub fn number_of_folder(folder: &Path) -> Option<u32> {
    let clues = Clues::in_folder_name(&folder.file_name()?.to_string_lossy(), &|_| String::new());
    clues.numbers.first().copied().filter(|_| clues.numbers.len() == 1)
}

fn problems_folder(file: &Path) -> Option<&Path> {
    file.ancestors().skip(1).find(|folder| !folder.ends_with("src"))
}

fn is_java(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("java"))
}

fn is_a_main_file(file: &Path, stem: &str) -> bool {
    let names = if is_java(file) { "main" } else { MAIN_FILES };
    names.split(' ').any(|name| stem.eq_ignore_ascii_case(name))
}

fn is_a_helper(file: &Path, stem: &str) -> bool {
    is_java(file)
        && !stem.to_lowercase().starts_with("main")
        && file.with_file_name("Main.java").is_file()
}

/// What one name says.
#[derive(Default)]
struct Clues {
    numbers: Vec<u32>,
    has_the_title: bool,
    follows_baekjoon: bool,
    is_only_a_number: bool,
}

impl Clues {
    fn in_name(name: &str, titles: Titles) -> Self {
        let words = Words::of(name);
        let mut numbers = Vec::from_iter(words.0.iter().filter_map(|word| as_number(word)));
        numbers.dedup();
        let title = |number: u32| titles(&Name::new(number));
        // The 2048 of `12100_2048` is part of a title.
        let all = numbers.clone();
        numbers.retain(|&number| {
            let is_in_its_title =
                |&other: &u32| Words::of(&title(other)).spell(&number.to_string());
            !all.iter().filter(|&&other| other != number).any(is_in_its_title)
        });
        let titled = numbers.iter().copied().find(|&number| words.spell(&title(number)));
        let after_baekjoon = words.0.windows(2).find_map(|pair| {
            as_number(&pair[1]).filter(|_| sites_in(&Words::of(&pair[0])) == [Site::Baekjoon])
        });
        let is_usual = |word: &&String| USUAL_WORDS.split(' ').any(|usual| usual == *word);
        Clues {
            numbers: after_baekjoon.or(titled).map_or(numbers, |number| vec![number]),
            has_the_title: titled.is_some()
                && after_baekjoon.is_none_or(|after| Some(after) == titled),
            follows_baekjoon: after_baekjoon.is_some(),
            is_only_a_number: words.0.iter().filter(|word| !is_usual(word)).count() == 1,
        }
    }

    /// A number that is part of a date or a range does not count.
    fn in_folder_name(name: &str, titles: Titles) -> Self {
        let joins_numbers =
            |three: &[u8]| matches!(three, [b'0'..=b'9', b'-' | b'.' | b'_' | b'~', b'0'..=b'9']);
        let is_a_range = name.as_bytes().windows(3).any(joins_numbers)
            || name.contains('~')
            || Words::of(name).spell("번대");
        let mut clues = Clues::in_name(name, titles);
        // Whatever follows the dot of `1912. 2048` is a title.
        if let Some(number) = name.split_once('.').and_then(|(start, _)| as_number(start)) {
            clues.numbers = vec![number];
        }
        if is_a_range && !clues.has_the_title && !clues.follows_baekjoon {
            return Clues::default();
        }
        clues
    }
}

fn as_number(digits: &str) -> Option<u32> {
    digits.parse().ok().filter(|number| digits.len() <= 5 && *number >= 1000)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn label(path: &str) -> (String, Evidence) {
        let titles = |name: &Name| match &**name {
            "12100" => "2048 (Easy)".into(),
            "1912" => "연속합".into(),
            "1000" => "A+B".into(),
            _ => String::new(),
        };
        let unnumbered =
            [("hide-and-seek", "술래잡기"), ("ai-robot", "AI 로봇청소기")].map(|(slug, title)| {
                Unnumbered { name: Name::new(slug), phrases: vec![slug.into(), title.into()] }
            });
        let Label { problems, evidence } =
            label_of(path.as_ref(), &Catalogue { title_of: &titles, unnumbered: &unnumbered });
        (Vec::from_iter(problems.iter().map(Name::to_string)).join(" "), evidence)
    }

    #[test]
    fn these_names_vouch_for_their_files() {
        for (path, problem) in [
            ("11월/1113/BOJ_13458_시험감독.py", "13458"),
            ("BOJ_1912_1113.java", "1912"),
            ("백준/Gold/1912. 연속합/a.py", "1912"),
            ("백준/12094.\u{2005}2048 (Hard)/2048 (Hard).py", "12094"),
            ("백준/2018. 수들의 합 5/수들의 합 5.py", "2018"),
            ("백준/checkerboard_1000.py", "1000"),
            ("12100_2048(Easy).py", "12100"),
            ("Boj12100_2048_Easy.java", "12100"),
            ("boj/12100_2048.py", "12100"),
            ("1912. 연속합/s1.py", "1912"),
            ("1912.py", "1912"),
            ("p1912.cpp", "1912"),
            ("Main_1912.java", "1912"),
            ("1912/main.py", "1912"),
            ("1912/solution.py", "1912"),
            ("p1912/src/Main.java", "1912"),
            ("[BOJ] 1912/x.c", "1912"),
            ("BOJ_1912_술래잡기.py", "1912"),
            ("boj/1912/HideAndSeek.java", "1912"),
            ("1012/술래 잡기.py", "hide-and-seek"),
            ("2022상반기_술래잡기(0326).cpp", "hide-and-seek"),
            ("CT_HideAndSeek.java", "hide-and-seek"),
            ("코드트리_2025_하반기오후1번_ai로봇청소기(1012).cpp", "ai-robot"),
            ("삼성25하반기오후1번_AI로봇청소기/code.cpp", "ai-robot"),
            ("samsung-sw/AI 로봇청소기/ai-robot.java", "ai-robot"),
        ] {
            assert_eq!(label(path), (problem.into(), Evidence::Vouched), "{path}");
        }
    }

    #[test]
    fn these_are_guesses() {
        for (path, problems) in [
            ("Downloads/cleanup_2024.py", "2024"),
            ("2024_report/export.py", "2024"),
            ("2024/main.py", "2024"),
            ("백준/2024 상반기/더하기.py", "2024"),
            ("1210_Ladder1/s1.py", "1210"),
            ("1949/Solution.java", "1949"),
            ("D4_1949.py", "1949"),
            ("1260-shift-2d-grid/1260-shift-2d-grid.py", "1260"),
            ("1000_table.py", "1000"),
            ("17144_dust.py", "17144"),
            ("boj/1000-1001.c", "1000 1001"),
            ("boj/1000~1999/a.py", ""),
            ("boj/1000번대/a.py", ""),
            ("boj/2026-12-27/a.py", ""),
            ("1912/old/a.py", ""),
            ("술래잡기체스.py", ""),
            ("술래잡기 체스/odd-chess.py", ""),
            ("1697_hide_and_seek.py", "1697"),
            ("boj/HideAndSeek.java", "hide-and-seek"),
        ] {
            assert_eq!(label(path), (problems.into(), Evidence::Guess), "{path}");
        }
    }

    #[test]
    fn another_judges_name_speaks_against_a_file() {
        for path in [
            "1001/PGS_캐시.py",
            "SW_expert_academy/1000.py",
            "boj/코드업/1000.py",
            "SWEA_AI로봇청소기.py",
        ] {
            assert_eq!(label(path).1, Evidence::Contrary, "{path}");
        }
    }
}
