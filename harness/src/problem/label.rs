//! Which problem a program's path says that it is for, and how plainly it says so.
//!
//! The file's name, its folder's and the name of the folder above that may each give a clue. A title
//! outranks a number, which may be a date or part of a member's name. Otherwise the nearest wins.

use super::catalogue::Catalogue;
use super::numbers::{as_number, Numbers};
use super::site::Site;
use super::words::Words;
use super::Name;
use std::cmp::Reverse;
use std::ffi::OsStr;
use std::ops::RangeInclusive;
use std::path::Path;

/// `Solution.java` is not among them, since other judges ask for that name and Baekjoon does not.
const MAIN_FILES: &str = "a answer code index main sol solution solve";
/// A slug is ordinary English, and needs one of these somewhere in the path.
const SAMSUNG_WORDS: [&str; 4] = ["samsung", "삼성", "ct", "cd"];
const YEARS: RangeInclusive<u32> = 2000..=2099;

#[derive(Debug, Default, PartialEq)]
pub struct Label {
    /// Several are left where the path does not say which is meant.
    pub problems: Vec<Name>,
    pub evidence: Evidence,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// The path names another judge than the problem's.
    Contrary,
    #[default]
    Guess,
    Plain,
}

#[derive(Clone, Copy, PartialEq)]
enum Level {
    File,
    Folder,
    /// A study group keeps a folder for each member inside the problem's.
    FolderAbove,
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Clone, Copy)]
enum Rank {
    /// A slug among other words, or one of Codetree's titles under Baekjoon's name.
    Doubtful,
    /// A folder's number that nothing marks as a problem's.
    FoldersNumber,
    Number,
    Title,
}

struct Clue {
    rank: Rank,
    label: Label,
}

/// The path is a whole one.
pub fn label_of(file: &Path, catalogue: &Catalogue) -> Label {
    let mut folders = file.ancestors().skip(1).filter(|folder| !folder.ends_with("src"));
    let [folder, above] = [(); 2].map(|()| text(folders.next().and_then(Path::file_name)));
    let mut stem = text(file.file_stem());
    // As in `12100. 2048 (Easy)/2048 (Easy).py`, where the file's name adds nothing.
    let mut repeats_its_folder = false;
    if let Some((number, title)) = folder.split_once('.') {
        repeats_its_folder = as_number(number).is_some() && Words::of(title).are(&stem);
    }
    if repeats_its_folder {
        stem.clear();
    }
    let reader = PathReader { file, site: Site::of(file), repeats_its_folder, catalogue };
    let names = [(Level::File, stem), (Level::Folder, folder), (Level::FolderAbove, above)];

    let mut clues = Vec::new();
    for (level, name) in &names {
        clues.extend(reader.number_in(name, *level));
        clues.extend(reader.samsungs_title_in(name));
        clues.extend(reader.unnumbered_in(name, *level));
    }
    let best = clues.into_iter().min_by_key(|clue| Reverse(clue.rank));
    best.map(|clue| clue.label).unwrap_or_default()
}

fn text(name: Option<&OsStr>) -> String {
    name.unwrap_or_default().to_string_lossy().into_owned()
}

struct PathReader<'a> {
    file: &'a Path,
    site: Option<Site>,
    repeats_its_folder: bool,
    catalogue: &'a Catalogue,
}

