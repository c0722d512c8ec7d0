//! 14499 주사위 굴리기 (Rolling a Die)
//!
//! A die with 0 on every face rolls over a map: 1 is east, 2 west, 3 north and 4 south. A command
//! that would take it off the map is ignored, and prints nothing. On a cell with 0, its bottom face
//! is copied to the cell. Any other cell's number moves to its bottom face, and leaves 0. Print the
//! top face after each roll.

const STEPS: [(isize, isize); 4] = [(0, 1), (0, -1), (-1, 0), (1, 0)];
const WAYS: [&str; 4] = ["east", "west", "north", "south"];

#[derive(Clone, Copy, Debug, Default)]
struct Die {
    top: usize,
    bottom: usize,
    north: usize,
    south: usize,
    east: usize,
    west: usize,
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (height, width) = (next(), next());
    let (mut row, mut column, commands) = (next(), next(), next());
    let mut map: Vec<Vec<usize>> =
        (0..height).map(|_| (0..width).map(|_| next()).collect()).collect();
    trace(|| format!("step 0, at the start\n{}", picture(&map)));

    let mut die = Die::default();
    let mut output = String::new();
    for step in 1..=commands {
        let way = next() - 1;
        trace(|| format!("step {step}, after rolling {}", WAYS[way]));
        let ahead =
            (row.wrapping_add_signed(STEPS[way].0), column.wrapping_add_signed(STEPS[way].1));
        if ahead.0 >= height || ahead.1 >= width {
            trace(|| format!("{}that would leave the map, so it is ignored", picture(&map)));
            continue;
        }
        (row, column) = ahead;
        die = rolled(die, way);
        let number = map[row][column];
        if number == 0 {
            trace(|| {
                format!("({row}, {column}) has 0, so it gets the bottom face, {}", die.bottom)
            });
            map[row][column] = die.bottom;
        } else {
            trace(|| {
                format!("the {number} of ({row}, {column}) moves to the bottom face, and leaves 0")
            });
            die.bottom = number;
            map[row][column] = 0;
        }
        output += &format!("{}\n", die.top);
        trace(|| format!("{}it is now {die:?}", picture(&map)));
    }
    print!("{output}");
}

fn rolled(die: Die, way: usize) -> Die {
    let Die { top, bottom, north, south, east, west } = die;
    match way {
        0 => Die { east: top, bottom: east, west: bottom, top: west, ..die },
        1 => Die { west: top, bottom: west, east: bottom, top: east, ..die },
        2 => Die { north: top, bottom: north, south: bottom, top: south, ..die },
        _ => Die { south: top, bottom: south, north: bottom, top: north, ..die },
    }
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
    format!("the number on each cell of the map:\n{rows}")
}
