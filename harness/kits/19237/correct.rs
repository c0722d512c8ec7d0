//! 19237 어른 상어 (Adult Sharks)
//!
//! Every second, all sharks move one cell at once, and then leave their scent there. A scent is
//! gone after k more moves. A shark takes a cell with no scent if it can, and else one with its
//! own. Among several, it goes by its order of preference for the way that it faces. Where sharks
//! meet, only the one with the smallest number stays. Print the second at which shark 1 is left
//! alone, or -1 if that is not so after 1,000 seconds.

const MAX_SECONDS: usize = 1000;
/// Up, down, left and right, as the input numbers them.
const STEPS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

#[derive(Default)]
struct Shark {
    number: usize,
    cell: (usize, usize),
    facing: usize,
    /// For each way that it may face, the four ways from the most wanted.
    preferences: [[usize; 4]; 4],
}

#[derive(Clone, Copy, Default)]
struct Scent {
    shark: usize,
    /// The last second whose move still meets it.
    until: usize,
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (size, count, lifetime) = (next(), next(), next());
    let mut sharks: Vec<Shark> =
        (1..=count).map(|number| Shark { number, ..Shark::default() }).collect();
    for index in 0..size * size {
        if let number @ 1.. = next() {
            sharks[number - 1].cell = (index / size, index % size);
        }
    }
    for shark in &mut sharks {
        shark.facing = next() - 1;
    }
    for shark in &mut sharks {
        shark.preferences = [(); 4].map(|()| [(); 4].map(|()| next() - 1));
    }

    let mut scents = vec![vec![Scent::default(); size]; size];
    leave_scents(&mut sharks, &mut scents, lifetime);
    trace(|| format!("step 0, at the start\n{}", picture(&sharks, &scents, 0)));
    for second in 1..=MAX_SECONDS {
        trace(|| format!("step {second}, after moving"));
        for shark in &mut sharks {
            swim(shark, &scents, second);
        }
        leave_scents(&mut sharks, &mut scents, second + lifetime);
        trace(|| picture(&sharks, &scents, second));
        if sharks.len() == 1 {
            return println!("{second}");
        }
    }
    trace(|| "1,000 seconds have passed".into());
    println!("-1");
}

fn swim(shark: &mut Shark, scents: &[Vec<Scent>], second: usize) {
    let choices = shark.preferences[shark.facing].into_iter().filter_map(|way| {
        let row = shark.cell.0.checked_add_signed(STEPS[way].0)?;
        let column = shark.cell.1.checked_add_signed(STEPS[way].1)?;
        Some((way, (row, column), *scents.get(row)?.get(column)?))
    });
    let clean = choices.clone().find(|(_, _, scent)| scent.until < second);
    let familiar = choices.clone().find(|(_, _, scent)| scent.shark == shark.number);
    // The cell that it came from is always one or the other.
    (shark.facing, shark.cell, _) = clean.or(familiar).unwrap();
    trace(|| {
        let (row, column) = (shark.cell.0 + 1, shark.cell.1 + 1);
        let why =
            if clean.is_some() { "" } else { ", its own scent, since no cell is free of scent" };
        format!("shark {} goes to ({row}, {column}){why}", shark.number)
    });
}

/// The sharks are in order, so one that finds a scent of this very second has met a stronger one.
fn leave_scents(sharks: &mut Vec<Shark>, scents: &mut [Vec<Scent>], until: usize) {
    sharks.retain(|shark| {
        let scent = &mut scents[shark.cell.0][shark.cell.1];
        let is_first = scent.until != until;
        if is_first {
            *scent = Scent { shark: shark.number, until };
        } else {
            trace(|| {
                format!("shark {} meets shark {}, and is driven out", shark.number, scent.shark)
            });
        }
        is_first
    });
}

fn picture(sharks: &[Shark], scents: &[Vec<Scent>], second: usize) -> String {
    let mut places = vec![vec![0; scents.len()]; scents.len()];
    sharks.iter().for_each(|shark| places[shark.cell.0][shark.cell.1] = shark.number);
    let board = |show: &dyn Fn(&Scent) -> usize| {
        rows(scents.iter().map(|row| Vec::from_iter(row.iter().map(show))))
    };
    let owners = board(&|scent| if scent.until > second { scent.shark } else { 0 });
    let lifetimes = board(&|scent| scent.until.saturating_sub(second));
    format!(
        "the shark on each cell:\n{}whose scent is on each cell:\n{owners}\
         the moves that each scent lasts:\n{lifetimes}",
        rows(places)
    )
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
