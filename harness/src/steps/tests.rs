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

/// The program prints these texts from the starts 0, 1, 2 and so on, and is right from all but 0.
fn finding_in(printed: &[String]) -> String {
    let texts = Vec::from_iter((0..printed.len()).map(|start| steps(start % 4)));
    let prints = Vec::from_iter(printed.iter().map(|text| Prints::new(text.as_bytes(), b"")));
    let mut runs = Vec::new();
    for (text, prints) in texts.iter().zip(&prints) {
        runs.push(TracedRun { ours: Landmark::all(&phases(text)), prints });
    }
    let findings = compare(&runs[0], &runs[1..]);
    match findings.first {
        Some(Finding::Differs(departure)) => format!("step {}", departure.landmark.phase.step),
        Some(Finding::Skipped { print, later }) => format!("print {print} is step {}", later.step),
        None if findings.printed.is_empty() => "no reading".into(),
        None => "nothing".into(),
    }
}

/// The program prints its right boards from the starts 1 to 3, and `wrong` from 0.
fn finding(style: impl Fn(&str) -> String, wrong: &str) -> String {
    let mut printed = vec![style(wrong)];
    printed.extend((1..=3).map(|start| style(&right(start).join("\n"))));
    finding_in(&printed)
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
            assert_eq!(finding(style, WRONG_IN_STEP_2), "step 2", "{}", style(WRONG_IN_STEP_2));
            assert_eq!(finding(style, &right(0).join("\n")), "nothing");
        }
    }
    assert_eq!(finding(|text| text.replace(' ', ""), WRONG_IN_STEP_2), "step 2");
}

#[test]
fn marks_never_come_from_the_counterexample() {
    let all_threes = right(0).join("\n").replace('0', "3");
    assert_eq!(finding(str::to_owned, &all_threes), "step 1");
    assert_eq!(finding_in(&[all_threes]), "no reading");
}

#[test]
fn a_reading_needs_two_runs_and_half_of_them() {
    for (explained, others, expected) in [
        (1, 0, "no reading"),
        (1, 1, "no reading"),
        (2, 0, "step 2"),
        (2, 2, "step 2"),
        (2, 3, "no reading"),
    ] {
        let mut printed = vec![WRONG_IN_STEP_2.to_owned()];
        printed.extend((1..=explained).map(|start| right(start).join("\n")));
        // These have as many boards, but the boards never change.
        printed.extend(vec!["1 2 3 4 5 6\n6 5 4 3 2 1\n\n".repeat(2); others]);
        assert_eq!(finding_in(&printed), expected, "{explained} and {others}");
    }
}

#[test]
fn a_print_that_is_a_later_board_was_skipped_to() {
    let [_, second] = right(0);
    assert_eq!(finding(str::to_owned, &second), "print 1 is step 2");
}

#[test]
fn no_step_is_named_while_a_print_is_missing() {
    let (_, wrong_second) = WRONG_IN_STEP_2.split_once("\n\n").unwrap();
    assert_eq!(finding(str::to_owned, wrong_second), "nothing");
    assert_eq!(finding(str::to_owned, &right(0)[0]), "nothing");
}

#[test]
fn a_mark_that_was_never_seen_shows_nothing() {
    let unseen = right(0).join("\n").replace('S', "4");
    assert_eq!(finding(|text| text.replace('S', "1"), &unseen), "nothing");
}

#[test]
fn a_board_that_never_changes_confirms_nothing() {
    assert_eq!(finding(|text| text.replace('S', "0"), WRONG_IN_STEP_2), "no reading");
    assert_eq!(finding(|_| "1 2\n3 4\nx is 3\n24\n".into(), ""), "no reading");
}

#[test]
fn lists_with_different_labels_are_no_board() {
    let labelled = |labels: [&'static str; 2]| {
        move |text: &str| {
            let rows = text.lines().filter(|row| !row.is_empty()).zip(labels.iter().cycle());
            let mut printed = String::new();
            for (row, label) in rows {
                printed += &format!("{label} [{}]\n", row.replace(' ', ", "));
            }
            printed
        }
    };
    assert_eq!(finding(labelled(["g", "b"]), WRONG_IN_STEP_2), "no reading");
    assert_eq!(finding(labelled(["row 0", "row 1"]), WRONG_IN_STEP_2), "step 2");
}

#[test]
fn both_boards_of_a_step_are_compared() {
    let printed = [0, 1, 2, 3].map(|start| steps(start).replace("2 2 0", "2 1 0"));
    assert_eq!(finding_in(&printed), "step 2");
}

#[test]
fn only_marks_that_a_reader_could_not_guess_are_told() {
    let pair = (vec![vec!["-1", "3", "S", "S", "0"]], vec![vec!["9", "-3", "1", "2", "0"]]);
    assert_eq!(Marks::learnt(&[&pair], false).unwrap().worth_telling(), [("-1", "9")]);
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
    let prints = [7, 6, 6]
        .map(|last| Prints::new(format!("1 2\n3 4\n\n1 2 5\n3 4 {last}\n").as_bytes(), b""));
    let runs =
        prints.each_ref().map(|prints| TracedRun { ours: Landmark::all(&phases(ours)), prints });
    let Some(Finding::Differs(departure)) = compare(&runs[0], &runs[1..]).first else {
        panic!("no board differs")
    };
    assert_eq!((departure.landmark.phase.step, departure.cells), (2, vec![(1, 2)]));
}

#[test]
fn a_best_play_has_no_board_to_compare() {
    assert!(
        Landmark::all(&phases(&steps(0).replacen("after moving", "one best play", 1))).is_empty()
    );
}
