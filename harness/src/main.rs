//! Judges Baekjoon solutions against golden files, and finds small inputs on which they are wrong.
//!
//! Each folder uses only those after it: `cli`, `report`, `search`, `advice`, `bench`,
//! `steps`, `target`, `models`, `bounds`, `shrink`, `problem`, `judge`, `os`, `base`.

mod advice;
mod base;
mod bench;
mod bounds;
mod cli;
mod judge;
mod models;
mod os;
mod problem;
mod report;
mod search;
mod shrink;
mod steps;
mod target;

fn main() -> std::process::ExitCode {
    let words: Vec<_> = std::env::args_os().skip(1).collect();
    (cli::run(&words).unwrap_or_else(report::stop) as u8).into()
}
