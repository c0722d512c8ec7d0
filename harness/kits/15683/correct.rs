//! 15683 감시 (Surveillance)
//!
//! An office has empty cells (0), walls (6) and up to eight cameras (1 to 5). A camera watches one
//! way, two opposite ways, two ways at a right angle, three ways or all four. It sees past other
//! cameras, but not past a wall. Turn each by any number of quarters, and print the fewest empty
//! cells that no camera sees.

const WALL: usize = 6;
/// Clockwise from up.
const STEPS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
/// The ways that each kind of camera watches before it is turned.
const WAYS: [&[usize]; 5] = [&[0], &[0, 2], &[0, 1], &[0, 1, 2], &[0, 1, 2, 3]];

/// A set of cells, one bit each. The office has at most 8 × 8.
type Cells = u64;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (height, width) = (next(), next());
    let office: Vec<Vec<usize>> =
        (0..height).map(|_| (0..width).map(|_| next()).collect()).collect();

    trace(|| {
        format!(
            "step 0, at the start of one best play\nthe cameras and the walls (6):\n{}",
            rows(&office)
        )
    });

    let mut empty: Cells = 0;
    let mut cameras = Vec::new();
    for row in 0..height {
        for column in 0..width {
            match office[row][column] {
                0 => empty |= cell(row, column),
                WALL => {}
                kind => cameras.push([0, 1, 2, 3].map(|turns| {
                    let ways = WAYS[kind - 1].iter().map(|way| (way + turns) % 4);
                    ways.fold(0, |seen, way| seen | line_of_sight(&office, row, column, way))
                })),
            }
        }
    }
    let mut unseen = empty;
    for (index, turns) in cameras.iter().enumerate() {
        let before = unseen.count_ones();
        let choices = turns.iter().map(|seen| unseen & !seen);
        unseen =
            choices.min_by_key(|&unseen| fewest_unseen(unseen, &cameras[index + 1..])).unwrap();
        trace(|| {
            format!(
                "step {0}, after turning camera {0}\n{1}",
                index + 1,
                picture(&office, empty & !unseen)
            )
        });
        trace(|| {
            format!(
                "it sees {} more cells, which leaves {}",
                before - unseen.count_ones(),
                unseen.count_ones()
            )
        });
    }
    println!("{}", unseen.count_ones());
}

fn cell(row: usize, column: usize) -> Cells {
    1 << (8 * row + column)
}

fn line_of_sight(office: &[Vec<usize>], mut row: usize, mut column: usize, way: usize) -> Cells {
    let mut seen = 0;
    loop {
        row = row.wrapping_add_signed(STEPS[way].0);
        column = column.wrapping_add_signed(STEPS[way].1);
        match office.get(row).and_then(|cells| cells.get(column)) {
            None | Some(&WALL) => return seen,
            Some(_) => seen |= cell(row, column),
        }
    }
}

/// Each camera is the four sets of cells that it sees as it turns.
fn fewest_unseen(unseen: Cells, cameras: &[[Cells; 4]]) -> u32 {
    let Some((first, others)) = cameras.split_first() else { return unseen.count_ones() };
    first.iter().map(|seen| fewest_unseen(unseen & !seen, others)).min().unwrap()
}

/// A watched cell is #, as in the statement.
fn picture(office: &[Vec<usize>], watched: Cells) -> String {
    let symbol = |row: usize, column: usize| match watched & cell(row, column) {
        0 => char::from(b'0' + office[row][column] as u8),
        _ => '#',
    };
    let line = |row| Vec::from_iter((0..office[0].len()).map(|column| symbol(row, column)));
    format!(
        "the cameras, the walls (6) and the watched cells (#):\n{}",
        rows((0..office.len()).map(line))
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
