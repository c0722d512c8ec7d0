//! Judges Baekjoon solutions against golden files, and finds small inputs on which they are wrong.
//!
//! Data flows one way: `arguments` → `workspace` → `judge` → `report`, led by one of `commands`.

mod arguments;
mod clipboard;
mod commands;
mod error;
mod files;
mod golden;
mod header;
mod help;
mod judge;
mod models;
mod page;
mod report;
mod setup;
mod suite;
mod terminal;
mod workspace;

use arguments::Call;
use commands::Outcome;
use error::{About, Result};
use judge::supervisor;
use setup::Setup;
use std::ffi::OsString;
use std::process::ExitCode;

fn main() -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().skip(1).collect();
    let outcome = obey(&words).unwrap_or_else(|error| {
        terminal::complain(&error);
        Outcome::Fault
    });
    ExitCode::from(outcome as u8)
}

fn obey(words: &[OsString]) -> Result<Outcome> {
    match arguments::parse(words)? {
        Call::Command(command, arguments) => return (command.run)(&Setup::new(*arguments)?),
        Call::Help(None) => terminal::say(help::overview()),
        Call::Help(Some(command)) => terminal::say(help::page(command)),
        Call::Version => terminal::say(concat!("harness ", env!("CARGO_PKG_VERSION"))),
        Call::Supervise(folder) => supervisor::serve(&folder).in_file(&folder)?,
    }
    Ok(Outcome::Success)
}
