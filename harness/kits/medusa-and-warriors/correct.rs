//! medusa-and-warriors 메두사와 전사들 (Medusa and the Warriors)
//!
//! Medusa walks home to park by a shortest road (0), preferring up, down, left and right. Warriors
//! go anywhere, and rows and columns count from 0. In each turn:
//!
//! 1. She moves one cell, and warriors on that cell vanish. At the park, print 0 and stop.
//! 2. She looks the way in which she sees the most warriors, in the same order on a tie, and they are
//!    stone for this turn. She sees a cone of 90°. A warrior hides the cells straight behind him and,
//!    unless he is straight ahead of her, those from there out to his own diagonal.
//! 3. Each other warrior takes up to two steps towards her, but none into her sight. The first
//!    prefers up and down, and the second left and right. One who reaches her vanishes.
//!
//! Print each turn's steps, stones and attackers, or just -1 if she has no road. Her sight is worked
//! out in her own terms, ahead and aside, so one function serves all four ways.

use std::cmp::Reverse;

/// Up, down, left and right.
const WAYS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
const NAMES: [&str; 4] = ["up", "down", "left", "right"];

type Cell = (usize, usize);

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (size, count) = (next(), next());
    let (mut medusa, park) = ((next(), next()), (next(), next()));
    let mut warriors = Vec::from_iter((0..count).map(|_| (next(), next())));
    let town: Vec<Vec<usize>> = (0..size).map(|_| (0..size).map(|_| next()).collect()).collect();
    trace(|| format!("step 0, at the start\n{}", picture(&warriors, size)));

    let to_the_park = distances(size, park, |(row, column)| town[row][column] == 0);
    let Some(length) = to_the_park[medusa.0][medusa.1] else {
        trace(|| "no road leads to the park".into());
        return println!("-1");
    };
    for turn in 1..length {
        let is_nearer = |&(row, column): &Cell| to_the_park[row][column] == Some(length - turn);
        medusa = neighbours(medusa, size).find(is_nearer).unwrap();
        trace(|| format!("step {turn}, after she moves and looks"));
        let deed = if warriors.contains(&medusa) { ", and the warriors there vanish" } else { "" };
        trace(|| format!("she goes to {medusa:?}{deed}"));
        warriors.retain(|&warrior| warrior != medusa);
        let stones =
            |sight: &Vec<Vec<bool>>| warriors.iter().filter(|cell| sight[cell.0][cell.1]).count();
        let sights = WAYS.map(|way| sight(&warriors, medusa, way, size));
        let counts_seen = [0, 1, 2, 3].map(|way| stones(&sights[way]));
        let way = (0..4).min_by_key(|&way| Reverse(counts_seen[way])).unwrap();
        let (sight, stones) = (&sights[way], counts_seen[way]);
        trace(|| {
            format!(
                "up, down, left and right she would see {counts_seen:?}, so she looks {}",
                NAMES[way]
            )
        });
        let seen = cells(size).filter(|&(row, column)| sight[row][column]);
        trace(|| format!("the cells that she sees:\n{}", counts(size, seen)));

        trace(|| format!("step {turn}, after the warriors move"));
        let mut steps = 0;
        for warrior in warriors.iter_mut().filter(|cell| !sight[cell.0][cell.1]) {
            let start = *warrior;
            for order in [[0, 1, 2, 3], [2, 3, 0, 1]] {
                let mut choices =
                    order.into_iter().filter_map(|way| beside(*warrior, WAYS[way], size));
                let is_better = |&cell: &Cell| {
                    !sight[cell.0][cell.1] && apart(cell, medusa) < apart(*warrior, medusa)
                };
                if let Some(cell) = choices.find(is_better) {
                    (*warrior, steps) = (cell, steps + 1);
                }
            }
            trace(|| match *warrior {
                cell if cell == medusa => {
                    format!("the warrior from {start:?} reaches her, and vanishes")
                }
                cell if cell == start => format!("her sight holds the warrior at {start:?} back"),
                cell => format!("the warrior from {start:?} goes to {cell:?}"),
            });
        }
        let attackers = warriors.iter().filter(|&&warrior| warrior == medusa).count();
        warriors.retain(|&warrior| warrior != medusa);
        trace(|| picture(&warriors, size));
        println!("{steps} {stones} {attackers}");
    }
    trace(|| "her next move reaches the park".into());
    println!("0");
}

fn sight(
    warriors: &[Cell],
    medusa: Cell,
    (down, right): (isize, isize),
    size: usize,
) -> Vec<Vec<bool>> {
    let cell_at = |ahead: isize, aside: isize| {
        beside(medusa, (ahead * down + aside * right, ahead * right + aside * down), size)
    };
    // A cell casts a shadow if it holds a warrior, or lies in a shadow itself.
    let mut casts_a_shadow = vec![vec![false; size]; size];
    warriors.iter().for_each(|&(row, column)| casts_a_shadow[row][column] = true);
    let mut is_seen = vec![vec![false; size]; size];
    for ahead in 1..size as isize {
        for aside in -ahead..=ahead {
            let Some((row, column)) = cell_at(ahead, aside) else { continue };
            let inwards = if aside.abs() > 1 { aside - aside.signum() } else { aside };
            let before = [aside, inwards].into_iter().filter(|aside| aside.abs() < ahead);
            let is_hidden = before
                .filter_map(|aside| cell_at(ahead - 1, aside))
                .any(|cell| casts_a_shadow[cell.0][cell.1]);
            is_seen[row][column] = !is_hidden;
            casts_a_shadow[row][column] |= is_hidden;
        }
    }
    is_seen
}

fn picture(warriors: &[Cell], size: usize) -> String {
    let board = counts(size, warriors.iter().copied());
    format!("the number of warriors on each cell:\n{board}")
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

fn counts(size: usize, places: impl IntoIterator<Item = Cell>) -> String {
    let mut counts = vec![vec![0; size]; size];
    places.into_iter().for_each(|(row, column)| counts[row][column] += 1);
    rows(counts)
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
