//! microbial-research 미생물 연구 (Microbe Research)
//!
//! A dish is N × N. Here its first coordinate is the row, and both count from 0. In each of Q
//! experiments:
//!
//! 1. A new colony fills a rectangle, from one corner up to but not including the other, and eats
//!    what was there. A colony that this splits vanishes.
//! 2. The colonies move to an empty dish, the largest first and the older on a tie. Each keeps its
//!    shape, and takes the free place with the smallest first coordinate, and then second. One that
//!    fits nowhere vanishes.
//! 3. Each pair of colonies that touch scores the product of their areas.
//!
//! Print each experiment's score. A colony may have any shape, so it is moved as a list of cells.

use std::cmp::Reverse;
use std::collections::BTreeSet;

/// Up, right, down and left.
const WAYS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

type Cell = (usize, usize);
/// The colony on each cell, or 0.
type Dish = Vec<Vec<usize>>;

struct Colony {
    number: usize,
    cells: Vec<Cell>,
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (size, experiments) = (next(), next());
    let mut dish: Dish = vec![vec![0; size]; size];
    trace(|| format!("step 0, at the start\n{}", picture(&dish)));

    for number in 1..=experiments {
        let (top, left, bottom, right) = (next(), next(), next(), next());
        dish[top..bottom].iter_mut().for_each(|row| row[left..right].fill(number));
        trace(|| format!("step {number}, after the new colony"));
        let colonies = whole_colonies(&mut dish);
        trace(|| format!("{}step {number}, after moving", picture(&dish)));
        dish = vec![vec![0; size]; size];
        colonies.iter().for_each(|colony| settle(&mut dish, colony));
        trace(|| picture(&dish));
        println!("{}", score(&dish));
    }
}

/// Clears those that are split, and returns the others in the order in which they move.
fn whole_colonies(dish: &mut Dish) -> Vec<Colony> {
    let mut is_seen = vec![vec![false; dish.len()]; dish.len()];
    let lumps = cells(dish.len()).map(|start| Colony {
        number: dish[start.0][start.1],
        cells: lump(dish, start, &mut is_seen),
    });
    let lumps = Vec::from_iter(lumps.filter(|lump| lump.number != 0 && !lump.cells.is_empty()));
    let numbers = Vec::from_iter(lumps.iter().map(|lump| lump.number));
    let is_whole =
        |lump: &Colony| numbers.iter().filter(|&&number| number == lump.number).count() == 1;
    let (mut colonies, pieces): (Vec<_>, Vec<_>) = lumps.into_iter().partition(is_whole);
    for piece in pieces {
        trace(|| format!("a piece of the split colony {} vanishes", piece.number));
        piece.cells.iter().for_each(|&(row, column)| dish[row][column] = 0);
    }
    colonies.sort_by_key(|colony| (Reverse(colony.cells.len()), colony.number));
    colonies
}

fn settle(dish: &mut Dish, colony: &Colony) {
    let (size, first) = (dish.len(), colony.cells[0]);
    let moved_to = |(row, column): Cell| -> Option<Vec<Cell>> {
        let shift = (row as isize - first.0 as isize, column as isize - first.1 as isize);
        let free = |&cell| beside(cell, shift, size).filter(|to| dish[to.0][to.1] == 0);
        colony.cells.iter().map(free).collect()
    };
    match cells(size).find_map(moved_to) {
        Some(places) => {
            trace(|| {
                format!(
                    "colony {}, of area {}, moves its first cell to {:?}",
                    colony.number,
                    places.len(),
                    places[0]
                )
            });
            places.iter().for_each(|&(row, column)| dish[row][column] = colony.number);
        }
        None => trace(|| format!("colony {} fits nowhere, and vanishes", colony.number)),
    }
}

fn score(dish: &Dish) -> usize {
    let mut pairs = BTreeSet::new();
    for (row, column) in cells(dish.len()).filter(|cell| dish[cell.0][cell.1] != 0) {
        let own = dish[row][column];
        let others = neighbours((row, column), dish.len()).map(|cell| dish[cell.0][cell.1]);
        pairs.extend(others.filter(|&other| other > own).map(|other| (own, other)));
    }
    if !pairs.is_empty() {
        trace(|| format!("these pairs of colonies touch: {pairs:?}"));
    }
    let area = |number| dish.iter().flatten().filter(|&&own| own == number).count();
    pairs.into_iter().map(|(one, other)| area(one) * area(other)).sum()
}

fn picture(dish: &Dish) -> String {
    format!("the colony on each cell:\n{}", rows(dish))
}

/// The cells that are joined to the start by their sides, and hold the same. It marks them as seen.
fn lump<T: PartialEq>(grid: &[Vec<T>], start: Cell, is_seen: &mut [Vec<bool>]) -> Vec<Cell> {
    let (mut lump, mut pending) = (Vec::new(), vec![start]);
    while let Some((row, column)) = pending.pop() {
        if !is_seen[row][column] && grid[row][column] == grid[start.0][start.1] {
            is_seen[row][column] = true;
            lump.push((row, column));
            pending.extend(neighbours((row, column), grid.len()));
        }
    }
    lump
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
