//! 20057 마법사 상어와 토네이도 (Tornado)
//!
//! A tornado spirals out from the centre of an N × N grid of sand: left 1, down 1, right 2, up 2,
//! and so on to the top left corner. When it steps from x to y, all of y's sand flies in these
//! percentages, each rounded down, and the rest lands on α. The picture turns with the tornado.
//!
//! ```text
//!          2
//!      10  7  1
//!   5   α  y  x
//!      10  7  1
//!          2
//! ```
//!
//! Print how much sand leaves the grid.

/// Left, down, right and up.
const STEPS: [(i64, i64); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];
/// Cells ahead of y, cells to its side, and the percentage that lands there.
const SHARES: [(i64, i64, i64); 9] = [
    (2, 0, 5),
    (1, -1, 10),
    (1, 1, 10),
    (0, -1, 7),
    (0, 1, 7),
    (0, -2, 2),
    (0, 2, 2),
    (-1, -1, 1),
    (-1, 1, 1),
];

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<i64>().unwrap();
    let size = next();
    let mut sand: Vec<Vec<i64>> = (0..size).map(|_| (0..size).map(|_| next()).collect()).collect();
    let before: i64 = sand.iter().flatten().sum();

    trace(0, || format!("step 0, at the start\n{}", picture(&sand)));

    let (mut row, mut column) = (size / 2, size / 2);
    let ways = (0..).flat_map(|leg| std::iter::repeat(STEPS[leg % 4]).take(leg / 2 + 1));
    for (step, (down, right)) in (1..(size * size) as usize).zip(ways) {
        row += down;
        column += right;
        let whole = sand[row as usize][column as usize];
        scatter(&mut sand, (row, column), (down, right));
        trace(step, || {
            format!(
                "step {step}, after moving to ({}, {})\n{}",
                row + 1,
                column + 1,
                picture(&sand)
            )
        });
        trace(step, || {
            format!(
                "its {whole} sand flies, and {} has left the grid so far",
                before - sand.iter().flatten().sum::<i64>()
            )
        });
    }
    println!("{}", before - sand.iter().flatten().sum::<i64>());
}

fn scatter(sand: &mut [Vec<i64>], (row, column): (i64, i64), (down, right): (i64, i64)) {
    let whole = std::mem::take(&mut sand[row as usize][column as usize]);
    let inside = 0..sand.len() as i64;
    let mut land = |ahead: i64, aside: i64, amount: i64| {
        let row = row + ahead * down + aside * right;
        let column = column + ahead * right + aside * down;
        if inside.contains(&row) && inside.contains(&column) {
            sand[row as usize][column as usize] += amount;
        }
    };
    let mut rest = whole;
    for (ahead, aside, percentage) in SHARES {
        let amount = whole * percentage / 100;
        land(ahead, aside, amount);
        rest -= amount;
    }
    land(1, 0, rest);
}

/// Prints on stderr under `--trace`. A number after that leaves out the steps before it.
fn trace(step: usize, text: impl FnOnce() -> String) {
    static FIRST: std::sync::OnceLock<Option<usize>> = std::sync::OnceLock::new();
    let first = FIRST.get_or_init(|| {
        let mut words = std::env::args().skip_while(|word| word != "--trace");
        words.next().map(|_| words.next().map_or(0, |first| first.parse().unwrap()))
    });
    if first.is_some_and(|first| step >= first) {
        eprintln!("{}", text());
    }
}

fn picture(board: impl IntoIterator<Item = impl std::fmt::Debug>) -> String {
    let rows: String = board.into_iter().map(|row| format!("{row:?}\n")).collect();
    format!("the sand on each cell:\n{rows}")
}
