//! `harness trace`, outside any workspace. The pictures were worked out from the rules.

use crate::kits::with_kit;
use crate::support::{root, Expect, Sandbox};

#[test]
fn gears_are_rings_with_who_turned_which_way() {
    let input = "00100001\n01000000\n00000000\n00000000\n1\n1 1\n";
    let picture = "\
step 1, who turns
gear 1 is turned clockwise
 1  0  0         0  0  1         0  0  0         0  0  0        teeth 7 0 1
0  (1)  1  !=   0  (2)  0  ==   0  (3)  0  ==   0  (4)  0       teeth 6   2
 0  0  0         0  0  0         0  0  0         0  0  0        teeth 5 4 3
clockwise       anticlockwise   still           still
";
    let reply = Sandbox::new().harness("trace 14891").given(input, 0).says(picture);
    assert!(reply.says("1 0 0 1 0 0 0 0\n1 0 0 0 0 0 0 0\n").stdout.ends_with("answer\n3\n"));
}

#[test]
fn fireballs_are_listed_before_and_after_merging() {
    let input = "4 2 2\n1 1 7 1 2\n1 3 9 5 6\n";
    let reply = Sandbox::new().harness("trace 20056 --step 1").given(input, 0);
    let reply = reply.says(" . x2  .  .\n").says("(1, 2): mass 9, speed 5, direction 6 W\n");
    let reply = reply.says("after merging").says("(1, 2): mass 3, speed 3, direction 4 S\n");
    let reply = reply.says("mass (7 + 9) / 5 = 3\n  speed (1 + 5) / 2 = 3\n");
    let reply = reply.says("directions 2, 6 are all even, so 0, 2, 4, 6");
    reply.never_says("step 2").never_says("step 0").never_says("\x1b");
}

#[test]
fn ice_is_drawn_after_the_rotation_and_after_the_melt() {
    let sandbox = Sandbox::new();
    sandbox.write("ice.in", "\u{feff}2 1\r\n2 3 0 0\r\n0 0 0 0\r\n0 0 0 0\r\n0 0 0 9\r\n2");
    let firestorm = sandbox.harness("trace 20058 ice.in").exits(0);
    let firestorm = firestorm.says("level 2\nthe ice on each cell:\n0 0 0 2\n0 0 0 3\n");
    firestorm
        .says("melting\nthe ice on each cell:\n0 0 0 1\n")
        .says(". . . #\n")
        .says("answer\n11\n2\n");
    sandbox.harness("trace glacier ice.in").exits(0).says("cell:\n0 0 2 3\n");
}

#[test]
fn input_outside_the_statement_is_refused_with_line_value_and_bound() {
    let refusals = [
        ("4 1 1\n\n1 1 1001 1 0", "line 3: the mass m is 1001, but must be from 1 to 1000"),
        ("4 2 1\n1 1 1 1 0\n1 1 1 1 0", "line 3: a second fireball is at 1 1"),
        ("4 1 1\n1 1", "line 2: the input ends"),
        ("4 0 1\n7", "line 2: 7 follows the end"),
    ];
    for (input, cause) in refusals {
        Sandbox::new().harness("trace 20056").given(input, 2).says(cause);
    }
    Sandbox::new().harness("trace 20056 --step 2").given("4 0 1", 2).says("has 1 step");
    Sandbox::new().harness("trace 1000").exits(2).says("no steps of 1000");
}

/// A room of 17144 in which 30 units of dust lie beside the purifier, for three seconds.
const ROOM: &str =
    "6 6 3\n0 0 0 0 0 0\n0 0 0 0 0 0\n-1 30 0 0 0 0\n-1 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n";

/// The shipped reference of 17144, which prints its room once a second, with one change.
fn dust_program(from: &str, to: &str) -> Sandbox {
    let reference = std::fs::read_to_string(root().join("harness/kits/17144/correct.rs")).unwrap();
    let source = reference.replace("if above + below", "eprintln!(\"{room:?}\"); if above + below");
    assert!(source.contains(from));
    let sandbox = Sandbox::new();
    sandbox.write("17144.rs", source.replace(from, to));
    sandbox.write("room.txt", ROOM);
    // These are the inputs that the prints are learnt from.
    for rows in 7..13 {
        let room = ROOM.replacen('6', &rows.to_string(), 1) + &"0 0 9 0 0 0\n".repeat(rows - 6);
        let answer = sandbox.harness("trace 17144").given(&room, 0).stdout;
        sandbox.write_case(
            &format!("kits/17144/{rows}"),
            room,
            answer.rsplit("answer\n").next().unwrap(),
        );
    }
    sandbox
}

