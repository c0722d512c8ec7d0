//! Finds a statement's own bound of 100,000 on the number of tests.

/// With no spaces, and in lower case.
const COUNTS: [&str; 8] = [
    "케이스의개수",
    "케이스개수",
    "케이스의수",
    "케이스수",
    "테스트의개수",
    "테스트데이터의수",
    "numberoftest",
    "numberofcases",
];
/// Copying flattens an exponent, so 10⁵ arrives as `105`.
const SPELLINGS: [&str; 4] = ["100000", "10^5", "105", "10만"];

pub fn states_the_most_tests(line: &str) -> bool {
    let line = line.to_lowercase().replace([' ', ',', '\\', '$', '{', '}'], "");
    let Some(start) = COUNTS.iter().find_map(|count| line.find(count)) else { return false };
    // The bound may stand in brackets after the full stop.
    let rest = line[start..].replace(".(", "(");
    let sentence = rest.split(['.', ')']).next().unwrap_or_default();
    let is_of_a_number = |letter: char| letter.is_ascii_digit() || "^만".contains(letter);
    sentence.split(|letter| !is_of_a_number(letter)).any(|number| SPELLINGS.contains(&number))
}

#[test]
fn only_a_bound_on_the_tests_themselves_counts() {
    for line in [
        "테스트 케이스의 수 T(1 ≤ T ≤ 100,000)를 읽는다.",
        "테스트 케이스의 개수를 읽는다. (1 ≤ T ≤ 105)",
        "Read the number of test cases, at most 100 000.",
    ] {
        assert!(states_the_most_tests(line), "{line}");
    }
    for line in [
        "테스트 케이스의 개수 T를 읽는다. n은 100,000 이하이다.",
        "테스트 케이스의 개수 T(T ≤ 10)와 n(n ≤ 100,000)을 읽는다.",
        "테스트 케이스의 수 T(1 ≤ T ≤ 1,000,000)를 읽는다.",
    ] {
        assert!(!states_the_most_tests(line), "{line}");
    }
}
