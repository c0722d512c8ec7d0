//! 15684 사다리 조작 (Rigging the Ladder)
//!
//! A ladder game has N posts and H levels. A rung joins two neighbouring posts, and no two rungs of
//! a level touch. Print the fewest rungs to add so that every post leads to itself, or -1 if three
//! are not enough.
//!
//! A new rung swaps the ends of two posts, so it mends at most two, which cuts the search short.
//! A gap need not end with an even number of rungs: three in each of two gaps can cancel out.

const MAX_ADDED: usize = 3;

/// For each level and post, 1 if a rung goes to the right of it. The last post has none.
type Ladder = Vec<Vec<u8>>;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (posts, rungs, levels) = (next(), next(), next());
    let mut ladder = vec![vec![0; posts]; levels];
    for _ in 0..rungs {
        ladder[next() - 1][next() - 1] = 1;
    }
    trace(|| format!("step 0, at the start of one best play\n{}", picture(&ladder)));

    let Some(added) = (0..=MAX_ADDED).find_map(|more| complete(&mut ladder, more, 0)) else {
        trace(|| "no three rungs lead every post to itself".into());
        return println!("-1");
    };
    for (step, &(level, post)) in (1..).zip(&added) {
        ladder[level][post] = 1;
        trace(|| format!("step {step}, after adding the rung {} {}", level + 1, post + 1));
        trace(|| picture(&ladder));
    }
    println!("{}", added.len());
}

/// Finds so many more rungs, at places from `first` on, and leaves the ladder as it was.
fn complete(ladder: &mut Ladder, more: usize, first: usize) -> Option<Vec<(usize, usize)>> {
    let gaps = ladder[0].len() - 1;
    let astray = ends(ladder).into_iter().zip(1..).filter(|(end, post)| end != post).count();
    if astray > 2 * more {
        return None;
    } else if more == 0 {
        return Some(Vec::new());
    }
    for place in first..ladder.len() * gaps {
        let (level, post) = (place / gaps, place % gaps);
        if !ladder[level][post.saturating_sub(1)..=post + 1].contains(&1) {
            ladder[level][post] = 1;
            let others = complete(ladder, more - 1, place + 1);
            ladder[level][post] = 0;
            if let Some(others) = others {
                return Some([vec![(level, post)], others].concat());
            }
        }
    }
    None
}

/// For each post, the number of the one that leads to it.
fn ends(ladder: &Ladder) -> Vec<usize> {
    let mut order: Vec<usize> = (1..=ladder[0].len()).collect();
    for level in ladder {
        for post in (0..level.len()).filter(|&post| level[post] == 1) {
            order.swap(post, post + 1);
        }
    }
    order
}

fn picture(ladder: &Ladder) -> String {
    format!(
        "the rungs (1 leads to the right):\n{}the posts end in the order {:?}",
        rows(ladder),
        ends(ladder)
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
