//! destroy-the-turret 포탑 부수기 (Destroy the Turrets)
//!
//! Each cell of a grid that wraps round has a turret, which is broken at power 0. In each of K
//! turns, while two or more stand:
//!
//! 1. The weakest attacks, and gains N + M. Ties go to the latest attacker, then the largest row
//!    plus column, then the largest column. The target is the last in that same order.
//! 2. A laser takes a shortest way through standing turrets, preferring right, down, left and up.
//!    With no such way, a shell hits the eight cells round the target, but never the attacker.
//! 3. The target loses the attacker's power, and the others that are hit half of it.
//! 4. Every standing turret that had no part in this gains 1.
//!
//! Print the highest power. The target is chosen before the attacker gains, or that could be it.

use std::cmp::Reverse;
use std::collections::VecDeque;

/// Right, down, left and up.
const WAYS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

type Cell = (usize, usize);
type Powers = Vec<Vec<usize>>;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (height, width, turns) = (next(), next(), next());
    let mut powers: Powers = (0..height).map(|_| (0..width).map(|_| next()).collect()).collect();
    trace(|| format!("step 0, at the start\n{}", picture(&powers)));

    let mut last_attacks = vec![vec![0; width]; height];
    for turn in 1..=turns {
        let all = (0..height).flat_map(|row| (0..width).map(move |column| (row, column)));
        let mut standing = Vec::from_iter(all.filter(|&(row, column)| powers[row][column] > 0));
        standing.sort_by_key(|&(row, column)| {
            (powers[row][column], Reverse((last_attacks[row][column], row + column, column)))
        });
        let [attacker, .., target] = standing[..] else {
            trace(|| "only one turret stands, so the game ends".into());
            break;
        };
        last_attacks[attacker.0][attacker.1] = turn;
        trace(|| {
            format!("step {turn}, after the attack\n{} attacks {}", place(attacker), place(target))
        });
        for (cell, role) in [(attacker, "weakest"), (target, "strongest")] {
            let is_equal = |other: &&Cell| powers[other.0][other.1] == powers[cell.0][cell.1];
            if standing.iter().filter(is_equal).count() > 1 {
                trace(|| {
                    format!(
                        "{} is the {role} on a tie, by last attack, row + column and column",
                        place(cell)
                    )
                });
            }
        }
        let involved = attack(&mut powers, attacker, target);
        trace(|| picture(&powers));
        for &(row, column) in standing.iter().filter(|cell| !involved.contains(cell)) {
            powers[row][column] += 1;
        }
        trace(|| format!("step {turn}, after the repairs\n{}", picture(&powers)));
    }
    println!("{}", powers.iter().flatten().max().unwrap());
}

/// Returns every cell that had a part in it.
fn attack(powers: &mut Powers, attacker: Cell, target: Cell) -> Vec<Cell> {
    powers[attacker.0][attacker.1] += powers.len() + powers[0].len();
    let power = powers[attacker.0][attacker.1];
    let mut hit = laser(powers, attacker, target).unwrap_or_else(|| {
        let square = (-1..=1).flat_map(|down| (-1..=1).map(move |right| (down, right)));
        let square = Vec::from_iter(square.map(|way| wrapped(powers, target, way)));
        trace(|| {
            format!(
                "no laser gets through, so it throws a shell{}",
                if square.contains(&attacker) { ", which spares the thrower" } else { "" }
            )
        });
        square
    });
    for &(row, column) in hit.iter().filter(|&&cell| cell != attacker) {
        let damage = if (row, column) == target { power } else { power / 2 };
        powers[row][column] = powers[row][column].saturating_sub(damage);
    }
    trace(|| format!("the target loses {power}, and any other that is hit {}", power / 2));
    hit.push(attacker);
    hit
}

/// A search that tries the ways in their order reaches each cell first by the preferred path.
fn laser(powers: &Powers, attacker: Cell, target: Cell) -> Option<Vec<Cell>> {
    let mut came_from = vec![vec![None; powers[0].len()]; powers.len()];
    let mut queue = VecDeque::from([attacker]);
    while let Some(cell) = queue.pop_front() {
        for (row, column) in WAYS.map(|way| wrapped(powers, cell, way)) {
            if powers[row][column] > 0
                && came_from[row][column].is_none()
                && (row, column) != attacker
            {
                came_from[row][column] = Some(cell);
                queue.push_back((row, column));
            }
        }
    }
    came_from[target.0][target.1]?;
    let path =
        Vec::from_iter(std::iter::successors(Some(target), |cell| came_from[cell.0][cell.1]));
    trace(|| {
        format!(
            "its laser goes {}",
            Vec::from_iter(path.iter().rev().copied().map(place)).join(" to ")
        )
    });
    Some(path)
}

fn wrapped(powers: &Powers, (row, column): Cell, (down, right): (isize, isize)) -> Cell {
    let wrap = |line: usize, step, count: usize| (line + count).wrapping_add_signed(step) % count;
    (wrap(row, down, powers.len()), wrap(column, right, powers[0].len()))
}

fn picture(powers: &Powers) -> String {
    format!("the power of each turret:\n{}", rows(powers))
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
