//! 14502 연구소 (Laboratory)
//!
//! A laboratory has empty cells (0), walls (1) and viruses (2). Exactly three more walls are built
//! on empty cells, and then the viruses spread to all the empty cells that they can reach by side
//! steps. Print the most empty cells that can stay safe.

const EMPTY: usize = 0;
const WALL: usize = 1;
const VIRUS: usize = 2;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (height, width) = (next(), next());
    let mut lab: Vec<usize> = (0..height * width).map(|_| next()).collect();
    trace(|| format!("step 0, at the start of one best play\n{}", picture(lab.chunks(width))));

    let walls = best_walls(&lab, width);
    for wall in walls {
        lab[wall] = WALL;
    }
    trace(|| format!("step 1, after building three walls\n{}", picture(lab.chunks(width))));
    trace(|| format!("they stand on {}", walls.map(|wall| place(wall, width)).join(" and ")));
    let safe = spread(&mut lab, width);
    trace(|| format!("step 1, after spreading\n{}", picture(lab.chunks(width))));
    trace(|| format!("the number of safe cells is {safe}"));
    println!("{safe}");
}

/// Cells are numbered row by row.
fn best_walls(lab: &[usize], width: usize) -> [usize; 3] {
    let empty: Vec<usize> = (0..lab.len()).filter(|&cell| lab[cell] == EMPTY).collect();
    let mut choices = Vec::new();
    for third in 0..empty.len() {
        for second in 0..third {
            choices.extend((0..second).map(|first| [empty[first], empty[second], empty[third]]));
        }
    }
    let safe_cells = |walls: &[usize; 3]| {
        let mut lab = lab.to_vec();
        walls.iter().for_each(|&wall| lab[wall] = WALL);
        spread(&mut lab, width)
    };
    choices.into_iter().max_by_key(safe_cells).unwrap()
}

/// Returns how many cells stay safe.
fn spread(lab: &mut [usize], width: usize) -> usize {
    let mut pending = Vec::with_capacity(lab.len());
    pending.extend((0..lab.len()).filter(|&cell| lab[cell] == VIRUS));
    while let Some(cell) = pending.pop() {
        let column = cell % width;
        let left = if column > 0 { cell - 1 } else { cell };
        let right = if column + 1 < width { cell + 1 } else { cell };
        for other in [cell.wrapping_sub(width), cell + width, left, right] {
            if lab.get(other) == Some(&EMPTY) {
                lab[other] = VIRUS;
                pending.push(other);
            }
        }
    }
    lab.iter().filter(|&&cell| cell == EMPTY).count()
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
    format!("the walls (1) and the virus (2):\n{rows}")
}
