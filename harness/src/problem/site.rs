//! The judge that a program's path names.

use super::words::Words;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Site {
    Baekjoon,
    Codetree,
    Other,
}

/// These count as whole words, since neither a sweater nor turbojpeg names a judge.
const SHORT_NAMES: [(Site, &str); 2] =
    [(Site::Baekjoon, "boj bj"), (Site::Other, "swea pgs prg pgm leet goorm codeup 구름 정올")];
/// No other word holds one of these, and Korean joins words without a space, as in 백준문제.
const LONG_NAMES: [(Site, &str); 3] = [
    (Site::Baekjoon, "baekjoon baekjun backjoon backjun beakjoon baejoon acmicpc 백준"),
    (Site::Codetree, "codetree 코드트리"),
    (
        Site::Other,
        "algospot atcoder codeforces codility hackerrank jungol leetcode programmers softeer \
         swexpert 리트코드 소프티어 코드업 코드포스 프로그래머스",
    ),
];
/// These name another judge only where a name starts with one and a problem's number.
const PREFIXES: [&str; 5] = ["jo", "jol", "lc", "pg", "sw"];

impl Site {
    /// The file's name decides, or else the nearest folder that names any judge. A name with two
    /// judges in it says nothing.
    pub fn of(file: &Path) -> Option<Site> {
        for part in file.iter().rev() {
            match sites_in(&Words::of(&part.to_string_lossy()))[..] {
                [] => {}
                [site] => return Some(site),
                _ => return None,
            }
        }
        None
    }
}

pub(super) fn sites_in(words: &Words) -> Vec<Site> {
    let mut sites = Vec::new();
    for (site, names) in SHORT_NAMES {
        if names.split_whitespace().any(|name| words.spell(name)) {
            sites.push(site);
        }
    }
    let letters = words.0.concat();
    for (site, names) in LONG_NAMES {
        if names.split_whitespace().any(|name| letters.contains(name)) {
            sites.push(site);
        }
    }
    if let [prefix, number, ..] = &words.0[..] {
        if PREFIXES.contains(&prefix.as_str()) && number.parse::<u32>().is_ok_and(|n| n >= 1000) {
            sites.push(Site::Other);
        }
    }
    sites.sort();
    sites.dedup();
    sites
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
        ("sw0412/삼성SW_1949_구름이동.java", None),
        ("turbojpeg/1949.java", None),
    ] {
        assert_eq!(Site::of(path.as_ref()), site, "{path}");
    }
}
