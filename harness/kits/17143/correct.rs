//! 17143 낚시왕 (The Angler)
//!
//! An angler walks along the columns of a sea, one a second, and in each catches the shark nearest
//! to the top. Then every shark swims as many cells as its speed, turning round at the edges: 1 is
//! up, 2 down, 3 right and 4 left. Of the sharks that end on one cell, the largest eats the others.
//! Print the total size of the catch.

/// A size of 0 stands for no shark.
#[derive(Clone, Copy, Default)]
struct Shark {
    speed: usize,
    is_vertical: bool,
    /// It heads down or right.
    is_forward: bool,
    size: usize,
}

type Sea = Vec<Vec<Shark>>;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (height, width) = (next(), next());
    let mut sea = vec![vec![Shark::default(); width]; height];
    for _ in 0..next() {
        let (row, column, speed, way, size) = (next() - 1, next() - 1, next(), next(), next());
        sea[row][column] =
            Shark { speed, is_vertical: way <= 2, is_forward: way == 2 || way == 3, size };
    }
    trace(|| format!("step 0, at the start\n{}each shark is shown by its size", picture(&sea)));

    let mut catch = 0;
    for column in 0..width {
        if let Some(row) = sea.iter_mut().find(|row| row[column].size > 0) {
            catch += std::mem::take(&mut row[column]).size;
        }
        trace(|| {
            format!(
                "step {}, after fishing\n{}the catch is {catch} so far",
                column + 1,
                picture(&sea)
            )
        });
        trace(|| format!("step {}, after swimming", column + 1));
        sea = swum(&sea);
        trace(|| picture(&sea));
    }
    println!("{catch}");
}

fn swum(sea: &Sea) -> Sea {
    let (height, width) = (sea.len(), sea[0].len());
    let mut after = vec![vec![Shark::default(); width]; height];
    for (row, sharks) in sea.iter().enumerate() {
        for (column, mut shark) in
            sharks.iter().copied().enumerate().filter(|(_, shark)| shark.size > 0)
        {
            let (row, column) = match shark.is_vertical {
                true => (swim(&mut shark, row, height), column),
                false => (row, swim(&mut shark, column, width)),
            };
            let other = after[row][column].size;
            if other > 0 {
                trace(|| {
                    format!("{other} and {} meet on ({}, {})", shark.size, row + 1, column + 1)
                });
            }
            if shark.size > other {
                after[row][column] = shark;
            }
        }
    }
    after
}

/// Swimming there and back is going round a ring. Returns the new place on a line of this length.
fn swim(shark: &mut Shark, place: usize, length: usize) -> usize {
    let ring = 2 * (length - 1);
    let on_the_ring = (if shark.is_forward { place } else { ring - place } + shark.speed) % ring;
    shark.is_forward = on_the_ring < length;
    on_the_ring.min(ring - on_the_ring)
}

fn picture(sea: &Sea) -> String {
    rows(sea.iter().map(|row| Vec::from_iter(row.iter().map(|shark| shark.size))))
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
