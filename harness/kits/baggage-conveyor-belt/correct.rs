//! baggage-conveyor-belt 수하물 컨베이어 벨트 (Baggage Conveyor Belt)
//!
//! A grid has rails that lead down (1), left, up or right (4), and loading places (9). In each turn,
//! until every bag is loaded:
//!
//! 1. All bags on the belt move one cell at once. Of those that want the same cell, only the
//!    heaviest may go, or the one with the smallest number on a tie. A bag stays if the bag ahead
//!    of it stays.
//! 2. A bag on a loading place is loaded. One that has stayed for three turns in a row is broken
//!    for good, but goes on like any other.
//! 3. Each bag that is due enters on its cell, if that is free. The one that was due first goes
//!    first.
//!
//! Print the turn in which each bag is loaded, with a minus sign if it is broken. Whether a bag moves
//! depends on the whole queue ahead of it, so that is settled for all before any moves.

use std::cmp::Reverse;

const LOADING_PLACE: usize = 9;
const BREAKING_WAIT: usize = 3;

/// A row and a column, from 1.
type Cell = (usize, usize);
type Rails = Vec<Vec<usize>>;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Waiting,
    OnTheBelt,
    Loaded { turn: usize },
}

struct Bag {
    due: usize,
    cell: Cell,
    weight: usize,
    stage: Stage,
    turns_stayed: usize,
    is_broken: bool,
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let size = next();
    let rails: Rails = (0..size).map(|_| (0..size).map(|_| next()).collect()).collect();
    let mut bags = Vec::new();
    for _ in 0..next() {
        let (due, cell, weight) = (next(), (next(), next()), next());
        bags.push(Bag {
            due,
            cell,
            weight,
            stage: Stage::Waiting,
            turns_stayed: 0,
            is_broken: false,
        });
    }
    trace(|| format!("step 0, at the start\n{}", picture(&bags, size)));

    let mut turn = 0;
    while bags.iter().any(|bag| !matches!(bag.stage, Stage::Loaded { .. })) {
        turn += 1;
        trace(|| format!("step {turn}, after moving and loading"));
        move_and_load(&rails, &mut bags, turn);
        trace(|| format!("{}step {turn}, after entering", picture(&bags, size)));
        enter(&mut bags, turn);
        trace(|| picture(&bags, size));
    }
    let mut results = Vec::new();
    for bag in &bags {
        if let Stage::Loaded { turn } = bag.stage {
            results.push(format!("{}{turn}", if bag.is_broken { "-" } else { "" }));
        }
    }
    println!("{}", results.join(" "));
}

fn move_and_load(rails: &Rails, bags: &mut [Bag], turn: usize) {
    let blockers =
        Vec::from_iter(on_the_belt(bags).map(|index| (index, blocker(rails, bags, index))));
    for (index, blocker) in blockers {
        let (bag, number) = (&mut bags[index], index + 1);
        if let Some(other) = blocker {
            trace(|| format!("bag {number} stays at {:?} because of bag {}", bag.cell, other + 1));
            bag.turns_stayed += 1;
            if bag.turns_stayed == BREAKING_WAIT {
                trace(|| format!("bag {number} has stayed three turns in a row, and is broken"));
                bag.is_broken = true;
            }
            continue;
        }
        bag.cell = ahead(rails, bag.cell);
        bag.turns_stayed = 0;
        if rails[bag.cell.0 - 1][bag.cell.1 - 1] == LOADING_PLACE {
            trace(|| format!("bag {number} is loaded at {:?}", bag.cell));
            bag.stage = Stage::Loaded { turn };
        }
    }
}

/// The bag that keeps this one from moving, if any does. The rails have no loop, so this ends.
fn blocker(rails: &Rails, bags: &[Bag], index: usize) -> Option<usize> {
    let wanted = ahead(rails, bags[index].cell);
    let rivals = on_the_belt(bags).filter(|&rival| ahead(rails, bags[rival].cell) == wanted);
    let winner = rivals.min_by_key(|&rival| (Reverse(bags[rival].weight), rival))?;
    if winner != index {
        return Some(winner);
    }
    let in_front = bag_at(bags, wanted)?;
    blocker(rails, bags, in_front).and(Some(in_front))
}

fn enter(bags: &mut [Bag], turn: usize) {
    let mut order = Vec::from_iter(0..bags.len());
    order.sort_by_key(|&index| bags[index].due);
    for index in order {
        let Bag { due, cell, stage, .. } = bags[index];
        if stage != Stage::Waiting || due > turn {
            continue;
        }
        match bag_at(bags, cell) {
            Some(other) => trace(|| {
                format!("bag {} cannot enter, since bag {} is at {cell:?}", index + 1, other + 1)
            }),
            None => {
                trace(|| format!("bag {} enters at {cell:?}", index + 1));
                bags[index].stage = Stage::OnTheBelt;
            }
        }
    }
}

fn ahead(rails: &Rails, (row, column): Cell) -> Cell {
    match rails[row - 1][column - 1] {
        1 => (row + 1, column),
        2 => (row, column - 1),
        3 => (row - 1, column),
        _ => (row, column + 1),
    }
}

fn on_the_belt(bags: &[Bag]) -> impl Iterator<Item = usize> + '_ {
    (0..bags.len()).filter(|&index| bags[index].stage == Stage::OnTheBelt)
}

fn bag_at(bags: &[Bag], cell: Cell) -> Option<usize> {
    on_the_belt(bags).find(|&index| bags[index].cell == cell)
}

fn picture(bags: &[Bag], size: usize) -> String {
    let mut numbers = vec![vec![0; size]; size];
    for index in on_the_belt(bags) {
        let (row, column) = bags[index].cell;
        numbers[row - 1][column - 1] = index + 1;
    }
    let rows: String = numbers.iter().map(|row| format!("{row:?}\n")).collect();
    format!("the bag on each cell:\n{rows}")
}

/// Prints on stderr under `--trace`.
fn trace(text: impl FnOnce() -> String) {
    static IS_ON: std::sync::OnceLock<bool> = std::sync::OnceLock::new();
    if *IS_ON.get_or_init(|| std::env::args().any(|word| word == "--trace")) {
        eprintln!("{}", text());
    }
}
