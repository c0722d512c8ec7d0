//! 21609 상어 중학교 (Shark Middle School)
//!
//! A grid has coloured blocks, rainbow blocks (0) and black ones (-1). A group is two or more
//! connected blocks: some of one colour, and any rainbow ones. Its anchor is its first coloured
//! block, row by row. While there is a group:
//!
//! 1. The largest vanishes, for the square of its size. Ties go to the most rainbow blocks, and
//!    then to the last anchor.
//! 2. All blocks but the black ones fall.
//! 3. The grid turns anticlockwise, and they fall again.
//!
//! Print the score.

const RAINBOW: i32 = 0;
const BLACK: i32 = -1;
const EMPTY: i32 = -2;

/// The fields stand in the order in which they decide. Cells are numbered row by row.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Group {
    size: usize,
    rainbows: usize,
    anchor: usize,
    cells: Vec<usize>,
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<i32>().unwrap();
    let (side, _colours) = (next() as usize, next());
    let mut grid: Vec<i32> = (0..side * side).map(|_| next()).collect();
    trace(|| format!("step 0, at the start\n{}", picture(grid.chunks(side))));

    let mut score = 0;
    for step in 1.. {
        let Some(Group { size, rainbows, anchor, cells }) = best_group(&grid, side) else {
            trace(|| "after that there is no group of two or more".into());
            break;
        };
        cells.into_iter().for_each(|cell| grid[cell] = EMPTY);
        score += size * size;
        trace(|| format!("step {step}, after the group vanishes\n{}", picture(grid.chunks(side))));
        let (row, column) = (anchor / side + 1, anchor % side + 1);
        trace(|| {
            format!("it had {size} blocks, {rainbows} of them rainbow, and the anchor ({row}, {column})")
        });
        trace(|| format!("the score is {score}"));
        fall(&mut grid, side);
        trace(|| format!("step {step}, after falling\n{}", picture(grid.chunks(side))));
        grid =
            (0..grid.len()).map(|cell| grid[cell % side * side + side - 1 - cell / side]).collect();
        trace(|| format!("step {step}, after turning\n{}", picture(grid.chunks(side))));
        fall(&mut grid, side);
        trace(|| format!("step {step}, after falling again\n{}", picture(grid.chunks(side))));
    }
    println!("{score}");
}

fn best_group(grid: &[i32], side: usize) -> Option<Group> {
    // A rainbow block may be in several groups, so each cell notes the anchor that reached it last.
    let mut reached_from = vec![None; grid.len()];
    let mut best = None;
    for anchor in (0..grid.len()).filter(|&cell| grid[cell] > RAINBOW) {
        if reached_from[anchor].is_some() {
            continue;
        }
        reached_from[anchor] = Some(anchor);
        let mut cells = vec![anchor];
        let mut visited = 0;
        while let Some(&cell) = cells.get(visited) {
            let left = if cell % side > 0 { cell - 1 } else { cell };
            let right = if cell % side + 1 < side { cell + 1 } else { cell };
            for other in [cell.wrapping_sub(side), cell + side, left, right] {
                let fits =
                    grid.get(other).is_some_and(|&block| block == RAINBOW || block == grid[anchor]);
                if fits && reached_from[other] != Some(anchor) {
                    reached_from[other] = Some(anchor);
                    cells.push(other);
                }
            }
            visited += 1;
        }
        let rainbows = cells.iter().filter(|&&cell| grid[cell] == RAINBOW).count();
        best = best.max(Some(Group { size: cells.len(), rainbows, anchor, cells }));
    }
    best.filter(|group| group.size >= 2)
}

fn fall(grid: &mut [i32], side: usize) {
    for mut cell in (0..grid.len()).rev() {
        while grid[cell] > BLACK && grid.get(cell + side) == Some(&EMPTY) {
            grid.swap(cell, cell + side);
            cell += side;
        }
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
    format!("the block on each cell (-1 is black, 0 a rainbow and -2 empty):\n{rows}")
}
