//! Puts text on the clipboard, through whichever of the usual programs works.

use crate::base::{bail, Result};
use crate::os::find_program;
use std::io::{self, ErrorKind, Write};
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitStatus, Stdio};

/// Each is a program with its arguments.
const TOOLS: [&[&str]; 4] = [
    &["pbcopy"],
    &["wl-copy", "--type", "text/plain;charset=utf-8"],
    &["xclip", "-selection", "clipboard"],
    &["clip.exe"],
];

/// Only a try shows whether the program that is found can reach one.
pub fn require_a_clipboard() -> Result<()> {
    if TOOLS.iter().all(|tool| find_program(tool[0].as_ref()).is_none()) {
        bail!("no clipboard program found (pbcopy, wl-copy, xclip or clip.exe)");
    }
    Ok(())
}

pub fn copy_to_clipboard(text: &str) -> Result<()> {
    let mut failures = Vec::new();
    for tool in TOOLS {
        match copy_with(tool, text) {
            Ok(status) if status.success() => return Ok(()),
            Ok(status) => failures.push(format!("{} failed ({status})", tool[0])),
            Err(cause) if cause.kind() == ErrorKind::NotFound => {}
            Err(cause) => failures.push(format!("{} failed ({cause})", tool[0])),
        }
    }
    bail!("no clipboard reached: {}", failures.join(", "))
}

fn copy_with(tool: &[&str], text: &str) -> io::Result<ExitStatus> {
    let mut bytes = text.as_bytes().to_vec();
    // clip.exe reads anything but UTF-16 in the console's code page, which garbles Hangul.
    if tool[0] == "clip.exe" {
        // It would keep a BOM as text.
        bytes = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    }
    let mut command = Command::new(tool[0]);
    // pbcopy decodes by the locale.
    command.args(&tool[1..]).env("LC_ALL", "en_US.UTF-8");
    // Some stay behind to serve the text, and must neither hold our pipes nor die with us.
    command.stdout(Stdio::null()).stderr(Stdio::null()).process_group(0);
    let mut child = command.stdin(Stdio::piped()).spawn()?;
    let written = child.stdin.take().expect("stdin is piped").write_all(&bytes);
    let status = child.wait()?;
    if status.success() {
        written?;
    }
    Ok(status)
}
