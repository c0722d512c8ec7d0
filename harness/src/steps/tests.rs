//! A program's prints against made-up steps.

use super::*;

const STEPS: &str = "\
step 0, at the start
[5, 0, 0]
[-1, 0, 8]
step 1, after moving
[0, 5, 0]
[-1, 0, 8]
step 1, after growing
[0, 6, 0]
[-1, 0, 9]
both grow
step 2, after moving
[0, 0, 6]
[-1, 0, 9]
step 2, after growing
[0, 0, 7]
[-1, 0, 3]
";

fn finding_on(steps: &str, prints: &str) -> String {
    let streams = [prints_of(prints.as_bytes())];
    match compare(&phases(steps), &streams).0 {
        Finding::NothingToCompare => "nothing to compare".into(),
        Finding::NoBoard(phase, _) => format!("print {}", phase.heading),
        Finding::Right { boards, until, beyond: 0 } => {
            format!("{boards} right until {}", until.heading)
        }
        Finding::Right { beyond, .. } => format!("{beyond} beyond"),
        Finding::Wrong { number, departure } => {
            format!("{number} wrong at {}", departure.phase.heading)
        }
        Finding::Search { missing, .. } => {
            format!("missing {:?}", missing.map(|missing| missing.phase.step))
        }
    }
}

fn finding(prints: &str) -> String {
    finding_on(STEPS, prints)
}

#[test]
fn boards_are_read_as_people_print_them() {
    for prints in [
        "0 6 0\n-1 0 9\n0 0 7\n-1 0 3\n10\n",
        "turn 1\n[0, 6, 0]\n[-1, 0, 9]\n\nturn 2\n[0, 0, 7]\n[-1, 0, 3]\n",
        "board: [[0, 6, 0], [-1, 0, 9]]\nboard: [[0,0,7],[-1,0,3]]\n",
        "   0   6   0 \r\n  -1   0   9 \r\n- - -\r\n\t0\t0\t7\r\n-1\t0\t3\r\n",
        "t = 1\n0 6 0\n-1 0 9\nt = 2\n0 0 7\n-1 0 3\n",
        "060\n-109\n---\n007\n-103\n===\n",
        "0 0 0 0\n0 0 6 0\n0 -1 0 9\n0 0 0 0\n0 0 0 7\n0 -1 0 3\n",
        "0 6 0 0 0\n-1 0 9 0 0\n0 0 0 0 0\n0 0 0 0 0\n\n0 0 7 0 0\n-1 0 3 0 0\n0 0 0 0 0\n0 0 0 0 0\n",
    ] {
        assert_eq!(finding(prints), "2 right until step 2, after growing", "{prints}");
    }
}

#[test]
fn the_first_board_that_is_not_ours_is_wrong() {
    assert_eq!(finding("0 6 0\n-1 0 9\n0 0 7\n-1 0 4\n"), "2 wrong at step 2, after growing");
    assert_eq!(finding("0 5 0\n-1 0 8\n0 0 6\n-1 1 9\n"), "2 wrong at step 2, after moving");
    assert_eq!(finding("5 0 0\n-1 0 7\n0 0 7\n-1 0 3\n"), "1 wrong at step 1, after moving");
    let each_phase = "0 5 0\n-1 0 8\n0 6 0\n-1 0 9\n0 0 6\n-1 0 9\n0 0 7\n-1 0 9\n";
    assert_eq!(finding(each_phase), "4 wrong at step 2, after growing");
}

#[test]
fn a_board_may_be_printed_twice_or_after_the_end_but_not_out_of_order() {
    assert_eq!(finding("0 6 0\n-1 0 9\n0 6 0\n-1 0 9\n"), "2 right until step 1, after growing");
    assert_eq!(finding("0 6 0\n-1 0 9\n0 0 7\n-1 0 3\n1 1 1\n1 1 1\n"), "1 beyond");
    assert_eq!(finding("0 6 0\n-1 0 9\n5 0 0\n-1 0 8\n"), "2 wrong at step 2, after growing");
}

#[test]
fn another_mark_for_an_empty_cell_must_hold_throughout() {
    assert_eq!(
        finding("-2 6 -2\n-1 -2 9\n-2 -2 7\n-1 -2 3\n"),
        "2 right until step 2, after growing"
    );
    assert_eq!(finding(". 6 .\n# . 9\n. . 7\n# . 4\n"), "2 wrong at step 2, after growing");
    assert_eq!(finding("0 6 0\n-1 0 9\n-2 -2 7\n-1 -2 3\n"), "2 wrong at step 2, after growing");
    assert_eq!(finding("0 6 0\n5 0 9\n"), "1 wrong at step 1, after growing");
}

#[test]
fn other_prints_are_no_boards() {
    assert_eq!(finding("1 2\n3 4\nx is 3\n1 2 3\n24\n"), "print step 1, after growing");
    assert_eq!(finding_on("step 1, after a\nno board here\n", "1 2\n"), "nothing to compare");
}

#[test]
fn a_board_that_grows_is_followed() {
    let steps = "step 0, a\n1 2\n2 1\nstep 1, b\n1 2\n2 1\n3 3\nstep 2, c\n4 4 4\n5 5 0\n6 0 0\n";
    let start = "1 2\n2 1\n1 2\n2 1\n3 3\n";
    let ending = |end: &str| finding_on(steps, &format!("{start}{end}"));
    assert_eq!(ending("4 4 4 0\n5 5 0 0\n6 0 0 0\n0 0 0 0\n"), "3 right until step 2, c");
    assert_eq!(ending("\n4 4\n5 5\n6 0\n"), "3 wrong at step 2, c");
}

#[test]
fn a_best_play_is_looked_for_among_the_boards_of_a_search() {
    let steps = STEPS.replace("at the start", "at the start of one best play");
    let others = "1 1 1\n1 1 1\n0 6 0\n-1 0 9\n2 2 2\n2 2 2\n";
    assert_eq!(finding_on(&steps, others), "missing Some(2)");
    assert_eq!(finding_on(&steps, &format!("{others}0 0 7\n-1 0 3\n")), "missing None");
    assert_eq!(finding_on(&steps, &format!("{others}0 0 7\n-2 0 3\n")), "missing None");
    assert_eq!(finding_on(&steps, &format!("{others}0 0 7\n0 0 3\n")), "missing Some(2)");
}
