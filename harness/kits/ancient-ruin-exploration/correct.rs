//! ancient-ruin-exploration 고대 문명 유적 탐사 (Exploring the Ancient Ruins)
//!
//! A 5 × 5 site has pieces 1 to 7. A relic is a lump of three or more equal pieces, joined by their
//! sides, and is worth its size. In each of K turns:
//!
//! 1. One 3 × 3 square turns clockwise by 90°, 180° or 270°, so that the relics are worth the most.
//!    Ties go to the smaller angle, then the smaller column, then the smaller row. If no turn makes
//!    a relic, the game ends, and this turn prints nothing.
//! 2. All relics are taken. The wall's next numbers fill the gaps, column by column from the left
//!    and each from the bottom. That repeats while there are relics.
//!
//! Print what each turn took. Only the first relics count for the choice, and not their chain.

const SIZE: usize = 5;
/// Up, right, down and left.
const WAYS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

type Cell = (usize, usize);
type Site = Vec<Vec<usize>>;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    println!("{}", solve(&text).unwrap());
}

/// The error says why the input is illegal.
pub fn solve(text: &str) -> Result<String, &'static str> {
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (turns, count) = (next(), next());
    let mut site: Site = (0..SIZE).map(|_| (0..SIZE).map(|_| next()).collect()).collect();
    let mut wall = (0..count).map(|_| next());
    if !relics(&site).is_empty() {
        return Err("there is a relic at the start");
    }
    trace(|| format!("step 0, at the start\n{}", picture(&site)));

    let mut takings = Vec::new();
    for turn in 1..=turns {
        let Some(chosen) = chosen_turn(&site, turn) else { break };
        site = chosen;
        let mut taken = 0;
        while let gaps @ [_, ..] = &mut relics(&site)[..] {
            gaps.sort_by_key(|&(row, column)| (column, SIZE - row));
            for &mut (row, column) in &mut *gaps {
                site[row][column] = wall.next().ok_or("the wall runs out")?;
            }
            let kind = if taken == 0 { "first" } else { "in a chain" };
            trace(|| {
                format!(
                    "step {turn}, after filling\n{}{} are taken {kind}, and the wall fills {}",
                    picture(&site),
                    gaps.len(),
                    Vec::from_iter(gaps.iter().copied().map(place)).join(", ")
                )
            });
            taken += gaps.len();
        }
        takings.push(taken);
    }
    if takings.is_empty() {
        return Err("the first turn finds no relic");
    }
    Ok(spaced(takings))
}

fn chosen_turn(site: &Site, turn: usize) -> Option<Site> {
    let choices =
        (1..=3).flat_map(|quarters| cells(3).map(move |(left, top)| (quarters, (top, left))));
    let (quarters, corner) = choices.min_by_key(|&(quarters, corner)| {
        std::cmp::Reverse(relics(&turned(site, corner, quarters)).len())
    })?;
    let after = turned(site, corner, quarters);
    if relics(&after).is_empty() {
        trace(|| "after that no turn makes a relic, so the game ends".into());
        return None;
    }
    let centre = place((corner.0 + 1, corner.1 + 1));
    trace(|| {
        format!(
            "step {turn}, after turning\n{}{}° round {centre} is the first choice that makes relics worth {}",
picture(&after), 90 * quarters, relics(&after).len()
        )
    });
    Some(after)
}

fn turned(site: &Site, (top, left): Cell, quarters: usize) -> Site {
    let mut after = site.clone();
    for start in cells(3) {
        let (row, column) = (0..quarters).fold(start, |(row, column), _| (column, 2 - row));
        after[top + row][left + column] = site[top + start.0][left + start.1];
    }
    after
}

fn relics(site: &Site) -> Vec<Cell> {
    let mut is_seen = vec![vec![false; SIZE]; SIZE];
    let lumps = cells(SIZE).map(|start| lump(site, start, &mut is_seen));
    lumps.filter(|lump| lump.len() >= 3).flatten().collect()
}

fn picture(site: &Site) -> String {
    format!("the piece on each cell:\n{}", rows(site))
}

/// The cells that are joined to the start by their sides, and hold the same. It marks them as seen.
fn lump<T: PartialEq>(grid: &[Vec<T>], start: Cell, is_seen: &mut [Vec<bool>]) -> Vec<Cell> {
    let (mut lump, mut pending) = (Vec::new(), vec![start]);
    while let Some((row, column)) = pending.pop() {
        if !is_seen[row][column] && grid[row][column] == grid[start.0][start.1] {
            is_seen[row][column] = true;
            lump.push((row, column));
            pending.extend(neighbours((row, column), grid.len()));
        }
    }
    lump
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

fn spaced(numbers: impl IntoIterator<Item = usize>) -> String {
    Vec::from_iter(numbers.into_iter().map(|number| number.to_string())).join(" ")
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