impl PathReader<'_> {
    fn number_in(&self, name: &str, level: Level) -> Option<Clue> {
        let numbers = match level {
            Level::File => Numbers::in_name(name, self.catalogue),
            Level::Folder | Level::FolderAbove => Numbers::in_folder_name(name, self.catalogue),
        };
        let first = *numbers.all.first()?;
        let is_on_baekjoon = self.site == Some(Site::Baekjoon);
        let is_marked = numbers.follows_baekjoon || (numbers.is_set_off && is_on_baekjoon);
        let rank = if numbers.has_the_title {
            Rank::Title
        } else if level == Level::File || is_marked {
            Rank::Number
        } else if level == Level::Folder {
            Rank::FoldersNumber
        } else {
            return None;
        };

        let is_plain = if numbers.all.len() > 1 {
            false
        } else if numbers.has_the_title || numbers.follows_baekjoon {
            true
        } else if level != Level::File && YEARS.contains(&first) {
            is_on_baekjoon && self.repeats_its_folder
        } else {
            is_on_baekjoon
                || (numbers.is_only_a_number && (level == Level::File || self.is_a_main_file()))
        };
        let evidence = self.evidence(Site::Baekjoon, is_plain);
        let problems = numbers.all.iter().map(Name::new).collect();
        Some(Clue { rank, label: Label { problems, evidence } })
    }

    /// Such titles as 뱀 and 감시 are ordinary words, so they count only as a whole name.
    fn samsungs_title_in(&self, name: &str) -> Option<Clue> {
        let problem = self.catalogue.numbered_called(name)?;
        let evidence = self.evidence(Site::Baekjoon, true);
        Some(Clue { rank: Rank::Title, label: Label { problems: vec![problem], evidence } })
    }

    fn unnumbered_in(&self, name: &str, level: Level) -> Option<Clue> {
        let words = Words::of(name);
        let (problem, is_plain) = match self.catalogue.unnumbered_titled_in(&words) {
            Some(problem) => (problem, true),
            None => {
                let problem = self.catalogue.slug_in(&words)?;
                let is_the_whole_name =
                    level == Level::File && self.catalogue.is_the_slug_of(&words, &problem);
                (problem, is_the_whole_name || self.is_samsungs())
            }
        };
        // Baekjoon has problems of its own under some of these titles.
        let is_on_baekjoon = self.site == Some(Site::Baekjoon);
        let rank = if is_plain && !is_on_baekjoon { Rank::Title } else { Rank::Doubtful };
        let evidence = self.evidence(Site::Codetree, is_plain);
        Some(Clue { rank, label: Label { problems: vec![problem], evidence } })
    }

    fn evidence(&self, problems_site: Site, is_plain: bool) -> Evidence {
        if self.site.is_some_and(|site| site != problems_site) {
            Evidence::Contrary
        } else if is_plain {
            Evidence::Plain
        } else {
            Evidence::Guess
        }
    }

    fn is_samsungs(&self) -> bool {
        let words = Words::of(&self.file.to_string_lossy());
        self.site == Some(Site::Codetree) || SAMSUNG_WORDS.iter().any(|word| words.spell(word))
    }

    fn is_a_main_file(&self) -> bool {
        let is_java = text(self.file.extension()).eq_ignore_ascii_case("java");
        let names = if is_java { "main" } else { MAIN_FILES };
        let stem = text(self.file.file_stem());
        names.split(' ').any(|name| stem.eq_ignore_ascii_case(name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn title_of(name: &Name) -> String {
        let title = match &**name {
            "12100" => "2048 (Easy)",
            "1912" => "연속합",
            "1000" => "A+B",
            "3190" => "뱀",
            "16236" => "아기 상어",
            "14891" => "톱니바퀴",
            "hide-and-seek" => "술래잡기",
            "ai-robot" => "AI 로봇청소기",
            "battle-ground" => "싸움땅",
            "maze-runner" => "메이즈 러너",
            _ => "",
        };
        title.into()
    }

    fn label(path: &str) -> (String, Evidence) {
        let Label { problems, evidence } = label_of(path.as_ref(), &Catalogue::new([], title_of));
        (Vec::from_iter(problems.iter().map(Name::to_string)).join(" "), evidence)
    }

    #[test]
    fn these_paths_name_their_problems_plainly() {
        for (path, problem) in [
            ("11월/1113/BOJ_13458_시험감독.py", "13458"),
            ("BOJ_1912_1113.java", "1912"),
            ("백준/Gold/1912. 연속합/a.py", "1912"),
            ("백준/12094.\u{2005}2048 (Hard)/2048 (Hard).py", "12094"),
            ("백준/2018. 수들의 합 5/수들의 합 5.py", "2018"),
            ("백준/Platinum/10875. 뱀/뱀.py", "10875"),
            ("백준/checkerboard_1000.py", "1000"),
            ("12100_2048(Easy).py", "12100"),
            ("2048 (Easy).py", "12100"),
            ("Boj12100_2048_Easy.java", "12100"),
            ("boj/12100_2048.py", "12100"),
            ("1912. 연속합/s1.py", "1912"),
            ("1912.py", "1912"),
            ("sw0412/1912.py", "1912"),
            ("p1912.cpp", "1912"),
            ("Main_1912.java", "1912"),
            ("1912/main.py", "1912"),
            ("1912/solution.py", "1912"),
            ("p1912/src/Main.java", "1912"),
            ("[BOJ] 1912/x.c", "1912"),
            ("BOJ_1912_술래잡기.py", "1912"),
            ("boj/1912/HideAndSeek.java", "1912"),
            ("boj/1113/연습_1001.py", "1001"),
            ("14891_톱니바퀴.py", "14891"),
            ("아기 상어.py", "16236"),
            ("1012/아기상어.cpp", "16236"),
            ("BOJ/[3190] 뱀/lee1234/Main.py", "3190"),
            ("BOJ/[1260] DFS와 BFS/lee1234/Main.py", "1260"),
            ("CodeTree/싸움땅/kim/Main.py", "battle-ground"),
            ("메이즈러너_1012.py", "maze-runner"),
            ("maze-runner.py", "maze-runner"),
            ("codetree/maze-runner/a.py", "maze-runner"),
            ("1012/술래 잡기.py", "hide-and-seek"),
            ("2022상반기_술래잡기(0326).cpp", "hide-and-seek"),
            ("CT_HideAndSeek.java", "hide-and-seek"),
            ("코드트리_2025_하반기오후1번_ai로봇청소기(1012).cpp", "ai-robot"),
            ("삼성25하반기오후1번_AI로봇청소기/code.cpp", "ai-robot"),
            ("samsung-sw/AI 로봇청소기/ai-robot.java", "ai-robot"),
        ] {
            assert_eq!(label(path), (problem.into(), Evidence::Plain), "{path}");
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
            ("turbojpeg/test_1920.py", "1920"),
            ("삼성SW_21611.py", "21611"),
            ("21610_구름이동.py", "21610"),
            ("boj/1000-1001.c", "1000 1001"),
            ("boj/1000~1999/a.py", ""),
            ("boj/1000번대/a.py", ""),
            ("boj/2026-12-27/a.py", ""),
            ("1912/old/a.py", ""),
            ("아기 상어 2.py", ""),
            ("술래잡기체스.py", ""),
            ("술래잡기 체스/odd-chess.py", ""),
            ("1697_hide_and_seek.py", "1697"),
            ("hide_and_seek_3.py", "hide-and-seek"),
            ("delivery-service/reset.py", "delivery-service"),
            ("pubg_battleground_stats.py", "battle-ground"),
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
            "boj/HideAndSeek.java",
            "codetree/뱀.py",
        ] {
            assert_eq!(label(path).1, Evidence::Contrary, "{path}");
        }
    }
}
