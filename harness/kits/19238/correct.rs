//! 19238 스타트 택시 (Start Taxi)
//!
//! A taxi on a grid with walls fetches the nearest passenger, and of equally near ones the one in
//! the top row and then the leftmost. Each step burns one unit of fuel. Arriving with none left is
//! fine, and earns twice what that passenger's ride burnt. Print the fuel that is left after all
//! the rides, or -1 if it runs out or some place cannot be reached.

use std::collections::VecDeque;

/// A row and a column, from 0.
type Cell = (usize, usize);

struct Passenger {
    start: Cell,
    goal: Cell,
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (size, count, fuel) = (next(), next(), next());
    let is_wall: Vec<Vec<bool>> =
        (0..size).map(|_| (0..size).map(|_| next() == 1).collect()).collect();
    let walls = is_wall.iter().map(|row| Vec::from_iter(row.iter().copied().map(u8::from)));
    trace(|| format!("step 0, at the start\nthe walls:\n{}", rows(walls)));
    let mut next_cell = || (next() - 1, next() - 1);
    let taxi = next_cell();
    let passengers = (0..count).map(|_| Passenger { start: next_cell(), goal: next_cell() });
    match fuel_left(&is_wall, taxi, fuel, passengers.collect()) {
        Some(fuel) => println!("{fuel}"),
        None => println!("-1"),
    }
}

fn fuel_left(
    is_wall: &[Vec<bool>],
    mut taxi: Cell,
    mut fuel: usize,
    mut waiting: Vec<Passenger>,
) -> Option<usize> {
    for step in 1..=waiting.len() {
        let from_taxi = distances(is_wall, taxi);
        let mut reachable = Vec::new();
        for (index, passenger) in waiting.iter().enumerate() {
            if let Some(approach) = from_taxi[passenger.start.0][passenger.start.1] {
                reachable.push((approach, passenger.start, index));
            }
        }
        let Some(&(approach, _, nearest)) = reachable.iter().min() else {
            trace(|| "walls cut off every passenger who is left".into());
            return None;
        };
        let Passenger { start, goal } = waiting.remove(nearest);
        trace(|| {
            format!(
                "step {step}, at the pick-up\nthe distances from the taxi:\n{}",
                picture(&from_taxi)
            )
        });
        if reachable.iter().filter(|other| other.0 == approach).count() > 1 {
            trace(|| "of the nearest passengers, it takes the top one, and then the left".into());
        }
        trace(|| {
            format!("it has {fuel} fuel, and the passenger at {} is {approach} away", place(start))
        });
        let from_start = distances(is_wall, start);
        trace(|| {
            format!(
                "step {step}, on the ride\nthe distances from the passenger:\n{}",
                picture(&from_start)
            )
        });
        let Some(ride) = from_start[goal.0][goal.1] else {
            trace(|| format!("walls cut off the goal at {}", place(goal)));
            return None;
        };
        if fuel < approach + ride {
            trace(|| {
                format!("the goal at {} is {ride} further, so the fuel runs out", place(goal))
            });
            return None;
        }
        fuel = fuel - approach - ride + 2 * ride;
        trace(|| {
            format!("it rides {ride} to {}, earns twice that, and has {fuel} fuel", place(goal))
        });
        taxi = goal;
    }
    Some(fuel)
}

/// The fewest steps to each cell, or `None` where the walls cut it off.
fn distances(is_wall: &[Vec<bool>], start: Cell) -> Vec<Vec<Option<usize>>> {
    let size = is_wall.len();
    let mut distances = vec![vec![None; size]; size];
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some(((row, column), steps)) = queue.pop_front() {
        if row >= size || column >= size || is_wall[row][column] || distances[row][column].is_some()
        {
            continue;
        }
        distances[row][column] = Some(steps);
        let (above, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        for cell in [(above, column), (row, left), (row, column + 1), (row + 1, column)] {
            queue.push_back((cell, steps + 1));
        }
    }
    distances
}

/// A cell that cannot be reached is -1.
fn picture(distances: &[Vec<Option<usize>>]) -> String {
    let number = |steps: &Option<usize>| steps.map_or(-1, |steps| steps as i32);
    rows(distances.iter().map(|row| Vec::from_iter(row.iter().map(number))))
}

fn place((row, column): Cell) -> String {
    format!("({}, {})", row + 1, column + 1)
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
