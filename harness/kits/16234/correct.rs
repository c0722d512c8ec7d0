//! 16234 인구 이동 (Migration)
//!
//! Each cell of an N × N grid is a country. Every day, the border between two neighbours opens if
//! their populations differ by L to R. Countries that open borders join form a union, and each of
//! them gets the union's average population, rounded down. Print on how many days a border opens.

use std::ops::RangeInclusive;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    println!("{}", days_of_moving(&text));
}

pub fn days_of_moving(text: &str) -> usize {
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let size = next();
    let opening = next()..=next();
    let mut people: Vec<usize> = (0..size * size).map(|_| next()).collect();

    trace(|| format!("step 0, at the start\n{}", picture(people.chunks(size))));

    let mut days = 0;
    loop {
        // All of a day's borders open before anyone moves.
        let unions = unions(&people, size, &opening);
        if unions.is_empty() {
            trace(|| "after that no border opens".into());
            break;
        }
        days += 1;
        trace(|| format!("step {days}, after moving"));
        for union in &unions {
            let total: usize = union.iter().map(|&country| people[country]).sum();
            trace(|| {
                format!(
                    "the union of {} has {} countries and {total} people, so each gets {}",
                    place(union[0], size),
                    union.len(),
                    total / union.len()
                )
            });
            for &country in union {
                people[country] = total / union.len();
            }
        }
        trace(|| picture(people.chunks(size)));
    }
    days
}

/// The unions of two or more countries. Countries are numbered row by row.
fn unions(people: &[usize], size: usize, opening: &RangeInclusive<usize>) -> Vec<Vec<usize>> {
    let mut is_placed = vec![false; people.len()];
    let mut unions = Vec::new();
    for first in 0..people.len() {
        if is_placed[first] {
            continue;
        }
        is_placed[first] = true;
        let mut union = vec![first];
        let mut visited = 0;
        while let Some(&country) = union.get(visited) {
            for other in neighbours(country, size) {
                if !is_placed[other] && opening.contains(&people[country].abs_diff(people[other])) {
                    is_placed[other] = true;
                    union.push(other);
                }
            }
            visited += 1;
        }
        if union.len() > 1 {
            unions.push(union);
        }
    }
    unions
}

fn neighbours(country: usize, size: usize) -> impl Iterator<Item = usize> {
    let (row, column) = (country / size, country % size);
    let up = (row > 0).then(|| country - size);
    let down = (row + 1 < size).then_some(country + size);
    let left = (column > 0).then(|| country - 1);
    let right = (column + 1 < size).then_some(country + 1);
    [up, down, left, right].into_iter().flatten()
}

/// Cells are numbered row by row, and shown as the statement counts them.
fn place(cell: usize, width: usize) -> String {
    format!("({}, {})", cell / width + 1, cell % width + 1)
}

/// Prints on stderr under `--trace`.
fn trace(text: impl FnOnce() -> String) {
    static IS_ON: std::sync::OnceLock<bool> = std::sync::OnceLock::new();
    if *IS_ON.get_or_init(|| std::env::args().any(|word| word == "--trace")) {
        eprintln!("{}", text());
    }
}

fn picture(board: impl IntoIterator<Item = impl std::fmt::Debug>) -> String {
    let rows: String = board.into_iter().map(|row| format!("{row:?}\n")).collect();
    format!("the people of each country:\n{rows}")
}
