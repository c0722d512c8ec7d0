//! Shrinking inputs of a format that the harness does not know, from uniform ones near the bounds.

mod shapes;

use super::*;

/// Returns the smallest failure, and the bytes of all the candidates that it took.
fn shrink(input: String, jobs: usize, fails: impl Fn(&str) -> bool + Sync) -> (String, usize) {
    let mut best = input.clone();
    let bytes = AtomicUsize::new(0);
    let try_text = &|text: &str| {
        bytes.fetch_add(text.len(), Relaxed);
        Tried { runs: 1, failure: fails(text).then(|| text.to_owned()) }
    };
    let shrinker = Shrinker {
        jobs,
        may_go_on: &|spent| spent.runs < 2500,
        model_reductions: &|_| Vec::new(),
        try_text,
    };
    shrinker.shrink(input, &mut |smaller| best = smaller);
    (best, bytes.into_inner())
}

fn fails(shape: &str) -> impl Fn(&str) -> bool + Sync + '_ {
    move |text| std::panic::catch_unwind(|| shapes::shows_the_mistake(shape, text)).unwrap_or(false)
}

fn shrunk(shape: &str) -> String {
    shrink(shapes::generate(shape), 1, fails(shape)).0
}

#[track_caller]
fn comes_down_to(words: usize, shape: &str) {
    let input = shrunk(shape);
    assert!(input.split_whitespace().count() <= words, "{input}");
    assert!(input.split_whitespace().all(|word| word.len() == 1), "{input}");
}

#[test]
fn a_list_keeps_the_few_numbers_that_overflow() {
    let input = shrunk("list");
    let numbers: Vec<i64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    assert!(numbers[0] <= 9 && numbers[1..].iter().sum::<i64>() == 1 << 31, "{input}");
}

#[test]
fn two_lists_share_a_count() {
    comes_down_to(6, "two-lists");
}

#[test]
fn lists_of_one_shape_are_told_apart() {
    comes_down_to(4, "two-columns");
    comes_down_to(6, "commands");
}

#[test]
fn a_budget_falls_so_that_its_list_can() {
    comes_down_to(3, "budget");
}

#[test]
fn ranges_follow_their_list() {
    comes_down_to(6, "ranges");
}

#[test]
fn grids_lose_rows_and_columns() {
    assert_eq!(shrunk("grid"), "2 2\n1 0\n0 0\n");
    assert_eq!(shrunk("maze"), "2 2\n.#\n#.\n");
    comes_down_to(8, "square");
    comes_down_to(6, "robot");
}

#[test]
fn strings_lose_characters_and_get_plainer() {
    assert!(["3\naba\n", "3\nbab\n"].contains(&&*shrunk("string")));
    assert_eq!(shrunk("brackets"), "[()]\n");
    comes_down_to(3, "names");
    assert!(shrunk("commas").starts_with("2\n["));
}

#[test]
fn a_graph_stays_connected_as_it_loses_nodes() {
    comes_down_to(12, "graph");
}

#[test]
fn trees_are_renumbered() {
    comes_down_to(11, "tree");
    comes_down_to(8, "tree-queries");
    assert_eq!(shrunk("parents"), "6\n1 2 3 4 5\n");
}

#[test]
fn two_test_cases_stay_when_one_spoils_the_next() {
    comes_down_to(9, "cases");
}

#[test]
fn the_number_of_jobs_does_not_change_the_result() {
    assert_eq!(shrunk("tree"), shrink(shapes::generate("tree"), 5, fails("tree")).0);
}

#[test]
fn a_large_input_is_cut_down_before_anything_fine_is_tried() {
    let input = shapes::generate("tree");
    let (_, bytes_tried) = shrink(input.clone(), 1, fails("tree"));
    assert!(bytes_tried < 3 * input.len(), "{bytes_tried} bytes for {}", input.len());
}

#[test]
fn lists_that_give_each_edge_twice_lose_nodes() {
    let input = shrunk("neighbours");
    assert!(input.starts_with("3\n") && input.len() <= 33, "{input}");
}

#[test]
fn a_power_falls_to_a_lower_power() {
    assert_eq!(shrunk("power"), "3\n");
}

#[test]
fn a_real_stays_plainly_written() {
    let fails =
        |text: &str| text.trim().parse::<f64>().is_ok_and(|real| real > 0.1 && real.fract() > 0.0);
    assert_eq!(shrink("100.11\n".into(), 1, fails).0, "0.11\n");
}

/// Both inputs also read as test cases, each of which starts with three numbers.
#[test]
fn a_counted_list_after_a_board_loses_its_items() {
    for (side, walls) in [(3, 5), (20, 400)] {
        let board = format!("{}\n", vec!["0"; side].join(" ")).repeat(side);
        let head = format!("{side} {side} 1\n{board}");
        let list = String::from_iter((0..walls).map(|wall| format!("{} 2 0\n", 3 - wall % 2)));
        let is_legal = |text: &str| {
            let rest = text.strip_prefix(&head).and_then(|rest| rest.split_once('\n'));
            rest.is_some_and(|(count, list)| {
                count.parse() == Ok(list.lines().count()) && list.contains("2 2 0")
            })
        };
        let smallest = shrink(format!("{head}{walls}\n{list}"), 1, is_legal).0;
        assert_eq!(smallest, format!("{head}1\n2 2 0\n"));
    }
}
