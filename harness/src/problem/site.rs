//! The judge that a program's path names.

use super::words::Words;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Site {
    Baekjoon,
    Codetree,
    Other,
}

/// These count anywhere in a name.
const NAMES: [(Site, &str); 3] = [
    (Site::Baekjoon, "boj baekjoon baekjun backjoon backjun beakjoon baejoon acmicpc 백준"),
    (Site::Codetree, "codetree 코드트리"),
    (
        Site::Other,
        "algospot atcoder codeforces codeup codility goorm hackerrank jungol leetcode programmers \
         softeer swexpert 구름 리트코드 소프티어 정올 코드업 코드포스 프로그래머스",
    ),
];
/// These count only as whole words, since a sweater names no judge.
const ABBREVIATIONS: [(Site, &str); 2] =
    [(Site::Baekjoon, "bj"), (Site::Other, "swea pgs prg pgm leet")];
/// These name another judge only before a number, since `samsung-sw` does not.
const PREFIXES: [&str; 5] = ["jo", "jol", "lc", "pg", "sw"];

impl Site {
    /// The file's name decides, or else the nearest folder that names any judge. A name with two
    /// judges in it says nothing.
    pub fn of(file: &Path) -> Option<Site> {
        let mut named = file.iter().rev().map(|part| sites_in(&Words::of(&part.to_string_lossy())));
        named.find(|sites| !sites.is_empty()).filter(|sites| sites.len() == 1)?.pop()
    }
}

pub(super) fn sites_in(words: &Words) -> Vec<Site> {
    let whole = words.0.concat();
    let has_a_prefix =
        words.0.windows(2).any(|two| PREFIXES.contains(&&*two[0]) && two[1].parse::<u32>().is_ok());
    let has = |site: Site| {
        let of_site = |table: &'static [(Site, &str)]| {
            table.iter().filter(move |row| row.0 == site).flat_map(|row| row.1.split_whitespace())
        };
        (site == Site::Other && has_a_prefix)
            || of_site(&NAMES).any(|name| whole.contains(name))
            || of_site(&ABBREVIATIONS).any(|name| words.spell(name))
    };
    [Site::Baekjoon, Site::Codetree, Site::Other].into_iter().filter(|&site| has(site)).collect()
}

#[test]
fn the_nearest_name_of_a_judge_decides() {
    for (path, site) in [
        ("boj/SWEA1949.java", Some(Site::Other)),
        ("SW_expert_academy/a/1949.c", Some(Site::Other)),
        ("Code Tree/1949.c", Some(Site::Codetree)),
        ("programmers/백준문제/1949.py", Some(Site::Baekjoon)),
        ("boj/boj-swea/1949.py", None),
        ("1949 sweater.py", None),
        ("boj/SW_1949.java", Some(Site::Other)),
        ("samsung-sw/1949.java", None),
    ] {
        assert_eq!(Site::of(path.as_ref()), site, "{path}");
    }
}
