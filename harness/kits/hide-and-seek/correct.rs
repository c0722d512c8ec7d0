//! hide-and-seek 술래잡기 (Hide and Seek)
//!
//! A seeker starts on the centre of an n × n grid, facing up. Each runner goes to and fro along a
//! row (1, first to the right) or a column (2, first down). In each of k turns:
//!
//! 1. Every runner within 3 steps of the seeker turns back if it faces the edge, and then moves one
//!    cell, unless the seeker is there.
//! 2. The seeker moves one cell along a clockwise spiral out to (1, 1), then back along it, and so
//!    on. It turns at once to face its next move.
//! 3. It catches the runners on its own cell and the two ahead, except on a tree. Each scores the
//!    number of the turn.
//!
//! Print the score. The hard part is where the seeker faces at corners and at both ends. With the
//! whole round trip as one list of moves, it simply faces the next move of the list.

const REACH: usize = 3;
/// Up, right, down and left.
const WAYS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

type Cell = (usize, usize);

struct Runner {
    cell: Cell,
    way: usize,
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (size, count, tree_count, turns) = (next(), next(), next(), next());
    let mut runners =
        Vec::from_iter((0..count).map(|_| Runner { cell: (next() - 1, next() - 1), way: next() }));
    let trees = Vec::from_iter((0..tree_count).map(|_| (next() - 1, next() - 1)));
    let mut seeker = (size / 2, size / 2);
    trace(|| format!("step 0, at the start\n{}", picture(&runners, size)));

    let trip = round_trip(size);
    let mut score = 0;
    for turn in 1..=turns {
        trace(|| format!("step {turn}, after the runners move"));
        for runner in runners.iter_mut().filter(|runner| apart(runner.cell, seeker) <= REACH) {
            run(runner, seeker, size);
        }
        trace(|| picture(&runners, size));
        trace(|| format!("step {turn}, after the seeker looks"));
        seeker = beside(seeker, WAYS[trip[(turn - 1) % trip.len()]], size).unwrap();
        let facing = trip[turn % trip.len()];
        let way = ["up", "right", "down", "left"][facing];
        trace(|| format!("it moves to {}, and faces {way}", place(seeker)));
        let sight = std::iter::successors(Some(seeker), |&cell| beside(cell, WAYS[facing], size));
        for cell in sight.take(3) {
            let found = runners.iter().filter(|runner| runner.cell == cell).count();
            if found > 0 && trees.contains(&cell) {
                trace(|| format!("the tree at {} hides {found}", place(cell)));
            } else if found > 0 {
                trace(|| format!("it catches {found} at {}, for {turn} each", place(cell)));
                score += turn * found;
                runners.retain(|runner| runner.cell != cell);
            }
        }
        trace(|| picture(&runners, size));
    }
    println!("{score}");
}

fn run(runner: &mut Runner, seeker: Cell, size: usize) {
    if beside(runner.cell, WAYS[runner.way], size).is_none() {
        trace(|| format!("a runner at {} turns back at the edge", place(runner.cell)));
        runner.way = (runner.way + 2) % 4;
    }
    match beside(runner.cell, WAYS[runner.way], size).filter(|&ahead| ahead != seeker) {
        Some(ahead) => {
            trace(|| format!("a runner goes from {} to {}", place(runner.cell), place(ahead)));
            runner.cell = ahead;
        }
        None => trace(|| format!("the seeker blocks a runner at {}", place(runner.cell))),
    }
}

/// The spiral's sides are 1, 1, 2, 2, 3 and so on long.
fn round_trip(size: usize) -> Vec<usize> {
    let sides = (0..).flat_map(|side: usize| vec![side % 4; side / 2 + 1]);
    let outwards = Vec::from_iter(sides.take(size * size - 1));
    let back = outwards.iter().rev().map(|way| (way + 2) % 4);
    outwards.iter().copied().chain(back).collect()
}

fn picture(runners: &[Runner], size: usize) -> String {
    let board = counts(size, runners.iter().map(|runner| runner.cell));
    format!("the number of runners on each cell:\n{board}")
}

fn beside((row, column): Cell, (down, right): (isize, isize), size: usize) -> Option<Cell> {
    let cell = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
    (cell.0 < size && cell.1 < size).then_some(cell)
}

fn apart(one: Cell, other: Cell) -> usize {
    one.0.abs_diff(other.0) + one.1.abs_diff(other.1)
}

fn counts(size: usize, places: impl IntoIterator<Item = Cell>) -> String {
    let mut counts = vec![vec![0; size]; size];
    places.into_iter().for_each(|(row, column)| counts[row][column] += 1);
    rows(counts)
}

fn place((row, column): Cell) -> String {
    format!("({}, {})", row + 1, column + 1)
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