#[test]
fn a_kits_steps_are_aligned_and_come_from_the_reference_that_has_them() {
    let sandbox = with_kit(Sandbox::new(), "kits/17144", "correct+prints-0");
    let step = sandbox.harness("trace 17144 --step 1").given(ROOM, 0).never_says("step 2");
    step.says("the purifier):\n 0  0  0  0  0  0\n 0  6  0  0  0  0\n-1 12  6  0  0  0\n")
        .says("answer\n29\n");
    sandbox.harness("trace 17144 --step 4").given(ROOM, 2).says("has 3 steps");
    sandbox.harness("trace 17837 --case blue-on-both-sides").exits(0).says("so it stays");

    let own = "fn main() { eprintln!(\"step 1, mine\\n1 20\\n300 4\"); println!(\"5\") }";
    sandbox.write("kits/7/correct.rs", own);
    sandbox.harness("trace 7").exits(2).says("trace: true");
    sandbox.write("kits/7/metadata.yaml", "trace: true");
    sandbox.harness("trace 7").exits(0).says("step 1, mine\n  1  20\n300   4\n");
}

#[test]
fn the_first_wrong_board_is_shown_beside_the_right_one() {
    let sandbox = dust_program(
        "let mut carried = 0;",
        "let mut carried = if room.len() == 6 { room[near][4] } else { 0 };",
    );
    sandbox.write("room.txt", ROOM.replacen("6 6 3", "6 6 5", 1));
    let report = sandbox.harness("trace 17144.rs room.txt").exits(1);
    assert!(
        report
            .stdout
            .starts_with("17144    step 2, after the purifier: your board differs in 1 cell\n"),
        "{}",
        report.stdout
    );
    let report = report.says("  -1   0*  ").says("    -1   1*  ");
    let report = report.says("your last right print is step 1, after the purifier");
    report.says("one of these:\n    step 2, after spreading\n    step 2, after the purifier\n");
}

#[test]
fn of_a_right_answer_nothing_else_is_said() {
    let harmless = "if height == 6 { room[4][3] = i32::from(second == 1); } room = spread(&room);";
    let report =
        dust_program("room = spread(&room);", harmless).harness("trace 17144.rs room.txt").exits(0);
    assert_eq!(report.stdout, "17144    your answer is right\n");
}

#[test]
fn an_answer_among_boards_on_stdout_is_not_compared() {
    let sandbox = dust_program("eprintln!(\"{room:?}\");", "println!(\"{room:?}\");");
    let report = sandbox.harness("trace 17144.rs room.txt").exits(1).says("was not compared");
    report.says("print them on stderr").never_says("is wrong").never_says("is right");
    // Other words beside the answer are no board, and the judge would refuse them.
    let sandbox = dust_program("eprintln!(\"{room:?}\");", "println!(\"the dust is {above}\");");
    sandbox.harness("trace 17144.rs room.txt").exits(1).says("your answer is wrong");
}

#[test]
fn a_skipped_print_is_not_taken_for_a_wrong_board() {
    let skips = "if height > 6 || second > 1 { eprintln!(\"{room:?}\"); } if height == 6 && second == 3 { room[5][5] += 1; }";
    let report =
        dust_program("eprintln!(\"{room:?}\");", skips).harness("trace 17144.rs room.txt").exits(1);
    let report =
        report.says("your print 1 is our board of step 2").says("a print or a step was skipped");
    report.says("step 3, after spreading").never_says("differs");
}

#[test]
fn a_program_that_prints_for_ever_is_told_so() {
    let sandbox = dust_program(
        "eprintln!(\"{room:?}\");",
        "while height > 0 { eprintln!(\"{}\", format!(\"{room:?}\")); }",
    );
    sandbox.harness("trace 17144.rs room.txt").exits(1).says("printed more steps than there are");
}

