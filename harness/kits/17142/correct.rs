//! 17142 연구소 3 (Laboratory 3)
//!
//! A laboratory has empty cells (0), walls (1) and dormant viruses (2), of which M are woken. Each
//! second, an active virus spreads to its side neighbours, and wakes a dormant one there. Print the
//! fewest seconds until every empty cell has a virus, or -1 if no choice gets there. A dormant
//! virus need not be woken.

const EMPTY: usize = 0;
const WALL: usize = 1;
const VIRUS: usize = 2;
const NEVER: i16 = i16::MAX;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (size, woken) = (next(), next());
    let lab: Vec<usize> = (0..size * size).map(|_| next()).collect();
    trace(|| {
        format!(
            "step 0, at the start of one best play\nthe walls (1) and the viruses:\n{}",
            rows(lab.chunks(size))
        )
    });

    // Cells are numbered row by row, and a choice of viruses is a set of bits.
    let viruses = (0..lab.len()).filter(|&cell| lab[cell] == VIRUS);
    let alone: Vec<Vec<i16>> = viruses.map(|virus| arrivals_from(&lab, size, virus)).collect();
    let seconds = |choice| {
        let arrivals = earliest(&alone, choice).into_iter().zip(&lab);
        arrivals.filter(|&(_, &cell)| cell == EMPTY).map(|(second, _)| second).max().unwrap_or(0)
    };
    let choices =
        (0..1_usize << alone.len()).filter(|choice| choice.count_ones() as usize == woken);
    let best = choices.min_by_key(|&choice| seconds(choice)).unwrap();

    let or_minus_one = |second| if second == NEVER { -1 } else { second };
    let arrivals: Vec<i16> = earliest(&alone, best).into_iter().map(or_minus_one).collect();
    trace(|| {
        format!(
            "step 1, after spreading\nthe second in which the virus reaches each cell:\n{}",
            rows(arrivals.chunks(size))
        )
    });
    trace(|| {
        let woken = (0..lab.len()).filter(|&cell| arrivals[cell] == 0);
        format!(
            "the woken viruses are on {:?}",
            Vec::from_iter(woken.map(|cell| (cell / size + 1, cell % size + 1)))
        )
    });
    trace(|| match seconds(best) {
        NEVER => "whichever are woken, some empty cell is never reached".into(),
        last => format!("no empty cell is left after {last} seconds; dormant viruses do not count"),
    });
    println!("{}", or_minus_one(seconds(best)));
}

/// The second at which one virus reaches each cell.
fn arrivals_from(lab: &[usize], size: usize, virus: usize) -> Vec<i16> {
    let mut arrivals = vec![NEVER; lab.len()];
    arrivals[virus] = 0;
    let mut queue = std::collections::VecDeque::from([virus]);
    while let Some(cell) = queue.pop_front() {
        let left = if cell % size > 0 { cell - 1 } else { cell };
        let right = if cell % size + 1 < size { cell + 1 } else { cell };
        for other in [cell.wrapping_sub(size), cell + size, left, right] {
            if other < lab.len() && lab[other] != WALL && arrivals[other] == NEVER {
                arrivals[other] = arrivals[cell] + 1;
                queue.push_back(other);
            }
        }
    }
    arrivals
}

fn earliest(alone: &[Vec<i16>], choice: usize) -> Vec<i16> {
    let mut arrivals = vec![NEVER; alone[0].len()];
    for virus in (0..alone.len()).filter(|virus| choice >> virus & 1 == 1) {
        arrivals.iter_mut().zip(&alone[virus]).for_each(|(first, &own)| *first = own.min(*first));
    }
    arrivals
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
