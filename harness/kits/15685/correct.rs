//! 15685 드래곤 커브 (Dragon Curve)
//!
//! A dragon curve of generation 0 is one segment: 0 is right, 1 up, 2 left and 3 down. Each next
//! generation adds a copy of the whole curve, turned clockwise about its end. Curves are drawn on
//! the points from 0 to 100. Print how many unit squares have all four corners on some curve.

const POINTS: usize = 101;
/// The changes of x and y. The y axis points down.
pub const STEPS: [(isize, isize); 4] = [(1, 0), (0, -1), (-1, 0), (0, 1)];

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let mut grid = vec![vec![0; POINTS]; POINTS];
    for step in 1..=next() {
        let (mut x, mut y, first, generation) = (next(), next(), next(), next());
        grid[y][x] = 1;
        for way in segments(first, generation) {
            x = x.wrapping_add_signed(STEPS[way].0);
            y = y.wrapping_add_signed(STEPS[way].1);
            grid[y][x] = 1;
        }
        trace(|| format!("step {step}, after curve {step}\n{}", picture(&grid)));
        trace(|| format!("it ends at x = {x}, y = {y}"));
    }

    let corners = (1..POINTS).flat_map(|y| (1..POINTS).map(move |x| (x - 1, y - 1)));
    let is_whole = |&(x, y): &(usize, usize)| {
        grid[y][x] + grid[y][x + 1] + grid[y + 1][x] + grid[y + 1][x + 1] == 4
    };
    let squares: Vec<_> = corners.filter(is_whole).collect();
    trace(|| format!("counted are the squares whose top left x and y are {squares:?}"));
    println!("{}", squares.len());
}

/// The turned copy walks the curve backwards, with each segment a quarter further anticlockwise.
pub fn segments(first: usize, generation: usize) -> Vec<usize> {
    let mut ways = vec![first];
    for _ in 0..generation {
        let turned: Vec<usize> = ways.iter().rev().map(|way| (way + 1) % 4).collect();
        ways.extend(turned);
    }
    ways
}

/// The grid from its top left corner, as far as any point is marked.
fn picture(grid: &[Vec<usize>]) -> String {
    let last_y = grid.iter().rposition(|row| row.contains(&1)).unwrap();
    let last_x =
        grid.iter().filter_map(|row| row.iter().rposition(|&point| point == 1)).max().unwrap();
    let marked = grid[..=last_y].iter().map(|row| &row[..=last_x]);
    format!("the points that the curves have reached:\n{}", rows(marked))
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