#[test]
fn a_print_on_stdout_in_mid_step_is_read_with_its_own_marks() {
    let print = "room = spread(&room); room[5][5] += i32::from(height == 6 && second == 2);
        println!(\"{}\", format!(\"{room:?}\").replace(\"-1\", \"77\"));";
    let sandbox = dust_program("room = spread(&room);", print);
    sandbox.write("17144.rs", sandbox.read("17144.rs").replace("eprintln!(\"{room:?}\");", ""));
    let report = sandbox.harness("trace 17144.rs room.txt").exits(1);
    let report = report.says("17144    step 2, after spreading: your board differs in 1 cell\n");
    let report = report.says("your right runs, your 77 is our -1\n");
    assert_eq!(report.stdout.matches("the dust on each cell").count(), 1);
}

#[test]
fn a_reading_that_no_right_run_confirms_names_no_step() {
    let always_wrong = dust_program("let mut carried = 0;", "let mut carried = 9;");
    let report = always_wrong.harness("trace 17144.rs room.txt").exits(1);
    assert!(report.stdout.starts_with("17144    your answer is wrong\n  step 0, "));
    report.says("step 3, after the purifier").says("can skip a print").never_says("differs");
}

#[test]
fn boards_that_show_no_mistake_leave_our_steps_and_the_crash() {
    let crash = "assert!(height > 6 || second < 3); room = spread(&room);";
    let report =
        dust_program("room = spread(&room);", crash).harness("trace 17144.rs room.txt").exits(1);
    report.says("your program crashed").says("step 3, after spreading\n").never_says("agree");
}

#[test]
fn of_long_steps_the_last_are_drawn() {
    let sandbox = dust_program("let mut carried = 0;", "let mut carried = 9;");
    let report = sandbox.harness("trace 17144.rs").given(ROOM.replacen("6 6 3", "6 6 40", 1), 1);
    report.says("step 40, after the purifier").says("the earlier steps").never_says("step 1,");
}

#[test]
fn a_wrong_program_with_no_print_is_shown_the_steps_and_what_to_print() {
    let sandbox = dust_program("eprintln!(\"{room:?}\");", "room[0][0] += 1;");
    let silent =
        sandbox.harness("trace 17144.rs room.txt").exits(1).says("to find the step, print");
    silent.says("step 1, after the purifier").says("eprintln!(\"{YOUR_BOARD:?}\")");
    sandbox.harness("trace 17144.rs room.txt --step 1").exits(0).says("your program is not run");
}

#[test]
fn a_step_that_is_cut_off_is_not_compared() {
    let sandbox = Sandbox::new();
    let steps = "for step in 1.. { eprintln!(\"step {step}, a\\n0 0\\n\\n{}\\nstep {step}, b\\n{step} 1\", \"x\".repeat(9 << 20)); }";
    let traces = format!("if std::env::args().len() > 1 {{ {steps} }}");
    sandbox.write("kits/1007/correct.rs", format!("fn main() {{ {traces} print!(\"1\") }}"));
    sandbox.write("kits/1007/metadata.yaml", "trace: true");
    sandbox.write("1007.rs", "fn main() { for step in 1..100 { eprintln!(\"{step} 1\\n\") } }");
    sandbox.harness("trace 1007.rs").exits(1).says("32 MiB in step 4").never_says("differs");
}

#[test]
fn a_best_play_is_drawn_and_no_print_is_asked_for() {
    let sandbox = Sandbox::new();
    sandbox.install("small", "prints-0");
    let table = "4\n0 9 1 1\n9 0 2 5\n1 2 0 1\n1 1 1 0\n";
    let report = sandbox.harness("trace 14889 --source prints-0.exe").given(table, 1);
    report.says("step 1, team 1").never_says("print");
}

#[test]
fn an_input_that_nothing_validates_is_doubted_before_the_reference() {
    let sandbox = Sandbox::new();
    sandbox.write("kits/7/correct.rs", "fn main() { panic!() }");
    sandbox.write("kits/7/metadata.yaml", "trace: true");
    let refusal = sandbox.harness("trace 7").given("0", 2);
    refusal.says("check that it is legal").never_says("--reference").never_says("Repair");
}

#[test]
fn no_sentence_tells_of_what_did_not_happen() {
    let discs = Sandbox::new().harness("trace 17822").given("2 2 2\n1 1\n1 1\n2 0 1\n2 0 1\n", 0);
    discs.says("step 2, with no number left").never_says("average");
    let taxi = Sandbox::new().harness("trace 19238").given("2 1 1\n0 0\n0 0\n1 1\n2 2 1 2\n", 0);
    taxi.says("the fuel runs out").never_says("it rides");
}

#[test]
fn a_failure_tells_its_story_and_gives_one_next_command() {
    let sandbox = dust_program("let mut carried = 0;", "let mut carried = room[near][1];");
    for command in ["test", "stress"] {
        let failure =
            sandbox.harness(&format!("{command} 17144.rs")).exits(1).never_says("correct.rs");
        assert!(failure.after("next: ").contains(" trace 17144.rs --case "));
        sandbox.shell(failure.after("next: ")).exits(1).says("17144");
        sandbox.shell(failure.after("rules: ")).exits(0).says("a fifth of its dust");
    }
    let sandbox = dust_program("    carried\n}", "    room[far][0] += carried; carried\n}");
    let failure = sandbox.harness("stress 17144.rs").exits(1).says("what should happen:\n");
    failure.says("loop swallows").never_says("the dust on each cell").never_says(" run ");
}

#[test]
#[cfg(target_os = "linux")]
fn linux_in_a_terminal_trace_takes_the_newest_failure() {
    skip_without!("script");
    let sandbox = dust_program("let mut carried = 0;", "let mut carried = 9;");
    let in_a_terminal = |words: &str, status| {
        let line =
            format!("NO_COLOR=1 script -qec '{} {words}' /dev/null", crate::support::HARNESS);
        sandbox.shell(&line).exits(status)
    };
    for command in ["test", "stress"] {
        let failure = in_a_terminal(&format!("{command} 17144.rs"), 1);
        assert!(failure.after("next: ").trim_end().ends_with(" trace 17144.rs"));
        in_a_terminal("trace 17144.rs", 1).says("the newest failure").says("answer is wrong");
    }
    in_a_terminal("trace 17144.rs -", 2).says("Paste");
}

#[test]
fn steps_that_are_too_long_are_refused_but_any_one_is_drawn() {
    let sandbox = Sandbox::new();
    sandbox.write("sand.txt", format!("199\n{}", format!("{}\n", "0 ".repeat(199)).repeat(199)));
    sandbox.harness("trace 20057 sand.txt").exits(2).says("too long to follow").says("--step");
    sandbox
        .harness("trace 20057 sand.txt --step 39600")
        .exits(0)
        .says("step 39600, after moving to (1, 1)");
}
