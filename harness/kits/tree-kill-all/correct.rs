//! tree-kill-all 나무박멸 (Killing Trees)
//!
//! Each cell has trees, a wall (-1) or nothing. In each of m years:
//!
//! 1. Each cell with trees gains one for each side neighbour that has trees.
//! 2. All at once, each seeds its side neighbours that have no wall, tree or poison. Each of those
//!    gets its trees divided by their number, rounded down.
//! 3. Poison goes on the cell where it kills the most, the first in reading order on a tie. From a
//!    cell with trees it spreads k cells along each diagonal, up to and including the first that has
//!    none. It lasts for the next c years.
//!
//! Print how many trees are killed. The poison's last year is easy to get wrong, so each cell holds
//! that year, and nothing counts down.

const DIAGONALS: [(isize, isize); 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];
/// Up, right, down and left.
const WAYS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

type Cell = (usize, usize);
type Forest = Vec<Vec<i32>>;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<i32>().unwrap();
    let (size, years, reach, lifetime) = (next() as usize, next(), next() as usize, next());
    let mut forest: Forest = (0..size).map(|_| (0..size).map(|_| next()).collect()).collect();
    trace(|| format!("step 0, at the start\n{}", picture(&forest)));

    let mut poisoned_until = vec![vec![0; size]; size];
    let mut killed = 0;
    for year in 1..=years {
        grow(&mut forest);
        trace(|| format!("step {year}, after growing\n{}", picture(&forest)));
        trace(|| format!("step {year}, after seeding"));
        forest = seeded(&forest, |(row, column)| poisoned_until[row][column] >= year);
        trace(|| picture(&forest));
        trace(|| format!("step {year}, after the poison"));
        for (row, column) in best_spray(&forest, reach) {
            killed += forest[row][column].max(0);
            forest[row][column] = forest[row][column].min(0);
            poisoned_until[row][column] = year + lifetime;
        }
        let years_left =
            |row: &Vec<i32>| Vec::from_iter(row.iter().map(|last| (last - year).max(0)));
        trace(|| {
            let poison = rows(poisoned_until.iter().map(years_left));
            format!("{}the years that the poison lasts:\n{poison}", picture(&forest))
        });
    }
    println!("{killed}");
}

fn grow(forest: &mut Forest) {
    for (row, column) in cells(forest.len()) {
        if forest[row][column] > 0 {
            let others = neighbours((row, column), forest.len());
            forest[row][column] += others.filter(|cell| forest[cell.0][cell.1] > 0).count() as i32;
        }
    }
}

fn seeded(forest: &Forest, is_poisoned: impl Fn(Cell) -> bool) -> Forest {
    trace(|| {
        let barred =
            cells(forest.len()).filter(|&cell| is_poisoned(cell) && forest[cell.0][cell.1] == 0);
        match Vec::from_iter(barred.map(place)).join(", ") {
            places if places.is_empty() => "no cell has poison".into(),
            places => format!("poison keeps seeds off {places}"),
        }
    });
    let mut after = forest.clone();
    for (row, column) in cells(forest.len()).filter(|cell| forest[cell.0][cell.1] > 0) {
        let is_free = |&cell: &Cell| forest[cell.0][cell.1] == 0 && !is_poisoned(cell);
        let free = Vec::from_iter(neighbours((row, column), forest.len()).filter(is_free));
        for cell in &free {
            after[cell.0][cell.1] += forest[row][column] / free.len() as i32;
        }
    }
    after
}

/// The cells that the poison reaches.
fn best_spray(forest: &Forest, reach: usize) -> Vec<Cell> {
    let kills = |&centre: &Cell| {
        spray(forest, centre, reach).iter().map(|cell| forest[cell.0][cell.1].max(0)).sum::<i32>()
    };
    let wooded = cells(forest.len()).filter(|cell| forest[cell.0][cell.1] > 0);
    let Some(best) = wooded.clone().min_by_key(|centre| -kills(centre)) else {
        trace(|| "no tree is left".into());
        return Vec::new();
    };
    trace(|| {
        let is_a_tie = wooded.filter(|centre| kills(centre) == kills(&best)).count() > 1;
        let tie = if is_a_tie { ", the first of a tie" } else { "" };
        format!("it goes on {}{tie}, and kills {}", place(best), kills(&best))
    });
    let reached = spray(forest, best, reach);
    trace(|| {
        format!("it reaches {}", Vec::from_iter(reached.iter().copied().map(place)).join(", "))
    });
    reached
}

fn spray(forest: &Forest, centre: Cell, reach: usize) -> Vec<Cell> {
    let mut reached = vec![centre];
    for way in DIAGONALS {
        let onwards =
            |&cell: &Cell| beside(cell, way, forest.len()).filter(|_| forest[cell.0][cell.1] > 0);
        reached.extend(std::iter::successors(Some(centre), onwards).skip(1).take(reach));
    }
    reached
}

fn picture(forest: &Forest) -> String {
    format!("the trees on each cell (-1 is a wall):\n{}", rows(forest))
}

fn cells(size: usize) -> impl Iterator<Item = Cell> + Clone {
    (0..size).flat_map(move |row| (0..size).map(move |column| (row, column)))
}

fn neighbours(cell: Cell, size: usize) -> impl Iterator<Item = Cell> {
    WAYS.into_iter().filter_map(move |way| beside(cell, way, size))
}

fn beside((row, column): Cell, (down, right): (isize, isize), size: usize) -> Option<Cell> {
    let cell = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
    (cell.0 < size && cell.1 < size).then_some(cell)
}

fn place((row, column): Cell) -> String {
    format!("({}, {})", row + 1, column + 1)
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
