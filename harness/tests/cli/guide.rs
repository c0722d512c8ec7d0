//! The guide works as printed, in both of its languages.

use crate::support::root;
use std::fs;

fn read(name: &str) -> String {
    fs::read_to_string(root().join("harness/docs").join(name)).unwrap().replace("\r\n", "\n")
}

fn code_blocks(page: &str) -> Vec<String> {
    read(page).split("```").skip(1).step_by(2).map(Into::into).collect()
}

#[test]
fn both_languages_show_the_same_commands_and_output() {
    assert!(code_blocks("guide.md").len() > 5);
    assert_eq!(code_blocks("guide.md"), code_blocks("guide.ko.md"));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Python"]
fn linux_the_walk_through_prints_what_the_guide_shows() {
    use crate::support::{Expect, Sandbox, HARNESS};
    let (sandbox, wrong) = (Sandbox::new(), read("21611.py"));
    let faulty_line = "    return kept + run\n";
    assert_eq!(wrong.split_inclusive('\n').nth(24 - 1), Some(faulty_line));
    sandbox.write("21611.py", &wrong);
    let mut statuses = [1, 1, 0].into_iter();
    for block in code_blocks("guide.md") {
        match block.strip_prefix("python\n") {
            Some(print) if print.contains("print") => {
                let end = "print(points)";
                sandbox.write("21611.py", wrong.replace(end, &format!("{print}{end}")));
            }
            Some(repair) => sandbox.write("21611.py", wrong.replace(faulty_line, repair)),
            None => {}
        }
        let Some(step) = block.strip_prefix("console\n$ harness ") else { continue };
        let (command, shown) = step.split_once('\n').unwrap();
        // Only a terminal lets `trace` choose its input.
        let command = command.replace("trace", "trace --case last-run-explodes");
        let command = command.replace("copy", "copy --stdout --rounds 3");
        let printed = sandbox.harness(&command).exits(statuses.next().unwrap()).text();
        let printed = printed.replace(HARNESS, "harness");
        let varies =
            |line: &str| ["…", "input", "generated"].iter().any(|word| line.contains(word));
        for line in shown.lines().filter(|line| !varies(line)) {
            assert!(printed.contains(line), "no {line:?} in {printed}");
        }
    }
    assert_eq!(statuses.next(), None);
}
