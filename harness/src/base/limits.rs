//! A problem's time and memory limits, and how people write them.

use super::{bail, Result};
use std::fmt::{self, Display};
use std::time::Duration;

pub const MIB: u64 = 1 << 20;
pub const DEFAULT_LIMITS: Limits = Limits::new(2, 512);
const MAX_SECONDS: f64 = 3600.0;
const MAX_MEGABYTES: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    pub time: Duration,
    pub memory_mib: u64,
}

impl Limits {
    pub const fn new(seconds: u64, memory_mib: u64) -> Self {
        Limits { time: Duration::from_secs(seconds), memory_mib }
    }
}

pub fn parse_limits(text: &str) -> Result<Limits> {
    let Some((time, memory)) = text.split_once(',') else {
        bail!("expected a time and a size, such as `2 s, 512 MB`, found {text:?}");
    };
    Ok(Limits { time: parse_seconds(time)?, memory_mib: parse_megabytes(memory)? })
}

pub fn parse_seconds(text: &str) -> Result<Duration> {
    match without_unit(text, &["seconds", "second", "sec", "s", "초"]).parse() {
        Ok(seconds) if (0.001..=MAX_SECONDS).contains(&seconds) => {
            Ok(Duration::from_secs_f64(seconds))
        }
        _ => bail!("expected seconds from 0.001 to {MAX_SECONDS}, found {:?}", text.trim()),
    }
}

pub fn parse_megabytes(text: &str) -> Result<u64> {
    match without_unit(text, &["mb", "mib"]).parse() {
        Ok(megabytes) if (1..=MAX_MEGABYTES).contains(&megabytes) => Ok(megabytes),
        _ => bail!("expected whole MB from 1 to {MAX_MEGABYTES}, found {:?}", text.trim()),
    }
}

fn without_unit(text: &str, units: &[&str]) -> String {
    let text = text.trim().to_lowercase();
    let number = units.iter().find_map(|unit| text.strip_suffix(unit));
    number.unwrap_or(&text).trim().into()
}

/// As a header has them.
impl Display for Limits {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let seconds = self.time.as_nanos() as f64 / 1e9;
        write!(out, "{seconds} s, {} MB", self.memory_mib)
    }
}
