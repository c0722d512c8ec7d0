//! Puts text on the clipboard, through whichever of the usual programs works.

use crate::error::{bail, Result};
use std::io::{self, ErrorKind, Write};
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitStatus, Stdio};

#[derive(Clone, Copy)]
enum Tool {
    MacOs,
    Wayland,
    X11,
    Wsl,
}

pub fn copy(text: &str) -> Result<()> {
    let mut failures = Vec::new();
    for tool in [Tool::MacOs, Tool::Wayland, Tool::X11, Tool::Wsl] {
        match tool.copy(text) {
            Ok(status) if status.success() => return Ok(()),
            Ok(status) => failures.push(format!("{} failed ({status})", tool.name())),
            Err(cause) if cause.kind() == ErrorKind::NotFound => {}
            Err(cause) => failures.push(format!("{} failed ({cause})", tool.name())),
        }
    }
    if failures.is_empty() {
        bail!("no clipboard program found (pbcopy, wl-copy, xclip or clip.exe)");
    }
    bail!("no clipboard reached: {}", failures.join(", "))
}

impl Tool {
    fn name(self) -> &'static str {
        match self {
            Tool::MacOs => "pbcopy",
            Tool::Wayland => "wl-copy",
            Tool::X11 => "xclip",
            Tool::Wsl => "clip.exe",
        }
    }

    fn copy(self, text: &str) -> io::Result<ExitStatus> {
        let mut command = Command::new(self.name());
        let mut bytes = text.as_bytes().to_vec();
        match self {
            // pbcopy decodes by the locale.
            Tool::MacOs => drop(command.env("LC_ALL", "en_US.UTF-8")),
            Tool::Wayland => drop(command.args(["--type", "text/plain;charset=utf-8"])),
            Tool::X11 => drop(command.args(["-selection", "clipboard"])),
            // clip.exe reads anything but UTF-16 in the console's code page, which garbles Hangul.
            Tool::Wsl => {
                let marked = "\u{feff}".encode_utf16().chain(text.encode_utf16());
                bytes = marked.flat_map(u16::to_le_bytes).collect();
            }
        }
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
}
