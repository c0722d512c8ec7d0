//! 16236 아기 상어 (Baby Shark)
//!
//! A shark (9) of size 2 swims one cell a second among fish of sizes 1 to 6. It passes fish up to
//! its own size, and eats only smaller ones. It always goes for the nearest that it can eat, and of
//! equally near ones for the top one and then the leftmost. After as many fish as its size, it
//! grows by 1. Print the seconds until no fish is left for it.

const SHARK: usize = 9;

type Cell = (usize, usize);

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let side = next();
    let mut sea: Vec<Vec<usize>> = (0..side).map(|_| (0..side).map(|_| next()).collect()).collect();
    let start = sea.iter().flatten().position(|&cell| cell == SHARK).unwrap();
    let mut shark = (start / side, start % side);
    // The shark may grow past 9, so its mark must not stay in the sea.
    sea[shark.0][shark.1] = 0;
    trace(|| format!("step 0, at the start\n{}", picture(&sea, shark)));

    let (mut size, mut eaten, mut seconds) = (2, 0, 0);
    for step in 1.. {
        let Some((distance, choices)) = nearest_prey(&sea, shark, size) else {
            trace(|| format!("after that it can reach no fish smaller than {size}"));
            break;
        };
        trace(|| format!("step {step}, after eating"));
        let prey = *choices.iter().min().unwrap();
        if choices.len() > 1 {
            trace(|| {
                format!(
                    "{} fish are equally near, so it takes the top one, and then the left",
                    choices.len()
                )
            });
        }
        shark = prey;
        sea[prey.0][prey.1] = 0;
        seconds += distance;
        eaten += 1;
        trace(|| {
            format!(
                "{}, after swimming {distance}, which makes {seconds} seconds",
                picture(&sea, shark)
            )
        });
        if eaten == size {
            (size, eaten) = (size + 1, 0);
            trace(|| format!("it grows to the size {size}"));
        }
    }
    println!("{seconds}");
}

/// Looks at all the cells of one distance together, since the order of a search breaks ties
/// wrongly.
fn nearest_prey(sea: &[Vec<usize>], shark: Cell, size: usize) -> Option<(usize, Vec<Cell>)> {
    let side = sea.len();
    let mut is_seen = vec![false; side * side];
    let mut front = vec![shark];
    let mut distance = 0;
    while !front.is_empty() {
        let prey = front.iter().filter(|&&(row, column)| (1..size).contains(&sea[row][column]));
        let prey = Vec::from_iter(prey.copied());
        if !prey.is_empty() {
            return Some((distance, prey));
        }
        for (row, column) in std::mem::take(&mut front) {
            let (above, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
            for (row, column) in
                [(above, column), (row, left), (row, column + 1), (row + 1, column)]
            {
                if row < side
                    && column < side
                    && sea[row][column] <= size
                    && !is_seen[row * side + column]
                {
                    is_seen[row * side + column] = true;
                    front.push((row, column));
                }
            }
        }
        distance += 1;
    }
    None
}

fn picture(sea: &[Vec<usize>], shark: Cell) -> String {
    let (row, column) = (shark.0 + 1, shark.1 + 1);
    format!("the size of the fish on each cell:\n{}the shark is at ({row}, {column})", rows(sea))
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
