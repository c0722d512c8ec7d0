//! 17143 낚시왕 (The Angler)
//!
//! An angler walks along the columns of a sea, one a second, and in each catches the shark nearest
//! to the top. Then every shark swims as many cells as its speed, turning round at the edges: 1 is
//! up, 2 down, 3 right and 4 left. Of the sharks that end on one cell, the largest eats the others.
//! Print the total size of the catch.

struct Shark {
    row: usize,
    column: usize,
    speed: usize,
    is_vertical: bool,
    /// It heads down or right.
    is_forward: bool,
    size: usize,
}

/// The size of the shark on each cell, or 0.
type Sea = Vec<Vec<usize>>;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (height, width) = (next(), next());
    let mut sea = vec![vec![0; width]; height];
    let mut sharks = Vec::new();
    for _ in 0..next() {
        let (row, column, speed, way, size) = (next() - 1, next() - 1, next(), next(), next());
        let (is_vertical, is_forward) = (way <= 2, way == 2 || way == 3);
        sharks.push(Shark { row, column, speed, is_vertical, is_forward, size });
        sea[row][column] = size;
    }
    sharks.sort_by_key(|shark| std::cmp::Reverse(shark.size));
    trace(|| format!("step 0, at the start\n{}", picture(&sea)));

    let mut catch = 0;
    for column in 0..width {
        let step = column + 1;
        trace(|| format!("step {step}, after fishing"));
        if let Some(row) = sea.iter_mut().find(|row| row[column] > 0) {
            let caught = std::mem::take(&mut row[column]);
            sharks.retain(|shark| shark.size != caught);
            catch += caught;
            trace(|| format!("the shark of size {caught} is caught, which makes {catch}"));
        }
        trace(|| picture(&sea));
        trace(|| format!("step {step}, after swimming"));
        swim_all(&mut sharks, &mut sea);
        trace(|| picture(&sea));
    }
    println!("{catch}");
}

/// The largest sharks swim first, so one that finds its cell taken is eaten.
fn swim_all(sharks: &mut Vec<Shark>, sea: &mut Sea) {
    sharks.iter().for_each(|shark| sea[shark.row][shark.column] = 0);
    sharks.retain_mut(|shark| {
        match shark.is_vertical {
            true => shark.row = swim(shark, shark.row, sea.len()),
            false => shark.column = swim(shark, shark.column, sea[0].len()),
        }
        let Shark { row, column, size, .. } = *shark;
        match sea[row][column] {
            0 => {
                sea[row][column] = size;
                trace(|| format!("{size} swims to ({}, {})", row + 1, column + 1));
            }
            larger => trace(|| format!("{larger} eats {size} on ({}, {})", row + 1, column + 1)),
        }
        sea[row][column] == size
    });
}

/// Swimming there and back is going round a ring. Returns the new place on a line of this length.
fn swim(shark: &mut Shark, place: usize, length: usize) -> usize {
    let ring = 2 * (length - 1);
    let on_the_ring = (if shark.is_forward { place } else { ring - place } + shark.speed) % ring;
    shark.is_forward = on_the_ring < length;
    on_the_ring.min(ring - on_the_ring)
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
    format!("the size of the shark on each cell:\n{rows}")
}
