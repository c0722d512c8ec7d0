//! 21610 마법사 상어와 비바라기 (Rain Dance)
//!
//! Four clouds start in the bottom left corner of an N × N grid of baskets. In each command:
//!
//! 1. The clouds move, wrapping round the edges, and each rains 1 into its basket.
//! 2. Each of those baskets gains 1 for every diagonal neighbour with water. That does not wrap.
//! 3. The clouds vanish. Every other basket with 2 or more loses 2, and gets a new cloud.
//!
//! Print all the water at the end.

/// Clockwise from left, as the input numbers them.
const STEPS: [(i32, i32); 8] =
    [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)];
const DIAGONALS: [(i32, i32); 4] = [(-1, -1), (-1, 1), (1, 1), (1, -1)];

type Cell = (i32, i32);

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<i32>().unwrap();
    let (size, commands) = (next(), next());
    let mut water: Vec<Vec<i32>> = (0..size).map(|_| (0..size).map(|_| next()).collect()).collect();

    trace(|| format!("step 0, at the start\n{}", picture(&water)));

    let mut clouds = vec![(size - 2, 0), (size - 2, 1), (size - 1, 0), (size - 1, 1)];
    for step in 1..=commands {
        let (down, right) = STEPS[next() as usize - 1];
        let distance = next();
        for (row, column) in &mut clouds {
            *row = (*row + down * distance).rem_euclid(size);
            *column = (*column + right * distance).rem_euclid(size);
            water[*row as usize][*column as usize] += 1;
        }
        trace(|| format!("step {step}, after the rain\n{}", picture(&water)));
        trace(|| format!("the clouds are on {:?}", places(&clouds)));
        trace(|| format!("step {step}, after copying water"));
        // Every cloud has rained by now, so a basket that was dry before may count.
        for &(row, column) in &clouds {
            let gain = wet_diagonals(&water, (row, column));
            water[row as usize][column as usize] += gain;
            if gain > 0 {
                trace(|| {
                    format!(
                        "({}, {}) gains {gain} for its wet diagonal neighbours",
                        row + 1,
                        column + 1
                    )
                });
            }
        }
        trace(|| picture(&water));
        clouds = new_clouds(&mut water, &clouds);
        trace(|| format!("step {step}, after new clouds form\n{}", picture(&water)));
        trace(|| format!("the new clouds are on {:?}", places(&clouds)));
    }
    println!("{}", water.iter().flatten().sum::<i32>());
}

fn wet_diagonals(water: &[Vec<i32>], (row, column): Cell) -> i32 {
    let inside = 0..water.len() as i32;
    let cells = DIAGONALS.iter().map(|(down, right)| (row + down, column + right));
    let cells = cells.filter(|(row, column)| inside.contains(row) && inside.contains(column));
    cells.filter(|&(row, column)| water[row as usize][column as usize] > 0).count() as i32
}

fn new_clouds(water: &mut [Vec<i32>], old_clouds: &[Cell]) -> Vec<Cell> {
    let size = water.len();
    let mut had_a_cloud = vec![vec![false; size]; size];
    for &(row, column) in old_clouds {
        had_a_cloud[row as usize][column as usize] = true;
    }
    let mut clouds = Vec::new();
    for row in 0..size {
        for column in 0..size {
            if water[row][column] >= 2 && !had_a_cloud[row][column] {
                water[row][column] -= 2;
                clouds.push((row as i32, column as i32));
            }
        }
    }
    clouds
}

fn places(clouds: &[Cell]) -> Vec<Cell> {
    clouds.iter().map(|(row, column)| (row + 1, column + 1)).collect()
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
    format!("the water in each basket:\n{rows}")
}
