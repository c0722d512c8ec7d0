//! battle-ground 싸움땅 (Battleground)
//!
//! Guns lie on a grid. In each of k rounds, each player in turn moves one cell ahead, turning back
//! first if it faces the edge.
//!
//! 1. On a cell with no other player, it keeps the strongest of its gun and those there.
//! 2. Otherwise they fight. The higher sum of strength and gun wins, or else the higher strength,
//!    and scores the difference of the sums.
//! 3. The loser drops its gun, turns clockwise until the cell ahead is free, moves there and takes
//!    the strongest gun. Then the winner keeps the strongest of its gun and those on its cell.
//!
//! Print each player's points. A cell can gather many guns, and the loser may be either player.

/// Up, right, down and left.
const WAYS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

type Cell = (usize, usize);
/// The guns on each cell.
type Ground = Vec<Vec<Vec<usize>>>;

#[derive(Clone, Copy, Default)]
struct Player {
    cell: Cell,
    way: usize,
    strength: usize,
    gun: usize,
    points: usize,
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    println!("{}", solve(&text).unwrap());
}

/// The error says why the input is illegal.
pub fn solve(text: &str) -> Result<String, &'static str> {
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (size, count, rounds) = (next(), next(), next());
    let mut ground: Ground = vec![vec![Vec::new(); size]; size];
    for (row, column) in cells(size) {
        ground[row][column].extend(Some(next()).filter(|&gun| gun > 0));
    }
    let mut players = vec![Player::default(); count];
    for player in &mut players {
        (player.cell, player.way, player.strength) = ((next() - 1, next() - 1), next(), next());
    }
    trace(|| format!("step 0, at the start\n{}", picture(&ground, &players)));

    for round in 1..=rounds {
        for mover in 0..count {
            trace(|| format!("step {round}, after player {}", mover + 1));
            advance(&mut players[mover], size);
            match (0..count)
                .find(|&other| other != mover && players[other].cell == players[mover].cell)
            {
                Some(other) => fight(&mut ground, &mut players, [mover, other])?,
                None => take_the_best_gun(&mut ground, &mut players[mover]),
            }
            trace(|| picture(&ground, &players));
        }
    }
    Ok(spaced(players.iter().map(|player| player.points)))
}

fn advance(player: &mut Player, size: usize) {
    if beside(player.cell, WAYS[player.way], size).is_none() {
        trace(|| "it faces the edge, so it turns back".into());
        player.way = (player.way + 2) % 4;
    }
    player.cell = beside(player.cell, WAYS[player.way], size).unwrap();
    trace(|| format!("it moves to {}", place(player.cell)));
}

fn fight(
    ground: &mut Ground,
    players: &mut [Player],
    mut pair: [usize; 2],
) -> Result<(), &'static str> {
    let power = |player: Player| player.strength + player.gun;
    pair.sort_by_key(|&index| (power(players[index]), players[index].strength));
    let [loser, winner] = pair;
    let points = power(players[winner]) - power(players[loser]);
    players[winner].points += points;
    trace(|| {
        let how =
            if points == 0 { "on equal sums, by strength".into() } else { format!("by {points}") };
        format!("player {} beats player {} {how}", winner + 1, loser + 1)
    });

    let Player { cell, way, gun, .. } = players[loser];
    ground[cell.0][cell.1].extend(Some(gun).filter(|&gun| gun > 0));
    let is_free = |cell: &Cell| players.iter().all(|player| player.cell != *cell);
    let mut ways = (way..way + 4).map(|way| way % 4);
    let (new_way, cell) = ways
        .find_map(|way| Some((way, beside(cell, WAYS[way], ground.len()).filter(is_free)?)))
        .ok_or("a loser has nowhere to go, which the rules do not cover")?;
    let deed = if new_way == way { "goes ahead" } else { "turns clockwise, and goes" };
    trace(|| format!("player {} drops any gun, {deed} to {}", loser + 1, place(cell)));
    players[loser] = Player { cell, way: new_way, gun: 0, ..players[loser] };
    take_the_best_gun(ground, &mut players[loser]);
    take_the_best_gun(ground, &mut players[winner]);
    Ok(())
}

fn take_the_best_gun(ground: &mut Ground, player: &mut Player) {
    let guns = &mut ground[player.cell.0][player.cell.1];
    guns.extend(Some(player.gun).filter(|&gun| gun > 0));
    guns.sort();
    let best = guns.pop().unwrap_or(0);
    if best != player.gun {
        trace(|| format!("the player on {} takes the gun {best}", place(player.cell)));
    }
    player.gun = best;
}

fn picture(ground: &Ground, players: &[Player]) -> String {
    let board = |show: fn(&Vec<usize>) -> usize| {
        rows(ground.iter().map(|row| Vec::from_iter(row.iter().map(show))))
    };
    let mut numbers = vec![vec![0; ground.len()]; ground.len()];
    for (number, player) in (1..).zip(players) {
        numbers[player.cell.0][player.cell.1] = number;
    }
    format!(
        "the player on each cell:\n{}the strongest gun on each cell:\n{}\
         the number of guns on each cell:\n{}",
        rows(numbers),
        board(|guns| guns.last().copied().unwrap_or(0)),
        board(Vec::len)
    )
}

fn beside((row, column): Cell, (down, right): (isize, isize), size: usize) -> Option<Cell> {
    let cell = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
    (cell.0 < size && cell.1 < size).then_some(cell)
}

fn cells(size: usize) -> impl Iterator<Item = Cell> {
    (0..size).flat_map(move |row| (0..size).map(move |column| (row, column)))
}

fn spaced(numbers: impl IntoIterator<Item = usize>) -> String {
    Vec::from_iter(numbers.into_iter().map(|number| number.to_string())).join(" ")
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
