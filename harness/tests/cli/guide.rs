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
#[ignore = "needs g++ and Python"]
fn linux_the_walk_through_prints_what_the_guide_shows() {
    use crate::support::{Expect, Sandbox, HARNESS};
    let (sandbox, wrong) = (Sandbox::new(), read("21611.py"));
    let faulty_line = "    return kept + run\n";
    assert_eq!(wrong.split_inclusive('\n').nth(24 - 1), Some(faulty_line));
    sandbox.write("21611.py", &wrong);
    let testlib = include_str!("../programs/testlib.h");
    sandbox.write("testcase-ac/third_party/testlib/testlib.h", testlib);
    // The tests' small testlib cannot build a generator, so this one stands in.
    let beads = "f'3 2\\n0 0 0\\n{int(sys.argv[1]) % 3 + 1} 0 0\\n0 0 0\\n1 1\\n4 1'";
    sandbox.write("generator.py", format!("import sys; print({beads})"));
    const OWN_GENERATOR: &str = "--generator generator.py";
    let mut statuses = [1, 1, 0, 0].into_iter();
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
        let command = command.replace("copy", &format!("copy --stdout --rounds 3 {OWN_GENERATOR}"));
        let command = command.replace("stress", &format!("stress {OWN_GENERATOR}"));
        let command = command.replace("trace", &format!("trace {OWN_GENERATOR}"));
        let printed = sandbox.harness(&command).exits(statuses.next().unwrap()).text();
        let printed = printed.replace(HARNESS, "harness").replace(&format!(" {OWN_GENERATOR}"), "");
        // Counts of inputs and the place of the cache vary.
        let varies =
            |line: &str| ["…", "inputs", "generated", "~/"].iter().any(|word| line.contains(word));
        for line in shown.lines().filter(|line| !varies(line)) {
            assert!(printed.contains(line), "no {line:?} in {printed}");
        }
    }
    assert_eq!(statuses.next(), None);
}
