//! 21608 상어 초등학교 (Shark Primary School)
//!
//! N² pupils take their seats in turn, and each likes four others. A pupil takes the free seat with
//! the most liked side neighbours. Ties go to the most free neighbours, then the top row, and then
//! the leftmost. Once all sit, 0 to 4 liked neighbours give 0, 1, 10, 100 or 1,000 points. Print
//! the sum.

use std::cmp::Reverse;

const FREE: usize = 0;
const POINTS: [usize; 5] = [0, 1, 10, 100, 1000];

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let size = next();
    // Seats are numbered row by row.
    let mut room = vec![FREE; size * size];
    let mut likes = vec![[0; 4]; room.len() + 1];
    trace(|| format!("step 0, at the start\n{}", picture(room.chunks(size))));

    for step in 1..=room.len() {
        let pupil = next();
        likes[pupil] = [(); 4].map(|()| next());
        let merit = |seat| {
            (
                beside(&room, size, seat, &likes[pupil]),
                beside(&room, size, seat, &[FREE]),
                Reverse(seat),
            )
        };
        let free_seats = (0..room.len()).filter(|&seat| room[seat] == FREE);
        let (liked, free, Reverse(seat)) = free_seats.map(merit).max().unwrap();
        room[seat] = pupil;
        trace(|| {
            format!("step {step}, after pupil {pupil} sits down\n{}", picture(room.chunks(size)))
        });
        trace(|| {
            format!(
                "{} is the first seat with {liked} liked and {free} free neighbours",
                place(seat, size)
            )
        });
    }
    let points = (0..room.len()).map(|seat| POINTS[beside(&room, size, seat, &likes[room[seat]])]);
    let points: Vec<usize> = points.collect();
    trace(|| format!("seat by seat, the points are {points:?}"));
    println!("{}", points.iter().sum::<usize>());
}

/// How many of a seat's neighbours hold one of these.
fn beside(room: &[usize], size: usize, seat: usize, wanted: &[usize]) -> usize {
    let column = seat % size;
    let left = (column > 0).then(|| seat - 1);
    let right = (column + 1 < size).then_some(seat + 1);
    let seats = [seat.checked_sub(size), Some(seat + size), left, right].into_iter().flatten();
    seats.filter(|&other| room.get(other).is_some_and(|pupil| wanted.contains(pupil))).count()
}

/// Cells are numbered row by row, and shown as the statement counts them.
fn place(cell: usize, width: usize) -> String {
    format!("({}, {})", cell / width + 1, cell % width + 1)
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
    format!("the pupil on each seat:\n{rows}")
}
