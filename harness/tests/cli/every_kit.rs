//! The rules that every built-in kit keeps. One unoptimised program holds all their parts, since
//! building each alone would take minutes.

use crate::support::{root, Expect, Reply};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

const PARTS: [&str; 3] = ["correct", "validator", "generator"];
const LEAST_CASES: usize = 6;
const SEED_AT_THE_BOUNDS: &str = "19";
/// Numbers on an input's first line that are no size: a place, a direction or a strength.
const NO_SIZES: [&str; 8] = ["x", "y", "r", "c", "d", "a throw", "a fish", "a direction"];
/// Sizes that the statement's other rules keep from their bounds, or that make an input easier there.
const BELOW_THEIR_BOUNDS: [&str; 10] = [
    "14890 L",
    "15684 M",
    "16234 L",
    "17142 M",
    "19237 M",
    "23290 S",
    "hide-and-seek h",
    "hide-and-seek m",
    "rudolph-rebellion C",
    "rudolph-rebellion D",
];

static EVERY_PART: LazyLock<PathBuf> = LazyLock::new(build_every_part);

fn kits() -> Vec<PathBuf> {
    let entries = fs::read_dir(root().join("harness/kits")).unwrap();
    let mut kits = Vec::from_iter(entries.map(|entry| entry.unwrap().path()));
    kits.retain(|kit| kit.join("correct.rs").is_file());
    assert_eq!(kits.len(), 63);
    kits
}

struct Kit<'a> {
    name: &'a str,
    folder: &'a Path,
}

#[test]
fn not_under_wine_every_kit_has_legal_cases_right_answers_whole_steps_and_a_generator_to_the_bounds(
) {
    skip_under_wine!();
    for folder in &kits() {
        let kit = Kit::of(folder);
        let reference = fs::read_to_string(folder.join("correct.rs")).unwrap();
        assert!(reference.starts_with(&format!("//! {} ", kit.name)));
        kit.check_the_cases();
        kit.check_the_generator();
    }
}

/// A generator includes its validator, so one check shows that both build where they lie.
#[test]
#[ignore = "slow"]
fn every_generator_builds_alone_and_the_reference_answers_its_first_twenty_inputs() {
    let metadata = Path::new(env!("CARGO_TARGET_TMPDIR")).join("generator.rmeta");
    for folder in &kits() {
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition", "2021", "--emit", "metadata", "-o"]);
        rustc.args([&metadata, &folder.join("generator.rs")]).exits(0);
        let kit = Kit::of(folder);
        for seed in 1..=20 {
            let input = kit.run("generator", &seed.to_string(), "", 0).stdout;
            kit.run("validator", "", &input, 0);
            kit.run("correct", "", &input, 0);
        }
    }
}

/// The variable PART chooses what the program is, as in `17144/validator`.
fn build_every_part() -> PathBuf {
    let helper = root().join("harness/kits/helper.rs");
    let mut source = format!("#![allow(dead_code)]\n#[path = {helper:?}]\npub mod helper;\n");
    let mut choices = String::new();
    for (index, kit) in kits().iter().enumerate() {
        source += &format!("mod kit{index} {{\n");
        for part in PARTS {
            let text = fs::read_to_string(kit.join(part).with_extension("rs")).unwrap();
            source += &format!("pub mod {part} {{\n{}}}\n", as_a_module(&text));
            let name = kit.file_name().unwrap().to_str().unwrap();
            choices += &format!("\"{name}/{part}\" => kit{index}::{part}::main(),\n");
        }
        source += "}\n";
    }
    source += &format!(
        "fn main() {{ match &*std::env::var(\"PART\").unwrap() {{ {choices} _ => panic!() }} }}"
    );
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("every_kit.rs");
    let program = file.with_extension("exe");
    fs::write(&file, source).unwrap();
    Command::new("rustc").args(["--edition", "2021", "-o"]).args([&program, &file]).exits(0);
    program
}

