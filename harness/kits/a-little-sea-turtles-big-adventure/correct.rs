//! a-little-sea-turtles-big-adventure 아기 바다거북의 대모험: 해저 화산 지대 (A Little Sea Turtle's Big Adventure)
//!
//! Turtles swim to the last cell of a sea with coral (1). Rows and columns count from 0. In each of
//! 100 turns:
//!
//! 1. Each turtle in turn moves one cell along a shortest way past coral, turtles and fossils,
//!    preferring right, down, left and up. With no way it stays. At the last cell it leaves.
//! 2. Each volcano's pressure rises by 10.
//! 3. A volcano erupts, once a turn, if its pressure and the heat on its cell reach its P. That puts
//!    P on its cell, and half as much on each next cell in four lines, rounded down, up to any coral.
//! 4. A turtle in heat of 20 or more becomes a fossil. Then all heat goes, and so does the pressure
//!    of those that erupted.
//!
//! Print the turn in which each turtle arrives, or -1. Heat only adds up, so the order of a chain of
//! eruptions makes no difference.

const TURNS: usize = 100;
const CORAL: usize = 1;
const FOSSIL: usize = 2;
const DEADLY_HEAT: usize = 20;
/// Right, down, left and up.
const WAYS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

type Cell = (usize, usize);

struct Volcano {
    cell: Cell,
    threshold: usize,
    pressure: usize,
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (size, count, volcano_count) = (next(), next(), next());
    let mut sea: Vec<Vec<usize>> = (0..size).map(|_| (0..size).map(|_| next()).collect()).collect();
    // A turtle that has arrived or died has no cell.
    let mut turtles = Vec::from_iter((0..count).map(|_| Some((next(), next()))));
    let mut volcanoes = Vec::from_iter((0..volcano_count).map(|_| Volcano {
        cell: (next(), next()),
        threshold: next(),
        pressure: 0,
    }));
    trace(|| format!("step 0, at the start\n{}", picture(&sea, &turtles)));

    let shelter = (size - 1, size - 1);
    let mut arrivals = vec![None; count];
    for turn in 1..=TURNS {
        if turtles.iter().all(Option::is_none) {
            break;
        }
        trace(|| format!("step {turn}, after swimming"));
        for index in 0..count {
            let Some(cell) = turtles[index] else { continue };
            match next_cell(&sea, &turtles, cell, shelter) {
                Some(next) if next == shelter => {
                    trace(|| format!("turtle {} arrives", index + 1));
                    (turtles[index], arrivals[index]) = (None, Some(turn));
                }
                Some(next) => {
                    trace(|| format!("turtle {} goes to {next:?}", index + 1));
                    turtles[index] = Some(next);
                }
                None => trace(|| format!("turtle {} has no way, and stays", index + 1)),
            }
        }
        trace(|| format!("{}step {turn}, after the eruptions", picture(&sea, &turtles)));
        let heat = erupt(&sea, &mut volcanoes);
        for turtle in &mut turtles {
            if let Some((row, column)) = turtle.filter(|cell| heat[cell.0][cell.1] >= DEADLY_HEAT) {
                trace(|| {
                    format!(
                        "the turtle at ({row}, {column}) becomes a fossil, in heat of {}",
                        heat[row][column]
                    )
                });
                (sea[row][column], *turtle) = (FOSSIL, None);
            }
        }
        trace(|| format!("{}the heat on each cell:\n{}", picture(&sea, &turtles), rows(&heat)));
    }
    for arrival in arrivals {
        println!("{}", arrival.map_or(-1, |turn| turn as isize));
    }
}

fn next_cell(
    sea: &[Vec<usize>],
    turtles: &[Option<Cell>],
    cell: Cell,
    shelter: Cell,
) -> Option<Cell> {
    let is_open = |cell: Cell| sea[cell.0][cell.1] == 0 && !turtles.contains(&Some(cell));
    let steps = distances(sea.len(), shelter, is_open);
    let choices =
        neighbours(cell, sea.len()).filter_map(|next| Some((steps[next.0][next.1]?, next)));
    choices.min_by_key(|&(steps, _)| steps).map(|(_, next)| next)
}

/// Returns the heat on each cell.
fn erupt(sea: &[Vec<usize>], volcanoes: &mut [Volcano]) -> Vec<Vec<usize>> {
    let mut heat = vec![vec![0; sea.len()]; sea.len()];
    volcanoes.iter_mut().for_each(|volcano| volcano.pressure += 10);
    // One that has just erupted has no pressure.
    while let Some(volcano) = volcanoes.iter_mut().find(|Volcano { cell, threshold, pressure }| {
        *pressure > 0 && pressure + heat[cell.0][cell.1] >= *threshold
    }) {
        let Volcano { cell, threshold, .. } = *volcano;
        let cause = if volcano.pressure < threshold { ", set off by heat" } else { "" };
        trace(|| format!("the volcano at {cell:?} erupts{cause}"));
        volcano.pressure = 0;
        heat[cell.0][cell.1] += threshold;
        for way in WAYS {
            let onwards = |&(cell, amount): &(Cell, usize)| {
                let next =
                    beside(cell, way, sea.len()).filter(|next| sea[next.0][next.1] != CORAL)?;
                Some((next, amount / 2))
            };
            for ((row, column), amount) in
                std::iter::successors(Some((cell, threshold)), onwards).skip(1)
            {
                heat[row][column] += amount;
            }
        }
    }
    heat
}

fn picture(sea: &[Vec<usize>], turtles: &[Option<Cell>]) -> String {
    let mut numbers = vec![vec![0; sea.len()]; sea.len()];
    for (number, turtle) in (1..).zip(turtles) {
        turtle.iter().for_each(|&(row, column)| numbers[row][column] = number);
    }
    format!(
        "the turtle on each cell:\n{}the coral and the fossils (1 and 2):\n{}",
        rows(numbers),
        rows(sea)
    )
}

/// The fewest steps from the start to each cell, through open cells only.
fn distances(size: usize, start: Cell, is_open: impl Fn(Cell) -> bool) -> Vec<Vec<Option<usize>>> {
    let mut distances = vec![vec![None; size]; size];
    distances[start.0][start.1] = Some(0);
    let mut queue = std::collections::VecDeque::from([(start, 0)]);
    while let Some((cell, steps)) = queue.pop_front() {
        for (row, column) in neighbours(cell, size) {
            if distances[row][column].is_none() && is_open((row, column)) {
                distances[row][column] = Some(steps + 1);
                queue.push_back(((row, column), steps + 1));
            }
        }
    }
    distances
}

fn neighbours(cell: Cell, size: usize) -> impl Iterator<Item = Cell> {
    WAYS.into_iter().filter_map(move |way| beside(cell, way, size))
}

fn beside((row, column): Cell, (down, right): (isize, isize), size: usize) -> Option<Cell> {
    let cell = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
    (cell.0 < size && cell.1 < size).then_some(cell)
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
