//! 12100 2048 (Easy)
//!
//! A move slides all the blocks of an N × N board one way. Two equal blocks that meet become their
//! sum, starting from the side that they slide to, and a new block does not merge again in the same
//! move. No block is added. Print the largest block that five moves can make.

const MOVES: usize = 5;
const WAYS: [&str; 4] = ["up", "down", "left", "right"];

type Board = Vec<Vec<u32>>;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<u32>().unwrap();
    let size = next();
    let mut board: Board = (0..size).map(|_| (0..size).map(|_| next()).collect()).collect();
    trace(|| format!("step 0, at the start of one best play\n{}", picture(&board)));

    let (largest, ways) = best_play(&board, MOVES);
    for (step, &way) in (1..).zip(ways.iter().rev()) {
        board = slid(&board, way);
        trace(|| format!("step {step}, after sliding {}\n{}", WAYS[way], picture(&board)));
        trace(|| format!("the largest block is {}", board.iter().flatten().max().unwrap()));
    }
    println!("{largest}");
}

/// The largest block, and the moves that make it, from the last to the first.
fn best_play(board: &Board, moves: usize) -> (u32, Vec<usize>) {
    if moves == 0 {
        return (*board.iter().flatten().max().unwrap(), Vec::new());
    }
    let plays = (0..4).map(|way| {
        let (largest, mut ways) = best_play(&slid(board, way), moves - 1);
        ways.push(way);
        (largest, ways)
    });
    plays.max().unwrap()
}

fn slid(board: &Board, way: usize) -> Board {
    let size = board.len();
    let mut after = vec![vec![0; size]; size];
    for line in 0..size {
        // Places are counted from the side that the blocks slide to.
        let cell = |place: usize| {
            let back = size - 1 - place;
            [(place, line), (back, line), (line, place), (line, back)][way]
        };
        let blocks = (0..size).map(cell).map(|(row, column)| board[row][column]);
        let mut blocks = blocks.filter(|&block| block != 0).peekable();
        for (row, column) in (0..size).map(cell) {
            let Some(block) = blocks.next() else { break };
            after[row][column] = block + blocks.next_if_eq(&block).unwrap_or(0);
        }
    }
    after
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
    format!("the block on each cell:\n{rows}")
}
