//! 14503 로봇 청소기 (Robot Cleaner)
//!
//! A walled room has dirty cells (0) and walls (1). The robot repeats this:
//!
//! 1. It cleans its cell, if that is dirty.
//! 2. If a side neighbour is dirty, it turns anticlockwise, at least once, until it faces such a
//!    cell, and moves there.
//! 3. Otherwise it backs up by one cell without turning, or stops if a wall is behind it.
//!
//! Print how many cells it cleans.

const DIRTY: usize = 0;
const WALL: usize = 1;
const CLEAN: usize = 2;
/// As the input numbers them.
const WAYS: [&str; 4] = ["north", "east", "south", "west"];

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (height, width) = (next(), next());
    // Cells are numbered row by row.
    let mut robot = next() * width + next();
    let mut facing = next();
    let mut room: Vec<usize> = (0..height * width).map(|_| next()).collect();
    trace(0, || picture(0, &room, width, robot, facing));

    for step in 1.. {
        room[robot] = CLEAN;
        trace(step, || picture(step, &room, width, robot, facing));
        let beside = [robot - width, robot + 1, robot + width, robot - 1];
        let mut ways = (1..=4).map(|turns| (facing + 4 - turns) % 4);
        let behind = beside[(facing + 2) % 4];
        if let Some(way) = ways.find(|&way| room[beside[way]] == DIRTY) {
            trace(step, || {
                format!("turning anticlockwise, it first finds dirt to the {}", WAYS[way])
            });
            (robot, facing) = (beside[way], way);
        } else if room[behind] != WALL {
            trace(step, || "no cell beside it is dirty, so it backs up".into());
            robot = behind;
        } else {
            trace(step, || {
                "no cell beside it is dirty, and a wall is behind it, so it stops".into()
            });
            break;
        }
    }
    println!("{}", room.iter().filter(|&&cell| cell == CLEAN).count());
}

fn picture(step: usize, room: &[usize], width: usize, robot: usize, facing: usize) -> String {
    let phase = if step == 0 { "at the start" } else { "after cleaning" };
    let (cell, way) = ((robot / width, robot % width), WAYS[facing]);
    let room = rows(room.chunks(width));
    format!(
        "step {step}, {phase}\nthe room (0 is dirty, 1 a wall and 2 clean):\n{room}\
         the robot is on {cell:?}, facing {way}"
    )
}

/// Prints on stderr under `--trace`. A number after that leaves out the steps before it.
fn trace(step: usize, text: impl FnOnce() -> String) {
    static FIRST: std::sync::OnceLock<Option<usize>> = std::sync::OnceLock::new();
    let first = FIRST.get_or_init(|| {
        let mut words = std::env::args().skip_while(|word| word != "--trace");
        words.next().map(|_| words.next().map_or(0, |first| first.parse().unwrap()))
    });
    if first.is_some_and(|first| step >= first) {
        eprintln!("{}", text());
    }
}

fn rows(board: impl IntoIterator<Item = impl std::fmt::Debug>) -> String {
    board.into_iter().map(|row| format!("{row:?}\n")).collect()
}
