//! 17822 원판 돌리기 (Spinning Discs)
//!
//! N discs lie on one another, each with M numbers round its rim. A command turns every disc whose
//! number is a multiple of x by k places, clockwise if d is 0. Then all numbers that equal a
//! neighbour, on their own disc or the next, are erased at once. If none is, each number that is
//! left moves by 1 towards their exact average. Print the sum at the end.

const ERASED: usize = 0;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (count, places, commands) = (next(), next(), next());
    let mut discs: Vec<Vec<usize>> =
        (0..count).map(|_| (0..places).map(|_| next()).collect()).collect();

    trace(|| format!("step 0, at the start\n{}", picture(&discs)));

    for step in 1..=commands {
        let (multiple, is_clockwise, distance) = (next(), next() == 0, next());
        for disc in discs.iter_mut().skip(multiple - 1).step_by(multiple) {
            if is_clockwise {
                disc.rotate_right(distance);
            } else {
                disc.rotate_left(distance);
            }
        }
        trace(|| format!("step {step}, after turning\n{}", picture(&discs)));
        trace(|| {
            let way = if is_clockwise { "clockwise" } else { "anticlockwise" };
            format!("each disc whose number is a multiple of {multiple} turns {way} by {distance}")
        });
        let erased = without_equal_neighbours(&discs);
        if discs.iter().flatten().all(|&number| number == ERASED) {
            trace(|| format!("step {step}, with no number left"));
        } else if erased == discs {
            trace(|| format!("step {step}, after moving towards the average"));
            move_towards_the_average(&mut discs);
        } else {
            trace(|| format!("step {step}, after erasing"));
            trace(|| {
                let cells = (0..count).flat_map(|disc| (0..places).map(move |place| (disc, place)));
                let gone = cells.filter(|&(disc, place)| discs[disc][place] != erased[disc][place]);
                format!(
                    "equal neighbours go from {:?}",
                    Vec::from_iter(gone.map(|(disc, place)| (disc + 1, place + 1)))
                )
            });
            discs = erased;
        }
        trace(|| picture(&discs));
    }
    println!("{}", discs.iter().flatten().sum::<usize>());
}

/// A disc's last place is beside its first, but the last disc is not beside the first disc.
fn without_equal_neighbours(discs: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut erased = discs.to_vec();
    for (disc, numbers) in discs.iter().enumerate() {
        for (place, number) in numbers.iter().enumerate() {
            let beside = (disc, (place + 1) % numbers.len());
            let outside = (disc + 1, place);
            for (other_disc, other_place) in [beside, outside] {
                if other_disc < discs.len() && discs[other_disc][other_place] == *number {
                    erased[disc][place] = ERASED;
                    erased[other_disc][other_place] = ERASED;
                }
            }
        }
    }
    erased
}

/// The average need not be whole, so it is compared without dividing.
fn move_towards_the_average(discs: &mut [Vec<usize>]) {
    let sum: usize = discs.iter().flatten().sum();
    let count = discs.iter().flatten().filter(|&&number| number != ERASED).count();
    trace(|| format!("no neighbours are equal, and the average is {sum} / {count}"));
    for number in discs.iter_mut().flatten().filter(|number| **number != ERASED) {
        match (*number * count).cmp(&sum) {
            std::cmp::Ordering::Greater => *number -= 1,
            std::cmp::Ordering::Less => *number += 1,
            std::cmp::Ordering::Equal => {}
        }
    }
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
    format!("the numbers of each disc (0 is erased):\n{rows}")
}
