//! 23291 어항 정리 (Tidying Fish Tanks)
//!
//! N tanks stand in a row. One tidying goes like this:
//!
//! 1. Every tank with the fewest fish gets one more.
//! 2. The row is rolled up from the left: the stacked tanks turn clockwise onto the rest, for as
//!    long as the rest is wide enough to carry them. The fish even out, and the tanks are laid out.
//! 3. Twice, the left half turns over onto the right half. The fish even out, and the tanks are
//!    laid out again.
//!
//! To even out, each pair of neighbours passes a fifth of its difference, rounded down, from the
//! fuller to the emptier, all at once. Tanks are laid out stack by stack, each from the bottom up.
//! Print after how many tidyings no two tanks differ by more than K, which may be 0.

/// From left to right, and each from the bottom up.
type Stacks = Vec<Vec<usize>>;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (count, tolerance) = (next(), next());
    let mut tanks: Vec<usize> = (0..count).map(|_| next()).collect();

    trace(|| format!("step 0, at the start\n{}", picture(&tanks)));

    let mut tidyings = 0;
    while spread(&tanks) > tolerance {
        let fewest = *tanks.iter().min().unwrap();
        for fish in tanks.iter_mut().filter(|fish| **fish == fewest) {
            *fish += 1;
        }
        tidyings += 1;
        trace(|| format!("step {tidyings}, after feeding\n{}", picture(&tanks)));
        trace(|| format!("each tank with {fewest} gets one more"));
        let stacks = rolled_up(in_a_row(&tanks));
        tanks = evened_out(&stacks).concat();
        trace(|| format!("step {tidyings}, after rolling up and evening out\n{}", picture(&tanks)));
        trace(|| format!("the stacks, each from the bottom, were {stacks:?}"));
        let stacks = folded(folded(in_a_row(&tanks)));
        tanks = evened_out(&stacks).concat();
        trace(|| format!("step {tidyings}, after folding and evening out\n{}", picture(&tanks)));
        trace(|| format!("the stacks, each from the bottom, were {stacks:?}"));
        trace(|| format!("the tanks now differ by at most {}", spread(&tanks)));
    }
    println!("{tidyings}");
}

fn spread(tanks: &[usize]) -> usize {
    tanks.iter().max().unwrap() - tanks.iter().min().unwrap()
}

fn in_a_row(tanks: &[usize]) -> Stacks {
    tanks.iter().map(|&fish| vec![fish]).collect()
}

fn rolled_up(mut stacks: Stacks) -> Stacks {
    // The first lift takes the leftmost tank alone.
    let mut width = 1;
    while stacks[0].len() <= stacks.len() - width {
        let lifted: Stacks = stacks.drain(..width).collect();
        width = lifted[0].len();
        for stack in lifted.iter().rev() {
            for (level, &fish) in stack.iter().enumerate() {
                stacks[level].push(fish);
            }
        }
    }
    stacks
}

fn folded(mut stacks: Stacks) -> Stacks {
    let mut right_half = stacks.split_off(stacks.len() / 2);
    for (below, lifted) in right_half.iter_mut().zip(stacks.iter().rev()) {
        below.extend(lifted.iter().rev());
    }
    right_half
}

fn evened_out(stacks: &Stacks) -> Stacks {
    let mut after = stacks.clone();
    for (place, stack) in stacks.iter().enumerate() {
        for (level, &fish) in stack.iter().enumerate() {
            let (left, below) = (place.wrapping_sub(1), level.wrapping_sub(1));
            for (x, y) in [(left, level), (place + 1, level), (place, below), (place, level + 1)] {
                if let Some(&other) = stacks.get(x).and_then(|stack| stack.get(y)) {
                    let moved = fish.saturating_sub(other) / 5;
                    after[place][level] -= moved;
                    after[x][y] += moved;
                }
            }
        }
    }
    after
}

fn picture(tanks: &[impl std::fmt::Debug]) -> String {
    format!("the fish in each tank:\n{tanks:?}")
}

/// Prints on stderr under `--trace`.
fn trace(text: impl FnOnce() -> String) {
    static IS_ON: std::sync::OnceLock<bool> = std::sync::OnceLock::new();
    if *IS_ON.get_or_init(|| std::env::args().any(|word| word == "--trace")) {
        eprintln!("{}", text());
    }
}
