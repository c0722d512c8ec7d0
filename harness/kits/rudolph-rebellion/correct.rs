//! rudolph-rebellion 루돌프의 반란 (Rudolph's Rebellion)
//!
//! Distances are squared. In each of M turns, while any Santa is on the board:
//!
//! 1. Rudolph moves one cell, diagonals included, towards the nearest Santa. Ties go to the larger
//!    row, and then the larger column.
//! 2. Each Santa in turn, unless stunned, moves to the free side neighbour that is nearest to
//!    Rudolph, if that is nearer than now. Ties go up, right, down, left.
//! 3. Whenever the two meet, the Santa scores C and flies C cells onwards if Rudolph moved, or else
//!    scores D and flies D cells back. He is stunned for this turn and the next. A Santa that he
//!    lands on moves one cell the same way, and so on. One who leaves the board is out.
//! 4. Each Santa who is left scores 1.
//!
//! Print the scores. Santas come in any order in the input, and one may land on his own old cell.

use std::cmp::Reverse;

/// Up, right, down and left.
const WAYS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

type Cell = (usize, usize);

#[derive(Clone, Default)]
struct Santa {
    /// There is none once he is out.
    cell: Option<Cell>,
    stunned_until: usize,
    score: usize,
}

struct Game {
    size: usize,
    rudolph: Cell,
    santas: Vec<Santa>,
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (size, turns, count, rudolphs_force, santas_force) =
        (next(), next(), next(), next(), next());
    let mut game =
        Game { size, rudolph: (next() - 1, next() - 1), santas: vec![Santa::default(); count] };
    for _ in 0..count {
        let index = next() - 1;
        game.santas[index].cell = Some((next() - 1, next() - 1));
    }
    trace(|| format!("step 0, at the start\n{}", game.picture()));

    for turn in 1..=turns {
        let Some(prey) = game.nearest_santa() else {
            trace(|| "every Santa is out, so the game ends".into());
            break;
        };
        trace(|| format!("step {turn}, after Rudolph moves"));
        let way = (prey.0.cmp(&game.rudolph.0) as isize, prey.1.cmp(&game.rudolph.1) as isize);
        game.rudolph = beside(game.rudolph, way, size).unwrap();
        trace(|| {
            format!("he goes to {}, towards the Santa at {}", place(game.rudolph), place(prey))
        });
        if let Some(index) = game.santa_at(game.rudolph) {
            game.collide(index, way, rudolphs_force, turn);
        }
        trace(|| format!("{}step {turn}, after the Santas move", game.picture()));
        for index in 0..count {
            game.move_santa(index, santas_force, turn);
        }
        game.santas.iter_mut().for_each(|santa| santa.score += usize::from(santa.cell.is_some()));
        trace(|| game.picture());
        trace(|| {
            format!(
                "the scores are {:?}",
                Vec::from_iter(game.santas.iter().map(|santa| santa.score))
            )
        });
    }
    println!("{}", spaced(game.santas.iter().map(|santa| santa.score)));
}

impl Game {
    fn distance(&self, (row, column): Cell) -> usize {
        row.abs_diff(self.rudolph.0).pow(2) + column.abs_diff(self.rudolph.1).pow(2)
    }

    fn nearest_santa(&self) -> Option<Cell> {
        self.santas
            .iter()
            .filter_map(|santa| santa.cell)
            .min_by_key(|&cell| (self.distance(cell), Reverse(cell)))
    }

    fn santa_at(&self, cell: Cell) -> Option<usize> {
        self.santas.iter().position(|santa| santa.cell == Some(cell))
    }

    fn move_santa(&mut self, index: usize, force: usize, turn: usize) {
        let santa = &self.santas[index];
        let Some(cell) = santa.cell else { return };
        if santa.stunned_until >= turn {
            return trace(|| format!("Santa {} is stunned", index + 1));
        }
        let choices = WAYS.into_iter().filter_map(|way| Some((way, beside(cell, way, self.size)?)));
        let better = choices.filter(|&(_, next)| {
            self.santa_at(next).is_none() && self.distance(next) < self.distance(cell)
        });
        match better.min_by_key(|&(_, next)| self.distance(next)) {
            Some(((down, right), next)) if next == self.rudolph => {
                self.collide(index, (-down, -right), force, turn)
            }
            Some((_, next)) => {
                trace(|| format!("Santa {} goes to {}", index + 1, place(next)));
                self.santas[index].cell = Some(next);
            }
            None => trace(|| format!("Santa {} cannot get any nearer", index + 1)),
        }
    }

    /// The Santa flies from Rudolph's cell.
    fn collide(&mut self, index: usize, way: (isize, isize), force: usize, turn: usize) {
        trace(|| format!("Santa {} meets Rudolph, scores {force} and flies as far", index + 1));
        let score = self.santas[index].score + force;
        self.santas[index] = Santa { cell: None, stunned_until: turn + 1, score };
        let flight = (way.0 * force as isize, way.1 * force as isize);
        let (mut flier, mut landing) = (index, beside(self.rudolph, flight, self.size));
        while let Some(other) = landing.and_then(|cell| self.santa_at(cell)) {
            trace(|| format!("Santa {} lands on Santa {}", flier + 1, other + 1));
            self.santas[flier].cell = landing;
            self.santas[other].cell = None;
            (flier, landing) = (other, landing.and_then(|cell| beside(cell, way, self.size)));
        }
        self.santas[flier].cell = landing;
        trace(|| match landing {
            Some(cell) => format!("Santa {} ends up at {}", flier + 1, place(cell)),
            None => format!("Santa {} leaves the board, and is out", flier + 1),
        });
    }

    fn picture(&self) -> String {
        let mut numbers = vec![vec![0; self.size]; self.size];
        for (number, santa) in (1..).zip(&self.santas) {
            santa.cell.iter().for_each(|&(row, column)| numbers[row][column] = number);
        }
        format!("the Santa on each cell:\n{}", rows(numbers))
    }
}

fn beside((row, column): Cell, (down, right): (isize, isize), size: usize) -> Option<Cell> {
    let cell = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
    (cell.0 < size && cell.1 < size).then_some(cell)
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
