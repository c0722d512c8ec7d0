//! Plays random histories of edits and calls. What the cache holds must never change a verdict.
//!
//! There are two problems under one number. An input of the first is one number, and of the second
//! two. The answer is twice the first number. A 0 is illegal, and the programs crash on it.

use crate::support::Sandbox;
use std::fs;
use std::path::Path;

const HISTORIES: u64 = 4;
const STEPS: usize = 45;
const FOLDERS: [&str; 2] = ["kits/7", "other"];

/// The parts read their settings from the kit's folder, from a file outside it and from a variable.
const SETTINGS: &str = r#"
fn variable(name: &str) -> String { std::env::var(name).unwrap() }
fn setting(file: String) -> u64 { std::fs::read_to_string(file).unwrap().parse().unwrap() }
fn in_kit(name: &str) -> u64 { setting(variable("KIT") + "/settings/" + name) }
fn input() -> Vec<u64> {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}"#;
const GENERATOR: &str = r#"fn main() {
    let seed: u64 = std::env::args().nth(1).unwrap().parse().unwrap();
    let number = in_kit("least") + seed * 37 % variable("RANGE").parse::<u64>().unwrap();
    println!("{}", vec![number.to_string(); in_kit("words") as usize].join(" "));
}"#;
const VALIDATOR: &str = r#"fn main() {
    let numbers = input();
    assert!(numbers.len() as u64 == in_kit("words") && !numbers.contains(&0));
}"#;
const REFERENCE: &str = r#"fn main() {
    println!("{}", 2 * input()[0] % setting(variable("KIT") + ".modulus"));
}"#;

struct World {
    sandbox: Sandbox,
    random: u64,
    problem: usize,
    range: u32,
    log: Vec<String>,
}

impl World {
    fn new() -> Self {
        World { sandbox: Sandbox::new(), random: 0, problem: 0, range: 4, log: Vec::new() }
    }

    /// Only the builds stay, which the sources alone decide.
    fn start(&mut self, seed: u64) {
        for name in ["bounds", "failures", "memories"] {
            let _ = fs::remove_dir_all(self.sandbox.cache().join("boj-harness").join(name));
        }
        self.random = seed;
        self.log.clear();
        for problem in 0..2 {
            self.problem = problem;
            self.sandbox.write(&self.in_kit("settings/words"), (problem + 1).to_string());
            self.sandbox.write(&self.in_kit("settings/least"), "1");
            self.sandbox.write(&self.modulus(), "9999");
            self.sandbox.write(&self.in_kit("generator.rs"), format!("{GENERATOR}{SETTINGS}"));
            self.sandbox.write(&self.in_kit("correct.rs"), format!("{REFERENCE}{SETTINGS}"));
        }
    }

    fn below(&mut self, count: u64) -> u64 {
        self.random =
            self.random.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.random >> 33) % count
    }

    fn in_kit(&self, name: &str) -> String {
        format!("{}/{name}", FOLDERS[self.problem])
    }

    fn modulus(&self) -> String {
        format!("{}.modulus", FOLDERS[self.problem])
    }

    fn swap(&self, file: &str, [one, other]: [&str; 2]) {
        self.sandbox.write(file, if self.sandbox.read(file) == one { other } else { one });
    }

    fn add_or_delete(&self, name: &str, source: &str) {
        if fs::remove_file(self.sandbox.path(&self.in_kit(name))).is_err() {
            self.sandbox.write(&self.in_kit(name), format!("{source}{SETTINGS}"));
        }
    }

    fn edit(&mut self) {
        let choice = self.below(7);
        self.log.push(format!("edit {choice} in {}", FOLDERS[self.problem]));
        match choice {
            0 => self.problem = 1 - self.problem,
            1 => self.range = if self.range == 4 { 1000 } else { 4 },
            2 => self.swap(&self.in_kit("settings/least"), ["0", "1"]),
            3 => self.add_or_delete("validator.rs", VALIDATOR),
            4 => self.add_or_delete("correct.rs", REFERENCE),
            _ => self.swap(&self.modulus(), ["10", "9999"]),
        }
    }

    fn is_the_kit_right(&self) -> bool {
        self.sandbox.read(&self.in_kit("settings/least")) == "1"
            && self.sandbox.read(&self.modulus()) == "9999"
    }

    /// The exit status, and the word or two that give the verdict.
    fn verdict(&self, line: &str) -> (Option<i32>, String) {
        let mut command = self.sandbox.harness(line);
        command.env("KIT", self.sandbox.path(FOLDERS[self.problem]));
        let output = command.env("RANGE", self.range.to_string()).output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        let headline = text.lines().find(|line| line.starts_with("7  ")).unwrap_or_default();
        let label = headline.split("  ").map(str::trim).filter(|part| !part.is_empty()).nth(1);
        (output.status.code(), label.unwrap_or_default().into())
    }

    fn call(&mut self) {
        let is_right = self.below(2) == 0;
        let (words, modulus) = (self.problem + 1, if is_right { 9999 } else { 10 });
        let check = format!("let n = input(); assert!(n.len() == {words} && n[0] > 0);");
        let source = format!("fn main() {{ {check} println!(\"{{}}\", 2 * n[0] % {modulus}) }}");
        self.sandbox.write("mine.rs", source + SETTINGS);
        let commands = ["test", "stress --rounds 6", "copy --stdout --rounds 6"];
        let command = commands[[0, 1, 2, 2][self.below(4) as usize]];
        let line = format!("{command} 7 mine.rs {}", ["", "--kit other"][self.problem]);
        self.log.push(format!("{line}, modulo {modulus}"));

        // The same call is made first on a cache that has only the remembered inputs.
        let cache = self.sandbox.cache().join("boj-harness");
        let _ = fs::rename(cache.join("bounds"), cache.join("bounds aside"));
        copy_folder(&cache.join("memories"), &cache.join("memories aside"));
        let fresh = self.verdict(&line);
        for name in ["bounds", "memories"] {
            let _ = fs::remove_dir_all(cache.join(name));
            let _ = fs::rename(cache.join(format!("{name} aside")), cache.join(name));
        }

        let history = self.log.join("\n");
        assert_eq!(self.verdict(&line), fresh, "after:\n{history}");
        let is_blamed = fresh.0 == Some(1);
        assert!(!(is_blamed && is_right && self.is_the_kit_right()), "{fresh:?} after:\n{history}");
    }
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for file in fs::read_dir(from).into_iter().flatten().flatten() {
        fs::copy(file.path(), to.join(file.file_name())).unwrap();
    }
}

#[test]
#[ignore = "slow"]
fn not_under_wine_no_history_changes_a_verdict_or_blames_a_right_program() {
    skip_under_wine!();
    let mut world = World::new();
    for seed in 1..=HISTORIES {
        world.start(seed);
        for _ in 0..STEPS {
            match world.below(5) {
                0 | 1 => world.edit(),
                _ => world.call(),
            }
        }
    }
}
