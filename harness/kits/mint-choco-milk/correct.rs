//! mint-choco-milk 민트 초코 우유 (Mint, Chocolate and Milk)
//!
//! Each pupil believes in a mix of mint (T), chocolate (C) and milk (M), with some faith. Each day:
//!
//! 1. Everyone gains 1. In each lump of pupils with the same mix, the one with the most faith leads,
//!    the first in reading order on a tie, and takes 1 from each of the others.
//! 2. The leaders preach: those of simpler mixes first, then by most faith, then in reading order.
//!    One who has been preached to that day does not. A leader keeps 1, and sends the rest up (0),
//!    down, left or right (3), by its faith modulo 4. That passes over pupils of its own mix.
//! 3. If what is left is more than a pupil's faith, the pupil gains 1 and takes the leader's mix,
//!    and that new faith is used up. Otherwise the pupil gains it all, and adds the leader's foods.
//!
//! Print each day's faith in TCM, TC, TM, CM, M, C and T. A mix is a set of three bits, and the order
//! of preaching is fixed before anyone starts.

use std::cmp::Reverse;

/// The name of each set of bits.
const MIXES: [&str; 8] = ["", "T", "C", "TC", "M", "TM", "CM", "TCM"];
const PRINTED: [&str; 7] = ["TCM", "TC", "TM", "CM", "M", "C", "T"];
/// Up, down, left and right.
const WAYS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

type Cell = (usize, usize);

struct Class {
    mixes: Vec<Vec<usize>>,
    faith: Vec<Vec<usize>>,
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap();
    let (size, days): (usize, usize) = (next().parse().unwrap(), next().parse().unwrap());
    let bit = |food| 1 << "TCM".find(food).unwrap();
    let mixes = (0..size).map(|_| next().chars().map(bit).collect()).collect();
    let faith = (0..size).map(|_| (0..size).map(|_| next().parse().unwrap()).collect()).collect();
    let mut class = Class { mixes, faith };
    trace(|| format!("step 0, at the start\n{}", class.picture()));

    for day in 1..=days {
        let leaders = class.choose_leaders();
        trace(|| format!("step {day}, after lunch\n{}", class.picture()));
        trace(|| {
            format!(
                "the leaders, in their order, are {}",
                Vec::from_iter(leaders.iter().copied().map(place)).join(", ")
            )
        });
        trace(|| format!("step {day}, after the preaching"));
        let mut has_heard = vec![vec![false; size]; size];
        for leader in leaders {
            match has_heard[leader.0][leader.1] {
                true => {
                    trace(|| format!("{} has been preached to, and stays silent", place(leader)))
                }
                false => class.preach(leader, &mut has_heard),
            }
        }
        trace(|| class.picture());
        println!("{}", spaced(PRINTED.map(|mix| class.faith_in(mix))));
    }
}

impl Class {
    /// Returns them in the order in which they preach. The others give back just what they gained.
    fn choose_leaders(&mut self) -> Vec<Cell> {
        let size = self.mixes.len();
        let mut is_seen = vec![vec![false; size]; size];
        let mut leaders = Vec::new();
        for start in cells(size) {
            let group = lump(&self.mixes, start, &mut is_seen);
            let leader = group
                .iter()
                .min_by_key(|&&(row, column)| (Reverse(self.faith[row][column]), row, column));
            if let Some(&(row, column)) = leader {
                self.faith[row][column] += group.len();
                leaders.push((row, column));
            }
        }
        leaders.sort_by_key(|&(row, column)| {
            (self.mixes[row][column].count_ones(), Reverse(self.faith[row][column]), row, column)
        });
        leaders
    }

    fn preach(&mut self, leader: Cell, has_heard: &mut [Vec<bool>]) {
        let (mix, size) = (self.mixes[leader.0][leader.1], self.mixes.len());
        let faith = std::mem::replace(&mut self.faith[leader.0][leader.1], 1);
        let mut zeal = faith - 1;
        let ahead = |&cell: &Cell| beside(cell, WAYS[faith % 4], size);
        for (row, column) in std::iter::successors(Some(leader), ahead) {
            if zeal == 0 || self.mixes[row][column] == mix {
                continue;
            }
            has_heard[row][column] = true;
            let is_strong = zeal > self.faith[row][column];
            let deed = if is_strong { "wins over" } else { "adds its foods to" };
            trace(|| format!("with {zeal}, {} {deed} {}", place(leader), place((row, column))));
            if is_strong {
                self.mixes[row][column] = mix;
                self.faith[row][column] += 1;
                zeal -= self.faith[row][column];
            } else {
                self.mixes[row][column] |= mix;
                self.faith[row][column] += std::mem::take(&mut zeal);
            }
        }
    }

    fn faith_in(&self, mix: &str) -> usize {
        let believers =
            cells(self.mixes.len()).filter(|&(row, column)| MIXES[self.mixes[row][column]] == mix);
        believers.map(|(row, column)| self.faith[row][column]).sum()
    }

    fn picture(&self) -> String {
        format!("each pupil's faith:\n{}each pupil's mix (the sum of 1 for T, 2 for C and 4 for M):\n{}", rows(&self.faith), rows(&self.mixes))
    }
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

fn place((row, column): Cell) -> String {
    format!("({}, {})", row + 1, column + 1)
}

fn spaced(numbers: impl IntoIterator<Item = usize>) -> String {
    Vec::from_iter(numbers.into_iter().map(|number| number.to_string())).join(" ")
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
