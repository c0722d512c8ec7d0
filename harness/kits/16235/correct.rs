//! 16235 나무 재테크 (Tree Investment)
//!
//! Every cell of an N × N field starts with 5 units of food. In each year:
//!
//! 1. In spring, a cell's trees eat from the youngest up. Each eats its age, and grows a year
//!    older. One that finds too little dies.
//! 2. In summer, each dead tree leaves half its age as food, rounded down.
//! 3. In autumn, each tree whose age is a multiple of 5 seeds a tree of age 1 in all eight
//!    neighbours.
//! 4. In winter, each cell gets its own amount of food.
//!
//! Print how many trees are alive after K years.

/// The trees of one age in one cell.
#[derive(Clone, Copy)]
struct Cohort {
    age: usize,
    count: usize,
}

#[derive(Clone)]
struct Plot {
    food: usize,
    /// From the oldest down.
    trees: Vec<Cohort>,
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (size, planted, years) = (next(), next(), next());
    let supplies: Vec<usize> = (0..size * size).map(|_| next()).collect();
    let mut field = vec![Plot { food: 5, trees: Vec::new() }; size * size];
    for _ in 0..planted {
        let cell = (next() - 1) * size + next() - 1;
        field[cell].trees.push(Cohort { age: next(), count: 1 });
    }
    trace(|| format!("step 0, at the start\n{}", picture(&field, size)));

    for year in 1..=years {
        trace(|| format!("step {year}, after spring"));
        let mut remains = Vec::new();
        for (cell, plot) in field.iter_mut().enumerate() {
            remains.push(feed(plot, (cell / size + 1, cell % size + 1)));
        }
        trace(|| picture(&field, size));
        field.iter_mut().zip(remains).for_each(|(plot, food)| plot.food += food);
        trace(|| format!("step {year}, after summer\n{}", picture(&field, size)));
        trace(|| format!("step {year}, after autumn and winter"));
        seed(&mut field, size);
        field.iter_mut().zip(&supplies).for_each(|(plot, food)| plot.food += food);
        trace(|| picture(&field, size));
    }
    println!("{}", field.iter().map(tree_count).sum::<usize>());
}

/// Returns the food that the dead trees will leave.
fn feed(plot: &mut Plot, place: (usize, usize)) -> usize {
    let mut remains = 0;
    for Cohort { age, count } in plot.trees.iter_mut().rev() {
        let fed = (*count).min(plot.food / *age);
        plot.food -= fed * *age;
        if fed < *count {
            trace(|| {
                format!(
                    "on {place:?}, {} of age {age} find only {} food, and die",
                    *count - fed,
                    plot.food
                )
            });
        }
        remains += (*count - fed) * (*age / 2);
        (*age, *count) = (*age + 1, fed);
    }
    plot.trees.retain(|cohort| cohort.count > 0);
    remains
}

fn seed(field: &mut [Plot], size: usize) {
    let parents_in = |plot: &Plot| {
        plot.trees.iter().filter(|trees| trees.age % 5 == 0).map(|trees| trees.count).sum()
    };
    let parents: Vec<usize> = field.iter().map(parents_in).collect();
    let around = |line: usize| line.saturating_sub(1)..size.min(line + 2);
    for (cell, plot) in field.iter_mut().enumerate() {
        let in_row = |row: usize| parents[row * size..][around(cell % size)].iter().sum::<usize>();
        let count = around(cell / size).map(in_row).sum::<usize>() - parents[cell];
        if parents[cell] > 0 {
            trace(|| {
                format!(
                    "on ({}, {}), {} with a multiple of 5 as their age seed",
                    cell / size + 1,
                    cell % size + 1,
                    parents[cell]
                )
            });
        }
        if count > 0 {
            plot.trees.push(Cohort { age: 1, count });
        }
    }
}

fn tree_count(plot: &Plot) -> usize {
    plot.trees.iter().map(|cohort| cohort.count).sum()
}

fn picture(field: &[Plot], size: usize) -> String {
    let food: Vec<usize> = field.iter().map(|plot| plot.food).collect();
    let trees: Vec<usize> = field.iter().map(tree_count).collect();
    format!(
        "the food on each cell:\n{}the number of trees on each cell:\n{}",
        rows(food.chunks(size)),
        rows(trees.chunks(size))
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
