//! 23290 마법사 상어와 복제 (Cloning)
//!
//! Fish and a shark share a 4 × 4 grid. In each round:
//!
//! 1. Every fish turns anticlockwise until it faces a cell with no shark and no scent, and moves
//!    there. With no such cell, it stays as it is.
//! 2. The shark takes the three steps that eat the most fish, and may enter a cell twice. Of equal
//!    paths it takes the first, in the order up, left, down, right.
//! 3. Where it ate, a scent blocks the fish for the next two rounds.
//! 4. A copy of every fish appears where that fish began the round, facing as it did then.
//!
//! Print the number of fish at the end.

const SIZE: usize = 4;
/// Clockwise from left, as the input numbers them.
const FISH_STEPS: [Step; 8] =
    [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)];
const SHARK_STEPS: [Step; 4] = [(-1, 0), (0, -1), (1, 0), (0, 1)];

type Step = (isize, isize);
/// Cells are numbered row by row.
type Cell = usize;
/// How many fish in each cell face each way. The type holds even an illegal input's 100 doublings.
type Fish = [[u128; 8]; SIZE * SIZE];

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    println!("{}", fish_at_the_end(&text));
}

/// The copies keep the number from ever falling, so it is also the highest.
pub fn fish_at_the_end(text: &str) -> u128 {
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (count, rounds) = (next(), next());
    let mut fish = Fish::default();
    for _ in 0..count {
        let cell = (next() - 1) * SIZE + next() - 1;
        fish[cell][next() - 1] += 1;
    }
    let mut shark = (next() - 1) * SIZE + next() - 1;

    let mut scented_until = [0; SIZE * SIZE];
    trace(|| format!("step 0, at the start\n{}", picture(&fish)));
    for round in 1..=rounds {
        trace(|| format!("step {round}, after the fish move"));
        let mut moved = swim(&fish, |cell| cell != shark && scented_until[cell] < round);
        trace(|| format!("{}step {round}, after the shark", picture(&moved)));
        let path = best_path(&moved, shark);
        trace(|| format!("it goes by {}", path.map(place).join(" and ")));
        for cell in path {
            if moved[cell] != [0; 8] {
                trace(|| {
                    format!(
                        "it eats {} on {}, and leaves a scent",
                        moved[cell].iter().sum::<u128>(),
                        place(cell)
                    )
                });
                moved[cell] = [0; 8];
                scented_until[cell] = round + 2;
            }
            shark = cell;
        }
        trace(|| picture(&moved));
        let scents = scented_until.map(|until| until.saturating_sub(round));
        trace(|| format!("the rounds that each scent lasts:\n{}", rows(scents.chunks(SIZE))));
        // The fish as they were are the copies.
        for (copies, survivors) in fish.iter_mut().flatten().zip(moved.iter().flatten()) {
            *copies += survivors;
        }
        trace(|| format!("step {round}, after the copies appear\n{}", picture(&fish)));
    }
    fish.iter().flatten().sum()
}

fn beside(cell: Cell, (down, right): Step) -> Option<Cell> {
    let row = (cell / SIZE).checked_add_signed(down)?;
    let column = (cell % SIZE).checked_add_signed(right)?;
    (row < SIZE && column < SIZE).then_some(row * SIZE + column)
}

fn swim(fish: &Fish, is_free: impl Fn(Cell) -> bool) -> Fish {
    let mut moved = Fish::default();
    for (cell, counts) in fish.iter().enumerate() {
        for (facing, count) in counts.iter().enumerate() {
            let ways = (0..8).map(|turns| (facing + 8 - turns) % 8);
            let mut moves = ways.filter_map(|way| Some((beside(cell, FISH_STEPS[way])?, way)));
            let (to, way) = moves.find(|&(to, _)| is_free(to)).unwrap_or((cell, facing));
            if *count > 0 && way != facing {
                trace(|| {
                    format!(
                        "{count} on {} turn from direction {} to {}, and go to {}",
                        place(cell),
                        facing + 1,
                        way + 1,
                        place(to)
                    )
                });
            } else if *count > 0 && to == cell {
                trace(|| format!("{count} on {} have nowhere to go, and stay", place(cell)));
            }
            moved[to][way] += count;
        }
    }
    moved
}

fn best_path(fish: &Fish, shark: Cell) -> [Cell; 3] {
    let around = |cell| SHARK_STEPS.into_iter().filter_map(move |step| beside(cell, step));
    let fish_in = |cell: Cell| fish[cell].iter().sum::<u128>();
    let mut best = None;
    for first in around(shark) {
        for second in around(first) {
            for third in around(second) {
                let last_meal = if third == first { 0 } else { fish_in(third) };
                let eaten = fish_in(first) + fish_in(second) + last_meal;
                if !matches!(best, Some((most, _)) if most >= eaten) {
                    best = Some((eaten, [first, second, third]));
                }
            }
        }
    }
    best.unwrap().1
}

fn picture(fish: &Fish) -> String {
    let counts = fish.map(|counts| counts.iter().sum::<u128>());
    format!("the number of fish on each cell:\n{}", rows(counts.chunks(SIZE)))
}

fn place(cell: Cell) -> String {
    format!("({}, {})", cell / SIZE + 1, cell % SIZE + 1)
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
