//! Finds a count of tests that the statement leaves without a bound.
//!
//! The public validators allow 100,000 tests there, by convention. The judge has no such input, and
//! accepts programs that would be far too slow on one. So that count is kept small, unless the kit
//! says that the statement allows so many.

use super::layout::Layout;
use super::plan::{Key, Plan, Strategy};
use super::transcript::{Kind, Variable};
use super::{Surveyor, CONVENTIONAL_CAP, MAX_SMALL_BYTES};
use crate::judge::KitProgram;
use std::collections::HashSet;
use std::time::Duration;

/// The most tests that an input gets. They are small ones, and a large test comes alone.
pub const MAX_TESTS: i64 = 100;
const SPELLINGS_OF_THE_CAP: [&str; 4] = ["100000", "100'000", "100000LL", "1e5"];
const NAMES: [&str; 2] = ["t", "tc"];
/// What a validator's names and comments call the things that it counts.
const WORDS_FOR_TESTS: [&str; 8] = [
    "tests",
    "cases",
    "case count",
    "scenarios",
    "datasets",
    "data sets",
    "instances",
    "settestcase",
];
/// So many lines after the read are looked at, for the start of its loop.
const LINES_BELOW: usize = 4;
/// The reference is asked about so many tests, together and one by one.
const PROBED_TESTS: i64 = 5;
const PROBE_WAIT: Duration = Duration::from_secs(1);

/// `small` is a legal plan, if one was found.
pub(super) fn find_test_count(
    surveyor: &Surveyor,
    layout: &Layout,
    small: Option<&Plan>,
) -> Option<Key> {
    let source = &*surveyor.writer.program.source.as_ref()?.text;
    let is_a_list_of_tests =
        |size: &&Variable| size.kind == Kind::Records && size.name == "records";
    if let Some(records) = layout.sizes.iter().find(is_a_list_of_tests) {
        return lines_with_the_cap(source).next().map(|_| records.key.clone());
    }
    let first = layout.probed.first().filter(|first| layout.is_size(first))?;
    let may_be_tests =
        first.kind == Kind::Number && first.count == 1 && first.max_allowed == CONVENTIONAL_CAP;
    let are_tests = || {
        is_called_tests(first, source)
            || small.and_then(|small| counts_independent_tests(surveyor, layout, small, first))
                == Some(true)
    };
    (may_be_tests && are_tests()).then(|| first.key.clone())
}

/// Tests that run until a closing 0 are counted by hand, so their cap is in no read.
fn lines_with_the_cap(source: &str) -> impl Iterator<Item = &str> {
    let is_a_gap = |character: char| !character.is_ascii_alphanumeric() && character != '\'';
    let has_the_cap =
        move |line: &&str| line.split(is_a_gap).any(|word| SPELLINGS_OF_THE_CAP.contains(&word));
    source.lines().filter(|line| !line.contains(".read")).filter(has_the_cap)
}

/// Whether a validator says in words that it caps its tests. This needs no plan that it accepts.
pub fn speaks_of_a_cap_on_tests(source: &str) -> bool {
    lines_with_the_cap(source).any(|line| line.to_lowercase().contains("cases"))
}

fn is_called_tests(count: &Variable, source: &str) -> bool {
    let lines = Vec::from_iter(source.lines());
    let (above, below) = lines.split_at(count.source_line().saturating_sub(1).min(lines.len()));
    let comment = above.iter().rev().take_while(|line| line.trim_start().starts_with("//"));
    let passage = String::from_iter(comment.chain(below.iter().take(1 + LINES_BELOW)).copied());
    let passage = passage.to_lowercase();
    NAMES.contains(&&*count.name.to_lowercase())
        || WORDS_FOR_TESTS.iter().any(|word| passage.contains(word))
}

/// Whatever they are called, tests are independent if each gets the same answer alone as among the
/// others, in either order.
fn counts_independent_tests(
    surveyor: &Surveyor,
    layout: &Layout,
    small: &Plan,
    count: &Variable,
) -> Option<bool> {
    let reference = surveyor.reference?;
    let random =
        layout.changed(small, &layout.values(&surveyor.try_small(small)), &Strategy::Random);
    let is_legal = surveyor.try_small(&random.with_cap(&count.key, PROBED_TESTS)).is_legal();
    let mut tests = first_tests(surveyor, if is_legal { &random } else { small }, count)?;
    // Items that are all alike would get alike answers under any rule.
    if HashSet::<&String>::from_iter(&tests).len() < 2 {
        return None;
    }
    for _ in 0..2 {
        let together = answer_words(surveyor, reference, &tests)?;
        let mut rest = &together[..];
        for (number, test) in (1..).zip(&tests) {
            let alone = answer_words(surveyor, reference, std::slice::from_ref(test))?;
            let (own, after) = rest.split_at_checked(alone.len())?;
            // An answer may start with its number, as in `Case #1:`.
            let is_same = |(alone, own): (&String, &String)| {
                alone == own || alone.replacen('1', &format!("{number}"), 1) == *own
            };
            if alone.is_empty() || !alone.iter().zip(own).all(is_same) {
                return Some(false);
            }
            rest = after;
        }
        tests.reverse();
    }
    Some(true)
}

/// Each test is what the input gains when the count goes up by one.
fn first_tests(surveyor: &Surveyor, plan: &Plan, count: &Variable) -> Option<Vec<String>> {
    let mut tests: Vec<String> = Vec::new();
    for cap in 1..=PROBED_TESTS {
        let written = surveyor.writer.write(&plan.with_cap(&count.key, cap)).ok()??;
        let (input, _) = written.split_once('\0')?;
        let test = input.strip_prefix(&format!("{cap}\n{}", tests.concat()))?;
        tests.push(test.into());
    }
    Some(tests)
}

fn answer_words(
    surveyor: &Surveyor,
    reference: &KitProgram,
    tests: &[String],
) -> Option<Vec<String>> {
    let input = format!("{}\n{}", tests.len(), tests.concat());
    if !surveyor.is_legal(&input) {
        return None;
    }
    let run = reference.run(surveyor.writer.judge, &input, PROBE_WAIT).ok()?;
    Some(reference.printed(run, "").ok()?.split_whitespace().map(String::from).collect())
}

/// Whether an input is clearly longer than those of many tests that the search makes.
pub fn may_have_too_many_tests(input: &str) -> bool {
    input.len() > MAX_SMALL_BYTES || input.lines().count() as i64 > 10 * MAX_TESTS
}

#[test]
fn a_validators_own_words_tell_a_count_of_tests() {
    let is_tests = |name: &str, source: &str| {
        let line = source.lines().position(|line| line == "read").unwrap() + 1;
        let variable = format!("variable {line}:{name}:number number - 1 1 100000 1 1 1 {name}");
        is_called_tests(&Variable::parse(&variable).unwrap(), source)
    };
    assert!(is_tests("T", "read"));
    assert!(is_tests("C", "// Number of test cases\n// and more\nread"));
    assert!(is_tests("n", "read\n\nfor (;;) {\nsetTestCase(i);"));
    assert!(!is_tests("N", "// No cases here\n\n// Single test case: N points\nread"));
    assert!(speaks_of_a_cap_on_tests("ensure(count <= 100'000); // test cases"));
    assert!(!speaks_of_a_cap_on_tests(
        "inf.readInt(1, 100000); // cases\nensure(cases <= 1000000);"
    ));
}
