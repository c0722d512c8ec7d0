//! 20061 모노미노도미노 2 (Monominodomino 2)
//!
//! Each block of one or two tiles falls down into a green board, and rightwards into a blue one.
//! Both are four wide and six deep, and the first two rows are pale. A full row vanishes for one
//! point, and the rows above it move down as they are. Only then, for each pale row that holds a
//! tile, the bottom row is pushed out. Print the points, and then the tiles left on both boards.
//!
//! The blue board is the green one with rows and columns swapped.

const WIDTH: usize = 4;
/// The rows below the pale ones.
const DEPTH: usize = 4;

#[derive(Default)]
struct Board {
    colour: &'static str,
    /// From the bottom up, as far as there are tiles.
    rows: Vec<[bool; WIDTH]>,
    points: usize,
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let mut green = Board { colour: "green", ..Board::default() };
    let mut blue = Board { colour: "blue", ..Board::default() };
    for step in 1..=next() {
        let (kind, row, column) = (next(), next(), next());
        let width = if kind == 2 { 2 } else { 1 };
        let height = if kind == 3 { 2 } else { 1 };
        let [green_row, blue_column] =
            [green.drop_block(column, width, height), blue.drop_block(row, height, width)];
        trace(|| format!("step {step}, after the block lands\n{}", picture(&green, &blue)));
        trace(|| {
            format!("it stops in row {green_row} of the green board, and column {blue_column} of the blue")
        });
        trace(|| format!("step {step}, after full rows vanish"));
        green.clear_full_rows();
        blue.clear_full_rows();
        trace(|| format!("{}step {step}, after emptying the pale rows", picture(&green, &blue)));
        green.empty_the_pale_rows();
        blue.empty_the_pale_rows();
        trace(|| picture(&green, &blue));
    }
    println!("{}", green.points + blue.points);
    println!("{}", green.tiles() + blue.tiles());
}

impl Board {
    /// A block stops on the highest tile in its way, whatever gaps lie below that. Returns the
    /// row in which it stops, counted from 0 at the top.
    fn drop_block(&mut self, left: usize, width: usize, height: usize) -> usize {
        let columns = left..left + width;
        let obstacle = self.rows.iter().rposition(|row| row[columns.clone()].contains(&true));
        let bottom = obstacle.map_or(0, |row| row + 1);
        self.rows.resize(self.rows.len().max(bottom + height), [false; WIDTH]);
        for row in &mut self.rows[bottom..bottom + height] {
            row[columns.clone()].fill(true);
        }
        DEPTH + 1 - bottom
    }

    fn clear_full_rows(&mut self) {
        let before = self.rows.len();
        self.rows.retain(|row| row.contains(&false));
        let full = before - self.rows.len();
        if full > 0 {
            trace(|| format!("the {} board scores {full} for its full lines", self.colour));
        }
        self.points += full;
    }

    fn empty_the_pale_rows(&mut self) {
        while self.rows.len() > DEPTH {
            trace(|| {
                format!(
                    "a pale line of the {} board has a tile, so its last line goes",
                    self.colour
                )
            });
            self.rows.remove(0);
        }
    }

    fn tiles(&self) -> usize {
        self.rows.iter().flatten().filter(|&&is_tile| is_tile).count()
    }
}

fn picture(green: &Board, blue: &Board) -> String {
    let from_the_top = |board: &Board| {
        [5, 4, 3, 2, 1, 0]
            .map(|level| board.rows.get(level).map_or([0; WIDTH], |row| row.map(u8::from)))
    };
    let (green, blue) = (from_the_top(green), from_the_top(blue));
    let sideways = (0..WIDTH).map(|line| blue.map(|row| row[line]));
    format!(
        "the green board:\n{}the blue board:\n{}the blue board, turned like the green:\n{}",
        rows(green),
        rows(sideways),
        rows(blue)
    )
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
