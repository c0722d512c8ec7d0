//! magical-forest-exploration 마법의 숲 탐색 (Exploring the Magic Forest)
//!
//! K golems come down into a forest from above, each in its column. A golem is a cross of five
//! cells, with its exit on the arm to the north (0), east, south or west (3).
//!
//! 1. While it can, it moves down; or else left and then down, and its exit turns anticlockwise; or
//!    else right and then down, and its exit turns clockwise. It needs room after both moves.
//! 2. If it ends with any cell above the forest, the forest is emptied, and it scores nothing.
//! 3. Otherwise its spirit goes as far south as it can, and scores that row. It moves freely within
//!    a golem, and from a golem's exit into any golem beside that.
//!
//! Print the score. Three rows are kept above the forest, since a golem may roll while still there.

const SKY: usize = 3;
/// Up, right, down and left.
const WAYS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

type Cell = (usize, usize);
/// The golem on each cell, or 0.
type Forest = Vec<Vec<usize>>;

#[derive(Clone, Copy, Default)]
struct Golem {
    centre: Cell,
    exit: usize,
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (height, width, count) = (next(), next(), next());
    let empty: Forest = vec![vec![0; width]; SKY + height];
    let mut forest = empty.clone();
    let mut golems = vec![Golem::default(); count + 1];
    trace(|| format!("step 0, at the start\n{}", picture(&forest)));

    let mut score = 0;
    for number in 1..=count {
        trace(|| format!("step {number}, after golem {number}"));
        let golem = landed(&forest, Golem { centre: (1, next() - 1), exit: next() });
        golems[number] = golem;
        if golem.centre.0 <= SKY {
            trace(|| "it sticks out, so the forest is emptied".into());
            forest = empty.clone();
        } else {
            cross(golem.centre).for_each(|(row, column)| forest[row][column] = number);
            let row = southmost_row(&forest, &golems, number);
            score += row;
            trace(|| format!("the spirit reaches row {row}, which makes {score}"));
        }
        trace(|| picture(&forest));
    }
    println!("{score}");
}

fn landed(forest: &Forest, mut golem: Golem) -> Golem {
    let fits = |(row, column): Cell| {
        row + 1 < forest.len()
            && (1..forest[0].len() - 1).contains(&column)
            && cross((row, column)).all(|cell| forest[cell.0][cell.1] == 0)
    };
    loop {
        let Golem { centre: (row, column), exit } = golem;
        golem = if fits((row + 1, column)) {
            Golem { centre: (row + 1, column), exit }
        } else if fits((row, column - 1)) && fits((row + 1, column - 1)) {
            trace(|| "it rolls west".into());
            Golem { centre: (row + 1, column - 1), exit: (exit + 3) % 4 }
        } else if fits((row, column + 1)) && fits((row + 1, column + 1)) {
            trace(|| "it rolls east".into());
            Golem { centre: (row + 1, column + 1), exit: (exit + 1) % 4 }
        } else {
            trace(|| {
                let (row, way) =
                    (row as isize + 1 - SKY as isize, ["north", "east", "south", "west"][exit]);
                format!("its centre stops at ({row}, {}), with its exit to the {way}", column + 1)
            });
            return golem;
        };
    }
}

fn southmost_row(forest: &Forest, golems: &[Golem], start: usize) -> usize {
    let (mut reached, mut pending) = (vec![start], vec![start]);
    while let Some(number) = pending.pop() {
        let Golem { centre, exit } = golems[number];
        let exit = cross(centre).nth(exit).unwrap();
        for &other in cross(exit).filter_map(|(row, column)| forest.get(row)?.get(column)) {
            if other != 0 && !reached.contains(&other) {
                trace(|| format!("the spirit can go from golem {number} to golem {other}"));
                reached.push(other);
                pending.push(other);
            }
        }
    }
    reached.iter().map(|&number| golems[number].centre.0 + 2 - SKY).max().unwrap()
}

/// The four arms, and then the centre.
fn cross((row, column): Cell) -> impl Iterator<Item = Cell> {
    let arm =
        move |(down, right)| (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
    WAYS.into_iter().chain([(0, 0)]).map(arm)
}

fn picture(forest: &Forest) -> String {
    format!("the golem on each cell:\n{}", rows(&forest[SKY..]))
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
