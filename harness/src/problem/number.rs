//! A problem's number, as people put it in the name of a source or of its folder.

use crate::base::text::composed;
use std::ffi::OsStr;
use std::path::Path;

/// What may come before the number in a folder's name.
const PREFIXES: [&str; 10] = ["", "b", "baekjoon", "bj", "boj", "no", "p", "problem", "q", "백준"];
/// Other judges number their problems too.
const OTHER_JUDGES: [&str; 13] = [
    "atcoder",
    "codeforces",
    "codetree",
    "codeup",
    "jungol",
    "leetcode",
    "programmers",
    "softeer",
    "swea",
    "swexpert",
    "정올",
    "코드트리",
    "프로그래머스",
];
const BAEKJOON: [&str; 3] = ["baekjoon", "boj", "백준"];

/// Whether the file's name, or else the nearest folder that names any judge, names another one.
pub fn is_for_another_judge(file: &Path) -> bool {
    for part in file.iter().rev() {
        let name = composed(&part.to_string_lossy()).to_lowercase().replace(' ', "");
        // The word "sweater" names no judge.
        let names = |judge: &&str| {
            let mut rests = name.split(judge).skip(1);
            rests.any(|rest| *judge != "swea" || !rest.starts_with(['r', 't']))
        };
        if BAEKJOON.iter().any(names) {
            return false;
        } else if OTHER_JUDGES.iter().any(names) {
            return true;
        }
    }
    false
}

/// Every number in a file's name that could be a problem's. A file that is named after its
/// folder's title has none, as `12100. 2048 (Easy)/2048 (Easy).py` shows.
pub fn in_file_name(file: &Path) -> Vec<u32> {
    let name = file.file_stem().unwrap_or_default().to_string_lossy();
    let folder = file.parent().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
    if folder
        .split_once('.')
        .is_some_and(|(number, title)| as_number(number).is_some() && title.trim() == name)
    {
        return Vec::new();
    }
    name.split(|character: char| !character.is_ascii_digit()).filter_map(as_number).collect()
}

/// A folder's name may hold any number, so one counts only at the start.
pub fn in_folder_name(file: &Path) -> Option<u32> {
    let folder = file.ancestors().skip(1).find(|folder| !folder.ends_with("src"))?;
    at_the_start(folder.file_name()?)
}

/// Whether the number opens the file's name or its folder's, where it can hardly mean anything
/// else.
pub fn is_plainly_named(file: &Path) -> bool {
    file.file_stem().and_then(at_the_start).is_some() || in_folder_name(file).is_some()
}

/// A number that is part of a date or a range does not count.
fn at_the_start(name: &OsStr) -> Option<u32> {
    let name = composed(&name.to_string_lossy()).to_lowercase();
    let (prefix, rest) = name.split_at(name.find(|character: char| character.is_ascii_digit())?);
    let after = rest.trim_start_matches(|character: char| character.is_ascii_digit());
    let goes_on = after
        .strip_prefix(['-', '.', '_', '~'])
        .is_some_and(|next| next.starts_with(|character: char| character.is_ascii_digit()));
    let is_plain =
        PREFIXES.contains(&prefix.trim_matches(|character: char| !character.is_alphabetic()));
    as_number(&rest[..rest.len() - after.len()]).filter(|_| is_plain && !goes_on)
}

fn as_number(digits: &str) -> Option<u32> {
    digits.parse().ok().filter(|number| digits.len() <= 5 && *number >= 1000)
}

#[test]
fn numbers_are_found_where_people_put_them() {
    for (name, numbers) in [
        ("BOJ_1912_2.java", &[1912][..]),
        ("01912-20261227.py", &[1912]),
        ("1000-1001.c", &[1000, 1001]),
        ("a7.py", &[]),
        ("12100.\u{2005}2048 (Easy)/2048 (Easy).py", &[]),
    ] {
        assert_eq!(in_file_name(name.as_ref()), numbers, "{name}");
    }
    for path in
        ["1912. 연속합/a.py", "[BOJ] 1912/src/Main.java", "백준1912번/a.c", "1912. 2048/a.c"]
    {
        assert_eq!(in_folder_name(path.as_ref()), Some(1912), "{path}");
    }
    for path in ["1000~1999/a.py", "2026-12-27/a.py", "study 2026/a.py", "1912/old/a.py"] {
        assert_eq!(in_folder_name(path.as_ref()), None, "{path}");
    }
}

#[test]
fn the_nearest_name_of_a_judge_decides() {
    for path in
        ["swea_1949.py", "boj/SWEA1949.java", "CodeTree/dfs/1949.c", "프로그래머스/1949/a.py"]
    {
        assert!(is_for_another_judge(path.as_ref()), "{path}");
    }
    for path in ["1949.py", "programmers/boj/1949.py", "boj-swea/1949.py", "1949 sweater.py"] {
        assert!(!is_for_another_judge(path.as_ref()), "{path}");
    }
}
