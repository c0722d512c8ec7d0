//! 21611 마법사 상어와 블리자드 (Blizzard)
//!
//! Beads numbered 1 to 3 lie along a spiral from the centre of an N × N grid: left 1, down 1,
//! right 2, up 2 and so on. They always close up towards the centre. In each spell:
//!
//! 1. The beads within s cells of the centre, in one direction, are destroyed for no points.
//! 2. All runs of four or more equal beads explode at once, for their numbers in points. That
//!    repeats until there is no such run.
//! 3. Each run becomes two beads, its length and then its number. What does not fit is lost.
//!
//! Print the points.

/// Up, down, left and right, as the input numbers them.
const SPELL_STEPS: [(i32, i32); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
const SPIRAL_STEPS: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

struct Run {
    length: usize,
    number: usize,
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (size, spells) = (next(), next());
    let grid: Vec<usize> = (0..size * size).map(|_| next()).collect();
    let spiral = spiral(size);
    let centre = size as i32 / 2;
    let bead_at = |&(down, right): &(i32, i32)| {
        grid[(centre + down) as usize * size + (centre + right) as usize]
    };
    let mut beads: Vec<usize> = spiral.iter().map(bead_at).take_while(|&bead| bead != 0).collect();

    trace(|| format!("step 0, at the start\n{}", picture(&beads, &spiral)));

    let mut points = 0;
    for step in 1..=spells {
        let (down, right) = SPELL_STEPS[next() - 1];
        let hit: Vec<_> = (1..=next() as i32).map(|far| (far * down, far * right)).collect();
        for (bead, _) in beads.iter_mut().zip(&spiral).filter(|(_, cell)| hit.contains(cell)) {
            *bead = 0;
        }
        trace(|| format!("step {step}, after the spell\n{}", picture(&beads, &spiral)));
        beads.retain(|&bead| bead != 0);
        trace(|| format!("step {step}, after closing up\n{}", picture(&beads, &spiral)));
        while let gained @ 1.. = explode(&mut beads) {
            points += gained;
            trace(|| {
                format!("step {step}, after exploding for {gained}\n{}", picture(&beads, &spiral))
            });
        }
        beads = runs(&beads).iter().flat_map(|run| [run.length, run.number]).collect();
        let lost = beads.len().saturating_sub(spiral.len());
        beads.truncate(spiral.len());
        trace(|| format!("step {step}, after the runs become pairs\n{}", picture(&beads, &spiral)));
        if lost > 0 {
            trace(|| format!("what does not fit is lost, which is {lost} of the beads"));
        }
    }
    println!("{points}");
}

/// Every cell but the centre, in order, as rows and columns from the centre.
pub fn spiral(size: usize) -> Vec<(i32, i32)> {
    let steps = (0..).flat_map(|leg| std::iter::repeat(SPIRAL_STEPS[leg % 4]).take(leg / 2 + 1));
    let mut cell = (0, 0);
    let cells = steps.map(|(down, right)| {
        cell = (cell.0 + down, cell.1 + right);
        cell
    });
    cells.take(size * size - 1).collect()
}

fn runs(beads: &[usize]) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    for &number in beads {
        match runs.last_mut() {
            Some(run) if run.number == number => run.length += 1,
            _ => runs.push(Run { length: 1, number }),
        }
    }
    runs
}

/// One wave of explosions. Runs that meet because of it wait for the next.
fn explode(beads: &mut Vec<usize>) -> usize {
    let mut points = 0;
    for Run { length, number } in runs(&std::mem::take(beads)) {
        if length >= 4 {
            points += length * number;
        } else {
            beads.resize(beads.len() + length, number);
        }
    }
    points
}

fn picture(beads: &[usize], spiral: &[(i32, i32)]) -> String {
    let centre = spiral.iter().map(|&(down, _)| down).max().unwrap();
    let mut grid = vec![vec![0; 2 * centre as usize + 1]; 2 * centre as usize + 1];
    for (&bead, (down, right)) in beads.iter().zip(spiral) {
        grid[(centre + down) as usize][(centre + right) as usize] = bead;
    }
    format!("the bead on each cell:\n{}along the spiral: {beads:?}", rows(grid))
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
