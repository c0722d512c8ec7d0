//! 14890 경사로 (Ramps)
//!
//! Every row and every column of an N × N map is a road. It can be passed if each change of height
//! is by 1 and has a ramp, which lies on the L level cells at its foot. No two ramps of a road
//! share a cell, and none sticks out of the map. Print how many roads can be passed.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (size, length) = (next(), next());
    let map: Vec<Vec<usize>> = (0..size).map(|_| (0..size).map(|_| next()).collect()).collect();
    trace(|| format!("step 0, at the start\n{}", picture(&map)));

    let mut passable = 0;
    for index in 0..2 * size {
        let line = index % size;
        let (kind, road) = match index < size {
            true => ("row", map[line].clone()),
            false => ("column", map.iter().map(|row| row[line]).collect()),
        };
        trace(|| format!("step {}, {kind} {}\nits heights are {road:?}", index + 1, line + 1));
        match obstacle(&road, length) {
            Some((cell, why)) => {
                trace(|| format!("not counted: between cells {cell} and {}, {why}", cell + 1))
            }
            None => {
                passable += 1;
                trace(|| format!("counted, which makes {passable}"));
            }
        }
    }
    println!("{passable}");
}

/// The first change of height that cannot be passed, by the cell after it, and why.
fn obstacle(road: &[usize], length: usize) -> Option<(usize, &'static str)> {
    let mut has_a_ramp = vec![false; road.len()];
    for cell in (1..road.len()).filter(|&cell| road[cell - 1] != road[cell]) {
        let foot = road[cell - 1].min(road[cell]);
        let start = if road[cell] == foot { Some(cell) } else { cell.checked_sub(length) };
        if road[cell - 1].abs_diff(road[cell]) > 1 {
            return Some((cell, "the height changes by more than 1"));
        }
        let Some(start) = start.filter(|start| start + length <= road.len()) else {
            return Some((cell, "the ramp would stick out of the map"));
        };
        for under in start..start + length {
            if road[under] != foot {
                return Some((cell, "the cells under the ramp are not level"));
            } else if has_a_ramp[under] {
                return Some((cell, "the ramp would lie on another"));
            }
            has_a_ramp[under] = true;
        }
    }
    None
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
    format!("the height of each cell:\n{rows}")
}
