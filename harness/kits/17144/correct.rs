//! 17144 미세먼지 안녕! (Goodbye, Dust!)
//!
//! A room has dust, and a purifier (-1) on two cells of its first column. Each second:
//!
//! 1. All at once, each cell gives a fifth of its dust, rounded down, to every side neighbour that
//!    is in the room and is not the purifier.
//! 2. The dust moves one cell along two loops, which leave the purifier to the right and follow the
//!    walls back: the upper one anticlockwise, the lower one clockwise. What enters it is gone.
//!
//! Print the dust that is left after T seconds.

const PURIFIER: i32 = -1;

type Room = Vec<Vec<i32>>;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<i32>().unwrap();
    let (height, width, seconds) = (next(), next(), next());
    let mut room: Room = (0..height).map(|_| (0..width).map(|_| next()).collect()).collect();
    let upper = room.iter().position(|row| row[0] == PURIFIER).unwrap();
    trace(|| format!("step 0, at the start\n{}", picture(&room)));

    for second in 1..=seconds {
        room = spread(&room);
        trace(|| format!("step {second}, after spreading\n{}", picture(&room)));
        let above = blow(&mut room, (0..=upper).rev().collect());
        let below = blow(&mut room, (upper + 1..height as usize).collect());
        trace(|| format!("step {second}, after the purifier\n{}", picture(&room)));
        if above + below > 0 {
            trace(|| format!("the upper loop swallows {above}, and the lower one {below}"));
        }
    }
    println!("{}", room.iter().flatten().filter(|&&dust| dust != PURIFIER).sum::<i32>());
}

/// Each pair of neighbours trades its two fifths.
fn spread(room: &Room) -> Room {
    let mut after = room.clone();
    for (row, cells) in room.iter().enumerate() {
        for (column, &dust) in cells.iter().enumerate().filter(|(_, &dust)| dust != PURIFIER) {
            for (other_row, other_column) in [(row + 1, column), (row, column + 1)] {
                if let Some(&other @ 0..) =
                    room.get(other_row).and_then(|cells| cells.get(other_column))
                {
                    after[row][column] += other / 5 - dust / 5;
                    after[other_row][other_column] += dust / 5 - other / 5;
                }
            }
        }
    }
    after
}

/// The loop's rows go from the purifier to the wall. Returns the dust that is swallowed.
fn blow(room: &mut Room, outwards: Vec<usize>) -> i32 {
    let (near, far, right) = (outwards[0], outwards[outwards.len() - 1], room[0].len() - 1);
    let along = (1..right).map(|column| (near, column));
    let out = outwards.iter().map(|&row| (row, right));
    let back = (1..right).rev().map(|column| (far, column));
    let home = outwards[1..].iter().rev().map(|&row| (row, 0));
    let mut carried = 0;
    for (row, column) in along.chain(out).chain(back).chain(home) {
        std::mem::swap(&mut room[row][column], &mut carried);
    }
    carried
}

/// Prints on stderr under `--trace`.
fn trace(text: impl FnOnce() -> String) {
    static IS_ON: std::sync::OnceLock<bool> = std::sync::OnceLock::new();
    if *IS_ON.get_or_init(|| std::env::args().any(|word| word == "--trace")) {
        eprintln!("{}", text());
    }
}

fn picture(board: impl IntoIterator<Item = impl std::fmt::Debug>) -> String {
    let rows: String = board.into_iter().map(|row| format!("{row:?}\n")).collect();
    format!("the dust on each cell (-1 is the purifier):\n{rows}")
}
