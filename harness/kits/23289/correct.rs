//! 23289 온풍기 안녕! (Hello, Heater!)
//!
//! A room has heaters, cells that are checked, and walls between some cells. In each round:
//!
//! 1. Each heater warms the cell ahead by 5. The wind goes on, 1 weaker each time, to the cell
//!    ahead, and to the cells diagonally ahead by a step aside and then a step forward. No step
//!    crosses a wall, and one heater warms a cell only once.
//! 2. All at once, each pair of neighbours with no wall between passes a quarter of its difference,
//!    rounded down, from the warmer to the colder.
//! 3. Each cell on the rim, corners included, loses 1 unless it is at 0.
//!
//! Print the first round after which every checked cell is at K or more, or 101 if none up to 100
//! is.

use std::collections::BTreeSet;

const MAX_ROUNDS: usize = 100;
const CHECKED: usize = 5;
/// The ways, as the input numbers its heaters from 1.
const RIGHT: usize = 0;
const LEFT: usize = 1;
const UP: usize = 2;
const DOWN: usize = 3;

/// For each cell, numbered row by row, where a step each way leads unless it meets a wall.
type Steps = Vec<[Option<usize>; 4]>;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (height, width, wanted) = (next(), next(), next());
    let room: Vec<usize> = (0..height * width).map(|_| next()).collect();
    let mut steps = open_room(height, width);
    let is_on_the_rim: Vec<bool> = steps.iter().map(|ways| ways.contains(&None)).collect();
    for _ in 0..next() {
        let cell = (next() - 1) * width + next() - 1;
        let (way, back) = if next() == 0 { (UP, DOWN) } else { (RIGHT, LEFT) };
        let other = steps[cell][way].take().unwrap();
        steps[other][back] = None;
    }

    let mut warmth = vec![0; room.len()];
    trace(|| format!("step 0, at the start\n{}", picture(warmth.chunks(width))));
    for round in 1..=MAX_ROUNDS {
        for (cell, &kind) in room.iter().enumerate().filter(|(_, kind)| (1..=4).contains(*kind)) {
            blow(&mut warmth, &steps, cell, kind - 1);
        }
        trace(|| format!("step {round}, after the wind\n{}", picture(warmth.chunks(width))));
        warmth = mixed(&warmth, &steps);
        trace(|| format!("step {round}, after mixing\n{}", picture(warmth.chunks(width))));
        for cell in (0..room.len()).filter(|&cell| is_on_the_rim[cell]) {
            warmth[cell] = warmth[cell].saturating_sub(1);
        }
        trace(|| format!("step {round}, after the rim cools\n{}", picture(warmth.chunks(width))));
        let checked = (0..room.len()).filter(|&cell| room[cell] == CHECKED);
        let coldest = checked.min_by_key(|&cell| warmth[cell]).unwrap();
        trace(|| {
            format!(
                "the coldest checked cell, {}, is at {}",
                place(coldest, width),
                warmth[coldest]
            )
        });
        if warmth[coldest] >= wanted {
            return println!("{round}");
        }
    }
    trace(|| "100 rounds have passed".into());
    println!("{}", MAX_ROUNDS + 1);
}

fn open_room(height: usize, width: usize) -> Steps {
    let ways = |cell: usize| {
        let (row, column) = (cell / width, cell % width);
        [
            (column + 1 < width).then_some(cell + 1),
            (column > 0).then(|| cell - 1),
            (row > 0).then(|| cell - width),
            (row + 1 < height).then_some(cell + width),
        ]
    };
    (0..height * width).map(ways).collect()
}

fn blow(warmth: &mut [usize], steps: &Steps, heater: usize, way: usize) {
    let [one_side, other_side] = if way == UP || way == DOWN { [LEFT, RIGHT] } else { [UP, DOWN] };
    let mut front = BTreeSet::from_iter(steps[heater][way]);
    for strength in (1..=5).rev() {
        for &cell in &front {
            warmth[cell] += strength;
        }
        let and_aside = |cell: usize| [Some(cell), steps[cell][one_side], steps[cell][other_side]];
        let widened = front.into_iter().flat_map(and_aside).flatten();
        front = widened.filter_map(|cell| steps[cell][way]).collect();
    }
}

fn mixed(warmth: &[usize], steps: &Steps) -> Vec<usize> {
    let mut after = warmth.to_vec();
    for (cell, ways) in steps.iter().enumerate() {
        for &other in ways.iter().flatten() {
            let flow = warmth[cell].saturating_sub(warmth[other]) / 4;
            after[cell] -= flow;
            after[other] += flow;
        }
    }
    after
}

/// Cells are numbered row by row, and shown as the statement counts them.
fn place(cell: usize, width: usize) -> String {
    format!("({}, {})", cell / width + 1, cell % width + 1)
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
    format!("the warmth of each cell:\n{rows}")
}
