//! Title: 톱니바퀴 (Gears)
//! Judge: https://acmicpc.net/problem/14891
//! Limits: 2 s, 512 MB
//!
//! Submit this file at https://acmicpc.net/submit/14891 as Rust 2021.
//!
//! A gear is one byte whose bit i is tooth i, so a turn is a bit rotation.
//!
//! ```text
//!     7 0 1     7 0 1
//!     6   2 <-> 6   2
//!     5 4 3     5 4 3
//! ```
//!
//! The gears that a command moves are a run around the commanded one, which ends on each side
//! at the first pair of equal poles. Find the run first and turn afterwards, so that every
//! comparison sees the poles from before the command. Directions alternate along the run.
//!
//! Cost: O(K) time. Tested on golden files and against a tooth-by-tooth model.

use std::io::{self, Read};
use std::process::ExitCode;

const GEARS: usize = 4;
const TOP_TOOTH: u8 = 0;
const RIGHT_TOOTH: u8 = 2;
const LEFT_TOOTH: u8 = 6;

fn main() -> ExitCode {
    match solve() {
        Ok(score) => {
            println!("{score}");
            ExitCode::SUCCESS
        }
        Err(cause) => {
            eprintln!("bad input: {cause}");
            ExitCode::FAILURE
        }
    }
}

fn solve() -> Result<u8, String> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    let text = String::from_utf8_lossy(&bytes);
    let words = &mut text.trim_start_matches('\u{feff}').split_whitespace();

    let mut gears = [0; GEARS];
    for gear in &mut gears {
        *gear = read(words, "a gear of eight 0/1 teeth", parse_teeth)?;
    }
    let commands: u64 = read(words, "the command count K", |word| word.parse().ok())?;
    for _ in 0..commands {
        let gear = read(words, "a gear number from 1 to 4", parse_gear_index)?;
        let clockwise = read(words, "a direction, 1 or -1", parse_is_clockwise)?;
        turn(&mut gears, gear, clockwise);
    }
    Ok(score(gears))
}

fn turn(gears: &mut [u8; GEARS], commanded: usize, clockwise: bool) {
    let poles_differ =
        |left: usize| pole(gears[left], RIGHT_TOOTH) != pole(gears[left + 1], LEFT_TOOTH);
    let (mut first, mut last) = (commanded, commanded);
    while first > 0 && poles_differ(first - 1) {
        first -= 1;
    }
    while last + 1 < GEARS && poles_differ(last) {
        last += 1;
    }

    for (index, gear) in (first..).zip(&mut gears[first..=last]) {
        let same_way = index % 2 == commanded % 2;
        *gear = if same_way == clockwise { gear.rotate_left(1) } else { gear.rotate_right(1) };
    }
}

fn score(gears: [u8; GEARS]) -> u8 {
    (0..GEARS).map(|i| pole(gears[i], TOP_TOOTH) << i).sum()
}

fn pole(gear: u8, tooth: u8) -> u8 {
    (gear >> tooth) & 1
}

fn parse_teeth(word: &str) -> Option<u8> {
    let teeth = u8::from_str_radix(word, 2).ok()?;
    (word.len() == 8 && !word.starts_with('+')).then_some(teeth.reverse_bits())
}

fn parse_gear_index(word: &str) -> Option<usize> {
    let index = word.parse::<usize>().ok()?.checked_sub(1)?;
    (index < GEARS).then_some(index)
}

fn parse_is_clockwise(word: &str) -> Option<bool> {
    match word.parse() {
        Ok(1) => Some(true),
        Ok(-1) => Some(false),
        _ => None,
    }
}

fn read<'a, T>(
    words: &mut impl Iterator<Item = &'a str>,
    what: &str,
    parse: fn(&str) -> Option<T>,
) -> Result<T, String> {
    let word = words.next().ok_or_else(|| format!("expected {what}, but the input ended"))?;
    parse(word).ok_or_else(|| format!("expected {what}, found {word:?}"))
}
