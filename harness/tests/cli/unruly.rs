//! No program harms the run.

use crate::support::{program, Expect, Reply, Sandbox};
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

fn one_case() -> Sandbox {
    Sandbox::with_case("", "ok\n")
}

fn judge(sandbox: &Sandbox, behaviour: &str, flags: &str) -> Command {
    let mut command = sandbox.harness(&format!("test --cases cases {flags} --source"));
    command.arg(sandbox.install("unruly", behaviour));
    command
}

fn peak_mib(reply: &Reply) -> f64 {
    let (before, _) = reply.stdout.rsplit_once(" MiB of").unwrap();
    before.rsplit(' ').next().unwrap().parse().unwrap()
}

#[cfg(windows)]
#[allow(unsafe_code)]
fn is_alive(pid: &str) -> bool {
    const SYNCHRONIZE: u32 = 0x10_0000;
    extern "system" {
        fn OpenProcess(access: u32, inherits: i32, id: u32) -> usize;
        fn WaitForSingleObject(handle: usize, milliseconds: u32) -> u32;
    }
    // SAFETY: no memory is involved.
    unsafe {
        let process = OpenProcess(SYNCHRONIZE, 0, pid.parse().unwrap());
        process != 0 && WaitForSingleObject(process, 0) != 0
    }
}

