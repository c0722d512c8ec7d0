//! codetree-mon-bread 코드트리 빵 (Codetree Bread)
//!
//! Each of m people wants to reach a store of their own. A grid has base camps (1). In minute t:
//!
//! 1. Everyone on the way moves one cell along a shortest open path to their store, preferring up,
//!    left, right and down in that order.
//! 2. When all have moved, each store that its person has reached is closed to everyone.
//! 3. Person t enters the open camp with the shortest path to their store, the first in reading
//!    order on a tie. That camp is closed from then on.
//!
//! Print the minute in which the last one arrives. Cells close as people walk, so every path is
//! found anew each minute, by a search from the store.

const CAMP: usize = 1;
const CLOSED: usize = 2;
/// Up, left, right and down.
const WAYS: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

type Cell = (usize, usize);

struct Walker {
    number: usize,
    cell: Cell,
    store: Cell,
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    println!("{}", solve(&text).unwrap());
}

/// The error says why the input is illegal.
pub fn solve(text: &str) -> Result<String, &'static str> {
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (size, count) = (next(), next());
    let mut town: Vec<Vec<usize>> =
        (0..size).map(|_| (0..size).map(|_| next()).collect()).collect();
    let stores = Vec::from_iter((0..count).map(|_| (next() - 1, next() - 1)));
    let mut walkers: Vec<Walker> = Vec::new();
    trace(|| format!("step 0, at the start\n{}", picture(&town)));

    let mut minute = 0;
    while minute < count || !walkers.is_empty() {
        minute += 1;
        trace(|| format!("step {minute}, after moving"));
        for walker in &mut walkers {
            let before = walker.cell;
            let ways = neighbours(before, size);
            walker.cell =
                nearest(&town, walker.store, ways).ok_or("somebody is cut off from their store")?;
            let is_a_detour = apart(walker.cell, walker.store) > apart(before, walker.store);
            let deed = if is_a_detour { "makes a detour" } else { "goes" };
            trace(|| format!("person {} {deed} to {}", walker.number, place(walker.cell)));
        }
        for Walker { store, .. } in walkers.iter().filter(|walker| walker.cell == walker.store) {
            trace(|| format!("the store at {} is reached, and closes now", place(*store)));
            town[store.0][store.1] = CLOSED;
        }
        walkers.retain(|walker| walker.cell != walker.store);
        trace(|| picture(&town));
        if let Some(&store) = stores.get(minute - 1) {
            let camps = cells(size).filter(|&(row, column)| town[row][column] == CAMP);
            let cell = nearest(&town, store, camps).ok_or("somebody has no camp within reach")?;
            town[cell.0][cell.1] = CLOSED;
            walkers.push(Walker { number: minute, cell, store });
            trace(|| format!("step {minute}, after entering\n{}", picture(&town)));
            trace(|| format!("person {minute} takes the camp at {}, which closes", place(cell)));
        }
    }
    Ok(minute.to_string())
}

/// The first of these cells that is nearest to the store, by open cells.
fn nearest(town: &[Vec<usize>], store: Cell, choices: impl Iterator<Item = Cell>) -> Option<Cell> {
    let steps = distances(town.len(), store, |(row, column)| town[row][column] != CLOSED);
    let reachable = choices.filter_map(|cell| Some((steps[cell.0][cell.1]?, cell)));
    reachable.min_by_key(|&(steps, _)| steps).map(|(_, cell)| cell)
}

fn picture(town: &[Vec<usize>]) -> String {
    format!("the camps and the closed cells (1 and 2):\n{}", rows(town))
}

/// The fewest steps from the start to each cell, through open cells only.
fn distances(size: usize, start: Cell, is_open: impl Fn(Cell) -> bool) -> Vec<Vec<Option<usize>>> {
    let mut distances = vec![vec![None; size]; size];
    distances[start.0][start.1] = Some(0);
    let mut queue = std::collections::VecDeque::from([(start, 0)]);
    while let Some((cell, steps)) = queue.pop_front() {
        for (row, column) in neighbours(cell, size) {
            if distances[row][column].is_none() && is_open((row, column)) {
                distances[row][column] = Some(steps + 1);
                queue.push_back(((row, column), steps + 1));
            }
        }
    }
    distances
}

fn neighbours(cell: Cell, size: usize) -> impl Iterator<Item = Cell> {
    WAYS.into_iter().filter_map(move |way| beside(cell, way, size))
}

fn beside((row, column): Cell, (down, right): (isize, isize), size: usize) -> Option<Cell> {
    let cell = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
    (cell.0 < size && cell.1 < size).then_some(cell)
}

fn cells(size: usize) -> impl Iterator<Item = Cell> {
    (0..size).flat_map(move |row| (0..size).map(move |column| (row, column)))
}

fn apart(one: Cell, other: Cell) -> usize {
    one.0.abs_diff(other.0) + one.1.abs_diff(other.1)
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
