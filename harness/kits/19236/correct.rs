//! 19236 청소년 상어 (Teenage Shark)
//!
//! Sixteen numbered fish fill a 4 × 4 sea. A shark eats the top left one, and takes its direction.
//! Then this repeats:
//!
//! 1. In the order of their numbers, each fish turns anticlockwise until it faces a cell of the sea
//!    without the shark, and swaps places with whatever is there.
//! 2. The shark goes any distance in its direction to a cell with a fish, eats it, and takes its
//!    direction. With no such cell, it goes home.
//!
//! Print the largest sum of the numbers that it can eat.

/// Anticlockwise from up, as the input numbers them.
const STEPS: [(i32, i32); 8] =
    [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)];
const EMPTY: i32 = 0;
const SHARK: i32 = -1;

#[derive(Clone, Copy)]
struct Animal {
    number: i32,
    facing: usize,
}

/// Cells are numbered row by row.
type Sea = [Animal; 16];

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let mut sea: Sea = [(); 16].map(|()| Animal { number: next() as i32, facing: next() - 1 });
    trace(|| format!("step 0, at the start of one best play\n{}", picture(&sea)));

    let (sum, meals) = best_play(sea, 0);
    for (step, &cell) in (1..).zip(meals.iter().rev()) {
        let number = eat(&mut sea, cell);
        trace(|| format!("step {step}, after the shark (-1) eats {number}\n{}", picture(&sea)));
        trace(|| {
            format!(
                "it is on ({}, {}), and takes the direction {}",
                cell / 4 + 1,
                cell % 4 + 1,
                sea[cell].facing + 1
            )
        });
        move_the_fish(&mut sea);
        trace(|| format!("step {step}, after the fish move\n{}", picture(&sea)));
    }
    trace(|| format!("no fish lies ahead of the shark, so it goes home with {sum}"));
    println!("{sum}");
}

/// The largest sum from a meal in this cell on, and the cells of the meals from the last back.
fn best_play(mut sea: Sea, cell: usize) -> (i32, Vec<usize>) {
    let number = eat(&mut sea, cell);
    move_the_fish(&mut sea);
    let ahead = (1..4).filter_map(|distance| beyond(cell, sea[cell].facing, distance));
    let plays = ahead.filter(|&prey| sea[prey].number != EMPTY).map(|prey| best_play(sea, prey));
    let (sum, mut meals) = plays.max().unwrap_or_default();
    meals.push(cell);
    (number + sum, meals)
}

fn eat(sea: &mut Sea, cell: usize) -> i32 {
    if let Some(shark) = sea.iter_mut().find(|animal| animal.number == SHARK) {
        shark.number = EMPTY;
    }
    std::mem::replace(&mut sea[cell].number, SHARK)
}

fn move_the_fish(sea: &mut Sea) {
    for number in 1..=16 {
        let Some(cell) = sea.iter().position(|animal| animal.number == number) else { continue };
        let ways = (0..8).map(|turns| (sea[cell].facing + turns) % 8);
        let mut moves = ways.filter_map(|way| Some((way, beyond(cell, way, 1)?)));
        // Even a corner has three neighbours, and only one can hold the shark.
        let (way, other) = moves.find(|&(_, other)| sea[other].number != SHARK).unwrap();
        sea[cell].facing = way;
        sea.swap(cell, other);
    }
}

fn beyond(cell: usize, way: usize, distance: i32) -> Option<usize> {
    let row = cell as i32 / 4 + STEPS[way].0 * distance;
    let column = cell as i32 % 4 + STEPS[way].1 * distance;
    ((0..4).contains(&row) && (0..4).contains(&column)).then(|| (row * 4 + column) as usize)
}

fn picture(sea: &Sea) -> String {
    let numbers = sea.map(|animal| animal.number);
    let ways = sea.map(|animal| if animal.number == EMPTY { 0 } else { animal.facing + 1 });
    format!(
        "the fish on each cell (-1 is the shark):\n{}their directions:\n{}",
        rows(numbers.chunks(4)),
        rows(ways.chunks(4))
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
