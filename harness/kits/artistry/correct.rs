//! artistry 예술성 (Artistry)
//!
//! A group is a lump of equal numbers, joined by their sides. Two groups are worth the sum of their
//! sizes, times both numbers, times the number of sides that they share. A picture scores all its
//! pairs of groups. To turn it:
//!
//! 1. The cross of the middle row and column turns 90° anticlockwise.
//! 2. Each of the four squares that are left turns 90° clockwise, in its place.
//!
//! Print the sum of the scores at the start and after each of three turns. No pair of groups need
//! be listed, since every shared side adds the same amount.

/// Up, right, down and left.
const WAYS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

type Cell = (usize, usize);

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let size = next();
    let mut picture: Vec<Vec<usize>> =
        (0..size).map(|_| (0..size).map(|_| next()).collect()).collect();
    let mut total = 0;
    for step in 0..=3 {
        let score = score(&picture);
        let phase = if step == 0 { "at the start" } else { "after turning" };
        trace(|| {
            format!(
"step {step}, {phase}\nthe number on each cell:\n{}it scores {score}, which makes {}",
rows(&picture), total + score
            )
        });
        total += score;
        picture = turned(&picture);
    }
    println!("{total}");
}

fn score(picture: &[Vec<usize>]) -> usize {
    let size = picture.len();
    let mut is_seen = vec![vec![false; size]; size];
    let mut group_sizes = vec![vec![0; size]; size];
    for start in cells(size) {
        let group = lump(picture, start, &mut is_seen);
        group.iter().for_each(|&(row, column)| group_sizes[row][column] = group.len());
    }
    // Each shared side is met from both groups, and each brings its own size.
    let mut score = 0;
    for (row, column) in cells(size) {
        let own = picture[row][column];
        let others = neighbours((row, column), size).map(|cell| picture[cell.0][cell.1]);
        score +=
            group_sizes[row][column] * own * others.filter(|&other| other != own).sum::<usize>();
    }
    score
}

fn turned(picture: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let (size, middle) = (picture.len(), picture.len() / 2);
    let mut after = picture.to_vec();
    for (row, column) in cells(size) {
        if row == middle || column == middle {
            after[size - 1 - column][row] = picture[row][column];
        } else {
            let [top, left] = [row, column].map(|line| if line < middle { 0 } else { middle + 1 });
            after[top + column - left][left + middle - 1 - (row - top)] = picture[row][column];
        }
    }
    after
}

/// The cells that are joined to the start by their sides, and hold the same. It marks them as seen.
fn lump<T: PartialEq>(grid: &[Vec<T>], start: Cell, is_seen: &mut [Vec<bool>]) -> Vec<Cell> {
    let (mut lump, mut pending) = (Vec::new(), vec![start]);
    while let Some((row, column)) = pending.pop() {
        if !is_seen[row][column] && grid[row][column] == grid[start.0][start.1] {
            is_seen[row][column] = true;
            lump.push((row, column));
            pending.extend(neighbours((row, column), grid.len()));
        }
    }
    lump
}

fn neighbours(cell: Cell, size: usize) -> impl Iterator<Item = Cell> {
    WAYS.into_iter().filter_map(move |way| beside(cell, way, size))
}

fn beside((row, column): Cell, (down, right): (isize, isize), size: usize) -> Option<Cell> {
    let cell = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
    (cell.0 < size && cell.1 < size).then_some(cell)
}

fn cells(size: usize) -> impl Iterator<Item = Cell> {
    (0..size).flat_map(move |row| (0..size).map(move |column| (row, column)))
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
