//! A program's prints against made-up steps.

use super::*;

/// A snake (S) moves right along the top row from `start`, and the bottom row counts its steps.
fn steps(start: usize) -> String {
    let boards = (0..3).map(|step| {
        let top = Vec::from_iter((0..6).map(|cell| if cell == start + step { "S" } else { "0" }));
        let (top, ages) = (top.join(" "), format!("{step} {} 0 0 0 0", start + step));
        format!("step {step}, after moving\nthe snake:\n{top}\n0 0 0 0 0 7\nthe ages:\n{ages}\n{ages}\n")
    });
    boards.collect()
}

/// The snake's boards after steps 1 and 2, as a program prints them.
fn right(start: usize) -> [String; 2] {
    let steps = steps(start);
    let boards = Landmark::all(&phases(&steps));
    [2, 4].map(|index| boards[index].board.text.to_owned())
}

/// The program is right from the starts 1 to 3 if it has any right runs, and then prints `wrong`.
fn finding(style: impl Fn(&str) -> String, has_right_runs: bool, wrong: &str) -> String {
    let texts = [0, 1, 2, 3].map(steps);
    let printed = |start| if start == 0 { wrong.into() } else { right(start).join("\n") };
    let prints = [0, 1, 2, 3].map(|start| Prints::new(style(&printed(start)).as_bytes(), b""));
    let runs = [0, 1, 2, 3]
        .map(|run| TracedRun { ours: Landmark::all(&phases(&texts[run])), prints: &prints[run] });
    let comparisons = compare(&runs[0], if has_right_runs { &runs[1..] } else { &[] });
    let Some(first) = comparisons.first() else { return "no board".into() };
    let doubt = if first.is_confirmed { "" } else { "if " };
    match &first.departure {
        Some(departure) => format!("{doubt}step {}", departure.phase.step),
        None => format!("{doubt}agree, then {:?}", first.unprinted.map(|phase| phase.step)),
    }
}

const WRONG_IN_STEP_2: &str = "0 S 0 0 0 0\n0 0 0 0 0 7\n\n0 0 0 S 0 0\n0 0 0 0 0 7\n";

/// Prints each board with the given cells, rows and joint between rows.
fn styled(
    text: &str,
    cell: fn(&str) -> String,
    row: fn(Vec<String>) -> String,
    board: fn(Vec<String>) -> String,
) -> String {
    let rows =
        |text: &str| text.lines().map(|line| row(line.split(' ').map(cell).collect())).collect();
    text.split("\n\n").map(|text| board(rows(text)) + "\n").collect()
}

#[test]
fn boards_are_read_as_people_print_them() {
    let cells: [fn(&str) -> String; 4] = [
        |cell| cell.into(),
        |cell| cell.replace('0', "-2").replace('S', "9"),
        |cell| format!("(5, {})", cell.replace('S', "1")),
        |cell| {
            match cell {
                "0" => "[]",
                "S" => "[(1, 2)]",
                _ => "deque([4, 4])",
            }
            .into()
        },
    ];
    let list: fn(Vec<String>) -> String = |items| format!("[{}]", items.join(", "));
    let lines: fn(Vec<String>) -> String = |rows| rows.join("\n");
    let layouts = [
        (list, list),
        (list, lines),
        (list, |rows| format!("turn: [{}]", rows.join(",\n "))),
        (|cells| cells.join("   "), |rows| format!("t = 1\r\n{}", rows.join("\r\n"))),
        (
            |cells| format!("0 {} 0", cells.join(" ")),
            |rows| format!("0 0 0 0 0 0 0 0\n{}", rows.join("\n")),
        ),
    ];
    for cell in cells {
        for (row, board) in layouts {
            let style = |text: &str| styled(text, cell, row, board);
            assert_eq!(
                finding(style, true, WRONG_IN_STEP_2),
                "step 2",
                "{}",
                style(WRONG_IN_STEP_2)
            );
            assert_eq!(finding(style, true, &right(0).join("\n")), "agree, then None");
        }
    }
    assert_eq!(finding(|text| text.replace(' ', ""), true, WRONG_IN_STEP_2), "step 2");
}

#[test]
fn marks_never_come_from_the_counterexample() {
    let all_threes = right(0).join("\n").replace('0', "3");
    assert_eq!(finding(str::to_owned, true, &all_threes), "step 1");
    assert_eq!(finding(str::to_owned, false, &all_threes), "if step 1");
}

#[test]
fn a_board_never_matches_one_of_another_step() {
    let [_, second] = right(0);
    assert_eq!(finding(str::to_owned, true, &format!("{second}\n{second}")), "step 1");
}

#[test]
fn a_mark_that_was_never_seen_is_a_guess() {
    let unseen = right(0).join("\n").replace('S', "4");
    assert_eq!(finding(|text| text.replace('S', "1"), true, &unseen), "if step 1");
}

#[test]
fn a_board_that_never_changes_confirms_nothing() {
    assert_eq!(finding(|text| text.replace('S', "0"), true, WRONG_IN_STEP_2), "if step 1");
}

#[test]
fn prints_that_stop_early_agree_as_far_as_they_go() {
    assert_eq!(finding(str::to_owned, true, &right(0)[0]), "agree, then Some(2)");
    assert_eq!(finding(|_| "1 2\n3 4\nx is 3\n24\n".into(), true, ""), "no board");
}

#[test]
fn both_boards_of_a_step_are_compared() {
    let texts = [0, 1, 2, 3].map(steps);
    let prints =
        texts.each_ref().map(|text| Prints::new(text.replace("2 2 0", "2 1 0").as_bytes(), b""));
    let runs = [0, 1, 2, 3]
        .map(|run| TracedRun { ours: Landmark::all(&phases(&texts[run])), prints: &prints[run] });
    let [ages, snake] = &compare(&runs[0], &runs[1..])[..] else { panic!("not two boards") };
    assert!(
        ages.legend == Legend::Stated("the ages") && ages.is_confirmed && snake.departure.is_none()
    );
    assert_eq!(ages.first_wrong_step(), 2);
}

#[test]
fn a_board_at_the_start_alone_is_none_to_compare() {
    assert!(
        Landmark::all(&phases("step 0, at the start\n1 2\n3 4\nstep 1, a sum\n10\n")).is_empty()
    );
}

#[test]
fn a_board_that_grows_is_cut_at_blank_lines() {
    let ours = "step 1, a\nthe array:\n1 2\n3 4\nstep 2, a\nthe array:\n1 2 5\n3 4 6\n";
    let prints = Prints::new(b"1 2\n3 4\n\n1 2 5\n3 4 7\n", b"");
    let run = TracedRun { ours: Landmark::all(&phases(ours)), prints: &prints };
    let departure = compare(&run, &[]).remove(0).departure.unwrap();
    assert_eq!((departure.phase.step, departure.cells), (2, vec![(1, 2)]));
}

#[test]
fn a_best_play_has_no_board_to_compare() {
    assert!(
        Landmark::all(&phases(&steps(0).replacen("after moving", "one best play", 1))).is_empty()
    );
}
