//! Inputs at the statement's bounds, from small validators of our own.

use crate::kits::{kit, stress};
use crate::support::{Expect, Sandbox};

const LIST: &str = r#"int n = inf.readInt(1, 100000, "N"); inf.readEoln();
    inf.readInts(n, 1, 30000, "a_i"); inf.readEoln();"#;

pub fn with_validator(reads: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("kit/testlib.h", include_str!("../programs/testlib.h"));
    let start = "#include \"testlib.h\"\n#include <set>\nint main(int argc, char **argv) {";
    let source = format!("{start}\nregisterValidation(argc, argv);\n{reads}\ninf.readEof(); }}");
    sandbox.write("kit/validator.cpp", source);
    sandbox
}

/// Sums a list in this type, on its fourth line, and then does something more.
pub fn sums(number: &str, more: &str) -> String {
    format!(
        "#include <stdio.h>\nint n, a; volatile long long work;\nint main() {{ {number} sum = 0; scanf(\"%d\", &n);
        for (int i = 0; i < n; i++) {{ scanf(\"%d\", &a); sum += a; {more} }}
        printf(\"%lld\", (long long) sum); }}"
    )
}

pub fn list_kit() -> Sandbox {
    let sandbox = with_validator(LIST);
    sandbox.write("kit/correct.c", sums("long long", ""));
    sandbox.write("kit/1.in", "1\n5\n");
    sandbox
}

#[test]
fn a_validator_that_cannot_be_run_backwards_is_no_error() {
    let sandbox = kit("generator+seeds correct+double validator+natural");
    stress(&sandbox, "double", "--rounds 2").exits(0).says("not tried: the validator does not use");
    stress(&sandbox, "double", "--rounds 2 --no-bounds").exits(0).says("but none at the bounds");
}

#[test]
#[ignore = "slow"]
fn a_validator_that_refuses_everything_made_is_no_error() {
    skip_without!("g++");
    let sandbox =
        with_validator(r#"ensuref(inf.readToken("[a-z]{9}") == "something"); inf.readEoln();"#);
    sandbox.write("kit/1.in", "something\n");
    stress(&sandbox, "silent", "").exits(0).says("not tried: none was found");
}

#[test]
#[ignore = "needs g++ and its sanitizers"]
fn an_overflow_is_found_outlined_and_remembered_and_its_repair_passes() {
    let sandbox = list_kit();
    let call =
        |line: &str, status| sandbox.harness(line).env("XDG_CACHE_HOME", "cache").exits(status);
    sandbox.write("mine.c", sums("int", ""));
    call("stress mine.c --no-bounds", 0);
    // 71,583 times 30,000 is the first such sum above 2^31.
    let found = call("stress mine.c --rounds 1", 1).says("N = 71583, every a_i = 30000");
    let found = found.says("mine.c:4: signed integer overflow").says("the validator allows");
    assert!(found.text().lines().count() <= 40);
    call("test mine.c", 1).says("remembered");

    for name in sandbox.list("cache/boj-harness/bounds") {
        let file = format!("cache/boj-harness/bounds/{name}");
        sandbox.write(&file, sandbox.read(&file).replacen('0', "1", 1));
    }
    sandbox.write("mine.c", sums("long long", ""));
    call("stress mine.c --rounds 1", 0)
        .says("reached N 100,000 of 100,000")
        .never_says("without an answer");
}

#[test]
#[ignore = "slow"]
fn a_slow_method_is_blamed_only_where_the_reference_is_fast() {
    skip_without!("g++");
    let (sandbox, slow) = (list_kit(), sums("long long", "for (int j = 0; j < i; j++) work += j;"));
    sandbox.write("mine.c", &slow);
    let stress = || sandbox.harness("stress mine.c --rounds 1 --time-limit 0.3 --forget");
    stress().exits(1).says("TLE").says("the reference takes").says("at a tenth of the size");
    sandbox.write("kit/correct.c", slow);
    stress().exits(0).says("over the limit on input").never_says("N 100,000");
    std::fs::remove_file(sandbox.path("kit/correct.c")).unwrap();
    stress().exits(1).says("nothing showed that the limit can be met");
}

#[test]
#[ignore = "slow"]
fn a_kits_fault_at_the_bounds_is_no_pass() {
    skip_without!("g++");
    let sandbox = with_validator(LIST);
    sandbox.write("mine.c", sums("long long", ""));
    let stress = |status| sandbox.harness("stress mine.c --rounds 5").exits(status);
    sandbox.write("kit/correct-a.c", sums("long long", "if (n > 999) return 1;"));
    stress(2).says("correct-a.c failed on an input at the bounds").says("--no-bounds");
    sandbox.write("kit/correct-a.c", sums("int", ""));
    sandbox.write("kit/correct-b.c", sums("long long", ""));
    stress(2).says("disagree").says("expected:").says("actual:").says("--reference FILE");
    sandbox.write("kit/correct-a.c", "int main() {}");
    sandbox.write("mine.c", "int main() {}");
    stress(2).says("never printed anything");
}

#[test]
#[ignore = "slow"]
fn no_bounds_never_builds_the_validator_backwards_and_a_changed_one_is_asked_again() {
    skip_without!("g++");
    let sandbox = list_kit();
    let builds = sandbox.cache().join("boj-harness/builds");
    // This only removes the link to the builds that tests share.
    let _ = std::fs::remove_file(&builds);
    sandbox.write("mine.c", sums("long long", "sum += a == 5;"));
    sandbox.harness("stress mine.c --no-bounds").exits(1);
    // The program, its checked build, the reference and the validator.
    assert_eq!(builds.read_dir().unwrap().count(), 4);

    sandbox.write("mine.c", sums("long long", "sum += n > 999;"));
    let validator = sandbox.read("kit/validator.cpp");
    sandbox.write("kit/validator.cpp", validator.replace("100000", "999"));
    sandbox.harness("stress mine.c --rounds 1").exits(0).says("N 999 of 999");
    sandbox.write("kit/validator.cpp", validator);
    sandbox.harness("stress mine.c --rounds 1").exits(1);
    // Only the real testlib changes, so the same large inputs are made.
    let stricter =
        sandbox.read("kit/testlib.h").replace("value <= high", "value <= high && value < 999");
    sandbox.write("kit/testlib.h", stricter);
    sandbox.harness("stress mine.c --rounds 1 --forget").exits(0);
}

#[test]
fn trees_are_made_into_chains() {
    skip_without!("g++");
    let sandbox = with_validator(
        r#"int n = inf.readInt(2, 9000, "N"); inf.readEoln();
        std::set<int> seen = {1};
        for (int i = 1; i < n; i++) {
            int u = inf.readInt(1, n, "u"); inf.readSpace();
            int v = inf.readInt(1, n, "v"); inf.readEoln();
            ensuref(seen.count(u) && seen.insert(v).second);
        }"#,
    );
    let walk = "while (scanf(\"%d %d\", &u, &v) == 2) if ((d[v] = d[u] + 1) > 5000) return 1;";
    let source =
        format!("#include <stdio.h>\nint u, v, d[9001]; int main() {{ scanf(\"%*d\"); {walk} }}");
    sandbox.write("mine.c", source);
    sandbox.harness("stress mine.c --rounds 5").exits(1).says("RE").says("N = 5002,");
}

#[test]
#[ignore = "slow"]
fn a_graph_is_made_into_a_bare_chain_with_a_route_from_end_to_end() {
    skip_without!("g++");
    let sandbox = with_validator(
        r#"int n = inf.readInt(2, 500, "N"); inf.readSpace();
        int m = inf.readInt(1, 9000, "M"); inf.readEoln();
        while (m--) {
            inf.readInt(1, n, "u"); inf.readSpace();
            inf.readInt(1, n, "v"); inf.readEoln();
        }
        inf.readInt(1, n, "from"); inf.readSpace();
        inf.readInt(1, n, "to"); inf.readEoln();"#,
    );
    let source = r#"#include <stdio.h>
        int m, u, v, depth[501];
        int main() {
            for (scanf("%*d %d", &m); scanf("%d %d", &u, &v), m--;)
                if (!depth[v] || depth[u] < depth[v]) depth[v] = depth[u] + 1;
            return depth[v] - depth[u] == 499;
        }"#;
    sandbox.write("mine.c", source);
    sandbox.harness("stress mine.c --rounds 5").exits(1).says("RE").says("500 499");
}

#[test]
fn one_of_many_cases_fills_its_grid() {
    skip_without!("g++");
    let sandbox = with_validator(
        r#"int cases = inf.readInt(1, 100000, "T"); inf.readEoln();
        while (cases--) {
            int rows = inf.readInt(1, 40, "R"); inf.readSpace();
            int columns = inf.readInt(1, 40, "C"); inf.readSpace();
            int marked = inf.readInt(1, 1600, "K"); inf.readEoln();
            std::set<int> seen;
            while (marked--) {
                int row = inf.readInt(1, rows, "r"); inf.readSpace();
                ensuref(seen.insert(row * 99 + inf.readInt(1, columns, "c")).second); inf.readEoln();
            }
        }"#,
    );
    stress(&sandbox, "silent", "--rounds 1").exits(0).says("K 1,600 of 1,600");
}

#[test]
fn walled_grids_and_a_total_of_sizes_reach_their_bounds_with_no_generator() {
    skip_without!("g++");
    let sandbox = with_validator(
        r##"for (int total = 0;;) {
            int rows = inf.readInt(0, 300, "R"); inf.readSpace();
            int columns = inf.readInt(0, 200, "C"); inf.readEoln();
            if (rows == 0 && columns == 0) break;
            ensuref(rows > 2 && columns > 2 && (total += rows) <= 300);
            int free = 0;
            for (int row = 0; row < rows; row++) {
                std::string line = inf.readToken("[#.]{1,200}", "row"); inf.readEoln();
                ensuref(int(line.size()) == columns);
                ensuref(line[0] == '#' && line.back() == '#');
                free += line[1] == '.';
            }
            ensuref(free > 0);
        }"##,
    );
    let reply = stress(&sandbox, "silent", "--rounds 30").exits(0).never_says(" 0 inputs");
    reply.says("300 of 300").says("C 200 of 200");
}

#[test]
#[ignore = "slow"]
fn words_that_no_pattern_describes_are_quoted_from_a_legal_input() {
    skip_without!("g++");
    let sandbox = with_validator(
        r#"int n = inf.readInt(1, 5000, "N"); inf.readEoln();
        while (n--) { ensuref(inf.readToken("[a-z]{3}", "command") == "pop"); inf.readEoln(); }"#,
    );
    sandbox.write("kit/1.in", "1\npop\n");
    stress(&sandbox, "silent", "--rounds 1").exits(0).says("N 5,000 of 5,000");
}

/// Every input that a passing search tries, each after a `|`.
fn inputs_tried(sandbox: &Sandbox) -> String {
    let log = format!(
        "std::fs::File::options().append(true).create(true).open({:?})",
        sandbox.path("log")
    );
    let text = "format!(\"|{}\", std::io::read_to_string(std::io::stdin()).unwrap())";
    let source = format!(
        "use std::io::Write; fn main() {{ {log}.unwrap().write_all({text}.as_bytes()).unwrap() }}"
    );
    sandbox.write("mine.rs", source);
    sandbox.harness("stress mine.rs --rounds 1 -j 1").exits(0).never_says("not tried");
    sandbox.read("log")
}

#[test]
#[ignore = "slow"]
fn a_board_with_rules_is_grown_sparse_mixed_and_full_with_its_turns_at_their_top() {
    skip_without!("g++");
    let sandbox = with_validator(
        r###"int rows = inf.readInt(3, 40, "R"); inf.readSpace();
        int columns = inf.readInt(3, 30, "C"); inf.readSpace();
        inf.readInt(1, 777, "T"); inf.readEoln();
        std::string board;
        for (int row = 0; row < rows; row++) {
            std::string line = inf.readLine("[^]+", "row");
            ensuref(int(line.size()) == columns && line[0] == '#' && line.back() == '#');
            ensuref((row > 0 && row + 1 < rows) || line == std::string(columns, '#'));
            board += line;
        }
        ensuref(board.find("#AB") != board.npos && board.find('A') == board.rfind('A'));
        ensuref(board.find('B') == board.rfind('B') && board.find_first_not_of("#.AB*") == board.npos);"###,
    );
    sandbox.write("kit/1.in", "4 5 2\n#####\n#AB.#\n#.*.#\n#####\n");
    let tried = inputs_tried(&sandbox);
    let full_size = tried.split('|').filter(|input| input.starts_with("40 30 777\n"));
    let stars = Vec::from_iter(full_size.map(|board| board.matches('*').count()));
    for wanted in [1..10, 100..500, 900..1200] {
        assert!(stars.iter().any(|count| wanted.contains(count)), "{stars:?}");
    }
}

#[test]
fn records_on_distinct_cells_get_a_column_at_its_bottom_and_a_count_of_a_few() {
    skip_without!("g++");
    let sandbox = with_validator(
        r#"int n = inf.readInt(2, 20, "N"); inf.readSpace();
        int m = inf.readInt(0, n * n, "M"); inf.readEoln();
        std::set<int> cells, sizes;
        while (m--) {
            int row = inf.readInt(1, n, "r"); inf.readSpace();
            int column = inf.readInt(1, n, "c"); inf.readSpace();
            inf.readInt(0, 999, "speed"); inf.readSpace();
            int size = inf.readInt(1, 400, "size"); inf.readEoln();
            ensuref(cells.insert(row * 99 + column).second);
            ensuref(sizes.insert(size).second);
        }"#,
    );
    let tried = inputs_tried(&sandbox);
    let mut full = tried.split('|').filter(|input| input.starts_with("20 400\n"));
    assert!(full.any(|input| input.matches(" 0 ").count() == 400));
    assert!(tried.contains("|20 4\n"));
}

#[test]
fn text_and_reals_are_written_as_the_kits_own_inputs_have_them() {
    skip_without!("g++");
    let sandbox = with_validator(
        r#"ensuref(inf.readLine("[^]+", "text").size() <= 50);
        inf.readLine("[a-c]*", "word");
        inf.readUnsignedLong(0, ~0ULL); inf.readSpace();
        stringToLongLong(inf, inf.readTokens(2, "[1-9]")[1].c_str());
        while (!inf.eoln()) inf.readSpace(), inf.readInt(5, 5);
        while (!inf.seekEof()) inf.readDouble(0, 10, "score"), inf.readEoln();"#,
    );
    sandbox.write("kit/1.in", "X Y\nab\n7 1 2 5\n2.5\n3\n");
    let tried = inputs_tried(&sandbox);
    let inputs =
        Vec::from_iter(tried.split('|').skip(2).map(|input| Vec::from_iter(input.lines())));
    assert!(inputs.iter().all(|lines| lines[0].chars().all(|letter| "XY ".contains(letter))));
    assert!(inputs.iter().any(|lines| lines[0].matches(' ').count() > 20));
    assert!(inputs.iter().any(|lines| lines[1].is_empty()));
    assert!(inputs.iter().any(|lines| lines[2].starts_with("18446744073709551615 9 9 5 5")));
    assert!(inputs
        .iter()
        .flat_map(|lines| &lines[3..])
        .all(|real| real.find('.') == Some(real.len() - 2)));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs g++ and the right to mount"]
fn mounted_a_disk_that_runs_low_at_the_bounds_is_no_pass() {
    let sandbox = list_kit();
    let fill = format!("system(\"cat /dev/zero >> '{}'\");", sandbox.path("disk/fill").display());
    sandbox.write("mine.c", sums("long long", &format!("if (i == 999) {fill}")));
    let stress =
        format!("XDG_CACHE_HOME=$PWD/disk '{}' stress mine.c --rounds 1", crate::support::HARNESS);
    sandbox.write_script(
        "call",
        &format!("mkdir disk && mount -t tmpfs -o size=40m none disk && {stress}"),
    );
    sandbox.shell("unshare --map-root-user --mount ./call").exits(2).says("nearly full");
}

#[test]
#[cfg(unix)]
fn unix_a_build_that_failed_once_is_tried_again() {
    skip_without!("g++");
    let sandbox = list_kit();
    let starved = sandbox.path("starved").display().to_string();
    // Only the validator that runs backwards has this copy of a header beside it.
    let is_backwards = "grep -qs outcome include/testlib.h";
    let fails = format!("[ -e '{starved}' ] && {is_backwards} && cat '{starved}' >&2 && exit 1");
    sandbox.write_script("cxx", &format!("{fails}\nexec g++ \"$@\""));
    sandbox.write("mine.c", sums("long long", "if (n > 50000) return 1;"));
    let copy = |status| {
        sandbox.harness("copy mine.c --stdout --rounds 1").env("CXX", "./cxx").exits(status)
    };
    sandbox.write("starved", "virtual memory exhausted: Cannot allocate memory");
    copy(2).says("free some memory");
    sandbox.write("starved", "error: no reason");
    copy(0).says("none at the bounds");
    std::fs::remove_file(&starved).unwrap();
    copy(1).says("RE");
}

#[test]
fn a_repaired_header_of_the_reference_repairs_its_answers() {
    skip_without!("g++");
    let sandbox = kit("generator+seeds");
    let source = "#include <stdio.h>\n#include \"../factor.h\"
        int main() { int n; scanf(\"%d\", &n); printf(\"%d\", FACTOR * n); }";
    sandbox.write("kit/correct.c", source);
    for (factor, status) in [(3, 1), (2, 0)] {
        sandbox.write("factor.h", format!("#define FACTOR {factor}"));
        stress(&sandbox, "double", "--rounds 3").exits(status);
    }
}

#[test]
fn a_reference_that_crashes_casts_doubt_on_your_own_validator_first() {
    skip_without!("g++");
    let sandbox = list_kit();
    sandbox.write("kit/correct.c", sums("long long", "if (n % 2 == 0) return 1;"));
    sandbox.write("mine.c", sums("long long", ""));
    let reply = sandbox.harness("stress mine.c").exits(2).says("input:").says("ensure(");
    assert!(reply
        .stderr
        .replace('\\', "/")
        .starts_with("error: kit/validator.cpp may allow too much"));
}

#[test]
fn a_workspace_searches_a_problem_whose_kit_has_only_a_validator_and_a_reference() {
    skip_without!("g++");
    let sandbox = with_validator("inf.readInt(1, 9, \"n\"); inf.readEoln();");
    sandbox.install("small", "kit/correct+double");
    let header =
        "//! Title: A\n//! Judge: https://acmicpc.net/problem/1000\n//! Limits: 1 s, 128 MB\n";
    sandbox.write(
        "boj-1000/src/main.rs",
        header.to_owned() + &crate::support::doubles("let n = n % 9;"),
    );
    sandbox.write("Cargo.toml", "[workspace]\nmembers = [\"boj-*\"]");
    std::fs::rename(sandbox.path("kit"), sandbox.path("boj-1000/kit")).unwrap();
    sandbox.harness("stress").exits(1).says("WA");
}
