//! delivery-service 택배 하차 (Unloading Parcels)
//!
//! Parcels of height h and width w drop into an N × N truck, each at its column, until they rest on
//! the floor or on another. Then, from the left and from the right in turn:
//!
//! 1. Of the parcels that can slide out on that side without touching another, the one with the
//!    smallest number is unloaded.
//! 2. The others fall as far as they can.
//!
//! Print the numbers in that order. A parcel can only ever rest on one that came before it, so
//! dropping all that are left again, in their first order, settles the truck.

use std::ops::Range;

struct Parcel {
    number: usize,
    height: usize,
    columns: Range<usize>,
    /// How many rows lie below it.
    level: usize,
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    println!("{}", solve(&text).unwrap());
}

/// The error says why the input is illegal.
pub fn solve(text: &str) -> Result<String, &'static str> {
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (size, count) = (next(), next());
    let mut parcels = Vec::new();
    for _ in 0..count {
        let (number, height, width, left) = (next(), next(), next(), next() - 1);
        parcels.push(Parcel { number, height, columns: left..left + width, level: 0 });
    }
    settle(&mut parcels, size);
    if parcels.iter().any(|parcel| parcel.level + parcel.height > size) {
        return Err("a parcel sticks out above the truck");
    }
    trace(|| format!("step 0, after loading\n{}", picture(&parcels, size)));

    let mut unloaded = Vec::new();
    for step in 1..=count / 2 {
        for side in ["left", "right"] {
            let free = parcels.iter().filter(|parcel| can_slide(parcel, &parcels, side == "left"));
            let number = free.map(|parcel| parcel.number).min().unwrap();
            trace(|| format!("step {step}, after unloading on the {side}\nparcel {number} goes"));
            let blocked = Vec::from_iter(
                parcels.iter().map(|parcel| parcel.number).filter(|&other| other < number),
            );
            if !blocked.is_empty() {
                trace(|| format!("the smaller numbers {blocked:?} are blocked on that side"));
            }
            parcels.retain(|parcel| parcel.number != number);
            settle(&mut parcels, size);
            trace(|| picture(&parcels, size));
            unloaded.push(number.to_string());
        }
    }
    Ok(unloaded.join("\n"))
}

fn settle(parcels: &mut [Parcel], size: usize) {
    let mut heights = vec![0; size];
    for parcel in parcels {
        let below = &mut heights[parcel.columns.clone()];
        let level = *below.iter().max().unwrap();
        if level < parcel.level {
            trace(|| format!("parcel {} falls {}", parcel.number, parcel.level - level));
        }
        parcel.level = level;
        below.fill(level + parcel.height);
    }
}

fn can_slide(parcel: &Parcel, all: &[Parcel], is_leftwards: bool) -> bool {
    !all.iter().any(|other| {
        let shares_a_row =
            other.level < parcel.level + parcel.height && parcel.level < other.level + other.height;
        other.number != parcel.number
            && shares_a_row
            && (other.columns.start < parcel.columns.start) == is_leftwards
    })
}

fn picture(parcels: &[Parcel], size: usize) -> String {
    let mut truck = vec![vec![0; size]; size];
    for parcel in parcels {
        for row in &mut truck[parcel.level..parcel.level + parcel.height] {
            row[parcel.columns.clone()].fill(parcel.number);
        }
    }
    format!("the parcel on each cell:\n{}", rows(truck.iter().rev()))
}

/// Prints on stderr under `--trace`.
fn trace(text: impl FnOnce() -> String) {
    static IS_ON: std::sync::OnceLock<bool> = std::sync::OnceLock::new();
    if *IS_ON.get_or_init(|| std::env::args().any(|word| word == "--trace")) {
        eprintln!("{}", text());
    }
}

fn rows(board: impl IntoIterator<Item = impl std::fmt::Debug>) -> String {
    board.into_iter().map(|row| format!("{row:?}\n")).collect()
}
