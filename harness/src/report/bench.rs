//! The table of timings.

use super::say;
use super::text::*;
use super::verdict::headline;
use crate::bench::Timing;
use crate::problem::golden::Case;
use crate::target::Target;

/// The solution is the first entrant. Each case has the entrants' timings and then the floor's.
pub fn print(entrants: &[Target], cases: &[(&Case, Vec<Timing>)]) {
    let headings = ["case", "program", "median", "spread", "memory", "÷ floor", "÷ solution"];
    let mut rows = vec![headings.map(String::from).to_vec()];
    for (case, timings) in cases {
        let mut name = safe_line(case.name.as_encoded_bytes());
        let rivals = entrants[1..].iter().map(|rival| safe_path(&rival.problem.file));
        let labels = ["solution".into()].into_iter().chain(rivals).chain(["floor".into()]);
        for (label, timing) in labels.zip(timings) {
            let start = [std::mem::take(&mut name), label];
            rows.push([&start[..], &figures(timing, timings)].concat());
        }
    }
    if entrants.len() == 1 {
        rows.iter_mut().for_each(|row| row.truncate(headings.len() - 1));
    }
    say(format!("{}\n{}", headline(&entrants[0], "timed"), indent(&table(&rows))));
}

fn figures(timing: &Timing, all: &[Timing]) -> [String; 5] {
    let ratio = |other: &Timing| format!("{:6.2}×", timing.median.div_duration_f64(other.median));
    let median = format!("{:6.2} ms", timing.median.as_secs_f64() * 1e3);
    let spread = format!("±{:.2} ms", timing.spread.as_secs_f64() * 1e3);
    [median, spread, mebibytes(timing.memory), ratio(&all[all.len() - 1]), ratio(&all[0])]
}

#[test]
fn ratios_are_to_the_floor_and_to_the_solution() {
    let time = std::time::Duration::from_millis;
    let all = [4, 6, 2].map(|ms| Timing { median: time(ms), spread: time(1), memory: 1 << 20 });
    assert_eq!(figures(&all[1], &all).join("|"), "  6.00 ms|±1.00 ms|1.0 MiB|  3.00×|  1.50×");
}
