//! ai-robot AI 로봇청소기 (AI Robot Cleaners)
//!
//! A room has dust and things (-1). In each of L tests:
//!
//! 1. Each robot in turn goes to the nearest cell with dust, its own included, by a way past no thing
//!    or robot. Ties go in reading order. With no such cell, it stays.
//! 2. Each robot in turn takes up to 20 from its own cell and from three sides: ahead, left and
//!    right. It faces the way that takes the most, and on a tie right, down, left or up.
//! 3. Each cell with dust gains 5.
//! 4. All at once, each clean cell gets a tenth of its side neighbours' dust, rounded down.
//!
//! Print the dust after each test. A way is chosen by what it takes, and not by what is there.

const THING: i32 = -1;
const MOST_TAKEN: i32 = 20;
/// Right, down, left and up.
const WAYS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

type Cell = (usize, usize);
type Room = Vec<Vec<i32>>;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    println!("{}", solve(&text).unwrap());
}

/// The error says why the input is illegal.
pub fn solve(text: &str) -> Result<String, &'static str> {
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<i32>().unwrap();
    let (size, count, tests) = (next() as usize, next(), next());
    let mut room: Room = (0..size).map(|_| (0..size).map(|_| next()).collect()).collect();
    let mut robots = Vec::from_iter((0..count).map(|_| (next() as usize - 1, next() as usize - 1)));
    trace(|| format!("step 0, at the start\n{}", picture(&room)));

    let mut totals = Vec::new();
    for test in 1..=tests {
        if dust(&room) == 0 {
            return Err("a test starts with no dust, where accepted programs differ");
        }
        trace(|| format!("step {test}, after cleaning"));
        for index in 0..robots.len() {
            robots[index] = destination(&room, &robots, robots[index]);
        }
        robots.iter().for_each(|&robot| clean(&mut room, robot));
        trace(|| picture(&room));
        room.iter_mut().flatten().filter(|dust| **dust > 0).for_each(|dust| *dust += 5);
        trace(|| format!("step {test}, after the dust grows\n{}", picture(&room)));
        room = spread(&room);
        trace(|| format!("step {test}, after spreading\n{}", picture(&room)));
        trace(|| format!("the dust is {} in all", dust(&room)));
        totals.push(dust(&room).to_string());
    }
    Ok(totals.join("\n"))
}

fn dust(room: &Room) -> i32 {
    room.iter().flatten().filter(|&&dust| dust > 0).sum()
}

/// The search goes ring by ring, and stops at the first that has dust.
fn destination(room: &Room, robots: &[Cell], start: Cell) -> Cell {
    let mut is_closed = vec![vec![false; room.len()]; room.len()];
    robots.iter().for_each(|&(row, column)| is_closed[row][column] = true);
    let mut ring = vec![start];
    while !ring.is_empty() {
        if let Some(&cell) = ring.iter().filter(|cell| room[cell.0][cell.1] > 0).min() {
            let deed = if cell == start { "has dust under it at" } else { "goes to" };
            trace(|| format!("a robot {deed} {}", place(cell)));
            return cell;
        }
        let next = ring.iter().flat_map(|&cell| neighbours(cell, room.len()));
        ring = next
            .filter(|&(row, column)| {
                room[row][column] != THING && !std::mem::replace(&mut is_closed[row][column], true)
            })
            .collect();
    }
    trace(|| format!("a robot can reach no dust from {}", place(start)));
    start
}

fn clean(room: &mut Room, robot: Cell) {
    let size = room.len();
    let reach = |facing: usize| {
        let sides = [facing, (facing + 1) % 4, (facing + 3) % 4];
        sides.into_iter().filter_map(move |way| beside(robot, WAYS[way], size)).chain([robot])
    };
    let taken = |facing| {
        reach(facing).map(|(row, column)| room[row][column].clamp(0, MOST_TAKEN)).sum::<i32>()
    };
    let facing = (0..4).min_by_key(|&facing| -taken(facing)).unwrap();
    trace(|| {
        let way = ["right", "down", "left", "up"][facing];
        format!("the robot at {} faces {way}, and takes {}", place(robot), taken(facing))
    });
    for (row, column) in reach(facing) {
        room[row][column] -= room[row][column].clamp(0, MOST_TAKEN);
    }
}

fn spread(room: &Room) -> Room {
    let mut after = room.clone();
    for (row, column) in cells(room.len()).filter(|cell| room[cell.0][cell.1] == 0) {
        let around = neighbours((row, column), room.len()).map(|cell| room[cell.0][cell.1].max(0));
        after[row][column] = around.sum::<i32>() / 10;
    }
    after
}

fn picture(room: &Room) -> String {
    format!("the dust on each cell (-1 is a thing):\n{}", rows(room))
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
