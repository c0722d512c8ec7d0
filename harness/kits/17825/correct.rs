//! 17825 주사위 윷놀이 (Dice Yut)
//!
//! Four pieces start on a track of 2, 4, … 40. A piece that starts its move on 10, 20 or 30 takes
//! that cell's short cut, and all three lead by 25, 30 and 35 to the same 40. Each of ten throws
//! moves one piece that has not finished, but never onto another. It scores the cell that it lands
//! on, and nothing once it is past 40. Print the highest score.

/// The cells are the start and the outer track, the three short cuts, their shared end, and the
/// finish.
const POINTS: [usize; 33] = [
    0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 13, 16, 19, 22,
    24, 28, 27, 26, 25, 30, 35, 0,
];
const FORTY: usize = 20;
const CENTRE: usize = 29;
const FINISH: usize = 32;

type Pieces = [usize; 4];

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let throws = [(); 10].map(|()| next());

    let (score, play) = best_play([0; 4], &throws);
    let mut pieces = [0; 4];
    for (index, &throw) in throws.iter().enumerate() {
        let piece = play >> (2 * index) & 3;
        let from = pieces[piece];
        pieces[piece] = moved(from, throw);
        trace(|| format!("step {}, after a throw of {throw} in one best play", index + 1));
        trace(|| {
            format!("piece {} goes from {} to {}", piece + 1, name(from), name(pieces[piece]))
        });
    }
    println!("{score}");
}

/// The highest score, and the piece that takes each throw, in two bits each from the lowest.
fn best_play(pieces: Pieces, throws: &[usize]) -> (usize, usize) {
    let Some((&throw, later)) = throws.split_first() else { return (0, 0) };
    // Pieces that wait at the start are alike, so only the first of them is tried.
    let movable = (0..4)
        .filter(|&piece| pieces[piece] != FINISH && !pieces[..piece].contains(&pieces[piece]));
    let plays = movable.filter_map(|piece| {
        let cell = moved(pieces[piece], throw);
        let mut after = pieces;
        after[piece] = cell;
        let (score, play) =
            (cell == FINISH || !pieces.contains(&cell)).then(|| best_play(after, later))?;
        Some((POINTS[cell] + score, play << 2 | piece))
    });
    plays.max().unwrap_or((0, 0))
}

fn moved(start: usize, throw: usize) -> usize {
    let first = match start {
        5 => 21,
        10 => 24,
        15 => 26,
        _ => cell_after(start),
    };
    (1..throw).fold(first, |cell, _| cell_after(cell))
}

fn cell_after(cell: usize) -> usize {
    match cell {
        FORTY | FINISH => FINISH,
        23 | 25 | 28 => CENTRE,
        31 => FORTY,
        _ => cell + 1,
    }
}

fn name(cell: usize) -> String {
    match cell {
        0 => "the start".into(),
        FINISH => "the finish".into(),
        1..=FORTY => POINTS[cell].to_string(),
        _ => format!("the inner {}", POINTS[cell]),
    }
}

/// Prints on stderr under `--trace`.
fn trace(text: impl FnOnce() -> String) {
    static IS_ON: std::sync::OnceLock<bool> = std::sync::OnceLock::new();
    if *IS_ON.get_or_init(|| std::env::args().any(|word| word == "--trace")) {
        eprintln!("{}", text());
    }
}
