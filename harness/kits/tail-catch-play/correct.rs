//! tail-catch-play 꼬리잡기놀이 (Tail Catch)
//!
//! Each team stands in a line on its own closed track (4), from its head (1) through the others (2)
//! to its tail (3). In each of k rounds:
//!
//! 1. Every team moves one cell, head first.
//! 2. A ball is thrown along one line: the rows from the left, top to bottom; then the columns from
//!    below, left to right; the rows from the right, bottom to top; the columns from above, right
//!    to left; and then all over again.
//! 3. If it first hits the i-th person of a team, that scores i², and head and tail change roles.
//!
//! Print the score. A team may fill its track, so that its head touches its tail. Each track is
//! therefore read once, from the head by way of a 2, and moving only rotates that list.

/// Up, right, down and left.
const WAYS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

type Cell = (usize, usize);

struct Team {
    /// From the head on, so the people come first.
    track: Vec<Cell>,
    people: usize,
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (size, _, rounds) = (next(), next(), next());
    let grid: Vec<Vec<usize>> = (0..size).map(|_| (0..size).map(|_| next()).collect()).collect();
    let heads = cells(size).filter(|&(row, column)| grid[row][column] == 1);
    let mut teams = Vec::from_iter(heads.map(|head| team_of(&grid, head)));
    trace(|| format!("step 0, at the start\n{}", picture(&teams, size)));

    let mut score = 0;
    for round in 1..=rounds {
        teams.iter_mut().for_each(|team| team.track.rotate_right(1));
        trace(|| format!("step {round}, after moving\n{}", picture(&teams, size)));
        trace(|| {
            let [from, to] = [0, size - 1].map(|depth| place(ball(round, depth, size)));
            format!("step {round}, after the ball\nit is thrown from {from} towards {to}")
        });
        match (0..size).find_map(|depth| hit(&mut teams, ball(round, depth, size))) {
            Some(points) => score += points,
            None => trace(|| "it hits nobody".into()),
        }
        trace(|| picture(&teams, size));
    }
    println!("{score}");
}

fn team_of(grid: &[Vec<usize>], head: Cell) -> Team {
    let at = |(row, column): Cell| grid[row][column];
    let mut track = vec![head];
    let mut next = neighbours(head, grid.len()).find(|&cell| at(cell) == 2);
    while let Some(cell) = next {
        track.push(cell);
        next = neighbours(cell, grid.len()).find(|cell| at(*cell) != 0 && !track.contains(cell));
    }
    Team { people: track.iter().filter(|&&cell| at(cell) != 4).count(), track }
}

/// Where the round's ball is after so many cells.
fn ball(round: usize, depth: usize, size: usize) -> Cell {
    let (line, last) = ((round - 1) % size, size - 1);
    match (round - 1) / size % 4 {
        0 => (line, depth),
        1 => (last - depth, line),
        2 => (last - line, last - depth),
        _ => (depth, last - line),
    }
}

/// Returns the points, if somebody stands on the cell.
fn hit(teams: &mut [Team], cell: Cell) -> Option<usize> {
    teams.iter_mut().find_map(|team| {
        let (people, empty) = team.track.split_at_mut(team.people);
        let rank = people.iter().position(|&own| own == cell)? + 1;
        let kind = if empty.is_empty() { "fills its track" } else { "has room" };
        trace(|| format!("it hits person {rank} of a team that {kind}, at {}", place(cell)));
        trace(|| {
            format!(
                "that scores {}, and the head is now at {}",
                rank * rank,
                place(people[people.len() - 1])
            )
        });
        people.reverse();
        empty.reverse();
        Some(rank * rank)
    })
}

fn picture(teams: &[Team], size: usize) -> String {
    let mut grid = vec![vec![0; size]; size];
    for team in teams {
        for (rank, &(row, column)) in (1..).zip(&team.track) {
            grid[row][column] = match rank {
                1 => 1,
                _ if rank < team.people => 2,
                _ if rank == team.people => 3,
                _ => 4,
            };
        }
    }
    format!("the teams on their tracks (1 is a head, 3 a tail and 4 empty):\n{}", rows(grid))
}

fn neighbours(cell: Cell, size: usize) -> impl Iterator<Item = Cell> {
    WAYS.into_iter().filter_map(move |way| beside(cell, way, size))
}

fn beside((row, column): Cell, (down, right): (isize, isize), size: usize) -> Option<Cell> {
    let cell = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
    (cell.0 < size && cell.1 < size).then_some(cell)
}

fn cells(size: usize) -> impl Iterator<Item = Cell> {
    (0..size).flat_map(move |row| (0..size).map(move |column| (row, column)))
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