#[cfg(unix)]
fn is_alive(pid: &str) -> bool {
    let probe = Command::new("sh").args(["-c", r#"kill -0 "$0""#, pid]).output();
    probe.unwrap().status.success()
}

#[track_caller]
fn wait_until(mut condition: impl FnMut() -> bool) {
    for _ in 0..6000 {
        if condition() {
            return;
        }
        sleep(Duration::from_millis(10));
    }
    panic!("it never happened");
}

#[test]
fn loops_and_sleepers_exceed_the_time_limit() {
    for behaviour in ["loops", "sleeps"].into_iter().chain(cfg!(unix).then_some("ignores-sigterm"))
    {
        judge(&one_case(), behaviour, "--time-limit 0.1").exits(1).says("TLE  cases/1.in");
    }
}

#[test]
#[cfg(unix)]
#[ignore = "slow"]
fn unix_waiting_for_a_busy_processor_is_not_time_spent() {
    let sandbox = Sandbox::new();
    for case in 0..48 {
        sandbox.write_case(&format!("cases/{case}"), "", "ok");
    }
    judge(&sandbox, "works-a-little", "--time-limit 0.4 --jobs 48").exits(0);
}

#[test]
fn endless_output_exceeds_the_output_limit() {
    for behaviour in ["floods-stdout", "floods-stdout-slowly"] {
        let reply = judge(&one_case(), behaviour, "--time-limit 1").exits(1).says("OLE");
        assert!(reply.text().len() < 1000);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn linux_a_flood_leaves_the_harness_small() {
    for behaviour in ["floods-stdout", "floods-stderr"] {
        let sandbox = one_case();
        let mut command = judge(&sandbox, behaviour, "--time-limit 0.5");
        let mut harness = command.stdout(Stdio::null()).spawn().unwrap();
        let mut peak_kib = 0;
        wait_until(|| {
            let status = std::fs::read_to_string(format!("/proc/{}/status", harness.id())).unwrap();
            if let Some((_, rest)) = status.split_once("VmHWM:") {
                peak_kib = rest.split_whitespace().next().unwrap().parse().unwrap();
            }
            harness.try_wait().unwrap().is_some()
        });
        assert_eq!(harness.wait().unwrap().code(), Some(1));
        assert!((1..32 * 1024).contains(&peak_kib), "{behaviour}: {peak_kib} KiB");
    }
}

#[test]
fn stderr_passes_with_a_warning() {
    judge(&one_case(), "logs", "").exits(0).says("warning: the program wrote to stderr");
    judge(&one_case(), "behaves", "").exits(0).never_says("warning");
}

#[test]
fn a_memory_hog_is_stopped_near_the_limit() {
    let reply = judge(&one_case(), "hogs", "--memory-limit 64 --time-limit 9").exits(1).says("MLE");
    assert!((64.0..320.0).contains(&peak_mib(&reply)), "{}", reply.stdout);
}

#[test]
fn memory_that_is_held_is_measured_and_judged() {
    let reply = judge(&one_case(), "holds-40-mib-a-while", "--memory-limit 99").exits(0);
    assert!((40.0..70.0).contains(&peak_mib(&reply)), "{}", reply.stdout);
    judge(&one_case(), "holds-40-mib-a-while", "--memory-limit 39").exits(1).says("MLE");
}

#[test]
fn not_under_wine_a_brief_peak_is_measured_and_judged() {
    skip_under_wine!("a process's peak memory is lost when it ends");
    let reply = judge(&one_case(), "holds-40-mib", "--memory-limit 64").exits(0);
    assert!((40.0..48.0).contains(&peak_mib(&reply)), "{}", reply.stdout);
    judge(&one_case(), "holds-40-mib", "--memory-limit 39").exits(1).says("MLE");
}

#[test]
fn an_unread_large_input_neither_blocks_nor_counts_as_memory() {
    let sandbox = one_case();
    sandbox.write("cases/1.in", "1234567\n".repeat(5 << 20));
    assert!(peak_mib(&judge(&sandbox, "behaves", "").exits(0)) < 30.0);
}

#[test]
fn crashes_are_runtime_errors_with_their_cause() {
    for (behaviour, cause) in [
        ("aborts", "abort"),
        ("reads-nowhere", "bad memory access"),
        ("panics", r"the \u{1b}[31mreason"),
        ("exits-3", "exit status 3"),
    ] {
        judge(&one_case(), behaviour, "")
            .exits(1)
            .says("RE  cases/1.in")
            .says(cause)
            .never_says("MLE");
    }
}

#[test]
fn raw_bytes_are_spelt_out() {
    judge(&one_case(), "prints-bytes", "").exits(1).says("WA").says(r"\xff\u{1b}[2J\u{7}");
}

#[test]
fn recursion_may_use_the_whole_memory_limit() {
    // macOS caps the stack at 64 MiB.
    if !cfg!(target_os = "macos") {
        let source = std::fs::read_to_string(program("unruly")).unwrap();
        let source = source
            .replace("include!(\"name.rs\");", "fn own_name() -> String { \"recurses\".into() }");
        one_case().judge("deep.rs", &source, "").exits(0).never_says("warning");
    }
}

#[test]
fn no_child_survives_its_case() {
    for (behaviour, status) in [("leaves-a-child", 0), ("leaves-a-child-and-loops", 1)] {
        let sandbox = one_case();
        judge(&sandbox, behaviour, "--time-limit 0.3").exits(status);
        assert!(!sandbox.read("pids").split_whitespace().any(is_alive), "{behaviour}");
    }
}

#[test]
fn no_process_survives_a_killed_harness_and_the_next_run_sweeps_up() {
    let sandbox = one_case();
    sandbox.write("Cargo.toml", "[workspace]\nmembers = [\"boj-*\"]");
    sandbox.write("pids", "");
    let mut command = judge(&sandbox, "leaves-a-child-and-loops", "--time-limit 600");
    let mut harness = command.stdout(Stdio::null()).spawn().unwrap();
    wait_until(|| sandbox.read("pids").ends_with('\n'));
    assert!(sandbox.read("pids").split_whitespace().all(is_alive));
    harness.kill().and_then(|()| harness.wait()).unwrap();
    wait_until(|| !sandbox.read("pids").split_whitespace().any(is_alive));
    judge(&sandbox, "behaves", "").exits(0);
    wait_until(|| sandbox.list("target/harness").is_empty());
}

#[test]
#[cfg(unix)]
fn unix_no_process_or_file_survives_a_signal_to_the_harness() {
    use std::os::unix::process::CommandExt;
    for signal in ["INT", "TERM", "KILL"] {
        let sandbox = one_case();
        sandbox.write("Cargo.toml", "[workspace]\nmembers = [\"boj-*\"]");
        sandbox.write("pids", "");
        let mut command = judge(&sandbox, "leaves-a-child-and-loops", "--time-limit 600");
        let mut harness = command.process_group(0).spawn().unwrap();
        wait_until(|| sandbox.read("pids").ends_with('\n'));
        // To the whole group, as Ctrl-C is. A background job ignores SIGINT, hence the second
        // signal.
        sandbox
            .shell(&format!("kill -s {signal} -- -{0} && (kill -s KILL {0} || true)", harness.id()))
            .exits(0);
        harness.wait().unwrap();
        wait_until(|| !sandbox.read("pids").split_whitespace().any(is_alive));
        wait_until(|| sandbox.list("target/harness").iter().all(|name| name == "builds"));
        judge(&sandbox, "behaves", "").exits(0);
    }
}
