//! 17779 게리맨더링 2 (Gerrymandering 2)
//!
//! A diamond is drawn in an N × N city. From its top (x, y), one side goes d1 cells down and left,
//! and another d2 cells down and right. It is district 5, border included. Lines from its corners
//! split the rest into districts 1 to 4:
//!
//! ```text
//! 1 1 1 2 2
//! 1 1 5 2 2
//! 3 5 5 5 2
//! 3 3 5 4 4
//! 3 3 4 4 4
//! ```
//!
//! Print the smallest difference between the largest and the smallest population.

/// Rows and columns count from 1, as in the statement.
#[derive(Clone, Copy)]
pub struct Diamond {
    pub x: i32,
    pub y: i32,
    pub d1: i32,
    pub d2: i32,
}

/// Gives the district of a row and a column.
pub type Districts = fn(Diamond, i32, i32) -> usize;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<i32>().unwrap();
    let size = next();
    let city: Vec<Vec<i32>> = (0..size).map(|_| (0..size).map(|_| next()).collect()).collect();
    trace(|| format!("step 0, before one best split\nthe people on each cell:\n{}", rows(&city)));

    let best = diamonds(size).into_iter().min_by_key(|&diamond| gap(&city, diamond, district));
    let best = best.unwrap();

    let map =
        (1..=size).map(|row| Vec::from_iter((1..=size).map(|column| district(best, row, column))));
    trace(|| format!("step 1, after splitting\nthe district of each cell:\n{}", rows(map)));
    let Diamond { x, y, d1, d2 } = best;
    trace(|| format!("x is {x}, y is {y}, d1 is {d1} and d2 is {d2}"));
    trace(|| format!("the populations are {:?}", populations(&city, best, district)));
    println!("{}", gap(&city, best, district));
}

pub fn diamonds(size: i32) -> Vec<Diamond> {
    let mut diamonds = Vec::new();
    for x in 1..=size {
        for y in 1..=size {
            for d1 in 1..y {
                let most = (size - y).min(size - x - d1);
                diamonds.extend((1..=most).map(|d2| Diamond { x, y, d1, d2 }));
            }
        }
    }
    diamonds
}

pub fn gap(city: &[Vec<i32>], diamond: Diamond, district: Districts) -> i32 {
    let people = populations(city, diamond, district);
    people.iter().max().unwrap() - people.iter().min().unwrap()
}

fn populations(city: &[Vec<i32>], diamond: Diamond, district: Districts) -> [i32; 5] {
    let mut populations = [0; 5];
    for (row, cells) in (1..).zip(city) {
        for (column, people) in (1..).zip(cells) {
            populations[district(diamond, row, column) - 1] += people;
        }
    }
    populations
}

/// Each of districts 1 to 4 lies beyond one side of the diamond.
pub fn district(Diamond { x, y, d1, d2 }: Diamond, row: i32, column: i32) -> usize {
    let (down, right) = (row - x, column - y);
    if (0..=2 * d2).contains(&(down + right)) && (0..=2 * d1).contains(&(down - right)) {
        5
    } else if down < d1 && right <= 0 && down + right < 0 {
        1
    } else if down <= d2 && right > 0 && down - right < 0 {
        2
    } else if down >= d1 && right < d2 - d1 && down - right > 2 * d1 {
        3
    } else {
        4
    }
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