fn as_a_module(part: &str) -> String {
    let mut module = String::new();
    for line in part.lines().filter(|line| !line.starts_with("#[path")) {
        module += match line {
            "pub mod helper;" => "pub use crate::helper;",
            "mod reference;" => "use super::correct as reference;",
            "mod validator;" => "use super::validator;",
            "fn main() {" => "pub fn main() {",
            other => other,
        };
        module += "\n";
    }
    module
}

impl<'a> Kit<'a> {
    fn of(folder: &'a Path) -> Self {
        Kit { name: folder.file_name().unwrap().to_str().unwrap(), folder }
    }

    #[track_caller]
    fn run(&self, part: &str, argument: &str, input: &str, status: i32) -> Reply {
        let mut command = Command::new(&*EVERY_PART);
        command.env("PART", format!("{}/{part}", self.name)).arg(argument).given(input, status)
    }

    fn check_the_cases(&self) {
        let mut inputs = BTreeSet::new();
        for entry in fs::read_dir(self.folder).unwrap() {
            let path = entry.unwrap().path();
            if path.extension().unwrap() != "in" {
                continue;
            }
            let input = fs::read_to_string(&path).unwrap();
            let answer = fs::read_to_string(path.with_extension("out")).unwrap();
            self.run("validator", "", &input, 0);
            let Reply { stdout, stderr: steps } = self.run("correct", "--trace", &input, 0);
            assert_eq!(stdout, answer, "{}", path.display());
            check_the_steps(&steps, &path);
            assert!(inputs.insert(input), "{} is another case's twin", path.display());
        }
        assert!(inputs.len() >= LEAST_CASES, "{}", self.name);
        let metadata = fs::read_to_string(self.folder.join("metadata.yaml")).unwrap();
        for names in metadata.lines().filter_map(|line| line.strip_prefix("beyondTheJudge: ")) {
            for name in names.split(", ") {
                assert!(self.folder.join(format!("{name}.in")).is_file(), "{name} is no case");
            }
        }
    }

    fn check_the_generator(&self) {
        for seed in ["1", "2", "3"] {
            self.run("validator", "", &self.run("generator", seed, "", 0).stdout, 0);
        }
        let largest = self.run("generator", SEED_AT_THE_BOUNDS, "", 0).stdout;
        let sizes = Vec::from_iter(largest.lines().next().unwrap().split(' '));
        // The validator names a number's bound when it refuses that number.
        for (index, size) in sizes.iter().enumerate() {
            let mut line = sizes.clone();
            line[index] = "99999999";
            let refusal = self.run("validator", "", &(line.join(" ") + "\n"), 1).stderr;
            let (name, _) = refusal["line 1: ".len()..].split_once(" is ").unwrap();
            let field = format!("{} {name}", self.name);
            if !NO_SIZES.contains(&name) && !BELOW_THEIR_BOUNDS.contains(&&*field) {
                let is_at_its_bound = refusal.ends_with(&format!(" to {size}\n"));
                assert!(is_at_its_bound, "{field} is only {size}: {refusal}");
            }
        }
    }
}

/// Every board has a legend. Outside a best play, every step draws every board that any step does.
fn check_the_steps(steps: &str, case: &Path) {
    assert!(steps.starts_with("step "), "{}", case.display());
    let mut legends = BTreeMap::<usize, BTreeSet<&str>>::new();
    let (mut step, mut last_line) = (0, "");
    for line in steps.lines() {
        if let Some(heading) = line.strip_prefix("step ") {
            step = heading.split(',').next().unwrap().parse().unwrap();
            legends.entry(step).or_default();
        } else if line.ends_with(':') {
            legends.entry(step).or_default().insert(line);
        } else if line.starts_with('[') {
            let has_a_legend = last_line.ends_with(':') || last_line.starts_with('[');
            assert!(has_a_legend, "{}: no legend after {last_line}", case.display());
        }
        last_line = line;
    }
    legends.remove(&0);
    if !steps.lines().next().unwrap().contains("best") {
        let kinds = BTreeSet::from_iter(legends.values());
        assert!(kinds.len() <= 1, "{}: the steps draw {kinds:?}", case.display());
    }
}
