//! What depends on where the output goes.
#![cfg(unix)]
#![allow(unsafe_code)]

use crate::support::Sandbox;
use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::FromRawFd;
use std::process::Stdio;
use std::ptr::null_mut;

extern "C" {
    fn openpty(ours: *mut i32, theirs: *mut i32, _: *mut u8, _: *mut u8, _: *mut u8) -> i32;
}

/// What a trace prints on a terminal.
fn on_a_terminal(no_colour: &str) -> String {
    let (mut ours, mut theirs) = (0, 0);
    // SAFETY: the last three arguments may be null, and the new descriptors have no other owner.
    let (mut screen, terminal) = unsafe {
        assert_eq!(openpty(&mut ours, &mut theirs, null_mut(), null_mut(), null_mut()), 0);
        (File::from_raw_fd(ours), File::from_raw_fd(theirs))
    };
    let sandbox = Sandbox::new();
    sandbox.write("input", "4 0 1");
    let mut trace = sandbox.harness("trace 20056 input --step 0");
    trace.env("TERM", "xterm").env("NO_COLOR", no_colour);
    trace.stdout(terminal.try_clone().unwrap()).stderr(terminal.try_clone().unwrap());
    assert!(trace.status().unwrap().success());

    (&terminal).write_all(b"\0").unwrap();
    let (mut shown, mut byte) = (String::new(), [1]);
    while byte != [0] {
        screen.read_exact(&mut byte).unwrap();
        shown.push(byte[0].into());
    }
    shown
}

#[test]
fn unix_a_terminal_gets_colour_unless_no_color_is_set() {
    assert!(on_a_terminal("").contains("\x1b[1manswer\x1b[0m"));
    let plain = on_a_terminal("1");
    assert!(plain.contains("answer") && !plain.contains("\x1b[0m"), "{plain:?}");
}

#[test]
fn unix_a_closed_pipe_ends_the_harness_quietly_with_141() {
    let sandbox = Sandbox::new();
    // Far more than a pipe holds, so that it is still printing when the pipe closes.
    sandbox.write("input", "20 0 1000");
    let mut trace = sandbox.harness("trace 20056 input");
    let mut harness = trace.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(harness.stdout.take());
    let output = harness.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(141), Vec::new()));
}
