//! 17825 주사위 윷놀이 (Dice Yut)
//!
//! Four pieces start on a track of 2, 4, … 40. A piece that starts its move on 10, 20 or 30 takes
//! that cell's short cut, and all three lead by 25, 30 and 35 to the same 40. Each of ten throws
//! moves one piece that has not finished, but never onto another. It scores the cell that it lands
//! on, and nothing once it is past 40. Print the highest score.

use Cell::*;

/// A cell is known by its track and its points, since some points occur twice.
#[derive(Clone, Copy, PartialEq)]
enum Cell {
    /// The start is `Outer(0)`.
    Outer(u8),
    ShortCut(u8),
    /// Where the three short cuts run together.
    Shared(u8),
    Finish,
}

type Pieces = [Cell; 4];

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let throws: Vec<u8> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut pieces = [Outer(0); 4];
    println!("{}", best_move(pieces, &throws).score);

    if !is_tracing() {
        return;
    }
    for (index, &throw) in throws.iter().enumerate() {
        let piece = best_move(pieces, &throws[index..]).piece;
        let from = pieces[piece];
        pieces[piece] = moved(from, throw);
        eprintln!("step {}, after a throw of {throw} in one best play", index + 1);
        eprintln!("piece {} goes from {} to {}", piece + 1, name(from), name(pieces[piece]));
    }
}

#[derive(Default)]
struct Move {
    piece: usize,
    /// What this throw and all the later ones can score.
    score: u32,
}

fn best_move(pieces: Pieces, throws: &[u8]) -> Move {
    let Some((&throw, later)) = throws.split_first() else { return Move::default() };
    // Pieces that wait at the start are alike, so only the first of them is tried.
    let movable = (0..4)
        .filter(|&piece| pieces[piece] != Finish && !pieces[..piece].contains(&pieces[piece]));
    let moves = movable.filter_map(|piece| {
        let cell = moved(pieces[piece], throw);
        let mut after = pieces;
        after[piece] = cell;
        let is_free = cell == Finish || !pieces.contains(&cell);
        is_free.then(|| Move { piece, score: points(cell) + best_move(after, later).score })
    });
    moves.max_by_key(|choice| choice.score).unwrap_or_default()
}

fn moved(start: Cell, throw: u8) -> Cell {
    let first = match start {
        Outer(10) => ShortCut(13),
        Outer(20) => ShortCut(22),
        Outer(30) => ShortCut(28),
        _ => cell_after(start),
    };
    (1..throw).fold(first, |cell, _| cell_after(cell))
}

fn cell_after(cell: Cell) -> Cell {
    match cell {
        Outer(40) | Finish => Finish,
        Outer(points) => Outer(points + 2),
        ShortCut(points @ (13 | 16)) => ShortCut(points + 3),
        ShortCut(22) => ShortCut(24),
        ShortCut(points @ (27 | 28)) => ShortCut(points - 1),
        ShortCut(_) => Shared(25),
        Shared(35) => Outer(40),
        Shared(points) => Shared(points + 5),
    }
}

fn points(cell: Cell) -> u32 {
    match cell {
        Outer(points) | ShortCut(points) | Shared(points) => points.into(),
        Finish => 0,
    }
}

fn name(cell: Cell) -> String {
    match cell {
        Outer(0) => "the start".into(),
        Outer(points) => points.to_string(),
        ShortCut(points) | Shared(points) => format!("the inner {points}"),
        Finish => "the finish".into(),
    }
}

fn is_tracing() -> bool {
    std::env::args().any(|word| word == "--trace")
}
